"""Time the command line and the API. It needs a POSIX system, for each process's peak memory.

python -m tools.benchmarks.speed SCRATCH_FOLDER [CORPUS_FOLDER]
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image

import examiner
from tools.benchmarks.inputs import crops, on_forms, page, questioned, seconds, tell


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


def each_further(name, cases):
    """Time the API on one questioned signature and on all of them, against Pillow's decoding."""
    few = many = decoding = count = 0
    for references, others in cases:
        few += seconds(lambda: examiner.compare(references, others[:1]))  # noqa: B023
        many += seconds(lambda: examiner.compare(references, others))  # noqa: B023
        decoding += seconds(lambda: [Image.open(path).load() for path in others[1:]], 3)  # noqa: B023
        count += len(others) - 1
    tell(f"API, 10 references and 1 questioned, {name}", f"{few / len(cases):.2f} s")
    further = f"{1000 * (many - few) / count:.0f} ms, {(many - few) / decoding:.0f} times Pillow's decoding"
    tell(f"API, each further questioned signature, {name}", further)


def main(folder, corpus=None):
    folder = Path(folder)
    os.environ["EXAMINER_HOME"] = str(folder / "home")
    ten, one = crops(folder, 10), questioned(folder, 1)
    tell("`examiner --help`", command("--help", repeats=5).partition(",")[0])
    for count in (3, 10, 30, 100):
        tell(f"`compare`, {count} references and 1 questioned", compare(crops(folder, count), one, repeats=3))
    for dpi in (200, 600, 1200):
        figure = compare(crops(folder, 10, dpi=dpi), questioned(folder, 1, dpi), repeats=3)
        tell(f"`compare`, 10 references and 1 questioned at {dpi} dpi", figure)
    for count in (200, 1000, 2000):
        tell(f"`compare`, 10 references and {count:,} questioned", compare(ten, questioned(folder, count)))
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

    # These come last, as a child process's peak memory starts from its parent's.
    draft = folder / "draft.pdf"
    tell("API, that report", f"{seconds(lambda: examiner.Case(case).write_report(draft)):.2f} s")
    examiner.compare(ten, one)
    each_further("synthetic", [(ten, questioned(folder, 60))])
    each_further("on a form", [(ten, on_forms(folder, 30))])
    if corpus:
        writers = [
            sorted(writer.glob("*/*"), key=lambda path: path.parent.name != "genuine")
            for writer in sorted(Path(corpus).iterdir())[-8:]
        ]
        each_further(Path(corpus).name, [(paths[:10], paths[10:]) for paths in writers])


if __name__ == "__main__":
    main(*sys.argv[1:])
