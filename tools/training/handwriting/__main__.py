"""Write resources/handwriting.npz, and its error rates in resources/handwriting-rates.json.

    python -m tools.training.handwriting HANDWRITING FONTS SIGNATURES... --cache FOLDER

HANDWRITING holds the corpora english, greek, arabic and iam. FONTS is a folder of handwriting fonts. Each of
SIGNATURES is a corpus of signatures in another script. The cache holds traces of real writing: keep it
private, and empty it after a change to the reading of a page.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import msgspec

from examiner.methods.handwriting.model import MODEL_FILE, Model
from examiner.validation.handwriting.corpus import read_writing_corpora
from examiner.validation.handwriting.rates import RATES_FILE, WritingStudy
from examiner.validation.handwriting.study import as_markdown
from tools.training.handwriting.added_lines import added_lines_table
from tools.training.handwriting.calibrating import (
    BOOKS,
    Round,
    calibrated,
    fit_curves,
    fold_of,
    held_out_rates,
    rounds_of,
    with_held_out_rarity,
)
from tools.training.handwriting.fitting import fit_codebook, fit_model
from tools.training.handwriting.material import Book, Material, read_material

SCRIPT_OF = {"english": "latin", "greek": "greek", "arabic": "arabic", "iam": "latin"}
_PEOPLE_IN = ("english", "arabic", "iam")
_CREDITS = (
    "ICDAR 2013 writer identification (Louloudis, Gatos, Stamatopoulos and Papandreou), ICFHR 2012 writer "
    "identification (Hassaïne and Al-Maadeed) and IAM (Marti and Bunke)"
)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("handwriting", type=Path)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("signatures", type=Path, nargs="+")
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--thin", type=int, default=8, help="treat one writer in so many (default: 8)")
    given = parser.parse_args()
    corpora = read_writing_corpora(given.handwriting / name for name in SCRIPT_OF)
    material = read_material(corpora, SCRIPT_OF, given.fonts, given.signatures, given.cache, given.thin)
    study, tested = write_fit(books_of(material), material.scripts)
    print(as_markdown(study), added_lines_table(tested, material.traces), sep="\n")


def books_of(material: Material) -> dict[str, Book]:
    references = {
        key: each for key, each in material.traces.items() if key.page == 0 and not fold_of(key.writer)
    }
    books = {
        name: Book(fit_codebook([each for key, each in references.items() if key.corpus in own]), own)
        for name, own in BOOKS.items()
    }
    material.tally_into([*books.values()])
    return books


def write_fit(books: dict[str, Book], scripts: dict[str, str]) -> tuple[WritingStudy, list[Round]]:
    """Write both files. Return the rates, and the rounds that they were measured on."""
    writers = list(dict.fromkeys(key[:2] for key in books[""].tallies if key.corpus in SCRIPT_OF))
    people = sum(corpus in _PEOPLE_IN for corpus, _ in writers)
    rounds = list(rounds_of(books, writers, scripts))
    model = fit_model(books[""], writers, scripts, [name for name in scripts if name not in SCRIPT_OF])
    model = with_held_out_rarity(model, rounds, scripts)
    replace(
        model, curves=fit_curves([each for each in rounds if each.model.codebook is model.codebook], people)
    ).save(MODEL_FILE)
    versions = {name: each for name, each in Model.load().versions.items() if name != "software"}
    tested = list(calibrated(rounds, people, scripts))
    study = WritingStudy(versions, held_out_rates(tested), _CREDITS)
    RATES_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(study), indent=1) + b"\n")
    return study, tested


if __name__ == "__main__":
    main()
