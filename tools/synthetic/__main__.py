"""Rewrite the sample cases: python -m tools.synthetic"""

from examiner.locations import SAMPLE_CASES
from tools.synthetic.samples import write_samples

if __name__ == "__main__":
    write_samples(SAMPLE_CASES)
