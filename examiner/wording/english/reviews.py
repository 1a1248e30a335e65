"""What is said of a second opinion, besides the opinions themselves."""

TEXTS = {
    "second-opinion.revised": "Before it came back, the examiner's conclusion was “{conclusion}”.",
    "second-opinion.given-later": "The examiner's conclusion was recorded after it came back.",
    "second-opinion.second-revised": "The conclusion of {name} was at first “{conclusion}”.",
    "second-opinion.at-first": "The second examiner's opinion was at first: “{before}”",
    "second-opinion.unresolved": "No resolution of the disagreement is recorded.",
    "second-opinion.lacking": "{name} did not use {labels}.",
    "second-opinion.further": "{name} used {count:,} {count:reference|references} that this case does not.",
    "agreement.same": "The same conclusion",
    "agreement.strength": "The same direction, with another strength",
    "agreement.different": "Different conclusions",
    "agreement.other-terms": "Given on different scales or propositions",
    "agreement.one-only": "Only one examiner gave an opinion",
    "settlement.first-revised": "The examiner revised the opinion",
    "settlement.second-revised": "The second examiner revised the opinion",
    "settlement.second-concurs": "The second examiner now concurs",
    "settlement.both-stand": "Both opinions stand",
    "settlement.third-examiner": "It was referred to a third examiner",
}
