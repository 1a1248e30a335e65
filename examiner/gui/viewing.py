"""How the signatures are being looked at. Nothing here is stored in the case or changes a result."""

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from PySide6.QtCore import QObject, Signal

from examiner.casefile.case import Verb
from examiner.casefile.records import Item
from examiner.gui.jobs import Lane
from examiner.gui.session import Session
from examiner.gui.view.pictures import FullSize, Gallery, Miniature
from examiner.methods.density import Thresholds
from examiner.visuals.scan_adjustment import ScanAdjustment
from examiner.visuals.stroke_maps import StrokeMaps

_EXPLAIN = "explain"


class Mode(Enum):
    """Each value is the id of its name."""

    MASKS = "mode.masks"
    SCAN = "mode.scan"
    INTERIORS = "mode.interiors"
    BINARISED = "mode.binarised"
    LDP_ONLY = "mode.ldp-only"
    SHAPE = "mode.shape"
    INK_PATTERN = "mode.ink-pattern"
    REGISTERED = "mode.registered"
    FALSE_COLOUR = "mode.false-colour"
    RELIEF = "mode.relief"
    REMOVED = "mode.removed"


MASK_MODES = (Mode.MASKS, Mode.REGISTERED)
"""Those in which the faint and the dense ink can each be turned off."""


@dataclass(frozen=True)
class Look:
    mode: Mode = Mode.MASKS
    ldp: bool = True
    hdp: bool = True
    ldp_opacity: float = 0.85
    hdp_opacity: float = 0.85
    linked: bool = True
    """The panes share their zoom and pan."""
    stacked: bool = True
    """One is above the other, which suits writing that is wider than it is high."""
    adjustment: ScanAdjustment = field(default_factory=ScanAdjustment)
    """Of the bare scan."""
    feature: str | None = None
    """The key of the feature that is drawn, in place of the mode's overlay."""

    @property
    def opacities(self) -> tuple[float, float]:
        """Of the LDP and HDP masks: 0 for one that is off."""
        return self.ldp * self.ldp_opacity, self.hdp * self.hdp_opacity


class Viewing(QObject):
    changed = Signal()
    place_changed = Signal()
    comparing = Signal()
    """Asks for the two panes to be brought to the front."""
    chart_kept = Signal(int)
    """Asks for the chart with this number to be brought to the front."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session
        self.pictures = Gallery(session, FullSize.of, Lane.SHOW, kept=8)
        self.miniatures = Gallery(session, Miniature.of, Lane.MINIATURES, kept=300)
        self.look = Look()
        self.manual: dict[int, Thresholds] = {}
        """Thresholds that were dragged, by item id."""
        self.preview_c: float | None = None
        self.explained: StrokeMaps | None = None
        """How the questioned signature in the upper pane was compared."""
        self.place: int | None = None
        """The questioned point that was last pointed at."""
        self.pinned = False
        """Whether a click has fixed that place, so that the pointer no longer moves it."""
        self._explaining: tuple[object, ...] = ()
        self._rule: object = None
        self.pictures.ready.connect(self.changed)
        session.opened.connect(self._follow)
        session.opened.connect(self.reset_thresholds)
        session.opened.connect(self.comparing)
        session.updated.connect(self._follow)

    def set_look(self, **fields: Any) -> None:
        self.look = replace(self.look, **fields)
        self.changed.emit()

    def thresholds(self, item: Item | None) -> Thresholds | None:
        """Return the thresholds that an item's masks are shown with."""
        picture = self.pictures.get(item)
        if item is None or picture is None or picture.measurement is None:
            return None
        return self.manual.get(item.id, picture.measurement.thresholds)

    def set_thresholds(self, items: list[Item], thresholds: Thresholds) -> None:
        self.manual = self.manual | {item.id: thresholds for item in items}
        self.changed.emit()

    def reset_thresholds(self) -> None:
        self.manual = {}
        self.changed.emit()

    def set_preview_c(self, c: float | None) -> None:
        self.preview_c = c
        self.changed.emit()

    def set_place(self, place: int | None, pinned: bool = False) -> None:
        if (place, pinned) != (self.place, self.pinned):
            self.place, self.pinned = place, pinned
            self.place_changed.emit()

    def keep_chart(self, verb: Verb) -> None:
        """Add or edit a chart, and show it."""
        self.session.apply(
            verb, lambda done: self.chart_kept.emit(done.change.charts[0].id) if done else None
        )

    def _follow(self) -> None:
        """Drop what belongs to other results, and explain the signature now above."""
        session = self.session
        request, examination, finding = (
            session.request,
            session.examination,
            session.finding(session.shown(0)),
        )
        if (rule := examination and examination.density_rule) != self._rule:
            self._rule, self.preview_c = rule, None
        if (wanted := (request and request.key, finding and finding.label)) == self._explaining:
            return
        self._explaining, self.explained, self.place, self.pinned = wanted, None, None, False
        session.jobs.cancel(_EXPLAIN)
        if request is None or examination is None or finding is None:
            return
        images = session.images

        def explain(progress: object) -> StrokeMaps | None:
            workings = images.workings(request, examination, finding.label)
            return StrokeMaps(workings) if workings else None

        def explained(result: StrokeMaps | None) -> None:
            self.explained = result
            self.changed.emit()

        # A failure here is the examination's own, and is told of there.
        session.jobs.submit(Lane.EXPLAIN, explain, explained, name=_EXPLAIN, failed=lambda message: None)
