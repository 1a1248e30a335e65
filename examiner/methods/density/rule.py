"""The ink density threshold of one case, and a signature's outcome against it."""

from dataclasses import dataclass

from examiner.methods.density.decision import Decision


@dataclass(frozen=True)
class AdoptedC:
    """The examiner's own choice of c for the flexible threshold."""

    c: float
    reason: str
    basis: str
    """The `DensityRule.basis` that it was chosen on. With other references, c means something else."""


@dataclass(frozen=True)
class DensityRule:
    """The ink density threshold, set from the references and never from a questioned signature."""

    decision: Decision
    reference_labels: tuple[str, ...]
    """Whose D_RMS `decision.references` are."""
    simulation_labels: tuple[str, ...]
    """Whose D_RMS `decision.simulations` are; empty where those are typical values."""
    basis: str
    """A digest of what the rule was set from."""
    adopted: AdoptedC | None

    @property
    def c(self) -> float:
        return self.decision.c_opt if self.adopted is None else self.adopted.c

    @property
    def v_th(self) -> float:
        return self.decision.flexible(self.c)


@dataclass(frozen=True)
class DensityOutcome:
    """A questioned signature's deviation from the references, D_RMS, against the threshold V_th."""

    d_rms: float
    v_th: float
    below_threshold: bool
    same_pen_and_scanner: bool
    """Whether the examiner has recorded one kind of pen and one scanner for all the items."""
