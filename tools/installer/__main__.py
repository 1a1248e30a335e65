"""Build dist/examiner-VERSION-setup.exe. `python3 bootstrap.py installer` installs what this needs."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.installer.bundle import ROOT, make_bundle
from tools.installer.packing import pack

LARGEST_MB = 200

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        installer = pack(make_bundle(Path(folder)), ROOT / "dist")
    size_mb = installer.stat().st_size / 1e6
    print(f"Wrote {installer} ({size_mb:.0f} MB)")
    if size_mb >= LARGEST_MB:
        sys.exit(
            f"The installer must stay under {LARGEST_MB} MB. Add to UNUSED in tools/installer/bundle.py."
        )
