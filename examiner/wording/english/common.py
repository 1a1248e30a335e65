"""Lists, and words that stand in many places."""

TEXTS = {
    "verbatim": "{text}",
    "list.cut": "{names:list} and {count} more",
    "list.series": "{names:list} and {last}",
}
