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
    "ink-figures.alone": "{ink}: {share_name} {share:.1f}%, {level_name} {level}",
    "ink-figures.manual": "Manual {ink:lower}: {share_name} {share:.1f}%, {level_name} {level}",
    "ink-figures.with-ranges": (
        "{ink}: {share_name} {share:.1f}% (references {shares}), {level_name} {level} ({levels})"
    ),
    "pen.unknown": "unknown",
    "pen.ballpoint": "ballpoint",
    "pen.gel": "gel or rollerball",
    "pen.fountain": "fountain pen",
    "pen.fibre": "fibre tip",
    "pen.pencil": "pencil",
    "group.ink-density": "Ink density",
    "feature.phi1.name": "φ1 Row with most ink",
    "feature.phi1.meaning": "How far below the top of the signature the row with the most ink lies.",
    "feature.phi2.name": "φ2 Row with most dense ink (HDP)",
    "feature.phi2.meaning": (
        "How far below the top of the signature the row with the most dense ink (HDP) lies."
    ),
    "feature.phi3.name": "φ3 Row with most faint ink (LDP)",
    "feature.phi3.meaning": (
        "How far below the top of the signature the row with the most faint ink (LDP) lies."
    ),
    "feature.phi4.name": "φ4 Column with most ink",
    "feature.phi4.meaning": "How far from the left of the signature the column with the most ink lies.",
    "feature.phi5.name": "φ5 Column with most dense ink (HDP)",
    "feature.phi5.meaning": (
        "How far from the left of the signature the column with the most dense ink (HDP) lies."
    ),
    "feature.phi6.name": "φ6 Column with most faint ink (LDP)",
    "feature.phi6.meaning": (
        "How far from the left of the signature the column with the most faint ink (LDP) lies."
    ),
    "feature.phi7.name": "φ7 Dense to faint ratio",
    "feature.phi7.meaning": "HDPP divided by LDPP.",
    "feature.phi8.name": "φ8 Lower threshold T_L",
    "feature.phi8.meaning": "The density at or below which ink is faint.",
    "feature.phi9.name": "φ9 Density range",
    "feature.phi9.meaning": (
        "The densest ink less the faintest. The cross-validated variant passes over the outermost 0.5% of "
        "the pixels at each end."
    ),
    "feature.phi10.name": "φ10 Width to height",
    "feature.phi10.meaning": "The shape of the box around the ink.",
}
