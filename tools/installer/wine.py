"""A Wine prefix that can stand in for Windows 10."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.installer.bundle import windows_packages

_ICU = 78
_COLOUR_FUNCTIONS = (
    "GetColorProfileFromHandle",
    "CloseColorProfile",
    "WcsCreateIccProfile",
    "OpenColorProfileW",
)
_LONGEST_WAIT_S = 1500


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path):
        self.folder, self.drive = folder, folder / "prefix" / "drive_c"
        # NumPy needs Microsoft's ucrtbase. Wine would add the shortcuts to this computer's own menu.
        overrides = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,mscms=n,b"
        self.environment = os.environ | {
            "WINEPREFIX": str(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": overrides,
            "LANG": "C.UTF-8",
            "LC_ALL": "C.UTF-8",
        }

    def boot(self, qt_core: Path):
        """Make the prefix, with three libraries that Windows 10 has and Wine 8 lacks."""
        self.folder.mkdir(exist_ok=True)
        self.drive.parent.mkdir()
        self.serve()
        self.run("winecfg", "-v", "win10")
        self._forward("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})
        imported = self._tool("objdump", "-p", qt_core).split()
        self._forward(
            "icuuc", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in imported if name.startswith("ucnv_")}
        )
        icu = windows_packages(self.folder / "icu", f"icu={_ICU}")
        for name in ("icuuc", "icudt"):
            shutil.copy(icu / "Library" / "bin" / f"{name}{_ICU}.dll", self._system)
        labels = "".join(f".globl {name}; {name}:\n" for name in _COLOUR_FUNCTIONS)
        (self.folder / "colour.s").write_text(f"{labels}xor %eax,%eax; ret\n")
        self._tool("as", "-o", "colour.o", "colour.s")
        self._link("mscms", "--export-all-symbols", "colour.o")

    def serve(self):
        """Start Wine's services. They would keep open the pipes of whichever command started them."""
        silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        for command in (["wineserver", "--persistent"], ["wineboot"]):
            subprocess.run(command, env=self.environment, check=True, **silent)

    def start(self, *command, cwd=None):
        """Python under Wine can write to a pipe, but not to a redirected file."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(
            ["wine", *command], cwd=cwd, env=self.environment, encoding="utf-8", errors="replace", **pipes
        )

    def run(self, *command, cwd=None):
        """Return what a program prints, or exit with that if it fails."""
        return self.finish(self.start(*command, cwd=cwd))

    def finish(self, process):
        printed = process.communicate(timeout=_LONGEST_WAIT_S)[0]
        if process.returncode:
            raise SystemExit(
                f"{printed}\nFailed with status {process.returncode}: {' '.join(map(str, process.args))}"
            )
        return printed

    def stop(self):
        """End the programs of this prefix alone."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)

    @property
    def _system(self):
        return self.drive / "windows" / "system32"

    def _forward(self, library, functions):
        lines = "".join(f"{name} = {target}\n" for name, target in functions.items())
        (self.folder / f"{library}.def").write_text(f"EXPORTS\n{lines}")
        self._link(library, f"{library}.def")

    def _link(self, library, *inputs):
        (target := self._system / f"{library}.dll").unlink(missing_ok=True)
        self._tool("ld", "--shared", "-e", "0", "-o", target, *inputs)

    def _tool(self, name, *arguments):
        return subprocess.check_output([f"x86_64-w64-mingw32-{name}", *arguments], cwd=self.folder, text=True)
