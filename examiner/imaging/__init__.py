"""From bytes to ink: decode a page, cut out a region, separate the writing from all else."""
