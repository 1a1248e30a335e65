"""Bring a signature and a set of references to common terms, so that what still differs is the hand.

Coarse pixels and a broad pen are given to the finer side, and a far turn or a mirroring is undone. A slope, a
squeeze, a perspective or writing on one side only may be the image's doing or the hand's. So the two are
compared both with and without that undone, and the calibration weighs each way.
"""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from examiner.arrays import Floats
from examiner.examination.checking.sides import NEAREST, Sides, among_peers
from examiner.examination.rendition import Rendition
from examiner.ink.coarsening import common_grain
from examiner.ink.warping import MARGIN_PX
from examiner.methods.strokes import overlap, pose
from examiner.methods.strokes.geometry import Extent, mapped
from examiner.methods.strokes.pose import Pose

_NOTABLY_FINER_PX = 1.0
_PLAINLY_FITS = 1.1
"""No search is made for a signature within this many times the references' distance from each other."""
_CLOSER_IF_TURNED = 0.9
"""A far turn is undone if that brings the distance down to this share."""
_CLOSER_IF_RESHAPED, _CLOSER_IF_UNSCALED, _CLOSER_IF_CROPPED = 0.87, 0.96, 0.82
"""A way that brings the distance down to this share is the likeliest, which the checks judge by."""
_WORTH_WEIGHING = 1.1
"""A way counts up to this many times the plain distance. That is measured bent, which hides a squeeze."""
_PROMISING_CROP = 1.12
"""A first crop of a few references may fall short by this factor, since a second can mend it."""
_SEARCHED, _POSED = 2, 5
"""The nearest references on which every pose is tried, and on which the best of those is refined."""
_GOOD_FIT, _PLAINLY_MISFITS = 0.6, 1.5
"""No search follows a pose that fits so well, unless the distance is this many times the usual one.

A simple flourish fits well in wrong poses too."""
_LEAST_FIT = 0.33
"""Over half of other names fit worse than this in every pose, and no change is tried for them."""
_BETTER_FIT = 1.1
"""A pose far from the way that a signature lies must fit this many times better."""
_SLIGHT_TURN_DEG, _SLIGHT_STRETCH, _SLIGHT_TAPER = 3, 1.12, 1.2
_GREAT_TURN_DEG = 25
_RESHAPING_STEPS = 2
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
    """On a few of the references."""

    def few(self) -> "_Posed":
        """Return the sides with only the references that have a pose."""
        return _Posed(self.sides._replace(references=tuple(self.poses)), self.poses)

    def distance(self) -> float:
        return self.few().sides.distance()

    def mean_reshaping(self) -> Floats:
        return pose.mean_reshaping(self.sides.signature.strokes, list(self.poses.values()))

    def moved(self, matrix: Floats) -> "_Posed":
        """Return the signature under a further map. With no scale of its own, it takes the references'."""
        signature = self.sides.signature
        if not signature.to_scale:
            times = median(pose.enlargement(each.matrix, signature.strokes) for each in self.poses.values())
            matrix = np.diag([*np.clip([times, times], 1 / _WILDEST, _WILDEST), 1]) @ matrix
        matrix = _into_view(matrix, signature)
        whole, back = matrix @ signature.matrix, np.linalg.inv(matrix)
        moved = signature.changed(reshaping=tuple(map(tuple, (whole / whole[2, 2]).tolist())))
        poses = {
            each: pose.pose_near(moved.strokes, each.strokes, at.matrix @ back)
            for each, at in self.poses.items()
        }
        return _Posed(self.sides._replace(signature=moved), poses)


def in_common_terms(sides: Sides, *, crops_references: bool = True) -> Sides:
    """Return both sides as they are likeliest to match, with the other ways that the ratio must allow for."""
    sides = _with_one_pen(_at_one_grain(sides))
    if sides.misfit() < _PLAINLY_FITS:
        return sides
    plain, *changed = _posed_ways(sides, crops_references)
    if crops_references and (sides.is_cut_off() or sides.amount() < _SHORT_OF_LINE):
        changed += _as_one_end(sides, min(map(_merit, (plain, *changed))))
    ways = [plain, *(each for each in changed if each.distance() < _WORTH_WEIGHING * plain.distance())]
    # Enlarging a signature of unknown scale broadens its pen.
    likeliest, *others = map(_with_one_pen, sorted(ways, key=_merit))
    return likeliest._replace(other_ways=tuple(others))


def _merit(sides: Sides) -> float:
    """Return the distance, raised for what was undone. The least is the best."""
    signature = sides.signature
    kept = max(signature.share * sides.reference_share(), _CLOSER_IF_CROPPED)
    if not signature.changes.reshaping or signature.is_only_turned:
        return sides.distance() / kept
    return sides.distance() / kept / (_CLOSER_IF_RESHAPED if signature.to_scale else _CLOSER_IF_UNSCALED)


def _posed_ways(sides: Sides, crops_references: bool) -> list[Sides]:
    """Return the sides set upright, and then reshaped or cropped too if that may bring them closer."""
    poses = _searched(sides)
    if max(each.fit for each in poses.values()) < _LEAST_FIT:
        return [sides]
    upright = _upright(_Posed(sides, poses))
    if upright.sides.misfit() < _PLAINLY_FITS:
        return [upright.sides]
    wholes = [upright, *_reshaped(upright)]
    farthest = _WORTH_WEIGHING * upright.distance()
    ways = [upright.sides, *(each.sides for each in wholes[1:] if each.distance() < farthest)]
    to_beat = _PROMISING_CROP * min(map(_merit, ways))
    probes = [
        (_merit(probe), each) for each in wholes if (probe := _common_part(*each.few(), crops_references))
    ]
    if promising := [each for each in probes if each[0] < to_beat]:
        ways.append(_cropped(*min(promising, key=lambda each: each[0])[1], crops_references))
    return ways


def _as_one_end(sides: Sides, to_beat: float) -> list[Sides]:
    """Return the signature against the start or the end of the references, if that is promising."""
    own, nearest = sides.signature.strokes, sides.nearest()

    def at(side: int, among: Sides) -> Poses:
        return {each: pose.pose_at_end(own, each.strokes, side) for each in among.references}

    ends = {side: at(side, nearest) for side in (-1, 1)}
    side = max(ends, key=lambda side: sum(each.fit for each in ends[side].values()))
    probe = _common_part(nearest, ends[side], True)
    if probe is None or _merit(probe) > _PROMISING_CROP * to_beat:
        return []
    return list(filter(None, [_common_part(sides, at(side, sides), True)]))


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
    """Return the signature's pose on the references that it fits best, of those nearest to it."""
    own, nearest = sides.signature.strokes, sides.nearest(_POSED)
    anchor = nearest.references[0]
    best = pose.pose_near(own, anchor.strokes)
    to_beat, doubted = _BETTER_FIT * best.fit, sides.misfit() > _PLAINLY_MISFITS
    # A signature that lies askew is near to references by chance, so the search is on the most typical.
    typical = sorted(among_peers(nearest.references), key=lambda each: sum(each.distances()))
    for each in (among.signature for among in typical[:_SEARCHED]):
        if (doubted or best.fit < _GOOD_FIT) and (found := pose.best_pose(own, each.strokes)).fit > to_beat:
            anchor, best, to_beat, doubted = each, found, found.fit, False
    poses = _extended(nearest, {anchor: best})
    return {each: poses[each] for each in sorted(poses, key=lambda each: -poses[each].fit)[:NEAREST]}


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


def _upright(posed: _Posed) -> _Posed:
    """Undo a far turn or a mirroring alone, so that proportions which need no undoing stay as evidence."""
    turn_deg, mirrored = pose.orientation(posed.mean_reshaping())
    if not mirrored and abs(turn_deg) <= _GREAT_TURN_DEG:
        return posed
    turned = posed.moved(pose.turning(turn_deg, mirrored))
    return turned if turned.distance() < _CLOSER_IF_TURNED * posed.sides.distance() else posed


def _reshaped(posed: _Posed) -> list[_Posed]:
    """Give the signature the mean of its poses, in steps, each worked out on the shapes that it has by then.

    There is no result where the change is too slight to matter, or too wild to be believed.
    """
    steps: list[_Posed] = []
    for _ in range(_RESHAPING_STEPS):
        signature, matrix = posed.sides.signature, posed.mean_reshaping()
        turn_deg, mirrored, stretch, taper = pose.distortion(matrix, signature.strokes)
        slight = abs(turn_deg) < _SLIGHT_TURN_DEG and stretch < _SLIGHT_STRETCH and taper < _SLIGHT_TAPER
        wild = mirrored or abs(turn_deg) > _GREAT_TURN_DEG or max(stretch, taper) > _WILDEST
        if wild or (slight and (steps or signature.to_scale)):
            break
        steps.append(posed.moved(matrix))
        if steps[-1].distance() > _CLOSER_IF_RESHAPED * posed.distance():
            break
        posed = steps[-1]
    return sorted(steps, key=_Posed.distance)[:1]


def _into_view(matrix: Floats, signature: Rendition) -> Floats:
    """Return the map with the shift that leaves a margin above and to the left of the writing."""
    first = mapped(matrix, signature.strokes.path).min(axis=0) - MARGIN_PX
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

    def part(whole: Rendition, extent: Extent | None, share: float) -> Rendition:
        return whole.changed(extent=extent) if extent and share > _LEAST_SHARE / 2 else whole

    references = (part(each, *found) for each, found in zip(sides.references, theirs, strict=True))
    return sides._replace(signature=part(signature, *own), references=tuple(references))
