from collections import Counter

from examiner.validation.conditions import CONDITIONS
from examiner.validation.corpus import Corpus, CorpusWriter
from examiner.validation.plan import Setting, make_plan
from examiner.validation.schedule import schedule

CORPUS = Corpus("c", tuple(CorpusWriter(str(n), (), (), (), ()) for n in range(60)), 10, "", ())
FILES = range(12)


def assignments(condition, references=10, writers=None, **options):
    tasks = schedule(CORPUS, make_plan(full=True, **options), writers)
    return [
        each for task in tasks for each in task.assignments if each.setting == Setting(condition, references)
    ]


def share(*setting, **options):
    return sum(len(each.chosen(FILES)) for each in assignments(*setting, **options)) / (60 * len(FILES))


def test_every_simulated_condition_is_thinned_and_clean_only_at_two_and_three():
    assert all(0.15 < share(name, fits=True) < 0.19 for name in CONDITIONS if name != "clean")
    assert [share("clean", count) for count in (5, 3, 2, 1)] == [1, 0.5, 0.5, 1]
    assert share("stamped", thin=1) == share("clean", 2, thin=1) == 1


def test_changed_references_thin_the_writers():
    assert (len(assignments("turned")), len(assignments("stamped"))) == (60, 20)
    assert len(assignments("stamped", writers=1)) == 1


def test_conditions_see_different_files_and_never_none():
    first = [assignments(name)[0] for name in ("turned", "cut", "jpeg", "fax", "mirrored")]
    assert len({tuple(each.chosen(FILES)) for each in first}) > 2
    assert all(each.chosen([7]) == [7] for each in first)


def test_a_pen_is_on_either_side_about_equally():
    sides = Counter(each.arrangement.changes_references for each in assignments("pencil", thin=1))
    assert min(sides[True], sides[False]) >= 20
