import re
from collections import Counter
from pathlib import Path

import examiner


def test_no_two_public_classes_share_a_name():
    sources = (path.read_text("utf-8") for path in Path(examiner.__file__).parent.rglob("*.py"))
    names = Counter(name for source in sources for name in re.findall(r"^class ([A-Z]\w*)", source, re.M))
    assert {name for name, count in names.items() if count > 1} == set()
