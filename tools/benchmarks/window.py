"""Time the window: starting, frames, and the longest stall of the UI thread during each piece of work.

python -m tools.benchmarks.window SCRATCH_FOLDER
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QPointF, Qt, QTimer
from PySide6.QtWidgets import QApplication

from examiner.examination.specimen import Role
from examiner.gui.application import prepare
from examiner.gui.viewing import Mode
from examiner.gui.window import Window
from examiner.methods.density import Thresholds
from examiner.wording.phrases import say
from tests.gui.driving import dialog, drop, menu
from tools.benchmarks.inputs import crops, page, questioned, seconds, tell

_START = """
from PySide6.QtWidgets import QApplication
from examiner.cli import main
import os
QApplication.exec = lambda self: (self.processEvents(), self.processEvents(), os._exit(0))
main([])
"""


def work(window, what, action, until=None):
    """Start something, run the event loop until it is over, and tell the time and the longest stall.

    On a busy machine the CPU times say more. That of a stall is the UI thread's own, then every thread's.
    """
    loop, beat = QEventLoop(), QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    ticks, idle = [clocks()], []

    def tick():
        ticks.append(clocks())
        idle.append(until() if until else not window.session.jobs.pending)
        if len(idle) > 3 and all(idle[-3:]):
            loop.quit()

    action()
    beat.timeout.connect(tick)
    beat.start()
    loop.exec()
    beat.stop()
    beat.timeout.disconnect()
    if what:
        (wall, _, cpu), stalls = np.ptp(ticks, axis=0), 1000 * np.diff(ticks, axis=0).max(axis=0)
        stall = "longest stall {:.0f} ms (CPU {:.0f} and {:.0f} ms)".format(*stalls)
        tell(what, f"{wall:.2f} s (CPU {cpu:.2f} s); {stall}")


def clocks():
    return time.perf_counter(), time.thread_time(), time.process_time()


def frames(what, step):
    """Tell the UI thread's processor time for a frame."""

    def frame(number):
        start = time.thread_time()
        step(number)
        QApplication.processEvents()
        return 1000 * (time.thread_time() - start)

    times = list(map(frame, range(60)))
    tell(what, f"{np.median(times):.1f} ms a frame; 95% within {np.percentile(times, 95):.1f} ms")


def new_case(window, path, references, others, told=""):
    path.unlink(missing_ok=True)
    work(window, "", lambda: window.cases.new(path))
    for role, paths in ((Role.REFERENCE, references), (Role.QUESTIONED, others)):
        what = told and f"Dropping and examining {len(paths):,} {role}{told}"
        work(window, what, lambda role=role, paths=paths: drop(window.case_panel.trays[role], paths))


def main(folder):
    folder = Path(folder)
    os.environ["EXAMINER_HOME"] = str(folder / "home")
    (folder / "home" / "window.ini").unlink(missing_ok=True)
    tell(
        "A cold start to a usable window",
        f"{seconds(lambda: subprocess.run([sys.executable, '-c', _START]), 5):.2f} s",
    )
    application = QApplication([])
    prepare(application)
    window = Window()
    window.resize(1366, 738)
    window.show()
    session, viewing = window.session, window.viewing

    new_case(
        window, folder / "fine.exam", crops(folder, 10, dpi=1200), questioned(folder, 1, 1200), " at 1200 dpi"
    )
    camera, rule = window.compare.camera, session.examination.density_rule
    frames(
        "Dragging T_L, at 1200 dpi",
        lambda n: viewing.set_thresholds([session.shown(0)], Thresholds(30 + n, 200)),
    )
    frames("Zooming, at 1200 dpi", lambda n: camera.zoom_by(1.06))
    camera.zoom_by(0.1)
    frames("Panning, at 1200 dpi", lambda n: camera.pan(QPointF(3, 1)))
    work(window, "", lambda: menu(window, "Threshold"))
    frames("Dragging c", lambda n: viewing.set_preview_c(rule.decision.c_max * (n + 1) / 60))

    new_case(window, folder / "thirty.exam", crops(folder, 25), questioned(folder, 5), " at 300 dpi")
    work(window, "", window.cases.close)
    shown = lambda: session.examination is not None and window.compare.sides[0].picture is not None  # noqa: E731
    work(
        window,
        "Reopening those 30, to results shown",
        lambda: window.cases.open(folder / "thirty.exam"),
        shown,
    )
    work(window, "Recomputing them meanwhile", lambda: None)
    work(
        window,
        "Adding one reference",
        lambda: drop(window.case_panel.trays[Role.REFERENCE], crops(folder, 1, 25)),
    )
    for mode in (Mode.SHAPE, Mode.REGISTERED, Mode.RELIEF):
        work(window, f"Showing “{say(mode.value)}”", lambda mode=mode: viewing.set_look(mode=mode))
    for name in ("Features", "Findings", "Sheet", "Superimpose", "References", "Compare"):
        work(window, f"Showing {name}", lambda name=name: menu(window, name))
    work(window, "The report's preview", lambda: menu(window, "Report…"))
    dialog(window).reject()
    work(window, "Checking the case", lambda: menu(window, "Check the case"))
    dialog(window).reject()
    work(window, "Changing the theme", lambda: menu(window, "Dark"))
    for dpi in (600, 1200):
        sheet = [page(folder, dpi)]
        work(
            window,
            f"Dropping an A4 page at {dpi} dpi",
            lambda sheet=sheet: drop(window.compare.sides[0].canvas, sheet),
        )
        dialog(window).reject()

    new_case(
        window, folder / "hundred.exam", crops(folder, 100), questioned(folder, 1), ", the largest writer"
    )
    window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
