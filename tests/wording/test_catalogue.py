"""The source and the catalogue agree: no id without a text, no text without a use, no sentence elsewhere."""

import ast
import re
from functools import cache
from pathlib import Path
from string import Formatter

import examiner
from examiner.wording.english import PARTS, TEXTS

PACKAGE = Path(examiner.__file__).parent
TAKES_AN_ID = re.compile(r"say|said|heading|NeedsChoice|Phrase|(Phrase|Notice|\w*Error|Unusable\w+|_\w+)\.of")
TOPICS = {text_id.partition(".")[0] for text_id in TEXTS if "." in text_id}
WITH_FIGURE_IDS = ("casefile/migration.py", "report/spreadsheet.py")
FILE_NAME = re.compile(r".*\.(json|pdf|docx|csv|png|svg|md|typ|xml|npz|onnx|exam|txt|ini)")

WORDS = re.compile(r"[A-Za-z]{2}[,.:;']? +[&A-Za-z“{(]|\} [a-z]{3}|^&?[A-Z][a-z&]+[….:]?$")
"""Two words, or one with a capital."""
CODE = re.compile(
    r"(?s)\s*(SELECT|INSERT|UPDATE|PRAGMA|BEGIN|SEQ|#set|import) .*"  # SQL, Word, typst and Python.
    r"|.*(: \S+;|px\b|<p style|translate\(| UTC  ).*"  # Style sheets, SVG and a line of the log.
    r"|(\{\} )?examiner \{\}(\s\{\})?\s*|Noto Sans.*"
)
NAMES = {
    *("Del", "Del; Backspace", "Left", "Right", "Up", "Down", "Fusion"),  # Qt's.
    *("Date", "Creator", "offset points"),  # matplotlib's.
    *("JPEG 2000", "Highlight", "Ink", "Link", "Popup", "Widget", "issued report"),  # In files.
    *("other version", "recomputes differently", "too new", "not a case"),  # The JSON's values.
    *("known simulations", "typical simulations", "per cm", " to "),
}
KEEP_THEIR_WORDS = re.compile(
    r"cli/\w*arguments.py"  # The help of the options.
    r"|validation/(tables|plots|folds|density_rules|handwriting/study).py"  # The research tables.
    r"|validation/(clutter|overprinting|schedule).py"  # Made-up print, and seeds.
    r"|casefile/migration.py"  # What format 1 stored.
    r"|report/word(_markup)?.py"  # The names of Word's styles.
)


@cache
def modules():
    paths = (path for path in sorted(PACKAGE.rglob("*.py")) if "english" not in path.parts)
    return {
        path.relative_to(PACKAGE).as_posix(): list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        for path in paths
    }


@cache
def strings():
    """Each string's place and text, with {} for an f-string's fields. Docstrings and types are left out."""
    found = []
    for name, nodes in modules().items():
        passed = set()
        for node in nodes:
            if node in passed or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
                passed.update(ast.iter_child_nodes(node))
            elif isinstance(node, ast.JoinedStr):
                passed.update(each for each in node.values if isinstance(each, ast.Constant))
                pieces = (each.value if isinstance(each, ast.Constant) else "{}" for each in node.values)
                found.append((name, node.lineno, "".join(pieces)))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                found.append((name, node.lineno, node.value))
            elif isinstance(node, ast.Call) and is_for_programmers(node):
                passed.update([*node.args, *node.keywords])
            elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in ("__all__", "Value"):
                passed.add(node.value)
            passed.update(filter(None, (getattr(node, key, None) for key in ("annotation", "returns"))))
    return found


def is_for_programmers(call):
    called = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
    return called in ("TypeVar", "compile", "ValueError", "AttributeError", "DecodeError", "ValidationError")


def fields_of(text):
    parsed = list(Formatter().parse(text))
    return {name for _, name, _, _ in parsed if name}.union(
        *(fields_of(spec) for *_, spec, _ in parsed if spec)
    )


def options(node):
    if isinstance(node, ast.IfExp):
        return options(node.body) + options(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_no_id_has_two_texts_and_no_file_is_forgotten():
    written = [
        key.value
        for path in (PACKAGE / "wording" / "english").rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Dict) and node.targets[0].id == "TEXTS"
        for key in node.value.keys
    ]
    assert sorted(written) == sorted(TEXTS) and len(TEXTS) == sum(len(part.TEXTS) for part in PARTS)


def test_each_text_is_given_exactly_its_fields():
    checked, wrong = 0, []
    for name, nodes in modules().items():
        for call in nodes:
            if isinstance(call, ast.Call) and call.args and (ids := options(call.args[0])):
                given = {each.arg for each in call.keywords}
                if TAKES_AN_ID.fullmatch(called := ast.unparse(call.func)):
                    checked += 1
                    needed = set().union(*(fields_of(TEXTS.get(each, "{missing}")) for each in ids))
                    spread = None in given or called == "heading"
                    if "missing" in needed - given or not (spread or needed == given):
                        wrong.append((name, call.lineno, ids, needed, given))
    assert not wrong and checked > 500


def test_whatever_looks_like_an_id_has_a_text():
    starts = {text_id[: dot.start()] for text_id in TEXTS for dot in re.finditer(r"\.|$", text_id)}
    assert not [
        (name, line, text)
        for name, line, text in strings()
        if re.fullmatch(r"[a-z-]+(\.[\w-]+)+", text) and text.partition(".")[0] in TOPICS
        if text not in starts and not FILE_NAME.fullmatch(text) and name not in WITH_FIGURE_IDS
        if not any(text_id.endswith(f".{text}") for text_id in TEXTS)
    ]


def test_each_text_is_used():
    """An id is written out, or is made by an f-string that has a part of its own, as f"step.{step}" has."""
    written = {text for _, _, text in strings()}
    made = [text for text in written if re.fullmatch(r"[a-z][\w.-]*\{\}[\w.{}-]*", text)]
    patterns = re.compile("|".join(re.escape(text).replace(r"\{\}", ".+") for text in made))
    endings = tuple(text[2:] for text in written if re.fullmatch(r"\{\}[.-][\w.-]+", text))

    def is_used(text_id):
        stems = (text_id.removesuffix(ending) for ending in endings if text_id.endswith(ending))
        return text_id in written or patterns.fullmatch(text_id) or any(map(is_used, stems))

    assert not [text_id for text_id in TEXTS if not is_used(text_id)]


def test_no_sentence_is_written_outside_the_catalogue():
    assert not [
        (name, line, text)
        for name, line, text in strings()
        if WORDS.search(text)
        and not (text in NAMES or CODE.fullmatch(text) or KEEP_THEIR_WORDS.fullmatch(name))
    ]


def test_no_error_is_given_a_sentence():
    assert not [
        (name, call.lineno)
        for name, nodes in modules().items()
        for call in nodes
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("ExaminerError", "UnusableImage")
        if isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    ]
