import cv2
import numpy as np
import pytest

from examiner.errors import UnusableImage
from examiner.examination.extracting import Measurer
from examiner.examination.intake import admit, gather
from examiner.examination.locating import NeedsChoice, locate, locate_all
from examiner.examination.specimen import FileSource, Hint
from examiner.formats.region import Box, Region
from examiner.formats.scan import Scan
from tests.evidence import png
from tests.formats.containers import saved
from tools.synthetic import signature


def test_a_folder_gives_its_images_in_natural_order_and_names_its_strays(tmp_path):
    for name in ("10.png", "2.png", "no suffix", "._2.png"):
        (tmp_path / name).write_bytes(png(1))
    (tmp_path / "Thumbs.db").write_bytes(b"x")
    (tmp_path / "damaged.jpg").write_bytes(b"")
    (tmp_path / "forged").mkdir()
    gathered = gather([tmp_path])
    assert [path.name for path in gathered.files] == ["2.png", "10.png", "damaged.jpg", "no suffix"]
    assert all(name in gathered.remarks[0] for name in ("Thumbs.db", "._2.png", "forged/"))


def test_a_thumbnail_is_not_admitted(tmp_path):
    pixels = signature(8, 1).pixels
    factor = 50 / pixels.shape[1]
    thumbnail = cv2.resize(pixels, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    (path := tmp_path / "a.png").write_bytes(saved(thumbnail, "PNG"))
    with pytest.raises(UnusableImage, match="too few"):
        admit(Measurer(), FileSource(path), Hint())


def test_a_file_that_changes_under_examination_is_refused(tmp_path):
    (path := tmp_path / "a.png").write_bytes(png(1))
    source = FileSource(path)
    source.read()
    path.write_bytes(png(2))
    with pytest.raises(UnusableImage, match="changed"):
        source.read()


def page(*tops):
    pixels = np.full((3508, 2480), 255, np.uint8)
    for attempt, top in enumerate(tops):
        crop = signature(7, attempt).pixels
        crop = crop.min(axis=2) if crop.ndim == 3 else crop
        pixels[top : top + crop.shape[0], 600 : 600 + crop.shape[1]] = np.clip(
            crop * (258 / np.median(crop)), 0, 255
        )
    return Scan(pixels, 300)


def test_a_crop_is_used_whole():
    located = locate(lambda _: signature(7, 1), 1, Hint())
    assert located.region == Region() and located.notice is None


def test_a_documents_single_signature_is_used_and_reported():
    located = locate({1: page(), 2: page(2000)}.get, 2, Hint())
    assert located.region.page == 2 and 1950 < located.region.box.top < 2200
    assert "page 2" in located.notice.message


@pytest.mark.parametrize("tops", [(), (500, 2000)])
def test_a_page_with_no_single_signature_is_never_measured(tops):
    with pytest.raises(NeedsChoice, match="examiner find"):
        locate(lambda _: page(*tops), 1, Hint())


def test_a_sheet_gives_every_signature():
    assert len(locate_all(lambda _: page(500, 1400, 2300), 1, Hint())) == 3


def test_a_box_is_given_in_the_files_own_pixels():
    fax = Scan(np.zeros((200, 100), np.uint8), 204, stretch=(2.0, 1.0))
    assert locate(lambda _: fax, 1, Hint(file_box=Box(5, 10, 20, 30))).region.box == (5, 20, 20, 60)


def test_a_box_around_the_whole_page_is_refused():
    with pytest.raises(NeedsChoice, match="holds a page"):
        locate(lambda _: page(500, 2000), 1, Hint(file_box=Box(0, 0, 2400, 3400)))


@pytest.mark.parametrize("noise", [0, 3])
def test_a_blank_page_is_called_blank(noise):
    paper = np.random.default_rng(0).normal(240, noise, (1754, 1240)).clip(0, 255).astype(np.uint8)
    with pytest.raises(NeedsChoice, match="it is blank"):
        locate(lambda page: Scan(paper, 150.0), 1, Hint())
