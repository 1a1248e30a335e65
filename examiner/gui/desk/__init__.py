"""Where the examiner writes: the worksheet, bench notes, opinions and the review."""
