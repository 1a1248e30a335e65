"""The words for handwriting: its notices, its results and its part of the report."""

_ONE, _OTHER = "if the reference writer wrote it", "if another writer did, writing naturally"

TEXTS = {
    "script.latin": "Latin script in small letters",
    "script.greek": "Greek script",
    "script.arabic": "Arabic script",
    "script.capitals": "block capitals",
    "script.unfamiliar": "a script or a style that the method does not know",
    "unusable.no-handwriting": "no handwriting was found in it",
    "unusable.too-small-for-handwriting": "it is too small to hold handwriting",
    "unusable.too-many-marks-for-handwriting": "it holds too many marks to be a page of handwriting",
    "unusable.mostly-type": (
        "it is mostly type, some of which would pass for writing[[. Give it a box around the handwriting]]"
    ),
    "unusable.no-lines": "its marks do not form lines of handwriting",
    "writing.validation.no-corpus": (
        "{path} is not a corpus of handwriting: it needs a folder for each of two writers or more, with two "
        "pages or more in each."
    ),
    "writing.validation.no-condition": "The conditions for handwriting are {names:list}, not {name}.",
    "writing.validation.left-out": "Left out writer {writer} of {corpus}: {cause}.",
    "writing.validation.unreadable": "No corpus has two writers whose pages can be read. {skipped:sentences}",
    "writing.validation.columns": (
        "Condition|Corpus|Same-writer pairs|Other pairs|EER %|Cllr|Same writer, ≤ 1/10, %|"
        "Other writer, ≥ 10, %|Withheld %"
    ),
    "lines-apart.one": (
        "Line {first} of {label} is unlike the rest of the page, so it is left out of the page's ratio and "
        "weighed on its own. Another hand, another occasion or a change of style can each cause this."
    ),
    "lines-apart.several": (
        "Lines {first} to {last} of {label} are unlike the rest of the page, so they are left out of the "
        "page's ratio and weighed on their own. Another hand, another occasion or a change of style can each "
        "cause this."
    ),
    "page-split.only-lines": "{label} is some lines of its page. The examiner set the others apart.",
    "page-split.without-lines": "{label} is its page without some lines, which the examiner set apart.",
    "writing.cell.part": "{figure} (without {lines})",
    "writing.key.apart": "Lines that stand apart",
    "page-turned": "{label} was turned by {degrees}° anticlockwise to be read.",
    "signature-left-out": (
        "Writing on {label} that is much larger than the rest, such as a signature, was left out. "
        "[[If it is part of the text, take it in under Handwriting.]]"
    ),
    "page-mended": (
        "The examiner corrected how {label} is divided into writing, lines and words ({count} in all)."
    ),
    "reference-outlier.page": (
        "{label} is unlike the writer's other known pages. [[Check that it is that writer's, and exclude it "
        "if it is not.]]"
    ),
    "no-references.pages": "There is no known handwriting of this writer to compare it with.",
    "too-little-writing.page": (
        "{label} has about {letters} letters' worth of writing, and a ratio needs {least} or more."
    ),
    "too-little-writing.known": (
        "The known pages have about {letters} letters' worth of writing, and a ratio needs {least} or more."
    ),
    "not-comparable.scripts": (
        "{label} looks like {own}, and the known writing like {known}. One writer's shapes differ between "
        "the two, so they cannot be compared. [[Ask for known writing of the same kind.]]"
    ),
    "not-comparable.unlike": (
        "{label} and the known writing share so few shapes that they seem to be of different scripts or "
        "styles, so they cannot be compared. [[Ask for known writing of the same kind.]]"
    ),
    "too-similar.page": (
        "{label} is as like {other} as a second scan of one page would be, so it is no evidence of the "
        "writer."
    ),
    "too-similar.pages": "{label} is as like the known writing as a second scan of it would be.",
    "other-kind-of-writing": (
        "{label} was not compared with {others:list}, where the writing is of another kind."
    ),
    "unfamiliar-writing": (
        "The method has no background writers for this script or style, so it cannot tell which likenesses "
        "are rare. The ratio rests on the distance between the writings alone, and is held near 1. "
        "[[`examiner background` adds a laboratory's own writers.]]"
    ),
    "own-background": (
        "Rarity was judged against the laboratory's own background writers, {name}. The ratio's calibration "
        "was not fitted on them."
    ),
    "writing.proposition.same": "The writer of the references wrote the questioned writing.",
    "writing.proposition.other": "Another writer wrote it, writing naturally.",
    "ratio.handwriting.even": f"The shapes are about as probable {_ONE} as {_OTHER}.",
    "ratio.handwriting.high": f"The shapes are about {{times}} times more probable {_ONE} than {_OTHER}.",
    "ratio.handwriting.high-bounded": (
        f"The shapes are at least {{times}} times more probable {_ONE} than {_OTHER}. The validation data "
        "can support no stronger figure."
    ),
    "ratio.handwriting.low": (
        "The shapes are about {times} times more probable if another writer wrote it, writing naturally, "
        "than if the reference writer did."
    ),
    "ratio.handwriting.low-bounded": (
        "The shapes are at least {times} times more probable if another writer wrote it, writing naturally, "
        "than if the reference writer did. The validation data can support no stronger figure."
    ),
    "band.handwriting.high": "{strength} support for the same writer",
    "band.handwriting.low": "{strength} support for another writer",
    "caveat.handwriting.high": (
        "A high ratio does not exclude a simulation of this writer's hand, nor a close relative or anyone "
        "else who was taught to write in the same way."
    ),
    "caveat.handwriting.low": (
        "A low ratio cannot tell another writer from this writer's own disguise, second style or impairment, "
        "nor from a change over the years."
    ),
    "writing.brief.high": "It does not exclude a simulation, or a close relative.",
    "writing.brief.low": "It does not exclude disguise, a second style, illness or a change over the years.",
    "writing.amount": (
        "It rests on about {letters:,} letters' worth of questioned writing and {known:,} of known."
    ),
    "writing.lines.one": "line {first}",
    "writing.lines.several": "lines {first} to {last}",
    "writing.but": "{label} without {lines}",
    "writing.only": "{label}, {lines}",
    "writing.apart": "{part}: {band}, {figure}.",
    "writing.rarity.supports": "At most 1 pair of different writers in {count} agrees this closely.",
    "writing.rarity.opposes": "At most 1 pair of pages by one writer in {count} differs this much.",
    "writing.rarity.supports.common": "Different writers often agree this closely.",
    "writing.rarity.opposes.common": "One writer's pages often differ this much.",
    "writing.rarity.unknown": "How rare this is, is not known for writing of this kind.",
    "writing.rarity.chosen": (
        "These are the extremes of {families} families of shapes, so some look rare by chance, and their "
        "frequencies must not be multiplied."
    ),
    "writing.none-of-them": "None of them",
    "writing.ranking.columns": "Writer|Of|Ratio",
    "writing.ranking": (
        "Each ratio sets one candidate against another writer, so 'none of them' stands at 1. The order is "
        "that of the evidence alone, and is not a probability."
    ),
    "habit.size_mm": "Size (mm)",
    "habit.slant_deg": "Slant (°)",
    "habit.word_gap": "Word gap (sizes)",
    "habit.line_spacing": "Line spacing (sizes)",
    "habit.baseline_wander": "Baseline wander (sizes)",
    "habit.baseline_rise_deg": "Baseline rise (°)",
    "writing.key.ramp": "From another writer (1/30), through neither, to the same writer (30)",
    "writing.key.odd": "Odd lines",
    "writing.key.even": "Even lines",
    "writing.key.left-out": "Not taken for writing",
    "writing.key.none": "Too little to weigh",
    "writing.annex": "Handwriting",
    "writing.annex.method": (
        "The writing is separated from type, rules and signatures. The path of the pen's centre is found and "
        "brought to one size and slant, so that the pen, the size and the slant count for little. The small "
        "shapes along that path are sorted into families. The score is how far the two sides depart in the "
        "same way from "
        "the usual shape of each family, in writing of the same kind. The ratio weighs the first of these "
        "propositions against the second, and allows for the amount of writing."
    ),
    "writing.annex.results": "Likelihood ratios of the handwriting",
    "writing.annex.results.columns": "Item|Known pages|Letters|Ratio|In words",
    "writing.annex.ranking": "The candidates for each page, best first",
    "writing.annex.ranking.columns": "Item|Order",
    "writing.annex.agreement": (
        "{label}, with each line coloured by its own ratio against the known writing. One line is little "
        "writing, so a single colour can mislead."
    ),
    "writing.annex.shapes": "The shapes of {label} that most support and most oppose the same writer",
    "writing.annex.shapes.columns": "Direction|Questioned|Known|On|Rarity",
    "writing.annex.supports": "Supports",
    "writing.annex.agrees-least": "Agrees least",
    "writing.card": "The shapes (likelihood ratio)",
    "writing.annex.opposes": "Opposes",
    "writing.annex.habits": "Size, slant, spacing and baseline",
    "writing.annex.habits.note": (
        "These describe the pages and take no part in the ratio. A size is three times the mean distance of "
        "the pen's path from the middle of its line. A slant above 0 leans to the right. A skewed scan adds "
        "to the baseline's rise."
    ),
    "writing.annex.rates": "Error rates on writers who took no part in the fitting",
    "writing.annex.rates.columns": (
        "Questioned writing|Same-writer pairs|Other pairs|Equal error (%)|Cllr|Same writer, 1/10 or less (%)|"
        "Other writer, 10 or more (%)"
    ),
    "writing.annex.rates.note": (
        "Each writer's known and questioned writing came from one sitting and one pen. Other pens and days "
        "were simulated, so casework may well be harder. The corpora: {credits}."
    ),
    "writing.annex.rates.stale": "The error rates were not measured for this version of the method.",
    "writing.annex.limits": "What limits the comparison of handwriting",
    "writing.limit.tested": (
        "The method was tested on natural writing alone. It was not tested against disguise, simulation or "
        "close relatives, and its ratio says nothing about any of them."
    ),
    "writing.limit.population": (
        "Rarity is judged against a few hundred volunteers, who may not stand for the people who could have "
        "written this."
    ),
    "writing.condition.paragraph": "A paragraph",
    "writing.condition.line": "One line",
    "writing.condition.half-line": "Half a line",
    "writing.condition.line-against-line": "One line, against one known line",
    "writing.condition.other-pen": "A paragraph in another pen",
    "writing.condition.rescanned": "A paragraph, rescanned",
    "writing.condition.ruled": "A paragraph on ruled paper",
    "writing.condition.smaller": "A paragraph at 0.7 times the size",
    "writing.condition.larger": "A paragraph at 1.4 times the size",
    "writing.condition.unknown-scale": "A paragraph with no resolution",
    "writing.condition.another-day": "A paragraph in another pen, slant and breadth",
    "writing.condition.another-day-line": "One line in another pen, slant and breadth",
    "writing.condition.new-corpus": "A paragraph from a corpus left out of the fitting",
    "writing.condition.unfamiliar": "A paragraph in a script left out of the fitting",
    "writing.condition.unfamiliar-line": "One line in a script left out of the fitting",
    "writing.condition.unfamiliar-another-day": (
        "A paragraph in a script left out of the fitting, and in another pen, slant and breadth"
    ),
    "writing.statement.rates": (
        "In tests on {test}, the method pointed the wrong way for "
        "{wrong_same_percent:.1f}% of {same_pairs:,} pairs by one writer and {wrong_other_percent:.2f}% of "
        "{other_pairs:,} pairs by two, and by 10 times or more for {misleading_same_percent:.1f}% and "
        "{misleading_other_percent:.2f}%."
    ),
    "writing.statement.untested": (
        "Another day and another pen were only simulated in those tests. The method was not tested against "
        "disguise, simulation or close relatives."
    ),
}
