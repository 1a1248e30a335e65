"""The examiner's bench: superimposing, measuring, annotating, the two sets of signatures, and export."""
