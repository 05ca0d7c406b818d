"""Find the numbers beside each line of a manuscript, a bill of law or a transcript."""

from collections.abc import Sequence
from itertools import pairwise

from ocr_assets.model.geometry import Line, Word, in_rows
from ocr_assets.text.prose import is_prose

MIN_COUNT = 10
MOST = 0.8
MIN_PROSE, MIN_MID_SENTENCE = 0.5, 0.25  # Shares of the numbered rows.
MIN_GAP = 0.8  # In line heights.


def without_line_numbers(lines: Sequence[Line]) -> tuple[Sequence[Line], list[Word]]:
    """And those numbers. Unlike a list's or a table's, they go on in the middle of sentences."""
    if sum(line.words[0].text.isdecimal() for line in lines) < MIN_COUNT:
        return lines, []
    rows = [[word for line in row for word in line.words] for row in in_rows(lines)]
    numbered = [row for row in rows if _starts_with_number(row)]
    if len(numbered) < max(MIN_COUNT, MOST * len(rows) - 4):
        return lines, []
    numbers = [row[0] for row in numbered]
    steps = [int(b.text) - int(a.text) == 1 for a, b in pairwise(numbers)]
    texts = [[word.text for word in row[1:]] for row in numbered if len(row) > 1]
    goes_on = [
        b[0].islower() and is_prose(a) and not a[-1][-1].isdigit() for a, b in pairwise(texts)
    ]
    # In a list of phrases in lower case, no row would start with a capital.
    if (
        sum(steps) < MOST * len(steps)
        or sum(map(is_prose, texts)) < MIN_PROSE * len(numbered)
        or not MIN_MID_SENTENCE * len(numbered) < sum(goes_on) < len(goes_on)
    ):
        return lines, []
    taken = set(map(id, numbers))
    rests = ([word for word in line.words if id(word) not in taken] for line in lines)
    return [Line.of(words) for words in rests if words], numbers


def _starts_with_number(row: Sequence[Word]) -> bool:
    first = row[0]
    is_apart = len(row) == 1 or row[1].box.x0 - first.box.x1 > MIN_GAP * first.box.height
    return first.text.isdecimal() and len(first.text) < 5 and is_apart
