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
}
