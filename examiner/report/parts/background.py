"""Who made the report, on what instructions, and what it sets out to weigh."""

from itertools import pairwise

from examiner.report.blocks import Blocks, Bullets, Column, Contents, Facts, Heading, Table, Text
from examiner.report.dossier import Section
from examiner.report.phrases import listing, passage
from examiner.report.subjects import Report
from examiner.wording.results import PROPOSITIONS

_OPTIONAL = {
    Section.CHARTS: "the comparison charts",
    Section.STROKES: "the stroke comparison's details",
    Section.DENSITY: "ink density",
    Section.FEATURES: "the measured features",
    Section.VALIDATION: "the validation figures",
    Section.DECLARATION: "the declaration",
    Section.LOG: "the processing log",
}


def guide(report: Report) -> Blocks:
    yield Text("Contents", "lead")
    yield Contents()
    yield Text(
        "This report keeps three kinds of statement apart, and marks each. Observations are what the "
        "examiner saw. Computed results are what the software measured. The opinion is the examiner's own "
        "conclusion, and is never generated from a number."
    )
    if omitted := [words for section, words in _OPTIONAL.items() if section not in report.options.sections]:
        yield Text(f"Left out of this report by choice: {listing(omitted)}.")


def laboratory(report: Report) -> Blocks:
    profile = report.dossier.profile
    yield Heading("The laboratory and the examiner")
    rows = [("Laboratory", profile.laboratory), ("Address", profile.address), ("Examiner", profile.examiner)]
    if not any(value.strip() for _, value in rows) and not profile.qualifications.strip():
        yield Text("No laboratory, examiner or qualifications are recorded.", "absent")
        return
    yield Facts([(name, value.strip() or "Not recorded") for name, value in rows])
    yield Text("Qualifications and experience", "label")
    yield passage(profile.qualifications, "None are recorded.")


def instructions(report: Report) -> Blocks:
    details = report.state.details
    yield Heading("Instructions and information received")
    if not report.has_case:
        yield Text(
            "These files were compared outside a case, so no instructions or custody are recorded.", "absent"
        )
        return
    writers = "\n".join(writer.name for writer in report.state.listed_writers())
    rows = [("Case", details.title), ("Number", details.number), ("Instructed by", details.client)]
    yield Facts(
        [*((name, value.strip() or "Not recorded") for name, value in rows), ("Reference writers", writers)]
    )
    yield Text("Instructions", "label")
    yield passage(details.instructions, "None are recorded.")
    yield Text("Information received", "label")
    yield passage(details.information, "None is recorded.")


def propositions(report: Report) -> Blocks:
    yield Heading("Propositions")
    yield Text(
        "For each questioned signature and each writer, the findings are weighed under two propositions:"
    )
    yield Bullets(PROPOSITIONS)
    yield Text(
        "The second is calibrated on skilled simulations by other people. A writer's own disguised or "
        "impaired signature scores as those do, so the ratio does not say who wrote a signature that is not "
        "natural."
    )
    yield Text(
        "The likelihood ratio is the probability of the findings if the first is true, divided by their "
        "probability if the second is true. It says how far the findings should move a belief held on other "
        "grounds. It does not say how probable either proposition is: that depends on the rest of the "
        "evidence, and is for the court. The references are taken on trust to be the named writer's."
    )
    edges = [f"{edge:,.10g}" for edge in report.scale.edges]
    spans = [(f"{low} to under {high}", f"1/{low} to over 1/{high}") for low, high in pairwise(edges)]
    spans.append((f"{edges[-1]} or more", f"1/{edges[-1]} or less"))
    yield Table(
        "The verbal scale for likelihood ratios.",
        [Column("Support", 1), Column("For a natural signature", 1), Column("Against one", 1)],
        [
            ["For neither", f"1 to under {edges[0]}", f"1 to over 1/{edges[0]}"],
            *(
                [word[0].upper() + word[1:], *span]
                for word, span in zip(report.scale.words, spans, strict=True)
            ),
        ],
    )
