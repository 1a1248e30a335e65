"""The results as the command line prints them."""

TEXTS = {
    "cli.partly-compared": (
        "interrupted after {count} questioned signatures; only those were screened for copies."
    ),
    "cli.none-found": "No signature was found in {file}.",
    "cli.closing": "These are measurements. The opinion is the examiner's.",
    "cli.references": "References counted: {count}. Ink density variant: {variant}.",
    "cli.propositions": "The likelihood ratio weighs the first proposition against the second:",
    "cli.mark": "Mark: {words}",
    "cli.document": "PDF {name} ({labels:list})",
    "cli.ratio": "Likelihood ratio: {figure}. {band}.",
    "cli.density": "Ink density:",
    "cli.no-density": "Ink density: not measured.",
    "cli.features": "Measured features:",
    "cli.likeness": "Likeness (higher is more alike; = superimposed; . not comparable):",
    "cli.ratio-of-part": "Likelihood ratio for {part}: {figure}. {band}.",
    "cli.known-pages": "Known pages: {count}.",
    "cli.writing-propositions": (
        "For handwriting, the likelihood ratio weighs the first proposition against the second:"
    ),
    "cli.background": "{name}: {count} writers",
    "cli.no-backgrounds": "The laboratory has no background writers of its own.",
    "cli.by-date": "{name}, by date:",
    "cli.wrote-calibration": "Wrote the calibration and its error rates in {folder}.",
    "cli.wrote-plots": "Wrote the plots in {folder}.",
}
