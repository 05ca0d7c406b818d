"""A PDF page's text layer, and how much of it can be trusted."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.model.geometry import Box, Line, Word, enclosing, in_rows
from ocr_assets.stages.reading.pdf_objects import address, shown, view_matrix

WIDE_GAP = 0.8  # In line heights: a wider one ends a line.

# PDFium marks a hyphen at the end of a line with U+0002, and adds no line break after it.
_WORD = re.compile(r"[^\s\x02]+\x02?")
_NO_MEANING = re.compile("[\x00\x01\x03-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd-\uffff]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# Word draws its tick boxes in Wingdings, whose codes lie in the private use area.
_TICKS = {0xF06F: "☐", 0xF071: "☐", 0xF0A8: "☐", 0xF078: "☒", 0xF0FD: "☒", 0xF0FE: "☑"}
_SPELLING = {**_LIGATURES, **_TICKS, 0x02: "-", 0xAD: "-"}


@dataclass
class TextLayer:
    rotation: int = 0
    """The clockwise turn that makes most of the text level."""
    words: list[Word] = field(default_factory=list)
    """Those that are visible and have a meaning, in points on the turned page."""
    slanted: dict[int, list[Word]] = field(default_factory=dict)
    """Watermarks and notes up the margin, by the object that draws them."""
    hidden_count: int = 0
    garbled: list[Box] = field(default_factory=list)
    """Words in a font that does not say which letters it draws."""
    garbled_objects: set[int] = field(default_factory=set)

    @property
    def is_trusted(self) -> bool:
        if len(self.words) <= self.hidden_count + 2 * len(self.garbled):
            return False
        return not _is_gibberish([word.text for word in self.words])


def _is_gibberish(words: Sequence[str]) -> bool:
    """A font with a wrong map yields punctuation, or words without vowels."""
    text = re.sub(r"[._\-–—=*…]", "", "".join(words))
    symbols = sum(unicodedata.category(letter)[0] in "PS" for letter in text[:2000])
    long = [word for word in words if len(word) > 4 and word.isascii() and word.isalpha()]
    voiceless = sum(not re.search("[aeiouy]", word, re.IGNORECASE) for word in long)
    return symbols > 1 + 0.4 * len(text[:2000]) or voiceless > 3 + 0.15 * len(long)


def read_text_layer(page: pdfium.PdfPage) -> TextLayer:
    text_page = page.get_textpage()
    try:
        return _read(page, text_page.raw)
    finally:
        text_page.close()


def _read(page: pdfium.PdfPage, handle: Any) -> TextLayer:
    codes = (
        raw.FPDFText_GetUnicode(handle, index) for index in range(raw.FPDFText_CountChars(handle))
    )
    text = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
    spans = [match.span() for match in _WORD.finditer(text)]
    angles = Counter(
        round(raw.FPDFText_GetCharAngle(handle, start) / (math.pi / 2)) * 90
        for start, _ in spans[:: 1 + len(spans) // 100]
    )
    layer = TextLayer(-(angles.most_common(1)[0][0] + page.get_rotation()) % 360 if angles else 0)
    matrix = view_matrix(page, layer.rotation)
    whole = shown(matrix, *page.get_bbox())
    level = math.radians(-layer.rotation - page.get_rotation())
    is_hidden: dict[int, bool] = {}
    is_level: dict[int, bool] = {}
    places: dict[str, list[Box]] = {}
    for span in spans:
        drawn_by = raw.FPDFText_GetTextObject(handle, span[0])
        key = address(drawn_by)
        if key not in is_hidden:
            is_hidden[key] = _is_hidden(drawn_by)
            is_level[key] = math.cos(raw.FPDFText_GetCharAngle(handle, span[0]) - level) > 0.9
        if is_hidden[key]:
            layer.hidden_count += 1
            continue
        for start, end, box in _pieces(handle, matrix, *span):
            word = _spelled(text[start:end])
            if not whole.holds_centre_of(box):
                continue
            if (
                len(word) <= (end - start) / 2
                or raw.FPDFText_HasUnicodeMapError(handle, start) == 1
            ):
                if end - start > 1:  # A lone one is a bullet or a symbol.
                    layer.garbled.append(box)
                    layer.garbled_objects.add(key)
            elif not _is_overprint(box, places.setdefault(word, [])):
                places[word].append(box)
                (layer.words if is_level[key] else layer.slanted.setdefault(key, [])).append(
                    Word(word, box)
                )
    return layer


def _is_overprint(box: Box, earlier: list[Box]) -> bool:
    """Fake bold and shadows draw a word twice, nearly in one place."""
    reach = 0.2 * min(box.width, box.height)
    return any(
        abs(box.y0 - other.y0) < reach and abs(box.x0 - other.x0) < reach
        for other in earlier[-100:]
    )


def _spelled(text: str) -> str:
    if not text.isascii():
        paired = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = unicodedata.normalize("NFC", paired)
    return _NO_MEANING.sub("", text.translate(_SPELLING))


def _is_hidden(text_object: Any) -> bool:
    mode = raw.FPDFTextObj_GetTextRenderMode(text_object)
    red, green, blue, alpha = (ctypes.c_uint(255) for _ in range(4))
    raw.FPDFPageObj_GetFillColor(text_object, red, green, blue, alpha)
    return mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or (
        mode == raw.FPDF_TEXTRENDERMODE_FILL and not alpha.value
    )


def _pieces(
    handle: Any, matrix: pdfium.PdfMatrix, start: int, end: int
) -> Iterator[tuple[int, int, Box]]:
    """A run of letters is one word, unless it jumps. Its two ends tell, which saves most calls."""
    if end - start == 1:
        yield start, end, shown(matrix, *_lone_letter_box(handle, start))
        return
    first, last = _letter_box(handle, start), _letter_box(handle, end - 1)
    box = Box(
        min(first.x0, last.x0),
        min(first.y0, last.y0),
        max(first.x1, last.x1),
        max(first.y1, last.y1),
    )
    size = max(first.width, first.height, last.width, last.height)
    thickness, length = sorted((box.width, box.height))
    if thickness <= 1.5 * size and length <= 1.1 * size * (end - start):
        yield start, end, shown(matrix, *box)
        return
    boxes = [_letter_box(handle, index) for index in range(start, end)]
    begun = 0
    for index in range(1, len(boxes) + 1):
        here, before = boxes[min(index, len(boxes) - 1)], boxes[index - 1]
        if index == len(boxes) or min(here.overlap_x(before), here.overlap_y(before)) < -0.5 * size:
            yield start + begun, start + index, shown(matrix, *enclosing(boxes[begun:index]))
            begun = index


def _letter_box(handle: Any, index: int) -> Box:
    rect = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(handle, index, rect)
    return Box(rect.left, rect.bottom, rect.right, rect.top)


def _lone_letter_box(handle: Any, index: int) -> Box:
    """Symbol fonts claim up to three lines for a bullet, which would put it in the wrong row."""
    loose = _letter_box(handle, index)
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
    reach = 1.2 * max(loose.width, top.value - bottom.value)
    if loose.height < 4 * reach:
        return loose
    return loose._replace(
        y0=max(loose.y0, bottom.value - reach / 2), y1=min(loose.y1, top.value + reach / 2)
    )


def lines_of(words: Sequence[Word]) -> list[Line]:
    """Join words that follow each other, and then pieces that were drawn out of order."""
    pieces = _joined([Line((word,), word.box) for word in words])
    return [_as_read(line) for row in in_rows(pieces) for line in _joined(row)]


def _as_read(line: Line) -> Line:
    """Arabic and Hebrew run from right to left."""
    leftward = sum(1 for word in line.words if _RIGHT_TO_LEFT.search(word.text))
    return line._replace(words=line.words[::-1]) if leftward >= len(line.words) / 2 else line


def _joined(pieces: Sequence[Line]) -> list[Line]:
    lines: list[list[Word]] = []
    for piece in pieces:
        if lines and _follows(piece.words[0].box, lines[-1][-1].box):
            lines[-1].extend(piece.words)
        else:
            lines.append(list(piece.words))
    return [Line.of(words) for words in lines]


def _follows(box: Box, before: Box) -> bool:
    height = min(box.height, before.height)
    return (
        box.overlap_y(before) > 0.5 * height
        and -0.5 * height < box.x0 - before.x1 < WIDE_GAP * height
    )
