"""Notices about how a signature was set against the references, and why it was not."""

TEXTS = {
    # A subject is a reference's label, or this.
    "subject.questioned": "It",
    "mirrored": (
        "{subject} is a mirror image of the references, and was mirrored back to be compared. It may have "
        "been scanned from behind, or be an offset or a transfer."
    ),
    "turned.clockwise": "{subject} was turned by {degrees:.0f}° clockwise to lie as the references do.",
    "turned.anticlockwise": (
        "{subject} was turned by {degrees:.0f}° anticlockwise to lie as the references do."
    ),
    "reshaped.stretch": (
        "{subject} was given the references' proportions to be compared: it was enlarged by {stretch:.0%} "
        "more in one direction than in another. A photograph, a resized picture or a small box can cause "
        "such a difference, and so can the hand."
    ),
    "reshaped.perspective": (
        "{subject} was given the references' proportions to be compared: it was enlarged by {stretch:.0%} "
        "more in one direction than in another, and one end by {taper:.0%} more than the other. A "
        "photograph, a resized picture or a small box can cause such a difference, and so can the hand."
    ),
    "writing-left-out": (
        "{subject} has writing that the references lack. That part, {share:.0%} of its line, was left out "
        "and does not count as a difference."
    ),
    "part-compared": (
        "The references have writing that it lacks, such as a date or the rest of a name. Only the part that "
        "both have, {share:.0%} of their line, was compared; the rest does not count as a difference."
    ),
    "other-pen": (
        "Its line is that of another kind of pen than the references', or of another kind of copy or scan. "
        "The ratio rests on the path of the pen, and not on the ink."
    ),
    "unusual-size": (
        "It is {times:.1f} times the references' usual size. If its resolution is wrong, or it holds more "
        "than one signature, the results are wrong too. [[Check both.]]"
    ),
    "varied-references": (
        "The references show more than one way of signing, so the writer may have another that they do not "
        "show. The ratio is held at the chance of that. [[If a reference is not the writer's, exclude it.]]"
    ),
    "not-comparable.short-form": (
        "It has much less writing than the references: it may be initials, a short form or a part of a "
        "signature. That says nothing of who wrote it, and neither clears nor implicates the writer. [[Ask "
        "for references in which the writer signs in that form.]] {resembles:sentences}"
    ),
    "not-comparable.other-name": (
        "It is not the name or the form of signature that the references show, or it is no signature. That "
        "says nothing of who wrote it, and neither clears nor implicates the writer. [[Ask for references in "
        "which the writer writes this name in this form.]] {resembles:sentences}"
    ),
    "resembles.one": "It resembles {labels:list}, which is set aside.",
    "resembles.several": "It resembles {labels:list}, which are set aside.",
    "too-similar.all-named": (
        "It superimposes on {items:list} more closely than a hand repeats itself. One may be a rescan, a "
        "transfer or a tracing of the other, or both may come from one model."
    ),
    "too-similar.and-others": (
        "It superimposes on {items:list} and others more closely than a hand repeats itself. One may be a "
        "rescan, a transfer or a tracing of the other, or both may come from one model."
    ),
    "item.with-file": "{label} ({name})",
    # Why a method that takes each image whole and as it lies has no outcome
    "spoiled.reshaped": (
        "It lies at another angle or in other proportions than the references, which alone changes it."
    ),
    "spoiled.part-only": "One side has writing that the other lacks, which alone changes it.",
    "spoiled.other-pen": "The line is that of another kind of pen, copy or scan, which alone changes it.",
    "spoiled.unlike-ink": "It assumes one pen and one scanner, and the inks are unlike.",
    "spoiled.unsure-cleaning": "Strokes may have been lost, or print kept, which alone changes it.",
    "spoiled.another-form": "It is of another form than most references, and only those set the threshold.",
}
