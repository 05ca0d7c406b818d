"""Invisible words on a PDF's pages, in any script.

The font has one blank glyph. Each letter gets a code that shows it, and a table in the PDF says
which letter a code stands for.
"""

import ctypes
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.errors import DocumentError
from ocr_assets.model.geometry import Word

FONT = Path(__file__).with_name("blank.ttf")  # Written by training/blank_font.py.
EM, ADVANCE, DESCENT = 1000, 500, 200
_MAX_CODES = 0xFFFE
_CODES_PER_BLOCK = 100  # The most that a block of a CMap may hold.
_MIN_SIDE = 0.1


class HiddenText:
    def __init__(self, pdf: pdfium.PdfDocument, letters: Iterable[str]) -> None:
        self._pdf = pdf
        self._codes = {letter: code for code, letter in enumerate(sorted({" ", *letters}), 1)}
        if len(self._codes) > _MAX_CODES:
            raise DocumentError("It has more different letters than a PDF's font can hold.")
        font, glyphs = FONT.read_bytes(), b"\0\0" + b"\0\1" * len(self._codes)
        self._font = raw.FPDFText_LoadCidType2Font(
            pdf, _array(font), len(font), _to_unicode(self._codes), _array(glyphs), len(glyphs)
        )

    def close(self) -> None:
        raw.FPDFFont_Close(self._font)

    def write(self, pdf_page: pdfium.PdfPage, words: Iterable[Word]) -> None:
        """Stretch each word over its box, which is in points from the top left."""
        top = pdf_page.get_height()
        for text, box, *_ in words:
            # A PDF has letters as they stand on the page, from the left.
            is_leftward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
            codes = [self._codes[letter] for letter in (text[::-1] if is_leftward else text) + " "]
            size = max(box.height, _MIN_SIDE)
            stretch = max(box.width, _MIN_SIDE) / (len(text) * size * ADVANCE / EM)
            word = raw.FPDFPageObj_CreateTextObj(self._pdf, self._font, size)
            raw.FPDFText_SetCharcodes(word, (ctypes.c_uint32 * len(codes))(*codes), len(codes))
            raw.FPDFTextObj_SetTextRenderMode(word, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            baseline = top - box.y1 + size * DESCENT / EM
            raw.FPDFPageObj_Transform(word, stretch, 0, 0, 1, box.x0, baseline)
            raw.FPDFPage_InsertObject(pdf_page, word)
        pdf_page.gen_content()


def _array(content: bytes) -> "ctypes.Array[ctypes.c_uint8]":
    return (ctypes.c_uint8 * len(content)).from_buffer_copy(content)


def _to_unicode(codes: dict[str, int]) -> bytes:
    entries = [f"<{code:04x}><{text.encode('utf-16-be').hex()}>" for text, code in codes.items()]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000><ffff> endcodespacerange",
    ]
    for start in range(0, len(entries), _CODES_PER_BLOCK):
        block = entries[start : start + _CODES_PER_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
