"""Work the will sample as an examiner would, for the README's example. screenshots.py runs this too.

python -m tools.benchmarks.example_statement

The examiners are invented, and a language model wrote their words from the sample's images.
"""

import tempfile
from pathlib import Path

import examiner
from examiner.casefile import chart_verbs
from examiner.casefile.case import CaseFile
from examiner.examination.images import Images
from examiner.examination.pipeline import Pipeline
from examiner.ink.alignment import align
from examiner.visuals.court_chart.places import superimposition

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-report.pdf"
PROFILE = examiner.Profile(
    laboratory="Example Document Laboratory",
    address="An invented laboratory, for a synthetic case",
    examiner="A. N. Example",
    qualifications=(
        "None. Both examiners are invented, and a language model wrote their opinions, to show what a "
        "statement looks like."
    ),
)

EXHIBITS = {
    "1": ("The will, last page", ["Q1"]),
    "2": ("The first codicil", ["Q2"]),
    "3": ("The second codicil", ["Q3"]),
    "4": ("Twelve papers from the testator's files, K7 among them a lease", [f"K{n}" for n in range(1, 13)]),
    "5": ("Six simulations made for comparison", [f"S{n}" for n in range(1, 7)]),
}
CHARTED = ("Q1", "Q2", "K11", "K12")
FEATURES = {
    "The M starts with a fine, tapered stroke in Q1 and the references, and bluntly in Q2.": (
        (0, 60), [(285, 185), (308, 194), (285, 204), (263, 175)],
    ),
    "The back of the E is one unbroken curve, except in Q2, where the pen was lifted.": (
        (60, -5), [(45, 188), (46, 172), (47, 180), (44, 162)],
    ),
    "The first peak of the M is a sharp turn, except in Q2, where it is rounded and broken.": (
        (-50, -30), [(345, 73), (376, 84), (371, 78), (344, 61)],
    ),
    "The underline fades as the pen leaves the paper, except in Q2, where it stops dead.": (
        (-60, 15), [(474, 241), (547, 260), (494, 244), (490, 224)],
    ),
}  # fmt: skip
"""Each line of the key, where its arrows' tails lie from their tips, and its tip on each item of CHARTED."""
OPINIONS = {
    "Q1": (
        "strong-probability-did",
        "natural-or-not",
        "The signature on the will is written with speed. Its strokes taper where they begin and end, and "
        "its ink thins in the long strokes, as in the references. It agrees with them in the four features "
        "marked on chart 1, and in its proportions, spacing and slant. I found no difference beyond their "
        "own variation. Writing so fluent and so closely alike is very hard to imitate. I stop short of "
        "identification because I examined scans only.",
    ),
    "Q2": (
        "strong-probability-did",
        "simulated-unidentifiable",
        "The signature on the first codicil has the outline of the references, and lacks their movement. Its "
        "line wavers, its ink is even, its strokes begin and end bluntly, and the pen was lifted where the "
        "references run on (chart 1, features 1 to 4). These are the marks of slow drawing from a model. I "
        "considered illness, but K12, written five months earlier, shows no decline. A drawn signature hides "
        "its writer's own habits, so I cannot say who made it.",
    ),
    "Q3": (
        "strong-probability-did",
        "transfer",
        "The signature on the second codicil coincides, stroke for stroke, with K7 on the lease of 2021, "
        "once it is turned and resized (chart 2). Nobody signs twice so exactly, and no two of the "
        "references do. It shows none of the hesitation of a tracing. Its likeness to the references "
        "therefore says nothing "
        "of who put it on the codicil.",
    ),
}


def _charts(case):
    chart = case.add_chart("The will and the first codicil beside the two latest references", CHARTED)
    for text, ((dx, dy), tips) in FEATURES.items():
        arrows = {label: (x + dx, y + dy, x, y) for label, (x, y) in zip(CHARTED, tips, strict=True)}
        case.mark_chart(chart, text, arrows)
    request, examination, images = case.request(), case.examine(), Images(Pipeline())
    items = [case.state.labelled(label) for label in ("Q3", "K7")]
    over, under = (images.measured_ink(request, examination, item.label) for item in items)
    panels = [*map(chart_verbs.panel_of, items)]
    panels.append(superimposition(items[0], over, items[1], under, align(over, under, "stretched")))
    laid_over = chart_verbs.add_chart("The second codicil and the lease, apart and superimposed", panels)
    CaseFile(case.path, PROFILE.actor).apply(laid_over)


def _second_opinion(case, path):
    case.copy_for_second_examiner(path)
    second = examiner.Case(path, examiner.Profile(examiner="B. Second"))
    for label, (conclusion, propositions, _) in OPINIONS.items():
        second.record_impression(label, "To be studied.")
        weaker = "probably-did" if label == "Q2" else conclusion
        second.give_opinion(label, conclusion=weaker, propositions=propositions, reasons="As an example.")
    case.bring_in_second_opinion(path)
    case.resolve("Q2", settlement="both-stand", text="B. Second gives more weight to a sudden illness.")


def worked_will(folder):
    case = examiner.Case.from_sample("will", folder / "will.exam", PROFILE)
    for number, (description, labels) in EXHIBITS.items():
        case.set_exhibit(number, *labels, description=description)
    case.record(*EXHIBITS["4"][1], obtained="collected")
    case.fill_worksheet("instruments", answer="images-only")
    case.fill_worksheet("adequacy", answer="adequate", remark="They span six years, to March 2024.")
    case.fill_worksheet("complexity", *OPINIONS, answer="complex")
    case.fill_worksheet("line-quality", "Q1", "Q3", answer="fluent")
    case.fill_worksheet("line-quality", "Q2", answer="slow")
    _charts(case)
    for label, (conclusion, propositions, reasons) in OPINIONS.items():
        case.give_opinion(label, conclusion=conclusion, propositions=propositions, reasons=reasons)
    case.set_details(limitations="I saw scans of the documents, and not the documents themselves.")
    _second_opinion(case, folder / "second.exam")
    return case


def write_example():
    with tempfile.TemporaryDirectory() as folder:
        options = examiner.ReportOptions(part="statement")
        worked_will(Path(folder)).write_report(EXAMPLE, options, issue=True, force=True)


if __name__ == "__main__":
    write_example()
