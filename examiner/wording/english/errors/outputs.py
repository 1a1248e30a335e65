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
    "output.chart-type": "A chart is written as .png, .pdf or .svg, and {name} is none of them.",
    "output.chart-dpi": "A chart's resolution must be from {least} to {most} dpi, not {dpi}.",
    "output.report-type": "A report cannot be a {suffix} file. End its name with .docx or .pdf.",
    "output.case-name": "{path} has the name of a case, and is never overwritten. Choose another name.",
    "output.evidence": "{path} is evidence or a case, and is never overwritten. Choose another name.",
    "output.is-report": (
        "{path} already exists and is an issued report, so it is never overwritten unasked. Choose another "
        "name, or give --force (in Python, force=True)."
    ),
    "output.is-foreign": (
        "{path} already exists and is not a draft as examiner wrote it, so it is never overwritten unasked. "
        "Choose another name, or give --force (in Python, force=True)."
    ),
}
