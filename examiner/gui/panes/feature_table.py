"""Every feature of the upper signature against the references, with those that differ most on top."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from examiner.features import FeatureRow
from examiner.gui.panes.pane import ViewPane
from examiner.gui.tables import Cell, Index, Row, TableView, number_cell
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import Choice, button, column, label, row
from examiner.visuals import palette
from examiner.wording.phrases import say

_HEADERS = say("feature-table.columns").split("|")
_BAR_COLUMN = 7
_BRIEF = (0, 6, _BAR_COLUMN)
"""The columns that always show. The chosen row's other figures stand below the table."""
_WIDE_PX = 900
"""From this width all the columns show."""
_MOST_DIFFERENT, _ALL = "feature-table.most-different", "feature-table.all"
_MOST_LISTED = 12


class _DeviationBar(QStyledItemDelegate):
    """A bar from the middle: to the right where the value is above the references' mean."""

    def displayText(self, value: object, locale: object) -> str:
        return ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        each = index.data(Qt.ItemDataRole.UserRole)
        if each.deviation is None:
            return
        area = QRectF(option.rect).adjusted(4, 5, -4, -5)
        length = each.bar * area.width() / 2
        colour = palette.DEVIATION_BARS[each.strays]
        painter.fillRect(
            QRectF(area.center().x(), area.top(), length, area.height()).normalized(), QColor(colour)
        )
        axis = QRectF(area.center().x() - 0.5, area.top() - 3, 1, area.height() + 6)
        painter.fillRect(axis, option.palette.color(QPalette.ColorRole.PlaceholderText))


def _value(each: FeatureRow, value: float | None) -> Cell:
    return number_cell(value, f".{each.places}f")


def _spread(each: FeatureRow) -> Cell:
    if not each.floored:
        return _value(each, each.spread)
    tip = say("feature-table.floored", spread=_value(each, each.spread).text)
    return Cell(f"*{_value(each, each.floor).text}", each.floor, tip)


def _row(each: FeatureRow) -> Row:
    feature, span = each.feature, each.range
    return Row(
        feature.key,
        (
            Cell(feature.name, tip=feature.meaning),
            Cell(feature.unit),
            _value(each, each.value),
            _value(each, each.mean),
            _spread(each),
            Cell(
                say("range", first=_value(each, span[0]).text, last=_value(each, span[1]).text)
                if span
                else "–",
                right=True,
            ),
            number_cell(each.deviation, "+.1f", say("feature-table.deviation.tip")),
            Cell(" " * 18, None if each.deviation is None else abs(each.deviation), drawn=each),
            number_cell(each.share, ".0%"),
        ),
    )


def _listed(rows: Sequence[FeatureRow], group: str) -> list[FeatureRow]:
    """Return a group's rows, the furthest from the references first."""
    ordered = sorted(
        rows, key=lambda each: -1 if each.deviation is None else abs(each.deviation), reverse=True
    )
    if group == _MOST_DIFFERENT and any(each.deviation is not None for each in rows):
        return ordered[: max(_MOST_LISTED, sum(each.strays for each in rows))]
    return [each for each in ordered if group in (_MOST_DIFFERENT, _ALL, f"group.{each.feature.group_id}")]


def _figures(each: FeatureRow, whose: str | None) -> str:
    _, unit, value, mean, spread, span, _, _, share = (cell.text for cell in _row(each).cells)
    own = f"{whose}: {value} {unit}".rstrip() + ". " if whose else ""
    part = say("feature-table.share", share=share) if each.share is not None else ""
    return own + say("feature-table.references", span=span, mean=mean, spread=spread, share=part)


class FeaturePane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.group = Choice(
            say("feature-table.group"), [(say(_MOST_DIFFERENT), _MOST_DIFFERENT)], lambda _: self.sync()
        )
        self.table = TableView(say("feature-table.name"), _HEADERS)
        self.table.setItemDelegateForColumn(_BAR_COLUMN, _DeviationBar(self))
        self.table.chosen.connect(lambda key: viewing.set_look(feature=key))
        self.values = TableView(
            say("feature-table.values"), (say("feature-table.reference"), say("feature-table.value"))
        )
        self.values.setFixedSize(150, 130)
        self.values.chosen.connect(self._show_reference)
        self.meaning = label("", "muted", wrap=True)
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.hide_drawing = button(say("feature-table.hide-drawing"), lambda: viewing.set_look(feature=None))
        copy = button(say("label.copy"), self.table.copy, say("feature-table.copy.tip"))
        top = row((self.group, 1), self.hide_drawing, copy)
        self.setLayout(column(top, (self.table, 1), row((self.meaning, 1), self.values), spacing=4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place in range(len(_HEADERS)):
            self.table.setColumnHidden(place, place not in _BRIEF and self.width() < _WIDE_PX)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0), self.viewing.look.feature, self.group.value

    def redraw(self) -> None:
        examination, finding = self.session.examination, self.session.finding(self.session.shown(0))
        rows = finding.rows if finding else examination.reference_rows if examination else ()
        group, key = self.group.value, self.viewing.look.feature
        if rows:
            groups = [
                _MOST_DIFFERENT,
                _ALL,
                *dict.fromkeys(f"group.{each.feature.group_id}" for each in rows),
            ]
            self.group.offer((say(each), each) for each in groups)
            self.group.choose(group if group in groups else _MOST_DIFFERENT)
        self.table.fill(list(map(_row, _listed(rows, self.group.value))))
        self.table.choose(key)
        chosen = next((each for each in rows if each.feature.key == key), None)
        self.values.setVisible(chosen is not None)
        self.hide_drawing.setVisible(key is not None)
        if chosen and examination:
            self.meaning.setText(
                f"{chosen.feature.meaning}\n{_figures(chosen, finding.label if finding else None)}"
            )
            own = zip(examination.row_labels(finding), chosen.references, strict=True)
            self.values.fill([Row(label, (Cell(label), _value(chosen, value))) for label, value in own])
        else:
            meaning = [say("feature-table.meaning", label=finding.label)] if finding else []
            self.meaning.setText(" ".join([*meaning, say("feature-table.choose")]))

    def _show_reference(self, label: str | None) -> None:
        if label and (item := self.session.state.labelled(label)):
            self.session.show(item, 1)
