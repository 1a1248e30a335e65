"""The appendices that let another examiner check the work: methods, settings, versions and the log."""

from examiner.casefile.environment import environment, version_name
from examiner.ink.model import WORKING_DPI
from examiner.report.blocks import Appendices, Blocks, Column, Digest, Facts, Heading, Table, Text
from examiner.report.phrases import clipped, day, listing
from examiner.report.subjects import NAME_LENGTH, Report
from examiner.version import __version__

_METHODS = {
    "Preparation": (
        f"Each signature is separated from its paper and brought to {WORKING_DPI:.0f} dpi. One of unknown "
        "resolution is brought to the references' usual size, and its size is then left out of every "
        "comparison."
    ),
    "Cleaning": (
        "The paper's tone and printed lines are taken out by fixed rules. Where there is print or a stamp, a "
        "neural network fitted on drawn forms sorts the scan's dark pixels between the pen and the rest. It "
        "draws no stroke and changes no gray level. Writing that lies on other marks counts for shape only."
    ),
    "Common terms": (
        "A stamp or print that stands identically on several items is taken out. References are sorted into "
        "forms of the signature, and one that agrees with no other is set aside. A finer scan or pen is "
        "brought down to the coarser. A turn, a mirroring or other proportions are undone, and writing that "
        "only one side has is left out, where that brings the two clearly closer; the report then says so. "
        "Another name or another form of the signature is given no ratio."
    ),
    "Stroke comparison": (
        "The strokes of two signatures are put into correspondence, and the path of the pen is compared "
        "place by place. So is the ink, as far as the pens are alike. The questioned signature's distances "
        "from the references are set against the references' distances from each other. A model fitted on "
        "signatures of known origin, in many conditions, turns these into a likelihood ratio. That is drawn "
        "towards 1 where conditions are poor, and bounded by what those data can support. Signatures are "
        "also screened for copies: one that superimposes on another is given no ratio, and a repeated "
        "reference counts once."
    ),
    "Ink density": (
        "The low-density pixel method of Mitra, Banerjee and Ardil (2005). The “published” variant follows "
        "the paper as printed. The “cross-validated” variant weighs each feature by its own spread, "
        "measures each reference against the others, and takes c_opt from the middle of the range of c "
        "where SR is best."
    ),
    "Measured features": (
        "After Oliveira, Justino, Freitas and Sabourin (2005). The score comes from hidden Markov models of "
        "the references, and its threshold from the references alone."
    ),
}


def methods(report: Report) -> Blocks:
    state = report.state
    yield Appendices()
    yield Heading("Methods, settings and checking")
    for title, words in _METHODS.items():
        yield Text(title, "label")
        yield Text(words)
    yield Heading("Settings and versions", 2)
    rows = [("Software", f"examiner {__version__}")]
    if report.subjects:
        examination = report.subjects[0].examination
        own = (
            "The laboratory's own"
            if report.dossier.profile.calibration_file
            else "Supplied with the software"
        )
        versions = [
            f"{version_name(name)} {version}"
            for name, version in examination.versions.items()
            if name != "software"
        ]
        rows += [
            ("Versions", "; ".join(versions)),
            ("Calibration", own),
            ("Ink density variant", examination.variant),
        ]
    rows.append(("Computed with", "; ".join(f"{name} {value}" for name, value in environment().items())))
    yield Facts(rows)
    yield Heading("Checking this report", 2)
    yield Text("The computed results are attached to this PDF as results.json, unrounded.")
    if not report.has_case:
        return
    kept = (
        f"This is report {report.number} of the case, and is kept unchanged in the case file. The command "
        "“examiner case verify” checks the originals and the history, and recomputes this report's numbers."
        if report.issued
        else "This draft is not kept in the case file."
    )
    yield Text(
        f"{kept} Every change to the case is logged, and each entry's hash covers the one before. The last "
        "hash, printed here, shows whether a case file still holds the history from which this report was "
        "made. It does not prove who made the entries, that the clock was right, or what happened to a file "
        "before it was added."
    )
    yield Digest(f"The history's head, at entry {len(state.history)}", state.head)
    for earlier in state.reports.values():
        yield Digest(f"The SHA-256 of report {earlier.id}, issued {day(earlier.date)}", earlier.pdf_sha256)


def log(report: Report) -> Blocks:
    if not report.has_case:
        return
    history = report.state.history
    yield Heading("Processing log")
    columns = [
        Column("No.", 10),
        Column("Time (UTC)", 31),
        Column("By", 32),
        Column("Change", 1),
        Column("Hash", 17, "right"),
    ]
    rows = [
        [
            str(link.number),
            f"{link.entry.time:%Y-%m-%d %H:%M:%S}",
            clipped(link.entry.actor, NAME_LENGTH),
            link.entry.summary,
            link.hash[:8],
        ]
        for link in history
    ]
    software = listing(list(dict.fromkeys(link.entry.software for link in history)))
    yield Table(
        "Every change to the case, in order.",
        columns,
        rows,
        f"Made with examiner {software}. Each hash is cut to its first eight digits.",
    )
