"""The fitted numbers of the handwriting method. `python -m tools.training.handwriting` writes them."""

import hashlib
import io
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from examiner.arrays import Floats
from examiner.locations import RESOURCES
from examiner.methods.handwriting.codebook import Codebook, Tally
from examiner.methods.handwriting.weakening import Weakening
from examiner.version import __version__

METHOD_VERSION = "2"
"""Changes whenever reading a page, or anything after it, changes a number."""
MODEL_FILE = RESOURCES / "handwriting.npz"

SCRIPTS = ("latin", "greek", "arabic", "capitals", "unfamiliar")
"""What writing can look like. The first three have background writers."""
ONE_IN = (5, 10, 20, 50)
"""The frequencies at which the rarity of a shape is tabulated."""
LETTER_LENGTH = 2.8
"""In sizes: the pen's path in an ordinary letter."""
_HALF_PRECISION = ("weakening.axes", "weakening.within_families")
_LEAST_NOISE = 1e-4
_PLAINLY, _HARDLY = 0.55, 0.35
"""Writing is upside down if it looks this much like a known script once turned, and only this much before."""


@dataclass(frozen=True, eq=False)
class Sample:
    """Some writing, ready to be weighed."""

    vector: Floats
    """Its tally's, with the directions weakened in which text, pen and the commonest traits vary."""
    noise: float
    """The squared distance by which the choice of words alone moves `vector`."""
    length: float
    """Of the pen's path, in sizes."""
    breadth: float
    """Of the pen, in sizes."""
    scripts: Floats
    """For each of SCRIPTS, about 1 if it looks like that and about 0 if not."""

    @property
    def letters(self) -> int:
        return round(self.length / LETTER_LENGTH)

    @property
    def script(self) -> str:
        return SCRIPTS[int(self.scripts.argmax())]


@dataclass(frozen=True, eq=False)
class Background:
    """What is usual in one kind of writing."""

    name: str
    writers: int
    mean: Floats
    uncertainty: float
    """The squared distance by which `mean` is expected to be off."""
    spread: float
    """Of the cosine between different writers."""
    supporting: Floats
    """For each family and each of ONE_IN, the share of the cosine that different writers reach so often."""
    opposing: Floats
    """Likewise, the share that one writer's pages fall to so often."""
    script: str = "unfamiliar"
    """What its writing looks like."""


@dataclass(frozen=True, eq=False)
class Curves:
    """The weights that turn a likeness into a log10 ratio: see `likeness.py`."""

    familiar: Floats
    unfamiliar: Floats
    bounds: Floats
    """The lowest and the highest log10 ratio in familiar writing."""


@dataclass(frozen=True, eq=False)
class Model:
    codebook: Codebook
    weakening: Weakening
    script_weights: Floats
    curves: Curves
    shipped: tuple[Background, ...]
    own: tuple[Background, ...] = ()
    """A laboratory's."""
    fit: str = ""
    """The first 12 digits of the file's SHA-256."""

    @classmethod
    @cache
    def load(cls, path: Path = MODEL_FILE) -> "Model":
        data = path.read_bytes()
        with np.load(io.BytesIO(data)) as file:
            stored = {name: _unpacked(file[name]) for name in file}

        def part(kind: type, prefix: str) -> dict:
            return {each.name: stored[f"{prefix}.{each.name}"] for each in fields(kind)}

        return cls(
            Codebook(**part(Codebook, "codebook")),
            Weakening(**part(Weakening, "weakening")),
            stored["script_weights"],
            Curves(**part(Curves, "curves")),
            tuple(Background(**part(Background, name)) for name in SCRIPTS if f"{name}.name" in stored),
            fit=hashlib.sha256(data).hexdigest()[:12],
        )

    def save(self, path: Path) -> None:
        parts = {"codebook": self.codebook, "weakening": self.weakening, "curves": self.curves}
        parts |= {each.name: each for each in self.shipped}
        stored = {
            f"{prefix}.{each.name}": getattr(part, each.name)
            for prefix, part in parts.items()
            for each in fields(part)  # type: ignore[arg-type]
        }
        stored |= {name: stored[name].astype(np.float16) for name in _HALF_PRECISION}
        np.savez_compressed(path, **stored, script_weights=self.script_weights)

    def with_own(self, backgrounds: Sequence[Background]) -> "Model":
        return replace(self, own=tuple(backgrounds)) if backgrounds else self

    @cached_property
    def versions(self) -> dict[str, str]:
        """The versions of all that decides a number. None of them is the signatures'."""
        versions = {"software": __version__, "handwriting": METHOD_VERSION, "handwriting_fit": self.fit}
        own = b"".join(each.name.encode(errors="replace") + each.mean.tobytes() for each in self.own)
        return versions | ({"handwriting_background": hashlib.sha256(own).hexdigest()[:12]} if own else {})

    @cached_property
    def common_mean(self) -> Floats:
        return np.asarray(np.mean([each.mean for each in self.shipped], axis=0))

    def background(self, name: str) -> Background | None:
        return next((each for each in (*self.shipped, *self.own) if each.name == name), None)

    def sample(self, tally: Tally) -> Sample:
        return self.samples([tally])[0]

    def samples(self, tallies: Sequence[Tally]) -> list[Sample]:
        inventories = np.array([each.inventory for each in tallies])
        vectors = self.weakening.applied(inventories[:, : self.codebook.centres.size])
        draws = self.weakening.squared_lengths(np.concatenate([each.noise for each in tallies]))
        noises = draws.reshape(len(tallies), -1).mean(axis=1)
        looks = inventories @ self.script_weights
        return [
            Sample(
                vector.copy(), float(noise) + _LEAST_NOISE, tally.length, tally.area / tally.length, scripts
            )
            for vector, noise, tally, scripts in zip(vectors, noises, tallies, looks, strict=True)
        ]

    def is_upside_down(self, as_it_lies: Tally, turned: Tally) -> bool:
        before, after = ((each.inventory @ self.script_weights)[:-1].max() for each in (as_it_lies, turned))
        return bool(after >= _PLAINLY and before <= _HARDLY)


def _unpacked(array: np.ndarray) -> np.ndarray:
    return array.astype(np.float32) if array.ndim else array.item()
