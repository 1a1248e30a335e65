"""Pack the bundle into one installer, with NSIS."""

import subprocess
from pathlib import Path

from examiner.version import __version__


def pack(bundle: Path, folder: Path, compress: bool = True) -> Path:
    """Write the installer into the folder, and return it. Compressing takes minutes."""
    folder.mkdir(exist_ok=True)
    installer, removals = folder / f"examiner-{__version__}-setup.exe", bundle.with_name("removals.nsh")
    paths = sorted(bundle.rglob("*"), reverse=True)
    removals.write_text("".join(_removal(path, bundle) for path in paths), encoding="utf-8")
    settings = {
        "VERSION": __version__,
        "BUNDLE": bundle,
        "OUTPUT": installer,
        "REMOVALS": removals,
        "SIZE_KB": sum(path.stat().st_size for path in paths) // 1024,
        "COMPRESS": int(compress),
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    subprocess.run(
        ["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, Path(__file__).with_name("examiner.nsi")],
        check=True,
    )
    return installer


def _removal(path: Path, bundle: Path) -> str:
    """Return the commands that remove what was installed at a path, and no file that a user put there."""
    place = "$INSTDIR\\" + str(path.relative_to(bundle)).replace("$", "$$").replace("/", "\\")
    if not path.is_dir():
        return f'Delete "{place}"\n'
    return f'RMDir /r "{place}\\__pycache__"\n' * any(path.glob("*.py")) + f'RMDir "{place}"\n'
