"""Find the tick boxes in a page's pixels, also where a pen has run over their edges."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import compress
from typing import NamedTuple

import numpy as np

from ocr_assets.model.geometry import Box, Word, enclosing
from ocr_assets.model.page import Tick
from ocr_assets.stages.layout.masks import Image, grown, part, runs, unlike

INK_CONTRAST = 60
MIN_SIDE, MAX_SIDE = 0.55, 2.6  # In text heights.
MIN_PIXELS = 7
MIN_ASPECT, MAX_ASPECT = 0.7, 1.35
WHOLE_SIDE = 0.85
MAX_BARS, AT_ONCE = 3000, 200
SAME_SIZE = 0.15
# Shares of ink: in the room around an empty and a marked box, in a box, and in its middle.
STRAY_INK, STRAY_MARK, SOLID, MARKED = 0.1, 0.25, 0.8, 0.12


class _Square(NamedTuple):
    box: Box
    is_marked: bool
    is_clean: bool
    """It is hollow, has sharp corners and room around it."""


def find_ticks(grey: Image, ground: int, text_height: float, words: Iterable[Word]) -> list[Tick]:
    """A square that is smudged, or was read as a letter, must be as large as a clean one."""
    ink = unlike(grey, ground, INK_CONTRAST)
    outlines = list(_outlines(ink, text_height))
    if not outlines:
        return []
    words = list(words)
    is_letter = _are_within(outlines, map(_letters_of, words))
    is_inner_letter = _are_within(outlines, map(_inner_letters_of, words))
    squares: list[_Square] = []
    for outline, is_read in compress(
        zip(outlines, is_letter, strict=True), ~(is_letter & is_inner_letter)
    ):
        is_new = not any(found.box.holds_centre_of(outline) for found in squares[-50:])
        if is_new and (square := _square_in(ink, outline)):
            squares.append(square._replace(is_clean=square.is_clean and not is_read))
    sizes = {(box.width, box.height) for box, _, is_clean in squares if is_clean}
    return [
        Tick(box, is_marked)
        for box, is_marked, _ in squares
        if any(_is_as_large(box, *size) for size in sizes)
    ]


def _is_as_large(box: Box, width: float, height: float) -> bool:
    return max(abs(box.width - width), abs(box.height - height)) <= max(SAME_SIZE * width, 1)


def _outlines(ink: Image, text_height: float) -> Iterator[Box]:
    """Two short bars, one above the other, or a blot of that size."""
    smallest, largest = max(MIN_SIDE * text_height, MIN_PIXELS), MAX_SIDE * text_height
    bars = [bar for bar in runs(ink, smallest, 1) if bar.x1 - bar.x0 <= largest][:MAX_BARS]
    bars.sort(key=lambda bar: bar.y1)
    feet = [bar.y1 for bar in bars]
    for top in sorted(bars, key=lambda bar: bar.y0):
        x0, y0, x1, _ = top
        width = x1 - x0
        first, last = (bisect_left(feet, y0 + share * width) for share in (0.55, 1.6))
        for bottom in reversed(bars[first:last]):
            shifts = abs(bottom.x0 - x0), abs(bottom.x1 - x1)
            if min(shifts) <= 2 and max(shifts) <= 0.4 * width:
                yield enclosing([top, bottom])


def _square_in(ink: Image, outline: Box) -> _Square | None:
    """The outermost straight sides within an outline, which a pen's strokes may have widened."""
    inside = part(ink, outline) > 0
    sides = _sides(inside)
    ends = sides and _sides(inside[:, sides[0] : sides[1]].T)
    if not sides or not ends:
        return None
    inside = inside[ends[0] : ends[1], sides[0] : sides[1]]
    height, width = inside.shape
    if min(height, width) < MIN_PIXELS or not MIN_ASPECT < height / width < MAX_ASPECT:
        return None
    box = Box(sides[0], ends[0], sides[1], ends[1]).shifted(outline.x0, outline.y0)
    reach = max(2, width // 10)
    corners = (inside[::y, ::x][:reach, :reach] for y in (1, -1) for x in (1, -1))
    sharp = sum(
        np.count_nonzero(corner) > 0.5 * reach**2 or bool(corner[0, 0]) for corner in corners
    )
    near, far = (part(ink, grown(box, by)) for by in (1, max(0.3 * width, 3)))
    stray = (np.count_nonzero(far) - np.count_nonzero(near)) / max(far.size - near.size, 1)
    middle = part(ink, grown(box, -max(0.25 * width, 2)))
    is_marked = bool(np.count_nonzero(middle) > MARKED * middle.size)
    if sharp < 3 or stray > STRAY_MARK:
        return None
    is_hollow = np.count_nonzero(inside) < SOLID * inside.size
    has_room = stray <= STRAY_INK * (1 + 0.5 * is_marked)
    is_round = np.count_nonzero(inside[:: height - 1, :: width - 1]) < 2
    return _Square(box, is_marked, bool(sharp == 4 and not is_round and is_hollow and has_room))


def _sides(inside: Image) -> tuple[int, int] | None:
    """From the first whole column to the last. A side may lean by a pixel."""
    counts = inside.sum(axis=0)
    whole = np.flatnonzero((inside[:, 1:] | inside[:, :-1]).sum(axis=0) >= WHOLE_SIDE * len(inside))
    if len(whole) < 2:
        return None
    first, last = int(whole[0]), int(whole[-1]) + 1
    is_faint = 2 * counts < len(inside)
    return first + int(is_faint[first]), last + 1 - int(is_faint[last])


def _are_within(outlines: list[Box], letters: Iterable[Box | None]) -> Image:
    """Some letters are square, above all in Chinese and in small bold type."""
    x0, y0, x1, y1 = np.array([box for box in letters if box]).reshape(-1, 4).T
    found = np.zeros(len(outlines), bool)
    for start in range(0, len(outlines), AT_ONCE):
        left, top, right, bottom = np.array(outlines[start : start + AT_ONCE]).T[..., None]
        x, y = (left + right) / 2, (top + bottom) / 2
        is_around = (x0 <= x) & (x <= x1) & (y0 <= y) & (y <= y1)
        found[start : start + AT_ONCE] = (is_around & (bottom - top < 1.3 * (y1 - y0))).any(axis=1)
    return found


def _letters_of(word: Word) -> Box | None:
    """OCR may read a tick box as a round letter or a cross, and join it to its key."""
    text, box = word.text, word.box
    is_joined = text[0] in "xXO0" and (len(text) == 1 or _starts_key(text[1:]))
    if is_joined or text[0] in "□☐☑☒" or text in ("口", "区", "冈", "図"):
        text, box = text[1:], box._replace(x0=box.x0 + box.height)
    return box if any(map(str.isalnum, text)) else None


def _inner_letters_of(word: Word) -> Box | None:
    """A marked box may be read as any letter, but the key's own capital then follows it."""
    text, box = word.text, word.box
    if len(text) == 1:
        return None
    return box._replace(x0=box.x0 + box.height) if _starts_key(text[1:]) else box


def _starts_key(text: str) -> bool:
    return text[0].isupper() and text[1:2].islower()
