"""Fit the test of whether two images show one signature, and write resources/likeness.json.

    python -m tools.training.likeness CORPORA

Every other writer is used, so that the rest can check it. Refit the calibration afterwards.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from examiner.errors import UnusableImage
from examiner.fitted_files import LIKENESS_FILE
from examiner.formats.decoding import decode
from examiner.formats.region import Region
from examiner.ink.extraction import extract_ink
from examiner.methods import strokes
from examiner.methods.strokes.likeness import MANY_REFERENCES, LikenessRule, pair_features
from examiner.validation import marking
from examiner.validation.conditions import apply
from examiner.validation.corpus import read_corpora

ONE_SIGNATURE = ("genuine", "simulation")
OTHER_NAMES_WITHHELD = 0.965
STRANGERS_UNLINKED = 0.985


def described(path, treatment=None):
    scan = decode(path.read_bytes(), 1)
    try:
        return strokes.describe(
            extract_ink(apply(treatment, scan, path.name) if treatment else scan, Region())
        )
    except UnusableImage:
        return None


def gather(corpus):
    """Return, by kind, the features of each questioned image against each of its references."""
    found, strangers = defaultdict(list), []
    for writer in corpus.writers[::2]:
        references = list(filter(None, map(described, writer.genuine[:MANY_REFERENCES])))
        last = writer.genuine[-1]
        questioned = {
            "genuine": map(described, writer.genuine[-3:]),
            "simulation": map(described, writer.forged[:6]),
            "other name": strangers[-10:],
            "no signature": [described(last, each) for each in (marking.doodle, marking.stamp_alone)],
        }
        for kind, signatures in questioned.items():
            found[kind] += [[pair_features(one, each) for one in references] for each in signatures if each]
        strangers += references[:2]
    return {kind: np.array(rows) for kind, rows in found.items()}


def fit(corpora):
    groups = [
        (kind, rows.reshape(-1, rows.shape[-1]))
        for each in corpora.values()
        for kind, rows in each.items()
        if kind in (*ONE_SIGNATURE, "other name")
    ]
    features = np.vstack([rows for _, rows in groups])
    same = np.concatenate([np.full(len(rows), kind in ONE_SIGNATURE) for kind, rows in groups])
    scaler = StandardScaler().fit(features)
    model = LogisticRegression(C=0.1, class_weight="balanced").fit(scaler.transform(features), same)
    slopes = model.coef_[0] / scaler.scale_
    weights = (np.r_[slopes, model.intercept_ - slopes @ scaler.mean_] / np.log(10)).round(4)

    def likeness(rows):
        return rows @ weights[:-1] + weights[-1]

    def least(share, pick):
        """Return the likeness that this share of other names lie under, with each corpus counting equally."""
        values = [pick(likeness(each["other name"])) for each in corpora.values()]
        shares = np.concatenate([np.full(len(each), 1 / len(each)) for each in values])
        return round(
            float(np.quantile(np.concatenate(values), share, weights=shares, method="inverted_cdf")), 3
        )

    return LikenessRule(
        tuple(weights.tolist()),
        least(OTHER_NAMES_WITHHELD, np.ravel),
        least(OTHER_NAMES_WITHHELD, lambda rows: rows.max(axis=1)),
        least(STRANGERS_UNLINKED, np.ravel),
    )


def withheld(rule, rows):
    values = rows @ rule.weights[:-1] + rule.weights[-1]
    below = (values < rule.least_to_one, values.max(axis=1) < rule.least_to_many)
    return " / ".join(f"{100 * each.mean():5.1f}" for each in (*below, values < rule.least_among_references))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+")
    corpora = {corpus.name: gather(corpus) for corpus in read_corpora(parser.parse_args().corpora)}
    rule = fit(corpora)
    LIKENESS_FILE.write_bytes(msgspec.json.encode(rule) + b"\n")
    print(rule, "\nPercent withheld against one reference / against many / unlinked as a reference,")
    print("first by this rule, and then by one fitted without that corpus:")
    for name, kinds in corpora.items():
        unseen = fit({other: each for other, each in corpora.items() if other != name} or corpora)
        for kind, rows in kinds.items():
            print(f"{name:10} {kind:14} {withheld(rule, rows)}    {withheld(unseen, rows)}")


if __name__ == "__main__":
    main()
