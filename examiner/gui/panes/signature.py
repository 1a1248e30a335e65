"""One of the two panes that show a signature."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QSizePolicy

from examiner.casefile.records import Item
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.session import Session
from examiner.gui.view.canvas import Camera, Canvas, Paint, Scene
from examiner.gui.view.legend import Legend
from examiner.gui.view.overlays import (
    EXPLAINING_MODES,
    THRESHOLD_MODES,
    WITHOUT_SCAN,
    derived_overlay,
    threshold_overlay,
)
from examiner.gui.view.pictures import FullSize
from examiner.gui.view.rasters import Raster, painted, paper
from examiner.gui.viewing import Mode, Viewing
from examiner.gui.widgets import Choice, column, label, row
from examiner.visuals.charts import reference_histograms
from examiner.visuals.overlays import Overlay, remark
from examiner.visuals.scan_adjustment import ScanAdjustment
from examiner.wording.ink_figures import ink_figures
from examiner.wording.phrases import Phrase, say

_EMPTY = (
    say("view.empty.upper"),
    say("view.empty.lower"),
)


class ItemChoice(Choice):
    """Chooses the item that one side shows."""

    def __init__(self, session: Session, side: int, name: str) -> None:
        super().__init__(name, chosen=lambda number: session.show(session.state.items[number], side))
        self._session, self._side = session, side

    def follow(self) -> None:
        shown = self._session.shown(self._side)
        self.offer((f"{each.label}   {each.name}", each.id) for each in self._session.items())
        self.choose(shown and shown.id)


class SignaturePane(ViewPane):
    read_out = Signal(str)
    """The pixel under the pointer, in words."""

    def __init__(self, viewing: Viewing, side: int, camera: Camera) -> None:
        super().__init__(viewing)
        self.side = side
        where = Phrase(("view.upper", "view.lower")[side])
        self.chooser = ItemChoice(self.session, side, say("view.chooser", side=where))
        self.figures = label(kind="muted", wrap=True)
        self.canvas = Canvas(say("view.canvas", side=where), camera)
        self.legend = Legend()
        self.decorations: list[Paint] = []
        """What is painted over everything else, such as annotations."""
        self._derived: tuple[object, Overlay] = (None, Overlay())
        self._deriving: object = None
        self._adjusted: tuple[tuple[FullSize, ScanAdjustment] | None, Raster | None] = (None, None)
        self.canvas.pointed.connect(self._read_out)
        self.figures.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.figures.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        top = row((self.chooser, 1), (self.figures, 2))
        self.setLayout(column(top, (self.canvas, 1), self.legend, spacing=2))

    @property
    def item(self) -> Item | None:
        return self.session.shown(self.side)

    @property
    def picture(self) -> FullSize | None:
        return self.viewing.pictures.get(self.item)

    def inputs(self) -> tuple[object, ...]:
        item, viewing = self.item, self.viewing
        made = self.picture or (item and viewing.pictures.problem(item))
        shown = item, made, viewing.thresholds(item), viewing.manual, viewing.look, viewing.explained
        return (
            self.session.state,
            self.session.writer,
            self.session.results,
            *shown,
            self._derived,
            self._adjusted,
        )

    def redraw(self) -> None:
        item, picture = self.item, self.picture
        self.chooser.follow()
        self.figures.setText(self._figures())
        if item is None or picture is None:
            message = (
                _EMPTY[self.side]
                if item is None
                else self.viewing.pictures.problem(item) or say("label.loading")
            )
            self.canvas.set_scene(Scene(message=message))
            self.legend.set_keys(())
            return
        overlay = self._overlay(item, picture)
        remarks = [
            item.label,
            say("chart.tag-excluded") * bool(item.excluded),
            say("view.manual-thresholds") * self._manual(),
        ]
        look = self.viewing.look
        bare = look.feature is None and look.mode in WITHOUT_SCAN and overlay.washes
        layers: tuple[Paint, ...] = (
            paper if bare else self._scan(picture),
            painted(overlay),
            *self.decorations,
        )
        self.canvas.set_scene(
            Scene(picture.focus, layers, picture.px_per_mm, " · ".join(filter(None, remarks)))
        )
        self.legend.set_keys(overlay.legend)

    def _scan(self, picture: FullSize) -> Paint:
        """Return the scan, adjusted in the bare view. While that is being made the last one stays."""
        look = self.viewing.look
        if look.feature or look.mode is not Mode.SCAN or look.adjustment == ScanAdjustment():
            return picture.scan
        made_of, raster = self._adjusted

        def made(new: Raster) -> None:
            self._adjusted = (picture, look.adjustment), new
            self.sync()

        if made_of != (picture, look.adjustment):
            self.session.jobs.submit(
                Lane.SHOW,
                lambda progress: Raster(look.adjustment.applied(picture.ink.image), picture.scan.target),
                made,
                name=f"adjust:{self.side}",
            )
        return raster if raster and made_of and made_of[0] is picture else picture.scan

    def _manual(self) -> bool:
        look, item = self.viewing.look, self.item
        follows = look.feature is None and look.mode in THRESHOLD_MODES
        return follows and item is not None and item.id in self.viewing.manual

    def _overlay(self, item: Item, picture: FullSize) -> Overlay:
        look, explained = self.viewing.look, self.viewing.explained
        if look.feature is None and look.mode in THRESHOLD_MODES:
            return threshold_overlay(picture, self.viewing.thresholds(item), look)
        if look.feature is None and look.mode is Mode.SCAN:
            return Overlay(legend=(look.adjustment.key(picture.ink.image.ndim == 2),))
        left = self.session.shown(0)
        if look.feature is None and look.mode in EXPLAINING_MODES and left and self.session.state.hides(left):
            return remark(say("label.hidden"))
        wanted = picture, item.label, look, explained
        if self._derived[0] == wanted:
            return self._derived[1]

        def made(overlay: Overlay) -> None:
            self._derived, self._deriving = (wanted, overlay), None
            self.sync()

        if self._deriving != wanted:
            self._deriving = wanted
            self.session.jobs.submit(
                Lane.SHOW, lambda progress: derived_overlay(*wanted), made, name=f"overlay:{self.side}"
            )
        return Overlay()

    def _figures(self) -> str:
        item, picture, examination = self.item, self.picture, self.session.examination
        if (
            item is None
            or picture is None
            or picture.measurement is None
            or self.viewing.look.mode is Mode.SCAN
        ):
            return ""
        hidden = self.session.state.hides(item)
        references = reference_histograms(examination, item.label) if examination and not hidden else []
        manual = self.viewing.thresholds(item) if self._manual() else None
        return "\n".join(ink_figures(picture.measurement, references, manual))

    def _read_out(self, point: QPointF | None) -> None:
        picture = self.picture
        self.read_out.emit("" if point is None or picture is None else self._describe(picture, point))

    def _describe(self, picture: FullSize, point: QPointF) -> str:
        ink, at = picture.ink, (round(point.y()), round(point.x()))
        if not all(0 <= place < size for place, size in zip(at, ink.mask.shape, strict=True)):
            return ""
        scanned = tuple(
            min(int((place + 0.5) / ink.scale), size - 1)
            for place, size in zip((point.y(), point.x()), ink.image.shape, strict=False)
        )
        value = ink.image[scanned]
        colour = (
            say("readout.gray", level=value)
            if ink.image.ndim == 2
            else say("readout.colour", levels=map(str, value))
        )
        y, x = ink.to_scan([point.y(), point.x()]).round().astype(int)
        kind, thresholds = (
            "readout.removed" if ink.removed[at] else "readout.paper",
            self.viewing.thresholds(self.item),
        )
        if ink.mask[at]:
            kind = "readout.obscured" if ink.obscured[at] else "readout.ink"
        if kind == "readout.ink" and thresholds and not thresholds.t_l < ink.density[at] < thresholds.t_u:
            kind = "readout.faint" if ink.density[at] <= thresholds.t_l else "readout.dense"
        level = [] if ink.bilevel else [say("readout.density", level=ink.density[at])]
        return " · ".join([f"x {x}, y {y}", colour, *level, say(kind)])
