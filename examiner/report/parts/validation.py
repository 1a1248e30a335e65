"""The error rates that fit this case."""

from examiner.notices import counted
from examiner.report.blocks import Blocks, Bullets, Column, Heading, Table, Text
from examiner.report.phrases import NONE, clipped, label_list, number
from examiner.report.subjects import Report
from examiner.validation.published import QuotedRates


def validation(report: Report) -> Blocks:
    applying: dict[QuotedRates | None, list[str]] = {}
    for subject in report.subjects:
        for bilevel, labels in subject.kinds_of_evidence().items():
            references = counted(len(subject.examination.counted), "reference")
            kind = "in black and white" if bilevel else "with gray levels"
            words = (
                f"{clipped(label_list(labels), 200)} against {references} of {subject.name}, compared {kind}"
            )
            applying.setdefault(subject.rates(bilevel), []).append(words)
    if not applying:
        return
    yield Heading("Validation")
    yield Text(
        "Error rates are measured on signatures whose writers are known. Any that are quoted here are those "
        "of the test nearest to this case: the same kind of image, and never more references than this case "
        "has."
    )
    for rates, comparisons in applying.items():
        yield Text(f"For {'; '.join(comparisons)}", "label")
        if rates is None:
            yield Text(
                "No measured error rates are available for this calibration with this number of references "
                "and kind of image. Figures for another would mislead, so none is quoted."
            )
        else:
            yield Text(rates.sentence)
            yield _table(rates)
    if credits := list(dict.fromkeys(line for rates in applying if rates for line in rates.credits)):
        if not report.dossier.profile.calibration_file:
            yield Text(
                "The software's makers ran these tests, on research collections that also guided its "
                "design, so the figures may be better than casework would give."
            )
        yield Text(
            "The tests set natural signatures against skilled simulations. They do not cover disguise, "
            "illness, long gaps in time, or scripts other than those of these collections:"
        )
        yield Bullets(credits)


def _table(rates: QuotedRates) -> Table:
    ratio = (rates.misleading_genuine_percent, rates.misleading_simulations_percent, rates.eer_percent)
    rows = [["Likelihood ratio", *(f"{rate:.1f}%" for rate in ratio)]]
    for name, each in (("Ink density", rates.density), ("Measured features", rates.features)):
        own = each and (each.genuine_rejected_percent, each.simulations_accepted_percent, each.eer_percent)
        rows.append([name, *([f"{rate:.1f}%" for rate in own] if own else [NONE] * 3)])
    titles = ("Wrong for the writer's own", "Wrong for simulations", "Equal error rate")
    withheld = (
        f" {counted(rates.withheld_trials, 'trial')} with no result are in none of these figures."
        if rates.withheld_trials > 1
        else ""
    )
    return Table(
        f"Error rates with {rates.description}, as means over the collections.",
        [Column("Method", 1), *(Column(title, 1.1, "right") for title in titles)],
        rows,
        "The equal error rate is the rate at a threshold where both kinds of error are equally common. The "
        f"ratio's Cllr is {number(rates.cllr)}, where 0 is perfect and 1 is no better than having no "
        f"evidence.{withheld}",
    )
