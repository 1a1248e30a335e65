"""How the processor time of one comparison grows with the number of references.

python -m tools.benchmarks.reference_counts 20 200
"""

import argparse
import time

from examiner.examination.pipeline import Pipeline
from examiner.examination.request import Request
from examiner.examination.specimen import MemorySource, Role, Specimen
from tools.synthetic import png_bytes, signature


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=int, nargs="+")
    counts = parser.parse_args().counts
    first, *rest = (MemorySource("", png_bytes(signature(8, n))) for n in range(1 + max(counts)))
    questioned = Specimen("Q1", Role.QUESTIONED, first)
    references = [Specimen(f"K{n}", Role.REFERENCE, source) for n, source in enumerate(rest, 1)]
    Pipeline().examine(Request((*references[:2], questioned)))  # It loads the libraries.
    for count in counts:
        start = time.process_time()
        Pipeline().examine(Request((*references[:count], questioned)))
        print(f"{count} references: {time.process_time() - start:.1f} s")


if __name__ == "__main__":
    main()
