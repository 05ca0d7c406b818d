"""The rows of `form_pairs`."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from statistics import median

from ocr_assets.model.geometry import Line, Word, in_rows, spans_of
from ocr_assets.model.page import Page
from ocr_assets.model.rows import PairRow
from ocr_assets.stages.layout.direction import as_read
from ocr_assets.stages.layout.forms.boxes import (
    BOX_SIGN,
    Pair,
    box_pairs,
    with_brackets_joined,
    without_misread_boxes,
)
from ocr_assets.stages.layout.forms.features import COLONS, has_key_word
from ocr_assets.stages.layout.forms.linking import Classifier, fitted_classifier, linked
from ocr_assets.stages.layout.forms.screening import MAX_KEY, wanted_lines
from ocr_assets.stages.layout.prose import is_figure, is_sideways, prose_flags
from ocr_assets.stages.layout.rulings import Rulings

MAX_LINE_OF_FORM = 16  # In words.
MAX_AT_ONCE = 600  # Words. Neighbours are sought among all of them.

_BLANK = r"_{2,}|\.{4,}|…+"
_AFTER_COLON = r"(?<=[^\W\d_][:：])(?![/\\:])|(?<=[.#][:：])"
# Signs, list numbers and web addresses.
_NO_KEY = re.compile(r"\W*|\(?(\w|\d+|[ivx]+)[.)]|.*://.*|https?:")
_MAY_BE_SEAM = re.compile(f"{_BLANK}|[:：].|{BOX_SIGN}")
_SEAM = re.compile(f"{_BLANK}|{_AFTER_COLON}|(?<={BOX_SIGN})|(?={BOX_SIGN})")


def pair_rows(page: Page) -> Iterator[PairRow]:
    page = as_read(page)
    for pair in pairs_of(page):
        key = page.fractions(pair.key_box)
        yield {
            "page": page.number,
            "key": pair.key,
            "value": pair.value,
            "checked": pair.checked,
            **page.fractions(pair.box),
            "key_x0": key["x0"],
            "key_y0": key["y0"],
            "key_x1": key["x1"],
            "key_y1": key["y1"],
            "word_spans": spans_of(pair.words),
            "key_word_spans": spans_of(pair.key_words),
        }


def pairs_of(page: Page, classify: Classifier = fitted_classifier) -> list[Pair]:
    """From top to bottom."""
    wanted = wanted_lines(page)
    if not (any(wanted) or page.form_fields):
        return []
    level = [
        line
        for line in compress(page.traced_lines(), wanted)
        if line.box.height > 0 and not is_sideways(line)
    ]
    height = median(line.box.height for line in level) if level else 1.0
    if page.marks.ticks and page.method != "pdf_text":
        level = [without_misread_boxes(line, page.marks.ticks) for line in level]
    lines = [Line.of(words) for line in level if (words := _separate_words(line))]
    pairs, taken = box_pairs(page, [word for line in lines for word in line.words], height)
    if taken:
        free = ([word for word in line.words if word not in taken] for line in lines)
        lines = [Line.of(words) for words in free if words]
    rulings = Rulings(page.marks.rules, height)
    printed = [
        Pair(key.text, key.box, key.words, value.text, value.box, value.words)
        for rows in _chunks(lines)
        for key, value in _with_lines_joined(linked(rows, rulings, classify), height)
        if _is_key(key.text) and any(map(str.isalnum, value.text)) and not _is_section(key, value)
    ]
    is_form = len({pair.key for pair in printed if has_key_word(pair.key)}) + len(pairs) > 1
    pairs += printed if is_form else filter(_is_plain_pair, printed)
    return sorted(pairs, key=lambda pair: (round(pair.box.centre_y / height), pair.box.x0))


def _with_lines_joined(links: list[tuple[Line, Line]], height: float) -> list[tuple[Line, Line]]:
    """Lines of words close below each other after one colon, such as an address, are one value."""
    joined: list[tuple[Line, Line]] = []
    for key, value in sorted(links, key=lambda link: (link[0].box, link[1].box.y0)):
        if joined and joined[-1][0] == key and key.text.endswith(COLONS):
            above = joined[-1][1]
            is_close = (
                value.box.y0 - above.box.y1 < height and abs(value.box.x0 - above.box.x0) < height
            )
            if is_close and not is_figure(above.text):
                value = Line.joined([joined.pop()[1], value])
        joined.append((key, value))
    return joined


def _is_key(text: str) -> bool:
    is_mid_sentence = text[0].islower() and text.count(" ") > 1 and not has_key_word(text)
    return not (_NO_KEY.fullmatch(text) or is_mid_sentence) and text.count(" ") < 3 * MAX_KEY


def _is_section(key: Line, value: Line) -> bool:
    """A numbered heading and its paragraph."""
    is_heading = key.text[0].isdigit() and key.text[-1].isalpha()
    return is_heading and len(value.words) > MAX_KEY and value.box.y0 > key.box.centre_y


def _is_plain_pair(pair: Pair) -> bool:
    """The trees know only forms, and elsewhere pair menus, captions and a message with its time."""
    is_quantity = is_figure(pair.value) and ":" not in pair.value and not is_figure(pair.key)
    return is_quantity or pair.key.endswith(COLONS) or has_key_word(pair.key)


def _separate_words(line: Line) -> list[Word]:
    """Without the blanks to write on, and cut where a value or a tick box touches a key."""
    words = []
    for word in line.words:
        if (text := word.text).isalnum() or (text.strip("_|") and not _MAY_BE_SEAM.search(text)):
            words.append(word)
            continue
        seams = [(0, 0), *(seam.span() for seam in _SEAM.finditer(text)), (len(text), len(text))]
        parts = (word.part(start, end) for (_, start), (end, _) in pairwise(seams))
        words += (part for part in parts if part.text.strip("_|"))
    return with_brackets_joined(words)


def _chunks(lines: Sequence[Line]) -> Iterator[list[list[Line]]]:
    prose = {id(line) for line, flag in zip(lines, prose_flags(lines), strict=True) if flag}
    rows: list[list[Line]] = []
    count = 0
    for row in in_rows(lines):
        atoms = _with_colons([atom for line in row for atom in _atoms(line, id(line) in prose)])
        if count + len(atoms) > MAX_AT_ONCE and rows:
            yield rows
            rows, count = [], 0
        rows.append(atoms[:MAX_AT_ONCE])
        count += len(atoms)
    if rows:
        yield rows


def _with_colons(atoms: list[Line]) -> list[Line]:
    """A colon that stands apart, or clings to the value, goes to its key."""
    joined: list[Line] = []
    for atom in atoms:
        first, *rest = atom.words
        if joined and first.text.startswith(COLONS):
            *start, last = joined[-1].words
            colon, after = first.part(0, 1), first.part(1, len(first.text))
            key = last._replace(text=last.text + colon.text, spans=spans_of([last, colon]))
            joined[-1] = Line.of([*start, key])
            rest = [after._replace(box=first.box), *rest] if after.text else rest
            joined += [Line.of(rest)] if rest else []
        else:
            joined.append(atom)
    return joined


def _atoms(line: Line, is_prose: bool) -> list[Line]:
    """A line of prose is cut at most after a key at its start."""
    words = line.words
    ends = [at for at, word in enumerate(words[:-1], 1) if word.text.endswith(COLONS)]
    if (is_prose or len(words) > MAX_LINE_OF_FORM) and len(ends) < 2:
        cuts = [0, *(end for end in ends if end <= MAX_KEY), len(words)]
        return [Line.of(words[start:end]) for start, end in pairwise(cuts)]
    return [Line((word,), word.box) for word in words]
