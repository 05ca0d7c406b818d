"""Invisible words on a PDF's pages, in any script.

The font has one blank glyph. Each letter gets a code that shows it, and a table in the PDF says
which letter a code stands for.
"""

import ctypes
import io
import unicodedata
from collections.abc import Iterable
from functools import cache

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ocr_assets.errors import DocumentError
from ocr_assets.model.geometry import Word

_EM, _ADVANCE, _ASCENT, _DESCENT = 1000, 500, 800, 200
_MAX_CODES = 0xFFFE
_CODES_PER_BLOCK = 100  # The most that a block of a CMap may hold.
_MIN_SIDE = 0.1
_EPOCH = timestampSinceEpoch(0)  # The time of day would make each export differ.


class HiddenText:
    def __init__(self, pdf: pdfium.PdfDocument, letters: Iterable[str]) -> None:
        self._pdf = pdf
        self._codes = {letter: code for code, letter in enumerate(sorted({" ", *letters}), 1)}
        if len(self._codes) > _MAX_CODES:
            raise DocumentError("It has more different letters than a PDF's font can hold.")
        font, glyphs = _blank_font(), b"\0\0" + b"\0\1" * len(self._codes)
        self._font = raw.FPDFText_LoadCidType2Font(
            pdf, _array(font), len(font), _to_unicode(self._codes), _array(glyphs), len(glyphs)
        )

    def close(self) -> None:
        raw.FPDFFont_Close(self._font)

    def write(self, sheet: pdfium.PdfPage, words: Iterable[Word]) -> None:
        """Stretch each word over its box, which is in points from the top left."""
        top = sheet.get_height()
        for text, box, *_ in words:
            # A PDF has letters as they stand on the page, from the left.
            is_leftward = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
            codes = [self._codes[letter] for letter in (text[::-1] if is_leftward else text) + " "]
            size = max(box.height, _MIN_SIDE)
            stretch = max(box.width, _MIN_SIDE) / (len(text) * size * _ADVANCE / _EM)
            word = raw.FPDFPageObj_CreateTextObj(self._pdf, self._font, size)
            raw.FPDFText_SetCharcodes(word, (ctypes.c_uint32 * len(codes))(*codes), len(codes))
            raw.FPDFTextObj_SetTextRenderMode(word, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            baseline = top - box.y1 + size * _DESCENT / _EM
            raw.FPDFPageObj_Transform(word, stretch, 0, 0, 1, box.x0, baseline)
            raw.FPDFPage_InsertObject(sheet, word)
        sheet.gen_content()


def _array(content: bytes) -> "ctypes.Array[ctypes.c_uint8]":
    return (ctypes.c_uint8 * len(content)).from_buffer_copy(content)


def _to_unicode(codes: dict[str, int]) -> bytes:
    entries = [f"<{code:04x}><{each.encode('utf-16-be').hex()}>" for each, code in codes.items()]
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


@cache
def _blank_font() -> bytes:
    # Viewers take a selection's extent from the outline, so it has one, of no area.
    pen = TTGlyphPen(None)
    pen.moveTo((0, -_DESCENT))
    pen.lineTo((_ADVANCE, _ASCENT))
    pen.closePath()
    names = [".notdef", "blank"]
    builder = FontBuilder(_EM)
    builder.updateHead(created=_EPOCH, modified=_EPOCH)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(" "): "blank"})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (_ADVANCE, 0)))
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": "Hidden", "styleName": "Regular", "psName": "Hidden"})
    builder.setupOS2(fsType=0, usWinAscent=_ASCENT, usWinDescent=_DESCENT)
    builder.setupPost()
    buffer = io.BytesIO()
    builder.save(buffer)
    return buffer.getvalue()
