"""The letters of a PDF page's text layer, and the runs of them that stand together."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.stages.reading.pdf_calls import DOUBLES, FLOATS, MATRIX, address, quick
from ocr_assets.stages.reading.pdf_objects import PageObject, all_shown, shown, view_matrix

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
# Word gives the signs of these two fonts as codes in the private use area, from U+F000 on.
_WINGDINGS = dict(zip(b"oq\xa8x\xfd\xfe\xdf\xe0\xe7\xe8", "☐☐☐☒☒☑←→←→", strict=True))
_SYMBOL = {
    **{code: chr(code) for code in b"!#%&()+,./0123456789:;<=>?[]_{|}"},
    **dict(zip(b"abcdefghijklmnopqrstuvwxyz", "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True)),
    **dict(zip(b"DFGLPQSWXY*-~", "ΔΦΓΛΠΘΣΩΞΨ∗−∼", strict=True)),
    **dict(zip(b"\xa2\xa3\xa5\xab\xac\xae\xb0\xb1\xb2\xb3", "′≤∞↔←→°±″≥", strict=True)),
    **dict(zip(b"\xb4\xb6\xb8\xb9\xbb\xce\xd2\xd3\xd4\xd7", "×∂÷≠≈∈®©™⋅", strict=True)),
}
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
        self._load()
        self.rotation = self._rotation()
        """The clockwise turn."""
        self.matrix = view_matrix(page, self.rotation)
        self._level = math.radians(-self.rotation - page.get_rotation())
        self._join_accents()

    def _load(self) -> None:
        self._text_page = self.page.get_textpage()  # It is closed with the page.
        self.handle = address(self._text_page.raw)
        count = quick.FPDFText_CountChars(self.handle)
        units = np.zeros(count + 1, np.uint16)
        if quick.FPDFText_GetText(self.handle, 0, count, units.ctypes.data) == count + 1:
            codes = units[:count].astype("<u4")
        else:  # That quick call leaves out control codes.
            all_codes = map(quick.FPDFText_GetUnicode, repeat(self.handle), range(count))
            codes = np.fromiter(all_codes, "<u4", count)
            codes[codes >= 0x110000] = ord(UNMAPPED)
        text = codes.tobytes().decode("utf-32-le", "surrogatepass")
        self.text = _NO_MEANING.sub(self._meaning, text)
        """One character for each of PDFium's indexes."""

    def leave_out(self, texts: Iterable[PageObject]) -> None:
        """PDFium compares even inactive objects with later ones, so they are moved away too."""
        for text in texts:
            quick.FPDFPageObj_SetIsActive(text.handle, False)
            quick.FPDFPageObj_Transform(text.handle, 1, 0, 0, 1, 0, -1e5)
        self._load()
        self._join_accents()

    def _meaning(self, match: re.Match[str]) -> str:
        if quick.FPDFText_IsHyphen(self.handle, match.start()) == 1:
            return _LINE_END_HYPHEN
        code = ord(match[0]) - 0xF000
        if code not in _SYMBOL and code not in _WINGDINGS:
            return UNMAPPED
        name = ctypes.create_string_buffer(128)
        pdfium.raw.FPDFText_GetFontInfo(self._text_page, match.start(), name, len(name), None)
        if b"Symbol" in name.value and b"Open" not in name.value:
            return _SYMBOL.get(code, UNMAPPED)
        return _WINGDINGS.get(code, UNMAPPED)

    def _rotation(self) -> int:
        indexes = range(0, len(self.text), 1 + len(self.text) // 200)
        turns = [
            quick.FPDFText_GetCharAngle(self.handle, index) / (math.pi / 2)
            for index in indexes
            if not self.text[index].isspace()
        ]
        counts = Counter(round(turn) % 4 for turn in turns if abs(turn - round(turn)) < 0.25)
        return -(90 * counts.most_common(1)[0][0] + self.page.get_rotation()) % 360 if counts else 0

    def is_level(self, index: int) -> bool:
        return math.cos(quick.FPDFText_GetCharAngle(self.handle, index) - self._level) > 0.9

    def is_generated(self, index: int) -> bool:
        """PDFium adds a space or a line break where it sees a gap."""
        return bool(quick.FPDFText_IsGenerated(self.handle, index) == 1)

    def lacks_map(self, index: int) -> bool:
        """Its character is then only the glyph's code."""
        return bool(quick.FPDFText_HasUnicodeMapError(self.handle, index) == 1)

    def drawn_by(self, index: int) -> int:
        return quick.FPDFText_GetTextObject(self.handle, index) or 0

    def box(self, index: int) -> Box:
        """As high as the font, and as wide as the letter's step."""
        quick.FPDFText_GetLooseCharBox(self.handle, index, FLOATS.start)
        left, top, right, bottom = FLOATS.values[:]
        return shown(self.matrix, left, bottom, right, top)

    def _edges(self, indexes: Sequence[int]) -> NDArray[np.float64]:
        """Four rows: the left, top, right and bottom of these letters in PDF space."""
        rects = np.zeros((len(indexes), 4), np.float32)
        places = range(rects.ctypes.data, rects.ctypes.data + rects.nbytes, rects.strides[0])
        list(map(quick.FPDFText_GetLooseCharBox, repeat(self.handle), indexes, places))
        return rects.T.astype(np.float64)

    def ink_box(self, index: int) -> Box:
        return shown(self.matrix, *self._ink_edges(index))

    def _ink_edges(self, index: int) -> Box:
        quick.FPDFText_GetCharBox(self.handle, index, *DOUBLES.places)
        left, right, bottom, top = DOUBLES.values[:]
        return Box(left, bottom, right, top)

    def baseline(self, index: int) -> float:
        quick.FPDFText_GetCharOrigin(self.handle, index, *DOUBLES.places[:2])
        return float(self.matrix.on_point(*DOUBLES.values[:2])[1])

    def size_and_angle(self, index: int) -> tuple[float, float]:
        """The type size in points, and the baseline's direction in PDF space, in radians."""
        quick.FPDFText_GetMatrix(self.handle, index, MATRIX.start)
        a, b, c, d = MATRIX.values[:4]
        size = abs(quick.FPDFText_GetFontSize(self.handle, index)) * math.hypot(c, d)
        return size, math.atan2(b, a)

    def runs(self) -> Iterator[Run]:
        """A word is one run, unless it jumps. Its two ends tell, which saves most calls."""
        if not (spans := [match.span() for match in _WORD.finditer(self.text)]):
            return
        starts, ends = zip(*spans, strict=True)
        a0, b1, a1, b0 = self._edges(starts)
        x0, y1, x1, y0 = self._edges([end - 1 for end in ends])
        sizes = np.max([a1 - a0, b1 - b0, x1 - x0, y1 - y0], axis=0)
        edges = *np.minimum((a0, b0), (x0, y0)), *np.maximum((a1, b1), (x1, y1))
        boxes = all_shown(self.matrix, edges)
        thickness, length = np.sort(boxes[:, 2:] - boxes[:, :2]).T
        is_whole = (thickness <= 1.5 * sizes) & (length <= 1.1 * sizes * np.subtract(ends, starts))
        jumping = set(np.flatnonzero(~is_whole).tolist())
        objects = map(quick.FPDFText_GetTextObject, repeat(self.handle), starts)
        for at, (start, end, box, key) in enumerate(
            zip(starts, ends, boxes.tolist(), objects, strict=True)
        ):
            run = Run(self.text[start:end], Box._make(box), start, end, key or 0)
            if end - start == 1:
                yield run._replace(box=self._lone_box(start, run.box))
            elif at in jumping:
                yield from self._between_jumps(run, sizes[at])
            else:
                yield run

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

    def _lone_box(self, index: int, loose: Box) -> Box:
        """Symbol fonts claim up to three lines for a bullet, which puts it in the wrong row."""
        ink = self.ink_box(index)
        reach = 1.2 * max(loose.width, ink.height)
        if loose.height < 4 * reach:
            return loose
        return loose._replace(
            y0=max(loose.y0, ink.y0 - reach / 2), y1=min(loose.y1, ink.y1 + reach / 2)
        )

    def _join_accents(self) -> None:
        """TeX draws an accent as a glyph of its own, over or under its letter."""
        if not _ACCENT.search(self.text):
            return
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
        return int(quick.FPDFText_GetCharIndexAtPos(self.handle, x, y, 0.2 * size, 0.2 * size))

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
