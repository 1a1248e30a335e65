"""The annex's opening, its items, their plates and their cleaning."""

TEXTS = {
    "annex.purpose": (
        "This annex holds what another examiner needs to check the statement: the items, what the software "
        "measured, its error rates, and the history of the case. Observations are what the examiner saw. "
        "Computed results are the software's, and are marked as such. The opinion and its reasons are in the "
        "statement."
    ),
    "annex.detail": (
        "Every questioned item has its row in the tables. {items} is also worked through with pictures. The "
        "examiner's marks and the order of the labels chose it, and not the size of its ratio. The case file "
        "gives the same for any other."
    ),
    "annex.detail.chosen": (
        "Every questioned item has its row in the tables. The examiner chose to work through {items} with "
        "pictures as well. The case file gives the same for any other."
    ),
    "annex.omitted": "Left out of this report by choice: {sections}.",
    "section.charts": "the charts and plates",
    "section.strokes": "the stroke comparison's details",
    "section.density": "ink density",
    "section.features": "the measured features",
    "section.validation": "the validation figures",
    "section.declaration": "the declaration",
    "section.log": "the processing log",
    "annex.no-case": (
        "These files were compared outside a case, so no instructions or custody are recorded, and there is "
        "no history to verify this report against."
    ),
    # Items
    "annex.items": "Items",
    "annex.items.lead": (
        "Each item is one piece of writing in an image file. The SHA-256 is that file's fingerprint: a file "
        "with the same one is the same, byte for byte. What is not given for an item was not recorded."
    ),
    "annex.items.caption": "Every item that the case has held.",
    "annex.items.columns": "Item|File, place, provenance and SHA-256",
    "annex.items.removed": "Removed from the case, and not used",
    "annex.items.unusable": "Files that could not be used",
    "annex.item.removed": "REMOVED",
    "annex.item.excluded": "EXCLUDED",
    "annex.item.unusable": "CANNOT BE USED",
    "annex.item.page": "page {page}",
    "annex.item.box": "{width} × {height} px at ({left}, {top})",
    "annex.item.turned": "turned {degrees:.1f}°",
    "annex.item.dpi": "{dpi} dpi",
    "annex.item.dpi-set": "{dpi} dpi as set by the examiner",
    "annex.item.bilevel": "black and white",
    "annex.item.exhibit": "Exhibit {value}",
    "annex.item.said-to-be": "Said to be by {value}",
    "annex.item.dated": "Dated {value}",
    "annex.item.form": "{value}",
    "annex.item.obtained": "{value}",
    "annex.item.source": "Source: {value}",
    "annex.item.pen": "Pen: {value}",
    "annex.item.scanner": "Scanner: {value}",
    "annex.item.custody": "Custody: {value}",
    "annex.left-out": "Items left out of the comparison.",
    "annex.left-out.columns": "Item|Left out by|Reason",
    "annex.by-examiner": "The examiner",
    "annex.by-software": "The software",
    "annex.cannot-be-used": "It cannot be used: {cause}.",
    "annex.none-left-out": "No listed item was left out of the comparison.",
    "annex.overruled": (
        "Checks that the examiner overruled. The results were computed as if these items had passed them."
    ),
    "annex.overruled.columns": "Item|What the check reports|The examiner's reason",
    "annex.overruled.note": (
        "The error rates in this report were not measured on comparisons where a check was overruled."
    ),
    # Plates
    "annex.plates": "Plates",
    "annex.plates.lead": (
        "The items are shown as scanned, cut to the writing and compressed for printing; every measurement "
        "was made on the original files. A stated scale holds when this report is printed at 100%, and the "
        "bars hold at any size."
    ),
    "annex.plates.more": "The other questioned items are pictured in the table of ratios.",
    "annex.plates.pages": "The handwriting: {items}.",
    "annex.another-form": "another form",
    "annex.uncounted": "not counted",
    "annex.pages": "Where the items were taken from. The pages are reduced to fit.",
    "annex.pages.some": "Where the first items were taken from. The pages are reduced to fit.",
    "annex.page": "{file}, page {page}",
    "annex.cleaning": "Cleaning and edits",
    "annex.cleaning.lead": (
        "Before measuring, the software evens out the paper and takes away lines, print and stamps. Writing "
        "that lies on such a mark is “obscured”: the ratio and ink density leave it out. The examiner "
        "can correct the result with a brush. The original files are never altered."
    ),
    "annex.cleaning.slight": (
        "In the items on the plates, cleaning touched under {share:.0%} of the marks, and the examiner "
        "edited none."
    ),
    "annex.cleaning.caption": (
        "Of the items on the plates, those that were edited, or where cleaning touched {share:.0%} or more "
        "of the marks."
    ),
    "annex.cleaning.columns": "Item|The examiner's edits|Marks removed|Writing obscured",
    "annex.cleaning.figure": "{items} before and after cleaning.",
    "annex.picked": "Ink colour picked as RGB {colour:list}",
    "annex.erasing": "Erasing brush strokes: {count}",
    "annex.restoring": "Restoring brush strokes: {count}",
    "annex.as-scanned": "{label}, as scanned",
    "annex.as-measured": "{label}, as measured",
}
