"""State a signature's faint and dense ink beside the references' own range."""

from collections.abc import Sequence

from examiner.methods.density import Measurement, Thresholds, figure_ranges
from examiner.wording.phrases import Phrase, say


def ink_figures(
    own: Measurement, references: Sequence[Measurement], manual: Thresholds | None = None
) -> list[str]:
    """Return a line on faint ink and one on dense ink. Figures at manual thresholds get no range."""
    figures = own.figures_at(manual or own.thresholds)
    ranges = figure_ranges(references)
    text_id = "ink-figures.manual" if manual else "ink-figures.with-ranges" if ranges else "ink-figures.alone"

    def line(share: str, level: str) -> str:
        return say(
            text_id,
            ink=Phrase(f"ink-figures.{share}"),
            share_name=share.upper(),
            share=figures[share],
            shares="{:.0f}–{:.0f}".format(*ranges[share]) if ranges else "",
            level_name=level.upper(),
            level=figures[level],
            levels="{}–{}".format(*ranges[level]) if ranges else "",
        )

    return [line("ldpp", "t_l"), line("hdpp", "t_u")]
