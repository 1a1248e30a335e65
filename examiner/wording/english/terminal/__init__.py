"""What the command line prints. The help of its options stands with the options."""

from examiner.wording.english.terminal import cases, results

PARTS = (cases, results)
