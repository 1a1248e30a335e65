"""Gather the folder that the installer copies: Windows Python, the locked libraries and examiner's wheel."""

import io
import shutil
import subprocess
import sys
import zipfile
from importlib.resources import files
from pathlib import Path

import typst
from PIL import Image

from tools.installer.licences import write_licences

ROOT = Path(__file__).resolve().parents[2]
PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
"""pip reads the lock's markers for the Python that runs it, so the bundled one is of the same series."""
SITE = "Lib/site-packages"
SEARCH_PATH = f"python{PYTHON.replace('.', '')}._pth"
"""With this file, Python ignores the environment, the registry and any other Python on the computer."""

_FROM_PYTHON = (
    "python*.exe",
    "python*.dll",
    "vcruntime*.dll",
    "msvcp*.dll",
    "vcomp*.dll",
    "ucrtbase.dll",
    "DLLs",
    "Lib",
)
_LINKED = (
    "ffi*",
    "*bz2*",
    "libcrypto*",
    "libssl*",
    "*expat*",
    "*lzma*",
    "*mpdec*",
    "sqlite3",
    "zlib*",
    "*zstd*",
)
"""What conda-forge's Python keeps in Library/bin."""
_WINDOWS_ONLY = ("colorama",)
"""pip leaves out what a library needs only on another system than its own."""

_QT_MODULES = (
    "Core",
    "Gui",
    "Widgets",
    "Svg",
    "SvgWidgets",
    "OpenGL",
    "OpenGLWidgets",
    "Test",
    "Network",
    "PrintSupport",
)
_QT_PLUGINS = ("platforms", "styles", "imageformats", "iconengines")
_OTHER_CODECS = "avif blosc blosc2 brotli brunsli heif lzham mozjpeg pcodec sperr sz3 ultrahdr zfp"
"""No TIFF is compressed by these, and Pillow has its own AVIF."""
UNUSED = (
    *(f"Lib/{name}" for name in ("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3", "venv")),
    "DLLs/_test*",
    "DLLs/_tkinter.pyd",
    *(f"**/{pattern}" for pattern in ("__pycache__", "*.pdb", "*.lib", "*.pxd", "*.pyx", "*.h", "*.whl")),
    *(
        f"{SITE}/{pattern}"
        for pattern in ("bin", "share", "*/**/tests", "cv2/*ffmpeg*", "pyqtgraph/examples")
    ),
    *(f"{SITE}/skimage/data/*.{suffix}" for suffix in ("png", "jpg", "npy", "npz", "tif", "xml")),
    *(f"{SITE}/imagecodecs/_{codec}.pyd" for codec in _OTHER_CODECS.split()),
    *(
        f"{SITE}/PySide6/{name}"
        for name in ("*.exe", "*.pyi", "*qml*", "opengl32sw.dll", "plugins/*/qpdf.dll")
    ),
    *(f"{SITE}/PySide6/{name}" for name in ("doc", "glue", "include", "lib", "metatypes", "resources")),
    *(f"{SITE}/PySide6/{name}" for name in ("scripts", "translations", "typesystems")),
)


def make_bundle(work: Path) -> Path:
    """Return the folder, which is made in `work`."""
    python, bundle = windows_packages(work / "python", f"python={PYTHON}"), work / "bundle"
    bundle.mkdir()
    patterns = (*_FROM_PYTHON, *(f"Library/bin/{name}.dll" for name in _LINKED))
    for path in (path for pattern in patterns for path in python.glob(pattern)):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, bundle / path.name)
    (bundle / SEARCH_PATH).write_text(f".\nDLLs\nLib\n{SITE}\n")
    _pip("wheel", "--no-deps", "--wheel-dir", work, ROOT)
    install_wheels(bundle / SITE, *work.glob("examiner-*.whl"))
    write_licences(bundle / "Licences", python, bundle / SITE)
    _prune(bundle)
    _write_command(bundle / "bin")
    _write_icon(bundle / "examiner.ico")
    return bundle


def windows_packages(folder: Path, *wanted: str) -> Path:
    """Unpack conda-forge's Windows builds into the folder, and return it."""
    options = ("--quiet", "--yes", "--platform=win-64", "--override-channels", "--channel=conda-forge")
    subprocess.run(["micromamba", "create", *options, "--prefix", folder, *wanted], check=True)
    return folder


def install_wheels(folder: Path, *wanted: str | Path) -> None:
    """Unpack the Windows wheels of these packages and of all that they need, at the locked versions."""
    options = ("--no-compile", "--no-warn-conflicts", "--platform=win_amd64", "--only-binary=:all:")
    _pip(
        "install",
        *options,
        "--constraint",
        ROOT / "requirements.lock",
        "--target",
        folder,
        *wanted,
        *_WINDOWS_ONLY,
    )
    for record in folder.glob("*.dist-info/direct_url.json"):  # It holds a path of the building machine.
        record.unlink()


def _pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def _prune(bundle: Path) -> None:
    qt = bundle / SITE / "PySide6"
    unused = [path for pattern in UNUSED for path in bundle.glob(pattern)]
    unused += [path for path in qt.glob("Qt*") if path.stem.removeprefix("Qt").lstrip("6") not in _QT_MODULES]
    unused += [path for path in qt.glob("plugins/*") if path.name not in _QT_PLUGINS]
    for path in unused:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _write_command(folder: Path) -> None:
    """Write examiner.exe as pip would, with a relative path to Python, and a prompt that finds it."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        code = "from examiner.cli import main\n\nif __name__ == '__main__':\n    raise SystemExit(main())\n"
        archive.writestr(zipfile.ZipInfo("__main__.py"), code)
    launcher = (files("pip._vendor.distlib") / "t64.exe").read_bytes()
    folder.mkdir()
    (folder / "examiner.exe").write_bytes(
        launcher + b"#!<launcher_dir>\\..\\python.exe\r\n" + script.getvalue()
    )
    (folder / "prompt.cmd").write_bytes(b'@set "PATH=%~dp0;%PATH%"\r\n@examiner --help\r\n')


def _write_icon(path: Path) -> None:
    page = (
        b'#set page(width: 256pt, height: auto, margin: 0pt, fill: none);#image("examiner.svg", width: 100%)'
    )
    png = typst.compile(page, root=ROOT / "resources" / "icons", format="png", ppi=72)
    Image.open(io.BytesIO(png)).save(path)
