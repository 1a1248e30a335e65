"""The small dialogs: help, a new case, its details and exhibits, and the laboratory's profile."""

TEXTS = {
    "help.keys": (
        "On a signature: drag or use the arrow keys to pan (Shift for small steps), the wheel or + and − to "
        "zoom, and 0 to fit. With a tool chosen, Space stands for pressing and releasing the button at the "
        "crosshair.\n\nWith “Pan and move”, click a stroke to hold that place. Drag a mark to move it, "
        "double-click it to edit it, and press Del to remove it.\n\nIn a table: click a header or press S to "
        "sort, and Ctrl+C to copy.\n\nIn a tray: Enter or a double click opens the item on its page, the "
        "Menu key lists what can be done with it, and Ctrl+V pastes into that tray.\n\nEvery other shortcut "
        "stands beside its menu entry. There is no Save: each change is written at once."
    ),
    "help.keys.title": "Keyboard and mouse",
    "help.about": (
        "examiner measures and compares handwritten signatures. The opinion is the examiner's. It never uses "
        "the network.\n\n{versions}"
    ),
    "help.about.title": "About examiner",
    "dialog.discard.title": "Discard the changes?",
    "dialog.discard.question": "What you did here is not saved yet.",
    "dialog.discard": "Discard",
    "impression.title": "First impression of {label}",
    "impression.question": (
        "What is your first impression of {label}? It goes into the history, and cannot be changed."
    ),
    "details.number": "Case number",
    "details.instructions": "Instructions",
    "details.limitations": "Limitations of this case",
    "details.reviewer": "Technical reviewer",
    "details.review": "Reviewer's remarks",
    "details.name": "Case details",
    "details.review.too-early": "Once there is an opinion to review",
    "exhibits.number": "Number",
    "exhibits.description": "Description",
    "exhibits.new-with": "A new exhibit, with {labels}",
    "exhibits.new": "A new exhibit",
    "exhibits.title": "Exhibit {number}",
    "exhibits.name": "Exhibits",
    "exhibits.each-file": "Make one of each file",
    "exhibits.each-file.tip": "For the items that are in no exhibit yet",
    "exhibits.loose": "In no exhibit: {labels}. Choose an item's exhibit in its details.",
    "manual.folder.manual": "The manual",
    "manual.folder.methods": "The methods, for an expert",
    "manual.page": "The page",
    "manual.title": "examiner's manual",
    "manual.contents": "Contents",
    "manual.search-name": "Search the manual",
    "manual.back": "Back",
    "manual.not-found": "No page holds those words.",
    "manual.not-a-page": "{link} is not a page of this manual.",
    "new-case.name-hint": (
        "The name goes into the report. You can give or change it later, and add other writers."
    ),
    "new-case.blind-hint": (
        "The computed results for each questioned signature stay hidden until you have recorded your own "
        "first impression of it. The history can show that only if you choose this before the signatures go "
        "in."
    ),
    "new-case.choose-where": "Choose where to keep it…",
    "new-case.title-hint": "Optional, such as “The will of 3 March”",
    "new-case.work-blind": "Work blind",
    "new-case.whose": "Whose writing is it said to be?",
    "new-case.called": "What shall the case be called?",
    "profile.qualifications": "Qualifications",
    "profile.bad-scale": "Each line of the verbal scale is a plain number and words: 1000 strong",
    "profile.title": "Laboratory profile",
    "profile.results-in.statement": "In the statement and the annex",
    "profile.results-in.annex": "In the annex only",
    "profile.verbal-scale": "Verbal scale",
    "profile.calibration-file": "Calibration file",
    "profile.shipped-calibration": "The one that is shipped",
    "profile.choose-logo": "Choose a logo…",
    "profile.logo": "Logo",
    "profile.choose": "Choose…",
    "profile.calibration-files": "JSON (*.json)",
    "profile.no-logo": "No logo",
    "profile.verbal-scale.caption": "Verbal scale\n(each band's lowest\nratio and its words)",
}
