"""Compose cheques, letters, forms, cards and crops around real writing, to fit and test the finder.

Each composer takes a random generator, a `Stock` and a resolution, and returns a `Page`.
"""
