"""The Python API. Import its names from `examiner` itself; docs/development/api.md describes them."""

from examiner.api.cases import Case as Case
from examiner.api.cases import verify as verify
from examiner.api.comparing import Comparison as Comparison
from examiner.api.comparing import PartlyCompared as PartlyCompared
from examiner.api.comparing import compare as compare
from examiner.api.finding import find as find
from examiner.api.finding import search as search
from examiner.api.inputs import Part as Part
from examiner.api.validating import Validation as Validation
from examiner.api.validating import validate as validate
from examiner.casefile.verification import Status as Status
from examiner.examination.profile import Profile as Profile
from examiner.examination.result import Examination as Examination
from examiner.examination.result import Failure as Failure
from examiner.examination.result import Finding as Finding
from examiner.examination.specimen import Check as Check
from examiner.examination.specimen import Form as Form
from examiner.examination.specimen import Pen as Pen
from examiner.examination.specimen import Provenance as Provenance
from examiner.examination.specimen import Role as Role
from examiner.examination.verbal import VerbalScale as VerbalScale
from examiner.methods.density import Variant as Variant
from examiner.report.dossier import ReportOptions as ReportOptions
from examiner.report.dossier import ReportPart as ReportPart
from examiner.report.dossier import Section as Section
