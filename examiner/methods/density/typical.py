"""How far skilled simulations typically deviate, for the cases that hold none of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from examiner.locations import RESOURCES
from examiner.methods.density.variant import Variant

_QUANTILES = 20


@dataclass(frozen=True)
class TypicalSimulations:
    """Quantiles of a simulation's D_RMS over its references' mean D_RMS, for each corpus and variant."""

    corpora: dict[str, dict[Variant, tuple[float, ...]]]

    @classmethod
    def load(cls) -> "TypicalSimulations":
        return msgspec.json.decode((RESOURCES / "typical-simulations.json").read_bytes(), type=cls)

    @classmethod
    def fit(cls, ratios: Mapping[str, Mapping[Variant, Sequence[float]]]) -> "TypicalSimulations":
        levels = (np.arange(_QUANTILES) + 0.5) / _QUANTILES
        return cls(
            {
                corpus: {
                    variant: tuple(np.quantile(values, levels).round(3).tolist())
                    for variant, values in variants.items()
                }
                for corpus, variants in ratios.items()
            }
        )

    def save(self, path: Path) -> None:
        path.write_bytes(msgspec.json.format(msgspec.json.encode(self), indent=0) + b"\n")

    def without(self, corpus: str) -> "TypicalSimulations":
        return TypicalSimulations({name: each for name, each in self.corpora.items() if name != corpus})

    def d_rms(self, variant: Variant, references: Sequence[float]) -> tuple[float, ...]:
        """Return the D_RMS that typical simulations would have against references with these D_RMS."""
        ratios = np.concatenate([each[variant] for each in self.corpora.values()])
        return tuple((np.sort(ratios) * np.mean(references)).tolist())
