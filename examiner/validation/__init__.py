"""From labelled corpora to error rates and fitted calibration."""
