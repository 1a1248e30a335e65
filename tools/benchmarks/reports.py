"""Count a report's pages and time its making, as processor time, for a few and for many questioned items.

python -m tools.benchmarks.reports SCRATCH_FOLDER
"""

import sys
import time
from pathlib import Path

import examiner
from examiner.formats.decoding import count_pages
from tools.benchmarks.inputs import crops, questioned

COUNTS = (1, 2, 15, 100)


def timed(case, path, part, issue=False):
    start = time.process_time()
    case.write_report(path, examiner.ReportOptions(part=part), issue=issue, force=True)
    return f"{time.process_time() - start:.1f} s"


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    case = examiner.Case.new(folder / "reports.exam", profile=examiner.Profile())
    case.add("reference", crops(folder, 10))
    files, pdf = questioned(folder, COUNTS[-1]), folder / "report.pdf"
    for held, count in zip((0, *COUNTS), COUNTS, strict=False):
        case.add("questioned", files[held:count])
        case.examine()
        row = [str(count)]
        for part in ("statement", "annex"):
            taken = timed(case, pdf, part)
            row.append(f"{count_pages(pdf.read_bytes())} pages, {taken}")
        row.append(timed(case, folder / "report.docx", "whole"))
        size = case.path.stat().st_size
        row.append(
            f"{timed(case, pdf, 'whole', issue=True)}, {(case.path.stat().st_size - size) / 1e6:.0f} MB"
        )
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
