"""What a colour or a line means in a picture."""

from typing import Literal

from msgspec import Struct


class Key(Struct, frozen=True):
    """One entry of a legend."""

    text: str
    colours: tuple[str, ...] = ()
    """Several make a ramp or stripes. With none, the entry is a remark."""
    shape: Literal["area", "line", "dashed", "dotted", "hatched", "ramp"] = "area"

    @property
    def colour(self) -> str:
        return self.colours[0]
