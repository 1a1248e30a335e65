"""Find the date that a caller gave for each file."""

import datetime
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from examiner.api.inputs import NamedSignature, StrPath
from examiner.errors import ExaminerError
from examiner.examination.dates import Period, read_date

Dates = Mapping[StrPath, datetime.date | Period | str]
"""When each was signed, by file or folder. Text is a day, a month, a year or a range, as it is typed."""


def dates_of(named: Sequence[NamedSignature], dates: Dates) -> list[datetime.date | Period | None]:
    """Return each signature's date. A file's own date comes before its folder's.

    Raises ExaminerError for a date that is of none of them, since a mistyped name would otherwise go unseen.
    """
    given = {_place(key): read_date(date) if isinstance(date, str) else date for key, date in dates.items()}
    places = [_places(each) for each in named]
    known = {place for own in places for place in own}
    if strays := [os.fspath(key) for key in dates if _place(key) not in known]:
        raise ExaminerError.of("argument.stray-date", files=strays)
    found = (next((given[place] for place in own if place in given), None) for own in places)
    return [date.date() if isinstance(date, datetime.datetime) else date for date in found]


def _place(name: StrPath) -> str:
    return os.path.normcase(os.path.normpath(Path(name).absolute()))


def _places(signature: NamedSignature) -> list[str]:
    """Return the names that it goes by, the most exact first."""
    path = Path(_place(signature.name))
    names: list[StrPath] = [signature.file, path, path.name, *path.parents]
    return list(map(_place, names))
