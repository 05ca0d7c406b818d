"""Cut lines into phrases: runs of words that cannot lie in different cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ocr_assets.model.geometry import Box, Line, Word, in_rows
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.text.amounts import find_numbers

# In line heights.
CELL_GAP = 0.9
FIGURE_GAP = 0.3
SPACE = 0.5
MAX_SIGN_GAP = 2.5
MAX_ROW_STEP = 8.0
MAX_WORDS_OF_CELL = 7

_LEADER = re.compile(r"[.·…_=\-–—]{4,}|[.·…]{2,}|\|")
_TRAILING_LEADER = re.compile(r"(?<![.…])[.…]{4,}$")
_NUMBER = re.compile(r"[-−–+($€£]*\d[\d.,\-–/]*[%)*]*")
_BULLET = re.compile(r"[•·▪■●○◦‣➢►]")
_CURRENCY_SIGN = re.compile(r"[$€£¥]")
_NUMBERING = re.compile(r"\(?(\d{1,2}|[a-z]|[ivx]{1,4})[.)]|[-–*o]")


def has_cells_in_rows(lines: Sequence[Line]) -> bool:
    """A quick look, which spares most pages of prose the search for rows that line up."""
    parted = [line.box for line in lines if _may_part(line)]
    parted += (right.box for left, right in pairwise(lines) if _may_be_cells(left, right))
    parted.sort(key=lambda box: box.y0)
    return any(
        below.height / 2 < below.y0 - above.y0 < MAX_ROW_STEP * below.height
        for above, below in pairwise(parted)
    )


def _may_be_cells(left: Line, right: Line) -> bool:
    if right.box.x0 < left.box.x0:  # A mirrored page has the lines of a row from the right.
        left, right = right, left
    if right.box.overlap_y(left.box) < 0 or right.box.x0 < left.box.x1:
        return False
    is_item = len(right.words) > 2 and (
        _BULLET.fullmatch(left.text) or _NUMBERING.fullmatch(left.text)
    )
    return not is_item and (_is_like_cell(left) or _is_like_cell(right))


def _is_like_cell(line: Line) -> bool:
    """It is short, and not the end of a paragraph."""
    is_end = line.words[0].text[0].islower() and line.words[-1].text[-1] in ".:"
    return len(line.words) <= MAX_WORDS_OF_CELL and not is_end


def _may_part(line: Line) -> bool:
    """Whether it has a leader, a bar, or a space that is wide for the words around it."""
    height, right, was_number = line.box.height, line.box.x0, False
    for word in line.words:
        text, (x0, _, x1, _) = word.text, word.box
        is_number = not text[0].isalpha()
        gap = FIGURE_GAP if is_number and was_number else 0.8 * CELL_GAP
        if (
            x0 - right > gap * height
            or text == "."
            or (not text[-1].isalnum() and _LEADER.search(text))
        ):
            return True
        right, was_number = x1, is_number
    return False


def typed_rulings(lines: Sequence[Line]) -> list[Box]:
    """Rows of dashes, as typewriters and tills draw a ruling."""
    return [
        Box(box.x0, box.centre_y, box.x1, box.centre_y + box.height / 10)
        for line in lines
        for text, box, *_ in line.words
        if len(text) > 3 and not text.strip("-=_–—")
    ]


def phrases_of(lines: Sequence[Line], rulings: Rulings) -> list[Line]:
    return [phrase for line in lines for phrase in _cut(line, rulings)]


def _cut(line: Line, rulings: Rulings) -> Iterator[Line]:
    x0, y0, x1, y1 = line.box
    is_ruled = len(line.words) > 1 and rulings.down.cover(x0, x1, y0, y1) > 0
    if not is_ruled and not _may_part(line):
        yield line
        return
    words: list[Word] = []
    dots = sum(word.text == "." for word in line.words)
    for word in line.words:
        if _LEADER.fullmatch(word.text) or (word.text == "." and dots > 2):
            continue
        if words and (
            _lie_apart(words[-1], word) or (is_ruled and rulings.parts(words[-1].box, word.box))
        ):
            yield Line.of(words)
            words = []
        words.append(_without_leader(word) if word.text[-1] in ".…" else word)
    if words:
        yield line if tuple(words) == line.words else Line.of(words)


def _without_leader(word: Word) -> Word:
    return word.part(0, len(_TRAILING_LEADER.sub("", word.text)))


def _lie_apart(left: Word, right: Word) -> bool:
    gap, height = right.box.x0 - left.box.x1, max(left.box.height, right.box.height)
    if gap <= FIGURE_GAP * height or gap > CELL_GAP * height:
        return gap > CELL_GAP * height
    if not (_NUMBER.fullmatch(left.text) and _NUMBER.fullmatch(right.text)):
        return False
    numbers = find_numbers(f"{left.text} {right.text}")
    is_grouped = len(numbers) == 1 and numbers[0].start < len(left.text) < numbers[0].end
    is_one_value = is_grouped or right.text[0] == "("
    return not left.text.endswith(",") and (gap > SPACE * height or not is_one_value)


def phrase_rows(phrases: Sequence[Line]) -> list[list[Line]]:
    """In rows, with each bullet, list number and currency sign joined to what follows it."""
    rows = []
    for row in in_rows(phrases):
        joined = [row[0]]
        for phrase in row[1:]:
            is_item = len(row) == 2 and _NUMBERING.fullmatch(row[0].text) and len(phrase.words) > 2
            is_tolerance = phrase.text[0] == "±" or joined[-1].text[-1] == "±"
            is_close = phrase.box.x0 - joined[-1].box.x1 < MAX_SIGN_GAP * phrase.box.height
            if is_item or _is_prefix(joined[-1], phrase, is_close) or (is_tolerance and is_close):
                joined[-1] = Line.joined([joined[-1], phrase])
            else:
                joined.append(phrase)
        rows.append(joined)
    return rows


def _is_prefix(sign: Line, phrase: Line, is_close: bool) -> bool:
    """A bullet far from any words is the mark in a cell of its own."""
    if _CURRENCY_SIGN.fullmatch(sign.text):
        return not _CURRENCY_SIGN.fullmatch(phrase.text)
    return is_close and bool(_BULLET.fullmatch(sign.text)) and len(phrase.text) > 1
