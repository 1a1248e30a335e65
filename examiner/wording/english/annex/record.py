"""The annex on the methods, the software and the case's history."""

TEXTS = {
    # Methods and checking
    "annex.methods": "Methods, settings and checking",
    "method.preparation": "Preparation",
    "method.preparation.text": (
        "Each signature is separated from its paper and brought to {dpi:.0f} dpi. One of unknown resolution "
        "is brought to the references' usual size, and its size is then left out of every comparison."
    ),
    "method.cleaning": "Cleaning",
    "method.cleaning.text": (
        "The paper's tone and printed lines are taken out by fixed rules. Where there is print or a stamp, a "
        "neural network fitted on drawn forms sorts the scan's dark pixels between the pen and the rest. It "
        "draws no stroke and changes no gray level. Writing that lies on other marks is not weighed."
    ),
    "method.common-terms": "Common terms",
    "method.common-terms.text": (
        "A stamp or print that stands identically on several items is taken out. References are sorted into "
        "forms of the signature, and one that agrees with no other is set aside. A finer scan or pen is "
        "brought down to the coarser. A turn, a mirroring or other proportions are undone, and writing that "
        "only one side has is left out, where that brings the two clearly closer; the report then says so. "
        "Another name or another form of the signature is given no ratio."
    ),
    "method.strokes": "Stroke comparison",
    "method.strokes.text": (
        "The strokes of two signatures are put into correspondence, and the path of the pen is compared "
        "place by place. So is the ink, as far as the pens are alike. The questioned signature's distances "
        "from the references are set against the references' distances from each other. A model fitted on "
        "signatures of known origin, in many conditions, turns these into a likelihood ratio. That is drawn "
        "towards 1 where conditions are poor, and bounded by what those data can support. Signatures are "
        "also screened for copies: one that superimposes on another is given no ratio, and a repeated "
        "reference counts once."
    ),
    "method.density": "Ink density",
    "method.density.text": (
        "The low-density pixel method of Mitra, Banerjee and Ardil (2005). The “published” variant follows "
        "the paper as printed. The “cross-validated” variant weighs each feature by its own spread, measures "
        "each reference against the others, and takes c_opt from the middle of the range of c where SR is "
        "best."
    ),
    "method.features": "Measured features",
    "method.features.text": (
        "After Oliveira, Justino, Freitas and Sabourin (2005). The score comes from hidden Markov models of "
        "the references, and its threshold from the references alone."
    ),
    "annex.settings": "Settings and versions",
    "annex.software": "Software",
    "annex.versions": "Versions",
    "annex.calibration": "Calibration",
    "annex.calibration.own": "The laboratory's own",
    "annex.calibration.shipped": "Supplied with the software",
    "annex.variant": "Ink density variant",
    "annex.environment": "Computed with",
    "annex.checking": "Checking this report",
    "annex.attached": (
        "Every computed result is attached, unrounded, to the PDF of this annex as results.json."
    ),
    "annex.kept": (
        "This is report {number} of the case. Its statement and its annex are kept unchanged in the case "
        "file, as PDF and as Word files. The command “examiner case verify” checks them, the originals and "
        "the history, and recomputes this report's numbers."
    ),
    "annex.not-kept": "This draft is not kept in the case file.",
    "annex.history": (
        "Every change to the case is logged, and each entry's hash covers the one before. The last hash, "
        "printed here, shows whether a case file still holds the history from which this report was made. It "
        "does not prove who made the entries, that the clock was right, or what happened to a file before it "
        "was added."
    ),
    "annex.head": "The history's head, at entry {entry}",
    "annex.earlier": "The SHA-256 of the whole of report {number} as PDF, issued {date}",
    "annex.log": "Processing log",
    "annex.log.caption": "Every change to the case, in order.",
    "annex.log.columns": "No.|Time (UTC)|By|Change|Hash",
    "annex.log.note": "Made with examiner {versions}. Each hash is cut to its first eight digits.",
}
