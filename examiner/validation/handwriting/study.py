"""Measure the error rates of the shipped handwriting method on corpora."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from examiner.errors import ExaminerError, UnusableImage
from examiner.examination.specimen import FileSource
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.methods.handwriting.description import describe, read_upright
from examiner.methods.handwriting.model import Model, Sample
from examiner.methods.handwriting.shapes import shapes_of
from examiner.validation.conditions import apply
from examiner.validation.handwriting.corpus import WritingCorpus, one_line
from examiner.validation.handwriting.rates import ConditionRates, WritingStudy, WritingTrials
from examiner.validation.handwriting.treatments import TREATMENTS
from examiner.validation.markdown import literal, table
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress, workers

_KNOWN = "known"


def study_handwriting(
    corpora: Sequence[WritingCorpus],
    model: Model,
    conditions: Sequence[str] = (),
    writers: int | None = None,
    progress: Progress = no_progress,
) -> WritingStudy:
    """Set each writer's second page, whole and as one line, against every writer's first."""
    if unknown := [name for name in conditions if name not in TREATMENTS]:
        raise ExaminerError.of("writing.validation.no-condition", names=list(TREATMENTS), name=unknown[0])
    chosen = [(corpus.name, *each) for corpus in corpora for each in list(corpus.writers.items())[:writers]]
    samples: dict[str, dict[str, dict[str, Sample]]] = defaultdict(lambda: defaultdict(dict))
    skipped = []

    def read(number: int) -> dict[str, Sample] | str:
        corpus, writer, files = chosen[number]
        try:
            return dict(_samples(files, number, conditions, model))
        except UnusableImage as error:
            return say("writing.validation.left-out", writer=writer, corpus=corpus, cause=error.phrase)

    with workers(progress, len(chosen)) as pool:
        for (corpus, writer, _), found in zip(chosen, pool.spread(read, range(len(chosen))), strict=True):
            pool.count(f"{corpus}/{writer}")
            if isinstance(found, str):
                skipped.append(found)
                continue
            for name, sample in found.items():
                samples[name][corpus][writer] = sample
    known = {corpus: own for corpus, own in samples.pop(_KNOWN, {}).items() if len(own) > 1}
    if not known:
        raise ExaminerError.of("writing.validation.unreadable", skipped=skipped)
    rates = {
        name: ConditionRates.of({each: WritingTrials.of(own[each], known[each], model) for each in known})
        for name, own in samples.items()
    }
    return WritingStudy(model.versions, rates, skipped=tuple(skipped))


def _samples(
    files: Sequence[Path], number: int, conditions: Sequence[str], model: Model
) -> Iterator[tuple[str, Sample]]:
    first, second = (decode(FileSource(path).read()) for path in files[:2])
    yield _KNOWN, describe(read_upright(first, Region(), (), model), model).main
    page = read_upright(second, Region(), (), model)
    yield "paragraph", describe(page, model).main
    yield "line", model.sample(model.codebook.tally(shapes_of(one_line(page.trace, number))))
    for name in conditions:
        treated = apply(TREATMENTS[name], second, "/".join(files[1].parts[-3:]) + name)
        yield name, describe(read_upright(treated, Region(), (), model), model).main


def as_markdown(study: WritingStudy) -> str:
    rows = []
    for name, condition in study.conditions.items():
        means = {"**mean**": condition.mean} if len(condition.corpora) > 1 else {}
        for corpus, each in (
            {literal(corpus): each for corpus, each in condition.corpora.items()} | means
        ).items():
            cells = (
                *(name, corpus, each.same_pairs, each.other_pairs),
                *(f"{each.eer_percent:.1f}", f"{each.cllr:.2f}", f"{each.misleading_same_percent:.1f}"),
                *(f"{each.misleading_other_percent:.1f}", f"{each.withheld_percent:.1f}"),
            )
            rows.append([*map(str, cells)])
    return table(say("writing.validation.columns").split("|"), rows, labels=2) + "\n"
