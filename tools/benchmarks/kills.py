"""Kill a process at random moments while it works on a case, and check what it leaves.

python -m tools.benchmarks.kills SCRATCH_FOLDER [KILLS]

It forks, so it needs a POSIX system.
"""

import os
import random
import shutil
import signal
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import examiner
from examiner.casefile.records import FORMAT_VERSION
from examiner.files import write_whole
from examiner.formats.decoding import count_pages
from examiner.report.options import ReportOptions
from tools.benchmarks.inputs import crops

OLDER = [Path(__file__).parents[2] / "tests" / "casefile" / f"format-{n}.exam" for n in (1, 2)]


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


def charting(case, folder, chance):
    number = case.add_chart(str(chance.random()), ["Q1", "K1"])
    if chance.random() < 0.5:
        case.remove_chart(number)


def noting(case, folder, chance):
    case.edit_note(case.add_note("A long note. " * chance.randint(1, 5000), "Q1").id, str(chance.random()))
    case.set_exhibit(str(chance.randint(1, 5)), "Q1", "K1", description=str(chance.random()))


def reviewing(case, folder, chance):
    """A blind copy goes out, gets an opinion, comes back and is resolved."""
    case.give_opinion("Q1", conclusion="probably-did")
    case.copy_for_second_examiner(copy := folder / "copies" / f"{chance.random()}.exam")
    examiner.Case(copy, examiner.Profile(examiner="B. Second")).give_opinion("Q1", conclusion="elimination")
    case.bring_in_second_opinion(copy)
    case.resolve("Q1", settlement="both-stand", text="We met")


def migrating(case, folder, chance):
    """The first change to a case of an older format."""
    path = folder / "older" / f"{chance.random()}.exam"
    write_whole(path, chance.choice(OLDER).read_bytes())
    examiner.Case(path).add_note("A long note. " * 5000)


def check_copies(folder):
    """A blind copy is whole or not there. An older case is as it was, or in the new format with its note."""
    for path in (folder / "copies").glob("*.exam"):
        assert examiner.verify(path).intact
    for path in (folder / "older").glob("*.exam"):
        state = examiner.Case(path).state
        with closing(sqlite3.connect(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
        assert version == state.history[-1].entry.format and bool(state.notes) == (version == FORMAT_VERSION)
        assert state.notes or path.read_bytes() in [each.read_bytes() for each in OLDER]
    for name in ("copies", "older"):
        shutil.rmtree(folder / name)
        (folder / name).mkdir()


ACTIVITIES = (exporting, rewriting, editing, importing, charting, noting, reviewing, migrating)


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
    for name in ("incoming", "out", "copies", "older"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for number in range(int(kills)):
        if number % len(ACTIVITIES) == 0:
            fresh_case(path, folder)
        if number == 0:
            exporting(examiner.Case(path), folder, chance)
        activity = ACTIVITIES[number % len(ACTIVITIES)]
        read, write = os.pipe()
        if (child := os.fork()) == 0:
            work_until_killed(activity, path, folder, number, write)
        os.close(write)
        with os.fdopen(read) as heads:
            first = heads.readline()
            time.sleep(chance.uniform(0, 2 if activity is exporting else 0.4))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            acknowledged = set((first + heads.read()).split())
        seen[activity.__name__] += 1
        seen["in mid-transaction"] += any(folder.glob("*-journal")) or any(folder.glob("*/*.exam-journal"))
        assert acknowledged <= {link.hash for link in examiner.Case(path).state.history}
        assert examiner.verify(path).intact
        check_copies(folder)
        assert count_pages(report.read_bytes()) and report.read_bytes().rstrip().endswith(b"%%EOF")
    print(f"Nothing was lost: {dict(seen)}. Partial files left: {len(list(report.parent.iterdir())) - 1}")


if __name__ == "__main__":
    main(*sys.argv[1:])
