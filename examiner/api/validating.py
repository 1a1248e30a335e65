"""Measure error rates on labelled signatures, and refit what is fitted."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from examiner.api.inputs import StrPath
from examiner.errors import ExaminerError
from examiner.files import try_writing_in
from examiner.methods.strokes import Calibration
from examiner.wording.phrases import say
from examiner.workers import Progress, no_progress

if TYPE_CHECKING:
    from examiner.validation.rates import Figures
    from examiner.validation.study import Result, Study

METHODS = ("strokes", "density", "features")


@dataclass(frozen=True)
class Validation:
    """The error rates of each method in each setting."""

    study: "Study"

    def result(
        self, method: str = "strokes", condition: str = "clean", references: int | None = None
    ) -> "Result":
        """Return one method's figures, for each corpus and as a mean. Raises KeyError if it was not run."""
        return self.study.result(method, condition, references)

    def casework(self, name: str, method: str = "strokes") -> "Figures":
        """Return one method's figures on a casework set. Raises KeyError if it was not run."""
        return {each.value: figures for each, figures in self.study.casework[name].methods.items()}[method]

    def as_json(self) -> dict[str, Any]:
        """Return what `examiner validate --json` prints."""
        return dict(msgspec.to_builtins(self.study))

    def as_markdown(self) -> str:
        """Return what `examiner validate` prints."""
        from examiner.validation.tables import as_markdown

        return as_markdown(self.study)


def validate(
    corpora: StrPath | Iterable[StrPath],
    *,
    methods: Sequence[str] = METHODS,
    references: int | None = None,
    fewer: Sequence[int] = (),
    conditions: Sequence[str] = (),
    full: bool = False,
    thin: int | None = None,
    writers: int | None = None,
    calibration: StrPath | None = None,
    refit: StrPath | None = None,
    plots: StrPath | None = None,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Validation:
    """Return the error rates on corpora laid out as CORPUS/WRITER/genuine and CORPUS/WRITER/forged.

    A casework set, whose writers also have a folder of references, may stand among them, and a folder of
    either stands for them. The arguments are the options of `examiner validate`, which
    docs/methods/validation.md describes. With more than one job, call it under
    `if __name__ == "__main__":`.
    """
    # Imported here, so that the other commands start without them.
    from examiner.validation.corpus import read_corpora
    from examiner.validation.folds import fit_folds
    from examiner.validation.plan import make_plan
    from examiner.validation.refitting import stored_credits, write_fit
    from examiner.validation.running import try_corpora
    from examiner.validation.study import make_study, score_all

    if any(count is not None and count < 1 for count in (*fewer, thin, writers, jobs)):
        raise ExaminerError.of("validation.counts")
    paths = [corpora] if isinstance(corpora, str | os.PathLike) else corpora
    found = read_corpora(map(Path, paths), references)
    plain = [each for each in found if not each.casework]
    if not plain and (fewer or conditions or refit is not None):
        raise ExaminerError.of("validation.only-casework")
    if fewer and max(fewer) > (most := max(each.reference_count for each in plain)):
        raise ExaminerError.of("validation.not-fewer", fewer=max(fewer), most=most)
    refits = refit is not None
    if refits and (calibration is not None or set(methods) != set(METHODS)):
        raise ExaminerError.of("validation.refit-options")
    if refits and sum(len(each.writers[:writers]) for each in plain) < 3:
        raise ExaminerError.of("validation.refit-writers")

    fits = refits or (len(plain) > 1 and calibration is None)
    plan = make_plan(methods, conditions, fewer, full=full, refits=refits, fits=fits, thin=thin)
    given = _given(calibration) if "strokes" in methods and not fits else None
    fit_folder, plot_folder = _writable(refit), _writable(plots)
    credits = stored_credits(fit_folder) if fit_folder else {}
    if plot_folder:
        from examiner.validation.plots import check_plot_folder, write_plots

        check_plot_folder(plot_folder)

    tried = try_corpora(found, plan, writers, jobs, progress)
    fitted = fit_folds(tried, plan, given, refits)
    table = score_all(tried, fitted, plan)
    study = make_study(tried, fitted, plan, table)
    if fit_folder:
        write_fit(fit_folder, tried, plan, table, credits)
    if plot_folder:
        write_plots(plot_folder, table)
    return Validation(study)


def _given(path: StrPath | None) -> tuple[Calibration, str]:
    """Return the calibration to test, and a sentence on what that means for the figures."""
    calibration = Calibration.load(None if path is None else Path(path))
    if path is None or calibration.version == Calibration.load().version:
        return calibration, say("validation.flattering.shipped", version=calibration.version)
    return calibration, say("validation.flattering.own", version=calibration.version, name=Path(path).name)


def _writable(folder: StrPath | None) -> Path | None:
    """Make the folder, so that a mistake in its name shows before the long work and not after."""
    if folder is None:
        return None
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        try_writing_in(Path(folder))
    except OSError as error:
        raise ExaminerError.of("output.folder-unwritable", folder=folder, reason=error.strerror) from error
    return Path(folder)
