"""A region's cleaned ink and what was noticed about it, kept up with the edits."""

import html
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QTextBrowser, QWidget

from examiner.examination.extracting import extract
from examiner.examination.mark_origin import MarkOrigin, findings_for, origin_of
from examiner.examination.sizing import Sizing
from examiner.formats.composition import MarkKind
from examiner.formats.region import Region
from examiner.formats.scan import Scan
from examiner.gui.pages.work import Work
from examiner.gui.session import Session
from examiner.gui.view.canvas import Canvas, Scene
from examiner.gui.view.legend import Legend
from examiner.gui.view.rasters import Raster, around, painted, paper
from examiner.gui.widgets import check_box, column, label, named, row
from examiner.ink.model import PX_PER_MM
from examiner.notices import Notice
from examiner.quality.suitability import assess
from examiner.visuals import palette
from examiner.visuals.legend import Key
from examiner.visuals.overlays import Overlay, cleaning, hatching, tint
from examiner.wording.electronic import mark_words
from examiner.wording.phrases import say

INK = Key(say("preview.counts-as-ink"), (palette.HDP,))
_JOB = "preview"


@dataclass(frozen=True, eq=False)
class CleaningPreview:
    """The layers are in the ink's working pixels."""

    writing: Raster
    """The ink's density alone, on white."""
    bounds: QRectF
    ink: Overlay
    cleaning: Overlay
    obscured: Overlay
    to_page: QTransform
    px_per_mm: float | None
    findings: tuple[Notice, ...]
    origin: MarkOrigin

    @classmethod
    def of(cls, scan: Scan, region: Region, sizing: Sizing) -> "CleaningPreview":
        ink = extract(scan, region, sizing)
        origin = origin_of(scan, region, ink)
        (y_y, y_x, y), (x_y, x_x, x) = ink.placement
        return cls(
            Raster(np.asarray(255 - ink.density * ink.mask, np.uint8)),
            around(ink.mask),
            tint(ink.mask, INK, 0.8),
            cleaning(ink),
            hatching(ink),
            QTransform(x_x, y_x, x_y, y_y, x, y),
            PX_PER_MM if ink.scale_known else None,
            findings_for(origin, assess(scan, region, ink)),
            origin,
        )

    def mark_page(self, painter: QPainter) -> None:
        """Paint over the page what counts as ink, and what does not."""
        painter.setTransform(self.to_page, combine=True)
        painted(self.ink + self.cleaning)(painter)


class Preview(QWidget):
    changed = Signal()

    def __init__(self, session: Session, work: Work) -> None:
        super().__init__()
        self._session, self._work = session, work
        self._asked: tuple[Scan, Region] | None = None
        self.cleaned: CleaningPreview | None = None
        self.problem = ""
        """Why the region cannot be measured."""
        self.canvas = Canvas(say("preview.canvas"))
        self.canvas.setMinimumHeight(120)
        self.removed = check_box(say("preview.show-removed"), False, lambda _: self._paint())
        self.legend = Legend()
        self.findings = named(QTextBrowser(), say("preview.suitability"))
        self.findings.setMinimumHeight(56)
        self.findings.setTabChangesFocus(True)
        title = row((label(say("preview.cleaned-ink"), "heading"), 1), self.removed)
        suitability = label(say("preview.suitability"), "heading"), (self.findings, 2)
        self.setLayout(column(title, (self.canvas, 3), self.legend, *suitability, spacing=4))

    def clear(self, message: str = "") -> None:
        self._work.cancel(_JOB)
        self._asked = None
        self._take(None, "", message)

    def follow(self, scan: Scan, region: Region, same_signature: bool = True) -> None:
        """Clean a region. Meanwhile the last result stays, if it is of the same signature."""
        if (scan, region) == self._asked:
            return
        if not (same_signature and self.cleaned):
            self.clear(say("preview.cleaning"))
        self._asked = scan, region
        # The region's own scale is used even if the references have none, so that setting it shows.
        sizing = Sizing(self._session.sizing.usual_size_px)
        self._work.start(
            _JOB,
            lambda progress: CleaningPreview.of(scan, region, sizing),
            lambda cleaned: self._take(cleaned, "", ""),
            lambda cause: self._take(None, cause, say("preview.nothing-to-measure")),
        )

    def _take(self, cleaned: CleaningPreview | None, problem: str, message: str) -> None:
        self.cleaned, self.problem = cleaned, problem
        if cleaned:
            notes = [] if cleaned.origin.kind is MarkKind.SCAN else [mark_words(cleaned.origin)]
            notes += [each.message for each in cleaned.findings]
            notes = notes or [say("preview.no-findings")]
        else:
            notes = [say("preview.unusable", problem=problem)] if problem else []
            self.canvas.set_scene(Scene(message=message))
            self.canvas.camera.fit()
            self.legend.set_keys(())
        self.findings.setHtml("".join(f'<p style="margin:3px">{html.escape(note)}</p>' for note in notes))
        self._paint()
        self.changed.emit()

    def _paint(self) -> None:
        if cleaned := self.cleaned:
            removed = self.removed.isChecked()
            area = cleaned.writing.target if removed else cleaned.bounds
            overlay = cleaned.cleaning if removed else cleaned.obscured
            self.canvas.set_scene(Scene(area, (paper, cleaned.writing, painted(overlay)), cleaned.px_per_mm))
            self.legend.set_keys(overlay.legend)
