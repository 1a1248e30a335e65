"""The view of a page of handwriting, and its results."""
