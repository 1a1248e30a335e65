"""Every measured feature, with what its measurement resolves. The words are in wording/english."""

from dataclasses import dataclass
from enum import StrEnum

from examiner.features import Feature


class OtherCause(StrEnum):
    """What, besides the writer, can change a feature on its own."""

    PEN = "pen"
    """Another pen, or copying."""
    PRINTED_FORM = "printed-form"


@dataclass(frozen=True)
class CatalogueEntry:
    feature: Feature
    resolution: float
    """The least spread credited to a writer, in the feature's unit."""
    other_cause: OtherCause | None = None


ENTRIES = (
    CatalogueEntry(Feature("width", "mm", "size"), 0.8),
    CatalogueEntry(Feature("height", "mm", "size"), 0.5),
    CatalogueEntry(Feature("aspect", "", "size"), 0.08),
    CatalogueEntry(Feature("line_length", "mm", "size"), 4),
    CatalogueEntry(Feature("middle_zone", "mm", "proportion"), 0.3),
    CatalogueEntry(Feature("upper_zone", "mm", "proportion"), 0.4),
    CatalogueEntry(Feature("lower_zone", "mm", "proportion"), 0.4),
    CatalogueEntry(Feature("middle_share", "%", "proportion"), 2.5),
    CatalogueEntry(Feature("balance", "%", "proportion"), 1),
    CatalogueEntry(Feature("height_variation", "%", "proportion"), 2),
    CatalogueEntry(Feature("gaps", "", "spacing"), 0.7),
    CatalogueEntry(Feature("widest_gap", "mm", "spacing"), 0.4),
    CatalogueEntry(Feature("mean_gap", "mm", "spacing"), 0.4),
    CatalogueEntry(Feature("gap_share", "%", "spacing"), 1.5),
    CatalogueEntry(Feature("baseline_angle", "°", "baseline"), 1.5),
    CatalogueEntry(Feature("baseline_wander", "mm", "baseline"), 0.1),
    CatalogueEntry(Feature("slant", "°", "slant"), 2),
    CatalogueEntry(Feature("global_slant", "°", "slant"), 2),
    CatalogueEntry(Feature("local_slant", "°", "slant"), 2.5),
    CatalogueEntry(Feature("slant_variation", "°", "slant"), 1.2),
    CatalogueEntry(Feature("tense_cells", "%", "line-quality"), 4),
    CatalogueEntry(Feature("direction_changes", "", "line-quality"), 0.1),
    CatalogueEntry(Feature("wavers", "per cm", "line-quality"), 0.12, OtherCause.PEN),
    CatalogueEntry(Feature("rounded_strokes", "%", "form"), 2),
    CatalogueEntry(Feature("vertical_strokes", "%", "form"), 1.5),
    CatalogueEntry(Feature("horizontal_strokes", "%", "form"), 1.5),
    CatalogueEntry(Feature("open_up", "%", "form"), 0.7),
    CatalogueEntry(Feature("open_down", "%", "form"), 0.7),
    CatalogueEntry(Feature("open_left", "%", "form"), 0.7),
    CatalogueEntry(Feature("open_right", "%", "form"), 0.7),
    CatalogueEntry(Feature("enclosed", "%", "form"), 1),
    CatalogueEntry(Feature("loops", "", "form"), 1, OtherCause.PEN),
    CatalogueEntry(Feature("cells_used", "%", "distribution"), 2.5),
    CatalogueEntry(Feature("zone_upper", "%", "distribution"), 2.5),
    CatalogueEntry(Feature("zone_right", "%", "distribution"), 2.5),
    CatalogueEntry(Feature("zone_lower", "%", "distribution"), 2.5),
    CatalogueEntry(Feature("zone_left", "%", "distribution"), 2.5),
    CatalogueEntry(Feature("stroke_width", "mm", "stroke-width"), 0.025, OtherCause.PEN),
    CatalogueEntry(Feature("width_variation", "%", "stroke-width"), 3, OtherCause.PEN),
    CatalogueEntry(Feature("cell_cover", "%", "stroke-width"), 1, OtherCause.PEN),
    CatalogueEntry(Feature("stroke_ends", "", "ends-and-lifts"), 1.2, OtherCause.PEN),
    CatalogueEntry(Feature("tapered_ends", "%", "ends-and-lifts"), 9, OtherCause.PEN),
    CatalogueEntry(Feature("left_taper", "%", "ends-and-lifts"), 10, OtherCause.PEN),
    CatalogueEntry(Feature("right_taper", "%", "ends-and-lifts"), 10, OtherCause.PEN),
    CatalogueEntry(Feature("pen_lifts", "", "ends-and-lifts"), 0.8, OtherCause.PEN),
    CatalogueEntry(Feature("marks", "", "dots-and-accents"), 0.8, OtherCause.PEN),
    CatalogueEntry(Feature("mark_size", "mm", "dots-and-accents"), 0.2, OtherCause.PEN),
    CatalogueEntry(Feature("mark_height", "mm", "dots-and-accents"), 0.6, OtherCause.PEN),
    CatalogueEntry(Feature("space_width", "%", "use-of-the-space"), 2, OtherCause.PRINTED_FORM),
    CatalogueEntry(Feature("space_height", "%", "use-of-the-space"), 3, OtherCause.PRINTED_FORM),
    CatalogueEntry(Feature("space_start", "mm", "use-of-the-space"), 1, OtherCause.PRINTED_FORM),
    CatalogueEntry(Feature("space_rise", "mm", "use-of-the-space"), 0.5, OtherCause.PRINTED_FORM),
    CatalogueEntry(Feature("space_angle", "°", "use-of-the-space"), 1.5, OtherCause.PRINTED_FORM),
    CatalogueEntry(Feature("space_below", "%", "use-of-the-space"), 2, OtherCause.PRINTED_FORM),
)

FEATURES: tuple[Feature, ...] = tuple(entry.feature for entry in ENTRIES)
