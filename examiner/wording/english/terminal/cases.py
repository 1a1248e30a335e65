"""What the `case` commands print."""

TEXTS = {
    "cli.interrupted": "interrupted.",
    "cli.made": "Made {case}",
    "cli.excluded": "(excluded: {reason})",
    "cli.every-writer": "every writer",
    "cli.received-in": "Received in {name}",
    "cli.overruled": "Overruled {check}: {reason}",
    "cli.head-hash": "Head hash {head}",
    "cli.examiner-overruled": "The examiner overruled {check} on {label}: {reason}",
    "cli.open-point": "open on the checklist: {message}",
    "cli.opinions-held": "The case holds these opinions of {examiner} already.",
    "cli.no-second-opinion": "The case has no second opinion.",
    "cli.opinions": "Opinions",
    "cli.opinion-pair": "{label} and {writer}: {agreement}",
    "cli.this-case": "This case: {conclusion}",
    "cli.chart-title": "Comparison",
    "cli.made-chart": "Made chart {number}",
    "cli.marked": "Marked feature {feature} on chart {number}",
}
