"""The words for what a case stores as ids."""

PARTS = ()
