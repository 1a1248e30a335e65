"""The whole pages in the sample cases. Each function returns a file's bytes and where its signatures are."""

import io

import cv2
import numpy as np
from PIL import Image

from examiner.formats.decoding import decode
from examiner.formats.region import Box
from tools.synthetic.chance import generator
from tools.synthetic.hand import hand_of
from tools.synthetic.sheet import BOLD, DPI, SANS, TYPED, Sheet
from tools.synthetic.signing import sign

_FAX_DPI = (204, 98)

_CLAUSES = {
    "Goods": "The Supplier shall sell, and the Buyer shall buy, the seasoned oak and ash boards listed in "
    "each order that the Buyer places under this agreement. An order binds the Supplier once it has been "
    "acknowledged in writing, or five working days after it was received, whichever is sooner.",
    "Price and payment": "The price is that in the Supplier's list on the day of the order, less eight per "
    "cent. The Buyer shall pay each invoice within thirty days of delivery. Late sums bear interest at four "
    "per cent a year from the day on which they fell due until they are paid.",
    "Minimum purchase": "In each year of the term the Buyer shall order goods to the value of at least "
    "180,000. If it orders less, it shall pay the Supplier one third of the shortfall within sixty days of "
    "the end of that year.",
    "Delivery and risk": "The Supplier shall deliver to the Buyer's yard within twenty working days of each "
    "order. Risk passes on unloading. Title passes when the Supplier has been paid in full for the goods.",
    "Quality": "The goods shall match the samples that the parties have approved, and shall hold no more "
    "than twelve per cent moisture. The Buyer may reject goods that do not, by notice given within ten "
    "working days of delivery, and the Supplier shall then replace them at its own cost.",
    "Term": "This agreement runs for five years from its date. Either party may end it sooner if the other "
    "commits a serious breach and has not remedied it thirty days after being asked in writing to do so.",
    "Guarantee": "The person who signs for the Buyer personally guarantees every sum that the Buyer owes "
    "under this agreement, and remains liable if the Buyer is wound up.",
    "Whole agreement": "This document is the whole agreement between the parties, and replaces all earlier "
    "dealings. It may be changed only in writing, signed for both parties.",
}


def contract(supplier: int, buyer: int) -> tuple[bytes, list[Box]]:
    """Return a scanned PDF of two pages. On the second the supplier has signed and the buyer is simulated."""
    first, second = Sheet("contract 1"), Sheet("contract 2")
    first.text(105, 32, "SUPPLY AGREEMENT", 17, BOLD, centred=True)
    y = first.paragraph(
        25,
        46,
        "This agreement is made on 14 March 2024 between Pelingby Timber Limited, of 4 Sawpit Lane, Eldwick "
        "Cross (the Supplier), and Dundahl Joinery Limited, of 27 Cooper's Row, Marlstead (the Buyer).",
    )
    for number, (heading, words) in enumerate(_CLAUSES.items(), 1):
        sheet, y = (first if number < 7 else second), (30 if number == 7 else y + 3)
        sheet.text(25, y, f"{number}.", face=BOLD)
        sheet.text(33, y, heading, face=BOLD)
        y = sheet.paragraph(33, y + 6.5, words)
    second.paragraph(25, y + 6, "The parties have signed this agreement on the date at its head.")
    for x, party, writer in ((25, "Pelingby Timber", supplier), (114, "Dundahl Joinery", buyer)):
        second.text(x, 112, f"Signed for {party} Limited", face=BOLD)
        second.rule(x, 143, x + 72, 143)
        second.text(x, 160, f"{hand_of(writer).name}, Director")
        second.text(x, 166, "Date: 14 March 2024")
    second.stamp(86, 131, ("PELINGBY TIMBER LTD", "APPROVED", "14 MAR 2024"), 9)
    boxes = [
        second.lay(23, 124, sign(supplier, 100, False, DPI)),
        second.lay(117, 125, sign(buyer, 100, True, DPI)),
    ]
    pages = []
    for number, sheet in enumerate((first, second), 1):
        sheet.text(105, 277, f"Page {number} of 2", 9, centred=True)
        pages.append(Image.fromarray(sheet.scan()))
    file = io.BytesIO()
    about = {"title": "Supply agreement (synthetic sample)", "creationDate": None, "modDate": None}
    pages[0].save(file, "PDF", append_images=pages[1:], save_all=True, resolution=DPI, quality=80, **about)
    return file.getvalue(), boxes


def specimen_sheet(writer: int) -> tuple[bytes, list[Box]]:
    """Return a JPEG of a form with ten signatures, each in a printed box."""
    sheet, random = Sheet("specimens"), generator("placing", writer)
    sheet.text(105, 25, "SPECIMEN SIGNATURES", 15, SANS, centred=True)
    sheet.text(15, 37, f"Name: {hand_of(writer).name}", 10, SANS)
    sheet.text(140, 37, "Date: 2 September 2025", 10, SANS)
    sheet.text(15, 44, "Please sign once in each box, as you usually do.", 10, SANS)
    for y in range(52, 263, 42):
        sheet.rule(15, y, 195, y)
    for x in (15, 105, 195):
        sheet.rule(x, 52, x, 262)
    boxes = []
    for attempt in range(10):
        x, y = 15 + 90 * (attempt % 2), 52 + 42 * (attempt // 2)
        sheet.text(x + 2, y + 4.5, str(attempt + 1), 8, SANS)
        light = sign(writer, attempt, False, DPI)
        boxes.append(sheet.lay(x + random.uniform(7, 14), y + random.uniform(7, 13), light))
    file = io.BytesIO()
    Image.fromarray(sheet.scan()).save(file, "JPEG", dpi=(DPI, DPI), quality=80)
    return file.getvalue(), boxes


def fax(writer: int) -> tuple[bytes, Box]:
    """Return a signed letter as a 1-bit TIFF at a fax's standard resolution."""
    sheet, name = Sheet("fax"), hand_of(writer).name
    sheet.text(8, 8, "06/11/2023 16:42   FROM: JESTHORPE MARINE   TO: NORHOLT BANK      P.01/01", 11, TYPED)
    sheet.text(105, 34, "JESTHORPE MARINE SUPPLIES", 18, BOLD, centred=True)
    sheet.text(105, 41, "9 Chandlers' Quay, Selwick Haven", centred=True)
    sheet.rule(25, 46, 185, 46)
    y = 60.0
    for words in (
        "6 November 2023",
        "The Manager, Norholt Bank, Selwick Haven",
        "Dear Sir or Madam,",
        "Please transfer 48,500 from our deposit account to Farnovey Holdings today, quoting invoice 2291. "
        "Their account details are those that you hold from our payment in June.",
        "I shall be at sea until the end of the month and cannot be reached by telephone. Please treat this "
        "fax as my authority, and charge any fee to our current account.",
        "Yours faithfully,",
    ):
        y = sheet.paragraph(25, y, words) + 3
    box = sheet.lay(24, y - 5, sign(writer, 100, False, DPI))
    sheet.text(25, y + 28, f"{name}, Proprietor")

    gray = cv2.cvtColor(sheet.scan(), cv2.COLOR_RGB2GRAY)
    lines = cv2.resize(gray, (1728, round(len(gray) * _FAX_DPI[1] / DPI)), interpolation=cv2.INTER_AREA)
    random = generator("fax line", writer)
    white = (lines + random.normal(0, 6, lines.shape) > 195) & (random.random(lines.shape) > 4e-5)
    file = io.BytesIO()
    Image.fromarray(white).save(file, "TIFF", dpi=_FAX_DPI, compression="group3")
    down, across = np.divide(decode(file.getvalue()).pixels.shape, gray.shape)
    return file.getvalue(), Box(*np.rint(np.multiply(box, [across, down] * 2)).astype(int).tolist())
