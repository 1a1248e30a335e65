"""Why a corpus, a validation or a refit is refused, and what is passed over."""

TEXTS = {
    "corpus.layout": (
        "A corpus holds a folder for each writer, with the folders genuine and forged inside it."
    ),
    "corpus.reference-count": "The number of references must be from 1 to {limit}.",
    "corpus.none": "No corpus was given. {layout}",
    "corpus.same-name": "Two corpora are both named {name}. Rename one of the folders.",
    "corpus.not-a-folder": "{path} is not a folder. {layout}",
    "corpus.missing": "{path} does not exist. {layout}",
    "corpus.one-writer": "{path} is one writer's folder; give the folder above it. {layout}",
    "corpus.not-a-corpus": "{path} is neither a corpus nor a folder of corpora. {layout}",
    "corpus.skipped-folder": "Skipped {place}, as it has no folder named genuine.",
    "corpus.few-files": (
        "No writer in {folder} has {needed} genuine files: {count} as references and 1 to question."
    ),
    "corpus.no-forgeries": "{folder} holds no skilled forgeries. {layout}",
    "corpus.skipped-writer": (
        "Skipped {place}, as it needs {needed} genuine files: {count} as references and 1 to question."
    ),
    "corpus.no-references": (
        "Skipped {place}, as it has no references. Add folders named references, or give the corpus that "
        "holds the same writers and name it in {file}."
    ),
    "validation.not-fitted": "For {corpus}, no calibration can be {how}. {error}",
    "validation.typical-of-one": (
        "The shipped typical simulations come from {corpus} alone, so ink density cannot be tested on it "
        "fairly. Add another corpus, or refit, which cross-validates by writers."
    ),
    "validation.no-method": "Choose a method: {methods:list}.",
    "validation.unknown.condition": "There is no condition named {name}. Choose from: {known:list}.",
    "validation.unknown.method": "There is no method named {name}. Choose from: {known:list}.",
    "validation.bad-rates-file": "{path} is not a usable file of error rates: {error}",
    "validation.foreign-file": "{path} is not from a fit, and would be replaced. Choose another folder.",
    "validation.worker-ended": (
        "A worker process ended early. Memory may have run out, so try fewer jobs. A script must call "
        'validate under `if __name__ == "__main__":`.'
    ),
}
