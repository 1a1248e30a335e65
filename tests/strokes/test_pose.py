import numpy as np
import pytest

from examiner.ink.warping import warped, within
from examiner.methods.strokes import describe, describe_line, distance, overlap, pose
from examiner.methods.strokes.geometry import Extent, mapped
from examiner.methods.strokes.shapes import reorientation, reoriented
from tests.strokes.inks import described, ink


def moved(linear):
    corners = np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * ink(7).mask.shape @ np.transpose(linear)
    matrix = np.vstack([np.c_[linear, 10 - corners.min(axis=0)], [0, 0, 1]])
    return describe(warped(ink(7), matrix)), matrix


@pytest.mark.parametrize("angle_deg", [0, 37, 100, 180, -75])
@pytest.mark.parametrize("mirrored", [False, True])
def test_the_pose_of_a_moved_copy_is_the_move(angle_deg, mirrored):
    cosine, sine = np.cos(np.radians(angle_deg)), np.sin(np.radians(angle_deg))
    copy, matrix = moved(np.array([[cosine, sine], [-sine, cosine]]) * (1, -1 if mirrored else 1))
    found = pose.best_pose(described(7), copy)
    points = described(7).points
    assert np.abs(mapped(found.matrix, points) - mapped(matrix, points)).mean() < 3
    undone = pose.distortion(found.matrix, described(7))
    assert undone.mirrored == mirrored and abs((undone.turn_deg - angle_deg + 180) % 360 - 180) < 2


@pytest.mark.parametrize("linear", [np.diag([1.25, 0.8]), [[0.8, 0.6], [-0.6, 0.8]], [[1, 0], [0.3, -1]]])
def test_a_moved_line_is_described_as_the_moved_image_is(linear):
    copy, matrix = moved(linear)
    line = describe_line(described(7).line.moved(matrix))
    assert distance(line, copy) < min(distance(described(7), described(8)), distance(described(7), copy) / 2)
    assert line.line.length_px == pytest.approx(copy.line.length_px, rel=0.1)


def test_a_cropped_line_is_described_as_the_cropped_image_is():
    extent = Extent(0, 0, 10_000, int(np.percentile(described(7).path[:, 1], 70)))
    line, copy = describe_line(described(7).line.within(extent)), describe(within(ink(7), extent))
    assert distance(line, copy) < 0.6 * distance(described(7), described(8))


@pytest.mark.parametrize(("angle_deg", "mirrored"), [(40, False), (110, True)])
def test_turned_shapes_are_those_of_the_turned_line(angle_deg, mirrored):
    turned = describe_line(described(7).line.moved(pose.turning(angle_deg, mirrored))).path_shapes
    shapes = reoriented(described(7).path_shapes, reorientation(angle_deg, mirrored))
    assert np.linalg.norm(shapes, axis=1) == pytest.approx(1, abs=1e-4)
    assert (shapes @ turned.T).max(axis=1).mean() > 0.99


def test_a_distortion_is_given_in_plain_parts():
    assert pose.distortion(np.diag([1, 0.5, 1]), described(7)) == pytest.approx((0, False, 2, 1))


def test_another_writer_fits_worse_in_every_pose():
    other, own = (pose.best_pose(each, described(7)).fit for each in (described(0, writer=4), described(8)))
    assert other < 0.75 * own


def test_the_extent_of_a_cut_copy_ends_at_the_cut():
    cut_at = int(np.percentile(described(7).path[:, 1], 70))
    part = describe(within(ink(7), (0, 0, 10_000, cut_at)))
    extent, share = overlap.reached(described(7), [(part, pose.best_pose(part, described(7)).matrix)])
    assert abs(extent.right - cut_at) < 0.5 * described(7).size_px and share == pytest.approx(0.7, abs=0.08)
    assert overlap.reached(described(7), [(described(7), np.eye(3))]) == (None, 1)


@pytest.mark.parametrize("side", [-1, 1])
def test_one_end_of_another_signature_is_laid_on_that_end_and_not_drawn_out(side):
    cut_at = int(np.percentile(described(8).path[:, 1], 50 - 15 * side))
    part = describe(within(ink(8), (0, 0, 10_000, cut_at) if side < 0 else (0, cut_at, 10_000, 10_000)))
    right, wrong = (pose.pose_at_end(part, described(7), each) for each in (side, -side))
    assert right.fit > wrong.fit
    assert overlap.reached(described(7), [(part, right.matrix)])[1] == pytest.approx(0.65, abs=0.1)
