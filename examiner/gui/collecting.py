"""Collect garbage on the UI thread, a little at a time."""

import gc
import time

from PySide6.QtCore import QObject, QTimer

_TICK_MS = 100
_FEWEST_WORTH_A_LOOK = 700
_SLOW_S = 0.02
_MOST_AT_A_TIME = 25_000
"""Objects. A collection holds every thread, for about a millisecond for each 2,000 that it looks at."""


class Collector(QObject):
    """Collected on a worker's thread, a Qt object would crash the process.

    A large case's results are a million objects, none of them in a cycle. They are frozen as they pile up,
    which keeps them out of later collections. A frozen object is still freed when its last user lets go.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._aged = 0
        """At most this many objects have outlived a collection since the last full one."""
        gc.disable()
        gc.freeze()
        timer = QTimer(self, interval=_TICK_MS)
        timer.timeout.connect(self.collect)
        timer.start()

    def collect(self) -> None:
        new = gc.get_count()[0]
        if new > 2 * _MOST_AT_A_TIME:
            gc.freeze()
            self._aged = 0
        elif self._aged > _MOST_AT_A_TIME:
            # Not by gc.get_objects(): its list would break a tuple that a worker is still filling.
            started = time.perf_counter()
            gc.collect()
            self._aged = 0
            if time.perf_counter() - started > _SLOW_S:
                gc.freeze()
        elif new > _FEWEST_WORTH_A_LOOK:
            gc.collect(1)
            self._aged += new
