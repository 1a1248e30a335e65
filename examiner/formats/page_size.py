"""How large a page may be, and which stated resolutions are believed."""

from examiner.errors import UnusableImage

MAX_PIXELS = 200_000_000

_LOWEST_DPI, _HIGHEST_DPI = 100, 9600
_SCREEN_DPI = (120, 144, 168, 192)
"""What screenshots say on displays scaled by 125% to 200%."""
_WORD_DPI = (220, 330)
"""What Word writes into a picture that it compresses, at whatever size it was given on the page."""
_COARSEST_FAX_DPI = 95
"""A fax has 98 lines an inch, which some fax programs write as 96."""
_SCANNER_DPI = (100, 150, 200, 204, 240, 250, 300, 400, 408, 500, 600, 720, 800, 1200, 2400)
_MOST_OBLONG = 4.2
"""The ratio of a pixel's sides in a fax at 408 × 98 dpi."""
_NEARLY_SQUARE = 1.01
_TAG_ROUNDING = 0.002
"""The share by which a tag in pixels a centimetre can miss the dpi that the scanner was set to."""


def check_size(columns: int, rows: int) -> None:
    """Raise UnusableImage for a page past the limit."""
    if columns * rows > MAX_PIXELS:
        raise UnusableImage.of(
            "unusable.too-many-pixels", columns=columns, rows=rows, limit=MAX_PIXELS // 10**6
        )


def check_page(page: int, count: int) -> None:
    """Raise UnusableImage unless a file of `count` pages has this one."""
    if not 1 <= page <= count:
        raise UnusableImage.of("unusable.no-such-page", count=count, page=page)


def believed_scale(
    size: tuple[int, int], stated_dpi: tuple[float, float] | None
) -> tuple[float | None, tuple[float, float]]:
    """Return the dpi and the `Scan.stretch` of an image of (columns, rows), from its dpi down and across.

    Raises UnusableImage if the page would be past the limit once it is stretched.
    """
    if stated_dpi is None or (dpi := believed_tag(*stated_dpi)) is None:
        return None, (1.0, 1.0)
    stretch = squaring(*stated_dpi)
    check_size(round(size[0] * stretch[1]), round(size[1] * stretch[0]))
    return dpi, stretch


def believed_tag(down_dpi: float, across_dpi: float) -> float | None:
    """Return the finer of a file's two dpi tags, or None if one is a program's default or beyond any scanner.

    Formats that count pixels a metre or a centimetre store 600 as 599.9988 or 599.44, so that is undone.
    """
    dpi = max(down_dpi, across_dpi)
    if not _LOWEST_DPI - 1 < dpi <= _HIGHEST_DPI or round(dpi) in _SCREEN_DPI + _WORD_DPI:
        return None
    if min(down_dpi, across_dpi) < max(_COARSEST_FAX_DPI, dpi / _MOST_OBLONG):
        return None
    return scanner_setting(dpi, _TAG_ROUNDING) or round(dpi, 1)


def scanner_setting(dpi: float, tolerance: float) -> float | None:
    """Return the usual scanner or fax resolution that is within a share `tolerance` of `dpi`, if any."""
    return next((float(usual) for usual in _SCANNER_DPI if abs(dpi / usual - 1) <= tolerance), None)


def squaring(down_dpi: float, across_dpi: float) -> tuple[float, float]:
    """Return the factors for rows and columns that make pixels square without losing any."""
    finer, coarser = max(down_dpi, across_dpi), min(down_dpi, across_dpi)
    if not _NEARLY_SQUARE * coarser < finer <= _MOST_OBLONG * coarser:
        return 1.0, 1.0
    return finer / down_dpi, finer / across_dpi
