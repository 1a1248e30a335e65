"""Every questioned signature's results in one table, and how far they are from each other."""

from itertools import combinations

import numpy as np

from examiner.arrays import Floats
from examiner.casefile.records import Item
from examiner.examination.result import Finding
from examiner.examination.specimen import Role
from examiner.gui.exporting import export
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.tables import Cell, Row, TableView, number_cell
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import STRETCH, button, column, label, row
from examiner.report.results import results_json
from examiner.report.spreadsheet import results_csv
from examiner.wording.results import ratio_words

_HEADERS = (
    "Item",
    "File",
    "Likelihood ratio",
    "In words",
    "D_RMS",
    "To V_th",
    "Features' score",
    "Your opinion",
)
_PAIR_HEADERS = ("Pair", "Stroke distance", "Against the references' distances from each other")
_MOST_PAIRED = 20
_PAIRS = "questioned pairs"


class QuestionedSetPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        self.table = TableView("The questioned signatures", _HEADERS, stretch=_HEADERS.index("In words"))
        self.pairs = TableView("The questioned signatures against each other", _PAIR_HEADERS, stretch=2)
        self.table.activated.connect(lambda: self._compare(self.table.key))
        self.pairs.activated.connect(lambda: self._compare(*self.pairs.key or ()))
        self.about_pairs = label(kind="muted", wrap=True)
        self.export = button("Export as CSV…", self._export)
        top = row(
            label("Against the references", "heading"), STRETCH, button("Copy", self.table.copy), self.export
        )
        among = label("Against each other", "heading")
        self.setLayout(column(top, (self.table, 3), among, self.about_pairs, (self.pairs, 2), margin=6))

    def redraw(self) -> None:
        session, items = self.session, self.session.items(Role.QUESTIONED)
        self.table.fill([Row(item, self._cells(item, session.finding(item))) for item in items])
        self.export.setEnabled(
            bool(session.examination and items and not any(map(session.state.hides, items)))
        )
        self._pair(
            [item for item in items if (finding := session.finding(item)) and finding.score is not None]
        )

    def _cells(self, item: Item, finding: Finding | None) -> tuple[Cell, ...]:
        session = self.session
        opinion = session.state.opinion(item.id, session.writer)
        first, last = (
            (Cell(item.label), Cell(item.name)),
            Cell(str(opinion.conclusion or "") if opinion else ""),
        )
        if finding is None:
            hidden = "Hidden until a first impression is recorded" * session.state.hides(item)
            why = f"Excluded: {item.excluded}" if item.excluded else hidden or session.failure(item)
            return *first, Cell(), Cell(why, tip=why), Cell(), Cell(), Cell(), last
        words, density = ratio_words(finding, session.profile.verbal_scale), finding.density
        return (
            *first,
            Cell(words.figure, None if finding.log10_lr is None else 10**finding.log10_lr, right=True),
            Cell(words.band, tip=f"{words.sentence} {words.caveat}"),
            number_cell(density.d_rms if density else None),
            Cell("withheld" if density is None else "below" if density.below_threshold else "at or above"),
            number_cell(finding.graphometry.score if finding.graphometry else None),
            last,
        )

    def _pair(self, items: list[Item]) -> None:
        session, request, examination = self.session, self.session.request, self.session.examination
        self.pairs.fill(())
        session.jobs.cancel(_PAIRS)
        limit = f" Only the first {_MOST_PAIRED} are paired." * (len(items) > _MOST_PAIRED)
        self.about_pairs.setText(
            f"A smaller distance means more alike. It is a measurement, not a likelihood ratio.{limit}"
        )
        if request is None or examination is None or len(items := items[:_MOST_PAIRED]) < 2:
            return
        own = np.array(examination.reference_distances)[np.triu_indices(len(examination.counted), 1)]
        copied = {(each.label, other) for each in examination.findings for other in each.copies}

        def remark(first: Item, second: Item, distance: float) -> str:
            if (first.label, second.label) in copied:
                return "They superimpose more closely than a hand repeats itself"
            if not own.size:
                return ""
            side = "Above" if distance > own.max() else "Below" if distance < own.min() else "Within"
            return f"{side} their range of {own.min():.3f} to {own.max():.3f}"

        def show(distances: Floats) -> None:
            self.pairs.fill(
                [
                    Row(
                        (a, b),
                        (
                            Cell(f"{a.label} and {b.label}"),
                            number_cell(float(distances[i, j]), ".3f"),
                            Cell(remark(a, b, distances[i, j])),
                        ),
                    )
                    for (i, a), (j, b) in combinations(enumerate(items), 2)
                ]
            )

        labels, images = [item.label for item in items], session.images
        session.jobs.submit(
            Lane.EXAMINE, lambda _: images.distances(request, examination, labels), show, name=_PAIRS
        )

    def _compare(self, *items: Item | None) -> None:
        for side, item in enumerate(items):
            if item is not None:
                self.session.show(item, side)
        self.viewing.comparing.emit()

    def _export(self) -> None:
        if (request := self.session.request) and (examination := self.session.examination):
            scale = self.session.profile.verbal_scale
            export(
                self,
                self.session,
                "Export the results",
                "results.csv",
                lambda _: results_csv(results_json(request, examination, scale)["results"]),
            )
