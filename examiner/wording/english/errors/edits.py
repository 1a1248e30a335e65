"""Why a change to a case is refused."""

TEXTS = {
    "note.empty": "A note needs some words.",
    "note.missing": "The case has no bench note {number}.",
    "worksheet.choose-any": "For “{topic}” choose any of: {answers:list}.",
    "worksheet.choose-one": "For “{topic}” choose one of: {answers:list}.",
    "review.too-early": "There is no opinion to review yet. Record an opinion first.",
    "writer.unnamed": "A writer needs a name.",
    "writer.name-taken": "The case already has a writer named {name}.",
    "writer.last": "A case needs at least one writer.",
    "writer.has-items": "{label} belongs to {name}. A writer with items cannot be left out.",
    "adopted-c.no-reason": "Adopting a c needs a reason.",
    "undo.stopped": "Undo stops at an issued report or a first impression.",
    "undo.outdated": "That was changed since in another window, so it is left as it is.",
    "chart.missing": "The case has no chart {number}.",
    "chart.outdated": "Chart {number} was changed meanwhile, so this edit was not made.",
    "chart.untitled": "A chart needs a title.",
    "chart.picture-count": "A chart holds from 1 to {limit} pictures, not {count}.",
    "chart.key-full": "A chart's key holds {limit} features at most. Begin another chart.",
    "chart.feature-numbers": "Each feature of a chart needs a number of its own, from 1 to 99.",
    "chart.bad-magnification": "A chart cannot be enlarged {magnification:g} times.",
    "chart.foreign-item": "A chart can show only the case's own items.",
    "chart.detail-size": "A detail's width and height must be from 1 to {limit} pixels.",
    "chart.no-feature": "The chart's key has no feature {number}.",
    "chart.mark-points": "An arrow or a box needs two points, and a note one.",
    "chart.line-points": "A measured line needs two points.",
    "chart.mark-place": "A mark's place must be given in numbers.",
    "chart.text-too-long": "A chart's title, and each line of its key, holds {limit} characters.",
    "impression.empty": "A first impression needs some words.",
    "impression.recorded": "A first impression of {label} is already recorded, and cannot be changed.",
    "opinion.same-propositions": "Write two different propositions, for the opinion to weigh.",
    "opinion.other-writer": "{label} is not compared with {name}.",
    "issuing.outdated": "The case changed while the report was being made, so it was not issued.",
    "exhibit.bad-number": "An exhibit needs a number of up to {limit} characters, such as JM/3.",
    "exhibit.number-taken": "The case already has an exhibit {number}.",
    "exhibit.removed": "Exhibit {number} has been removed from the case.",
    "writer.needed": "A {role} needs a writer.",
    "writer.gone": "That writer is no longer in the case.",
    "item.removed": "{labels:few} {labels:has|have} been removed from the case.",
    "item.not-questioned": "That is recorded of questioned items only, and not of {labels:few}.",
    "exclusion.no-reason": "An exclusion needs a reason.",
    "overruling.no-reason": "Overruling a check needs a reason.",
    "overruling.other-writer": "{label} is not among the items of {name}.",
    "overruling.not-made": "The check {check} is not made on {role} signatures such as {label}.",
    "overruling.missing": "The check {check} is not overruled on {label}.",
    "item.not-a-page": "{label} is not a page of handwriting in the case.",
    "review.own-opinion-first": "Record your own opinion first, so that theirs cannot sway it.",
    "review.earlier-file": (
        "This file does not follow on from the one that {examiner} has already sent back. It may be an "
        "earlier one. Nothing was brought in."
    ),
    "review.own-name": (
        "“{name}” is the name under which this case's own opinions were recorded. Give the second examiner's "
        "name."
    ),
    "resolution.empty": "A resolution needs some words on how it was reached.",
    "resolution.no-dispute": "There is no disagreement with {name} on {labels:list}.",
    "resolution.unfitting": (
        "“{settlement}” does not fit the opinions on {label} as they are recorded. Record a revised opinion "
        "first, or choose one of: {fitting:list}."
    ),
    "impression.needed-first": (
        "The case is being worked blind. Record a first impression of {labels:list} first."
    ),
    "issuing.empty": "The case has no questioned item, so there is nothing to issue.",
}
