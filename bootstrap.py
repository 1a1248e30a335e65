"""Install examiner into .venv with all that it needs, then open a sample case or run the tests.

python3 bootstrap.py window
python3 bootstrap.py test [pytest's arguments]
python3 bootstrap.py installer           build the Windows installer, on Debian
python3 bootstrap.py wine [INSTALLER]    test the Windows build under Wine, on Debian

On Windows, write `py` for `python3`.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

DEBIAN_PACKAGES = (
    *(
        "python3-venv",
        "fonts-dejavu-core",
        "libegl1",
        "libgl1",
        "libglib2.0-0",
        "libdbus-1-3",
        "libfontconfig1",
    ),
    *(
        "libxkbcommon0",
        "libxkbcommon-x11-0",
        "libxcb-cursor0",
        "libxcb-icccm4",
        "libxcb-keysyms1",
        "libxcb-shape0",
    ),
)
WINDOWS_TOOLS = {
    "installer": ("tools.installer", ("nsis",)),
    "wine": ("tools.installer.trial", ("nsis", "wine", "wine64", "binutils-mingw-w64-x86-64")),
}
"""The module that each of these actions runs, and the Debian packages that it needs."""


def run(*command: object) -> None:
    if status := subprocess.call([str(word) for word in command], cwd=ROOT):
        sys.exit(status)


def install_system_packages(names: tuple[str, ...], *options: str) -> None:
    """Install these on Debian and its relatives. Windows and macOS need none for the window."""
    if not shutil.which("apt-get"):
        return
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(query, text=True).splitlines()
    installed = {word.rstrip(",") for line in lines if line.startswith("installed ") for word in line.split()}
    if missing := [name for name in names if name not in installed]:
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        print("Installing:", *missing, flush=True)
        run(*as_root, "apt-get", "update")
        install = "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes"
        run(*as_root, *install, *options, *missing)


def install_packages(extras: str) -> None:
    """Install the locked versions, unless that was done for these same files."""
    wanted = hashlib.sha256(
        b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock"))
    )
    stamp = VENV / f"installed{extras}-{wanted.hexdigest()[:16]}"
    if not stamp.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        run(PYTHON, "-m", "pip", "install", "--constraint", "requirements.lock", "--editable", f".{extras}")
        stamp.touch()


def main(action: str = "", *rest: str) -> None:
    if action not in ("window", "test", *WINDOWS_TOOLS):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("examiner needs Python 3.11 or later.")
    if action in WINDOWS_TOOLS and not (shutil.which("apt-get") and shutil.which("micromamba")):
        sys.exit("The Windows build is made on Debian or a relative, and needs micromamba on the PATH.")
    install_system_packages(DEBIAN_PACKAGES)
    install_packages("" if action == "window" else "[dev]")
    if action in WINDOWS_TOOLS:
        module, packages = WINDOWS_TOOLS[action]
        install_system_packages(packages, "--no-install-recommends")
        run(PYTHON, "-m", module, *rest)
    elif action == "test":
        run(PYTHON, "-m", "pytest", *rest)
    else:
        run(PYTHON, "-m", "examiner", *(rest or ["--sample"]))


if __name__ == "__main__":
    main(*sys.argv[1:])
