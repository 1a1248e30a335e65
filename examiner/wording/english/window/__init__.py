"""The window's labels, menus, tooltips and dialogs."""

from examiner.wording.english.window import cards

PARTS = (cards,)
