"""Install the Windows build under Wine, test it there, upgrade it and uninstall it.

python3 bootstrap.py wine [INSTALLER]

Without an installer it packs one, uncompressed.
"""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.installer.bundle import ROOT, SEARCH_PATH, SITE, install_wheels, make_bundle
from tools.installer.packing import pack
from tools.installer.wine import Wine, windows_path

TESTS = (
    ("tests/casefile", "tests/cli", "tests/test_files.py", "tests/examination/test_unpacking.py"),
    ("tests/report", "tests/examination/test_processes.py"),
)
"""Each group runs in a process of its own, side by side."""
SAMPLE = "fax"
_LONGEST_OPENING_S = 180
_START = time.monotonic()


def require(condition, fault):
    if not condition:
        sys.exit(f"Under Wine: {fault}")


def announce(step):
    print(f"[{time.monotonic() - _START:4.0f} s] {step}", flush=True)


def install(wine, installer):
    """Return the folder that it went into."""
    wine.run(installer, "/S")
    (home,) = wine.drive.glob("users/*/AppData/Local/Programs/examiner")
    require(len(shortcuts(wine)) == 2, "the Start menu lacks its entries")
    opens = wine.run("reg", "query", r"HKCU\Software\Classes\examiner.case\shell\open\command")
    require("pythonw.exe" in opens, "cases do not open by double click")
    return home


def shortcuts(wine):
    return list(
        wine.drive.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/examiner*.lnk")
    )


def exchange_cases(wine, home, folder):
    """Issue a sample's report on each system, and check it on the other."""

    def here(*words):
        return subprocess.check_output([sys.executable, "-m", "examiner", *words], cwd=folder, text=True)

    def there(*words):
        return wine.run(home / "bin" / "examiner.exe", *words, cwd=folder)

    for name, issue, verify in (("Linux", here, there), ("Windows ü", there, here)):
        issue("case", "new", f"{name}.exam", "--sample", SAMPLE)
        issue("case", "report", f"{name}.exam", "--output", f"{name}.pdf", "--issue")
        result = json.loads(verify("case", "verify", f"{name}.exam", "--json"))
        require(result["status"] == "intact", f"the case issued on {name} does not verify: {result}")


def double_click(wine, home, case):
    """Wine 8 reads file types only from the machine's keys, where Windows also reads the user's."""
    wine.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    settings, deadline = home.parents[1] / "examiner" / "window.ini", time.monotonic() + _LONGEST_OPENING_S
    with wine.start("cmd", "/c", f"set QT_QPA_PLATFORM=offscreen&& start {case.name}", cwd=case.parent):
        while not (opened := settings.exists() and case.name in settings.read_text()):
            if time.monotonic() > deadline:
                break
            time.sleep(0.5)
        wine.stop()
    require(opened, "a double click did not put the case among the window's recent ones")
    wine.serve()


def run_tests(wine, home, folder):
    """Run them beside no source of examiner, so that they import what was installed."""
    for name in ("tests", "tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    install_wheels(folder / "site", "pytest", "pytest-qt", "hypothesis")
    with (home / SEARCH_PATH).open("a") as search_path:
        print(windows_path(folder), windows_path(folder / "site"), sep="\n", file=search_path)
    pytest = home / "python.exe", "-m", "pytest", "-q", "--color=no", "-p", "no:cacheprovider"
    for process in [wine.start(*pytest, *group, cwd=folder) for group in TESTS]:
        print(wine.finish(process).splitlines()[-1], flush=True)


def upgrade_and_uninstall(wine, installer, home, case):
    profile = home.parents[1] / "examiner" / "profile.json"
    profile.parent.mkdir(exist_ok=True)
    profile.write_text("{}")
    kept = {path: path.read_bytes() for path in (profile, Path(shutil.copy(case, home / "Lib")))}
    (damaged := home / SITE / "examiner" / "version.py").write_text("")
    install(wine, installer)
    require(damaged.read_text(), "installing again did not replace the program")
    # Without `_?=` the uninstaller starts a copy of itself, and returns at once.
    wine.run(home / "uninstall.exe", "/S", f"_?={windows_path(home)}")
    in_use = home / "uninstall.exe", home / "ucrtbase.dll"  # Run in place, it holds these itself.
    left = {path for path in home.rglob("*") if path.is_file()} - {*in_use, *kept}
    require(not left and not shortcuts(wine), f"uninstalling left {sorted(left)[:5]} or a shortcut")
    require(all(path.read_bytes() == data for path, data in kept.items()), "a case or the profile changed")


def main(work, installer=None):
    announce("Gathering the Windows build")
    bundle = make_bundle(work)
    installer = Path(installer).resolve() if installer else pack(bundle, work / "dist", compress=False)
    wine = Wine(work / "wine")
    try:
        announce("Installing")
        wine.boot(bundle / SITE / "PySide6" / "Qt6Core.dll")
        home = install(wine, installer)
        announce("Exchanging issued cases with this system")
        (cases := work / "cases").mkdir()
        exchange_cases(wine, home, cases)
        announce("Opening a case by double click")
        double_click(wine, home, cases / "Linux.exam")
        announce("Testing")
        run_tests(wine, home, work / "checkout")
        announce("Upgrading and uninstalling")
        upgrade_and_uninstall(wine, installer, home, cases / "Linux.exam")
    finally:
        wine.stop()
    announce("The Windows build passed")


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        main(Path(temporary), *sys.argv[1:])
