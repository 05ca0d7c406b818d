"""The words come from the PDF and the pixels from its picture, so no OCR takes part."""

import textwrap
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest

from ocr_assets.model.geometry import Line, Word
from ocr_assets.model.page import Marks
from ocr_assets.stages.reading.scan_styles import with_styles
from ocr_assets_tests.stages.layout.pages import PAGE_SIZE, drawn
from ocr_assets_tests.stages.layout.reports import PROSE, laid_out


def draw(canvas):
    for index, row in enumerate(textwrap.wrap(PROSE, 80)):
        canvas.drawString(60, 680 - 13 * index, row)
    for y, item in ((560, "Calls on request"), (540, "Winter timetable")):
        canvas.drawString(64, y, "•")
        canvas.drawString(80, y, item)
    canvas.rect(62, 500, 8, 8)
    canvas.drawString(80, 500, "Send me the list")
    canvas.setFont("Helvetica-Bold", 11)
    canvas.drawString(60, 693, "Where the boat goes")


@pytest.mark.parametrize("scale", [2, 4])
def test_a_scan_has_its_bold_heading_and_its_bullets(tmp_path, scale):
    page = drawn(tmp_path, draw)
    pixels = np.array(pypdfium2.PdfDocument(tmp_path / "drawn.pdf")[0].render(scale).to_pil())
    factor = scale * PAGE_SIZE[0] / page.width
    words = (
        [Word(word.text, word.box.scaled(factor)) for word in line.words if word.text != "•"]
        for line in page.lines
    )
    lines = with_styles(pixels, [Line.of(own) for own in words if own])
    size = {"width": pixels.shape[1], "height": pixels.shape[0]}
    scan = replace(page, lines=lines, method="ppocr", marks=Marks(), **size)
    found = laid_out(scan)["flattened_regions"]
    assert [(region["kind"], region["text"][:10]) for region in found] == [
        ("heading", "Where the "),
        ("text", "The ferry "),
        ("list_item", "• Calls on"),
        ("list_item", "• Winter t"),
        ("text", "Send me th"),
    ]
