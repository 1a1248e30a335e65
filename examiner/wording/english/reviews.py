"""What is said of a second opinion, besides the opinions themselves."""

TEXTS = {
    "second-opinion.revised": "Before it came back, the examiner's conclusion was “{conclusion}”.",
    "second-opinion.given-later": "The examiner's conclusion was recorded after it came back.",
    "second-opinion.second-revised": "The conclusion of {name} was at first “{conclusion}”.",
    "second-opinion.at-first": "The second examiner's opinion was at first: “{before}”",
    "second-opinion.unresolved": "No resolution of the disagreement is recorded.",
    "second-opinion.lacking": "{name} did not use {labels}.",
    "second-opinion.further": "{name} used {references} that this case does not.",
}
