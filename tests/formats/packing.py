"""Build archives, Word documents and e-mails as common programs write them."""

import io
import zipfile
from email.message import EmailMessage


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def word(body, header=None):
    def links(names):
        return "".join(f'<Relationship Target="media/{name}"/>' for name in names)

    media = {f"word/media/{name}": data for name, data in {**body, **(header or {})}.items()}
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "word/document.xml": "<document/>",
            "word/_rels/document.xml.rels": links(body),
            "word/_rels/header1.xml.rels": links(header or ()),
            "docProps/thumbnail.jpeg": b"\xff\xd8\xff",
            **media,
        }
    )


def mail(attached=(), inline=(), forwarded=None):
    """Return a message. `attached` and `inline` hold pairs of a name and its bytes."""
    message = EmailMessage()
    message["X-Spam-Report"] = "long " * 400
    message["From"], message["Subject"] = "clerk@example.org", "Scan"
    message.set_content("<p>See the scan.</p>", "html")
    for name, data in inline:
        message.add_related(data, "image", "png", cid=f"<{name}>", filename=name, disposition="inline")
    for name, data in attached:
        message.add_attachment(data, "application", "octet-stream", filename=name)
    if forwarded:
        message.add_attachment(forwarded)
    return message
