from dataclasses import astuple, replace
from functools import cache

import cv2
import numpy as np
import pytest

from examiner.formats.region import Region
from examiner.ink.alignment import Transform, align
from examiner.ink.extraction import extract_ink
from examiner.ink.line_points import line_points, walk
from examiner.ink.model import Ink
from tools.synthetic import signature


@cache
def written(attempt):
    return extract_ink(signature(7, attempt), Region())


def of_mask(mask):
    density, nothing = mask * np.uint8(255), np.zeros_like(mask)
    return Ink(~density, 1.0, True, True, density, mask, nothing, nothing)


def warped(ink, transform):
    """OpenCV's points are (column, row)."""
    matrix = transform.matrix[::-1][:, [1, 0, 2]]
    return of_mask(cv2.warpAffine(ink.mask * np.uint8(255), matrix, (1400, 1400)) > 127)


def carried(points, transform):
    return points @ transform.matrix[:, :2].T + transform.matrix[:, 2]


def test_the_parts_mean_what_they_say():
    right, above = np.array([0, 1]), np.array([-1, 0])
    assert carried(right, Transform(rotation_deg=90)) == pytest.approx([1, 0])
    assert carried(right + above, Transform(scale_x=2, scale_y=3)) == pytest.approx([-3, 2])
    assert carried(above, Transform(shear=0.5)) == pytest.approx([-1, 0.5])
    assert carried(np.array([5, 6]), Transform(40, 2, 3, 1, (1, 2), (5, 6))) == pytest.approx([6, 8])


def test_the_parts_can_be_read_back_from_the_matrix():
    made = Transform(-130, 1.2, 0.7, -0.3, (4, -9), (50, 60))
    assert np.hstack(astuple(Transform.from_matrix(made.matrix, made.pivot))) == pytest.approx(
        np.hstack(astuple(made))
    )


@pytest.mark.parametrize(
    ("kind", "truth"),
    [
        ("rigid", Transform(-8)),
        ("rigid", Transform(100)),
        ("scaled", Transform(17, 0.6, 0.6)),
        ("scaled", Transform(175, 1.3, 1.3)),
        ("stretched", Transform(5, 1.25, 0.8, 0.15)),
        ("stretched", Transform(-50, 0.8, 1.2, -0.1)),
    ],
)
def test_a_known_transform_is_recovered(kind, truth):
    truth = replace(truth, pivot=(150, 400), shift=(550, 300))
    found = align(written(0), warped(written(0), truth), kind)
    points = np.argwhere(written(0).mask)
    assert np.abs(carried(points, found) - carried(points, truth)).max() < 1
    assert found.rotation_deg == pytest.approx(truth.rotation_deg, abs=0.2)
    assert astuple(found)[1:4] == pytest.approx(astuple(truth)[1:4], abs=0.01)


def test_each_kind_keeps_to_its_freedom():
    stretched = warped(written(0), Transform(3, 1.2, 0.9, shift=(100, 100)))
    rigid, scaled = (align(written(0), stretched, kind) for kind in ("rigid", "scaled"))
    assert (rigid.scale_x, rigid.scale_y, rigid.shear) == (1, 1, 0)
    assert (scaled.scale_y, scaled.shear) == (scaled.scale_x, 0)
    assert scaled.scale_x == pytest.approx(1.2, abs=0.06)


@pytest.mark.parametrize("attempt", [1, 2, 3])
def test_two_natural_signatures_come_together_upright(attempt):
    found = align(written(0), written(attempt), "stretched")
    moved, fixed = (
        carried(np.argwhere(written(0).centre_line), found),
        np.argwhere(written(attempt).centre_line),
    )
    gaps = np.linalg.norm(moved[::10, None] - fixed, axis=2).min(axis=1)
    assert np.median(gaps) < 4
    assert abs(found.rotation_deg) < 10
    assert 0.75 < found.scale_x < 1.33


@pytest.mark.parametrize("kind", ["rigid", "scaled", "stretched"])
@pytest.mark.parametrize("size", [(1, 1), (1, 200)])
def test_a_dot_or_a_dash_gives_a_usable_transform(kind, size):
    mark = of_mask(np.pad(np.ones(size, bool), 5))
    for moving, fixed in ((mark, written(0)), (written(0), mark), (mark, mark)):
        matrix = align(moving, fixed, kind).matrix
        assert np.isfinite(matrix).all()
        assert np.linalg.det(matrix[:, :2]) > 0


def test_points_of_a_circle_lie_on_it_and_run_along_it():
    circle = line_points(cv2.circle(np.zeros((300, 400), np.uint8), (200, 150), 100, 1) > 0)
    places, directions = circle.points
    assert circle.centre_px == pytest.approx(200 + 150j, abs=0.5)
    assert np.abs(places) * circle.size_px == pytest.approx(100, abs=1)
    assert np.abs((directions * places.conj()).real / np.abs(places)).max() < 0.2


def test_a_walk_passes_each_pixel_once_in_unbroken_runs():
    line = np.zeros((9, 9), bool)
    line[4, :] = line[6:, 4] = line[0, 0] = line[3, 8] = line[2, 7] = True
    runs = walk(line)
    assert sorted(np.concatenate(runs).tolist()) == np.argwhere(line).tolist()
    assert all(np.abs(np.diff(run, axis=0)).max(initial=1) == 1 for run in runs)
