"""Bring a signature and a set of references to common terms, so that what still differs is the hand.

Coarse pixels and a broad pen are given to the finer side. A turn, a mirroring, a squeeze or a perspective is
undone, and writing that only one side has is left out, where that brings the two clearly closer.
"""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.examination.checking.sides import NEAREST, Sides
from examiner.examination.rendition import Rendition
from examiner.ink.coarsening import common_grain
from examiner.ink.warping import MARGIN_PX
from examiner.methods.strokes import overlap, pose
from examiner.methods.strokes.pose import Pose

_NOTABLY_FINER_PX = 1.0
_PLAINLY_FITS = 1.1
"""No search is made for a signature within this many times the references' distance from each other."""
_CLOSER_IF_TURNED, _CLOSER_IF_RESHAPED, _CLOSER_IF_CROPPED = 0.9, 0.87, 0.82
_CLOSER_IF_UNSCALED = 0.96
"""A change is kept if it brings the distance down to this share."""
_PROMISING_CROP = 1.12
"""A first crop of a few references may fall short by this factor, since a second can mend it."""
_SEARCHED, _POSED = 2, 5
"""The nearest references on which every pose is tried, and on which the best of those is refined."""
_GOOD_FIT = 0.45
"""After a pose that fits so well, no further reference is searched."""
_LEAST_FIT = 0.31
"""Half of other names fit worse than this in every pose, and no change is tried for them."""
_BETTER_FIT = 1.1
"""A pose far from the way that a signature lies must fit this many times better."""
_SLIGHT_TURN_DEG, _SLIGHT_STRETCH, _SLIGHT_TAPER = 6, 1.22, 1.35
_GREAT_TURN_DEG = 25
_RESHAPING_STEPS = 3
_WILDEST = 2.5
"""The greatest stretch or taper that is undone."""
_SHORT_OF_LINE = 0.9
"""A signature with less of the references' line than this may be just one end of them."""
_LEAST_SHARE = 0.3
"""Of a line, in the part that both sides have."""

Poses = dict[Rendition, Pose]
"""By reference: the signature's pose on it."""


class _Posed(NamedTuple):
    sides: Sides
    poses: Poses


def in_common_terms(sides: Sides, *, crops_references: bool = True) -> Sides:
    """Return both sides as they are to be compared."""
    sides = _with_one_pen(_at_one_grain(sides))
    posed = _in_one_pose(sides, crops_references)
    if crops_references and posed.misfit() > _PLAINLY_FITS and sides.amount() < _SHORT_OF_LINE:
        posed = _as_one_end(sides, posed)
    # Enlarging a signature of unknown scale broadens its pen.
    return _with_one_pen(posed)


def _as_one_end(sides: Sides, so_far: Sides) -> Sides:
    """Return the signature against the start or the end of the references, if that is clearly closer."""
    own, nearest = sides.signature.strokes, sides.nearest()

    def at(side: int, among: Sides) -> Poses:
        return {each: pose.pose_at_end(own, each.strokes, side) for each in among.references}

    ends = {side: at(side, nearest) for side in (-1, 1)}
    side = max(ends, key=lambda side: sum(each.fit for each in ends[side].values()))
    probe = _common_part(nearest, ends[side], True)
    if probe is None or probe.distance() > _PROMISING_CROP * _worth(probe) * sides.distance():
        return so_far
    part = _common_part(sides, at(side, sides), True)
    if part is None or part.distance() > min(_worth(part) * sides.distance(), so_far.distance()):
        return so_far
    return part


def _in_one_pose(sides: Sides, crops_references: bool) -> Sides:
    if sides.misfit() < _PLAINLY_FITS:
        return sides
    poses = _searched(sides)
    best = tuple(sorted(poses, key=lambda each: -poses[each].fit)[:NEAREST])
    if poses[best[0]].fit < _LEAST_FIT:
        return sides
    kept, *refused = _reshaped(sides, {each: poses[each] for each in best})
    probe = _common_part(kept.sides._replace(references=best), kept.poses, crops_references)
    if probe is None:
        return kept.sides
    options = [(probe.distance() / _worth(probe), kept)]
    # Writing on one side only can hide what a reshaping gains.
    for each in refused if probe.signature.changes.extent else ():
        if both := _common_part(each.sides._replace(references=best), each.poses, crops_references):
            options.append((both.distance() / _worth(both) / _CLOSER_IF_RESHAPED, each))
    promise, chosen = min(options, key=lambda option: option[0])
    if promise > _PROMISING_CROP * kept.sides.distance():
        return kept.sides
    part = _cropped(*chosen, crops_references)
    closer = _worth(part) * (1 if chosen is kept else _CLOSER_IF_RESHAPED)
    return part if part.distance() < closer * kept.sides.distance() else kept.sides


def _worth(part: Sides) -> float:
    """Return the share that a crop must bring the distance down to: the lower, the more it leaves out."""
    left_out = 1 - part.signature.share * part.reference_share()
    return max(1 - left_out, _CLOSER_IF_CROPPED)


def _at_one_grain(sides: Sides) -> Sides:
    """A coarse scan blunts tips and joins strokes. Against fine scans, that would count as another hand's."""
    grains = [each.item.measurements.grain for each in sides.references]
    if (grain := common_grain(sides.signature.item.measurements.grain, grains)) is None:
        return sides
    return sides.each(
        lambda one: one.changed(grain=grain) if one.item.measurements.grain.is_finer(grain) else one
    )


def _with_one_pen(sides: Sides) -> Sides:
    """A broad pen fills loops and joins strokes, so the finer side's path is traced with that pen too."""
    theirs = median(each.strokes.pen.width_px for each in sides.references)
    width_px = round(max(theirs, sides.signature.strokes.pen.width_px))

    def traced(one: Rendition) -> Rendition:
        finer = width_px - one.strokes.pen.width_px > _NOTABLY_FINER_PX
        return one.changed(least_width_px=width_px) if finer else one

    return sides.each(traced)


def _searched(sides: Sides) -> Poses:
    """Return the signature's pose on each of the references nearest to it."""
    own, references = sides.signature.strokes, sides.nearest(_POSED).references
    found: Poses = {}
    for each in references[:_SEARCHED]:
        found[each] = pose.best_pose(own, each.strokes)
        if found[each].fit > _GOOD_FIT:
            break
    anchor = max(found, key=lambda each: found[each].fit)
    as_it_lies = pose.pose_near(own, anchor.strokes)
    chosen = found[anchor] if found[anchor].fit > _BETTER_FIT * as_it_lies.fit else as_it_lies
    return _extended(sides._replace(references=references), {anchor: chosen})


def _extended(sides: Sides, poses: Poses) -> Poses:
    """Return the poses on all the references, which lie much as the first of those with a pose does."""
    anchor = next(iter(poses))
    onto_places = pose.to_places(anchor.strokes) @ poses[anchor].matrix
    return {
        each: poses.get(each)
        or pose.pose_near(
            sides.signature.strokes, each.strokes, np.linalg.inv(pose.to_places(each.strokes)) @ onto_places
        )
        for each in sides.references
    }


def _reshaped(sides: Sides, poses: Poses) -> list[_Posed]:
    """Give the signature the mean of its poses, in steps, each worked out on the shapes that it has by then.

    A great turn is undone first and alone, so that proportions which need no undoing stay as evidence.
    The result comes first, and then the step that was refused, if one was.
    """
    # Without a scale it may be a photograph, in which any distortion is likely and the size is a guess.
    unscaled = sides.signature.item.measurements.dpi is None
    closer = _CLOSER_IF_UNSCALED if unscaled else _CLOSER_IF_RESHAPED
    for _ in range(_RESHAPING_STEPS):
        signature = sides.signature
        matrix = pose.mean_reshaping(signature.strokes, list(poses.values()))
        turn_deg, mirrored, stretch, taper = pose.distortion(matrix, signature.strokes)
        slight = abs(turn_deg) < _SLIGHT_TURN_DEG and stretch < _SLIGHT_STRETCH and taper < _SLIGHT_TAPER
        if only_turned := mirrored or abs(turn_deg) > _GREAT_TURN_DEG:
            matrix = pose.turning(turn_deg, mirrored)
        elif max(stretch, taper) > _WILDEST or (slight and closer != _CLOSER_IF_UNSCALED):
            break
        if unscaled:
            times = median(pose.enlargement(each.matrix, signature.strokes) for each in poses.values())
            matrix = np.diag([*np.clip([times, times], 1 / _WILDEST, _WILDEST), 1]) @ matrix
        matrix = _into_view(matrix, signature)
        whole = matrix @ signature.matrix
        moved = signature.changed(reshaping=tuple(map(tuple, (whole / whole[2, 2]).tolist())))
        needed = _CLOSER_IF_TURNED if only_turned else closer
        back = np.linalg.inv(matrix)
        after = {
            each: pose.pose_near(moved.strokes, each.strokes, at.matrix @ back) for each, at in poses.items()
        }
        step = _Posed(sides._replace(signature=moved), after)
        if step.sides._replace(references=tuple(poses)).distance() > needed * sides.distance():
            return [_Posed(sides, poses), step]
        (sides, poses), closer = step, closer if only_turned else 1.0
        if sides.misfit() < _PLAINLY_FITS:
            break
    return [_Posed(sides, poses)]


def _into_view(matrix: Floats, signature: Rendition) -> Floats:
    """Return the map with the shift that leaves a margin above and to the left of the writing."""
    first = pose.mapped(matrix, signature.strokes.path).min(axis=0) - MARGIN_PX
    return np.asarray(np.c_[np.eye(3, 2), np.r_[-first, 1]] @ matrix)


def _cropped(whole: Sides, poses: Poses, crops_references: bool) -> Sides:
    """Return the part that the signature and all the references have."""
    poses = _extended(whole, poses)
    part = _common_part(whole, poses, crops_references) or whole
    if part.misfit() > _PLAINLY_FITS:
        # The poses were found on shapes of two scales, which the crop has now brought to one.
        for full, cut in zip(whole.references, part.references, strict=True):
            poses[full] = pose.pose_near(part.signature.strokes, cut.strokes, poses[full].matrix)
        part = min(part, _common_part(whole, poses, crops_references) or part, key=Sides.distance)
    return part


def _common_part(sides: Sides, poses: Mapping[Rendition, Pose], crops_references: bool) -> Sides | None:
    """Return what each side has within the other's reach, or None if that is the whole, or too little."""
    signature = sides.signature
    best: Sequence[Rendition] = sorted(sides.references, key=lambda each: -poses[each].fit)[:NEAREST]
    own = overlap.reached(
        signature.strokes, [(each.strokes, np.linalg.inv(poses[each].matrix)) for each in best]
    )
    theirs = [
        overlap.reached(each.strokes, [(signature.strokes, poses[each].matrix)])
        if crops_references
        else (None, 1.0)
        for each in sides.references
    ]
    if not _LEAST_SHARE <= own[1] * median(share for _, share in theirs) < 1:
        return None

    def part(whole: Rendition, extent: overlap.Extent | None, share: float) -> Rendition:
        return whole.changed(extent=extent) if extent and share > _LEAST_SHARE / 2 else whole

    references = (part(each, *found) for each, found in zip(sides.references, theirs, strict=True))
    return sides._replace(signature=part(signature, *own), references=tuple(references))
