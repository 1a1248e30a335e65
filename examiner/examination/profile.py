"""The laboratory and the examiner: saved once for each user, and used by every case."""

import getpass
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec
from platformdirs import user_data_path

from examiner.errors import ExaminerError
from examiner.examination.verbal import VerbalScale
from examiner.files import write_whole
from examiner.methods.strokes import Calibration
from examiner.wording.phrases import say


def home() -> Path:
    """Return the folder for the profile, the window's layout, its log and copies of the sample cases."""
    return Path(os.environ.get("EXAMINER_HOME") or user_data_path("examiner", appauthor=False))


@dataclass(frozen=True)
class Profile:
    laboratory: str = ""
    address: str = ""
    examiner: str = ""
    qualifications: str = ""
    logo: bytes = field(default=b"", repr=False)
    """A PNG image."""
    declaration: str = say("statement.usual-declaration")
    paper: Literal["a4", "letter"] = "a4"
    verbal_scale: VerbalScale = field(default_factory=VerbalScale)
    calibration_file: str = ""
    """The laboratory's own calibration. Empty for the one that is shipped."""
    results_in: Literal["statement", "annex"] = "statement"
    """With "annex", the statement holds no computed result and says where they are."""

    @classmethod
    def load(cls) -> "Profile":
        path = home() / "profile.json"
        try:
            return msgspec.json.decode(path.read_bytes(), type=cls) if path.exists() else cls()
        except (OSError, msgspec.DecodeError, ExaminerError) as error:
            raise ExaminerError.of("profile.unreadable", path=path, error=error) from error

    def save(self) -> None:
        home().mkdir(parents=True, exist_ok=True)
        write_whole(home() / "profile.json", msgspec.json.format(msgspec.json.encode(self)))

    def calibration(self) -> Calibration:
        return Calibration.load(Path(self.calibration_file) if self.calibration_file else None)

    @property
    def actor(self) -> str:
        """Whom the history names for a change."""
        return self.examiner or getpass.getuser()
