"""The number in a table's cell, with the sign or the mark that is printed beside it."""

import re
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from ocr_assets.stages.fields.items.decimals import LARGEST
from ocr_assets.stages.fields.repeating.table_words import TableWords
from ocr_assets.text.amounts import find_numbers, repair_amounts
from ocr_assets.text.annotated import Notation
from ocr_assets.text.currencies import is_sign

_CELL = re.compile(r"(?P<before>\D*?)(?P<digits>\.?\d(?:[\d.,'’\s]*\d)?(?:[.,]-+)?)(?P<after>\D*)")
_WITH_UNIT = re.compile(
    r"(?P<before>[-−–+]?)(?P<digits>\.?\d(?:[\d.,'’]*\d)?)(?P<after>(?: ?[^\W\d_]| ?[%°*↑↓]).*)"
)
_SURELY_CENTS = re.compile(r"\d{1,3}(?:[.,'’ ]{1,2}\d{3})*(?: ?[.,] ?)\d\d")
_WITH_CODE = re.compile(r"[\d.,]+[.,]\d\d ?[A-Z]{1,2}")
_DURATION = re.compile(r"(\d{1,4}):([0-5]\d)(?: ?h\w*)?")
_ONE_DECIMAL = re.compile(r"(?<![\d.,])(?:\d+([.,])\d|0([.,])\d+)(?![.,]?\d)")
_MINUS = re.compile(r"[-−–—]")
_TOKENS = re.compile(r"[^\s()+*\-−–—]+")


class CellNumber(NamedTuple):
    size: Decimal
    sign: int
    """As printed; 0 if none is."""
    is_marked: bool = False
    """Whether the sign is a word, such as CR."""
    has_code: bool = False
    """Whether other capitals follow it, which may stand for a sign."""

    @property
    def value(self) -> Decimal:
        return self.size * (self.sign or 1)

    @property
    def has_cents(self) -> bool:
        return self.size.as_tuple().exponent in (-2, -3)


class NumberReader:
    def __init__(self, words: TableWords, notation: Notation) -> None:
        self._words, self._notation = words, notation

    @cached_property
    def _decimal(self) -> str | None:
        """Measurements, unlike prices, seldom have two decimals."""
        found = "".join(map("".join, _ONE_DECIMAL.findall(self._notation.text)))
        return self._notation.decimal or (max(".,", key=found.count) if found else None)

    def read(self, text: str, kind: str = "amount") -> CellNumber | None:
        """None unless the text is one number. A `number` may have a unit, or be a duration."""
        if kind == "number" and (time := _DURATION.fullmatch(text)):
            return CellNumber(round(int(time[1]) + Decimal(time[2]) / 60, 4).normalize(), 0)
        match = _CELL.fullmatch(text) or _CELL.fullmatch(repair_amounts(text))
        tokens = _TOKENS.findall(f"{match['before']} {match['after']}") if match else []
        marks = [self._words.mark(token) for token in tokens]
        is_plain = all(mark or _is_unit(token) for token, mark in zip(tokens, marks, strict=True))
        around = match["before"] + match["after"] if match else ""
        if match and not is_plain and kind == "amount" and _WITH_CODE.fullmatch(text):
            size = self._size(match["digits"])
            return None if size is None else CellNumber(size, 0, has_code=True)
        if not (match and is_plain) and kind == "number" and (match := _WITH_UNIT.fullmatch(text)):
            is_plain, marks, around = True, [], match["before"]
        if not (match and is_plain) or (size := self._size(match["digits"])) is None:
            return None
        if _MINUS.search(around) or "(" in match["before"]:
            return CellNumber(size, -1)
        mark = next(filter(None, marks), 0)
        return CellNumber(size, mark or int("+" in around), is_marked=bool(mark))

    def _size(self, digits: str) -> Decimal | None:
        if _SURELY_CENTS.fullmatch(digits):  # OCR may confuse points and commas.
            size = Decimal(re.sub(r"\D", "", digits)).scaleb(-2)
        else:
            found = find_numbers(digits, self._decimal)
            if len(found) != 1 or found[0].end - found[0].start < len(digits):
                return None
            size = abs(found[0].value)
        return size if size < LARGEST else None


def _is_unit(token: str) -> bool:
    return is_sign(token) or not any(map(str.isalnum, token.replace("<", "a").replace(">", "a")))
