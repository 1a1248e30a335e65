"""The words on and under a court chart."""

TEXTS = {
    "chart.title": "Chart {number}. {title}",
    "chart.tag-questioned": "{label}, questioned",
    "chart.tag-reference": "{label}, reference",
    "chart.tag-simulation": "{label}, simulation",
    "chart.tag-over": "{upper} over {lower}",
    "chart.tag-not-to-scale": "not to scale",
    "chart.tag-excluded": "excluded",
    "chart.bar": "{mm} mm",
    "chart.actual-size": "actual size",
    "chart.size": "{share:.0%} of actual size",
    "chart.scale": "Shown at {size} when printed at 100%. The bar holds at any size.",
    "chart.scale-in-part": "Shown at {size} when printed at 100%, except where marked “not to scale”.",
    "chart.scale-unknown": "Not to scale.",
    "chart.empty": "None of this chart's pictures can be shown.",
    "chart.feature": "{kind}: {text}",
    "chart.feature-unnamed": "the place that is marked",
    "chart.length": "{mm:.1f} mm",
    "chart.length-unknown": "{px:.0f} pixels (its scale is unknown)",
    "chart.line": "{label}: {length}, at {degrees:.0f}° from the horizontal.",
    "chart.stroke": "{label}: {length} along the stroke.",
    "chart.between": "{line} It meets {other} at {acute:.0f}° or {obtuse:.0f}°.",
    "chart.laid-rigid": "{label}, moved and turned {turn}. Its size is unchanged.",
    "chart.laid-resized": (
        "{label}, moved, turned {turn}, and resized to {width:.1%} of its width and {height:.1%} of its "
        "height, with a lean of {lean:+.1%}."
    ),
    "chart.laid-unknown": (
        "{label}, moved, turned {turn}, and resized: its width by {proportion:.1%} of its height's factor, "
        "with a lean of {lean:+.1%}. A scale is unknown, so the picture says nothing of their sizes."
    ),
    "chart.clockwise": "{degrees:.1f}° clockwise",
    "chart.anticlockwise": "{degrees:.1f}° anticlockwise",
    "chart.beneath": "{label}, unmoved.",
    "chart.both": "Where the two coincide. Only the writing is shown, without print or paper.",
    "chart.references-of": "References of {writer}: {labels:list}.",
    "chart.not-to-scale": "No scale is known for {labels:list}, so no size can be compared there.",
    "chart.excluded": "Excluded from the comparison: {labels:list}.",
    "chart.removed": "Removed from the case since this chart was made, and not shown: {labels:list}.",
    "chart.moved-away": (
        "A picture of {labels:list} is not shown, because the item's box no longer holds what it showed."
    ),
    "chart.marks-left-out": "Marks on {labels:list} that lie outside the item's present box are not shown.",
}
