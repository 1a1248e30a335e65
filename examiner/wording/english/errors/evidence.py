"""Why a file holds nothing that can be measured. Each is a clause that follows the file's name."""

TEXTS = {
    "unusable.too-many-files": (
        "it holds more than the limit of {limit:,} files[[; save the files that matter out of it, and add "
        "those]]"
    ),
    "unusable.unpacks-too-large": (
        "it unpacks to more than the limit of {limit} MB[[; save the files that matter out of it, and add "
        "those]]"
    ),
    "unusable.nested-too-deep": (
        "its files are nested deeper than the limit of {limit} levels[[; save the files that matter out of "
        "it, and add those]]"
    ),
    "unusable.mail-too-large": (
        "the e-mail is larger than the limit of {limit} MB[[; save the files that matter out of it, and add "
        "those]]"
    ),
    "unusable.locked-archive": (
        "it is password-protected[[; open it with the password, save its files, and add those]]"
    ),
    "unusable.encrypted-mail": (
        "the e-mail is encrypted[[; open it in the mail program, save the attachment, and add that]]"
    ),
    "unusable.other-compression": (
        "it is packed by a method that cannot be read[[; extract the archive, and add the file]]"
    ),
    "file-kind.zip": "zip or Word",
    "file-kind.mail": "e-mail",
    "file-kind.packed": "packed",
    "unusable.office-document": (
        "it is an Office document of another kind than .docx[[; open it, right-click the scan, choose Save "
        "as Picture, and add that file, or save the document as a PDF]]"
    ),
    "file-kind.picture": "picture",
    "unusable.outlook": (
        "it is an Outlook message, or an older or password-protected Office document, not an image or a "
        "PDF[[; open it, save the attachment or the picture as a file, and add that]]"
    ),
    "unusable.windows-drawing": (
        "it is a Windows drawing (EMF or WMF), which cannot be read[[; right-click it in Word, choose Save "
        "as Picture and PNG, and add that file, or save the document as a PDF]]"
    ),
    "unusable.rich-text": "it is a rich text document[[; save it as .docx or as a PDF, and add that]]",
    "unusable.other-archive": "it is an archive of another kind than zip[[; extract its files first]]",
    "unusable.empty": "the file is empty",
    "unusable.unsupported": (
        "it is not an image or a PDF of a supported kind ({kinds:list})[[; if another program shows the "
        "scan, save it there as PNG]]"
    ),
    "unusable.too-many-pixels": (
        "the page has {columns} × {rows} pixels, more than the limit of {limit} megapixels[[; scan it at a "
        "lower resolution, or scan only the part that is signed]]"
    ),
    "unusable.no-such-page": "it has {count} {count:page|pages}, so there is no page {page}",
    "unusable.locked-pdf": "the PDF is password-protected[[; save a copy without the password]]",
    "unusable.no-pages": "the PDF has no pages",
    "unusable.heic": (
        'it is a HEIC photo, which needs an optional extra[[: run pip install ".[heic]" in examiner\'s '
        "folder, or export the photo as PNG or JPEG]]"
    ),
    "unusable.damaged": "the {kind} file is cut short or damaged",
    "unusable.rare": "it is a rare kind of {kind} that cannot be read[[; save it as PNG]]",
    "unusable.too-large-for-kind": (
        "the page has too many pixels for a {kind} file[[; scan it at a lower resolution, or scan only the "
        "part that is signed]]"
    ),
    "unusable.damaged-or-rare": (
        "the {kind} file is cut short or damaged, or is of a rare kind[[; if another program shows it whole, "
        "save it there as PNG]]"
    ),
    "unusable.no-memory": (
        "the computer ran out of memory on this page[[; close other programs, scan it at a lower resolution, "
        "or scan only the part that is signed]]"
    ),
    "unusable.box-off-page": "the box holds no part of the page",
    "unusable.typed": "it is typed text, not handwriting: {words}",
    "unusable.named": "{name}: {cause}.",
    "unusable.box-without-page": "it has {count} pages, and the box names none",
    "unusable.simulated-page": "known simulations are used for signatures only, and this is handwriting",
    "unusable.needs-choice": (
        "{cause}[[. Add it in the window to choose there, or list its signatures with `examiner find` and "
        "write FILE@PAGE:LEFT,TOP,WIDTH,HEIGHT for one, FILE@PAGE for a page, or FILE@all for every one]]"
    ),
    "unusable.handwriting": (
        "it is a page of handwriting, not a signature[[. To compare the writing, give --kind handwriting, or "
        "add it as handwriting in the window. To compare a signature on it, give that signature's box]]"
    ),
    "unusable.box-of-several": "the box holds a page or several signatures",
    "unusable.many-pages": "it has {count} pages",
    "unusable.blank": "it is blank, so no signature was found on it",
    "unusable.only-print": "it shows print or a picture and no writing by hand, so no signature was found",
    "unusable.whole-page": "it is a whole page, and no signature was found on it",
    "unusable.no-clear-signature": (
        "it is a document with {count:,} possible {count:signature|signatures}, and no single clear one"
    ),
    "unusable.no-signature": "no signature was found in it",
    "unusable.changed": "the file changed while it was being examined",
    "unusable.empty-folder": "the folder holds no images or PDFs",
    "unusable.file-too-large": "the file is larger than the limit of {limit} MB",
    "unusable.unreadable": "the file cannot be read ({reason})",
    "unusable.not-in-container": "{name} holds no file of that name",
    "unusable.only-strays": (
        "it holds no pictures or PDFs, only {names:few}[[; if it shows a signature, save or print it as a "
        "PDF, and add that]]"
    ),
    "unusable.only-letterhead": (
        "it holds no pictures or PDFs outside a header or a footer[[; if it shows a signature, save or print "
        "it as a PDF, and add that]]"
    ),
    "unusable.nothing-inside": (
        "it holds no pictures or PDFs[[; if it shows a signature, save or print it as a PDF, and add that]]"
    ),
    "unusable.several-folders": (
        "its files are in several folders ({folders:few}), which may be different writers'[[; extract it and "
        "add one folder, or on the command line write ARCHIVE/FOLDER]]"
    ),
    "unusable.no-writing": "no writing was found in it",
    "unusable.too-small": "it is too small to hold a signature",
    "unusable.erased": "all its writing has been erased",
    "unusable.bad-resolution": "its resolution cannot be {dpi:g} dpi",
    "unusable.too-large": (
        "at {dpi:g} dpi it measures {width_mm:.0f} × {height_mm:.0f} mm, which is too large for a "
        "signature[[; correct the resolution or draw a box around the signature]]"
    ),
    "unusable.negative": "its writing is light on a dark ground, as in a negative[[; add an inverted copy]]",
    "unusable.few-pixels": (
        "its writing is only {columns} × {rows} pixels, which is too few to hold a signature's strokes[[; "
        "use a larger scan]]"
    ),
    "unusable.too-many-pages": "it has {count} pages, and the limit is {limit}",
}
