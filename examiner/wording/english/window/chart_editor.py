"""The editor of court charts."""

TEXTS = {
    "chart-dialog.title": "Chart {number}",
    "chart-dialog.title-new": "New chart",
    "chart-dialog.usual-title": "The questioned and the known writing",
    "chart-dialog.size": "{times:.0%} of actual size, or less if it must",
    "chart-dialog.any-size": "Whatever fits well",
    "chart-dialog.in-statement": "Print it in the statement",
    "chart-dialog.annotated": "Begin with the annotations on them",
    "chart-dialog.hint": "Tick the pictures, and drag them into order. All are shown at one scale.",
    "chart-dialog.detail": "a detail",
    "chart-dialog.removed": "removed from the case",
    "chart-dialog.count": "{count} of at most {limit} pictures",
    "chart-dialog.feature": "Feature {number}",
    "chart-dialog.no-kind": "Only pointed out",
    "chart-dialog.feature-text": "What it shows",
    "chart-dialog.feature-question": "What does number {number} show? This goes into the chart's key.",
    "chart-tool.move": "Move marks",
    "chart-tool.arrow": "Arrow",
    "chart-tool.box": "Box",
    "chart-tool.detail": "Enlarge",
    "chart-key.name": "The chart's key",
    "chart-key.line": "{text}\nOn {having} of {count}",
    "chart-key.new": "+ A new feature",
    "chart-tool.move.hint": (
        "Drag a mark, or one of its ends. Double-click it to edit its words; Del removes it."
    ),
    "chart-tool.arrow.hint": (
        "Drag towards the feature. The arrow takes the number that is chosen in the key."
    ),
    "chart-tool.box.hint": "Drag around the feature. The box takes the number that is chosen in the key.",
    "chart-tool.detail.hint": "Drag around the part of a picture that it should show. Do so on each picture.",
    "charts.introduction": (
        "A chart shows signatures or enlarged details at one scale, with numbered arrows and their key. It "
        "goes into the statement.\n\nMake one here, or press “Keep as a chart” under Same place, Measure or "
        "Superimpose."
    ),
    "charts.export.png": "A picture at 600 dpi (PNG)…",
    "charts.export.pdf": "A page to print (PDF)…",
    "charts.export.svg": "A drawing (SVG)…",
    "charts.chooser": "Chart",
    "charts.canvas": "The chart",
    "charts.export": "Export",
    "charts.show-whole": "Show the whole signatures again",
    "charts.remove": "Remove this chart",
    "charts.new-chart": "New chart…",
    "charts.pictures": "Pictures and scale…",
    "charts.remove-feature.tip": "Remove this feature and all its marks",
    "charts.carry-over": "Mark it on the others",
    "charts.carry-over.tip": "Put its mark where the strokes were matched",
    "charts.key": "Key",
    "charts.export.title": "Export the chart",
    "charts.file-name": "chart {number}.{kind}",
    "charts.left-out": "This chart is left out of the statement.",
    "charts.superimposition-whole": "A superimposition is shown whole.",
    "charts.matched": "These are the places that the software matched. Move any that it has wrong.",
    "charts.none-matched": (
        "No further place was matched. That needs a mark on the writing, a compared questioned signature in "
        "the chart, and pictures that lack this number."
    ),
    "charts.matching": "Matching the place",
}
