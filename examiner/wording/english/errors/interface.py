"""Why an argument of the API or of the command line is refused."""

TEXTS = {
    "argument.no-file": "No file was given. {remarks:sentences}",
    "issued.not-written": "{error} Report {number} is issued, and can be written again from the case.",
    "argument.no-item": "{name} has no item {labels:list}.",
    "argument.writer": "Name one of the case's writers: {writers:list}.",
    "exhibit.missing": "The case has no exhibit {number}.",
    "argument.one-of": "The {argument} must be one of {choices:list}, not {value}.",
    "argument.topic-needs-labels": "“{topic}” takes the labels of items.",
    "argument.topic-takes-no-labels": "“{topic}” takes no labels of items.",
    "argument.off-scale": (
        "“{conclusion}” is on neither scale. Only supports-first and supports-second take a strength, which "
        "is one of: {words:list}."
    ),
    "argument.no-dispute": "No second opinion disagrees on {labels:list}.",
    "argument.second-examiner": "Name one of the second examiners: {names:long-list}.",
    "argument.no-questioned-item": "Name at least one questioned item, such as Q1.",
    "chart.empty-detail": "The detail of {label} needs a width and a height.",
    "chart.detail-outside": "The detail {box} lies outside {label}.",
    "chart.arrow-numbers": "The arrow on {label} needs four numbers: X,Y of its tail and of its tip.",
    "chart.arrow-outside": "No picture of {label} in chart {number} holds that arrow's tip.",
    "argument.no-file-of-role": "No {role} file was given. {remarks:sentences}",
    "argument.stray-date": "A date is given for {files:list}, which is not among the files.",
    "too-few.files-to-group": (
        "It takes two or more files to set them against each other. {remarks:sentences}"
    ),
    "argument.all-of-handwriting": (
        "@all takes a file's signatures. For handwriting name the file, a page or a box."
    ),
    "too-many.pages-of-file": "{name} has {count} pages, and the limit for handwriting is {limit}.",
    "argument.not-a-folder": "{folder} is not a folder.",
    "argument.dpi": "The resolution must be from {least} to {most} dpi, not {dpi:g}.",
    "argument.page-zero": "{path}: pages are counted from 1.",
    "launch.libraries": (
        "On Debian or Ubuntu, install Qt's libraries with: sudo apt-get install libegl1 libgl1 libglib2.0-0 "
        "libdbus-1-3 libfontconfig1 libxkbcommon0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 "
        "libxkbcommon-x11-0"
    ),
    "launch.no-display": (
        "The window needs a desktop, and there is no display. Run this from a graphical session, or use the "
        "commands that `examiner --help` lists."
    ),
    "launch.missing-library": "The window needs a library that is missing ({error}). {remedy}",
    "launch.display-unreachable": (
        "The window cannot open on display {display}. Check that it is running. {remedy}"
    ),
    "argument.signed": "{text} is not FILE=DATE, such as will.png=2024-03-31",
    "argument.date": "{text} is not a date such as 2024-03-31",
    "argument.place": "{text} is not a label with four whole numbers, such as Q1:120,40,300,200",
    "argument.sample-options": "A sample is copied as it is, so it takes neither --writer nor --blind.",
    "argument.exhibit-labels": "--remove removes the whole exhibit, so it takes no labels.",
    "argument.chart-action": "Say what to do with chart {number}: --output, --arrows or --remove.",
    "argument.arrows": "Give one arrow for each item.",
    "argument.same-outputs": "The CSV and the report need different names.",
    "argument.part": "{argument}: write FILE@PAGE, FILE@PAGE:LEFT,TOP,WIDTH,HEIGHT or FILE@all.",
    "argument.signatures-only": "--{option} is for signatures only.",
    "argument.handwriting-only": "The condition {condition} is for handwriting only.",
    "argument.paper": "The paper must be a4 or letter, not {paper}.",
    "argument.results-in": "The results go in the statement or the annex, not {results_in}.",
    "argument.detail": "{labels:list} {labels:is|are} not among the questioned items that are compared.",
}
