"""The words of a report's annex. The titles of a table's columns are one text, with a bar between them."""

TEXTS = {
    "annex.purpose": (
        "This annex holds what another examiner needs to check the statement: the items, what the software "
        "measured, its error rates, and the history of the case. Observations are what the examiner saw. "
        "Computed results are the software's, and are marked as such. The opinion and its reasons are in the "
        "statement."
    ),
    "annex.detail": (
        "Every questioned item has its row in the tables. {items} is also worked through with pictures, for "
        "its place in the order and not for the size of its ratio. The case file gives the same for any "
        "other."
    ),
    "annex.detail.chosen": (
        "Every questioned item has its row in the tables. The examiner chose to work through {items} with "
        "pictures as well. The case file gives the same for any other."
    ),
    "annex.omitted": "Left out of this report by choice: {sections}.",
    "section.charts": "the charts and plates",
    "section.strokes": "the stroke comparison's details",
    "section.density": "ink density",
    "section.features": "the measured features",
    "section.validation": "the validation figures",
    "section.declaration": "the declaration",
    "section.log": "the processing log",
    "annex.no-case": (
        "These files were compared outside a case, so no instructions or custody are recorded, and there is "
        "no history to verify this report against."
    ),
    # Items
    "annex.items": "Items",
    "annex.items.lead": (
        "Each item is one piece of writing in an image file. The SHA-256 is that file's fingerprint: a file "
        "with the same one is the same, byte for byte. What is not given for an item was not recorded."
    ),
    "annex.items.caption": "Every item that the case has held.",
    "annex.items.columns": "Item|File, place, provenance and SHA-256",
    "annex.items.removed": "Removed from the case, and not used",
    "annex.items.unusable": "Files that could not be used",
    "annex.item.removed": "REMOVED",
    "annex.item.excluded": "EXCLUDED",
    "annex.item.unusable": "CANNOT BE USED",
    "annex.item.page": "page {page}",
    "annex.item.box": "{width} × {height} px at ({left}, {top})",
    "annex.item.turned": "turned {degrees:.1f}°",
    "annex.item.dpi": "{dpi} dpi",
    "annex.item.dpi-set": "{dpi} dpi as set by the examiner",
    "annex.item.bilevel": "black and white",
    "annex.item.exhibit": "Exhibit {value}",
    "annex.item.said-to-be": "Said to be by {value}",
    "annex.item.dated": "Dated {value}",
    "annex.item.form": "{value}",
    "annex.item.obtained": "{value}",
    "annex.item.source": "Source: {value}",
    "annex.item.pen": "Pen: {value}",
    "annex.item.scanner": "Scanner: {value}",
    "annex.item.custody": "Custody: {value}",
    "annex.left-out": "Items left out of the comparison.",
    "annex.left-out.columns": "Item|Left out by|Reason",
    "annex.by-examiner": "The examiner",
    "annex.by-software": "The software",
    "annex.cannot-be-used": "It cannot be used: {cause}.",
    "annex.none-left-out": "No listed item was left out of the comparison.",
    "annex.overruled": (
        "Checks that the examiner overruled. The results were computed as if these items had passed them."
    ),
    "annex.overruled.columns": "Item|What the check reports|The examiner's reason",
    "annex.overruled.note": (
        "The error rates in this report were not measured on comparisons where a check was overruled."
    ),
    # Plates
    "annex.plates": "Plates",
    "annex.plates.lead": (
        "The items are shown as scanned, cut to the writing and compressed for printing; every measurement "
        "was made on the original files. A stated scale holds when this report is printed at 100%, and the "
        "bars hold at any size."
    ),
    "annex.plates.more": "The other questioned items are pictured in the table of ratios.",
    "annex.plates.pages": "The handwriting: {items}.",
    "annex.another-form": "another form",
    "annex.uncounted": "not counted",
    "annex.pages": "Where the items were taken from. The pages are reduced to fit.",
    "annex.pages.some": "Where the first items were taken from. The pages are reduced to fit.",
    "annex.page": "{file}, page {page}",
    "annex.cleaning": "Cleaning and edits",
    "annex.cleaning.lead": (
        "Before measuring, the software evens out the paper and takes away lines, print and stamps. Writing "
        "that lies on such a mark is “obscured”: the ratio and ink density leave it out. The examiner "
        "can correct the result with a brush. The original files are never altered."
    ),
    "annex.cleaning.slight": (
        "In the items on the plates, cleaning touched under {share:.0%} of the marks, and the examiner "
        "edited none."
    ),
    "annex.cleaning.caption": (
        "Of the items on the plates, those that were edited, or where cleaning touched {share:.0%} or more "
        "of the marks."
    ),
    "annex.cleaning.columns": "Item|The examiner's edits|Marks removed|Writing obscured",
    "annex.cleaning.figure": "{items} before and after cleaning.",
    "annex.picked": "Ink colour picked as RGB {colour:list}",
    "annex.erasing": "Erasing brush strokes: {count}",
    "annex.restoring": "Restoring brush strokes: {count}",
    "annex.as-scanned": "{label}, as scanned",
    "annex.as-measured": "{label}, as measured",
    # Propositions
    "annex.propositions": "What the ratios weigh",
    "annex.propositions.lead": (
        "For each questioned signature and each writer, the software weighs its findings under two "
        "propositions. The examiner's own, which may be others, are in the statement."
    ),
    "annex.propositions.second": (
        "The second is calibrated on skilled simulations by other people. A writer's own disguised or "
        "impaired signature scores as those do, so the ratio does not say who wrote a signature that is not "
        "natural."
    ),
    "annex.propositions.ratio": (
        "The likelihood ratio is the probability of the findings if the first is true, divided by their "
        "probability if the second is true. It says how far the findings should move a belief held on other "
        "grounds. It does not say how probable either proposition is: that depends on the rest of the "
        "evidence, and is for the court."
    ),
    "annex.scale": "The verbal scale for likelihood ratios.",
    "annex.scale.columns": "Support|For the first proposition|For the second",
    "annex.scale.neither": "For neither",
    "annex.scale.band": "{low} to under {high}|1/{low} to over 1/{high}",
    "annex.scale.top": "{low} or more|1/{low} or less",
    # Ratios and strokes
    "annex.ratios": "Likelihood ratios",
    "annex.ratios.lead": (
        "The ratio comes from the stroke comparison, which sets each place on a questioned signature against "
        "the corresponding place on the references. It is the main computed result. “At least” and “at most” "
        "mark a ratio that has been held at the limit of what the validation data can support."
    ),
    "annex.ratios.caption": "Against the references of {writer}.",
    "annex.ratios.columns": "Item|As scanned|Against the references|Likelihood ratio|In words",
    "annex.ratios.pictures.1": "The pictures are reduced to fit.",
    "annex.ratios.pictures.2": (
        "The pictures are reduced to fit. In the second, strokes run from blue, usual for this writer, to "
        "red, {most:g} times the writer's variation; an item that superimposes on another is laid over it."
    ),
    "annex.ratios.withheld": "The reason for each withheld ratio is under “Limitations”.",
    "annex.compared-with": "{items}: compared with {references}.",
    "annex.unusable": "The file cannot be used.",
    "annex.called-unsuitable": ("The examiner finds this item unsuitable for comparison."),
    "annex.against": "{label} against the references",
    "annex.against.named": "{label} against the references of {writer}",
    "annex.strokes.lead": (
        "Nobody signs twice alike, so each difference is judged against how much the references differ among "
        "themselves at that place. Some coloured places are to be expected in any signature. The pictures "
        "show where the differences lie; they add nothing to the ratio, which already counts them."
    ),
    "annex.closest": "{label}, the closest reference, as scanned",
    "annex.as-compared": "{label} as compared",
    "annex.undone": "What was undone or left out before {label} was compared.",
    "annex.undone.some": (
        "What was undone or left out before {label} was compared. Also turned or cropped, and not shown: "
        "{more}."
    ),
    "annex.shape": "{label}: shape",
    "annex.habits": "{closest}: the writer's habits, and those that {label} lacks",
    "annex.ink-pattern": "{label}: pattern of heavy and light ink",
    "annex.differences": (
        "Where {label} leaves the writer's own variation, beside the closest reference, {closest}."
    ),
    "annex.differences.one": (
        "Where {label} differs from {closest}. One reference shows no variation, so a typical amount is "
        "assumed."
    ),
    "annex.contributions": "What each measure contributes to the ratio of {label}.",
    "annex.contributions.columns": "Measure|log10",
    "annex.against-natural": "Against a natural signature",
    "annex.for-natural": "For a natural signature",
    "annex.sum": "Sum",
    "annex.bound": "Reported, at its bound",
    "annex.contributions.note": (
        "Each +1 multiplies the ratio by 10, and each −1 divides it by 10. The measures overlap, so none "
        "stands as evidence alone."
    ),
    "annex.contributions.bound": (
        "The sum lies beyond what the validation data can support, and is not a ratio."
    ),
    "annex.laid-over": "{label} laid over {match}",
    "annex.superimposed": (
        "{label} and {match} superimposed, after turning {match} by {degrees}° and scaling it to "
        "{across:.0%} across and {down:.0%} down."
    ),
    # Ink density
    "annex.density.lead": (
        "Ink tends to lie thinly where a pen moves fast or lightly. This method marks each signature's faint "
        "ink (low-density pixels, LDP, at or below a level T_L) and its dense ink (high-density pixels, HDP, "
        "at or above T_U), and takes ten measurements. D_RMS is how far those lie from the references', and "
        "V_th is a threshold for it. The outcome is a measurement and not a finding of authorship: it "
        "follows pen, paper and scanner as well as the hand. It is no part of the likelihood ratio."
    ),
    "annex.thresholds": "Thresholds and outcomes",
    "annex.no-threshold": "No threshold is set. {reason}",
    "annex.thresholds.caption": (
        "The thresholds, in the {variant} variant. No questioned signature helped to set them."
    ),
    "annex.thresholds.columns": "Threshold|V_th|PCA %|PCR %|SR %",
    "annex.thresholds.rates": (
        "PCA (correct acceptance) is the share of the references strictly below a threshold, PCR (correct "
        "rejection) the share of simulations at or above it, and SR (system reliability) their mean."
    ),
    "annex.thresholds.figure": (
        "Left: how the setting c trades one kind of error for the other. {meaning} Right: each signature's "
        "D_RMS against the threshold in force."
    ),
    "annex.threshold.simple": "Simple: the references' greatest D_RMS",
    "annex.threshold.modified": "Modified: the simple one plus D_sep/√2",
    "annex.threshold.flexible": "Flexible, at c_opt = {c:.4g}",
    "annex.threshold.adopted": "Flexible, at the adopted c = {c:.4g}",
    "annex.threshold.in-force": "{name} (in force)",
    "annex.separation.unknown": "D_sep and the modified threshold need known simulations.",
    "annex.separation.apart": (
        "D_sep, from the references' greatest D_RMS up to the simulations' least, is {d_sep}."
    ),
    "annex.separation.overlap": (
        "D_sep, from the references' greatest D_RMS up to the simulations' least, is {d_sep}. It is negative "
        "because the two overlap."
    ),
    "annex.adopted-c": "The examiner adopted c = {c:.4g} in place of c_opt = {c_opt:.4g}, for this reason:",
    "annex.at-adopted": "At the adopted c",
    "annex.at-opt": "At c_opt",
    "annex.outcome": "Outcome",
    "annex.below": "below V_th",
    "annex.reached": "at or above V_th",
    "annex.levels": "Each signature's ink density.",
    "annex.levels.columns": "Item|T_L|T_U|LDPP %|HDPP %|D_RMS",
    "annex.levels.note": "LDPP and HDPP are the shares of the ink that are faint and dense.",
    "annex.the-references": "The references",
    "annex.masks": "Faint and dense ink in {items}. Every stroke is faint at its edges.",
    "annex.histogram": "The ink histogram of {label}, with its levels T_L and T_U.",
    "annex.density.references": "The references' ten features.",
    "annex.density.features": "The ten ink density features of {label}.",
    "annex.density.features.columns": "Dev.||Share",
    "annex.density.share": "Share is the feature's part of D_RMS².",
    # Measured features
    "annex.feature": "Feature",
    "annex.deviation": "Dev.",
    "annex.features.references": "Ref. mean|Ref. spread|Ref. range",
    "annex.features.deviation": (
        "Spread is the references' standard deviation or, marked *, the least that the measurement resolves "
        "where that is more. Dev. is the distance from their mean in spreads; {stray:g} or more is in bold."
    ),
    "annex.features.lead": (
        "These are the features that examiners describe in words: size, proportion, spacing, baseline, slant "
        "and line quality. A statistical model of the references also scores each questioned signature from "
        "left to right. It looks at the same strokes as the likelihood ratio, so it is not independent "
        "support for it. Nothing here says anything of a writer's character."
    ),
    "annex.outcomes": "Each questioned signature against the references of {writer}.",
    "annex.outcomes.columns": (
        "Item|Agree|Differ|In what they differ|Outside the range|Score|Threshold|Outcome"
    ),
    "annex.outcomes.note": (
        "“Agree” and “Differ” count groups of features, each judged by its furthest measurement. A writer's "
        "own signature commonly differs in one or two. A higher score is more like the references."
    ),
    "annex.outcomes.withheld": (
        "Against {writer}, the outcome is withheld for {items}. “Limitations” says why."
    ),
    "annex.outside": "{count} of {of}",
    "annex.listed.similarities": "Similarities",
    "annex.listed.differences": "Differences",
    "annex.none-listed": "None is listed.",
    "annex.furthest": "{feature}, the measurement in which {label} strays furthest. {meaning}",
    "annex.measurements": "The measurements",
    "annex.features.against": "Measured features of {items} against {references} of {writer}.",
    "annex.features.known": "Measured features of {references} of {writer}.",
    "annex.features.dash": (
        "A dash is not measured. A feature that could be measured on none of the signatures is left out."
    ),
    "annex.glossary": "What the features mean",
    # Validation
    "annex.validation": "Validation",
    "annex.validation.lead": (
        "Error rates are measured on signatures whose writers are known. Any that are quoted here are those "
        "of the tests nearest to this case, never with more references than it has: a test on plain scans, "
        "and one for each condition that limits a comparison here. Each condition was simulated, and tested "
        "alone. Where several come together, errors may be more common than in any of these tests."
    ),
    "annex.validation.for": "For {items} against {writer} (references counted: {count})",
    "annex.validation.none": (
        "No measured error rates are available for these methods and this calibration, with this number of "
        "references. Figures for another would mislead, so none is quoted."
    ),
    "annex.validation.none-for": (
        "No measured error rates are available for these methods and this calibration, with this number of "
        "references and {condition}. Figures for another would mislead, so none is quoted."
    ),
    "annex.validation.makers": (
        "The software's makers ran these tests, on research collections that also guided its design, so the "
        "figures may be better than casework would give."
    ),
    "annex.validation.collections": (
        "The tests set natural signatures against skilled simulations. These figures do not cover disguise, "
        "illness, long gaps in time, or scripts other than those of these collections:"
    ),
    "annex.rates": "Error rates with {setting}, as means over the collections.",
    "annex.rates.columns": "Method|Wrong for the writer's own|Wrong for simulations|Equal error rate",
    "annex.rates.ratio": "Likelihood ratio",
    "annex.rates.note": (
        "The equal error rate is the rate at a threshold where both kinds of error are equally common. The "
        "ratio's Cllr is {cllr:.2f}, where 0 is perfect and 1 is no better than having no evidence."
    ),
    "annex.rates.tenfold": (
        "It pointed the wrong way by a factor of 10 or more for {natural:.1f}% of the writers' own "
        "signatures and {simulated:.1f}% of the simulations."
    ),
    "annex.rates.withheld": "{count:,} trials with no ratio are in none of these figures.",
    # Limitations
    "annex.limitations": "Limitations",
    "annex.in-this-case": "In this case",
    "annex.in-general": "In general",
    "limitation.unusable": "The file cannot be used, for the reason given under “Items”.",
    "limitation.edited": "The examiner corrected the cleaning, and the results are for the corrected image.",
    "limitation.adopted-c": (
        "The examiner set the ink density threshold, adopting c = {c:.4g} in place of c_opt = {c_opt:.4g}. "
        "That has no effect on the likelihood ratio."
    ),
    "limitation.images": (
        "The software sees images. It cannot see indentations, guide lines, erasures or the order of "
        "crossing strokes; those need the original document."
    ),
    "limitation.density": (
        "Ink density is the darkness of the scan. It is not a measurement of pressure or of speed."
    ),
    "limitation.references": (
        "The references are assumed to be the writer's and to show the writer's range. A writer may have "
        "another style that they do not show."
    ),
    "limitation.propositions": (
        "A ratio weighs two propositions only. It says nothing of who made a simulation, of when an item was "
        "written, or of whether its writer knew what was being signed."
    ),
    "limitation.dependence": (
        "The methods look at the same writing, and comparisons share their references, so their results are "
        "not independent, and their product means nothing."
    ),
    # Observations and opinions
    "annex.observations": "Observations",
    "annex.observations.lead": "The observations on which an opinion rests are in the statement.",
    "annex.annotations": "The annotations, numbered as on the plates.",
    "annex.annotations.columns": "No.|Item|Kind|Observation",
    "annex.excluded": "{label} (excluded)",
    "annex.impressions": "First impressions, which cannot be changed once recorded.",
    "annex.impressions.columns": "Item|Recorded|Impression",
    "annex.impression.blind": "Before its computed results could be seen in this case",
    "annex.impression.informed": "After its computed results could be seen in this case",
    "annex.notes": "Bench notes.",
    "annex.notes.columns": "Time (UTC)|By|Items|Note",
    "annex.notes.kept": (
        "The examiner's bench notes ({count}) are kept in the case file, and are not printed here."
    ),
    "annex.opinions": "Record of the opinions",
    "annex.opinions.caption": "The examiner's conclusions. Their reasons are in the statement.",
    "annex.opinions.columns": "Items|Writer|Conclusion|Recorded",
    "annex.recorded": "By {actor} on {date} (log entry {entry}).",
    "annex.older-propositions": (
        "It weighs a natural signature against a simulation by someone else, which was the second "
        "proposition when it was given."
    ),
    "annex.changed-afterwards": "Items in this comparison were changed afterwards, last in entry {entry}.",
    "annex.second": (
        "The second opinion of {examiner}, given on {date} in a copy with the history head {hash}."
    ),
    "annex.second.columns": "Items|Writer|Conclusion|Observations and reasons",
    "annex.steps": "The steps of the {scale} scale: {steps:long-list}.",
    "annex.changed": "Changed after report {number}, issued {date}",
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
