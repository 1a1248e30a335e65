"""Choose a chart's title, pictures and scale, and say what one of its features is."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QListWidget, QListWidgetItem, QWidget

from examiner.casefile import chart_verbs
from examiner.casefile.chart_records import ChartFeature, ChartPanel, CourtChart
from examiner.casefile.marks import Category
from examiner.casefile.records import Item
from examiner.errors import ExaminerError
from examiner.examination.dates import days_apart
from examiner.examination.specimen import Role
from examiner.gui.dialogs.asking import Dialog
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import Choice, check_box, column, label, named, row
from examiner.visuals.court_chart.sheet import MAGNIFICATIONS
from examiner.wording.phrases import say

_FIRST_REFERENCES = 5
"""How many are ticked for a new chart: those nearest in date to the signature in view."""
_PLACE = Qt.ItemDataRole.UserRole


def _line(text: str, name: str) -> QLineEdit:
    editor = named(QLineEdit(text), name)
    editor.setMaxLength(chart_verbs.LONGEST_TEXT)
    return editor


class ChartDialog(Dialog):
    """Makes a chart, or changes one."""

    def __init__(self, parent: QWidget, viewing: Viewing, chart: CourtChart | None = None) -> None:
        super().__init__(
            parent, say("chart-dialog.title", number=chart.id) if chart else say("chart-dialog.title-new")
        )
        self._viewing, self._chart, state = viewing, chart, viewing.session.state
        self.title = _line(chart.title if chart else say("chart-dialog.usual-title"), say("label.title"))
        self.pictures = named(QListWidget(), say("tab.pictures"))
        self.pictures.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        ticked = list(chart.panels if chart else map(chart_verbs.panel_of, self._proposed()))
        whole = {each.item for each in ticked if not (each.box or each.laid_over)}
        others = sorted(state.listed(), key=lambda item: item.role is not Role.QUESTIONED)
        self._panels = [*ticked, *(chart_verbs.panel_of(item) for item in others if item.id not in whole)]
        for place, panel in enumerate(self._panels):
            entry = QListWidgetItem(self._name(panel), self.pictures)
            entry.setData(_PLACE, place)
            entry.setCheckState(Qt.CheckState.Checked if place < len(ticked) else Qt.CheckState.Unchecked)
        sizes = [(say("chart-dialog.size", times=times), times) for times in MAGNIFICATIONS]
        self.scale = Choice(say("label.scale"), [(say("chart-dialog.any-size"), None), *sizes])
        self.scale.choose(chart and chart.magnification)
        self.in_statement = check_box(say("chart-dialog.in-statement"), not chart or chart.in_statement, bool)
        self.annotated = check_box(say("chart-dialog.annotated"), True, bool)
        can_begin = not chart and any(state.annotations_on(item.id) for item in others)
        self.annotated.setChecked(can_begin)
        hint = label(say("chart-dialog.hint"), "muted")
        top, bottom = (
            row(label(say("label.title")), (self.title, 1)),
            row(label(say("label.scale")), (self.scale, 1)),
        )
        self.set_body(column(top, hint, (self.pictures, 1), bottom, self.annotated, self.in_statement))
        self.annotated.setVisible(can_begin)
        self._count = label("", "muted", wrap=True)
        self.buttons.insertWidget(0, self._count, 9)
        self.title.textChanged.connect(self._follow)
        self.pictures.itemChanged.connect(self._follow)
        self._follow()
        self.resize(520, 480)
        self.title.selectAll()
        self.title.setFocus()

    def _proposed(self) -> list[Item]:
        session = self._viewing.session
        if len(session.selected) > 1:
            return session.chosen()
        references = [item for item in session.items(Role.REFERENCE) if not item.excluded]
        signed = shown.provenance.period if (shown := session.shown(0)) else None
        by_date = sorted(references, key=lambda item: days_apart(item.provenance.period, signed))
        nearest = sorted(by_date[:_FIRST_REFERENCES], key=references.index)
        return list(dict.fromkeys(filter(None, [shown, *nearest])))

    def _name(self, panel: ChartPanel) -> str:
        items = self._viewing.session.state.items
        item = items[panel.item]
        if panel.laid_over:
            return say("chart.tag-over", upper=items[panel.laid_over.item].label, lower=item.label)
        remarks = [say("chart-dialog.detail")] * bool(panel.box) + [
            say("chart-dialog.removed")
        ] * item.removed
        return f"{', '.join([item.label, *remarks])}   {item.name}"

    def accept(self) -> None:
        panels = self._ticked()
        draft = CourtChart(0, self.title.text(), panels, (), self.scale.value, self.in_statement.isChecked())
        if self._chart:
            verb = chart_verbs.edit_chart(
                self._chart.id, lambda old: replace(draft, id=old.id, features=old.features)
            )
        else:
            if self.annotated.isChecked():
                draft = chart_verbs.with_annotations(draft, self._viewing.session.state)
            verb = chart_verbs.add_drafted_chart(draft)
        try:
            verb(self._viewing.session.state)
        except ExaminerError as error:
            self._count.setText(str(error))
            return
        self._viewing.keep_chart(verb)
        super().accept()

    def _follow(self) -> None:
        count = len(self._ticked())
        self.main.setEnabled(bool(self.title.text().strip()) and 0 < count <= chart_verbs.MOST_PANELS)
        self._count.setText(say("chart-dialog.count", count=count, limit=chart_verbs.MOST_PANELS))

    def _ticked(self) -> tuple[ChartPanel, ...]:
        entries = map(self.pictures.item, range(self.pictures.count()))
        return tuple(
            self._panels[each.data(_PLACE)] for each in entries if each.checkState() is Qt.CheckState.Checked
        )


class FeatureDialog(Dialog):
    def __init__(
        self, parent: QWidget, feature: ChartFeature, done: Callable[[ChartFeature], object]
    ) -> None:
        super().__init__(parent, say("chart-dialog.feature", number=feature.number))
        kinds = [
            (say("chart-dialog.no-kind"), None),
            *((say(f"category.{each}").capitalize(), each) for each in Category),
        ]
        self.category = Choice(say("label.kind"), kinds)
        self.category.choose(feature.category)
        self.text = _line(feature.text, say("chart-dialog.feature-text"))
        question = label(say("chart-dialog.feature-question", number=feature.number))
        self.set_body(column(question, row((self.category, 1), (self.text, 3))))
        self.setMinimumWidth(620)
        self.text.setFocus()
        self.accepted.connect(
            lambda: done(ChartFeature(feature.number, self.text.text(), self.category.value))
        )
