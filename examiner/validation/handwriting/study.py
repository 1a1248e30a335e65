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
from examiner.workers import Progress, no_progress, workers

_KNOWN = "known"
_COLUMNS = (
    "Condition | Corpus | Same-writer pairs | Other pairs | EER % | Cllr | Same writer, ≤ 1/10, % | "
    "Other writer, ≥ 10, % | Withheld %"
)


def study_handwriting(
    corpora: Sequence[WritingCorpus],
    model: Model,
    conditions: Sequence[str] = (),
    writers: int | None = None,
    progress: Progress = no_progress,
) -> WritingStudy:
    """Set each writer's second page, whole and as one line, against every writer's first."""
    if unknown := [name for name in conditions if name not in TREATMENTS]:
        raise ExaminerError(f"The conditions for handwriting are {', '.join(TREATMENTS)}, not {unknown[0]}.")
    chosen = [(corpus.name, *each) for corpus in corpora for each in list(corpus.writers.items())[:writers]]
    samples: dict[str, dict[str, dict[str, Sample]]] = defaultdict(lambda: defaultdict(dict))
    skipped = []

    def read(number: int) -> dict[str, Sample] | str:
        corpus, writer, files = chosen[number]
        try:
            return dict(_samples(files, number, conditions, model))
        except UnusableImage as error:
            return f"Left out writer {writer} of {corpus}: {error}."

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
        raise ExaminerError(" ".join(["No corpus has two writers whose pages can be read.", *skipped]))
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
    lines = [f"| {_COLUMNS} |", "|---" * (_COLUMNS.count("|") + 1) + "|"]
    for name, condition in study.conditions.items():
        means = {"**mean**": condition.mean} if len(condition.corpora) > 1 else {}
        for corpus, each in (condition.corpora | means).items():
            cells = (
                *(name, corpus.replace("|", "\\|"), each.same_pairs, each.other_pairs),
                *(f"{each.eer_percent:.1f}", f"{each.cllr:.2f}", f"{each.misleading_same_percent:.1f}"),
                *(f"{each.misleading_other_percent:.1f}", f"{each.withheld_percent:.1f}"),
            )
            lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines) + "\n"
