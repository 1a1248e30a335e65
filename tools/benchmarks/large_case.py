"""Time a large case in the window: adding, removing and reopening, with stalls and memory.

python -m tools.benchmarks.large_case SCRATCH_FOLDER [QUESTIONED] [STEP...]

The steps are compare, add, reopen and memory; all by default. The last two need the case that add left.
Memory is read from /proc, so it needs Linux.
"""

import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from examiner.gui.application import prepare
from examiner.gui.window import Window
from tests.gui.driving import menu
from tools.benchmarks.inputs import crops, questioned, tell
from tools.benchmarks.speed import compare
from tools.benchmarks.window import new_case, work


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def remove_and_undo(window):
    session = window.session
    for label in ("Q1", "Q10"):
        before = session.results

        def shown():
            return session.results is not before and session.examination is not None  # noqa: B023

        session.select([session.state.labelled(label).id])
        work(window, f"Removing {label}, to results shown", lambda: menu(window, "Remove"), shown)
        work(window, "", lambda: None)
        before = session.results
        work(window, "Undoing that", lambda: menu(window, "Undo"), shown)
        work(window, "Keeping the results", lambda: None)


def main(folder, count="2000", *steps):
    folder, steps = Path(folder), steps or ("compare", "add", "reopen", "memory")
    os.environ["EXAMINER_HOME"] = str(folder / "home")
    references, others, path = crops(folder, 10), questioned(folder, int(count)), folder / f"{count}.exam"
    if "compare" in steps:
        tell(f"`compare`, {len(others):,} questioned", compare(references, others))
    application = QApplication([])
    prepare(application)
    window = Window()
    window.resize(1366, 738)
    window.show()
    session = window.session

    def shown():
        return session.examination is not None and window.compare.sides[0].picture is not None

    if "add" in steps:
        new_case(window, path, references, others, ", a batch")
        remove_and_undo(window)
        work(window, "Showing its table", lambda: menu(window, "Questioned", among="&View"))
        work(window, "Closing it", lambda: (menu(window, "Compare"), window.cases.close()))
    if "reopen" in steps:
        work(window, "Reopening, to results shown", lambda: window.cases.open(path), shown)
        work(window, "Closing it meanwhile", window.cases.close)
    for number in range(4 * ("memory" in steps)):
        work(window, "Opening, and computing it all again", lambda: window.cases.open(path))
        held = resident_mb()
        work(window, "Closing", window.cases.close)
        tell(f"Memory, opening {number + 1}", f"{held:.0f} MB open; {resident_mb():.0f} MB closed")
    window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
