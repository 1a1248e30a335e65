"""The questioned items against each other, as a clustered matrix with thumbnails."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QHideEvent, QPainter, QPicture

from examiner.casefile.records import Item
from examiner.examination.pairing import MOST_PAIRED
from examiner.examination.request import Settings
from examiner.examination.sizing import Sizing
from examiner.examination.specimen import Role
from examiner.gui.charts.painting import paint_drawn
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import Pane
from examiner.gui.view.canvas import Canvas, Scene
from examiner.gui.view.legend import Legend
from examiner.gui.view.pictures import Miniature
from examiner.gui.view.rasters import Raster, paper
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, column, holder, label, row, scrolling
from examiner.methods.density import Variant
from examiner.report.overview import questioned_among
from examiner.visuals.matrix import LEGEND, Matrix
from examiner.wording.groups import GROUPS_MEANING, group_lines, pair_sentence
from examiner.wording.phrases import say
from examiner.workers import Progress

_JOB = "likeness-matrix"
_WIDEST_MM = 240
"""A matrix of many items has smaller cells, and no figures in them."""


@dataclass(frozen=True, eq=False)
class _Painted:
    matrix: Matrix
    cells: QPicture
    thumbnails: dict[str, Raster]

    def __call__(self, painter: QPainter) -> None:
        painter.drawPicture(0, 0, self.cells)
        for name, room in self.matrix.thumbnails().items():
            own = self.thumbnails[name].target
            frame = room.fitting(own.width(), own.height())
            painter.save()
            painter.translate(frame.left, frame.top)
            painter.scale(frame.width / own.width(), frame.height / own.height())
            painter.translate(-own.topLeft())
            self.thumbnails[name](painter)
            painter.restore()


class LikenessMatrixPane(Pane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing.session)
        self._viewing = viewing
        self.matrix: Matrix | None = None
        self.canvas, self.legend = Canvas(say("annex.glance.each-other")), Legend()
        self.groups, self.pointed = label(wrap=True), label(say("matrix.hint"), "muted")
        self.groups.setProperty("exported", True)
        self.canvas.pointed.connect(self._point)
        self.canvas.clicked.connect(self._compare)
        meaning = label(GROUPS_MEANING, "muted", wrap=True)
        meaning.setProperty("exported", True)
        words = scrolling(
            holder(column(label(say("matrix.groups"), "heading"), self.groups, meaning, STRETCH)),
            say("matrix.groups"),
        )
        words.setFixedWidth(250)
        self.setLayout(
            row((column((self.canvas, 1), self.legend, self.pointed), 1), words, margin=6, spacing=10)
        )

    def _items(self) -> list[Item]:
        state = self.session.state
        return [item for item in state.listed(Role.QUESTIONED) if not item.excluded and not state.hides(item)]

    def inputs(self) -> tuple[object, ...]:
        session = self.session
        return session.case, self._items(), session.state.overrulings, session.calibration

    def redraw(self) -> None:
        session, labels = self.session, {item.label for item in self._items()}
        case, state, calibration, images = session.case, session.state, session.calibration, session.images
        session.jobs.cancel(_JOB)
        if case is None or calibration is None or len(labels) < 2:
            return self._say(say("groups.hidden" if state.options.blind else "groups.too-few"))
        if len(labels) > MOST_PAIRED:
            return self._say(say("groups.too-many", most=MOST_PAIRED, count=len(labels)))
        self._say(say("matrix.working"))

        def work(progress: Progress) -> _Painted:
            requests = state.requests(case.source, calibration).values()
            specimens = {each.label: each for each in questioned_among(requests) if each.label in labels}
            grouping = images.grouping(list(specimens.values()), Settings(calibration=calibration), progress)
            matrix, cells = Matrix.within(grouping, _WIDEST_MM), QPicture()
            with QPainter(cells) as painter:
                paint_drawn(list(matrix.shapes()), painter)
            inks = ((name, images.ink(specimens[name], Sizing())) for name in grouping.order)
            return _Painted(
                matrix, cells, {name: Miniature.of(ink, Variant.CROSS_VALIDATED).scan for name, ink in inks}
            )

        session.jobs.submit(
            Lane.EXAMINE, work, self._show, name=_JOB, label=say("matrix.grouping"), failed=self._say
        )
        return None

    def hideEvent(self, event: QHideEvent) -> None:
        """Unfinished work would hold up the examination of what is now in view."""
        if self.matrix is None:
            self.session.jobs.cancel(_JOB)
            self._drawn = None
        super().hideEvent(event)

    def _say(self, message: str) -> None:
        self.matrix = None
        self.canvas.set_scene(Scene(message=message))
        self.legend.set_keys(())
        self.groups.clear()

    def _show(self, painted: _Painted) -> None:
        self.matrix = matrix = painted.matrix
        self.canvas.set_scene(Scene(QRectF(0, 0, *matrix.size), (paper, painted), px_per_mm=0))
        self.canvas.camera.fit()
        self.legend.set_keys(LEGEND)
        failures = (f"{each.label}, {each.message}" for each in matrix.grouping.pairing.failures)
        self.groups.setText("\n\n".join([*group_lines(matrix.grouping), *failures]))

    def _pair_at(self, point: QPointF | None) -> tuple[str, str] | None:
        return self.matrix.pair_at(point.x(), point.y()) if self.matrix and point is not None else None

    def _point(self, point: QPointF | None) -> None:
        pair = self._pair_at(point)
        self.pointed.setText(
            (self.matrix and pair and pair_sentence(self.matrix.grouping, *pair)) or say("matrix.hint")
        )

    def _compare(self, point: QPointF) -> None:
        session = self.session
        items = [item for name in self._pair_at(point) or () if (item := session.state.labelled(name))]
        writers = {item.writer for item in items if item.writer}
        if len(writers) > 1:
            session.told.emit(say("matrix.different-writers"))
        elif items:
            session.choose_writer(next(iter(writers), session.writer))
            for side, item in enumerate(items):
                session.show(item, side)
            self._viewing.comparing.emit()
