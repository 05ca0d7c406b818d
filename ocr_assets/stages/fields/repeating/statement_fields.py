"""The fields around a table with a balance: where it starts and ends, and for which period."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import KEYWORD_FEATURE, Candidate, Span
from ocr_assets.stages.fields.keyed_values import NUMBER_WORD, keyed_places
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.repeating.cell_dates import SHORT_DATE, date_at_start, with_year
from ocr_assets.stages.fields.repeating.cell_numbers import CellNumber, NumberReader
from ocr_assets.stages.fields.repeating.table_words import TableWords, table_words
from ocr_assets.stages.language.identifiers import find_ibans
from ocr_assets.text.amounts import amount_text
from ocr_assets.text.keywords import HINT, Hit, skip

BALANCES = ("opening_balance", "closing_balance")
PERIOD = ("period_start", "period_end")
_UNTIL = re.compile(
    r"\s*(?:[-–—]|\b(?:to|through|thru|until|bis(?: zum)?|au|al?"
    r"|hasta(?: el)?|t/?m|tot(?: en met)?))"
    r"\s*:?\s*$",
    re.IGNORECASE,
)
_DAY_OR_SHORT_DATE = re.compile(
    rf"(?<![\w/.])(?:{SHORT_DATE.pattern}|(?P<day>[0-3]?\d)(?:\.|er)?)$", re.IGNORECASE
)
_ACCOUNT = re.compile(r"[A-Z]{0,4}[\dXx*•]{2,}(?:[ ./-]?[\dXx*•]{2,})*")
_MAX_DAYS = 370
_MAX_HEADING_DISTANCE = 150


class _Balance(NamedTuple):
    key: TextCell
    weight: float
    span: Span
    number: CellNumber


def statement_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    """For a class with both balances and a table. None for its other fields, or where the
    document has no such value in the form that statements use."""
    definition = layout.compiled.own
    if not (definition.tables and definition.fields.keys() >= {*BALANCES, name}):
        return []
    kind = definition.fields[name].type
    if name in BALANCES and kind == "amount":
        return list(_balance_candidates(layout, name))
    if name in PERIOD and kind == "date":
        return [found[PERIOD.index(name)] for found in [period_of(layout)] if found]
    if name == "account" and not definition.fields[name].pattern:
        return [found for found in [next(_accounts(layout), None)] if found]
    return []


def _candidate(value: str, span: Span, reason: str) -> Candidate:
    candidate = Candidate(value, [span])
    candidate.add(KEYWORD_FEATURE, wording=reason)
    candidate.doubt_reading()
    return candidate


def _words(layout: LayoutIndex) -> TableWords:
    return table_words(layout.compiled, next(iter(layout.compiled.definition.tables)))


def _balance_candidates(layout: LayoutIndex, name: str) -> Iterator[Candidate]:
    """A hint, such as "carried forward" or "balance on", may stand on every page. Then the first
    opens the statement and the last closes it, unless their dates say otherwise."""
    found = list(_balances(layout, name))
    best = max((balance.weight for balance in found), default=0)
    found = [balance for balance in found if balance.weight >= best - 0.15]
    if not found:
        return
    is_opening = name == BALANCES[0]
    if best <= HINT:
        if all(balance.key.dates for balance in found):
            found.sort(key=lambda balance: balance.key.dates[0].value)
        if is_opening and len(found) == 1 and found[0].key.means(BALANCES[1]):
            return
        found = found if is_opening else found[::-1]
    key, _, span, number = found[0]
    words = _words(layout)
    marks = (words.mark(word.text) for word in key.words if len(word.text) > 2)
    sign = number.sign or next(filter(None, marks), 0) or _sign_of_column(span.cell, words)
    yield _candidate(amount_text(number.size * (sign or 1)), span, f'labelled "{key.text}"')


def _balances(layout: LayoutIndex, name: str) -> Iterator[_Balance]:
    words = _words(layout)
    reader = NumberReader(words, layout.notation)
    for cell in (cell for cell in layout.cells if cell.means(name)):
        hit = next(hit for hit in cell.hits if hit.means(name))
        if _has_other_words(cell, hit, words) or cell.key().weight(name) < 0:
            continue
        weight = hit.weights[name]
        if beside := _beside(cell, hit.end, reader):
            yield _Balance(cell, weight, *beside)
        elif before := _before(cell, hit.start, reader):
            yield _Balance(cell, weight, *before)
        elif cell.below and (number := reader.read(cell.below.text)):
            # A column's heading may be the same words.
            is_heading = cell.below.below and reader.read(cell.below.below.text)
            yield _Balance(cell, weight - (0.6 if is_heading else 0.2), Span.of(cell.below), number)


def _has_other_words(cell: TextCell, hit: Hit, words: TableWords) -> bool:
    """As the name of a payee has. One may come before the keyword, and two beside a date."""
    unmatched = words.as_row(cell.text, cell.notation).unmatched
    others = [at for at in unmatched if not any(day.start <= at < day.end for day in cell.dates)]
    return len(others) > (2 if cell.dates else all(at < hit.start for at in others))


def _beside(cell: TextCell, start: int, reader: NumberReader) -> tuple[Span, CellNumber] | None:
    """The last of the figures that follow in the row, as sums of columns may come first."""
    following = takewhile(
        lambda other: len(other.text) < 5 or not other.key().unmatched, cell.right
    )
    found = None
    for other in following:
        if other.means(*BALANCES):
            break
        mark = "".join(after.text for after in other.right[:1] if not after.has_digits)
        if number := reader.read(f"{other.text} {mark}") or reader.read(other.text):
            found = Span.of(other), number
    ends = [start, *(day.end for day in cell.dates)]
    for word in () if found else re.finditer(r"(?<![^\s:])\S", cell.text):
        if word.start() >= max(ends) and (number := reader.read(cell.text[word.start() :])):
            is_date = re.fullmatch(r"\d\d\.\d\d\.", cell.text[word.start() :])
            if number.has_cents and not is_date:
                return Span(cell, word.start(), len(cell.text)), number
    return found


def _before(cell: TextCell, end: int, reader: NumberReader) -> tuple[Span, CellNumber] | None:
    """Where the text is a table's last column."""
    span = Span.of(cell.left[0]) if cell.left and not end else Span(cell, 0, max(end - 1, 0))
    number = None if cell.right else reader.read(span.text)
    return (span, number) if number and number.has_cents else None


def _sign_of_column(cell: TextCell, words: TableWords) -> int:
    """Without a column for balances, one that is owed stands among the debits."""
    for row in reversed(cell.layout.rows[max(cell.row - _MAX_HEADING_DISTANCE, 0) : cell.row]):
        texts = [words.as_heading(other.text, cell.notation) for other in row]
        signs = [0 if text.has_digits else words.title_sign(text) for text in texts]
        if {1, -1} <= set(signs) and row[0].page is cell.page:
            left = [
                sign for other, sign in zip(row, signs, strict=True) if other.box.x0 < cell.box.x1
            ]
            return left[-1] if left else 0
    return 0


@lru_cache(maxsize=1)
def period_of(layout: LayoutIndex) -> tuple[Candidate, Candidate] | None:
    """The first range of dates. Its start may lack the year, and the month too."""
    for cell in layout.cells:
        for end in cell.dates:
            before = [Span(cell, 0, end.start), *map(Span.of, cell.left[:2])]
            texts = [span.text for span in before]
            joined = " ".join(texts[::-1])
            if (until := _UNTIL.search(joined)) and (
                start := _start(joined[: until.start()], end.value, layout)
            ):
                day, length = start
                if 0 < (end.value - day).days <= _MAX_DAYS:
                    at = until.start() - (len(joined) - end.start)
                    first = (
                        Span(cell, max(at - length, 0), at)
                        if at > 0
                        else next(
                            (span for span in before[1:] if span.cell.has_digits), Span.of(cell)
                        )
                    )
                    return (
                        _candidate(day.isoformat(), first, "starts a period"),
                        _candidate(
                            end.value.isoformat(), Span(cell, end.start, end.end), "ends a period"
                        ),
                    )
    return None


def _start(text: str, end: date, layout: LayoutIndex) -> tuple[date, int] | None:
    """The date with which the text ends, and how long it is."""
    for whole in layout.notation.dates(text)[-1:]:
        if whole.end >= len(text) - 1:
            return whole.value, len(text) - whole.start
    if not (short := _DAY_OR_SHORT_DATE.search(text)):
        return None
    if short["day"]:
        return (
            (end.replace(day=int(short["day"])), len(short[0]))
            if 0 < int(short["day"]) < end.day
            else None
        )
    found = date_at_start(short[0], layout.notation.language)
    if not found:
        return None
    value = found.readings.get(layout.notation.date_order or "dmy") or next(
        iter(found.readings.values())
    )
    day = with_year(value, (date.fromordinal(end.toordinal() - 364), end))
    return (day, len(short[0])) if day else None


def _accounts(layout: LayoutIndex) -> Iterator[Candidate]:
    """The first, as those of payees follow."""
    for cell in layout.cells:
        for iban in find_ibans(cell.text) if cell.has_digits else ():
            span = Span(cell, iban.start, iban.end)
            yield _candidate(iban.value or "", span, "the first IBAN")
        for key, place in keyed_places(cell, "account") if cell.means("account") else ():
            text = place.cell.text
            match = _ACCOUNT.match(text, skip(NUMBER_WORD, text, place.start))
            is_iban = any(iban.start == place.start for iban in find_ibans(text))
            if match and sum(map(str.isdigit, match[0])) >= 4 and not (is_iban or place.cell.dates):
                span = Span(place.cell, *match.span())
                yield _candidate(match[0].replace(" ", ""), span, f'labelled "{key.text}"')
