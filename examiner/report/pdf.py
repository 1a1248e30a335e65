"""Typeset a report as PDF/A. The same composition always gives the same bytes."""

import calendar
from collections.abc import Mapping
from typing import Any

import msgspec
import typst

from examiner.locations import RESOURCES
from examiner.report import fonts
from examiner.report.contents import Composition


def as_pdf(composition: Composition) -> bytes:
    """Return the PDF. Nothing is written to disk."""
    parts = [{"name": name, "blocks": blocks} for name, blocks in composition.parts.items()]
    return typeset(
        "main.typ",
        {"front": composition.front, "parts": parts},
        composition.results,
        pdf_standards="a-3u",
        timestamp=calendar.timegm(composition.front.date.timetuple()),
    )


def typeset(main: str, content: Mapping[str, object], results: str = "", **settings: Any) -> Any:
    """Run one of the templates in resources/report on this content, with typst's own settings."""
    template: Any = {path.name: path.read_bytes() for path in (RESOURCES / "report").glob("*.typ")}
    template["main.typ"] = template[main]
    plain = fonts.all_printable(msgspec.to_builtins({**content, "fallbacks": list(fonts.FALLBACKS)}))
    # Given as files, these would be parsed like the template, while every other thread waits.
    inputs = {"report": msgspec.json.encode(plain).decode(), "results": results}
    return typst.compile(
        template, sys_inputs=inputs, font_paths=typst.Fonts(False, False, [fonts.FOLDER]), **settings
    )
