"""The sample cases: their stories, their files and the truth about each signature."""

import io
import json
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import cv2
from PIL import Image

from examiner.arrays import Levels
from tools.synthetic import documents, handwritten_will, signature
from tools.synthetic.chance import generator
from tools.synthetic.hand import hand_of
from tools.synthetic.pen import scan_paper
from tools.synthetic.sheet import DPI
from tools.synthetic.signing import sign
from tools.synthetic.whole_cheque import cheque

_RECORDS = ("Bank mandate", "Tax return", "Letter", "Insurance form", "Lease", "Delivery note", "Receipt")
_INVENTED = "This case is synthetic: a pen model wrote every signature, and every name and event is invented."


class _Case:
    """One sample's files and its case.json."""

    def __init__(self, number: int, title: str, summary: str, writers: list[int], **details: str) -> None:
        details["information"] += f" {_INVENTED}"
        self.files: dict[str, bytes] = {}
        self.manifest: dict[str, Any] = {
            "title": f"{title} (synthetic sample)",
            "summary": summary,
            "details": {"number": f"SAMPLE-{number}", **details},
            "writers": [hand_of(writer).name for writer in writers],
            "items": [],
        }

    def add(self, file: str, data: bytes, role: str, day: str, source: str, **more: object) -> None:
        self.files[file] = data
        usual = {
            "pen": "ballpoint",
            "scanner": "Laboratory flatbed",
            "form": "original",
            "made_as": "natural",
        }
        self.manifest["items"].append(
            {"file": file, "role": role, "date": day, "source": source} | usual | more
        )

    def add_references(self, writer: int, count: int, first: str, last: str) -> None:
        """Add signatures from everyday papers, spread between two dates."""
        random, start = generator("dates", writer), date.fromisoformat(first)
        span_days = (date.fromisoformat(last) - start).days
        for attempt in range(count):
            day = start + timedelta(int(span_days * (attempt + random.random()) / count))
            data, source = _crop(writer, attempt), _RECORDS[(writer + attempt) % len(_RECORDS)]
            name = hand_of(writer).name
            self.add(f"reference-{attempt + 1:02}.jpg", data, "reference", str(day), source, writer=name)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        manifest = json.dumps(self.manifest, indent=2) + "\n"
        for name, data in (self.files | {"case.json": manifest.encode()}).items():
            (folder / name).write_bytes(data)


def write_samples(root: Path) -> None:
    """Write each sample's folder under `root`, over any files of the same names."""
    cases = {"1-cheques": _cheques(), "2-will": _will(), "3-contract": _contract(), "4-fax": _fax()}
    cases["5-bank"], cases["6-handwriting"] = _bank(), _handwriting()
    for name, case in cases.items():
        case.save(root / name)


def _cheques(writer: int = 8) -> _Case:
    case = _Case(
        1,
        "Two disputed cheques",
        "Two cheques against ten references: the place to start",
        [writer],
        client="Norholt Bank, fraud department",
        instructions=f"Examine whether {hand_of(writer).name} wrote the signatures on cheques 0412 and 0417.",
        information="The account holder does not recall either cheque. The bank supplied ten signatures "
        "from papers that he accepts as his.",
    )
    case.add_references(writer, 10, "2020-01-01", "2025-03-01")
    case.add("cheque-0412.jpg", _crop(writer, 100), "questioned", "2025-04-08", "Cheque 0412")
    simulation = _crop(writer, 101, simulated=True)
    case.add("cheque-0417.jpg", simulation, "questioned", "2025-04-22", "Cheque 0417", made_as="simulation")
    return case


def _will(writer: int = 12) -> _Case:
    name = hand_of(writer).name
    case = _Case(
        2,
        "A will and two codicils",
        "Three questioned signatures, with known simulations and a pasted copy",
        [writer],
        client="Thalgreave & Halvist, solicitors for the executors",
        instructions=f"Examine whether {name} wrote the signatures on the will and on its two codicils.",
        information="The testator died in January 2025. Only a photocopy of the second codicil has been "
        "produced. Six simulations were made for comparison by people who had a reference before them.",
    )
    case.add_references(writer, 12, "2018-01-01", "2024-10-01")
    for attempt in range(1, 7):
        data, source = _crop(writer, attempt, simulated=True), f"Simulator {attempt}"
        file = f"simulation-{attempt}.jpg"
        case.add(file, data, "simulation", "2025-05-12", source, writer=name, made_as="simulation")
    case.add("will.jpg", _crop(writer, 100), "questioned", "2021-06-17", "Will, last page")
    simulation = _crop(writer, 101, simulated=True)
    case.add("codicil-1.jpg", simulation, "questioned", "2024-08-05", "First codicil", made_as="simulation")
    pasted, source = _transfer(writer, 6), "Second codicil, photocopy"
    case.add("codicil-2.jpg", pasted, "questioned", "2024-11-29", source, form="copy", made_as="transfer")
    return case


def _contract(supplier: int = 7, buyer: int = 19) -> _Case:
    names = hand_of(supplier).name, hand_of(buyer).name
    case = _Case(
        3,
        "A supply agreement",
        "A scanned PDF with two signers, a signing line, a stamp and a specimen sheet",
        [supplier, buyer],
        client="Kelstead Commercial Arbitration",
        instructions=f"Examine whether {names[0]} and {names[1]} wrote the signatures above their names on "
        "page 2 of the agreement.",
        information=f"{names[1]} denies signing the agreement, which holds a personal guarantee. He gave "
        f"ten specimens on one sheet. The references of {names[0]} come from her company's files.",
    )
    case.add_references(supplier, 10, "2022-01-01", "2025-06-01")
    sheet, boxes = documents.specimen_sheet(buyer)
    for number, box in enumerate(boxes, 1):
        source = f"Specimen sheet, box {number}"
        case.add("specimen-sheet.jpg", sheet, "reference", "2025-09-02", source, writer=names[1], box=box)
    pdf, boxes = documents.contract(supplier, buyer)
    for name, box, truth in zip(names, boxes, ("natural", "simulation"), strict=True):
        source = f"Agreement, above the name {name}"
        where = {"page": 2, "box": box}
        case.add(
            "agreement.pdf", pdf, "questioned", "2024-03-14", source, made_as=truth, writer=name, **where
        )
    return case


def _fax(writer: int = 23) -> _Case:
    case = _Case(
        4,
        "A faxed payment order",
        "A black-and-white fax, on which ink density cannot be measured",
        [writer],
        client="Norholt Bank, legal department",
        instructions=f"Examine whether {hand_of(writer).name} wrote the signature shown on the fax.",
        information="The bank paid on a fax that its customer denies sending. No original has been found.",
    )
    case.add_references(writer, 10, "2021-01-01", "2024-02-01")
    tiff, box = documents.fax(writer)
    case.add("fax.tif", tiff, "questioned", "2023-11-06", "Faxed letter", box=box, scanner="Fax", form="copy")
    return case


def _bank(writer: int = 15) -> _Case:
    name = hand_of(writer).name
    case = _Case(
        5,
        "Whole cheques from a bank",
        "Whole cheques with a security tint, and a barcode that touches the signature",
        [writer],
        client="Norholt Bank, fraud department",
        instructions=f"Examine whether {name} wrote the signatures on cheques 000231 and 000232.",
        information="The account holder disputes two cheques. The bank supplied four paid cheques that are "
        "not disputed, and six signatures from its files.",
    )
    case.add_references(writer, 6, "2021-01-01", "2024-12-01")
    for number, day, role, how in (
        (204, date(2025, 1, 14), "reference", "natural"),
        (211, date(2025, 2, 20), "reference", "natural"),
        (218, date(2025, 4, 3), "reference", "natural"),
        (225, date(2025, 5, 16), "reference", "natural"),
        (231, date(2025, 6, 9), "questioned", "natural"),
        (232, date(2025, 6, 24), "questioned", "simulation"),
    ):
        data, box = cheque(writer, number, day, simulated=how == "simulation")
        whose = {"writer": name} if role == "reference" else {}
        source = f"Cheque {number:06}"
        case.add(f"cheque-{number:06}.jpg", data, role, str(day), source, box=box, made_as=how, **whose)
    return case


def _handwriting(testator: int = 31, nephew: int = 32) -> _Case:
    names = hand_of(testator).name, hand_of(nephew).name
    case = _Case(
        6,
        "A handwritten will",
        "Handwriting: a will with a later addition, and two candidates",
        [testator, nephew],
        client="Thalgreave & Halvist, solicitors for the executors",
        instructions=f"Examine whether {names[0]} wrote the whole text of the will, and whether {names[1]} "
        "wrote any of it.",
        information=f"The daughter of {names[0]} disputes the last lines, which favour {names[1]}. "
        "The family supplied letters by each.",
    )
    for writer, name, count in ((testator, names[0], 3), (nephew, names[1], 2)):
        for number in range(count):
            data = _jpeg(handwritten_will.letter(writer, number), quality=80)
            file, day = f"letter-{len(case.files) + 1}.jpg", f"{2021 + number}-0{number + 3}-14"
            case.add(file, data, "reference", day, "Letter", writer=name, kind="handwriting")
    data = _jpeg(handwritten_will.will(testator, nephew), quality=80)
    case.add("will.jpg", data, "questioned", "2023-09-02", "Will", kind="handwriting", made_as="addition")
    return case


def _crop(writer: int, attempt: int, *, simulated: bool = False) -> bytes:
    return _jpeg(signature(writer, attempt, simulated=simulated, dpi=DPI).pixels)


def _transfer(writer: int, attempt: int) -> bytes:
    """Return a reference's signature turned, squeezed to fit and photocopied."""
    light = cv2.cvtColor(sign(writer, attempt, False, DPI), cv2.COLOR_RGB2GRAY)
    light = cv2.resize(cv2.copyMakeBorder(light, *[20] * 4, cv2.BORDER_REPLICATE), None, fx=0.93, fy=1.02)
    turn = cv2.getRotationMatrix2D((light.shape[1] / 2, light.shape[0] / 2), -2.5, 1)
    light = cv2.GaussianBlur(cv2.warpAffine(light, turn, light.shape[::-1], borderValue=1), (0, 0), 0.7)
    return _jpeg(scan_paper(cv2.merge([light**1.5] * 3), DPI, generator("photocopy", writer)))


def _jpeg(pixels: Levels, quality: int = 94) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", dpi=(DPI, DPI), quality=quality, subsampling=0)
    return file.getvalue()
