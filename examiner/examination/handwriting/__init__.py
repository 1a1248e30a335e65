"""Examine pages of handwriting: read, check, compare and weigh."""
