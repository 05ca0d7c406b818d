"""The picture of any page, for people to look at. A page's boxes lie on it as fractions."""

import ctypes
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageFont

from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.reading.pages import upright_image
from ocr_assets.stages.reading.pdf import OCR_SCALE, within_budget
from ocr_assets.stages.reading.source import Source

# Each is 0.6 of its size wide, like a cell of the grid that text is set on.
_SYSTEM_FONTS = ("DejaVuSansMono.ttf", "LiberationMono-Regular.ttf", "Courier New.ttf", "cour.ttf")
_BASELINE = 0.8


def page_picture(source: Source, page: Page) -> Image.Image:
    """The upright page, grey or RGB. Text and web pages are drawn from their words."""
    pixels = upright_image(source, page)
    if pixels is None:
        pixels = _drawn(page)
    return Image.fromarray(pixels if pixels.ndim == 2 else pixels[..., ::-1])


@cache
def _system_font() -> bytes | None:
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            return Path(str(ImageFont.truetype(name).path)).read_bytes()
    return None


def _drawn(page: Page) -> Pixels:
    """Without a system font, PDFium's own Courier serves, which has Western letters only."""
    with closing(pdfium.PdfDocument.new()) as document:
        if data := _system_font():
            buffer = (ctypes.c_uint8 * len(data)).from_buffer_copy(data)
            font = raw.FPDFText_LoadFont(document, buffer, len(data), raw.FPDF_FONT_TRUETYPE, True)
        else:
            font = raw.FPDFText_LoadStandardFont(document, b"Courier")
        pdf_page = document.new_page(page.width, page.height)
        for text, box, *_ in page.words:
            shown = text if data else text.encode("cp1252", "replace").decode("cp1252")
            units = ctypes.create_string_buffer(f"{shown}\0".encode("utf-16-le"))
            word = raw.FPDFPageObj_CreateTextObj(document, font, box.height)
            raw.FPDFText_SetText(word, ctypes.cast(units, raw.FPDF_WIDESTRING))
            baseline = page.height - box.y0 - _BASELINE * box.height
            raw.FPDFPageObj_Transform(word, 1, 0, 0, 1, box.x0, baseline)
            raw.FPDFPage_InsertObject(pdf_page, word)
        raw.FPDFFont_Close(font)
        scale = within_budget(OCR_SCALE, page.width, page.height)
        return np.array(pdf_page.render(scale=scale, grayscale=True).to_numpy())
