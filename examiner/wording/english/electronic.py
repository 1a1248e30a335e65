"""What a mark is in its file, and what a PDF says about itself."""

TEXTS = {
    "typed-text": "It is typed text, not handwriting: {words}.",
    "typed-text.known": "{label} is not counted. {cause}",
    "typed.script": "“{text}” in the script font {font}",
    "typed.font": "“{text}” in the font {font}",
    "typed.unread": "the file draws it with a font",
    "typed.repeats": "a letter occurs twice in exactly the same shape, as only a font draws it",
    "band.typed-text": "Typed text, not handwriting",
    "one-bit.electronic": (
        "The strokes are drawn in one flat tone. They hold no ink density, so only their shape is compared."
    ),
    "electronic-strokes": (
        "The signature is stored as drawn strokes, not as a scan of ink. The file does not show who drew or "
        "placed them, and signing on a screen changes how a person writes."
    ),
    "pasted-picture": (
        "The signature is a picture placed on the page. Anyone with a copy of a picture can place it, so a "
        "comparison bears on who wrote what it shows, and not on who put it there."
    ),
    "pasted-picture.over-scan": (
        "The signature is a separate picture laid over the page's image, as pasting or a scanner's compact "
        "mode makes it. Anyone with a copy of a picture can place it, so a comparison bears on who wrote "
        "what it shows, and not on who put it there."
    ),
    "same-picture": "The same picture also occurs in {places:long-list}.",
    "place.identical": "{file}, page {page}{items}, pixel for pixel",
    "place.resized": "{file}, page {page}{items}, at another size or compression",
    "place.items": " (with {labels:list})",
    "place.more": "and {count:,} more places",
    "container.kept": "It was received in {name}, which the case keeps unchanged.",
    "mark.labelled": "Kind of mark: {words}",
    "statement.typed-text": "It is typed text, not handwriting, and was not compared.",
    "statement.same-picture": "The same picture occurs elsewhere in the case. The annex says where.",
    "annex.files": "Kinds of mark, and electronic files",
    "annex.files.all-scans": "Each item that was examined is in an image file, such as a scan or a photo.",
    "annex.files.marks": "How its file holds each signature.",
    "annex.files.marks.columns": "Items|Kind of mark",
    "annex.files.marks.note": (
        "A scan or a picture may itself show a printed, pasted or typed signature. The file's structure "
        "cannot tell that."
    ),
    "annex.files.pdfs": "What each PDF says about itself.",
    "annex.files.pdfs.columns": "Items|File and facts",
    "annex.files.containers": "The archives, Word documents and e-mails that files were taken from.",
    "annex.files.containers.columns": "Items|File as received, and SHA-256",
    "mark.scan": "Ink in a scan or a photo, as far as the file shows.",
    "mark.vector": "Vector strokes in the page's own content.",
    "mark.annotation": "Vector strokes in an annotation over the page.",
    "mark.picture": "A picture pasted on the page.",
    "mark.picture-over-scan": "A separate picture laid over the page's image.",
    "mark.typed-text": "Typed text: {words}.",
    "mark.repeats-a-letter": "It shows a typed name, since a letter occurs twice in exactly the same shape.",
    "mark.pixels": "It has {columns:,} × {rows:,} pixels.",
    "mark.pixels-and-dpi": "It has {columns:,} × {rows:,} pixels, or {dpi:,.0f} dpi at its size on the page.",
    "mark.nowhere-else": "It was not found elsewhere in the files examined.",
    "mark.in-annotation": "The annotation is of the type {subtype}{details}.",
    "mark.in-field": "It is in a form field{details}.",
    "stated.author": ", by “{value}”",
    "stated.name": ", named “{value}”",
    "stated.date": ", dated {value}",
    "stated.producer": ", written by {value}",
    "stated.signer": ", in the name of “{value}”",
    "stated.reason": ", with the reason “{value}”",
    "stated.location": ", at “{value}”",
    "stated.format": ", in the format {value}",
    "pdf.caveat": (
        "These are the file's own statements, which a program or a person can set. A file that was saved "
        "anew keeps no earlier revision. No cryptographic signature was checked for validity."
    ),
    "pdf.producer": "Producer",
    "pdf.creator": "Made with",
    "pdf.created": "Created",
    "pdf.modified": "Modified",
    "pdf.revisions": "Later revisions",
    "pdf.revision": "Revision {number}",
    "pdf.fields": "Signature fields",
    "pdf.field": "Signature field",
    "pdf.not-stated": "Not stated",
    "pdf.none": "None",
    "pdf.revisions-unknown": "Cannot be told, since the file's index is damaged",
    "pdf.revision-facts": "Ends at byte {size:,}{details}. {changes}",
    "pdf.changed-pages": "The content or annotations differ from the revision before on page {pages:list}.",
    "pdf.page-count": "The number of pages goes from {before} to {after}.",
    "pdf.field-on-page": "“{name}”, on page {page}",
    "pdf.field-hidden": "“{name}”, not visible on a page",
    "pdf.field-empty": "{field}, is empty.",
    "pdf.field-signed": "{field}, holds a cryptographic signature{details}. {reach}",
    "pdf.reach-whole": "Its stated range runs to the end of the file.",
    "pdf.reach-part": "{count:,} bytes of the file follow its stated range.",
}
