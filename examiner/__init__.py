"""Measures and compares handwritten signatures."""
