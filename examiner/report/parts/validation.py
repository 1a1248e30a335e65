"""The error rates that fit this case."""

from examiner.examination.intake import natural_order
from examiner.examination.result import Limit
from examiner.notices import counted
from examiner.report.blocks import Blocks, Bullets, Column, Heading, Table, Text
from examiner.report.phrases import NONE, clipped, label_list, number
from examiner.report.subjects import Report
from examiner.validation.published import TESTED_ON, QuotedRates


def validation(report: Report) -> Blocks:
    # The comparisons by the rates that apply to them, or by the limit for which there are none.
    applying: dict[QuotedRates | Limit | None, list[str]] = {}
    for subject in report.subjects:
        labels: dict[tuple[QuotedRates | Limit | None, int], list[str]] = {}
        for kind, own in subject.kinds_of_evidence().items():
            found = subject.all_rates(kind).by_limit
            for limit, rates in found.items() if any(found.values()) else [(None, None)]:
                labels.setdefault((rates or limit, kind.reference_count), []).extend(own)
        for (quoted, count), own in labels.items():
            named = clipped(label_list(sorted(own, key=natural_order)), 200)
            words = f"{named} against {counted(count, 'reference')} of {subject.name}"
            applying.setdefault(quoted, []).append(words)
    if not applying:
        return
    yield Heading("Validation")
    yield Text(
        "Error rates are measured on signatures whose writers are known. Any that are quoted here are those "
        "of the tests nearest to this case, never with more references than it has: a test on plain scans, "
        "and one for each condition that limits a comparison here. Each condition was simulated, and tested "
        "alone. Where several come together, errors may be more common than in any of these tests."
    )
    for quoted, comparisons in applying.items():
        yield Text(f"For {'; '.join(comparisons)}", "label")
        if isinstance(quoted, QuotedRates):
            yield Text(quoted.sentence)
            yield _table(quoted)
        else:
            yield Text(
                "No measured error rates are available for these methods and this calibration, with this "
                f"number of references{f' and {TESTED_ON[quoted]}' if quoted else ''}. Figures for another "
                "would mislead, so none is quoted."
            )
    measured = [each for each in applying if isinstance(each, QuotedRates)]
    if credits := list(dict.fromkeys(line for rates in measured for line in rates.credits)):
        if not report.dossier.profile.calibration_file:
            yield Text(
                "The software's makers ran these tests, on research collections that also guided its "
                "design, so the figures may be better than casework would give."
            )
        yield Text(
            "The tests set natural signatures against skilled simulations. These figures do not cover "
            "disguise, illness, long gaps in time, or scripts other than those of these collections:"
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
        f" {counted(rates.withheld_trials, 'trial')} with no ratio are in none of these figures."
        if rates.withheld_trials > 1
        else ""
    )
    tenfold = ""
    if rates.tenfold_misleading_percent:
        natural, simulated = rates.tenfold_misleading_percent
        tenfold = (
            f" It pointed the wrong way by a factor of 10 or more for {natural:.1f}% of the writers' own "
            f"signatures and {simulated:.1f}% of the simulations."
        )
    return Table(
        f"Error rates with {rates.description}, as means over the collections.",
        [Column("Method", 1), *(Column(title, 1.1, "right") for title in titles)],
        rows,
        "The equal error rate is the rate at a threshold where both kinds of error are equally common. The "
        f"ratio's Cllr is {number(rates.cllr)}, where 0 is perfect and 1 is no better than having no "
        f"evidence.{tenfold}{withheld}",
    )
