"""The window's labels, menus, tooltips and dialogs."""

from examiner.wording.english.window import (
    bench,
    cards,
    chart_editor,
    common,
    desk,
    dialogs,
    handwriting,
    menus,
    pages,
    panels,
    reporting,
    views,
    whole_case,
    workspace,
)

PARTS = (
    bench,
    cards,
    chart_editor,
    common,
    desk,
    dialogs,
    handwriting,
    menus,
    pages,
    panels,
    reporting,
    views,
    whole_case,
    workspace,
)
