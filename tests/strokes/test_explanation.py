from dataclasses import replace
from functools import partial

import cv2
import numpy as np
import pytest

from examiner.methods import strokes
from examiner.methods.strokes import describe, enrol
from tests.strokes.inks import described, ink, padded, references

explain = partial(strokes.explain, with_ink=True)


@pytest.mark.parametrize("count", [1, 2, 6])
def test_a_simulation_deviates_more_than_a_genuine_signature(count):
    writer = enrol(references(count))
    genuine, simulated = explain(writer, described(7)), explain(writer, described(0, True))
    assert simulated.shape_deviation.mean() > genuine.shape_deviation.mean()
    assert simulated.ink_deviation.mean() > genuine.ink_deviation.mean()
    assert (genuine.shape_deviation > 3).mean() < 0.05
    assert len(genuine.references) == count
    for each in simulated.references:
        assert each.to_questioned.shape == each.stability.shape == each.lacking.shape == (len(each.points),)
        assert each.from_questioned.shape == (len(simulated.points),)
        assert 0 <= min(each.stability.min(), each.lacking.min()) <= max(*each.stability, *each.lacking) <= 1


def test_corresponding_places_follow_a_shift():
    found = explain(enrol(references(3)), describe(padded(ink(1), ((20, 0), (50, 0)))))
    own = found.references[1]
    np.testing.assert_array_equal(found.points[own.to_questioned], own.points + np.array([20, 50]))
    np.testing.assert_array_equal(own.points[own.from_questioned], found.points - np.array([20, 50]))


def _middle(points, share=0.08):
    columns = ink(7).bounds[1]
    return np.abs(points[..., 1] - (columns.start + columns.stop) / 2) < share * (
        columns.stop - columns.start
    )


def _middle_of_image():
    return _middle(np.moveaxis(np.indices(ink(7).mask.shape), 0, -1))


def test_added_strokes_are_shown_where_they_are():
    source = ink(7)
    centre = described(7).points.mean(axis=0)
    scribble = np.zeros(source.mask.shape, np.uint8)
    for radius in (10, 20, 30):
        cv2.circle(scribble, centre[::-1].astype(int).tolist(), radius, 150, 3)
    altered = replace(source, mask=source.mask | (scribble > 0), density=np.maximum(source.density, scribble))
    found = explain(enrol(references(6)), describe(altered))
    away = np.hypot(*(found.points - centre).T)
    assert np.median(found.shape_deviation[away < 30]) > 2
    assert np.median(found.shape_deviation[away > 80]) < 1


def test_missing_strokes_are_shown_on_the_reference():
    gap = _middle_of_image()
    altered = describe(replace(ink(7), mask=ink(7).mask & ~gap))
    own = explain(enrol([described(7), *references(5)]), altered).references[0]
    assert own.lacking[_middle(own.points, 0.06)].mean() > 0.5
    assert own.lacking[~_middle(own.points, 0.2)].mean() < 0.1


def test_lighter_ink_is_shown_where_it_is():
    density = np.where(_middle_of_image(), ink(7).density // 2, ink(7).density)
    found = explain(enrol(references(6)), describe(replace(ink(7), density=density)))
    assert found.ink_deviation[_middle(found.points, 0.06)].mean() > 1.8
    assert found.ink_deviation[~_middle(found.points, 0.12)].mean() < 1
