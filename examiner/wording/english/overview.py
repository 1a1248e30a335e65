"""The words of the views of a whole case: items against writers, against each other, and over time."""

TEXTS = {
    # Against each other
    "groups.group": "Group {number}: {labels:list}",
    "groups.alone": "Like no other: {labels:list}",
    "groups.copies": "{first} and {second} superimpose more closely than a hand repeats itself.",
    "groups.meaning": (
        "A group holds items that measure as alike as one writer's natural writing commonly does. Each item "
        "is tried against a whole group, which is surer than any one pair. This is a measurement, and names "
        "no writer: a skilled simulation can fall into a group with its model, and one writer's items can "
        "fall into two."
    ),
    "groups.too-many": "The matrix takes {most} items, and there are {count}. [[Exclude some to see it.]]",
    "groups.hidden": "It takes two questioned items with a first impression recorded.",
    "groups.too-few": "It takes two questioned items to set them against each other.",
    "pair.measured": "{first} and {second}: likeness {likeness}, {verdict}.",
    "pair.alike": "as alike as one writer's commonly are",
    "pair.unlike": "less alike than one writer's commonly are",
    "pair.not-comparable": "{first} and {second} are not comparable, which says nothing of who wrote them.",
    "pair.unmeasured": "{first} and {second} could not be compared ({codes:list}).",
    "matrix.ramp": "Likeness, from {least} (unlike) to {most} (alike)",
    "matrix.copies": "Superimposed (=)",
    "matrix.unmeasured": "Could not be compared",
    "matrix.group": "A group",
    # Against the writers
    "cell.not-comparable": "not comparable",
    "cell.not-set": "This item is not set against this writer.",
    "cell.failed": "not usable",
    "tally.compared": "Items counted",
    "tally.high": "Support the writer's natural writing",
    "tally.low": "Support the opposite",
    "tally.even": "Support neither",
    "tally.withheld": "Ratio withheld",
    "tally.meaning": (
        "Each cell is the likelihood ratio for natural writing by that writer. An item that is not "
        "comparable with a writer's references neither clears nor implicates that writer, and is in no count."
    ),
    # Over time
    "group.overall": "Overall",
    "feature.apart.name": "Distance from the others",
    "feature.apart.meaning": "How far a reference's strokes are, on average, from the other references'.",
    "feature.ldpp.name": "Faint ink (LDPP)",
    "feature.ldpp.meaning": "The share of the ink that is at or below T_L.",
    "feature.hdpp.name": "Dense ink (HDPP)",
    "feature.hdpp.meaning": "The share of the ink that is at or above T_U.",
    "timeline.references": "References",
    "timeline.questioned": "Questioned",
    "timeline.spans": "The days on which it may have been signed",
    "timeline.year": "Year",
    "timeline.nth-change": "Change {number}",
    "timeline.unmeasured": "This feature could not be measured on any of them.",
    "timeline.undated": "No date is recorded for {labels:list}, which the timeline leaves out.",
    "timeline.many-undated": "The timeline leaves out {count} items that have no date.",
    "timeline.no-dates": "In the order added: no dates are recorded",
    "timeline.change": "Change",
    "period": "{dates} ({labels:list})",
    "drift.found": (
        "The references change over time (p = {p:.3f}), most in {features:list}. They fall into these "
        "periods: {periods:long-list}."
    ),
    "drift-absent": "No drift over time is evident in the {count} dated references.",
    "near-in-time": (
        "The references change over time, so it was compared only with those near its date: {periods:and}."
    ),
    "drift-unresolved.undated": (
        "The references change over time and it has no date, so it was compared with those of every period. "
        "Writing of the wrong period would not show. [[Record its date.]]"
    ),
    "drift-unresolved.between": (
        "The references change over time, and its date ({date}) is as near to one period as to another. It "
        "was compared with every reference, so writing of the wrong period would not show."
    ),
    "lowered-by-date": (
        "It is less like the references nearest its date ({labels:list}) than like the others, so the ratio "
        "is lowered to the support that those alone give. [[More references from about its date would help.]]"
    ),
    "other-period": (
        "It is dated {date}, but is written as in {other} and not as in the references near its date, "
        "{near:and}. It may be misdated, a simulation of a model from that period, or the writer's own on an "
        "unusual day. The measurements cannot tell these apart."
    ),
    "other-period.steadier": (
        "The references nearest its date ({labels:list}) have a tremor that neither it nor the other "
        "references show. It may be misdated, a simulation of a steadier model, or the writer's own on a "
        "good day. The measurements cannot tell these apart."
    ),
    # In the report
    "statement.near-in-time": (
        "The writer's signature changed over time, so it was compared only with the references near its date."
    ),
    "statement.lowered-by-date": (
        "It is less like the references nearest its date than like the others, so the ratio is lowered to "
        "the support that those alone give."
    ),
    "statement.drift-unresolved": (
        "The writer's signature changed over time, and it could not be placed in one period. It was compared "
        "with the references of every period."
    ),
    "annex.lowered-by-date": "Reported: what the references nearest its date give",
    "annex.glance.writers": "The questioned items against the writers",
    "annex.glance.counts": "Counts of items",
    "annex.levels.range": "References' range",
    "annex.glance.table": "The questioned items against each writer.",
    "annex.glance.item": "Item",
    "annex.glance.each-other": "The questioned items against each other",
    "annex.glance.matrix": (
        "Each pair's likeness, with like items side by side. It is the score of comparing the two, taking "
        "each in turn as the only reference, and is much less certain than a comparison with several. The "
        "pictures are not to one scale."
    ),
    "annex.glance.over-time": "The references over time",
    "annex.glance.timeline": "{feature} against date. {meaning}",
    "spoiled.one-period": (
        "The references change over time, and the threshold is set from those of every period."
    ),
    "band.other-period": "It fits another period than that of its date",
}
