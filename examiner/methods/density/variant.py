"""The two ways of reading the paper."""

from enum import StrEnum


class Variant(StrEnum):
    CROSS_VALIDATED = "cross-validated"
    """T_L, T_U and φ9 that a rescan hardly moves, eq. 5 over σ², each reference measured against the
    others, and c_opt from a fine grid."""
    PUBLISHED = "published"
    """T_L, T_U, φ9 and eq. 5 as printed, each reference in its own mean, and c_opt from Table I's walk."""

    @property
    def holds_out(self) -> bool:
        return self is Variant.CROSS_VALIDATED
