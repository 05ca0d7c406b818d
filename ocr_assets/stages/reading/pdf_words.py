"""From a PDF's runs of letters to the words and lines that a person reads."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from string import ascii_lowercase

from ocr_assets.model.geometry import Box, Line, Word, enclosing, in_rows
from ocr_assets.stages.reading.pdf_letters import UNMAPPED, Letters, Run

WIDE_GAP = 0.8  # In line heights: a wider one ends a line.
_NARROW_GAP = 0.19  # Less than a space.

_DIGITS_MEET = re.compile(r"[0-9][.,–−-]?[0-9]")
_NUMBER_END = re.compile(r"\d[.,]?$")
_WHOLE_AMOUNT = re.compile(r"\D{0,4}(?:\d+|\d{1,3}(?:[.,'’]\d{3})+)[.,]?")
_MARK = re.compile(f"[–−{UNMAPPED}-]?[0-9]")
_RAISED = str.maketrans("0123456789-–−)", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁾")
_LATIN_CODE = re.compile(r"(?=.*[A-Za-z])(?=.*[^A-Za-z])[!-~À-ɏ]+")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def without_false_breaks(letters: Letters, runs: Sequence[Run]) -> list[Run]:
    """PDFium may break the line between two letters that touch, if they are drawn one by one."""
    words: list[Run] = []
    for run in runs:
        before = words[-1] if words else run
        reach = 0.08 * (run.box.y1 - run.box.y0)
        if (
            abs(run.box.x0 - before.box.x1) < reach
            and letters.text[before.end : run.start] == "\r\n"
            and abs(letters.baseline(run.start) - letters.baseline(before.end - 1)) < reach
        ):
            box = enclosing([before.box, run.box])
            words[-1] = before._replace(text=before.text + run.text, box=box, end=run.end)
        else:
            words.append(run)
    return words


def with_codes_in_order(letters: Letters, runs: Sequence[Run]) -> list[Run]:
    """In a right-to-left line PDFium turns the parts of a Latin code round: X1 becomes 1X."""
    if not _RIGHT_TO_LEFT.search(letters.text):
        return list(runs)
    return [_in_order(letters, run) if _LATIN_CODE.fullmatch(run.text) else run for run in runs]


def _in_order(letters: Letters, run: Run) -> Run:
    boxes = {index: letters.box(index) for index in letters.indexes(run)}
    order = sorted(boxes, key=lambda index: boxes[index].x0)
    if order == list(boxes):
        return run
    text = "".join(letters.text[index] for index in order)
    code = text.lstrip(".,:;!?")  # What ends the clause stands on the left.
    return run._replace(text=code + text.removesuffix(code), box=enclosing(boxes.values()))


def with_raised_digits(letters: Letters, runs: Sequence[Run]) -> list[Run]:
    """Digits that are raised after a number are its cents, or else a word of superscripts."""
    runs = [
        part
        for run in runs
        for part in ((run,) if run.text.isalpha() else _split_at_steps(letters, run))
    ]
    raised = {
        index
        for index, (before, run) in enumerate(pairwise(runs), 1)
        if _MARK.match(run.text)
        and _NUMBER_END.search(before.text)
        and abs(run.box.x0 - before.box.x1) < 0.3 * before.box.height
        and run.drawn_by != letters.drawn_by(before.end - 1)
        and _is_above(letters, run.start, before.end - 1)
    }
    if not raised:
        return runs
    words: list[Run] = []
    for index, run in enumerate(runs):
        if index not in raised:
            words.append(run)
        elif _are_cents(runs, index, raised):
            whole = words.pop()
            point = "" if whole.text[-1] in ".," else "," if "." in whole.text else "."
            box = enclosing([whole.box, run.box])
            words.append(whole._replace(text=whole.text + point + run.text, box=box))
        else:
            box = run.box._replace(y1=words[-1].box.y1)  # So that it stays in its line.
            words.append(run._replace(text=run.text.translate(_RAISED), box=box))
    return words


def _split_at_steps(letters: Letters, run: Run) -> list[Run]:
    """A change of size or baseline takes a new text object, so most numbers need no closer look."""
    if (
        not _DIGITS_MEET.search(run.text)
        or letters.drawn_by(run.end - 1) == run.drawn_by
        or run.text != letters.text[run.start : run.end]
    ):
        return [run]
    baselines = {index: letters.baseline(index) for index in letters.indexes(run)}
    lowest = max(baselines, key=baselines.__getitem__)
    if baselines[lowest] - min(baselines.values()) < 0.1 * run.box.height:
        return [run]
    parts = [part for _, part in letters.split(run, lambda at: _is_above(letters, at, lowest))]
    is_ambiguous = any(
        _NUMBER_END.search(before.text) and _MARK.match(after.text)
        for before, after in pairwise(parts)
    )
    return parts if is_ambiguous else [run]


def _is_above(letters: Letters, index: int, base: int) -> bool:
    rise, (size, _) = letters.baseline(base) - letters.baseline(index), letters.size_and_angle(base)
    return 0.15 * size < rise < 0.7 * size and letters.size_and_angle(index)[0] < 1.05 * size


def _are_cents(runs: Sequence[Run], index: int, raised: set[int]) -> bool:
    """Two digits after a whole number, unless they are a power or a note on the page has them."""
    whole, cents = runs[index - 1], runs[index]
    if not (re.fullmatch(r"\d\d", cents.text) and _WHOLE_AMOUNT.fullmatch(whole.text)):
        return False
    for at, run in enumerate(runs):
        is_small = run.box.height < 0.9 * whole.box.height
        if is_small and at not in raised and re.match(rf"{cents.text}(?![\d.,]*\d)", run.text):
            starts_line = at == 0 or not _follows(run.box, runs[at - 1].box)
            if starts_line and run.box.y0 > whole.box.y1 and _is_followed(runs, at):
                return False
    beside = [run.text for run in runs[max(index - 2, 0) : index + 2]]
    if any(unicodedata.category(sign) == "Sc" for sign in "".join(beside)):
        return True
    if re.fullmatch(r"\W*(?:2|10|(?:19|20)\d\d)\W?", whole.text):
        return False
    return not _is_followed(runs, index) or re.fullmatch("[A-Z]{3}", beside[-1]) is not None


def _is_followed(runs: Sequence[Run], index: int) -> bool:
    return index + 1 < len(runs) and _follows(runs[index + 1].box, runs[index].box)


def with_spaced_words(letters: Letters, runs: Sequence[Run]) -> list[Run]:
    """Join the letters of a word that is set with space between them."""
    words: list[Run] = []
    chain: list[Run] = []
    for run, after in zip(runs, [*runs[1:], *runs[-1:]], strict=True):
        is_close = 0 < after.box.x0 - run.box.x1 < _NARROW_GAP * (run.box.y1 - run.box.y0)
        is_beside = bool(chain) or len(after.text) == 1 or is_close
        is_link = len(run.text) == 1 or (is_beside and _is_spaced(letters, run))
        if chain and not (is_link and _is_in_step(run.box, chain[-1].box)):
            words += _spaced_words(letters, chain)
            chain = []
        (chain if is_link else words).append(run)
    return words + _spaced_words(letters, chain)


def _is_spaced(letters: Letters, run: Run) -> bool:
    """Kerning draws some letters of a spaced word so near that PDFium sees no space."""
    first = letters.box(run.start + 1).x0 - letters.box(run.start).x1
    height = run.box.height
    return first > 0.01 * height and median(_letter_gaps(letters, run) or [0]) > 0.04 * height


def _letter_gaps(letters: Letters, run: Run) -> list[float]:
    boxes = map(letters.box, letters.indexes(run))
    return [after.x0 - before.x1 for before, after in pairwise(boxes)]


def _is_in_step(box: Box, before: Box) -> bool:
    height = before.height
    return abs(box.y1 - before.y1) < 0.12 * height and 0 < box.x0 - before.x1 < 2 * height


def _spaced_words(letters: Letters, chain: list[Run]) -> list[Run]:
    if len(chain) < 2:
        return chain
    gaps = [after.box.x0 - before.box.x1 for before, after in pairwise(chain)]
    inner = [gap for run in chain if len(run.text) > 1 for gap in _letter_gaps(letters, run)]
    height, spacing = chain[0].box.height, median(gaps + inner)
    groups = [[chain[0]]]
    for gap, run in zip(gaps, chain[1:], strict=True):
        if gap > spacing + 0.15 * height:
            groups.append([])
        groups[-1].append(run)
    longest = max(groups, key=len)
    if len(longest) == 1:
        return chain
    is_typed = not letters.is_generated(longest[0].end)
    if spacing > WIDE_GAP * height or not _is_a_word(longest, is_typed=is_typed):
        return chain
    words = []
    for group in groups:
        x0, y0, x1, y1 = enclosing(run.box for run in group)
        box = Box(x0 - spacing / 2, y0, x1 + spacing / 2, y1)  # So that the words stay one line.
        text = "".join(run.text for run in group)
        words.append(group[0]._replace(text=text, box=box, end=group[-1].end))
    return words


def _is_a_word(group: Sequence[Run], *, is_typed: bool) -> bool:
    """Not a scale (A B C D, 1 2 3), a row of marks (X X X) or a formula."""
    text = "".join(run.text for run in group)
    if re.fullmatch(r"\D?\d[\d.,]*[.,]\d\d\D?", text):
        return True
    word = text.strip(".,:;!?").lower()
    return (
        len(word) >= (3 if text.isupper() and not is_typed else 4)
        and word.isalpha()
        and (text.isupper() or text[1:].islower())
        and len(set(word)) > 2
        and word not in ascii_lowercase
        and (not word.isascii() or re.search("[aeiouy]", word) is not None)
    )


def lines_of(words: Sequence[Word]) -> list[Line]:
    """Join words that follow each other, and then pieces that were drawn out of order."""
    breaks = (at for at in range(1, len(words)) if not _follows(words[at].box, words[at - 1].box))
    pieces = [Line.of(words[start:end]) for start, end in pairwise([0, *breaks, len(words)]) if end]
    lines = [line for row in in_rows(pieces) for line in _joined(row)]
    if not _RIGHT_TO_LEFT.search("".join([word.text for word in words])):
        return lines
    is_leftward = sum(map(_direction, words)) <= 0
    return [_as_read(line, is_leftward or _is_leftward(line.words)) for line in lines]


def _direction(word: Word) -> int:
    """-1 for Arabic and Hebrew, 1 for other letters, and 0 for numbers and signs."""
    return -1 if _RIGHT_TO_LEFT.search(word.text) else int(any(map(str.isalpha, word.text)))


def _is_leftward(words: Sequence[Word]) -> bool:
    """Most of the words say so, or the first and the last."""
    directions = [direction for direction in map(_direction, words) if direction]
    return sum(directions) <= 0 or directions[0] == directions[-1] == -1


def _as_read(line: Line, is_leftward: bool) -> Line:
    """From left-to-right order to that of reading."""
    if -1 not in map(_direction, line.words):
        return line
    phrases = list(_phrases(line.words, 1 if is_leftward else -1))
    if is_leftward:
        return line._replace(words=tuple(word for phrase in phrases[::-1] for word in phrase))
    return line._replace(words=tuple(word for phrase in phrases for word in phrase[::-1]))


def _phrases(words: Sequence[Word], against: int) -> Iterator[Sequence[Word]]:
    """Each stretch that runs `against` its line, and each other word alone."""
    start = 0
    while start < len(words):
        end = start + 1
        if _direction(words[start]) == against:
            for index in range(start + 1, len(words)):
                direction = _direction(words[index])
                if direction == -against:
                    break
                if direction or (against == 1 and words[index].text[0].isdigit()):
                    end = index + 1  # A number belongs to the Latin name before it.
        yield words[start:end]
        start = end


def _joined(pieces: Sequence[Line]) -> list[Line]:
    groups: list[list[Line]] = []
    for piece in pieces:
        if groups and _follows(piece.words[0].box, groups[-1][-1].words[-1].box):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return [group[0] if len(group) == 1 else Line.joined(group) for group in groups]


def _follows(box: Box, before: Box) -> bool:
    (left, top, _, bottom), (_, y0, x1, y1) = box, before
    height = bottom - top if bottom - top < y1 - y0 else y1 - y0
    shared = (bottom if bottom < y1 else y1) - (top if top > y0 else y0)
    return -0.5 * height < left - x1 < WIDE_GAP * height and shared > 0.5 * height
