"""The words of the ink density method."""

TEXTS = {
    "density-withheld": "{reasons:sentences}",
    "density-references": (
        "{labels:list} cannot be used for ink density (a copy, or an unsuitable or turned image)."
    ),
    "adopted-c-lapsed": "The adopted c was chosen for other references or another variant, so c_opt is used.",
    "density.too-few": "It needs {needed} references and has {count}.",
    "density.no-own-ink": "None of its ink has a density of its own.",
    "density.copy": "It is recorded as a copy, so its gray levels are the copier's and not the pen's.",
    "density.mixed-pens": (
        "The items are recorded as made with different kinds of pen ({pens:list}), which alone changes ink "
        "density."
    ),
    "ink-figures.ldpp": "Faint ink",
    "ink-figures.hdpp": "Dense ink",
    "ink-figures.alone": "{ink} ({share_name}) {share:.1f}%, limit ({level_name}) {level}",
    "ink-figures.manual": "Manual {ink:lower} ({share_name}) {share:.1f}%, limit ({level_name}) {level}",
    "ink-figures.with-ranges": (
        "{ink} ({share_name}) {share:.1f}% (references {shares}), limit ({level_name}) {level} ({levels})"
    ),
    "pen.unknown": "unknown",
    "pen.ballpoint": "ballpoint",
    "pen.gel": "gel or rollerball",
    "pen.fountain": "fountain pen",
    "pen.fibre": "fibre tip",
    "pen.pencil": "pencil",
    "group.ink-density": "Ink density",
    "feature.phi1.name": "Row with most ink (φ1)",
    "feature.phi1.meaning": "How far below the top of the signature the row with the most ink lies.",
    "feature.phi2.name": "Row with most dense ink (φ2)",
    "feature.phi2.meaning": (
        "How far below the top of the signature the row with the most dense ink (HDP) lies."
    ),
    "feature.phi3.name": "Row with most faint ink (φ3)",
    "feature.phi3.meaning": (
        "How far below the top of the signature the row with the most faint ink (LDP) lies."
    ),
    "feature.phi4.name": "Column with most ink (φ4)",
    "feature.phi4.meaning": "How far from the left of the signature the column with the most ink lies.",
    "feature.phi5.name": "Column with most dense ink (φ5)",
    "feature.phi5.meaning": (
        "How far from the left of the signature the column with the most dense ink (HDP) lies."
    ),
    "feature.phi6.name": "Column with most faint ink (φ6)",
    "feature.phi6.meaning": (
        "How far from the left of the signature the column with the most faint ink (LDP) lies."
    ),
    "feature.phi7.name": "Dense to faint ratio (φ7)",
    "feature.phi7.meaning": "The share of dense ink (HDPP) divided by the share of faint ink (LDPP).",
    "feature.phi8.name": "Limit of faint ink (T_L, φ8)",
    "feature.phi8.meaning": "The density at or below which ink is faint.",
    "feature.phi9.name": "Density range (φ9)",
    "feature.phi9.meaning": (
        "The densest ink less the faintest. The cross-validated variant passes over the outermost 0.5% of "
        "the pixels at each end."
    ),
    "feature.phi10.name": "Width to height (φ10)",
    "feature.phi10.meaning": "The shape of the box around the ink.",
}
