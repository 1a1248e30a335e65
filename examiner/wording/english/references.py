"""Notices about a writer's references."""

TEXTS = {
    "no-references": "There is no usable reference to compare it with.",
    "too-degraded": (
        "It, or most of the references, is a small image with heavy JPEG damage, which cannot be told from "
        "strokes. [[Use a larger or a less compressed scan.]]"
    ),
    "references-disagree": (
        "The references are not of one signature: most of them agree with no other. [[Check that all are by "
        "one person, and ask for more in the form that is questioned.]]"
    ),
    "unusable-item": "{label} is not used. {cause}",
    "reference-too-small": "{label} is not counted. {cause}",
    "duplicate-reference": "{label} is the same signature as {kept}, so it counts once.",
    "reference-set-aside": (
        "{label} is set aside: it is not the same signature as enough of the other references. It may be "
        "another person's, or a form that the writer seldom uses."
    ),
    "another-form": (
        "{labels:list} show another form of signature than most references, and are used only for a "
        "questioned signature of that form. [[Check that they are by the same person.]]"
    ),
    "reference-outlier": "{label} is unlike the other references. It is counted[[; check that it belongs]].",
    # Advice
    "few-references.one": (
        "The comparison counts 1 reference. {advised} or more show a writer's variation better, and errors "
        "are more frequent with fewer."
    ),
    "few-references.several": (
        "The comparison counts {count} references. {advised} or more show a writer's variation better, and "
        "errors are more frequent with fewer."
    ),
    "undated-references.all": (
        "No date is recorded for the references, so the time between the signatures is not known."
    ),
    "undated-references.some": (
        "No date is recorded for {labels:list}, so the time between the signatures is not known."
    ),
    "one-sitting": (
        "The references all bear one date. Signatures from one sitting vary less than everyday ones, which "
        "makes a natural signature look more different. Those given on request can be disguised."
    ),
    "far-in-time": (
        "The reference nearest in time to {label} is {years:.1f} years from it. Signatures change with time"
        "[[; seek references from that period]]."
    ),
}
