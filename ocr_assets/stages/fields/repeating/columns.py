"""Where the columns under some headings part, and which of the table's columns each one is."""

from bisect import bisect
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations, groupby, pairwise

import numpy as np

from ocr_assets.classes.tables import NUMERIC
from ocr_assets.model.geometry import Line, Word
from ocr_assets.stages.fields.layout_index import text_of
from ocr_assets.stages.fields.repeating.cell_dates import date_at_start
from ocr_assets.stages.fields.repeating.cell_numbers import NumberReader
from ocr_assets.stages.fields.repeating.headings import Heading
from ocr_assets.stages.fields.repeating.printed_rows import DASHES, PrintedRow, upright_rules
from ocr_assets.stages.fields.repeating.table_words import Meaning, TableWords
from ocr_assets.text.annotated import Notation

_MAX_SAMPLE = 60
_END_STEP = 4.5
"""In line heights: after such a gap, rows are probably no longer the table's."""
_MIN_FIT, _CLEAR_FIT = 0.25, 0.7
"""The share of its cells that must be of a column's type: under its heading, and without one."""
_MAX_SHIFT = 4
_MAX_CELL_WORDS = 8

Cells = list[list[Word]]
"""One for each heading."""


def sample_of(rows: Sequence[PrintedRow]) -> list[PrintedRow]:
    """The first rows that have several cells."""
    sample: list[PrintedRow] = []
    for above, row in zip([*rows[:1], *rows], rows, strict=False):
        if len(sample) == _MAX_SAMPLE or (sample and row.step_from(above) > _END_STEP):
            break
        if len(row.phrases) > 1 or (row.has_figures and row.text[0].isdigit()):
            sample.append(row)
    return sample


def shift_between(earlier: Sequence[PrintedRow], rows: Sequence[PrintedRow]) -> float:
    """How far a scanned page lies to the right of the one before: the most edges then line up."""
    unit = earlier[0].height / 2

    def edges(rows: Sequence[PrintedRow]) -> Counter[tuple[int, int]]:
        boxes = (phrase.box for row in rows if len(row.phrases) > 1 for phrase in row.phrases)
        return Counter((side, round(box[side] / unit)) for box in boxes for side in (0, 2))

    old, new = edges(earlier), edges(rows[:_MAX_SAMPLE])
    shifts = sorted(range(-2 * _MAX_SHIFT, 2 * _MAX_SHIFT + 1), key=abs)
    return unit * max(
        shifts, key=lambda by: sum(n * old[side, x - by] for (side, x), n in new.items())
    )


class ColumnFitter:
    def __init__(self, words: TableWords, notation: Notation) -> None:
        self._words, self._language = words, notation.language
        self.numbers = NumberReader(words, notation)

    def fitted(self, headings: Sequence[Heading], sample: Sequence[PrintedRow]) -> list[Heading]:
        """Each with its column, or with none. Columns that have no heading are among them."""
        placed = self._with_bands([replace(heading) for heading in headings], sample)
        cuts = cuts_between(placed, sample)
        rows = [_by_centre(row.words, cuts) for row in sample]
        texts = [[_unless_dash(text_of(row[at])) for row in rows] for at in range(len(placed))]
        for heading, cells in zip(placed, texts, strict=True):
            self._by_words(heading, cells)
        self._pair_up(placed, texts)
        self._keep_the_best(placed)
        for heading, cells in zip(placed, texts, strict=True):
            if heading.column is None:  # "Balance after amount" may have lost to "Amount".
                self._by_words(heading, cells, taken={other.column for other in placed})
        self._by_content(placed, texts)
        return placed

    def _with_bands(self, headings: list[Heading], sample: Sequence[PrintedRow]) -> list[Heading]:
        """Cells need not lie under their heading: figures may be to its right, text to its left."""
        bands: list[list[Line]] = []
        phrases = [cell for row in sample for cell in row.phrases if cell.text.strip(DASHES)]
        end = -float("inf")
        for phrase in sorted(phrases, key=lambda phrase: phrase.box.x0):
            if sum(other.overlaps(phrase.box.x0, phrase.box.x1) for other in headings) < 2:
                bands += [[]] * (phrase.box.x0 > end)
                bands[-1].append(phrase)
                end = max(end, phrase.box.x1)
        spans = [(band[0].box.x0, max(phrase.box.x1 for phrase in band)) for band in bands]
        words = [word.box for phrase in phrases for word in phrase.words]
        bare = [at for at in headings if not any(at.overlaps(box.x0, box.x1) for box in words)]
        for band, (x0, x1) in zip(bands, spans, strict=True):
            if any(heading.overlaps(x0, x1) for heading in headings):
                continue
            at = bisect(headings, x0, key=lambda heading: heading.x0)
            neighbours = headings[max(at - 1, 0) : at + 1]
            is_figures = self._fit("amount", [phrase.text for phrase in band]) > _MIN_FIT
            free = [other for other in neighbours if other in bare][:: 1 if is_figures else -1]
            if free:
                free[0].x0, free[0].x1 = min(free[0].x0, x0), max(free[0].x1, x1)
                bare.remove(free[0])
            elif 4 * len(band) > len(sample) or (is_figures and not headings):
                headings.insert(at, Heading(x0, x1))
        return headings

    def is_of_type(self, kind: str, text: str) -> bool:
        if kind in NUMERIC:
            return self.numbers.read(text, kind) is not None
        is_date = date_at_start(text, self._language)
        if kind == "date":
            return is_date is not None
        return not (is_date and is_date.end == len(text))

    def _fit(self, kind: str, cells: Sequence[str]) -> float:
        filled = [text for text in cells if text.strip(DASHES)]
        return sum(self.is_of_type(kind, text) for text in filled) / len(filled) if filled else 0.5

    def _by_words(
        self, heading: Heading, cells: Sequence[str], taken: Collection[str | None] = ()
    ) -> None:
        scores = {}
        for meaning, weight in heading.weights.items():
            if meaning.column in taken:
                continue
            fit = self._fit(self._words.columns[meaning.column].type, cells)
            is_typed = not self._words.is_text(meaning.column)
            if fit >= _MIN_FIT or (
                weight == 1
                and not self._words.is_numeric(meaning.column)
                and len(heading.columns) == 1
            ):
                scores[meaning] = weight + fit * (1.5 if is_typed else 1)
        if scores:
            heading.column = max(scores, key=scores.__getitem__).column
            signs = {meaning.sign for meaning in scores if meaning.column == heading.column}
            heading.sign = sum(signs)  # "Debit/credit" has none.

    def _pair_up(self, headings: list[Heading], texts: list[list[str]]) -> None:
        """Of the columns for plus and for minus, only one or neither may say which it is."""
        signed = [at for at, heading in enumerate(headings) if heading.sign]
        for (left, first), (right, second) in pairwise(zip(headings, texts, strict=True)):
            spec = self._words.columns.get(left.column or "")
            is_pair = spec and spec.minus and left.column == right.column
            if is_pair and not signed and _take_turns(first, second):
                _sign_by_count((left, first), (right, second))
        if len(signed) != 1:
            return
        (at,) = signed
        column, sign = headings[at].column or "", headings[at].sign
        for other in (other for other in (at - 1, at + 1) if 0 <= other < len(headings)):
            is_free = headings[other].column in (None, column) and self._shows(column, texts[other])
            if is_free and _take_turns(texts[at], texts[other]):
                headings[other].column, headings[other].sign = column, -sign
                headings[other].weights = headings[at].weights
                return
        numbers = filter(None, map(self.numbers.read, texts[at]))
        is_plain = sign > 0 and Meaning(column) in headings[at].weights  # As "Amount in €" is.
        if is_plain or any(number.sign for number in numbers):
            headings[at].sign = 0

    def _keep_the_best(self, headings: list[Heading]) -> None:
        """A date or a number comes from one heading, or from those for plus and for minus."""
        for column in self._words.columns:
            own = [heading for heading in headings if heading.column == column]
            kept = [heading for heading in own if heading.sign]
            if len({heading.sign for heading in kept}) < 2:
                kept = [max(own, key=weight_of)] if own else []
            for heading in own if not self._words.is_text(column) else ():
                heading.column = column if heading in kept else None

    def _by_content(self, headings: list[Heading], texts: list[list[str]]) -> None:
        """A column that no heading names takes cells of its type, where that leaves no doubt."""
        is_blind = not any(heading.weights for heading in headings)
        specs = self._words.columns
        missing = [name for name in specs if all(other.column != name for other in headings)]
        # Free text chooses before a code or a name, as it takes the cells with the most letters.
        missing.sort(key=lambda name: specs[name].type != "text")
        for column in sorted(missing, key=self._words.is_text):
            spec = specs[column]
            free = [
                (heading, cells)
                for heading, cells in zip(headings, texts, strict=True)
                if self._is_free_for(column, heading) and self._shows(column, cells)
            ]
            is_needed = is_blind or spec.required
            rivals = sum(specs[other].type == spec.type for other in missing)
            is_clear = len(free) == rivals == 1 and not self._words.is_text(column)
            if not free or not (
                is_needed or (is_clear and 2 * free[0][1].count("") < len(free[0][1]))
            ):
                continue
            pairs = combinations(free, 2) if spec.minus else ()
            if pair := next((two for two in pairs if _take_turns(two[0][1], two[1][1])), None):
                pair[0][0].column = pair[1][0].column = column
                _sign_by_count(*pair)
            elif self._words.is_text(column) and rivals == 1:
                max(free, key=lambda other: _letters(other[1]))[0].column = column
            else:
                free[0][0].column = column
        # Text with wide gaps in it is still one column.
        for (left, heading), cells in zip(pairwise(headings), texts[1:], strict=True):
            is_free = not (heading.text or heading.column) and self._fit("date", cells) < _CLEAR_FIT
            if is_free and self._words.is_text(left.column):
                heading.column, heading.weights = left.column, left.weights

    def _is_free_for(self, column: str, heading: Heading) -> bool:
        """A long heading over text may hold a word for figures by chance."""
        is_text = self._words.is_text
        is_misled = is_text(column) and not any(map(is_text, heading.columns))
        return not heading.column and (not heading.weights or is_misled)

    def _shows(self, column: str, cells: Sequence[str]) -> bool:
        kind, filled = self._words.columns[column].type, list(filter(None, cells))
        if kind == "amount":  # Not a column of reference numbers.
            numbers = [self.numbers.read(text) for text in filled]
            return sum(bool(n and n.has_cents) for n in numbers) > _CLEAR_FIT * len(filled)
        is_figures = self._words.is_text(column) and self._fit("amount", filled) > _CLEAR_FIT
        return bool(filled) and self._fit(kind, filled) >= _CLEAR_FIT and not is_figures

    def cells_of(
        self, row: PrintedRow, headings: Sequence[Heading], cuts: Sequence[float]
    ) -> Cells:
        """Text that runs on into the next column stays whole, unless a value starts or ends."""
        cells: Cells = [[] for _ in headings]
        is_prose = len(row.phrases) == 1 and len(row.words) > _MAX_CELL_WORDS
        for phrase in row.phrases:
            owner = bisect(cuts, phrase.words[0].box.centre_x)
            for at, run in groupby(phrase.words, lambda word: bisect(cuts, word.box.centre_x)):
                words = list(run)
                if at != owner and cells[owner]:
                    typed = [
                        self.is_of_type(self._words.columns[column].type, text_of(own))
                        for column, own in (
                            (headings[owner].column, cells[owner]),
                            (headings[at].column, words),
                        )
                        if column and not self._words.is_text(column)
                    ]
                    first, start = words[0].box, cuts[at - 1] if at else 0
                    is_lined_up = abs(first.x0 - start) < first.height / 2 and not is_prose
                    is_text = self._words.is_text(headings[at].column) or not typed
                    owner = at if any(typed) or (is_lined_up and is_text) else owner
                cells[owner] += words
        return cells


def weight_of(heading: Heading) -> float:
    own = (
        weight for meaning, weight in heading.weights.items() if meaning.column == heading.column
    )
    return max(own, default=0)


def _sign_by_count(*pair: tuple[Heading, list[str]]) -> None:
    """Most rows of an account take from it. A check may turn both signs."""
    (fuller, _), (other, _) = sorted(pair, key=lambda column: column[1].count(""))
    fuller.sign, other.sign = -1, 1


def _letters(cells: Sequence[str]) -> int:
    return sum(map(str.isalpha, "".join(cells)))


def _unless_dash(text: str) -> str:
    return text if text.strip(DASHES) else ""


def _take_turns(one: Sequence[str], other: Sequence[str]) -> bool:
    return sum(bool(a and b) for a, b in zip(one, other, strict=True)) <= max(
        len(one) // 10, len(one) > 3
    )


def _by_centre(words: Sequence[Word], cuts: Sequence[float]) -> Cells:
    cells: Cells = [[] for _ in range(len(cuts) + 1)]
    for word in words:
        cells[bisect(cuts, word.box.centre_x)].append(word)
    return cells


def cuts_between(headings: Sequence[Heading], sample: Sequence[PrintedRow]) -> list[float]:
    """Between each two headings, the line that cuts the least print: a rule, or the last such."""
    phrases = [phrase.box for row in sample for phrase in row.phrases]
    words = [word.box for row in sample for word in row.words]
    starts, ends = (np.sort([box[side] for box in (*phrases, *words, *words)]) for side in (0, 2))
    rules = upright_rules(sample[0].page, sample[0].middle) if sample else []
    margin = sample[0].height / 20 if sample else 0
    cuts = []
    for left, right in pairwise(headings):
        edges = sorted({box.x0 - margin for box in words}, reverse=True)
        places = [x for x in (*rules, right.x0 - margin, *edges) if left.x1 <= x <= right.x0]
        crossed = np.searchsorted(starts, places) - np.searchsorted(ends, places)
        cuts.append(places[int(crossed.argmin())] if places else right.x0)
    return cuts
