"""Time containers and electronic PDFs, in seconds of one processor.

python -m tools.benchmarks.electronic
"""

import time
import zipfile
from contextlib import suppress

from examiner.errors import UnusableImage
from examiner.formats.containers import unpack
from examiner.formats.decoding import decode, document_facts, picture_prints
from tests.formats.containers import noise, saved
from tests.formats.packing import mail, zipped
from tests.formats.signed_pdfs import signed


def main():
    crop, page = (saved(noise(shape=shape), "PNG") for shape in ((200, 500), (3500, 2500)))
    long = signed("picture", pages=500)
    tasks = {
        "Unpack a zip of 10 crops": (unpack, zipped({f"{n}.png": crop for n in range(10)})),
        "Unpack a zip of 2,000 crops": (
            unpack,
            zipped({f"{n}.png": crop for n in range(2000)}, zipfile.ZIP_STORED),
        ),
        "Unpack a mail with 3 pages": (unpack, bytes(mail([("page.png", page)] * 3))),
        "Refuse a zip of 600 MB of zeros": (unpack, zipped({"zeros": bytes(600 * 10**6)})),
        "Refuse a zip of 100,000 files": (
            unpack,
            zipped(dict.fromkeys(map(str, range(10**5)), b""), zipfile.ZIP_STORED),
        ),
        "Read a page with a picture in a field": (decode, signed("picture in a field")),
        "Read the facts of 500 pages": (document_facts, long),
        "Look for a picture on 500 pages that each have one": (picture_prints, long),
    }
    decode(signed("typed"))  # Loads the libraries.
    for name, (work, data) in tasks.items():
        start = time.process_time()
        with suppress(UnusableImage):
            work(data)
        print(f"{name} ({len(data) / 1e6:.1f} MB): {time.process_time() - start:.3f}")


if __name__ == "__main__":
    main()
