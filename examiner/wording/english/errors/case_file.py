"""Why a case file, a blind copy or an issued report cannot be used."""

TEXTS = {
    "blind-copy.other-originals": "{name} does not hold the originals that it was sent with.",
    "blind-copy.opinion-left-out": (
        "The opinion on {label} and {writer} is left out: that signature or writer was added, removed or "
        "changed in one of the two cases."
    ),
    "blind-copy.no-opinion": "{name} holds no opinion on this case's items. {remarks:sentences}",
    "blind-copy.unmarked": (
        "{name} is not a blind copy, or was copied by a version before 0.4, which left no mark that a case "
        "could recognise. Choose the copy that the second examiner sent back."
    ),
    "blind-copy.itself": "{name} is this very copy. Bring it into the case that it was made from.",
    "blind-copy.of-another-case": "{name} is a blind copy of another case. Nothing was brought in.",
    "case-file.exists": "{path} already exists. Choose another name; a file is never overwritten.",
    "case-file.damaged": "{name} is damaged: {cause}. It was left untouched; use a backup of it.",
    "case-file.locked": "{name} is locked by another window or program. Try again in a moment.",
    "case-file.missing": "There is no {name} in {folder}. It may have been moved or deleted.",
    "case-file.unreachable": "{name} cannot be used: {cause}. Nothing was changed.",
    "case-file.not-a-case": "{name} is not an examiner case, going by its start. It was left untouched.",
    "case-file.too-new": (
        "{name} was written by a newer examiner ({sign}). It was left untouched; update examiner to open it."
    ),
    "sample.missing": "There is no sample named {name}. The samples are: {samples:list}.",
    "issued.missing": "{name} has no issued report {number}.",
    "issued.one-pdf": "Report {number} was issued as one PDF, with no separate parts and no Word file.",
    "stored.report": "report {number}",
    "case-file.unreachable.read-only": "it is read-only, or is in a read-only folder",
    "case-file.unreachable.full": "the disk is full",
    "case-file.unreachable.disk": "the disk may be full or gone",
    "case-file.unreachable.held": "another program holds it, or you have no permission for it or its folder",
    "case-file.too-new.format": "case format {version}; this one reads up to {limit}",
    "case-file.damaged.pages": "its pages are not consistent",
    "case-file.unreachable.replaced": "it was replaced by another file, so open it again",
    "case-file.damaged.altered": "history entry {number} was altered or removed",
    "case-file.too-new.entry": "history entry {number}: {error}",
    "case-file.damaged.unreadable": "history entry {number} cannot be read ({error})",
    "case-file.damaged.cut-short": "the end of its history is missing",
    "case-file.invalid-text": "{text} is not valid text. Check the terminal's encoding.",
    "case-file.damaged.original": "its copy of {name} is missing or does not match its SHA-256",
    "case-file.unreachable.folder": "its folder {folder} cannot be reached",
    "case-file.unreachable.system": "the system says “{reason}”",
    "case-file.damaged.head": "the head hash printed in the report is not in the history",
}
