"""Time the command line and the API. It needs a POSIX system, for each process's peak memory.

python -m tools.benchmarks.speed SCRATCH_FOLDER
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import examiner
from tools.benchmarks.inputs import crops, page, questioned, seconds, tell


def command(*words, repeats=1):
    """Return the median wall time, how many cores were busy, and the peak memory, as text."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, "-m", "examiner", *map(str, words)], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0, words
        wall = time.perf_counter() - start
        runs.append((wall, (usage.ru_utime + usage.ru_stime) / wall, usage.ru_maxrss / 1024))
    return "{:.2f} s, {:.1f} cores, {:.0f} MB".format(*np.median(runs, axis=0))


def compare(references, others, *more, repeats=1):
    return command(
        "compare", "--references", *references, "--questioned", *others, "--json", *more, repeats=repeats
    )


def main(folder):
    folder = Path(folder)
    os.environ["EXAMINER_HOME"] = str(folder / "home")
    ten, one = crops(folder, 10), questioned(folder, 1)
    tell("`examiner --help`", command("--help", repeats=5).partition(",")[0])
    for count in (3, 10, 30, 100):
        tell(f"`compare`, {count} references and 1 questioned", compare(crops(folder, count), one, repeats=3))
    for dpi in (200, 600, 1200):
        figure = compare(crops(folder, 10, dpi=dpi), questioned(folder, 1, dpi), repeats=3)
        tell(f"`compare`, 10 references and 1 questioned at {dpi} dpi", figure)
    tell("`compare`, 10 references and 200 questioned", compare(ten, questioned(folder, 200)))
    for dpi in (300, 600, 1200):
        tell(f"`find`, an A4 colour page at {dpi} dpi", command("find", page(folder, dpi)))
        tell("`compare`, that page against 10 references", compare(ten, [page(folder, dpi)]))

    case, pdf = folder / "timed.exam", folder / "timed.pdf"
    case.unlink(missing_ok=True)
    tell("`case new`", command("case", "new", case))
    tell("`case add`, 30 references", command("case", "add", case, "--role", "reference", *crops(folder, 30)))
    command("case", "add", case, "--role", "questioned", *questioned(folder, 5))
    tell("`case show`", command("case", "show", case))
    tell(
        "`case report`, 30 references and 5 questioned",
        command("case", "report", case, "--output", pdf, repeats=3),
    )
    command("case", "report", case, "--output", pdf, "--issue")
    tell("`case verify`, with that report issued", command("case", "verify", case))

    # This comes last, as a child process's peak memory starts from its parent's.
    draft = folder / "draft.pdf"
    tell("API, that report", f"{seconds(lambda: examiner.Case(case).write_report(draft)):.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
