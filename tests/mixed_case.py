"""A case with signatures that must be turned, cropped, matched to another form, or not compared at all."""

from functools import partial

from examiner.casefile import item_verbs
from examiner.casefile.case import CaseFile
from examiner.formats.region import Region
from examiner.validation import marking, reshaping
from tests.evidence import references, specimen, treated


def case_of(path, *specimens):
    case = CaseFile.new(path, "A. Tester", "The lease")
    arrivals = [item_verbs.Arrival(each.source, Region(), each.role, 1) for each in specimens]
    case.apply(item_verbs.add(arrivals))
    return case


def mixed_case(path):
    """K5 lies sideways, K6 to K8 are initials and K9 is another writer's.

    Q1 is mirrored, Q2 has a date beside it, Q3 is initials and Q4 is another name.
    """
    return case_of(
        path,
        *references(4),
        treated("K5", 9, reshaping.turn_sideways),
        *(treated(f"K{n}", n, reshaping.keep_initials) for n in (6, 7, 8)),
        specimen("K9", 1, writer=5),
        treated("Q1", 20, reshaping.mirror),
        treated("Q2", 22, partial(marking.add_date, style=0)),
        treated("Q3", 21, reshaping.keep_initials),
        specimen("Q4", 1, writer=3),
    )


def disagreeing_case(path):
    return case_of(path, *(specimen(f"K{n}", 1, writer=n) for n in (1, 2)), specimen("Q1", 2, writer=1))
