"""The main window's panes: how they are laid out and connected, and how that is remembered."""

from PySide6.QtCore import QByteArray, QPoint, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QSplitter, QStackedWidget, QWidget

from examiner.errors import ExaminerError
from examiner.examination.profile import Profile, home
from examiner.examination.specimen import Role
from examiner.gui.bench.annotations import AnnotationsPane
from examiner.gui.bench.likeness_matrix import LikenessMatrixPane
from examiner.gui.bench.measure import MeasurePane
from examiner.gui.bench.questioned_set import QuestionedSetPane
from examiner.gui.bench.reference_set import ReferenceSetPane
from examiner.gui.bench.superimpose import SuperimposePane
from examiner.gui.bench.tools import Tools, Use
from examiner.gui.bench.writer_table import WriterTablePane
from examiner.gui.cases import Cases
from examiner.gui.charts.pane import ChartsPane
from examiner.gui.commands import Commands
from examiner.gui.desk.notes import BenchNotesPane
from examiner.gui.desk.opinion import OpinionPane
from examiner.gui.desk.review import ReviewPane
from examiner.gui.desk.worksheet import WorksheetPane
from examiner.gui.dialogs.details import DetailsDialog
from examiner.gui.dialogs.report import ReportDialog
from examiner.gui.handwriting.pane import HandwritingPane
from examiner.gui.importing import Importer
from examiner.gui.pages import edit_item
from examiner.gui.panes.as_compared import AsComparedPane
from examiner.gui.panes.case_panel import CasePanel
from examiner.gui.panes.compare import ComparePane
from examiner.gui.panes.feature_table import FeaturePane
from examiner.gui.panes.findings import FindingsPane
from examiner.gui.panes.histogram import HistogramPane
from examiner.gui.panes.history import HistoryPane
from examiner.gui.panes.item_form import ItemForm
from examiner.gui.panes.outcome import OutcomePane
from examiner.gui.panes.sheet import SheetPane
from examiner.gui.panes.status import Activity, WarningBar
from examiner.gui.panes.stroke_details import StrokeDetailsPane
from examiner.gui.panes.threshold import ThresholdPane
from examiner.gui.panes.tray import Tray
from examiner.gui.panes.welcome import Welcome
from examiner.gui.session import Session
from examiner.gui.tab_groups import Groups, TabGroups
from examiner.gui.theme import apply_theme
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import button, column, holder, label, row
from examiner.methods.protocol import EvidenceKind
from examiner.wording.phrases import say

_ROOM_FOR_BOTH_PX, _ROOM_FOR_A_WARNING_PX = 1580, 800
_REMARK_MS = 10_000
_FIRST_SIZE, _ROOM_FOR_FRAME = QSize(1500, 940), QSize(8, 40)


def _splitter(orientation: Qt.Orientation, *parts: tuple[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation)
    splitter.setHandleWidth(8)
    splitter.setChildrenCollapsible(False)
    for index, (widget, stretch) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(index, stretch)
    return splitter


class Workspace(QMainWindow):
    """All that the menus act on. `Window` adds the menus."""

    def __init__(self) -> None:
        super().__init__()
        self.settings = QSettings(str(home() / "window.ini"), QSettings.Format.IniFormat, self)
        self.set_theme(str(self.settings.value("theme", "system")))
        self.session = session = Session(self)
        self.viewing = Viewing(session)
        self.cases = Cases(self, session, self.settings)
        self.importer = Importer(self, session, self.cases)
        self._build()
        self.commands = Commands()
        self.menus: dict[str, QMenu] = {}
        self._connect()
        self._restore()
        try:
            profile = Profile.load()
        except ExaminerError as error:
            session.warned.emit(str(error))
            profile = Profile()
        session.set_profile(profile)
        self._follow()

    def _build(self) -> None:
        session, viewing = self.session, self.viewing
        self.case_panel, self.item_form = CasePanel(viewing, self.importer), ItemForm(session)
        self.outcome, self.compare = OutcomePane(viewing), ComparePane(viewing)
        self.tools, self.superimpose = Tools(self.compare), SuperimposePane(viewing)
        self.measure, self.notes = (
            MeasurePane(self.compare, self.tools),
            AnnotationsPane(self.compare, self.tools),
        )
        self.histogram, self.features = HistogramPane(viewing), FeaturePane(viewing)
        self.same_place, self.charts = StrokeDetailsPane(viewing), ChartsPane(viewing)
        self.as_compared = AsComparedPane(viewing)
        self.threshold, self.opinion = ThresholdPane(viewing), OpinionPane(session)
        self.worksheet, self.bench_notes = WorksheetPane(session), BenchNotesPane(session)
        self.review = ReviewPane(session)
        self.findings = FindingsPane(session)
        self.handwriting = HandwritingPane(viewing, self.importer.browse_pages)
        self._kind_shown: EvidenceKind | None = None
        beside_the_signatures: Groups = {
            "tab.findings": {"tab.findings": self.findings},
            "tab.features": {"tab.features": self.features},
            "tab.ink": {"tab.histogram": self.histogram, "tab.threshold": self.threshold},
            "tab.bench": {
                "tab.same-place": self.same_place,
                "tab.measure": self.measure,
                "tab.annotations": self.notes,
            },
            "tab.notes": {"tab.worksheet": self.worksheet, "tab.bench-notes": self.bench_notes},
            "tab.opinion": {"tab.opinion": self.opinion, "tab.second-opinion": self.review},
        }
        self.panels = TabGroups(say("window.panels"), beside_the_signatures)
        self._bench = _splitter(Qt.Orientation.Horizontal, (self.compare, 1), (self.panels, 0))
        views: Groups = {
            "tab.compare": {"tab.compare": self._bench},
            "tab.handwriting": {"tab.handwriting": self.handwriting},
            "tab.pictures": {
                "tab.superimpose": self.superimpose,
                "tab.sheet": SheetPane(viewing),
                "tab.as-compared": self.as_compared,
            },
            "tab.whole-case": {
                "tab.questioned": QuestionedSetPane(viewing),
                "tab.against-writers": WriterTablePane(viewing),
                "tab.against-each-other": LikenessMatrixPane(viewing),
                "tab.references": ReferenceSetPane(session),
            },
            "tab.charts": {"tab.charts": self.charts},
            "tab.history": {"tab.history": HistoryPane(session)},
        }
        self._details = button(say("label.item-details"), self.toggle_item_form)
        self._details.setCheckable(True)
        case_details = button(say("window.case-details"), lambda: DetailsDialog(self, session).open())
        corner = row(
            case_details,
            self._details,
            button(say("window.report"), self.show_report, primary=True),
            spacing=4,
        )
        corner.setContentsMargins(0, 0, 0, 2)
        self.views = TabGroups(say("window.views"), views, holder(corner))
        middle = holder(column(self.outcome, (self.views, 1), spacing=4))
        self._columns = _splitter(
            Qt.Orientation.Horizontal, (self.case_panel, 0), (middle, 1), (self.item_form, 0)
        )
        self.pages = QStackedWidget()
        self.pages.addWidget(Welcome(self.cases))
        self.pages.addWidget(self._columns)
        self.warnings = WarningBar(session)
        page = column(self.warnings, (self.pages, 1))
        page.setContentsMargins(8, 6, 8, 0)
        self.setCentralWidget(holder(page))
        self.readout = label()
        self.statusBar().addPermanentWidget(self.readout)
        self.statusBar().addPermanentWidget(Activity(session))
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setContentsMargins(2, 0, 8, 0)

    def _connect(self) -> None:
        self.session.updated.connect(self._follow)
        self.session.told.connect(lambda text: self.statusBar().showMessage(text, _REMARK_MS))
        self.session.opened.connect(self._close_dialogs)
        self.session.opened.connect(self.statusBar().clearMessage)
        self.viewing.changed.connect(self.commands.follow)
        self.viewing.place_changed.connect(self.commands.follow)
        self.viewing.comparing.connect(lambda: self.views.setCurrentIndex(0))
        self.viewing.chart_kept.connect(lambda: self.views.setCurrentWidget(self.charts))
        self.outcome.superimposing.connect(lambda: self.views.setCurrentWidget(self.superimpose))
        self.outcome.showing_changes.connect(lambda: self.views.setCurrentWidget(self.as_compared))
        self.tools.changed.connect(self._follow_tool)
        self.warnings.toggled.connect(self._share_height)
        self.importer.accept_drops(self, None)
        for side, role in zip(self.compare.sides, (Role.QUESTIONED, Role.REFERENCE), strict=True):
            self.importer.accept_drops(side.canvas, role)
            side.read_out.connect(self.readout.setText)
        for tray in self.case_panel.trays.values():
            tray.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            tray.customContextMenuRequested.connect(lambda at, tray=tray: self._item_menu(tray, at))
            tray.activated.connect(
                lambda index, tray=tray: edit_item(self, self.session, tray.items[index.row()])
            )

    def _item_menu(self, tray: Tray, at: QPoint) -> None:
        if tray.selectedIndexes():
            self.menus["menu.item"].popup(tray.viewport().mapToGlobal(at))

    def _follow_tool(self) -> None:
        if (use := self.tools.chooser.value) is not Use.PAN:
            self.show_panel(
                self.panels.indexOf(self.measure if use in (Use.MEASURE, Use.FOLLOW) else self.notes)
            )
            self.compare.sides[0].canvas.setFocus()
        self.commands.follow()

    def _follow(self) -> None:
        case = self.session.case
        self.pages.setCurrentIndex(int(case is not None))
        title = "window.title-read-only" if self.session.read_only else "window.title"
        self.setWindowTitle(say(title, name=case.path.name) if case else "examiner")
        self._follow_kind()
        self.commands.follow()

    def _follow_kind(self) -> None:
        """Go to the view that suits the item in question, when that becomes one of another kind."""
        item = self.session.shown(0) or self.session.shown(1)
        before, self._kind_shown = self._kind_shown, item.kind if item else None
        if item and item.kind is not before:
            is_page = item.kind is EvidenceKind.HANDWRITING
            if self.views.currentWidget() is (self._bench if is_page else self.handwriting):
                self.views.setCurrentWidget(self.handwriting if is_page else self._bench)

    def _close_dialogs(self) -> None:
        for dialog in self.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()

    def show_report(self) -> None:
        if case := self.session.case:
            self.cases.finish_editing()
            ReportDialog(self, self.session, case).open()

    def show_panel(self, index: int) -> None:
        self.views.setCurrentIndex(0)
        self.panels.setCurrentIndex(index)
        if self.panels.isHidden():
            self._show_item_form(False)

    def toggle_item_form(self) -> None:
        self._show_item_form(self.item_form.isHidden())

    def _show_item_form(self, shown: bool) -> None:
        self.item_form.setVisible(shown)
        self._details.setChecked(shown)
        self._share_width()
        self.commands.follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        self._share_height()

    def _share_height(self) -> None:
        """On a small screen a warning takes its height from the outcome, and not from the signatures."""
        self.outcome.set_brief(not self.warnings.isHidden() and self.height() < _ROOM_FOR_A_WARNING_PX)

    def _share_width(self) -> None:
        """On a small screen the item's details take the panels' place, and not the signatures'."""
        self.panels.setVisible(self.item_form.isHidden() or self.width() >= _ROOM_FOR_BOTH_PX)

    def set_theme(self, name: str) -> None:
        self.theme = name
        apply_theme(self, name)

    def reset_layout(self) -> None:
        self._columns.setSizes([250, 870, 235])
        self._bench.setSizes([670, 420])
        self._show_item_form(False)

    def _restore(self) -> None:
        room = self.screen().availableSize()
        self.resize(_FIRST_SIZE.boundedTo(room - _ROOM_FOR_FRAME))
        self.reset_layout()
        for key, restore in (
            ("geometry", self.restoreGeometry),
            ("columns", self._columns.restoreState),
            ("bench", self._bench.restoreState),
        ):
            if isinstance(stored := self.settings.value(key), QByteArray):
                restore(stored)
        self._show_item_form(bool(self.settings.value("item_form", False, bool)))
        stored = self.settings.value("panel")
        self.panels.setCurrentIndex(self.panels.ids.index(stored) if stored in self.panels.ids else 0)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.cases.finish_editing()
        self._close_dialogs()
        for key, value in (
            ("geometry", self.saveGeometry()),
            ("columns", self._columns.saveState()),
            ("bench", self._bench.saveState()),
            ("item_form", not self.item_form.isHidden()),
            ("panel", self.panels.ids[self.panels.currentIndex()]),
            ("theme", self.theme),
        ):
            self.settings.setValue(key, value)
        self.settings.sync()
        self.session.jobs.close()
        super().closeEvent(event)
