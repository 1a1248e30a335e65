"""Measure and fit the comparison of handwriting."""
