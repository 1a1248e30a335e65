"""A validation's figures as Markdown."""

import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from examiner.methods.density import Variant
from examiner.validation.conditions import CLEAN
from examiner.validation.density_rules import BEST_C, DEFAULT, IN_OWN_MEAN, WALK, DensityRules, RuleRates
from examiner.validation.markdown import MISSING, literal, number, table
from examiner.validation.plan import Method
from examiner.validation.rates import Figures, MethodRates, RatioShares
from examiner.validation.records import TrialKind
from examiner.validation.study import Result, Study

Column = tuple[str, Callable[[Figures], str]]

_GENUINE, _SIMULATION, _OTHER = _SIGNATURES = TrialKind.GENUINE, TrialKind.SIMULATION, TrialKind.OTHER_WRITER
_LOW, _HIGH, _NO_RATIO = "tenth_or_less_percent", "ten_or_more_percent", "withheld_percent"
_SHARE_HEADS = ("Trials", "1/10 or less %", "10 or more %", "Withheld %", "Withheld as")


def _rate(head: str, name: str, form: str = ".1f") -> Column:
    return head, lambda figures: number(getattr(figures.rates, name), form)


def _eer(rates: MethodRates) -> str:
    interval = rates.eer_interval_percent
    return number(rates.eer_percent) + (" ({:.1f}-{:.1f})".format(*interval) if interval else "")


def _pair(head: str, first: str, second: str) -> Column:
    def cell(figures: Figures) -> str:
        values = getattr(figures.rates, first), getattr(figures.rates, second)
        return MISSING if None in values else " / ".join(map(number, values))

    return head, cell


def _shares(head: str, *parts: tuple[TrialKind, str]) -> Column:
    def cell(figures: Figures) -> str:
        return " / ".join(number(getattr(figures.shares.get(kind), name, None)) for kind, name in parts)

    return head, cell


def _share_cells(shares: RatioShares) -> list[str]:
    """Return the cells under _SHARE_HEADS."""
    codes = ", ".join(f"`{code}` {percent:.1f}" for code, percent in shares.withheld_by_code_percent.items())
    percents = (number(getattr(shares, name)) for name in (_LOW, _HIGH, _NO_RATIO))
    return [str(shares.trials), *percents, codes or MISSING]


def _kinds(counts: dict[TrialKind, int]) -> str:
    return " / ".join(str(counts[kind]) for kind in _SIGNATURES)


_EER: Column = ("EER % (95% CI)", lambda figures: _eer(figures.rates))
_CLLR = _rate("Cllr", "cllr", ".3f")
_CLLR_MIN = _rate("Cllr_min", "cllr_min", ".3f")
_WRONG_WAY = _pair("Wrong way %", "genuine_rejected_percent", "simulations_accepted_percent")
_MISLEADING = _shares("Misleading %", (_GENUINE, _LOW), (_SIMULATION, _HIGH))
_SUPPORTED = _shares("Genuine at 10+ %", (_GENUINE, _HIGH))
_RATIO_WITHHELD = _shares("Withheld %", (_GENUINE, _NO_RATIO), (_SIMULATION, _NO_RATIO))
_RATIO_COLUMNS = (_CLLR, _CLLR_MIN, _WRONG_WAY, _MISLEADING, _SUPPORTED, _RATIO_WITHHELD)
_RATIO_LEGEND = (
    "Pairs are genuine signatures / skilled forgeries. Wrong way is a ratio on the wrong side of 1, and "
    "misleading is one of 10 or more on that side. A withheld ratio counts as 1, and EER uses every score."
)
_WRONG = _pair("Wrong %", "genuine_rejected_percent", "simulations_accepted_percent")
_RISE = _rate("EER rise", "eer_rise_points", "+.1f")
_WITHHELD: Column = ("Withheld", lambda figures: str(sum(figures.counts.withheld.values())))
_OWN_THRESHOLD = (
    _EER,
    _rate("Genuine rejected %", "genuine_rejected_percent"),
    _rate("Skilled accepted %", "simulations_accepted_percent"),
    _rate("Random accepted %", "others_accepted_percent"),
    _WITHHELD,
)


def as_markdown(study: Study) -> str:
    """Return the likelihood ratio's tables, ink density's, the measured features', and then casework's."""
    sections = {Method.STROKES: _strokes, Method.DENSITY: _density, Method.FEATURES: _features}
    methods = dict.fromkeys(result.method for result in study.results)
    parts = [_corpora] * bool(study.corpora) + [sections[method] for method in methods]
    parts += [_casework] * bool(study.casework)
    return "\n\n".join(block for part in parts for block in part(study)) + "\n"


def _text(*sentences: str) -> str:
    return textwrap.fill(" ".join(sentences), 110, break_long_words=False, break_on_hyphens=False)


def _rows(result: Result, total: str = "mean") -> list[tuple[str, Figures]]:
    """Return each corpus's figures, and their mean where there are several."""
    rows = [(literal(name), figures) for name, figures in result.corpora.items()]
    return [*rows, (total, result.mean)] if len(rows) > 1 else rows


def _by_corpus(result: Result, columns: Sequence[Column], total: str = "mean") -> str:
    rows = ([name, *(cell(figures) for _, cell in columns)] for name, figures in _rows(result, total))
    return table(["Corpus", *(head for head, _ in columns)], rows)


def _corpora(study: Study) -> Iterator[str]:
    yield "### Corpora"
    rows = ([literal(each.name), str(each.writers), str(each.references)] for each in study.corpora)
    yield table(["Corpus", "Writers", "References"], rows)
    yield _text(
        "Each corpus has one threshold for all its writers, and a mean is over corpora. Confidence intervals",
        "are from a bootstrap over writers.",
        *[f"Files or folders skipped: {len(study.skipped)}."] * bool(study.skipped),
    )


def _reasons(results: Sequence[Result]) -> Iterator[str]:
    reasons = sum((Counter(result.mean.counts.reasons) for result in results), Counter[str]())
    if reasons:
        yield _text("Withheld:", ", ".join(f"{count} `{code}`" for code, count in reasons.items()) + ".")


def _settings(study: Study, method: Method, columns: Sequence[Column]) -> Iterator[str]:
    """The other conditions and numbers of references, where there are any."""
    results = [each for each in study.results if each.method is method and each.family is None]
    shown = [each for each in results if each.mean.rates != MethodRates()]
    shown = [
        each for each in shown if each.mean.counts.withheld[_GENUINE] + each.mean.counts.scored[_GENUINE]
    ]
    if len(results) == 1:
        return

    def labels(result: Result) -> list[str]:
        thinned = f" (1 file in {result.one_file_in})" if result.one_file_in > 1 else ""
        return [result.condition + thinned, str(result.references or "all")]

    treated = any(each.condition != CLEAN for each in shown)
    yield _text(
        "By condition and number of references.",
        *["EER rise is in points over the clean condition, on the same trials."] * treated,
        *["Shift is the median change in the log10 ratio."] * (treated and method is Method.STROKES),
        *["Wrong is genuine rejected / skilled accepted."] * (_WRONG in columns),
        *["In the settings not listed, every outcome is withheld."]
        * (method is not Method.STROKES and len(shown) < len(results)),
    )
    columns = [each for each in columns if treated or each[0] not in ("EER rise", "Shift")]
    rows = ([*labels(each), *(cell(each.mean) for _, cell in columns)] for each in shown)
    yield table(["Condition", "References", *(head for head, _ in columns)], rows)
    if len(study.corpora) > 1:
        yield "EER % (Cllr) of each corpus:" if method is Method.STROKES else "EER % of each corpus:"

        def cell(rates: MethodRates) -> str:
            return number(rates.eer_percent) + ("" if rates.cllr is None else f" ({rates.cllr:.2f})")

        rows = ([*labels(each), *(cell(f.rates) for f in each.corpora.values())] for each in shown)
        yield table(["Condition", "References", *(literal(each.name) for each in study.corpora)], rows)


def _strokes(study: Study) -> Iterator[str]:
    result = study.result(Method.STROKES)
    yield "### Likelihood ratio"
    yield _text(
        literal(study.calibration or ""),
        _RATIO_LEGEND,
        "Other writers' signatures are counted as accepted at the EER threshold.",
    )
    others = _rate("Other writers accepted %", "others_accepted_at_eer_percent", ".2f")
    yield _by_corpus(result, (_EER, *_RATIO_COLUMNS, others))
    yield _text(
        "Trials, as genuine / skilled forgery / other writer. One that is too similar to a reference is a",
        "duplicate: its score is in the EER, and it is in no other figure.",
    )
    counts: tuple[Column, ...] = (
        ("Scored", lambda figures: _kinds(figures.counts.scored)),
        ("Too similar", lambda figures: _kinds(figures.counts.too_similar)),
        ("Withheld", lambda figures: _kinds(figures.counts.withheld)),
    )
    yield _by_corpus(result, counts, "total")
    yield from _by_kind(study)
    shift = _rate("Shift", "median_shift_log10", ".2f")
    columns = (_EER, _RISE, *_RATIO_COLUMNS, shift)
    yield from _settings(study, Method.STROKES, columns)


def _by_kind(study: Study) -> Iterator[str]:
    """Every kind of trial when clean, and in other conditions those that have nothing to compare."""
    yield "By kind of trial, with all the references:"
    rows = (
        [result.condition, kind, *_share_cells(shares)]
        for result in study.results
        if result.method is Method.STROKES and result.references is None
        for kind, shares in result.mean.shares.items()
        if result.condition == CLEAN or kind not in (_GENUINE, _SIMULATION)
    )
    yield table(["Condition", "Kind", *_SHARE_HEADS], rows, labels=2)


def _casework(study: Study) -> Iterator[str]:
    yield "### Casework"
    for method in next(iter(study.casework.values())).methods:
        results = {literal(name): each for name, each in study.casework.items()}
        columns: Sequence[Column] = _OWN_THRESHOLD
        if method is Method.STROKES:
            columns = (_EER, *_RATIO_COLUMNS)
            yield _text(
                "These sets are examined as they are, and nothing is fitted on them.",
                literal(study.casework_calibration or ""),
                _RATIO_LEGEND,
            )
        else:
            yield "Ink density:" if method is Method.DENSITY else "Measured features:"
        rows = (
            [
                name,
                str(each.writers),
                str(each.references),
                *(cell(each.methods[method]) for _, cell in columns),
            ]
            for name, each in results.items()
        )
        yield table(["Set", "Writers", "References", *(head for head, _ in columns)], rows)
        if method is Method.STROKES:
            yield "By kind of trial. Unnatural is the writer's own, in disguise or with the other hand."
            rows = (
                [name, kind, str(each.methods[method].counts.too_similar[kind]), *_share_cells(shares)]
                for name, each in results.items()
                for kind, shares in each.methods[method].shares.items()
            )
            yield table(["Set", "Kind", "Too similar", *_SHARE_HEADS], rows, labels=2)


def _density(study: Study) -> Iterator[str]:
    result, rules = study.result(Method.DENSITY), study.density_rules
    yield "### Ink density"
    if rules and rules.mean:
        yield from _paper(rules, result)
    yield _text(
        f"The default: the {DEFAULT} variant in a case with no known simulations.",
        literal(study.typical_simulations or ""),
        "The outcome is withheld for 1-bit or unsuitable images, and with fewer than 5 references.",
    )
    yield _by_corpus(result, _OWN_THRESHOLD)
    yield from _settings(study, Method.DENSITY, (_EER, _RISE, _WRONG, _WITHHELD))


def _paper(rules: DensityRules, result: Result) -> Iterator[str]:
    tables = [(literal(name), rows, result.corpora[name]) for name, rows in rules.corpora.items()]
    tables += [("mean", rules.mean, result.mean)] * (len(tables) > 1)
    yield _text(
        "The paper's table, in percent, as means over writers. PCA is of the references, and unseen PCA is",
        "of the other genuine signatures. The modified and flexible thresholds are set from the same",
        "forgeries that PCR counts, except with no known simulations, so their PCR and SR are fits and not",
        "error rates.",
    )
    rows = (
        [
            "" if index else name,
            rule.variant,
            rule.threshold,
            *map(number, (rule.pca, rule.pcr, rule.sr, rule.unseen_pca, rule.unseen_sr)),
        ]
        for name, listed, _ in tables
        for index, rule in enumerate(each for each in listed if each.variant != IN_OWN_MEAN)
    )
    head = ["Corpus", "Variant", "Threshold", "PCA", "PCR", "SR", "Unseen PCA", "Unseen SR"]
    yield table(head, rows, labels=3)

    def row(label: str, variant: str, threshold: str, figure: Callable[[RuleRates], float]) -> list[str]:
        found = (
            r for _, listed, _ in tables for r in listed if (r.variant, r.threshold) == (variant, threshold)
        )
        return [label, *(number(figure(rule)) for rule in found)]

    def sr(rule: RuleRates) -> float:
        return rule.sr

    def rejected(rule: RuleRates) -> float:
        return 100 - rule.unseen_pca

    yield f"From the {Variant.PUBLISHED} variant to the {DEFAULT} one, in percent:"
    steps = [
        row("SR, eq. 5 over σ, Table I's walk", Variant.PUBLISHED, WALK, sr),
        row("SR, eq. 5 over σ, best c", Variant.PUBLISHED, BEST_C, sr),
        row("SR, eq. 5 over σ², best c", IN_OWN_MEAN, BEST_C, sr),
        row("Unseen genuine signatures which that threshold rejects", IN_OWN_MEAN, BEST_C, rejected),
        row("The same, each reference measured against the others", DEFAULT, BEST_C, rejected),
        ["EER, eq. 5 over σ²", *(number(figures.rates.eer_percent) for _, _, figures in tables)],
    ]
    yield table(["Figure", *(name for name, _, _ in tables)], steps)


def _features(study: Study) -> Iterator[str]:
    result = study.result(Method.FEATURES)
    yield "### Measured features"
    yield "EER % on skilled / random forgeries. A random forgery is another writer's genuine signature."
    rows = (
        [
            each.family or "combination",
            *(
                f"{number(figures.rates.eer_percent)} / {number(figures.rates.others_eer_percent)}"
                for _, figures in _rows(each)
            ),
        ]
        for each in (*(each for each in study.results if each.family), result)
    )
    yield table(["Family", *(name for name, _ in _rows(result))], rows)
    yield "The combination, and its outcome at the threshold that the references set:"
    yield _by_corpus(result, _OWN_THRESHOLD)
    yield from _reasons([result])
    yield from _settings(study, Method.FEATURES, (_EER, _RISE, _WRONG, _WITHHELD))
