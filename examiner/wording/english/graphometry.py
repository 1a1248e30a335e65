"""The words of the measured features: their findings, and each one's name, meaning and differences."""

TEXTS = {
    "features-withheld": "{reasons:sentences}",
    "few-references.features": "It takes at least {needed} references to learn how much the writer varies.",
    "similarity": "It agrees in {group:lower} ({feature:lower}: {figures}).",
    "difference": "{statement} ({feature:lower}: {figures}). {other_causes:sentences}",
    "other-cause.pen": "Another pen or a copy alone can cause this.",
    "other-cause.printed-form": "Another printed form alone can cause this.",
    "figures.range": "{value}{unit}, against {low} to {high}{unit} in the references",
    "figures.constant": "{value}{unit}, against {low}{unit} in every reference",
    "chance.too-few": (
        "With fewer than {needed} references the writer's own variation is unknown, so no similarity or "
        "difference is listed."
    ),
    "chance.strays": (
        "{outside} of the {features} measurements lie outside the range of the {references} references, "
        "where chance alone would put about {strays}."
    ),
    "chance.rule": (
        "Each group of features is judged by its furthest measurement: a similarity if that is inside the "
        "range, and a difference if it is further out than one in 20 of the writer's own would be. A "
        "writer's own signature commonly shows one or two differences, and a skilled simulation shows "
        "similarities too."
    ),
    "chance.neither": "Outside the range, but by no more than chance gives: {groups:long-list}.",
    "chance.mixed-images": (
        "Only some of the images are black and white, so features that copying alone changes, such as stroke "
        "width, stroke ends and pen lifts, are left out of both lists."
    ),
    "group.size": "Size",
    "group.proportion": "Proportion",
    "group.spacing": "Spacing",
    "group.baseline": "Baseline",
    "group.slant": "Slant",
    "group.line-quality": "Line quality",
    "group.form": "Form",
    "group.distribution": "Distribution",
    "group.stroke-width": "Stroke width",
    "group.ends-and-lifts": "Ends and lifts",
    "group.dots-and-accents": "Dots and accents",
    "group.use-of-the-space": "Use of the space",
    "feature.width.name": "Width",
    "feature.width.meaning": "From the leftmost ink to the rightmost, without dots and accents.",
    "feature.width.less": "It is narrower",
    "feature.width.more": "It is wider",
    "feature.height.name": "Height",
    "feature.height.meaning": "From the highest ink to the lowest, without dots and accents.",
    "feature.height.less": "It is lower",
    "feature.height.more": "It is taller",
    "feature.aspect.name": "Width to height",
    "feature.aspect.meaning": "The width divided by the height: the calibre.",
    "feature.aspect.less": "It is narrower for its height",
    "feature.aspect.more": "It is wider for its height",
    "feature.line_length.name": "Length of line",
    "feature.line_length.meaning": "How far the pen travelled on the paper, counting a retraced stroke once.",
    "feature.line_length.less": "It has a shorter line",
    "feature.line_length.more": "It has a longer line",
    "feature.middle_zone.name": "Middle zone",
    "feature.middle_zone.meaning": (
        "The height of the band above the baseline that holds the body of the writing."
    ),
    "feature.middle_zone.less": "It has a lower middle zone",
    "feature.middle_zone.more": "It has a taller middle zone",
    "feature.upper_zone.name": "Upper zone",
    "feature.upper_zone.meaning": "How far the tallest stroke rises above the middle zone.",
    "feature.upper_zone.less": "It rises less far above its middle zone",
    "feature.upper_zone.more": "It rises further above its middle zone",
    "feature.lower_zone.name": "Lower zone",
    "feature.lower_zone.meaning": "How far the lowest stroke reaches below the baseline.",
    "feature.lower_zone.less": "It reaches less far below its baseline",
    "feature.lower_zone.more": "It reaches further below its baseline",
    "feature.middle_share.name": "Share of the middle zone",
    "feature.middle_share.meaning": "The middle zone as a share of all three zones.",
    "feature.middle_share.less": "It has a smaller middle zone for its height",
    "feature.middle_share.more": "It has a larger middle zone for its height",
    "feature.balance.name": "Balance",
    "feature.balance.meaning": "Where the centre of the writing lies across its width; 50% is symmetrical.",
    "feature.balance.less": "It has its weight further to the left",
    "feature.balance.more": "It has its weight further to the right",
    "feature.height_variation.name": "Variation in height",
    "feature.height_variation.meaning": (
        "How much the heights of its six equal parts differ, relative to their mean."
    ),
    "feature.height_variation.less": "It is more even in height",
    "feature.height_variation.more": "It is less even in height",
    "feature.gaps.name": "Number of gaps",
    "feature.gaps.meaning": (
        "Spaces of 0.5 mm or more in the middle zone, between pieces that are not joined."
    ),
    "feature.gaps.less": "It has fewer gaps",
    "feature.gaps.more": "It has more gaps",
    "feature.widest_gap.name": "Widest gap",
    "feature.widest_gap.meaning": (
        "The widest space in the middle zone, measured across the page between lines at the slant."
    ),
    "feature.widest_gap.less": "It has a narrower main gap",
    "feature.widest_gap.more": "It has a wider main gap",
    "feature.mean_gap.name": "Mean gap",
    "feature.mean_gap.meaning": "The mean width of the gaps.",
    "feature.mean_gap.less": "It has narrower gaps",
    "feature.mean_gap.more": "It has wider gaps",
    "feature.gap_share.name": "Share of gaps",
    "feature.gap_share.meaning": "All the gaps together, as a share of the middle zone's length.",
    "feature.gap_share.less": "It is more closely spaced",
    "feature.gap_share.more": "It is more widely spaced",
    "feature.baseline_angle.name": "Baseline angle",
    "feature.baseline_angle.meaning": (
        "The angle of the line that the writing stands on; positive rises to the right."
    ),
    "feature.baseline_angle.less": "It runs more downhill",
    "feature.baseline_angle.more": "It runs more uphill",
    "feature.baseline_wander.name": "Baseline wander",
    "feature.baseline_wander.meaning": (
        "The mean distance from the baseline of the feet of the strokes that stand on it."
    ),
    "feature.baseline_wander.less": "It keeps more closely to its baseline",
    "feature.baseline_wander.more": "It keeps less closely to its baseline",
    "feature.slant.name": "Slant",
    "feature.slant.meaning": (
        "The mean of the global and local slants, from the page's vertical; positive leans right."
    ),
    "feature.slant.less": "It leans less to the right, or more to the left",
    "feature.slant.more": "It leans further to the right",
    "feature.global_slant.name": "Global slant",
    "feature.global_slant.meaning": "The prevailing lean of all the upward and downward strokes.",
    "feature.global_slant.less": "It leans less to the right, or more to the left, overall",
    "feature.global_slant.more": "It leans further to the right overall",
    "feature.local_slant.name": "Local slant",
    "feature.local_slant.meaning": "The most frequent slant among the cells of a 3 mm grid.",
    "feature.local_slant.less": "It leans less to the right, or more to the left, in most places",
    "feature.local_slant.more": "It leans further to the right in most places",
    "feature.slant_variation.name": "Variation in slant",
    "feature.slant_variation.meaning": "The standard deviation of the cells' slants.",
    "feature.slant_variation.less": "It has a more regular slant",
    "feature.slant_variation.more": "It has a less regular slant",
    "feature.tense_cells.name": "Tense cells",
    "feature.tense_cells.meaning": (
        "The share of cells whose longest stroke changes direction once at most; the rest are limp."
    ),
    "feature.tense_cells.less": "It has fewer tense strokes",
    "feature.tense_cells.more": "It has more tense strokes",
    "feature.direction_changes.name": "Changes of direction",
    "feature.direction_changes.meaning": (
        "How often a cell's longest stroke changes direction, on average: the progression."
    ),
    "feature.direction_changes.less": "It changes direction less often",
    "feature.direction_changes.more": "It changes direction more often",
    "feature.wavers.name": "Wavers",
    "feature.wavers.meaning": "How often the line changes from curving one way to curving the other.",
    "feature.wavers.less": "It has a line that wavers less",
    "feature.wavers.more": "It has a line that wavers more",
    "feature.rounded_strokes.name": "Rounded strokes",
    "feature.rounded_strokes.meaning": "The share of the line that curves with a radius under 3 mm.",
    "feature.rounded_strokes.less": "It is less rounded",
    "feature.rounded_strokes.more": "It is more rounded",
    "feature.vertical_strokes.name": "Vertical strokes",
    "feature.vertical_strokes.meaning": (
        "The share of the line that is not rounded and lies within 30° of the vertical."
    ),
    "feature.vertical_strokes.less": "It has less straight, upright line",
    "feature.vertical_strokes.more": "It has more straight, upright line",
    "feature.horizontal_strokes.name": "Horizontal strokes",
    "feature.horizontal_strokes.meaning": (
        "The share of the line that is not rounded and lies within 30° of the horizontal."
    ),
    "feature.horizontal_strokes.less": "It has less straight, level line",
    "feature.horizontal_strokes.more": "It has more straight, level line",
    "feature.open_up.name": "Concavities open upwards",
    "feature.open_up.meaning": (
        "Paper with strokes on every side but above, as in a garland or a u, as a share of the extent."
    ),
    "feature.open_up.less": "It has less space in forms open at the top",
    "feature.open_up.more": "It has more space in forms open at the top",
    "feature.open_down.name": "Concavities open downwards",
    "feature.open_down.meaning": (
        "Paper with strokes on every side but below, as in an arcade or an n, as a share of the extent."
    ),
    "feature.open_down.less": "It has less space in forms open below",
    "feature.open_down.more": "It has more space in forms open below",
    "feature.open_left.name": "Concavities open to the left",
    "feature.open_left.meaning": "Paper with strokes on every side but the left, as a share of the extent.",
    "feature.open_left.less": "It has less space in forms open to the left",
    "feature.open_left.more": "It has more space in forms open to the left",
    "feature.open_right.name": "Concavities open to the right",
    "feature.open_right.meaning": (
        "Paper with strokes on every side but the right, as in a c, as a share of the extent."
    ),
    "feature.open_right.less": "It has less space in forms open to the right",
    "feature.open_right.more": "It has more space in forms open to the right",
    "feature.enclosed.name": "Surrounded space",
    "feature.enclosed.meaning": (
        "Paper with strokes above, below and on both sides, as a share of the extent."
    ),
    "feature.enclosed.less": "It surrounds less space",
    "feature.enclosed.more": "It surrounds more space",
    "feature.loops.name": "Closed loops",
    "feature.loops.meaning": "Spaces of 0.6 mm² or more that the line closes off entirely.",
    "feature.loops.less": "It has fewer closed loops",
    "feature.loops.more": "It has more closed loops",
    "feature.cells_used.name": "Cells with writing",
    "feature.cells_used.meaning": "The share of the cells of a 3 mm grid that the line passes through.",
    "feature.cells_used.less": "It fills less of its extent",
    "feature.cells_used.more": "It fills more of its extent",
    "feature.zone_upper.name": "Span in the upper half",
    "feature.zone_upper.meaning": (
        "How much of a cell's width the line spans in the cell's upper half, on average."
    ),
    "feature.zone_upper.less": "It spans less of its cells' upper halves",
    "feature.zone_upper.more": "It spans more of its cells' upper halves",
    "feature.zone_right.name": "Span in the right half",
    "feature.zone_right.meaning": (
        "How much of a cell's height the line spans in the cell's right half, on average."
    ),
    "feature.zone_right.less": "It spans less of its cells' right halves",
    "feature.zone_right.more": "It spans more of its cells' right halves",
    "feature.zone_lower.name": "Span in the lower half",
    "feature.zone_lower.meaning": (
        "How much of a cell's width the line spans in the cell's lower half, on average."
    ),
    "feature.zone_lower.less": "It spans less of its cells' lower halves",
    "feature.zone_lower.more": "It spans more of its cells' lower halves",
    "feature.zone_left.name": "Span in the left half",
    "feature.zone_left.meaning": (
        "How much of a cell's height the line spans in the cell's left half, on average."
    ),
    "feature.zone_left.less": "It spans less of its cells' left halves",
    "feature.zone_left.more": "It spans more of its cells' left halves",
    "feature.stroke_width.name": "Stroke width",
    "feature.stroke_width.meaning": "The median width of the strokes, away from crossings and ends.",
    "feature.stroke_width.less": "It has thinner strokes",
    "feature.stroke_width.more": "It has broader strokes",
    "feature.width_variation.name": "Variation in width",
    "feature.width_variation.meaning": (
        "The range of the middle half of the widths, relative to their median."
    ),
    "feature.width_variation.less": "It has strokes of more even width",
    "feature.width_variation.more": "It has strokes of less even width",
    "feature.cell_cover.name": "Ink cover",
    "feature.cell_cover.meaning": (
        "The share of a written cell's area that is ink, on average: the density of pixels."
    ),
    "feature.cell_cover.less": "It covers less of its cells with ink",
    "feature.cell_cover.more": "It covers more of its cells with ink",
    "feature.stroke_ends.name": "Free ends",
    "feature.stroke_ends.meaning": (
        "Ends of strokes that stand clear by more than 1 mm, including the points of retraced strokes."
    ),
    "feature.stroke_ends.less": "It has fewer free stroke ends",
    "feature.stroke_ends.more": "It has more free stroke ends",
    "feature.tapered_ends.name": "Tapered ends",
    "feature.tapered_ends.meaning": (
        "The share of free ends that lose 30% or more of their ink; the rest are blunt."
    ),
    "feature.tapered_ends.less": "It has more blunt ends",
    "feature.tapered_ends.more": "It has more tapered ends",
    "feature.left_taper.name": "Taper of the leftmost end",
    "feature.left_taper.meaning": (
        "The ink lost in the leftmost end's last 0.5 mm: often the entry, in left-to-right writing."
    ),
    "feature.left_taper.less": "It has a blunter leftmost end",
    "feature.left_taper.more": "It has a more tapered leftmost end",
    "feature.right_taper.name": "Taper of the rightmost end",
    "feature.right_taper.meaning": (
        "The ink lost in the rightmost end's last 0.5 mm: often the exit, in left-to-right writing."
    ),
    "feature.right_taper.less": "It has a blunter rightmost end",
    "feature.right_taper.more": "It has a more tapered rightmost end",
    "feature.pen_lifts.name": "Pen lifts",
    "feature.pen_lifts.meaning": (
        "Breaks between pieces, without dots and accents; lifts between touching strokes go unseen."
    ),
    "feature.pen_lifts.less": "It shows fewer pen lifts",
    "feature.pen_lifts.more": "It shows more pen lifts",
    "feature.marks.name": "Dots and accents",
    "feature.marks.meaning": "Separate marks from 0.25 to 2 mm long: the minimal graphics.",
    "feature.marks.less": "It has fewer dots and accents",
    "feature.marks.more": "It has more dots and accents",
    "feature.mark_size.name": "Size of dots and accents",
    "feature.mark_size.meaning": "Their mean length.",
    "feature.mark_size.less": "It has smaller dots and accents",
    "feature.mark_size.more": "It has larger dots and accents",
    "feature.mark_height.name": "Height of dots and accents",
    "feature.mark_height.meaning": "Their mean height above the baseline.",
    "feature.mark_height.less": "It has its dots and accents lower",
    "feature.mark_height.more": "It has its dots and accents higher",
    "feature.space_width.name": "Share of the line used",
    "feature.space_width.meaning": "The width as a share of the printed line or box.",
    "feature.space_width.less": "It takes up less of the printed line",
    "feature.space_width.more": "It takes up more of the printed line",
    "feature.space_height.name": "Share of the box's height",
    "feature.space_height.meaning": "The height as a share of the printed box.",
    "feature.space_height.less": "It takes up less of the box's height",
    "feature.space_height.more": "It takes up more of the box's height",
    "feature.space_start.name": "Left margin",
    "feature.space_start.meaning": "From the left end of the printed line or box to the writing.",
    "feature.space_start.less": "It begins further to the left on the printed line",
    "feature.space_start.more": "It begins further to the right on the printed line",
    "feature.space_rise.name": "Height above the line",
    "feature.space_rise.meaning": "How far the middle of the baseline lies above the printed line.",
    "feature.space_rise.less": "It stands lower against the printed line",
    "feature.space_rise.more": "It stands higher against the printed line",
    "feature.space_angle.name": "Angle to the line",
    "feature.space_angle.meaning": "The angle between the baseline and the printed line.",
    "feature.space_angle.less": "It runs more downhill against the printed line",
    "feature.space_angle.more": "It runs more uphill against the printed line",
    "feature.space_below.name": "Writing below the line",
    "feature.space_below.meaning": "The share of the writing that lies below the printed line.",
    "feature.space_below.less": "It has less writing below the printed line",
    "feature.space_below.more": "It has more writing below the printed line",
}
