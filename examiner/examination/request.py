"""What the pipeline is asked to examine."""

from dataclasses import dataclass, field
from functools import cached_property

from examiner.digests import digest
from examiner.examination.handwriting.backgrounds import laboratory_model
from examiner.examination.specimen import Role, Specimen
from examiner.fitted_files import fitted_versions
from examiner.methods import copies
from examiner.methods.density import TypicalSimulations, Variant
from examiner.methods.density.rule import AdoptedC as AdoptedC
from examiner.methods.handwriting.model import Model
from examiner.methods.protocol import EvidenceKind
from examiner.methods.strokes import Calibration
from examiner.methods.table import methods_for
from examiner.version import __version__

EXTRACTION_VERSION = "5"
"""Changes whenever decoding, cleaning or the pipeline's own rules change a number."""


@dataclass(frozen=True, eq=False)
class Settings:
    variant: Variant = Variant.CROSS_VALIDATED
    adopted_c: AdoptedC | None = None
    calibration: Calibration = field(default_factory=Calibration.load)
    typical_simulations: TypicalSimulations = field(default_factory=TypicalSimulations.load)

    @cached_property
    def handwriting_model(self) -> Model:
        return laboratory_model()

    @property
    def versions(self) -> dict[str, str]:
        """The versions of all that decides a signature's numbers."""
        return {
            "software": __version__,
            "extraction": EXTRACTION_VERSION,
            **fitted_versions(),
            **_method_versions(EvidenceKind.SIGNATURE),
            "copies": str(copies.METHOD_VERSION),
            "calibration": self.calibration.version,
            "typical_simulations": digest(self.typical_simulations)[:12],
        }


@dataclass(frozen=True, eq=False)
class Request:
    """Questioned signatures set against one writer's references and known simulations."""

    specimens: tuple[Specimen, ...]
    settings: Settings = field(default_factory=Settings)
    others: tuple[Specimen, ...] = ()
    """The rest of the case. It is only searched for pictures that are pasted in the specimens' files."""

    def having(self, role: Role) -> list[Specimen]:
        """Return the signatures in a role."""
        return [each for each in self.specimens if each.role is role and each.kind is EvidenceKind.SIGNATURE]

    @property
    def pages(self) -> list[Specimen]:
        return [each for each in self.specimens if each.kind is EvidenceKind.HANDWRITING]

    @property
    def versions(self) -> dict[str, str]:
        """Those of each kind of evidence that it holds, so that a change to one leaves the other alone."""
        if not self.pages:
            return self.settings.versions
        signatures = self.settings.versions if len(self.pages) < len(self.specimens) else {}
        return (
            signatures | self.settings.handwriting_model.versions | _method_versions(EvidenceKind.HANDWRITING)
        )

    def specimen(self, label: str) -> Specimen:
        return self._by_label[label]

    @cached_property
    def _by_label(self) -> dict[str, Specimen]:
        return {specimen.label: specimen for specimen in reversed(self.specimens)}

    @cached_property
    def key(self) -> str:
        """A digest of everything that the result depends on. Equal keys mean equal results."""
        inputs = list(map(identity, self.specimens))
        inputs += [
            (each.label, each.source.name, each.source.sha256, each.where.page) for each in self.others
        ]
        return digest((inputs, self.settings.variant, self.settings.adopted_c, self.versions))


def _method_versions(kind: EvidenceKind) -> dict[str, str]:
    return {method.id: method.version for method in methods_for(kind)}


def identity(specimen: Specimen) -> tuple[object, ...]:
    """Return all of a specimen that bears on a result."""
    source, known = specimen.source, specimen.provenance
    recorded = known.pen, known.scanner, known.form, str(known.period)
    item = specimen.label, specimen.role, source.name, source.sha256, specimen.where
    return *item, recorded, specimen.overrulings, specimen.kind, specimen.mends
