"""Items against each other as the JSON that scripts rely on. docs/development/json.md describes each key."""

from collections.abc import Mapping

from examiner.examination.grouping import Grouping
from examiner.report.examination_json import Json
from examiner.wording.groups import GROUPS_MEANING, copies


def groups_json(grouping: Grouping, files: Mapping[str, str]) -> Json:
    """`files` gives, by label, the name that the user knows each item by."""
    pairing = grouping.pairing
    return {
        "files": [files[label] for label in pairing.labels],
        "score": [[pair and pair.score for pair in row] for row in pairing.pairs],
        "log10_lr": [[pair and pair.log10_lr for pair in row] for row in pairing.pairs],
        "withheld": [[list(pair.withheld) if pair else [] for pair in row] for row in pairing.pairs],
        "groups": [
            [files[label] for label in sorted(group, key=pairing.labels.index)] for group in grouping.groups
        ],
        "copies": [[files[label] for label in pair] for pair in copies(grouping)],
        "errors": [{"file": files[each.label], "error": each.message} for each in pairing.failures],
        "meaning": GROUPS_MEANING,
    }
