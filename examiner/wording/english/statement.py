"""The words of a report's statement, those that it shares with the annex, and the checklist for issuing.

The titles of a table's columns are one text, with a bar between them.
"""

FURNITURE = {
    "statement": "Statement of the document examiner",
    "annex": "Technical annex to the statement",
    "description": "Report of a document examination",
    "annex-letter": "A",
    "figure": "Figure",
    "table": "Table",
    "page": "Page",
    "of": "of",
    "date": "Date",
    "opinion": "The examiner’s opinion",
    "observed": "The examiner’s observations",
    "computed": "Computed by software, not an opinion",
}
"""What the layout prints of its own accord."""

TEXTS = {
    "report.untitled": "Untitled case",
    "report.title": "Title",
    "report.case": "Case",
    "report.client": "Instructed by",
    "report.examiner": "Examiner",
    "report.laboratory": "Laboratory",
    "report.address": "Address",
    "report.writer": "Writer",
    "report.date": "Date",
    "report.not-recorded": "Not recorded",
    "report.issued": "Report {number}, issued {date}",
    "report.draft": "DRAFT: not issued",
    "report.head": "history head {hash}",
    "report.each-of": "each of {items}",
    "report.items": "{items}",
    "report.against": "{items} against {writer}",
    "report.span": "from {low} to {high}",
    "report.role.questioned": "questioned",
    "report.role.reference": "reference",
    "report.role.simulation": "simulation",
    "report.group.questioned": "Questioned",
    "report.group.reference": "References of {writer}",
    "report.group.simulation": "Known simulations of {writer}",
    "report.form.original": "Original",
    "report.form.copy": "Copy",
    "report.form.unknown": "Not recorded",
    "report.obtained.unknown": "",
    "report.obtained.collected": "collected",
    "report.obtained.requested": "requested",
    "report.undated": "Not recorded",
    "report.no-items": "The case holds no items.",
    "report.no-opinion": "No opinion has been given.",
    "report.scale.all": "Shown at {size}.",
    "report.scale.some": "Shown at {size}, except where marked “not to scale”.",
    "report.scale.none": "Not to scale.",
    "report.ratio-is": "The likelihood ratio is {figure}. {sentence}",
    "report.likewise": "{message} The same holds, with other particulars, for {items}.",
    "report.limit.copy": (
        "The document is a copy. A copy loses fine detail, and cannot show whether the writing was ever on "
        "the original document."
    ),
    "report.limit.unknown": "Whether the document is the original or a copy is not recorded.",
    "report.several-writers": (
        "An item was set against more than one writer. A low ratio against one of them shows only that it is "
        "not that writer's natural writing, and not that anyone simulated it."
    ),
    # The question
    "statement.question": "The question",
    "statement.compared.one": (
        "The questioned item {items} was compared with known samples, or “references”: {references}."
    ),
    "statement.compared.several": (
        "The questioned items {items} were compared with known samples, or “references”: {references}."
    ),
    "statement.references-of": "{count} of {writer} ({items})",
    "statement.compared.further-one": "{items} was compared with {references}.",
    "statement.compared.further-several": "{items} were compared with {references}.",
    "statement.compared.many": (
        "Questioned: {items}. The known samples, or “references”, are those of {count} writers."
    ),
    "statement.no-references": "No comparison was made, as there is no usable reference.",
    "statement.nothing-questioned": "No comparison was made, as there is no usable questioned item.",
    "statement.picture.questioned": "Questioned: {items}.",
    "statement.picture.known": "Known: {items}.",
    "statement.picture.more": "The annex shows more.",
    "statement.background": "The examiner and the information received",
    "statement.qualifications": "Qualifications and experience",
    "statement.instructions-in-full": "The instructions in full",
    "statement.information": "Information received",
    # The exhibits
    "statement.exhibits": "The exhibits",
    "statement.exhibits.columns": "Items|Exhibit|Document|Dated|Original or copy",
    "statement.exhibits.collected": "“Collected” means written in ordinary affairs.",
    "statement.exhibits.requested": "“Requested” means written for this examination.",
    "statement.exhibits.note": "The annex gives each item's file, custody and digital fingerprint.",
    "statement.exhibits.merged": (
        "Documents of one kind share a row. The annex lists each, with its file, custody and digital "
        "fingerprint."
    ),
    "statement.documents": "{count} documents",
    "statement.documents.described": "{count} documents: {names}",
    "statement.partly-dated": "{dates}; some undated",
    "statement.excluded": "The examiner left {items} out of the comparison, for this reason: {reason}",
    "statement.unusable": "No usable image could be had of {items}.",
    "statement.removed": "The examiner removed {items} from the case.",
    # The opinion
    "statement.opinion": "The opinion",
    "statement.no-conclusion-here": (
        "Nothing in this report is the examiner's conclusion on who wrote an item."
    ),
    "statement.no-opinion-on": "No opinion has been given on {items}.",
    "statement.contested": "A second examiner reached another conclusion on {items}, as “Review” sets out.",
    "statement.unchanged": "This follows report {number}, issued {date}. No opinion has changed since.",
    "statement.changed": "This follows report {number}, issued {date}. These opinions have changed since:",
    "change.new": "The opinion on {items}, as to {writer}, is new.",
    "change.withdrawn": "The opinion on {items} is withdrawn. It was: “{was}”",
    "change.conclusion": "The opinion on {items} has changed. It was: “{was}”",
    "change.reasons": "On {items}, as to {writer}, the conclusion stands, and its reasons have been revised.",
    "statement.reasons": "The examination and the reasons",
    "statement.the-item": "it",
    "statement.propositions": "For {items}, two propositions were weighed: that {first}; and that {second}.",
    "statement.observed": "Observations.",
    "statement.observed.on": "Observations on {items}.",
    "statement.because": "Reasons.",
    "statement.because.on": "{items}.",
    "statement.no-reasons": "No reasons are recorded for {items}.",
    "statement.observed-only": "Observations on {items}",
    "statement.scale.nine-point": (
        "Conclusions are given on a scale of nine steps: four for a proposition, four against it, and “no "
        "conclusion” between them. The steps express the examiner's confidence, and are not probabilities. "
        "Identification and elimination mean that the examiner has no reservation. A strong probability "
        "means virtual certainty with some feature lacking; “probably”, strong evidence that falls short of "
        "that; and “indications”, a few features only, which make a weak opinion."
    ),
    "statement.scale.likelihood-ratio": (
        "Support is given on this rising scale: {steps:list}. It is the support that the examiner finds in "
        "all the evidence examined, and is not taken from a computed figure."
    ),
    "statement.charts": "Charts",
    "statement.annotated": "The examiner's marks on {items}.",
    "statement.annotated.some": "The examiner's marks on {items}. The annex shows those on other items.",
    # Computed results
    "statement.results": "Computed results",
    "statement.results.in-annex": (
        "The images were also measured by software. Its results are not part of this statement. They are in "
        "the technical annex, with their limits and error rates."
    ),
    "statement.results.unsuitable": (
        "No ratio is given here for {items}, which the examiner finds unsuitable for comparison."
    ),
    "statement.result": "{label} and {writer}:",
    "statement.against": "Against the references of {writer}",
    "statement.results.columns": "Item|Likelihood ratio|In words",
    "statement.results.reading": (
        "A ratio of 100 means that what was measured is 100 times more probable if the item is the writer's "
        "natural writing than if it is not; 1/100 means the reverse."
    ),
    "statement.ratio-means": (
        "A likelihood ratio weighs what the software measured on the images, and nothing else. It is not the "
        "probability that anyone wrote an item, and the opinion is never generated from it."
    ),
    "statement.conditions": (
        "These conditions weaken the comparison, and the ratio allows for them: {limits:long-list}."
    ),
    "statement.band.copy": "Superimposes on another signature",
    "statement.superimposes": (
        "A signature that superimposes on another more closely than a hand repeats itself is given no ratio. "
        "One may be a copy, a transfer or a tracing of the other."
    ),
    "statement.not-comparable": (
        "“Not comparable” means that an item is not in a form that those references show. It neither clears "
        "nor implicates the writer."
    ),
    "statement.secondary-disagrees": (
        "A secondary, less reliable measurement points the other way from the ratio."
    ),
    "statement.particulars": "In this case {points:long-list}. The annex gives the details.",
    "particular.reference-outlier": "a reference is unlike the rest",
    "particular.reference-set-aside": "the software set aside a reference that agrees with no other",
    "particular.another-form": "the references show more than one form of signature",
    "particular.overruled": "the examiner overruled one of the software's checks",
    "particular.brushed": "the examiner corrected an image's cleaning by hand",
    "particular.adopted-c": "the examiner chose the ink density threshold",
    "statement.rates": (
        "The method can be wrong. In the tests nearest to this case it pointed the wrong way for "
        "{natural:.1f}% of {natural_trials:,} natural signatures and {simulated:.1f}% of "
        "{simulated_trials:,} skilled simulations."
    ),
    "statement.rates.worst": (
        "The method can be wrong. In the tests nearest to this case it pointed the wrong way, at worst, for "
        "{natural:.1f}% of {natural_trials:,} natural signatures and {simulated:.1f}% of "
        "{simulated_trials:,} skilled simulations."
    ),
    "statement.rates.unknown": (
        "The method can be wrong, and no measured error rate is available for the calibration and the "
        "evidence used here."
    ),
    "statement.rates.some-unknown": (
        "The method can be wrong, and no measured error rate is available for some of these comparisons."
    ),
    # Limits
    "statement.limits": "Limits",
    "statement.few-references": (
        "Of the references of {writer}, {count} could be used, and {advised} are advised. Fewer show less of "
        "how a writer varies, and errors are then more frequent."
    ),
    "statement.undated-references": (
        "Not every reference of {writers} has a recorded date, so the time between the items is not known."
    ),
    "statement.one-sitting": (
        "The references of {writers} all bear one date. Writing from one sitting varies less than everyday "
        "writing, and what is given on request can be disguised."
    ),
    "statement.far-in-time": (
        "No reference of {writer} is near in date to {items}, and writing changes with time."
    ),
    "statement.size-unknown": "The true size of the writing is not known from the image.",
    "statement.references-on-trust": (
        "The references are taken on trust to be the named writer's. A writer may have ways of writing that "
        "they do not show."
    ),
    "statement.not-when-or-why": (
        "A comparison of writing does not show when an item was written, or whether its writer understood "
        "the document."
    ),
    # Review and declaration
    "statement.review": "Review",
    "statement.no-review": "No review by a second examiner is recorded.",
    "statement.second-opinion": (
        "{examiner} gave a second opinion on {date}, from a copy of the case that held neither the "
        "examiner's opinions nor the information received."
    ),
    "review.none": "On {items} the second examiner gave no opinion.",
    "review.same": "On {items} the two examiners reach the same conclusion.",
    "review.strength": "On {items} the two differ in strength. The second examiner's opinion is: “{theirs}”",
    "review.different": "On {items} the two disagree. The second examiner's opinion is: “{theirs}”",
    "review.other-terms": "On {items} the second examiner's opinion is in other terms: “{theirs}”",
    "review.one-only": "On {items} only the second examiner gave an opinion: “{theirs}”",
    "review.revised": "Before it came back, the examiner's opinion was: “{before}”",
    "review.given-later": "The examiner's own opinion was given after it came back.",
    "review.unresolved": "No resolution is recorded.",
    "statement.reviewed-by": "Reviewed by {reviewer}.",
    "statement.reviewed": "By a reviewer who is not named.",
    "statement.no-remarks": "The reviewer's remarks are not recorded.",
    "statement.review-stale": "Opinions were changed, or items added, after this review.",
    "statement.declaration": "Declaration",
    "statement.no-declaration": "No declaration is recorded.",
    "statement.the-examiner": "The examiner",
    "statement.not-to-be-signed": "{name} (draft: not to be signed)",
    # The checklist for issuing
    "checklist.no-examiner": "The profile names no examiner.",
    "checklist.no-examiner.done": "The examiner is named.",
    "checklist.no-question": "No instructions are recorded, so the statement gives no question.",
    "checklist.no-question.done": "The instructions are recorded.",
    "checklist.unnamed-writer": "A writer is unnamed, and would be printed as {which}.",
    "checklist.unnamed-writer.done": "Every writer is named.",
    "checklist.form-unrecorded": "Original or copy is not recorded for {which}.",
    "checklist.form-unrecorded.done": "Original or copy is recorded for every item.",
    "checklist.no-opinion": "No opinion is given on {which}.",
    "checklist.no-opinion.done": "Every questioned item has an opinion.",
    "checklist.no-reasons": "The opinion on {which} has no reasons.",
    "checklist.no-reasons.done": "Every opinion has its reasons.",
    "checklist.stale-opinion": "The items compared were changed after the opinion on {which} was given.",
    "checklist.stale-opinion.done": "The items are as they were when the opinions were given.",
    "checklist.no-review": "No review or second opinion is recorded.",
    "checklist.no-review.done": "A review is recorded.",
    "checklist.stale-review": "Opinions were changed, or items added, after the review.",
    "checklist.stale-review.done": "The review is of the present opinions.",
    "checklist.unresolved": "The disagreement with the second examiner on {which} has no resolution.",
    "checklist.unresolved.done": "No disagreement with the second examiner is left open.",
    "statement.usual-declaration": (
        "The opinions in this report are my own, and lie within my expertise. I have stated the facts and "
        "the assumptions on which they rest, and have mentioned every matter known to me that might affect "
        "them. I understand that my duty is to the court, and that it overrides any duty to those who "
        "instruct me."
    ),
    "report.unnamed-writer": "the reference writer",
    "report.title-of-handwriting": "Comparison of handwriting",
    "report.title-of-signatures": "Comparison of signatures",
}
