"""What is said of files and opinions that were passed over."""

TEXTS = {
    "skipped.already-held": "In the case already, in that role, and left unchanged: {names:few}.",
    "skipped.in-folder": "Skipped in {path}, as they are not images or PDFs: {names:list}",
    "skipped.file": "Skipped {path}: {cause}.",
    "skipped.strays": "Skipped in {path}, as they are not images or PDFs: {names:few}",
    "skipped.logos": "Skipped in {path}, as logos of a header, a footer or a mail's text: {names:few}",
    "skipped.other-folders": (
        "Skipped in {path}, as they are in other folders, which may hold another writer's: {names:few}"
    ),
    "writer.new": "{name} is a new writer in this case, beside {others:list}.",
}
