"""Cut lines into phrases: runs of words that cannot lie in different cells."""

import re
from collections.abc import Iterator, Sequence

from ocr_assets.model.geometry import Box, Line, Word, in_rows
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.text.amounts import find_numbers

# In line heights.
CELL_GAP = 0.9
FIGURE_GAP = 0.3
SPACE = 0.5
MAX_SIGN_GAP = 2.5

_LEADER = re.compile(r"[.·…_=\-–—]{4,}|[.·…]{2,}|\|")
_TRAILING_LEADER = re.compile(r"(?<![.…])[.…]{4,}$")
_NUMBER = re.compile(r"[-−–+($€£]*\d[\d.,\-–/]*[%)*]*")
_BULLET = re.compile(r"[•·▪■●○◦‣➢►]")
_CURRENCY_SIGN = re.compile(r"[$€£¥]")
_NUMBERING = re.compile(r"\(?(\d{1,2}|[a-z]|[ivx]{1,4})[.)]|[-–*o]")


def may_have_cells(page: Page) -> bool:
    return bool(page.lines)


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
