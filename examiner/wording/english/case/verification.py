"""What the check of a case finds."""

TEXTS = {
    "version.extraction": "ink extraction",
    "version.strokes": "stroke comparison",
    "version.copies": "copy detection",
    "version.density": "ink density",
    "version.graphometry": "measured features",
    "verify.figure-differs": "{name} was {then} and is now {now}",
    "verified.intact": "The case is intact.",
    "verified.other-version": (
        "The case is intact. A report was issued with other versions of the methods, so its numbers come out "
        "differently now."
    ),
    "verified.recomputes-differently": (
        "The case is intact, but a report's numbers come out differently on this computer."
    ),
    "verified.locked": "The case could not be checked, because it is locked.",
    "verified.missing": "The case could not be checked, because it is missing.",
    "verified.unreachable": "The case could not be checked, because it cannot be reached.",
    "verified.too-new": "The case could not be checked, because it needs a newer examiner.",
    "verified.not-a-case": "The file could not be checked, because it is not a case.",
    "verified.damaged": "The case is damaged or was altered.",
    "verify.chain": "The history's {count} entries chain to the head hash {head}.",
    "verify.originals": "{matching} of {count} originals match their SHA-256.",
    "verify.report-unchecked": "Report {number} cannot be checked. {error}",
    "stored.report-file": "report {number} ({name})",
    "stored.figures": "report {number}'s numbers",
    "verify.report-unchanged": (
        "Report {number} of {date} is unchanged. The head hash printed in it, {head}, is that of entry "
        "{entry}."
    ),
    "verify.different": "Report {number}, {writer}: {difference}. {cause} This is not damage.",
    "verify.same": "Report {number}, {writer}: all {count} numbers come out the same.",
    "verify.not-computable": "its numbers cannot be computed now ({error})",
    "verify.figures-differ": "{count} of {total} numbers differ ({shown})",
    "verify.other-method": "It was issued with another method or calibration ({changed}).",
    "verify.other-environment": (
        "The methods are the same, but it was issued in another environment ({changed})."
    ),
    "verify.other-processor": (
        "The methods, the system and the libraries are the same, but the processor may not be."
    ),
    "verify.environment-unknown": (
        "The methods are the same. The system that it was issued on is not recorded."
    ),
    "verify.version-differs": "{name} {old}, now {new}",
    "verify.version-unused": "unused",
    "status.intact": "Intact",
    "status.other-version": "Other version",
    "status.recomputes-differently": "Recomputes differently",
    "status.locked": "Locked",
    "status.missing": "Missing",
    "status.unreachable": "Unreachable",
    "status.too-new": "Too new",
    "status.not-a-case": "Not a case",
    "status.damaged": "Damaged",
}
