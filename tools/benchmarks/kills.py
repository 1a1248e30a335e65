"""Kill a process at random moments while it imports, edits and exports, and check what it leaves.

python -m tools.benchmarks.kills SCRATCH_FOLDER [KILLS]

It forks, so it needs a POSIX system.
"""

import os
import random
import signal
import sys
import time
from collections import Counter
from pathlib import Path

import examiner
from examiner.files import write_whole
from examiner.formats.decoding import count_pages
from examiner.report.dossier import ReportOptions
from tools.benchmarks.inputs import crops


def importing(case, folder, chance):
    name = folder / "incoming" / f"{chance.random()}.png"
    name.write_bytes(chance.choice(crops(folder, 6)).read_bytes() + os.urandom(200_000))
    case.add("simulation", name)


def editing(case, folder, chance):
    case.exclude(chance.choice(["K4", "K5"]), reason=str(chance.random()))


def exporting(case, folder, chance):
    case.write_report(
        folder / "out" / "report.pdf", ReportOptions(sections=frozenset()), issue=chance.random() < 0.3
    )


def rewriting(case, folder, chance):
    """Writing the file is a small part of an export, so it is also killed on its own."""
    write_whole(folder / "out" / "report.pdf", (folder / "out" / "report.pdf").read_bytes())


def work_until_killed(activity, path, folder, seed, pipe):
    case, chance = examiner.Case(path), random.Random(seed)
    while True:
        os.write(pipe, f"{case.state.head}\n".encode())
        activity(case, folder, chance)


def fresh_case(path, folder):
    path.unlink(missing_ok=True)
    case = examiner.Case.new(path)
    case.add("reference", crops(folder, 5))
    case.add("questioned", crops(folder, 1, first=5))


def main(folder, kills="200"):
    folder, chance, seen = Path(folder), random.Random(0), Counter()
    os.environ["EXAMINER_HOME"] = str(folder / "home")
    path, report = folder / "killed.exam", folder / "out" / "report.pdf"
    for name in ("incoming", "out"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for number in range(int(kills)):
        if number % 8 == 0:
            fresh_case(path, folder)
        if number == 0:
            exporting(examiner.Case(path), folder, chance)
        activity = (exporting, rewriting, editing, importing)[number % 8 // 2]
        read, write = os.pipe()
        if (child := os.fork()) == 0:
            work_until_killed(activity, path, folder, number, write)
        os.close(write)
        with os.fdopen(read) as heads:
            first = heads.readline()
            time.sleep(chance.uniform(0, 2 if activity is exporting else 0.2))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            acknowledged = set((first + heads.read()).split())
        seen[activity.__name__] += 1
        seen["in mid-transaction"] += path.with_name(f"{path.name}-journal").exists()
        assert acknowledged <= {link.hash for link in examiner.Case(path).state.history}
        assert examiner.verify(path).intact
        assert count_pages(report.read_bytes()) and report.read_bytes().rstrip().endswith(b"%%EOF")
    print(f"Nothing was lost: {dict(seen)}. Partial files left: {len(list(report.parent.iterdir())) - 1}")


if __name__ == "__main__":
    main(*sys.argv[1:])
