"""Collect the licence of everything that is bundled."""

import json
import re
import shutil
from importlib.metadata import distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\bOFL\b", re.IGNORECASE)
_NOT_BUNDLED = {"ca-certificates", "packaging", "pip", "setuptools", "tk", "tzdata", "vc", "wheel"}
"""What conda-forge installs beside Python."""
_DEBIAN = Path("/usr/share")
_PREFACE = """\
examiner is bundled with the software below. Each folder here holds the licence of one.

Qt and PySide6 are used unchanged, under the GNU Lesser General Public License, version 3. You may replace
their files in Lib\\site-packages\\PySide6 and shiboken6. The Qt Project publishes their source code.

The installer is made with NSIS, and bin\\examiner.exe with the launcher of distlib (Python Software
Foundation License). The fonts' licence is in Lib\\site-packages\\examiner\\_data\\resources\\fonts.

"""


def write_licences(folder: Path, python: Path, site: Path) -> None:
    """Fill the folder from conda-forge's records in `python`, and from the wheels in `site`."""
    listed = []
    for record in (json.loads(path.read_text()) for path in python.glob("conda-meta/*.json")):
        if record["name"] not in _NOT_BUNDLED:
            listed.append(f"{record['name']} {record['version']}: {record['license']}")
            if (texts := Path(record["extracted_package_dir"], "info", "licenses")).is_dir():
                shutil.copytree(texts, folder / record["name"])
    for wheel in distributions(path=[str(site)]):
        if wheel.name != "examiner":
            listed.append(f"{wheel.name} {wheel.version}")
            texts = [each for each in wheel.files if _LICENCE_FILE.search(str(each)) and each.suffix != ".py"]
            if not texts:
                raise SystemExit(f"The wheel of {wheel.name} holds no licence, so it cannot be bundled.")
            for each in texts:
                inner = re.sub(r"^[^/]+/(licenses/)?", "", each.as_posix())
                _copy(each.locate(), folder / wheel.name / inner)
    for name in (
        "LGPL-3",
        "GPL-3",
    ):  # The former is written as additions to the latter. Qt's wheel has neither.
        _copy(_DEBIAN / "common-licenses" / name, folder / "Qt" / f"{name}.txt")
    index = _PREFACE + "\n".join(sorted(listed, key=str.lower)) + "\n"
    (folder / "README.txt").write_text(index, encoding="utf-8", newline="\r\n")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
