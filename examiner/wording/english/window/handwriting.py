"""The view of handwriting."""

TEXTS = {
    "writing-view.keep.tip": "Put the ticked cuttings side by side in a chart",
    "writing-view.none-ticked": "Tick the cuttings that the chart should show.",
    "writing-offer.add": "Add as handwriting",
    "writing-offer.choose-signature": "Choose a signature…",
    "writing-offer.question": (
        "{names:few} {names:looks like a page|look like pages} of handwriting. What is to be compared?"
    ),
    "writing-offer.title": "Handwriting",
    "writing-view.find-letter": "Find a letter",
    "writing-view.find-word": "Find a word",
    "writing-view.mend-leave-out": "Mend: leave out",
    "writing-view.mend-take-in": "Mend: take in",
    "writing-view.mend-one-line": "Mend: one line",
    "writing-view.mend-one-word": "Mend: one word",
    "writing-view.split-tool": "Split off lines",
    "writing-view.split": "Split off {lines}",
    "writing-view.split.tip": "Make these lines an item of their own, which can have its own opinion",
    "writing-view.how-to-split": "Drag a box around whole lines, and leave at least one outside it.",
    "writing-view.agreement-by-line": "Agreement by line",
    "writing-view.lines-and-words": "Lines and words",
    "writing-view.scan-alone": "The scan alone",
    "writing-view.how-to-search": (
        "Click a letter or a word on the page, or drag a box around it, to see the most similar known ones."
    ),
    "writing-view.tool": "Tool",
    "writing-view.show": "Show",
    "writing-view.drop-mends": "Drop the mends",
    "writing-view.drop-mends.tip": "Divide this page as the software does",
    "writing-view.page-of-handwriting": "Page of handwriting",
    "writing-view.similar-writing": "Similar writing",
    "writing-view.similar-writing.tip": "Similar letters and words",
    "writing-view.telling-shapes": "Telling shapes",
    "writing-view.telling-shapes.tip": "Shapes that support and oppose",
    "writing-view.panels": "Handwriting panels",
    "writing-view.shapes": "Shapes",
    "writing-view.habits": "Habits",
    "writing-view.candidates": "Candidates",
    "writing-view.add.tip": "Add files as handwriting, however short",
    "writing-view.add.reference": "Add known pages…",
    "writing-view.add.questioned": "Add questioned pages…",
    "writing-view.empty": (
        "Drag a page of handwriting onto References or Questioned, or add it with the buttons above."
    ),
    "writing-view.reading": "Reading the page…",
    "writing-view.no-shapes": "The shapes show once a questioned page has a ratio.",
    "writing-view.how-to-mend": "Drag a box around the writing.",
    "writing-view.found": (
        "The most similar come first. They are alike in shape, and need not be the same letters."
    ),
    "writing-view.no-known-page": "There is no known page to search.",
    "writing-view.measure": "Measure",
    "writing-view.letters": "Letters' worth",
    "writing-view.choose-page": "Choose a questioned page.",
    "writing-view.ranking": "Ranking",
}
