"""Why a file cannot be written."""

TEXTS = {
    "output.folder-not-made": "The folder {folder} could not be made: {reason}.",
    "output.another-file": "{path} already exists and is another file. Choose an empty folder.",
    "output.is-folder": "{path} could not be written: it is a folder.",
    "output.not-a-file": "{path} could not be written: it is not an ordinary file.",
    "output.read-only": "{path} could not be written: it is read-only.",
    "output.no-folder": "{path} could not be written: there is no folder {folder}.",
    "output.read-only-folder": "{path} could not be written: its folder is read-only.",
    "output.held": "{path} could not be written: {reason}. If it is open in another program, close it there.",
    "output.failed": "{path} could not be written: {reason}.",
    "output.not-a-plot": "{path} is not an earlier plot, and would be replaced. Choose another folder.",
    "output.folder-unwritable": "The folder {folder} cannot be written in: {reason}.",
}
