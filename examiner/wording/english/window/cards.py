"""The words of the bare scan's view and of the findings' cards."""

TEXTS = {
    "channel.colour": "All colours",
    "channel.gray": "Gray",
    "channel.red": "Red channel",
    "channel.green": "Green channel",
    "channel.blue": "Blue channel",
    "adjusted.none": "As scanned, with nothing removed or added",
    "adjusted.some": "Adjusted for viewing: {changes:list}",
    "adjusted.brightness": "brightness {by:+d}",
    "adjusted.contrast": "contrast {by:+d}",
    "adjusted.no-colour": "no channels, as this scan has no colour",
    "adjusted.negative": "negative",
    "card.none": "No results are shown for the upper signature.",
    "card.warning": "Warning",
    "card.warnings": "Warnings ({count})",
    "card.withheld": "Withheld, for a reason in the warnings.",
    "card.density-withheld-briefly": "The ink density outcome is withheld, for a reason in the warnings.",
    "card.overruled": "Overruled",
    "card.ratio": "The strokes (likelihood ratio)",
    "card.propositions": "It weighs two propositions. (1) {first} (2) {second}",
    "card.set-against": "It was set against {labels}, and no others.",
    "card.shares": "What each measure adds, in powers of ten. Before it is bounded their sum is {total}.",
    "card.errors": "How often such a ratio misleads",
    "card.error-rates": (
        "In tests it pointed the wrong way for {own:.1f}% of writers' own signatures, and for "
        "{simulated:.1f}% of skilled simulations."
    ),
    "card.differences": "Differences",
    "card.similarities": "Similarities",
    "card.none-listed": "None stands out.",
    "card.features": "Measured features",
    "card.density": "Ink density",
    "card.density-and-features": "Ink density and measured features",
    "card.withheld-too": "These outcomes are withheld for the same reason.",
    "card.more-on": "More on {title}",
    "card.less": "Less",
}
