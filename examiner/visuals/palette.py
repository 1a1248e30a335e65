"""The colours that carry meaning, the same in the window and in the report.

They differ in lightness as well as hue, so that colour-blind readers can tell them apart, and they stand
out on blue and on black ink.
"""

LDP = "#FFB000"
HDP = "#C2187A"
TONES = {-1: "#8A8F98", 0: LDP, 1: HDP, 2: "#1A73E8", 3: "#009E73"}
"""For `Layer.tone`."""

QUESTIONED = "#D55E00"
REFERENCE = "#0072B2"
SIMULATION = "#8A8F98"
OVERLAP = "#9C6E44"
"""Where a questioned signature is laid over a reference."""
MUTED = "#8A8F98"
"""Readable on paper and in both of the window's themes."""
CATEGORIES = {"similarity": "#0072B2", "difference": "#D55E00", "limitation": "#5F6368"}
WRITING = "#1F2933"
REMOVED = "#00B8D9"
LEFT_OUT = "#F08C00"
HATCH = ("#FFFFFF", WRITING)
"""The stripes on writing that lies on a line or a stamp."""

DEVIATION_RAMP = ("#9DB4C8", "#F2C14E", "#E8590C", "#7A0019")
"""Evenly spaced from 0, within the writer's own variation, to DEVIATION_LIMIT times that variation."""
DEVIATION_LIMIT = 4.0
DEVIATION_BARS = {False: DEVIATION_RAMP[0], True: QUESTIONED}
"""By whether a feature strays."""
STABILITY_RAMP = ("#DCE6EE", "#5B9BD0", "#08306B")
"""From a part that varies to a stable habit."""
