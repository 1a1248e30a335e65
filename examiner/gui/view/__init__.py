"""Painting signatures: the canvas, the pictures that it shows and what lies over them."""
