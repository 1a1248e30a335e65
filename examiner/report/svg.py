"""Write SVG. The report's pictures and plots reach the typesetter in this form, without touching a disk."""

from base64 import b64encode
from html import escape

import cv2
import numpy as np
from numpy.typing import ArrayLike

from examiner.arrays import Levels
from examiner.visuals.shapes import Disc, Drawn, Polyline

_JPEG = (
    *(cv2.IMWRITE_JPEG_QUALITY, 92),
    *(cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444),
)


def element(name: str, content: str = "", /, **attributes: float | str) -> str:
    """Return an element. An underscore in an attribute's name stands for a hyphen."""
    pairs = (
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else round(float(value), 3)}"'
        for key, value in attributes.items()
    )
    return f"<{name} {' '.join(pairs)}>{content}</{name}>"


def document(content: str, left: float, top: float, width: float, height: float) -> str:
    box = f"{left:.3f} {top:.3f} {width:.3f} {height:.3f}"
    return element("svg", content, xmlns="http://www.w3.org/2000/svg", viewBox=box, font_family="Noto Sans")


def polyline(xy: ArrayLike, stroke: str, width: float, fill: str = "none", **more: float | str) -> str:
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in np.asarray(xy).tolist())
    return element(
        "polyline",
        points=points,
        stroke=stroke,
        stroke_width=width,
        fill=fill,
        stroke_linejoin="round",
        **more,
    )


def text(words: str, x: float, y: float, size: float, fill: str, anchor: str = "middle", **more: str) -> str:
    """Return words that are centred on y."""
    y += 0.36 * size
    return element("text", escape(words), x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, **more)


def encoded(pixels: Levels, lossless: bool) -> bytes:
    """Return gray, BGR or BGRA pixels as a PNG or a JPEG file."""
    return cv2.imencode(".png" if lossless else ".jpeg", pixels, () if lossless else _JPEG)[1].tobytes()


def raster(pixels: Levels, left: float, top: float, width: float, height: float, lossless: bool) -> str:
    """Return gray, RGB or RGBA pixels, stretched over a rectangle."""
    if pixels.ndim == 3:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR if pixels.shape[2] == 3 else cv2.COLOR_RGBA2BGRA)
    kind = "png" if lossless else "jpeg"
    data = b64encode(encoded(pixels, lossless)).decode()
    source = f"data:image/{kind};base64,{data}"
    return element(
        "image", x=left, y=top, width=width, height=height, preserveAspectRatio="none", href=source
    )


def shape(drawn: Drawn) -> str:
    if isinstance(drawn, Polyline):
        return polyline(drawn.xy, drawn.colour, drawn.width, drawn.colour if drawn.filled else "none")
    if isinstance(drawn, Disc):
        return element("circle", cx=drawn.xy[0], cy=drawn.xy[1], r=drawn.radius, fill=drawn.colour)
    anchor, weight = "middle" if drawn.centred else "start", "bold" if drawn.bold else "normal"
    return text(drawn.text, drawn.xy[0], drawn.xy[1], drawn.size, drawn.colour, anchor, font_weight=weight)
