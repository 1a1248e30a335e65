"""One page of handwriting with its reasons: agreement by line, the search for a letter, and mending."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QSplitter, QTabWidget

from examiner.casefile.page_verbs import forget_mends, mend_page, split_page
from examiner.casefile.records import Item
from examiner.examination.handwriting.letter_search import SearchUnit, cutting, find_alike
from examiner.examination.handwriting.result import PageFinding
from examiner.examination.specimen import Role, Specimen
from examiner.formats.region import Box
from examiner.gui.handwriting.cuttings import CuttingList, ListedCutting
from examiner.gui.handwriting.page_canvas import AGREEMENT, DIVISION, PLAIN, PagePicture, PointingTool
from examiner.gui.handwriting.tables import CandidatesPane, HabitsPane
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.view.canvas import Canvas, Scene
from examiner.gui.view.legend import Legend
from examiner.gui.view.rasters import painted, to_qimage
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, Choice, button, column, holder, named, row
from examiner.ink.model import PX_PER_MM
from examiner.methods.handwriting.codebook import FAMILIES
from examiner.methods.handwriting.mends import SPLITS, Mend, Mending
from examiner.methods.handwriting.page import box_around
from examiner.methods.protocol import EvidenceKind
from examiner.visuals.handwriting import outlined
from examiner.wording.handwriting import direction, lines_name, rarity
from examiner.wording.phrases import say

_TOOLS = (
    (say("writing-view.find-letter"), SearchUnit.LETTER),
    (say("writing-view.find-word"), SearchUnit.WORD),
    (say("writing-view.mend-leave-out"), Mending.LEAVE_OUT),
    (say("writing-view.mend-take-in"), Mending.TAKE_IN),
    (say("writing-view.mend-one-line"), Mending.ONE_LINE),
    (say("writing-view.mend-one-word"), Mending.ONE_WORD),
    (say("writing-view.split-tool"), Mending.ONLY_LINES),
)
_LOOKS = (
    (say("writing-view.agreement-by-line"), AGREEMENT),
    (say("writing-view.lines-and-words"), DIVISION),
    (say("writing-view.scan-alone"), PLAIN),
)
_TICKED = 6
"""The writing that was pointed at, and so many hits less one."""
_SEARCH, _PICTURE, _SHAPES = "search-pages", "draw-page", "cut-shapes"


class HandwritingPane(ViewPane):
    def __init__(self, viewing: Viewing, add_pages: Callable[[Role], None]) -> None:
        super().__init__(viewing)
        self.item: Item | None = None
        self.picture: PagePicture | None = None
        self._pictured: object = None
        self._last_shown: tuple[Item | None, ...] = ()
        self._marked: Box | None = None
        self.page = Choice(say("label.page"), chosen=self._choose)
        self.tool = Choice(say("writing-view.tool"), _TOOLS, self._take_tool)
        self.look = Choice(say("writing-view.show"), _LOOKS, lambda _: self.sync())
        for choice in (self.tool, self.look):
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.forget = button(say("writing-view.drop-mends"), self._forget, say("writing-view.drop-mends.tip"))
        self.split = button(say("writing-view.split-tool"), self._split_apart, say("writing-view.split.tip"))
        self.canvas, self.legend = Canvas(say("writing-view.page-of-handwriting")), Legend()
        self.canvas.set_tool(PointingTool(self._pointed))
        self.hits = CuttingList(
            viewing, say("writing-view.similar-writing"), say("writing-view.similar-writing.tip")
        )
        self.shapes = CuttingList(
            viewing, say("writing-view.telling-shapes"), say("writing-view.telling-shapes.tip"), in_rows=True
        )
        self.shapes.chosen.connect(lambda each: self._mark(each.places[0][1]))
        self.habits, self.candidates = HabitsPane(self.session), CandidatesPane(self.session)
        self.tabs = named(QTabWidget(), say("writing-view.panels"))
        self.tabs.tabBar().setAccessibleName(say("writing-view.panels"))
        panels = {
            say("label.search"): self.hits,
            say("writing-view.shapes"): self.shapes,
            say("writing-view.habits"): self.habits,
            say("writing-view.candidates"): self.candidates,
        }
        for title, panel in panels.items():
            self.tabs.addTab(panel, title)
        self._adding = [
            button(say(f"writing-view.add.{role}"), partial(add_pages, role), say("writing-view.add.tip"))
            for role in (Role.REFERENCE, Role.QUESTIONED)
        ]
        parts = QSplitter()
        parts.addWidget(holder(column((self.canvas, 1), self.legend, spacing=2)))
        parts.addWidget(self.tabs)
        parts.setChildrenCollapsible(False)
        parts.setStretchFactor(0, 1)
        parts.setSizes([660, 400])
        self.setLayout(
            column(
                row(self.page, self.tool, self.look, self.split, self.forget, STRETCH, *self._adding),
                (parts, 1),
            )
        )

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0), self.session.shown(1), self.item, self.look.value

    def redraw(self) -> None:
        session = self.session
        pages = [each for each in session.items() if each.kind is EvidenceKind.HANDWRITING]
        self.item = item = self._followed(pages)
        self.page.offer((each.label, each.id) for each in pages)
        self.page.choose(item and item.id)
        self.forget.setVisible(
            session.editable and bool(item and any(each.action not in SPLITS for each in item.mends))
        )
        for each in self._adding:
            each.setEnabled(session.editable)
        finding = session.page_finding(item)
        apart = finding.page.apart if finding else ()
        self.split.setVisible(session.editable and bool(apart))
        self.split.setText(say("writing-view.split", lines=lines_name(apart)) if apart else "")
        subject = item and (item.id, item.sha256, item.region, item.mends), finding, session.writer
        if (subject, self.look.value) == self._pictured and item:
            return
        if not isinstance(self._pictured, tuple) or subject != self._pictured[0]:
            self._start_afresh(item, finding)
        self._pictured = subject, self.look.value
        if item is None:
            session.jobs.cancel(_PICTURE)
            self._say(say("writing-view.empty"))
            return
        reader, specimen, look = session.images.reader, session.specimen(item), self.look.value

        def work(progress: object) -> PagePicture:
            return PagePicture.of(reader.page(specimen), look, finding)

        session.jobs.submit(Lane.SHOW, work, self._show, name=_PICTURE, failed=self._say)

    def _followed(self, pages: Sequence[Item]) -> Item | None:
        """Return the page that was last put in a pane, or else the one that is here already."""
        shown = self.session.shown(0), self.session.shown(1)
        before = [each.id for each in self._last_shown if each]
        self._last_shown = shown
        wanted = [
            each.id
            for each in (*(each for each in shown if each and each.id not in before), self.item)
            if each
        ]
        by_id = {each.id: each for each in pages}
        return next((by_id[number] for number in (*wanted, *by_id) if number in by_id), None)

    def _choose(self, number: int) -> None:
        self.item = self.session.state.items[number]
        self.session.show(self.item)

    def _start_afresh(self, item: Item | None, finding: PageFinding | None) -> None:
        """Drop what belongs to another page or to other results."""
        jobs = self.session.jobs
        jobs.cancel(_SEARCH)
        jobs.cancel(_SHAPES)
        if item is None or self.canvas.scene.tag != item.label:
            self._say(say("writing-view.reading"))
            self.canvas.camera.fit()
        self.picture, self._marked = None, None
        self.hits.show_cuttings((), say("writing-view.how-to-search"))
        self.shapes.show_cuttings((), say("writing-view.no-shapes"))
        if item is None:
            return
        cut, known, reader = self._cutter(), self._known(), self.session.images.reader

        def work(progress: object) -> list[ListedCutting]:
            for each in known:
                reader.pixels(each)  # So that the first search is as quick as the rest.
            return [
                cut(
                    ((item.label, each.questioned), (each.reference, each.known)),
                    f"{direction(each)} ({item.label}, {each.reference}). {rarity(each)}",
                    True,
                )
                for each in (finding.shapes if finding else ())
            ]

        def done(cuttings: list[ListedCutting]) -> None:
            if cuttings:
                self.shapes.show_cuttings(cuttings, say("writing.rarity.chosen", families=FAMILIES))

        jobs.submit(Lane.MINIATURES, work, done, name=_SHAPES, failed=lambda why: None)

    def _known(self) -> list[Specimen]:
        """Return the writer's known pages that could be read."""
        session = self.session
        items = (each for each in session.items(Role.REFERENCE) if each.kind is EvidenceKind.HANDWRITING)
        return [session.specimen(each) for each in items if not each.excluded and not session.failure(each)]

    def _cutter(self) -> Callable[[tuple[tuple[str, Box], ...], str, bool], ListedCutting]:
        """Return what makes cuttings on another thread."""
        session, reader = self.session, self.session.images.reader
        specimens = {each.label: session.specimen(each) for each in session.items()}

        def cut(places: tuple[tuple[str, Box], ...], text: str, ticked: bool) -> ListedCutting:
            images = tuple(to_qimage(cutting(reader, specimens[name], box)) for name, box in places)
            return ListedCutting(places, images, text, ticked)

        return cut

    def _say(self, message: str) -> None:
        self.picture = None
        self.canvas.set_scene(Scene(message=message))
        self.legend.set_keys(())

    def _show(self, picture: PagePicture) -> None:
        self.picture = picture
        self._mark(self._marked)

    def _mark(self, box: Box | None) -> None:
        """Draw the page, with a box of the scan's pixels outlined on it."""
        self._marked, picture = box, self.picture
        if picture and self.item:
            marks = (painted(outlined([picture.page.from_scan(box)], 1)),) if box else ()
            px_per_mm = PX_PER_MM if picture.page.ink.scale_known else None
            self.canvas.set_scene(Scene(picture.focus, picture.layers + marks, px_per_mm, self.item.label))
            self.legend.set_keys(picture.legend)

    def _take_tool(self, tool: SearchUnit | Mending) -> None:
        if isinstance(tool, Mending):
            self.look.choose(DIVISION)
            self.session.told.emit(say("writing-view.how-to-mend"))
            self.sync()

    def _pointed(self, where: QPointF | Box) -> None:
        if self.picture is None or self.item is None:
            return
        page, tool = self.picture.page, self.tool.value
        if isinstance(tool, SearchUnit):
            if isinstance(where, Box):
                self._search(self.item, page.to_scan(where), tool)
            else:
                self._search(self.item, tuple(page.ink.to_scan([where.y(), where.x()])), tool)
        elif not self.session.editable:
            self.session.warned.emit(say("label.read-only"))
        elif isinstance(where, Box) and tool in SPLITS:
            box = page.to_scan(where)
            if 0 < len(lines := page.lines_in(box)) < len(page.line_boxes):
                self.session.apply(split_page(self.item.id, box, lines_name(lines.tolist())))
            else:
                self.session.warned.emit(say("writing-view.how-to-split"))
        elif isinstance(where, Box):
            self.session.apply(mend_page(self.item.id, Mend(tool, page.to_scan(where))))

    def _split_apart(self) -> None:
        if self.item and (finding := self.session.page_finding(self.item)) and (apart := finding.page.apart):
            box = box_around([finding.page.lines[each] for each in apart])
            self.session.apply(split_page(self.item.id, box, lines_name(apart)))

    def _forget(self) -> None:
        if self.item:
            self.session.apply(forget_mends(self.item.id))

    def _search(self, item: Item, where: Box | tuple[float, float], extent: SearchUnit) -> None:
        reader, specimen = self.session.images.reader, self.session.specimen(item)
        cut, known = self._cutter(), self._known()

        def work(progress: object) -> list[ListedCutting]:
            matches = find_alike(reader, specimen, where, extent, known)
            found = (matches.asked, *matches.hits) if matches else ()
            return [
                cut(((each.label, each.box),), each.label, place < _TICKED)
                for place, each in enumerate(found)
            ]

        def done(cuttings: list[ListedCutting]) -> None:
            remark = say("writing-view.found")
            if len(cuttings) < 2:
                remark = say("writing-view.no-known-page") if cuttings else say("writing-view.how-to-search")
            self.hits.show_cuttings(cuttings, remark)
            self.tabs.setCurrentWidget(self.hits)
            self._mark(cuttings[0].places[0][1] if cuttings else None)

        self.session.jobs.submit(Lane.SHOW, work, done, name=_SEARCH)
