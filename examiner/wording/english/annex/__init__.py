"""The texts of the technical annex. A table's column titles are one text, with a bar between them."""

from examiner.wording.english.annex import items, measurements, opinions, record, strokes, validation

PARTS = (items, measurements, opinions, record, strokes, validation)
