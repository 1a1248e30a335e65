"""Examine one writer's files, as a case would, in every setting. Nothing here depends on anything fitted."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import cv2
from cachetools import LRUCache, cachedmethod
from PIL import Image

from examiner.errors import UnusableImage
from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request, Settings
from examiner.examination.result import Examination, Finding
from examiner.examination.specimen import FileSource, MemorySource, Role, Source, Specimen
from examiner.formats.decoding import decode
from examiner.formats.region import Region, cut_out
from examiner.formats.scan import Scan
from examiner.methods.density import Baseline, Variant
from examiner.methods.strokes import Calibration
from examiner.validation import marking
from examiner.validation.conditions import Treatment, apply
from examiner.validation.plan import HEADLINE
from examiner.validation.records import FeatureScores, TrialKind, TrialRecord, TriedWriter, WriterTrials
from examiner.validation.schedule import Assignment, WriterTask
from examiner.wording.phrases import say
from examiner.workers import single_threaded_libraries

_NO_WRITING, _TOO_SIMILAR = "no-writing", "too-similar"
_NO_SIGNATURES = {TrialKind.DOODLE: marking.doodle, TrialKind.STAMP: marking.stamp_alone}
_FEWEST_OTHER_WRITERS = 3
_TREATED_BYTES = 200_000_000


class _Recipe(NamedTuple):
    """How to make a file that is examined."""

    path: Path
    treatment: Treatment | None = None
    seed_file: Path | None = None
    """The file whose content seeds the treatment, if not its own."""


class _Question(NamedTuple):
    number: int
    kind: TrialKind
    recipe: _Recipe


def try_writer(task: WriterTask) -> TriedWriter:
    """Return the writer's trials in each setting of the task."""
    with single_threaded_libraries:  # Once here, since setting it takes as long as decoding a file.
        return _WriterRun(task).tried()


class _WriterRun:
    """One pipeline for one writer, which measures each file once."""

    def __init__(self, task: WriterTask) -> None:
        self._task, self._writer = task, task.corpus.writers[task.index]
        self._pipeline, self._settings = Pipeline(), Settings(calibration=Calibration.neutral())
        self._sources: LRUCache[object, Source] = LRUCache(_TREATED_BYTES, _bytes_held)
        self._regions: dict[Path, Region] = {}
        self._unusable: dict[Path, str] = {}

    def tried(self) -> TriedWriter:
        task, writer = self._task, self._writer
        references = self._usable_references()
        questions = self._questions(references)
        headline = self._trials(list(map(_Recipe, references)), questions)
        own = [
            each
            for each in questions
            if each.kind in (TrialKind.GENUINE, TrialKind.SIMULATION)
            and each.recipe.path not in self._unusable
        ]
        duplicates = {trial.number for trial in headline.trials if trial.duplicate}
        settings = {HEADLINE.within(task.corpus.reference_count): headline}

        # The pipeline keeps only its last enrolment, so settings with the same references go together.
        sets: dict[tuple[_Recipe, ...], list[Assignment]] = {tuple(map(_Recipe, references)): []}
        for assignment in task.assignments if references else ():
            sets.setdefault(self._reference_set(assignment, references), []).append(assignment)
        for recipes, assignments in sets.items():
            for assignment in assignments if recipes else ():
                found = self._trials(recipes, list(_treated_questions(assignment, own)))
                trials = [replace(t, duplicate=t.duplicate and t.number in duplicates) for t in found.trials]
                settings[assignment.setting] = replace(found, trials=trials)
        skipped = [say("skipped.file", path=path, cause=cause) for path, cause in self._unusable.items()]
        return TriedWriter(writer.name, settings, skipped)

    def _usable_references(self) -> list[Path]:
        """The next file takes the place of one that cannot be used."""
        candidates = self._writer.references or self._writer.genuine
        while True:
            usable = [path for path in candidates if path not in self._unusable]
            chosen = usable[: self._task.corpus.reference_count]
            if not self._examine(list(map(_Recipe, chosen))).failures:
                return chosen

    def _questions(self, references: Sequence[Path]) -> list[_Question]:
        task, writer = self._task, self._writer
        others = task.corpus.others(task.index)
        files = {
            TrialKind.GENUINE: writer.genuine,
            TrialKind.SIMULATION: writer.forged,
            TrialKind.UNNATURAL: writer.unnatural,
            TrialKind.OTHER_WRITER: others[: max(_FEWEST_OTHER_WRITERS, len(others) // task.thin)],
        }
        taken = {*references, *self._unusable}
        listed = [(kind, _Recipe(path)) for kind, own in files.items() for path in own if path not in taken]
        if references and not task.corpus.casework:
            listed += [(kind, _Recipe(references[0], drawing)) for kind, drawing in _NO_SIGNATURES.items()]
        return [_Question(number, *each) for number, each in enumerate(listed)]

    def _reference_set(self, assignment: Assignment, references: Sequence[Path]) -> tuple[_Recipe, ...]:
        arrangement = assignment.arrangement
        own, strangers = iter(references), iter(self._task.corpus.strangers(self._task.index))
        seed_file = references[0] if arrangement.one_seed else None
        return tuple(
            _Recipe(path, slot.treatment, seed_file)
            for slot in arrangement.slots(assignment.setting.references or len(references))
            if (path := next(strangers if slot.by_stranger else own, None))
        )

    def _trials(self, references: Sequence[_Recipe], questions: Sequence[_Question]) -> WriterTrials:
        trials = []
        own_d_rms: dict[tuple[Variant, bool], tuple[float, ...]] = {}
        for number, kind, recipe in questions:
            examination = self._examine(references, recipe)
            baselines = _density_baselines(examination)
            own_d_rms = own_d_rms or {
                (variant, held_out): baseline.own_d_rms(held_out)
                for variant, baseline in baselines.items()
                for held_out in (False, True)
            }
            trial = TrialRecord(number, kind, file="/".join(recipe.path.parts[-3:]))
            if examination.findings:
                trials.append(_with_results(trial, examination.findings[0], examination.variant, baselines))
            elif recipe.treatment:
                reason = _NO_WRITING
                trials.append(replace(trial, ratio_withheld=reason, d_rms=reason, features=reason))
        return WriterTrials(self._writer.name, own_d_rms, trials)

    def _examine(self, references: Sequence[_Recipe], questioned: _Recipe | None = None) -> Examination:
        """Also note where each untreated file's signature is, or why the file cannot be used."""
        recipes = {(Role.REFERENCE, f"K{number}"): each for number, each in enumerate(references, 1)}
        if questioned:
            recipes[Role.QUESTIONED, "Q1"] = questioned
        specimens = (Specimen(label, role, self._source(each)) for (role, label), each in recipes.items())
        examination = self._pipeline.examine(Request(tuple(specimens), self._settings))
        untreated = {label: each.path for (_, label), each in recipes.items() if not each.treatment}
        for label, reading in examination.readings.items():
            if label in untreated:
                self._regions[untreated[label]] = reading.region
        for failure in examination.failures:
            if failure.label in untreated:
                self._unusable[untreated[failure.label]] = failure.cause
        return examination

    @cachedmethod(lambda self: self._sources)
    def _source(self, recipe: _Recipe) -> Source:
        if recipe.treatment is None:
            return FileSource(recipe.path)
        original, region = self._source(_Recipe(recipe.path)), self._regions[recipe.path]
        try:
            scan = decode(original.read(), region.page)
            scan = scan if region.box is None else Scan(cut_out(scan, region), scan.dpi)
            # Seeded by the content, so that moving or renaming a corpus changes no figure.
            seed = self._source(_Recipe(recipe.seed_file or recipe.path)).sha256
            return MemorySource(original.name, _as_file(apply(recipe.treatment, scan, seed)))
        except UnusableImage:
            return MemorySource(original.name, b"")  # The pipeline reports it as it would any empty file.


def _bytes_held(source: Source) -> int:
    return len(source.data) if isinstance(source, MemorySource) else 0


def _as_file(scan: Scan) -> bytes:
    """Return an uncompressed TIFF. A fax gets its oblong pixels back."""
    down, across = scan.stretch
    size = round(scan.pixels.shape[1] / across), round(scan.pixels.shape[0] / down)
    pixels = cv2.resize(scan.pixels, size, interpolation=cv2.INTER_NEAREST_EXACT)
    file, tags = io.BytesIO(), {"dpi": (scan.dpi / across, scan.dpi / down)} if scan.dpi else {}
    Image.fromarray(pixels).save(file, "TIFF", **tags)
    return file.getvalue()


def _treated_questions(assignment: Assignment, own: Sequence[_Question]) -> Iterator[_Question]:
    arrangement = assignment.arrangement
    unrelated = all(slot.by_stranger for slot in arrangement.references)
    for kind in (TrialKind.GENUINE,) if unrelated else (TrialKind.GENUINE, TrialKind.SIMULATION):
        for number, _, recipe in assignment.chosen([each for each in own if each.kind is kind]):
            treated = _Recipe(recipe.path, arrangement.questioned)
            yield _Question(number, TrialKind.OTHER_WRITER if unrelated else kind, treated)


def _density_baselines(examination: Examination) -> dict[Variant, Baseline]:
    """Return each variant's baseline, from the references that set the examination's own rule."""
    if examination.density_rule is None:
        return {}
    readings = examination.readings
    used = [each for label in examination.density_rule.reference_labels if (each := readings[label].density)]
    return {variant: Baseline.of(used, variant) for variant in Variant}


def _with_results(
    trial: TrialRecord, finding: Finding, variant: Variant, baselines: dict[Variant, Baseline]
) -> TrialRecord:
    withheld = finding.ratio_withheld.code if finding.ratio_withheld else ""
    d_rms: dict[Variant, float] | str = (
        finding.density_withheld.code if finding.density_withheld else withheld
    )
    if finding.density and (measured := finding.reading.density):
        d_rms = {each: baseline.d_rms(measured.under(each).features) for each, baseline in baselines.items()}
        d_rms[variant] = finding.density.d_rms
    features: FeatureScores | str = withheld
    if (compared := finding.graphometry) and compared.withheld:
        features = compared.withheld.code
    elif compared and compared.score is not None:
        features = FeatureScores(compared.score, bool(compared.within), dict(compared.family_scores))
    return replace(
        trial,
        evidence=None if finding.score is None else finding.evidence,
        ratio_withheld=withheld,
        duplicate=withheld == _TOO_SIMILAR,
        d_rms=d_rms,
        features=features,
        limits=finding.limits,
    )
