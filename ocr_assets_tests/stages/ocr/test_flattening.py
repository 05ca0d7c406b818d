import numpy as np
import pytest
from PIL import Image

from ocr_assets.model.page import Page
from ocr_assets.stages.reading.formats import open_source
from ocr_assets.stages.reading.pictures import page_picture
from ocr_assets_tests.stages.ocr.photos import bent, receipt

BENDS = {
    "perspective": {"fan": 0.2},
    "curl": {"curl": 0.1, "fan": -0.15},
    "fold": {"fold": 0.15, "crease": -0.15},
}


def stored(reader, image, tmp_path):
    image.save(tmp_path / "photo.png")
    source = open_source(tmp_path / "photo.png")
    return source, source.read(1, reader).to_row()


def ink_outside_boxes(source, page):
    pixels = np.array(page_picture(source, page))
    assert pixels.shape == (page.height, page.width)
    for word in page.words:
        x0, y0, x1, y1 = map(round, word.box)
        pixels[y0 - 5 : y1 + 5, x0 - 6 : x1 + 6] = 255
    return np.count_nonzero(pixels < 128)


@pytest.mark.parametrize("bend", BENDS)
@pytest.mark.parametrize("angle", [0, 95])
def test_rows_follow_bent_paper_and_boxes_lie_on_its_picture(reader, tmp_path, bend, angle):
    pixels, rows = receipt(1)
    photo = Image.fromarray(bent(pixels, **BENDS[bend]))
    photo = photo.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=235)
    source, row = stored(reader, photo, tmp_path)

    assert row["text"].lower().splitlines()[2:-2] == [" ".join(cells).lower() for cells in rows]
    assert ink_outside_boxes(source, Page.from_row(row)) == 0


@pytest.mark.parametrize("angle", [0, 3])
def test_a_flat_scan_is_not_warped(reader, tmp_path, angle):
    scan = Image.fromarray(receipt(2)[0]).rotate(angle, Image.Resampling.BICUBIC, fillcolor=235)
    source, row = stored(reader, scan, tmp_path)

    assert row["warp"] == []
    stored_before_warps = Page.from_row(row | {"warp": None})
    assert ink_outside_boxes(source, stored_before_warps) == 0


def test_columns_whose_lines_are_out_of_step_are_not_bent_to_meet(reader, tmp_path):
    pixels = receipt(3)[0].copy()
    pixels[160:580, 320:] = np.roll(pixels[160:580, 320:], 9, axis=0)
    assert stored(reader, Image.fromarray(pixels), tmp_path)[1]["warp"] == []
