"""Write test pages into image files and into PDFs built by hand."""

import io
import zlib

import numpy as np
from PIL import Image


def noise(seed=0, shape=(37, 53)):
    """Pixels that any resampling, turn or swap of channels would change."""
    return np.random.default_rng(seed).integers(0, 256, shape, dtype=np.uint8)


def saved(image, kind, **options):
    buffer = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(buffer, kind, **options)
    return buffer.getvalue()


def stream(entries, content):
    return f"<<{entries}/Length {len(content)}>>\nstream\n".encode() + content + b"\nendstream"


def pdf_image(pixels, entries=""):
    """An image object. Booleans become a stencil that paints where they are true."""
    if pixels.dtype == bool:
        entries, content = f"{entries}/ImageMask true/BitsPerComponent 1", np.packbits(~pixels, axis=1)
    else:
        space = "Gray" if pixels.ndim == 2 else "RGB"
        entries, content = f"{entries}/ColorSpace/Device{space}/BitsPerComponent 8", pixels
    size = f"/Width {pixels.shape[1]}/Height {pixels.shape[0]}"
    return stream(f"/Subtype/Image{size}{entries}/Filter/FlateDecode", zlib.compress(content.tobytes(), 1))


def pdf(size_pt, content, objects=(), page="", catalog="", trailer="", pages=1):
    """A PDF whose `objects` are numbered from 4, and named /X4, /X5 and so on in the content."""
    names = "".join(f"/X{number} {number} 0 R" for number in range(4, 4 + len(objects)))
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
    leaf = (
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {size_pt[0]:.3f} {size_pt[1]:.3f}]/Contents 3 0 R"
        f"/Resources<</XObject<<{names}>>{font}>>{page}>>"
    )
    kids = " ".join(f"{4 + len(objects) + index} 0 R" for index in range(pages))
    bodies = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]>>",
        stream("", content.encode()),
        *objects,
        *[leaf] * pages,
    ]
    data, table = b"%PDF-1.7\n", f"xref\n0 {len(bodies) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(bodies, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body.encode() if isinstance(body, str) else body)
    end = f"trailer\n<</Size {len(bodies) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF\n"
    return data + (table + end).encode()


def placed(number, width, height, left=0, bottom=0):
    return f"q {width:.3f} 0 0 {height:.3f} {left:.3f} {bottom:.3f} cm /X{number} Do Q "


def scanned_pdf(pixels, dpi=300, extra="", objects=(), **options):
    size = pixels.shape[1] * 72 / dpi, pixels.shape[0] * 72 / dpi
    return pdf(size, placed(4, *size) + extra, [pdf_image(pixels), *objects], **options)
