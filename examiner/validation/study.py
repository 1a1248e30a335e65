"""The figures of a whole validation, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from examiner.validation.conditions import CLEAN
from examiner.validation.density_rules import DensityRules, mean_rules, writer_rules
from examiner.validation.folds import Fitted
from examiner.validation.plan import HEADLINE, Method, Plan, Setting
from examiner.validation.rates import Figures, summarise
from examiner.validation.records import TriedCorpus, corpora_among
from examiner.validation.scores import Scores, families, score_trials

ScoreTable = dict[tuple[Method, Setting], Scores]


@dataclass(frozen=True)
class CorpusUsed:
    name: str
    writers: int
    references: int


@dataclass(frozen=True)
class Result:
    """One method in one setting."""

    method: Method
    family: str | None
    """One family of the measured features, or None for the method as a whole."""
    condition: str
    references: int | None
    """None for all that each corpus has."""
    one_file_in: int
    """1 where every questioned file was used."""
    corpora: dict[str, Figures]
    mean: Figures

    @property
    def setting(self) -> Setting:
        return Setting(self.condition, self.references)


@dataclass(frozen=True)
class CaseworkResult:
    """One casework set, examined as it is."""

    writers: int
    references: int
    """The most that a writer has."""
    methods: dict[Method, Figures]


@dataclass(frozen=True)
class Study:
    corpora: tuple[CorpusUsed, ...]
    calibration: str | None
    """A sentence on what it was fitted on. None where strokes were not compared."""
    typical_simulations: str | None
    results: tuple[Result, ...]
    density_rules: DensityRules | None
    skipped: tuple[str, ...]
    """A line for each file or folder that was not used."""
    casework: dict[str, CaseworkResult]
    casework_calibration: str | None

    def result(
        self, method: str = Method.STROKES, condition: str = CLEAN, references: int | None = None
    ) -> Result:
        """Return a method's result in a setting. Raises KeyError for one that was not run."""
        whole = {(r.method.value, r.condition, r.references): r for r in self.results if r.family is None}
        return whole[method, condition, references]


def score_all(tried: Sequence[TriedCorpus], fitted: Fitted, plan: Plan) -> ScoreTable:
    return {
        (method, setting): score_trials(corpora_among(tried), fitted, setting, method)
        for method in plan.methods
        for setting in plan.reported
        if corpora_among(tried)
    }


def make_study(tried: Sequence[TriedCorpus], fitted: Fitted, plan: Plan, table: ScoreTable) -> Study:
    corpora, results = corpora_among(tried), []
    for (method, setting), scores in table.items():
        condition, references = setting
        clean = None if condition == CLEAN else table[method, Setting(CLEAN, references)]
        figures = summarise(scores, method, clean)
        results.append(Result(method, None, condition, references, plan.step(setting), *figures))
    for family in families(corpora, HEADLINE) if Method.FEATURES in plan.methods else ():
        scores = score_trials(corpora, fitted, HEADLINE, Method.FEATURES, family)
        results.append(Result(Method.FEATURES, family, CLEAN, None, 1, *summarise(scores, Method.FEATURES)))
    skipped = [
        line
        for each in tried
        for lines in (each.corpus.remarks, *(writer.skipped for writer in each.writers))
        for line in lines
    ]
    has_density, has_ratio = Method.DENSITY in plan.methods, Method.STROKES in plan.methods
    casework = {t.corpus.name: _casework(t, fitted, plan) for t in tried if t.corpus.casework and t.writers}
    return Study(
        corpora=tuple(CorpusUsed(t.corpus.name, len(t.writers), t.corpus.reference_count) for t in corpora),
        calibration=fitted.calibration_source if has_ratio else None,
        typical_simulations=fitted.typical_source if has_density else None,
        results=tuple(results),
        density_rules=_density_rules(corpora, fitted) if has_density else None,
        skipped=tuple(dict.fromkeys(skipped)),
        casework=casework,
        casework_calibration=fitted.casework_source if casework and has_ratio else None,
    )


def _casework(tried: TriedCorpus, fitted: Fitted, plan: Plan) -> CaseworkResult:
    methods = {
        method: summarise(score_trials([tried], fitted, HEADLINE, method), method)[1]
        for method in plan.methods
    }
    return CaseworkResult(len(tried.writers), tried.corpus.reference_count, methods)


def _density_rules(tried: Sequence[TriedCorpus], fitted: Fitted) -> DensityRules:
    corpora = {}
    for each in tried:
        name = each.corpus.name
        writers = [list(writer_rules(s, fitted.typical[name, s.writer])) for s in each.by_writer(HEADLINE)]
        if rules := mean_rules(writers):
            corpora[name] = rules
    return DensityRules(corpora, mean_rules(list(corpora.values())))
