"""The fields around a table with a balance: where it starts and ends, and for which period."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import KEYWORD_FEATURE, Candidate, Span
from ocr_assets.stages.fields.currency_candidates import currency_candidates
from ocr_assets.stages.fields.keyed_values import NUMBER_WORD, keyed_places
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell, text_of
from ocr_assets.stages.fields.repeating.cell_numbers import CellNumber, NumberReader
from ocr_assets.stages.fields.repeating.periods import period_of
from ocr_assets.stages.fields.repeating.table_words import TableWords, other_words, table_words
from ocr_assets.stages.language.identifiers import find_ibans
from ocr_assets.text.amounts import amount_text
from ocr_assets.text.currencies import currency_of, find_signs
from ocr_assets.text.keywords import HINT, KEYWORD, Hit, skip

BALANCES = ("opening_balance", "closing_balance")
PERIOD = ("period_start", "period_end")
_ACCOUNT = re.compile(r"[A-Z]{0,4}[\dXx*•]{2,}(?:[ ./-]?[\dXx*•]{2,})*")
_WORD_START = re.compile(r"(?<![^\s:])[^\s:]")
_DOTTED_DAY = re.compile(r"\d\d\.\d\d\.")
_MAX_HEADING_DISTANCE = 150


class _Balance(NamedTuple):
    key: TextCell
    weight: float
    span: Span
    number: CellNumber


def statement_candidates(layout: LayoutIndex, name: str) -> list[Candidate] | None:
    """For a class with both balances and a table. None leaves the field to its keywords."""
    definition = layout.compiled.own
    if not (definition.tables and definition.fields.keys() >= {name, *BALANCES}):
        return None
    spec = definition.fields[name]
    if name in BALANCES and spec.type == "amount":
        return list(_balance_candidates(layout, name))
    if name in PERIOD and spec.type == "date" and (period := period_of(layout)):
        at = PERIOD.index(name)
        return [_candidate(period.days[at].isoformat(), period.spans[at], "in a range of dates")]
    if name == PERIOD[1] and spec.type == "date" and not any(c.means(name) for c in layout.cells):
        return list(_closing_day(layout)) or None
    if spec.type == "currency":
        return list(islice(_currencies(layout, name), 1)) or None
    if name == "account" and not spec.pattern:
        return list(islice(_accounts(layout), 1)) or None
    return None


def _candidate(value: str, span: Span, reason: str) -> Candidate:
    candidate = Candidate(value, [span])
    candidate.add(KEYWORD_FEATURE, wording=reason)
    candidate.doubt_reading()
    return candidate


def _words(layout: LayoutIndex) -> TableWords:
    """Those of the class's own table, also where it is taught within a base."""
    own = layout.compiled.own
    return table_words(layout.compiled.within(own.name), next(iter(own.tables)))


def _balance_candidates(layout: LayoutIndex, name: str) -> Iterator[Candidate]:
    for key, _, span, number in _chosen(layout, name):
        words = _words(layout)
        marks = (words.mark(word.text) for word in key.words if len(word.text) > 2)
        sign = number.sign or next(filter(None, marks), 0) or _sign_of_column(span.cell, words)
        yield _candidate(amount_text(number.size * (sign or 1)), span, f'labelled "{key.text}"')


def _closing_day(layout: LayoutIndex) -> Iterator[Candidate]:
    for key in (balance.key for balance in _chosen(layout, BALANCES[1])):
        for day in key.dates[:1]:
            span = Span(key, day.start, day.end)
            yield _candidate(day.value.isoformat(), span, "the day of the closing balance")


def _currencies(layout: LayoutIndex, name: str) -> Iterator[Candidate]:
    """That of a balance or of its heading, as the rows name those of purchases abroad."""
    words = _words(layout)
    cells = [balance.span.cell for name in BALANCES for balance in _chosen(layout, name)]
    headers = (row for row in layout.rows if not any(cell.has_digits for cell in row))
    cells += next((row for row in headers if len(row) > 2 and _heads_table(row, words)), [])
    signs = ((cell, sign) for cell in cells for sign in find_signs(cell.text))
    for cell, sign in signs:
        if sign[0] == "$":  # Which dollar is meant is for the whole document to say.
            for dollar in currency_candidates(layout, name, None):
                if "$" in dollar.spans[0].text:
                    found = _candidate(dollar.value, dollar.spans[0], "beside a balance")
                    found.ambiguity = dollar.ambiguity
                    yield found
        elif code := currency_of(sign[0], layout.notation.language):
            yield _candidate(code, Span(cell, *sign.span()), "beside a balance or in a heading")


@lru_cache(maxsize=2)
def _chosen(layout: LayoutIndex, name: str) -> list[_Balance]:
    """One or none. A hint, such as "carried forward", may stand on every page. Then the first
    opens the statement and the last closes it, unless their dates say otherwise."""
    is_opening = name == BALANCES[0]
    found = [
        balance
        for balance in _balances(layout, name)
        if balance.weight > HINT or _opens(balance.key) in (None, is_opening)
    ]
    best = max((balance.weight for balance in found), default=0)
    found = [balance for balance in found if balance.weight >= best - 0.15]
    if not found:
        return []
    if best <= HINT:
        if all(balance.key.dates for balance in found):
            found.sort(key=lambda balance: balance.key.dates[0].value)
        other = {balance.key for balance in _balances(layout, BALANCES[1])}
        is_alone = len(found) == 1 and other == {found[0].key}
        if is_opening and is_alone and not _opens(found[0].key):
            return []
        found = found if is_opening else found[::-1]
    return found[:1]


def _opens(key: TextCell) -> bool | None:
    """Whether its date is at the period's start or at its end. None if it has no such date."""
    if not (key.dates and (period := period_of(key.layout))):
        return None
    (start, end), day = period.days, key.dates[0].value
    return None if start < day < end else day <= start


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
        elif _heads_table(layout.rows[cell.row], words):
            continue
        elif cell.below and (number := reader.read(cell.below.text)):
            # A column's heading may be the same words.
            is_heading = cell.below.below and reader.read(cell.below.below.text)
            yield _Balance(cell, weight - (0.6 if is_heading else 0.2), Span.of(cell.below), number)
    for cell in (cell for cell in layout.cells if cell.has_digits):
        if _is_under_keyword(cell, name, words) and (number := reader.read(cell.text)):
            yield _Balance(cell.above or cell, KEYWORD - 0.2, Span.of(cell), number)


def _is_under_keyword(cell: TextCell, name: str, words: TableWords) -> bool:
    """In a narrow box, "Beginning" may stand over "balance"."""
    upper, lower = (cell.layout.row_on(cell.page, cell.row - up) for up in (2, 1))
    over = [
        [word for other in row for word in other.words if word.box.overlap_x(cell.box) > 0]
        for row in (upper, lower)
    ]
    text = text_of(over[0] + over[1])
    hits = cell.layout.compiled.keywords.hits(text) if all(over) else []
    is_whole = any(hit.means(name) and hit.end - hit.start == len(text) for hit in hits)
    return is_whole and not _heads_table(upper + lower, words)


def _heads_table(row: list[TextCell], words: TableWords) -> bool:
    hits = (hit for cell in row for hit in words.as_heading(cell.text, cell.notation).hits)
    named = {meaning.column for hit in hits for meaning in words.meanings_of(hit)}
    return any(map(words.is_date, named)) and any(map(words.is_text, named))


def _has_other_words(cell: TextCell, hit: Hit, words: TableWords) -> bool:
    """As the name of a payee has. One may come before the keyword, and two beside a date."""
    if hit.end == len(cell.text) and hit.weights.get(BALANCES[0]) == HINT:
        return False  # The account's name, and then "Balance forward".
    unknown = other_words(words.as_row(cell.text, cell.notation))
    others = [at for at in unknown if not hit.start <= at < hit.end]
    return len(others) > (2 if cell.dates else all(at < hit.start for at in others))


def _beside(cell: TextCell, start: int, reader: NumberReader) -> tuple[Span, CellNumber] | None:
    """The last of the figures that follow in the row, as sums of columns may come first."""
    later = (hit.start for hit in cell.hits if hit.start > start and hit.means(*BALANCES))
    end = len(cell.text[: next(later, len(cell.text))].rstrip(" |;,"))
    following = cell.right if end >= len(cell.text) - 1 else []
    found = None
    for other in takewhile(lambda other: len(other.text) < 5 or other.has_digits, following):
        if other.means(*BALANCES) or (len(other.text) > 4 and other.key().unmatched):
            break
        mark = "".join(after.text for after in other.right[:1] if not after.has_digits)
        if number := reader.read(f"{other.text} {mark}") or reader.read(other.text):
            found = Span.of(other), number
    start = max([start, *(day.end for day in cell.dates if day.end < end)])
    for word in () if found else _WORD_START.finditer(cell.text, start, end):
        span = Span(cell, word.start(), end)
        number = None if _DOTTED_DAY.fullmatch(span.text) else reader.read(span.text)
        if number and (number.has_cents or not cell.notation.decimal):
            return span, number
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
