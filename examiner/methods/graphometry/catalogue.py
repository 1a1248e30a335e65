"""Every measured feature: its name, what it resolves, and the words for a difference in it."""

from dataclasses import dataclass

from examiner.features import Feature
from examiner.methods.graphometry.grid import ZONES

PEN = "Another pen or a copy"
FORM = "Another printed form"


@dataclass(frozen=True)
class CatalogueEntry:
    feature: Feature
    resolution: float
    """The least spread credited to a writer, in the feature's unit."""
    between: float
    """Roughly how far writers' means spread in the research corpora. It only ranks the similarities."""
    less: str
    more: str
    """These complete "The questioned signature …"."""
    rival: str | None
    """What else, besides the writer, can change it on its own: PEN or FORM."""


def _group(
    group: str, *rows: tuple[str, str, str, float, float, str, str], rival: str | None = None
) -> list[CatalogueEntry]:
    """Each row is the key, name, unit, resolution, spread between writers, [less|more] phrase and meaning."""
    entries = []
    for key, name, unit, resolution, between, phrase, meaning in rows:
        before, _, rest = phrase.partition("[")
        ways, _, after = rest.partition("]")
        less, more = (before + way + after for way in ways.split("|"))
        entries.append(
            CatalogueEntry(Feature(key, name, unit, group, meaning), resolution, between, less, more, rival)
        )
    return entries


# fmt: off
ENTRIES: tuple[CatalogueEntry, ...] = (
    *_group(
        "Size",
        ("width", "Width", "mm", 0.8, 10, "is [narrower|wider]",
         "From the leftmost ink to the rightmost, without dots and accents."),
        ("height", "Height", "mm", 0.5, 9, "is [lower|taller]",
         "From the highest ink to the lowest, without dots and accents."),
        ("aspect", "Width to height", "", 0.08, 1.5, "is [narrower|wider] for its height",
         "The width divided by the height: the calibre."),
        ("line_length", "Length of line", "mm", 4, 44, "has a [shorter|longer] line",
         "How far the pen travelled on the paper, counting a retraced stroke once."),
    ),
    *_group(
        "Proportion",
        ("middle_zone", "Middle zone", "mm", 0.3, 3.4, "has a [lower|taller] middle zone",
         "The height of the band above the baseline that holds the body of the writing."),
        ("upper_zone", "Upper zone", "mm", 0.4, 2.5, "rises [less far|further] above its middle zone",
         "How far the tallest stroke rises above the middle zone."),
        ("lower_zone", "Lower zone", "mm", 0.4, 2.5, "reaches [less far|further] below its baseline",
         "How far the lowest stroke reaches below the baseline."),
        ("middle_share", "Share of the middle zone", "%", 2.5, 15,
         "has a [smaller|larger] middle zone for its height",
         "The middle zone as a share of all three zones."),
        ("balance", "Balance", "%", 1, 4.6, "has its weight further to the [left|right]",
         "Where the centre of the writing lies across its width; 50% is symmetrical."),
        ("height_variation", "Variation in height", "%", 2, 16, "is [more|less] even in height",
         "How much the heights of its six equal parts differ, relative to their mean."),
    ),
    *_group(
        "Spacing",
        ("gaps", "Number of gaps", "", 0.7, 1.3, "has [fewer|more] gaps",
         "Spaces of 0.5 mm or more in the middle zone, between pieces that are not joined."),
        ("widest_gap", "Widest gap", "mm", 0.4, 2.7, "has a [narrower|wider] main gap",
         "The widest space in the middle zone, measured across the page between lines at the slant."),
        ("mean_gap", "Mean gap", "mm", 0.4, 1.7, "has [narrower|wider] gaps",
         "The mean width of the gaps."),
        ("gap_share", "Share of gaps", "%", 1.5, 9, "is more [closely|widely] spaced",
         "All the gaps together, as a share of the middle zone's length."),
    ),
    *_group(
        "Baseline",
        ("baseline_angle", "Baseline angle", "°", 1.5, 8, "runs more [downhill|uphill]",
         "The angle of the line that the writing stands on; positive rises to the right."),
        ("baseline_wander", "Baseline wander", "mm", 0.1, 0.33, "keeps [more|less] closely to its baseline",
         "The mean distance from the baseline of the feet of the strokes that stand on it."),
    ),
    *_group(
        "Slant",
        ("slant", "Slant", "°", 2, 20, "leans further to the [left|right]",
         "The mean of the global and local slants, from the page's vertical; positive leans right."),
        ("global_slant", "Global slant", "°", 2, 22, "leans further to the [left|right] as a whole",
         "The prevailing lean of all the upward and downward strokes."),
        ("local_slant", "Local slant", "°", 2.5, 19, "leans further to the [left|right] in most places",
         "The most frequent slant among the cells of a 3 mm grid."),
        ("slant_variation", "Variation in slant", "°", 1.2, 5.4, "has a [more|less] regular slant",
         "The standard deviation of the cells' slants."),
    ),
    *_group(
        "Line quality",
        ("tense_cells", "Tense cells", "%", 4, 13, "has [fewer|more] tense strokes",
         "The share of cells whose longest stroke changes direction once at most; the rest are limp."),
        ("direction_changes", "Changes of direction", "", 0.1, 0.46, "changes direction [less|more] often",
         "How often a cell's longest stroke changes direction, on average: the progression."),
    ),
    *_group(
        "Line quality",
        ("wavers", "Wavers", "per cm", 0.12, 0.3, "has a line that wavers [less|more]",
         "How often the line changes from curving one way to curving the other."),
        rival=PEN,
    ),
    *_group(
        "Form",
        ("rounded_strokes", "Rounded strokes", "%", 2, 17, "is [less|more] rounded",
         "The share of the line that curves with a radius under 3 mm."),
        ("vertical_strokes", "Vertical strokes", "%", 1.5, 10, "has [less|more] straight, upright line",
         "The share of the line that is not rounded and lies within 30° of the vertical."),
        ("horizontal_strokes", "Horizontal strokes", "%", 1.5, 17, "has [less|more] straight, level line",
         "The share of the line that is not rounded and lies within 30° of the horizontal."),
        ("open_up", "Concavities open upwards", "%", 0.7, 4.3,
         "has [less|more] space in forms open at the top",
         "Paper with strokes on every side but above, as in a garland or a u, as a share of the extent."),
        ("open_down", "Concavities open downwards", "%", 0.7, 4.8,
         "has [less|more] space in forms open below",
         "Paper with strokes on every side but below, as in an arcade or an n, as a share of the extent."),
        ("open_left", "Concavities open to the left", "%", 0.7, 1.7,
         "has [less|more] space in forms open to the left",
         "Paper with strokes on every side but the left, as a share of the extent."),
        ("open_right", "Concavities open to the right", "%", 0.7, 1.7,
         "has [less|more] space in forms open to the right",
         "Paper with strokes on every side but the right, as in a c, as a share of the extent."),
        ("enclosed", "Surrounded space", "%", 1, 9, "surrounds [less|more] space",
         "Paper with strokes above, below and on both sides, as a share of the extent."),
    ),
    *_group(
        "Form",
        ("loops", "Closed loops", "", 1, 3, "has [fewer|more] closed loops",
         "Spaces of 0.6 mm² or more that the line closes off entirely."),
        rival=PEN,
    ),
    *_group(
        "Distribution",
        ("cells_used", "Cells with writing", "%", 2.5, 18, "fills [less|more] of its extent",
         "The share of the cells of a 3 mm grid that the line passes through."),
        *(
            (f"zone_{zone}", f"Span in the {zone} half", "%", 2.5, 6.5,
             f"spans [less|more] of its cells' {zone} halves",
             f"How much of a cell's {side} the line spans in the cell's {zone} half, on average.")
            for zone, side in zip(ZONES, ("width", "height") * 2, strict=True)
        ),
    ),
    *_group(
        "Stroke width",
        ("stroke_width", "Stroke width", "mm", 0.025, 0.05, "has [thinner|broader] strokes",
         "The median width of the strokes, away from crossings and ends."),
        ("width_variation", "Variation in width", "%", 3, 5, "has strokes of [more|less] even width",
         "The range of the middle half of the widths, relative to their median."),
        ("cell_cover", "Ink cover", "%", 1, 3.4, "covers [less|more] of its cells with ink",
         "The share of a written cell's area that is ink, on average: the density of pixels."),
        rival=PEN,
    ),
    *_group(
        "Ends and lifts",
        ("stroke_ends", "Free ends", "", 1.2, 6, "has [fewer|more] free stroke ends",
         "Ends of strokes that stand clear by more than 1 mm, including the points of retraced strokes."),
        ("tapered_ends", "Tapered ends", "%", 9, 21, "has more [blunt|tapered] ends",
         "The share of free ends that lose 30% or more of their ink; the rest are blunt."),
        ("left_taper", "Taper of the leftmost end", "%", 10, 13, "has a [blunter|more tapered] leftmost end",
         "The ink lost in the leftmost end's last 0.5 mm: often the entry, in left-to-right writing."),
        ("right_taper", "Taper of the rightmost end", "%", 10, 21,
         "has a [blunter|more tapered] rightmost end",
         "The ink lost in the rightmost end's last 0.5 mm: often the exit, in left-to-right writing."),
        ("pen_lifts", "Pen lifts", "", 0.8, 2.1, "shows [fewer|more] pen lifts",
         "Breaks between pieces, without dots and accents; lifts between touching strokes go unseen."),
        rival=PEN,
    ),
    *_group(
        "Dots and accents",
        ("marks", "Dots and accents", "", 0.8, 0.9, "has [fewer|more] dots and accents",
         "Separate marks from 0.25 to 2 mm long: the minimal graphics."),
        ("mark_size", "Size of dots and accents", "mm", 0.2, 0.4, "has [smaller|larger] dots and accents",
         "Their mean length."),
        ("mark_height", "Height of dots and accents", "mm", 0.6, 3.7,
         "has its dots and accents [lower|higher]",
         "Their mean height above the baseline."),
        rival=PEN,
    ),
    *_group(
        "Use of the space",
        ("space_width", "Share of the line used", "%", 2, 15, "takes up [less|more] of the printed line",
         "The width as a share of the printed line or box."),
        ("space_height", "Share of the box's height", "%", 3, 9, "takes up [less|more] of the box's height",
         "The height as a share of the printed box."),
        ("space_start", "Left margin", "mm", 1, 5, "begins further to the [left|right] on the printed line",
         "From the left end of the printed line or box to the writing."),
        ("space_rise", "Height above the line", "mm", 0.5, 1.9,
         "stands [lower|higher] against the printed line",
         "How far the middle of the baseline lies above the printed line."),
        ("space_angle", "Angle to the line", "°", 1.5, 3.4,
         "runs more [downhill|uphill] against the printed line",
         "The angle between the baseline and the printed line."),
        ("space_below", "Writing below the line", "%", 2, 0.3,
         "has [less|more] writing below the printed line",
         "The share of the writing that lies below the printed line."),
        rival=FORM,
    ),
)
# fmt: on

FEATURES: tuple[Feature, ...] = tuple(entry.feature for entry in ENTRIES)
