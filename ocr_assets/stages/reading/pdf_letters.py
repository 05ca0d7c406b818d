"""The letters of a PDF page's text layer, and the runs of them that stand together."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, repeat
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.stages.reading.pdf_objects import PageObject, address, shown, view_matrix

UNMAPPED = "\ufffd"
"""Stands for a glyph whose font does not say which letters it draws."""
_GONE = "\u200b"  # Keeps the place of an accent that has joined its letter.
_LINE_END_HYPHEN = "\x02"  # PDFium adds no line break after it.

_WORD = re.compile(rf"[^\s\x02{_GONE}](?:[^\s\x02]*[^\s\x02{_GONE}])?\x02?")
# TeX keeps its ligatures among the control codes. Ɵ and Ʃ are the glyph numbers of Calibri's.
_NO_MEANING = re.compile(
    "\r(?!\n)|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffe\uffff]|(?<=[a-z])[ƟƩ]"
)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
# Word draws its tick boxes in Wingdings, whose codes lie in the private use area.
_TICKS = {0xF06F: "☐", 0xF071: "☐", 0xF0A8: "☐", 0xF078: "☒", 0xF0FD: "☒", 0xF0FE: "☑"}
_SPELLING = {**_LIGATURES, 0x02: "-", 0xAD: "-", ord(_GONE): "", ord(UNMAPPED): ""}
_ACCENTS = {
    **{accent: unicodedata.normalize("NFKD", accent)[-1] for accent in "´¨¯¸˘˙˚˛˜˝"},
    **dict(zip("`^ˆ~ˇ", "\u0300\u0302\u0302\u0303\u030c", strict=True)),
    **{chr(code): chr(code) for code in range(0x300, 0x329)},
}
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}]")


class Run(NamedTuple):
    """Letters with no space or jump between them: mostly a word."""

    text: str
    box: Box
    start: int
    end: int
    drawn_by: int
    """The address of its first letter's text object."""


def spelled(text: str) -> str:
    if text.isascii():
        return text.replace(_LINE_END_HYPHEN, "-")
    paired = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unicodedata.normalize("NFC", paired.translate(_SPELLING))


class Letters:
    """Boxes are in points on the page, turned so that most of its text is level."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.page = page
        self._rect = raw.FS_RECTF()
        self._load()
        self.rotation = self._rotation()
        """The clockwise turn."""
        self.matrix = view_matrix(page, self.rotation)
        self._level = math.radians(-self.rotation - page.get_rotation())
        self._join_accents()

    def _load(self) -> None:
        self._text_page = self.page.get_textpage()  # It is closed with the page.
        self.handle = self._text_page.raw
        count = raw.FPDFText_CountChars(self.handle)
        units = (ctypes.c_ushort * (count + 1))()
        if raw.FPDFText_GetText(self.handle, 0, count, units) == count + 1:
            codes: Iterable[int] = units[:count]
        else:  # That quick call leaves out control codes.
            codes = map(raw.FPDFText_GetUnicode, repeat(self.handle), range(count))
        text = "".join([chr(code) if code < 0x110000 else UNMAPPED for code in codes])
        self.text = _NO_MEANING.sub(self._meaning, text)
        """One character for each of PDFium's indexes."""

    def leave_out(self, texts: Iterable[PageObject]) -> None:
        """PDFium compares even inactive objects with later ones, so they are moved away too."""
        for text in texts:
            raw.FPDFPageObj_SetIsActive(text.handle, False)
            raw.FPDFPageObj_Transform(text.handle, 1, 0, 0, 1, 0, -1e5)
        self._load()
        self._join_accents()

    def _meaning(self, match: re.Match[str]) -> str:
        if raw.FPDFText_IsHyphen(self.handle, match.start()) == 1:
            return _LINE_END_HYPHEN
        return _TICKS.get(ord(match[0]), UNMAPPED)

    def _rotation(self) -> int:
        indexes = range(0, len(self.text), 1 + len(self.text) // 200)
        turns = [
            raw.FPDFText_GetCharAngle(self.handle, index) / (math.pi / 2)
            for index in indexes
            if not self.text[index].isspace()
        ]
        counts = Counter(round(turn) % 4 for turn in turns if abs(turn - round(turn)) < 0.25)
        return -(90 * counts.most_common(1)[0][0] + self.page.get_rotation()) % 360 if counts else 0

    def is_level(self, index: int) -> bool:
        return math.cos(raw.FPDFText_GetCharAngle(self.handle, index) - self._level) > 0.9

    def is_generated(self, index: int) -> bool:
        """PDFium adds a space or a line break where it sees a gap."""
        return bool(raw.FPDFText_IsGenerated(self.handle, index) == 1)

    def lacks_map(self, index: int) -> bool:
        """Its character is then only the glyph's code."""
        return bool(raw.FPDFText_HasUnicodeMapError(self.handle, index) == 1)

    def drawn_by(self, index: int) -> int:
        return address(raw.FPDFText_GetTextObject(self.handle, index))

    def box(self, index: int) -> Box:
        """As high as the font, and as wide as the letter's step."""
        return shown(self.matrix, *self._edges(index))

    def _edges(self, index: int) -> tuple[float, float, float, float]:
        rect = self._rect
        raw.FPDFText_GetLooseCharBox(self.handle, index, rect)
        return rect.left, rect.bottom, rect.right, rect.top

    def ink_box(self, index: int) -> Box:
        return shown(self.matrix, *self._ink_edges(index))

    def _ink_edges(self, index: int) -> Box:
        left, right, bottom, top = (ctypes.c_double() for _ in range(4))
        raw.FPDFText_GetCharBox(self.handle, index, left, right, bottom, top)
        return Box(left.value, bottom.value, right.value, top.value)

    def baseline(self, index: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self.handle, index, x, y)
        return float(self.matrix.on_point(x.value, y.value)[1])

    def size_and_angle(self, index: int) -> tuple[float, float]:
        """The type size in points, and the baseline's direction in PDF space, in radians."""
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self.handle, index, matrix)
        size = abs(raw.FPDFText_GetFontSize(self.handle, index)) * math.hypot(matrix.c, matrix.d)
        return size, math.atan2(matrix.b, matrix.a)

    def runs(self) -> Iterator[Run]:
        """A word is one run, unless it jumps. Its two ends tell, which saves most calls."""
        for match in _WORD.finditer(self.text):
            start, end = match.span()
            if end - start == 1:
                yield Run(match[0], self._lone_box(start), start, end, self.drawn_by(start))
                continue
            (a0, b0, a1, b1), (x0, y0, x1, y1) = self._edges(start), self._edges(end - 1)
            size = max(a1 - a0, b1 - b0, x1 - x0, y1 - y0)
            box = shown(self.matrix, min(a0, x0), min(b0, y0), max(a1, x1), max(b1, y1))
            run = Run(match[0], box, start, end, self.drawn_by(start))
            thickness, length = sorted((box.x1 - box.x0, box.y1 - box.y0))
            if thickness <= 1.5 * size and length <= 1.1 * size * (end - start):
                yield run
            else:
                yield from self._between_jumps(run, size)

    def _between_jumps(self, run: Run, size: float) -> Iterator[Run]:
        part = [run.start]
        for index in self.indexes(run)[1:]:
            here, before = self.box(index), self.box(part[-1])
            if min(here.overlap_x(before), here.overlap_y(before)) < -0.5 * size:
                yield self._run(part)
                part = []
            part.append(index)
        yield self._run(part)

    def indexes(self, run: Run) -> list[int]:
        return [index for index in range(run.start, run.end) if self.text[index] != _GONE]

    def split(self, run: Run, key: Callable[[int], Any]) -> list[tuple[Any, Run]]:
        """Cut a run wherever the key of its letters changes."""
        parts = [(value, list(part)) for value, part in groupby(self.indexes(run), key)]
        return [(value, self._run(part) if len(parts) > 1 else run) for value, part in parts]

    def _run(self, indexes: list[int]) -> Run:
        start, end = indexes[0], indexes[-1] + 1
        box = enclosing(map(self.box, indexes))
        return Run(self.text[start:end], box, start, end, self.drawn_by(start))

    def _lone_box(self, index: int) -> Box:
        """Symbol fonts claim up to three lines for a bullet, which puts it in the wrong row."""
        loose, ink = self.box(index), self.ink_box(index)
        reach = 1.2 * max(loose.width, ink.height)
        if loose.height < 4 * reach:
            return loose
        return loose._replace(
            y0=max(loose.y0, ink.y0 - reach / 2), y1=min(loose.y1, ink.y1 + reach / 2)
        )

    def _join_accents(self) -> None:
        """TeX draws an accent as a glyph of its own, over or under its letter."""
        text = list(self.text)
        for match in _ACCENT.finditer(self.text):
            index, mark = match.start(), _ACCENTS[match[0]]
            base = self._letter_at_accent(index, is_below=unicodedata.combining(mark) < 230)
            if base < 0 or not text[base].isalpha():
                continue
            joined = unicodedata.normalize("NFC", text[base].replace("ı", "i") + mark)
            if len(joined) == 1:
                text[base], text[index] = joined, _GONE
                self._close_gap(text, index)
        self.text = "".join(text)

    def _letter_at_accent(self, index: int, *, is_below: bool) -> int:
        ink, (size, angle) = self._ink_edges(index), self.size_and_angle(index)
        step = (0.4 if is_below else -0.4) * size
        x, y = ink.centre_x - step * math.sin(angle), ink.centre_y + step * math.cos(angle)
        return int(raw.FPDFText_GetCharIndexAtPos(self.handle, x, y, 0.2 * size, 0.2 * size))

    def _close_gap(self, text: list[str], accent: int) -> None:
        """PDFium may take the step to an accent and back for a space."""
        before, after = accent - 1, accent + 1
        while before >= 0 and self.is_generated(before):
            before -= 1
        while after < len(text) and self.is_generated(after):
            after += 1
        if before >= 0 and after < len(text) and not (text[before] + text[after]).isspace():
            left, right = self.box(before), self.box(after)
            if min(left.overlap_x(right), left.overlap_y(right)) > -0.1 * left.height:
                text[before + 1 : after] = _GONE * (after - before - 1)
