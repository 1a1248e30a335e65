"""The error rates that fit this case."""

from examiner.examination.result import Limit
from examiner.report.blocks import Blocks, Bullets, Table, Text
from examiner.report.prose import NONE, clipped, columns, heading, label_list, said
from examiner.report.subjects import Report
from examiner.validation.published import TESTED_ON, QuotedRates
from examiner.wording.phrases import say


def validation(report: Report) -> Blocks:
    # The comparisons by the rates that apply to them, or by the limit for which there are none.
    applying: dict[QuotedRates | Limit | None, list[str]] = {}
    for subject in report.subjects:
        labels: dict[tuple[QuotedRates | Limit | None, int], list[str]] = {}
        for circumstances, own in subject.by_circumstances().items():
            found = subject.all_rates(circumstances).by_limit
            for limit, rates in found.items() if any(found.values()) else [(None, None)]:
                labels.setdefault((rates or limit, circumstances.reference_count), []).extend(own)
        for (quoted, count), own in labels.items():
            named = clipped(label_list(own), 200)
            words = say("annex.validation.for", items=named, count=count, writer=subject.name)
            applying.setdefault(quoted, []).append(words)
    if not applying:
        return
    yield heading("annex.validation")
    yield said("annex.validation.lead")
    for quoted, comparisons in applying.items():
        yield Text("; ".join(comparisons), "label")
        if isinstance(quoted, QuotedRates):
            yield Text(quoted.sentence)
            yield _table(quoted)
        elif quoted:
            yield said("annex.validation.none-for", condition=TESTED_ON[quoted])
        else:
            yield said("annex.validation.none")
    measured = [each for each in applying if isinstance(each, QuotedRates)]
    if credits := list(dict.fromkeys(line for rates in measured for line in rates.credits)):
        if not report.dossier.profile.calibration_file:
            yield said("annex.validation.makers")
        yield said("annex.validation.collections")
        yield Bullets(credits)


def _table(rates: QuotedRates) -> Table:
    ratio = (rates.misleading_genuine_percent, rates.misleading_simulations_percent, rates.eer_percent)
    rows = [[say("annex.rates.ratio"), *(f"{rate:.1f}%" for rate in ratio)]]
    for method, each in (("density", rates.density), ("features", rates.features)):
        own = each and (each.genuine_rejected_percent, each.simulations_accepted_percent, each.eer_percent)
        rows.append([say(f"method.{method}"), *([f"{rate:.1f}%" for rate in own] if own else [NONE] * 3)])
    notes = [say("annex.rates.note", cllr=rates.cllr)]
    if rates.tenfold_misleading_percent:
        natural, simulated = rates.tenfold_misleading_percent
        notes.append(say("annex.rates.tenfold", natural=natural, simulated=simulated))
    if rates.withheld_trials > 1:
        notes.append(say("annex.rates.withheld", count=rates.withheld_trials))
    titles = columns("annex.rates.columns", 1, 1.1, 1.1, 1.1, numbers=3)
    return Table(say("annex.rates", setting=rates.description), titles, rows, " ".join(notes))
