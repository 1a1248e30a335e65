"""The opinion scales. These are examiners' recorded opinions, so new words need a new id."""

TEXTS = {
    "pair.natural-or-not.first": "{label} is a natural signature of {writer}",
    "pair.natural-or-not.second": "{label} is not a natural signature of {writer}",
    "pair.natural-or-simulated.first": "{label} is a natural signature of {writer}",
    "pair.natural-or-simulated.second": "{label} is a simulation by someone other than {writer}",
    "pair.same-writer.first": "{writer} wrote {label}",
    "pair.same-writer.second": "another writer wrote {label}, writing naturally",
    "pair.disguise.first": "{writer} wrote {label} in a disguised manner",
    "pair.disguise.second": "someone other than {writer} wrote {label}",
    "pair.tracing.first": "{label} was traced from a signature of {writer}",
    "pair.tracing.second": "{label} was written freehand",
    "pair.transfer.first": (
        "{label} is an image of a signature of {writer}, transferred from another document"
    ),
    "pair.transfer.second": "{label} was written on the document that bears it",
    "pair.simulated-unidentifiable.first": (
        "{label} is a simulation of the signature of {writer}, by a writer who cannot be identified"
    ),
    "pair.simulated-unidentifiable.second": "{label} is a natural signature of {writer}",
    "side.disguise.first": "disguised by the writer",
    "side.disguise.second": "written by someone else",
    "side.tracing.first": "traced",
    "side.tracing.second": "written freehand",
    "side.transfer.first": "transferred",
    "side.transfer.second": "written on the document",
    "side.simulated-unidentifiable.first": "simulated, writer not identifiable",
    "side.simulated-unidentifiable.second": "a natural signature",
    "side.own.first": "the first proposition",
    "side.own.second": "the second proposition",
    "strength.certain": "Without reservation: {side}",
    "strength.certain.sentence": (
        "The examiner concludes without reservation that {held}, rather than that {other}."
    ),
    "strength.strong": "Strong probability: {side}",
    "strength.strong.sentence": "There is a strong probability that {held}, rather than that {other}.",
    "strength.probable": "Probably: {side}",
    "strength.probable.sentence": "It is probable that {held}, rather than that {other}.",
    "strength.indicated": "Indications: {side}",
    "strength.indicated.sentence": "There are indications that {held}, rather than that {other}.",
    "strength.supported": "{words:capital} support: {side}",
    "strength.supported.sentence": (
        "There is {words} support for the view that {held}, rather than that {other}."
    ),
    "step.identification": "Identification",
    "step.identification.sentence": "{writer} wrote {label}. (Identification)",
    "step.strong-probability-did": "Strong probability did write",
    "step.strong-probability-did.sentence": "There is a strong probability that {writer} wrote {label}.",
    "step.probably-did": "Probably did write",
    "step.probably-did.sentence": "{writer} probably wrote {label}.",
    "step.indications-did": "Indications did write",
    "step.indications-did.sentence": "There are indications that {writer} wrote {label}.",
    "step.no-conclusion": "No conclusion",
    "step.no-conclusion.sentence": "No conclusion is reached on whether {writer} wrote {label}.",
    "step.indications-did-not": "Indications did not write",
    "step.indications-did-not.sentence": "There are indications that {writer} did not write {label}.",
    "step.probably-did-not": "Probably did not write",
    "step.probably-did-not.sentence": "{writer} probably did not write {label}.",
    "step.strong-probability-did-not": "Strong probability did not write",
    "step.strong-probability-did-not.sentence": (
        "There is a strong probability that {writer} did not write {label}."
    ),
    "step.elimination": "Elimination",
    "step.elimination.sentence": "{writer} did not write {label}. (Elimination)",
    "step.unsuitable": "Unsuitable for comparison",
    "support.same-writer.first": "{words:capital} support for the same writer",
    "support.same-writer.second": "{words:capital} support for another writer",
    "support.natural-or-not.first": (
        "{words:capital} support that it is a natural signature of the reference writer"
    ),
    "support.natural-or-not.second": (
        "{words:capital} support that it is not a natural signature of the reference writer"
    ),
    "support.natural-or-simulated.first": (
        "{words:capital} support for a natural signature of the reference writer"
    ),
    "support.natural-or-simulated.second": "{words:capital} support for a simulation by someone else",
    "conclusion.named": "{label} and {writer}: {conclusion}.",
    "conclusion.undecided": "No conclusion is reached on whether {first} or {second}.",
    "conclusion.unsuitable": "{label:capital} is unsuitable for comparison with the writing of {writer}.",
    "conclusion.about": "On {label}, {sentence}",
    "verbal-scale.usual-words": "weak|moderate|moderately strong|strong|very strong|extremely strong",
}
