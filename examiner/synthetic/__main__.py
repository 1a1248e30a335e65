"""Rewrite the sample cases: python -m examiner.synthetic"""

from examiner.locations import SAMPLE_CASES
from examiner.synthetic.samples import write_samples

if __name__ == "__main__":
    write_samples(SAMPLE_CASES)
