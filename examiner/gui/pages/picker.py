"""Choose the signatures in documents."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, count
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from examiner.casefile.records import Item
from examiner.detection.finder import CLEAR_CONFIDENCE
from examiner.errors import UnusableImage
from examiner.examination.specimen import Role, Source
from examiner.formats.decoding import document_facts
from examiner.formats.document_facts import PdfFacts
from examiner.formats.region import Region
from examiner.gui.arrivals import show_added
from examiner.gui.dialogs.asking import ask_choice
from examiner.gui.pages.boxes import BoxOutline
from examiner.gui.pages.dialog import BOX_KEYS, CHECKING, SIDE_PX, PageDialog
from examiner.gui.pages.documents import Documents, Place
from examiner.gui.pages.frames import Frame, shared
from examiner.gui.pages.page_list import PageList
from examiner.gui.pages.pick_list import PickList
from examiner.gui.pages.picks import COLOURS, HELD_COLOUR, Edits, Pick, Whose
from examiner.gui.pages.verbs import add_picks
from examiner.gui.session import Session
from examiner.gui.widgets import STRETCH, Elided, button, column, holder, label, message_box, row
from examiner.wording.electronic import facts_text
from examiner.wording.phrases import first_names, say
from examiner.workers import Progress

_SAME_SIGNATURE = 0.5
"""The share of a proposal that another box must cover to stand for it."""
_CROWDED = 0.15
"""Boxes that share this much are likely to hold some of each other's writing."""


class Picker(PageDialog[Edits]):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        sources: Sequence[Source],
        role: Role,
        writer: Whose,
        page: int | None = None,
    ) -> None:
        """Without a `page` it turns to the first with a proposal, unless the examiner acts first."""
        super().__init__(parent, session, say("picker.title"), say("label.add"), {})
        self._role, self._writer = role, writer
        self.place = Place(0, page or 1)
        self.selected: int | None = None
        self._previewed: int | None = None
        self._proposed: dict[int, Pick] = {}
        self._seen: set[Place] = set()
        self._keys = count(1)
        self._seeking = page is None
        self.documents = Documents(self, self.work, sources)
        self._build()
        self._connect()
        self.canvas.set_tool(self.boxes)
        self.documents.count(self.refuse)
        self.redraw()

    def _build(self) -> None:
        self.pages, self.list = PageList(self.documents, self._outlines), PickList(self.session)
        self.pages.hide()
        self.title, self.summary = Elided("heading"), Elided("muted")
        self.new = button(
            say("picker.new-box"), self.boxes.draw_in_view, say("picker.new-box.tip", keys=BOX_KEYS)
        )
        self.delete = button(say("picker.delete"), self._delete, say("picker.delete.tip"))
        self.whole = button(say("picker.whole-image"), self._use_whole, say("picker.whole-image.tip"))
        self.facts = button(say("picker.pdf-details"), self._show_facts, say("picker.pdf-details.tip"))
        tools = row(self.new, self.delete, self.whole, STRETCH, self.undo, self.redo, spacing=4)
        middle = column(row((self.title, 1), self.facts, self.zooming), (self.canvas, 1), tools, self.hint)
        self.list.form.addRow(label(say("picker.angle")), row((self.angle, 1), self.quarter))
        side = holder(column((self.list, 4), (self.preview, 5), spacing=10))
        side.setFixedWidth(SIDE_PX)
        self.buttons.takeAt(0)
        self.buttons.insertWidget(0, self.summary, 1)
        self.next = button(say("picker.next-page"), partial(self.pages.step, 1), say("picker.next-page.tip"))
        self.buttons.insertWidget(1, self.next)
        self.lay_out(self.pages, (holder(middle), 1), side)

    def _connect(self) -> None:
        self.documents.counted.connect(self._counted)
        self.documents.found.connect(self._found)
        self.documents.changed.connect(self._advise)
        self.finished.connect(self.documents.close)
        self.pages.chosen.connect(self._open)
        for source in (self.boxes, self.list):
            source.chosen.connect(self._select)
            source.toggled.connect(lambda key: self._change([key], accepted=not self.picks[key].accepted))
        self.boxes.changed.connect(self._reshape)
        self.boxes.drawn.connect(lambda frame: self._draw(frame.applied_to(self._blank(self.place))))
        self.list.all_accepted.connect(lambda on: self._change(self._on(self.place), accepted=on))
        self.list.assigned.connect(self._assign)
        self.bind("Del; Backspace", self.delete.click)
        self.bind("PgUp", partial(self.pages.step, -1))
        self.bind("PgDown", partial(self.pages.step, 1))

    # The boxes

    @property
    def picks(self) -> dict[int, Pick]:
        return {key: pick for key, pick in {**self._proposed, **self.steps.now}.items() if pick}

    @property
    def taken(self) -> dict[int, Pick]:
        """In the order of the pages."""
        chosen = (
            (key, pick) for key, pick in self.picks.items() if pick.accepted and pick.place in self._seen
        )
        return dict(sorted(chosen, key=lambda pair: pair[1].place))

    @property
    def _unseen(self) -> list[Place]:
        """The pages with a clear proposal, which is not taken until they have been opened."""
        return sorted({pick.place for pick in self.picks.values() if pick.accepted} - self._seen)

    def _on(self, place: Place) -> dict[int, Pick]:
        return {key: pick for key, pick in self.picks.items() if pick.place == place}

    def _held(self, place: Place) -> list[Item]:
        return self.items_on(self.documents.sources[place.document], place.page)

    def _blank(self, place: Place) -> Region:
        """Return the page as a region, at the scale that the examiner has given it before."""
        return Region(place.page, dpi=next((i.region.dpi for i in self._held(place) if i.region.dpi), None))

    def _outlines(self, place: Place) -> dict[int, BoxOutline]:
        searched = self.documents.searched.get(place)
        area = (
            self.page.area if self.page and place == self.place else searched.area if searched else QRectF()
        )
        outlines = {
            -item.id: BoxOutline(Frame.of(item.region, area), item.label, HELD_COLOUR, fixed=True)
            for item in self._held(place)
        }
        for number, (key, pick) in enumerate(self._on(place).items(), 1):
            # Nothing goes into the case from a page that the examiner has not looked at.
            accepted = pick.accepted and place in self._seen
            caption = f"{number} {'✓' if accepted else '?'}"
            frame, hollow = Frame.of(pick.region, area), pick.region.box is None
            outlines[key] = BoxOutline(frame, caption, COLOURS[pick.role], accepted, hollow=hollow)
        return outlines

    def _found(self, place: Place) -> None:
        searched, others = self.documents.searched[place], self._outlines(place).values()
        for find in searched.finds:
            region, sure = replace(self._blank(place), box=find.box), find.confidence >= CLEAR_CONFIDENCE
            if all(shared(Frame.of(region, searched.area), each.frame) < _SAME_SIGNATURE for each in others):
                self._proposed[next(self._keys)] = Pick(
                    place, region, self._role, self._writer, sure, not sure
                )
        self._seeking &= not self.boxes.dragging and self.canvas.camera.offset.isNull()
        if self._seeking and (new := self._on(place)):
            any_sure = any(pick.accepted for pick in new.values())
            if any_sure or not self._on(self.place):
                self.pages.go_to(place)
            self._seeking = not any_sure
        self.redraw()

    def _select(self, key: int) -> None:
        self.selected, self._seeking = key, False
        self.redraw()

    def _select_first(self) -> None:
        here = self._on(self.place)
        self.selected = min(here, key=lambda key: not here[key].accepted, default=None)

    def _put(self, changes: Edits, run: Hashable = None) -> None:
        self._seeking = False
        self.edit({**self.steps.now, **changes}, run)

    def _change(self, keys: Iterable[int], **fields: Any) -> None:
        every = self.picks
        self._put({key: replace(every[key], **fields) for key in keys})

    def _reshape(self, frame: Frame, small: bool) -> None:
        if (key := self.selected) is not None:
            pick = self.picks[key]
            changed = replace(pick, region=frame.applied_to(pick.region), accepted=True)
            self._put({key: changed}, key if small else None)

    def _assign(self, role: Role, writer: Whose, whole_page: bool) -> None:
        if writer is None and role is not Role.QUESTIONED:
            writer = self._writer or self.session.writer
        if self.selected is not None:
            self._change(self._on(self.place) if whole_page else [self.selected], role=role, writer=writer)

    def _draw(self, region: Region, replacing: Iterable[int] = ()) -> None:
        self.selected = key = next(self._keys)
        self._put({**dict.fromkeys(replacing), key: Pick(self.place, region, self._role, self._writer)})

    def _use_whole(self) -> None:
        self._draw(self._blank(self.place), replacing=self._on(self.place))

    def _delete(self) -> None:
        if (key := self.selected) is not None:
            keys = list(self._on(self.place))
            after = keys.index(key) + 1
            self.selected = keys[after] if after < len(keys) else keys[after - 2]
            self._put({key: None})

    # The pages

    def _counted(self) -> None:
        self.pages.setVisible(len(self.documents.places) > 1)
        seeking = self._seeking
        self.pages.go_to(self.place)
        self._seeking = seeking

    def _open(self, place: Place) -> None:
        def opened(problem: str) -> None:
            if self.page:
                self._seen.add(place)
            self.documents.opened(place, self.page, problem)
            self.redraw()

        self.place, self._seeking = place, False
        self._select_first()
        self.title.setText(self.documents.title(place))
        self.open_page(self.documents.sources[place.document], place.page, opened)
        self.redraw()

    def _show_facts(self) -> None:
        source = self.documents.sources[self.place.document]

        def show(facts: PdfFacts | None) -> None:
            if facts:
                message_box(self, source.name, facts_text(facts)).open()

        self.work.start("facts", lambda progress: document_facts(source.read()), show, self.refuse)

    def redraw(self) -> None:
        page, here = self.page, self._on(self.place) if self.page else {}
        if page and self.selected not in here:
            self._select_first()
        pick = None if self.selected is None else here.get(self.selected)
        if page:
            self.boxes.show(page.area, self._outlines(self.place), self.selected)
            self.paint_page(self._blank(self.place).dpi)
        else:
            self.boxes.show(QRectF(), {}, None)
        if page and pick:
            self.preview.follow(page.scan, pick.region, self.selected == self._previewed)
            self._previewed = self.selected
        else:
            self.preview.clear(say("picker.no-box") if page else "")
        self.list.fill(here, self.selected, [each.writer for each in self.picks.values()])
        self.new.setEnabled(page is not None)
        self.whole.setEnabled(page is not None)
        self.facts.setVisible(bool(page and page.scan.composition and page.scan.composition.pdf))
        self.delete.setEnabled(pick is not None)
        self.next.setVisible(len(self.documents.places) > 1)
        self.next.setEnabled([self.place] != self.documents.places[-1:])
        self._advise()
        self._summarise(list(self.taken.values()))
        self.pages.viewport().update()
        super().redraw()

    def _advise(self) -> None:
        self.hint.setText(self._advice(self._on(self.place)) if self.page else "")

    def _advice(self, here: dict[int, Pick]) -> str:
        if problem := self.documents.problems.get(self.place):
            return say("picker.not-searched", problem=problem)
        if self.place not in self.documents.searched:
            return say("picker.searching")
        if not here and self._seeking and self.documents.searching:
            return say("picker.searching-on")
        if not here:
            return say("picker.none-proposed")
        frames = (each.frame for each in self._outlines(self.place).values())
        if any(shared(*pair) >= _CROWDED for pair in combinations(frames, 2)):
            return say("picker.overlap")
        return say("picker.hint")

    def _summarise(self, accepted: Sequence[Pick]) -> None:
        total, pages = len(accepted), len({pick.place for pick in accepted})
        roles = [
            f"{say(f'role.{role}')}: {n}"
            for role in Role
            if (n := sum(pick.role is role for pick in accepted))
        ]
        told = say("picker.summary", pages=pages, roles=roles) if total else say("picker.none-accepted")
        if unseen := self._unseen:
            told = say("picker.summary-unseen", summary=told, count=len(unseen))
        self.summary.setText(say("picker.adding") if self.busy else told)
        self.main.setText(say("picker.add", count=total) if total else say("label.add"))
        self.main.setEnabled(total > 0 and not self.busy)

    # Adding

    def accept(self) -> None:
        self._seeking = False
        used = {pick.place.document for pick in self.picks.values() if pick.accepted}
        lines, answers = [], [(say("picker.go-on"), self._check)]
        if unseen := self._unseen:
            titles = first_names(tuple(map(self.documents.title, unseen)))
            lines.append(say("picker.unseen", titles=titles))
            answers.insert(0, (say("picker.look-now"), partial(self.pages.go_to, unseen[0])))
        if names := tuple(each.name for n, each in enumerate(self.documents.sources) if n not in used):
            lines.append(say("picker.left-out", names=names))
        if lines:
            ask_choice(self, say("picker.left-out.title"), "\n\n".join(lines), answers)
        else:
            self._check()

    def _check(self) -> None:
        accepted, sources, images = self.taken, self.documents.sources, self.session.images

        def work(progress: Progress) -> tuple[int, str] | None:
            for done, (key, pick) in enumerate(accepted.items()):
                progress(done, len(accepted))
                try:
                    images.require_writing(sources[pick.place.document], pick.region)
                except UnusableImage as error:
                    return key, str(error)
            return None

        def checked(refusal: tuple[int, str] | None) -> None:
            if refusal:
                self._refuse_box(*refusal)
            else:
                chosen = list(accepted.values())
                offered = [sources[pick.place.document] for pick in chosen]
                self.write(
                    add_picks(chosen, sources), partial(show_added, self.session, offered, any_writer=True)
                )

        self.set_busy(True)
        self.work.start(CHECKING, work, checked, self.refuse)

    def _refuse_box(self, key: int, cause: str) -> None:
        place = self.picks[key].place
        self.pages.go_to(place)
        self.selected, number = key, list(self._on(place)).index(key) + 1
        self.refuse(say("picker.box-unusable", number=number, page=self.documents.title(place), cause=cause))
