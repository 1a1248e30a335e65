"""Print an examination for a person to read."""

from collections.abc import Mapping

from examiner.cli.console import plain, print_notices, print_propositions, print_wrapped
from examiner.cli.handwriting import print_pages
from examiner.examination.result import Examination, Finding
from examiner.examination.verbal import VerbalScale
from examiner.formats.composition import MarkKind
from examiner.visuals.charts import reference_histograms
from examiner.wording.electronic import PDF_CAVEAT, fact_rows, mark_words
from examiner.wording.ink_figures import ink_figures
from examiner.wording.phrases import say
from examiner.wording.results import (
    PROPOSITIONS,
    density_caveat,
    density_sentence,
    disagreement,
    features_sentence,
    ratio_words,
)


def print_findings(examination: Examination, scale: VerbalScale, files: Mapping[str, str]) -> None:
    if examination.handwriting is None or examination.references or examination.findings:
        _print_signatures(examination, scale, files)
    print_pages(examination, scale, files)
    print(say("cli.closing"))


def _print_signatures(examination: Examination, scale: VerbalScale, files: Mapping[str, str]) -> None:
    for finding in examination.findings:
        print(plain(f"{finding.label}  {files.get(finding.label, finding.reading.name)}"))
        _print_finding(finding, examination, scale)
        print()
    _print_documents(examination, files)
    print(say("cli.references", count=len(examination.counted), variant=examination.variant))
    print_notices(examination.warnings)
    print_propositions(say("cli.propositions"), PROPOSITIONS)


def _print_documents(examination: Examination, files: Mapping[str, str]) -> None:
    for reading in (*examination.references, *examination.simulations):
        if reading.origin.kind is not MarkKind.SCAN:
            print(plain(f"{reading.label}  {files.get(reading.label, reading.name)}"))
            print_wrapped(say("cli.mark", words=mark_words(reading.origin)), 2)
    for document in examination.documents:
        print(plain(say("cli.document", name=document.name, labels=document.labels)))
        for name, value in fact_rows(document.facts):
            print_wrapped(f"{name}: {value}", 2)
    if examination.documents:
        print_wrapped(PDF_CAVEAT)
        print()


def _print_finding(finding: Finding, examination: Examination, scale: VerbalScale) -> None:
    words = ratio_words(finding, scale)
    if (origin := finding.reading.origin).in_pdf or origin.kind is not MarkKind.SCAN:
        print_wrapped(say("cli.mark", words=mark_words(origin)), 2)
    print_wrapped(say("cli.ratio", figure=words.figure, band=words.band), 2)
    print_wrapped(f"{words.sentence} {words.caveat}", 4)
    ink = finding.reading.density
    print_wrapped(say("cli.density" if ink else "cli.no-density"), 2)
    for line in ink_figures(ink, reference_histograms(examination, finding.label)) if ink else ():
        print_wrapped(f"{line}.", 4)
    print_wrapped(f"{density_sentence(finding, examination.density_rule)} {density_caveat(finding)}", 4)
    print_wrapped(disagreement(finding, scale), 4)
    print_wrapped(say("cli.features"), 2)
    print_wrapped(features_sentence(finding, scale), 4)
    for difference in finding.graphometry.differences if finding.graphometry else ():
        print_wrapped(difference, 4)
    print_notices(finding.warnings)
