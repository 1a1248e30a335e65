"""The habits of every page, and the candidates for a questioned one."""

from examiner.examination.handwriting.candidates import Candidate, rank_pages
from examiner.examination.handwriting.comparing import examine_pages
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import Pane
from examiner.gui.session import Session
from examiner.gui.tables import Cell, Row, TableView
from examiner.gui.widgets import column, label
from examiner.wording.handwriting import (
    HABITS,
    candidate_figure,
    candidate_words,
    habit_figures,
    ranked_parts,
)
from examiner.wording.phrases import say
from examiner.workers import Progress

_RANK = "rank-candidates"


class HabitsPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = TableView(say("writing.annex.habits"), [""])
        note = label(say("writing.annex.habits.note"), "muted", wrap=True)
        self.setLayout(column((self.table, 1), note, spacing=4))

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0)

    def redraw(self) -> None:
        session = self.session
        found, item = session.examination.handwriting if session.examination else None, session.shown(0)
        finding = session.page_finding(item)
        pages = [*([finding.page] if finding else []), *(found.references if found else ())]
        figures = [[f"{page.letters:,}", *habit_figures(page.habits)] for page in pages]
        self.table.set_headers([say("writing-view.measure"), *(page.label for page in pages)], 0)
        self.table.fill(
            [
                Row(name, (Cell(name, tip=name), *(Cell(each[place], right=True) for each in figures)))
                for place, name in enumerate([say("writing-view.letters"), *HABITS.values()])
            ]
        )


class CandidatesPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = TableView(say("writing-view.candidates"), say("writing.ranking.columns").split("|"))
        self.about = label(wrap=True)
        self.setLayout(column(self.about, (self.table, 1), label(say("writing.ranking"), "muted", wrap=True)))

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.shown(0)

    def redraw(self) -> None:
        session = self.session
        session.jobs.cancel(_RANK)
        self.table.fill([])
        finding, case, calibration = session.page_finding(session.shown(0)), session.case, session.calibration
        self.about.setText(finding.label if finding else say("writing-view.choose-page"))
        if finding is None or case is None or calibration is None:
            return
        state, reader = session.state, session.images.reader

        def work(progress: Progress) -> list[Candidate]:
            requests = state.requests(case.source, calibration).items()
            found = {writer.name: examine_pages(each, reader, progress) for writer, each in requests}
            return rank_pages(found)[finding.label]

        session.jobs.submit(Lane.EXAMINE, work, self._show, name=_RANK, label=say("writing-view.ranking"))

    def _show(self, candidates: list[Candidate]) -> None:
        scale, rows = self.session.profile.verbal_scale, []
        for part, ranked in ranked_parts(candidates):
            for place, each in enumerate(ranked):
                (name, figure), words = candidate_figure(each, scale), candidate_words(each, scale)[1]
                ratio = Cell(figure, each.log10_lr, words.sentence if words else "", right=True)
                rows.append(Row((part, place), (Cell(name, tip=name), Cell(part), ratio)))
        self.table.fill(rows)
