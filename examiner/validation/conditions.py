"""Casework conditions: what differs between a case's files although the hand does not."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from examiner.examination.result import Limit
from examiner.formats.scan import Scan
from examiner.validation import marking, overprinting, reproducing, reshaping
from examiner.validation.clutter import lay_over_clutter
from examiner.validation.pens import Instrument, redraw

Treatment = Callable[[Scan, np.random.Generator], Scan]

CLEAN = "clean"


class ReferenceSlot(NamedTuple):
    """How one reference is made."""

    treatment: Treatment | None = None
    by_stranger: bool = False
    """It is by a writer who gives no other file to the set."""


@dataclass(frozen=True)
class Arrangement:
    """What is done to one writer's files. Genuine and forged ones are treated alike."""

    questioned: Treatment | None = None
    references: tuple[ReferenceSlot, ...] = (ReferenceSlot(),)
    """A single slot stands for every reference. Several are the whole set."""
    one_seed: bool = False
    """The references share a seed, and so one pen. Otherwise each file's content is its seed."""

    @property
    def changes_references(self) -> bool:
        return self.references != (ReferenceSlot(),)

    def slots(self, count: int) -> tuple[ReferenceSlot, ...]:
        """Return the slots of a set of at most so many references."""
        return self.references * count if len(self.references) == 1 else self.references[:count]


@dataclass(frozen=True)
class Condition:
    arrangements: tuple[Arrangement, ...]
    """Each writer gets one of them."""
    limit: Limit | None = None
    """A report quotes this condition's rates for a case that has this limit."""


def _of_questioned(treatment: Treatment, limit: Limit | None = None) -> Condition:
    return Condition((Arrangement(treatment),), limit)


def _of_every_file(*treatments: Treatment, limit: Limit | None = None) -> Condition:
    return Condition(tuple(Arrangement(each, (ReferenceSlot(each),)) for each in treatments), limit)


def _of_references(*sets: tuple[ReferenceSlot, ...], limit: Limit | None = None) -> Condition:
    return Condition(tuple(Arrangement(references=slots) for slots in sets), limit)


def _pen_on_either_side(pen: Instrument) -> Condition:
    def with_pen(scan: Scan, random: np.random.Generator) -> Scan:
        return redraw(scan, pen, random)

    sides = Arrangement(with_pen), Arrangement(references=(ReferenceSlot(with_pen),), one_seed=True)
    return Condition(sides, Limit.OTHER_PEN)


def _with_any_pen(scan: Scan, random: np.random.Generator) -> Scan:
    pen = [None, *Instrument][random.integers(1 + len(Instrument))]
    return scan if pen is None else redraw(scan, pen, random)


_STAMPS = [partial(marking.add_stamp, design=design) for design in range(marking.STAMP_DESIGNS)]
_DATES = [partial(marking.add_date, style=style) for style in range(marking.DATE_STYLES)]
_GOOD, _STRANGER = ReferenceSlot(), ReferenceSlot(by_stranger=True)
_STRAYS = ReferenceSlot(reshaping.turn_sideways), ReferenceSlot(reshaping.keep_initials), _STRANGER

CONDITIONS: dict[str, Condition] = {
    CLEAN: Condition((Arrangement(),)),
    "rescanned": _of_every_file(reproducing.rescan),
    "copied": _of_questioned(reproducing.photocopy, Limit.BLACK_AND_WHITE),
    "fax": _of_questioned(reproducing.fax, Limit.BLACK_AND_WHITE),
    "jpeg": _of_questioned(reproducing.compress, Limit.COARSE),
    "unknown-scale": _of_questioned(reproducing.forget_scale),
    "other-pen": _of_questioned(reproducing.broaden),
    **{pen.value: _pen_on_either_side(pen) for pen in Instrument},
    "mixed-pens": _of_every_file(_with_any_pen),
    "turned": _of_questioned(reshaping.turn, Limit.RESHAPED),
    "perspective": _of_questioned(reshaping.photograph_askew, Limit.RESHAPED),
    "squeezed": _of_questioned(reshaping.squeeze, Limit.RESHAPED),
    "mirrored": _of_questioned(reshaping.mirror, Limit.RESHAPED),
    "cut": _of_questioned(reshaping.cut_end, Limit.PART_ONLY),
    "first-name": _of_questioned(reshaping.keep_first_name, Limit.PART_ONLY),
    "initials": _of_questioned(reshaping.keep_initials),
    "cluttered": _of_questioned(lay_over_clutter, Limit.OBSCURED),
    "cheque": _of_questioned(overprinting.lay_on_cheque, Limit.OBSCURED),
    "overprinted": _of_questioned(overprinting.overprint, Limit.OBSCURED),
    "stamped": _of_every_file(*_STAMPS, limit=Limit.SHARED_MARKS),
    "dated": _of_references(*((ReferenceSlot(date),) for date in _DATES), limit=Limit.PART_ONLY),
    "stray-reference": _of_references(*((_GOOD, _GOOD, stray) for stray in _STRAYS)),
    "unrelated-references": _of_references((_STRANGER,)),
}


def seeded(name: str) -> np.random.Generator:
    """Return a generator that is always the same for this name."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def apply(treatment: Treatment, scan: Scan, name: str) -> Scan:
    """Return the treated scan, seeded by the name. A scan of unknown resolution stays so."""
    treated = treatment(scan, seeded(name))
    return treated if scan.dpi else replace(treated, dpi=None)


def treat(scan: Scan, condition: str, name: str) -> Scan:
    """Return the scan as the condition would question it. The name seeds the treatment."""
    treatment = CONDITIONS[condition].arrangements[0].questioned
    return scan if treatment is None else treatment(scan, seeded(name))
