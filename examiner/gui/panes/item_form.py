"""What is recorded about the selected items. With several selected, an edit applies to all."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit

from examiner.casefile import exhibit_verbs, item_verbs
from examiner.casefile.records import Item
from examiner.digests import in_groups
from examiner.errors import ExaminerError
from examiner.examination.dates import read_date
from examiner.examination.specimen import LEAST_DPI, MOST_DPI, Form, Obtained, Pen, Role
from examiner.gui.dialogs.exhibits import ExhibitDialog
from examiner.gui.overruling import OverruleButton, overruled_remarks
from examiner.gui.panes.file_facts import file_facts
from examiner.gui.panes.pane import Pane
from examiner.gui.panes.tray import problems
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, Choice, Elided, column, holder, label, named, scrolling
from examiner.wording.phrases import say

_TEXTS = {
    "date": say("item-form.date"),
    "source": say("item-form.source"),
    "scanner": say("item-form.scanner"),
    "custody": say("item-form.custody"),
    "dpi": say("item-form.dpi"),
}
_OBTAINED = (
    (say("item-form.obtained.unknown"), Obtained.UNKNOWN),
    (say("item-form.obtained.collected"), Obtained.COLLECTED),
    (say("item-form.obtained.requested"), Obtained.REQUESTED),
)
_NO_EXHIBIT, _NEW_EXHIBIT = 0, -1


def _recorded(item: Item, field: str) -> Any:
    return item.region.dpi if field == "dpi" else getattr(item.provenance, field)


class ItemForm(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ids: tuple[int, ...] = ()
        self.title, self.name = Elided("title"), Elided("muted")
        self.texts = {field: named(QLineEdit(), name) for field, name in _TEXTS.items()}
        self.choices = {
            field: Choice(name, options, partial(self._record, field))
            for field, name, options in (
                ("pen", say("item-form.pen"), [(each.words.capitalize(), each) for each in Pen]),
                (
                    "form",
                    say("item-form.original-or-copy"),
                    [(say(f"form.{each}").capitalize(), each) for each in Form],
                ),
                ("obtained", say("item-form.obtained"), _OBTAINED),
            )
        }
        self.sha256, self.problems = label(kind="muted", wrap=True), label(kind="caution", wrap=True)
        self.facts = label(wrap=True)
        self.overrule = OverruleButton(session)
        self.exhibit = Choice(say("item-form.exhibit"), chosen=self._choose_exhibit)
        self.texts["date"].setToolTip(say("item-form.date.tip"))
        fields = column(spacing=2)
        editors = {**self.texts, **self.choices, "exhibit": self.exhibit}
        self._captions = {field: label(editor.accessibleName(), "muted") for field, editor in editors.items()}
        for field in ("exhibit", "date", "obtained", "source", "pen", "scanner", "form", "custody", "dpi"):
            fields.addWidget(self._captions[field])
            fields.addWidget(editors[field])
            fields.addSpacing(4)
        for field, editor in self.texts.items():
            editor.editingFinished.connect(partial(self._edited, field))
        self.fields = holder(fields)
        parts = self.title, self.name, self.fields, self.problems, self.overrule, self.facts, self.sha256
        self.setLayout(
            column(scrolling(holder(column(*parts, STRETCH)), say("label.item-details")), margin=4)
        )
        self.setMinimumWidth(225)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.chosen()

    def redraw(self) -> None:
        session, items = self.session, self.session.chosen()
        same = self._ids == (ids := tuple(item.id for item in items))
        if not same:
            for field in self.texts:
                self._edited(field)
        self._ids, only = ids, items[0] if len(items) == 1 else None
        self.title.setText(
            only.label
            if only
            else say("item-form.count", count=len(items))
            if items
            else say("item-form.no-item")
        )
        self.name.setText(only.name if only else say("item-form.applies-to-all") if items else "")
        self.fields.setEnabled(bool(items) and session.editable)
        for field, editor in self.texts.items():
            values = {_recorded(item, field) for item in items}
            if not (same and editor.isModified()):
                value = next(iter(values)) if len(values) == 1 else None
                editor.setText(f"{value:g}" if isinstance(value, float) else str(value or ""))
                editor.setCursorPosition(0)
            editor.setPlaceholderText(say("item-form.several" if len(values) > 1 else "label.unknown"))
        if (reading := session.reading(only)) and reading.dpi:
            self.texts["dpi"].setPlaceholderText(say("item-form.dpi-from-file", dpi=reading.dpi))
        for field, choice in self.choices.items():
            values = {_recorded(item, field) for item in items}
            choice.choose(values.pop() if len(values) == 1 else None)
        for each in (self._captions["obtained"], self.choices["obtained"]):
            each.setVisible(bool(items) and all(item.role is Role.REFERENCE for item in items))
        exhibits = [
            (f"{each.number}   {each.description}", each.id) for each in session.state.listed_exhibits()
        ]
        self.exhibit.offer(
            [(say("label.none"), _NO_EXHIBIT), (say("item-form.new-exhibit"), _NEW_EXHIBIT), *exhibits]
        )
        held = {exhibit.id if (exhibit := session.state.exhibit_of(item)) else _NO_EXHIBIT for item in items}
        self.exhibit.choose(held.pop() if len(held) == 1 else None)
        excluded = [say("label.excluded", reason=only.excluded)] if only and only.excluded else []
        remarks = [*excluded, *problems(session, only), *overruled_remarks(session, only)] if only else []
        self.problems.setText("\n\n".join(remarks))
        self.overrule.follow([only])
        self.facts.setText(file_facts(session, only))
        self.sha256.setText(f"SHA-256\n{in_groups(only.sha256)}" if only else "")

    def _edited(self, field: str) -> None:
        editor = self.texts[field]
        if not editor.isModified() or not self._ids:
            return
        editor.setModified(False)
        text = editor.text().strip()
        try:
            if field == "dpi":
                dpi = float(text) if text else None
                if dpi is not None and not LEAST_DPI <= dpi <= MOST_DPI:
                    raise ValueError
                self.session.apply(item_verbs.set_resolution(self._ids, dpi))
            elif field == "date":
                self._record(field, read_date(text) if text else None)
            else:
                self._record(field, text)
        except (ValueError, ExaminerError):
            refusal = (
                say("item-form.bad-dpi", text=text, least=LEAST_DPI, most=MOST_DPI)
                if field == "dpi"
                else say("item-form.bad-date", text=text)
            )
            self.session.warned.emit(refusal)
            self.redraw()

    def _choose_exhibit(self, exhibit: int) -> None:
        if exhibit == _NEW_EXHIBIT:
            ExhibitDialog(self, self.session, items=self._ids).open()
            self.redraw()
        else:
            self.session.apply(exhibit_verbs.put_in_exhibit(self._ids, exhibit or None))

    def _record(self, field: str, value: object) -> None:
        self.session.apply(item_verbs.record(self._ids, **{field: value}))
