"""Fit the handwriting method and measure it on writers who were left out."""
