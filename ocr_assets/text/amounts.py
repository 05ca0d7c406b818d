"""Amounts as exact decimals, in every convention: 1.234,56, 1 234.56, 1'234.50, 12,-, (3.00)."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from ocr_assets.text.countries import countries_in
from ocr_assets.text.currencies import (
    DINARS,
    WORDLIKE,
    currency_of,
    find_signs,
    is_sign,
    sign_pattern,
)
from ocr_assets.text.folding import as_digits

_MINUS = "[-−–]"
_NUMBER = r"""
    (?<!\d)(?<!\d[.,/:'’‘´`′ʼ])
    (?:
        [1-9]\d{0,2}(?P<group>[.,'’‘´`′ʼ\ \u00a0\u2009\u202f])\d{3}(?:(?P=group)\d{3}){0,3}
            (?:(?!(?P=group))[.,]\d{1,4})?
      | [1-9]\d?(?:,\d\d){1,4},\d{3}(?:\.\d\d)?     # lakhs and crores
      | \d{1,15}(?:[.,]\d{1,4})?
      | (?<![\w.,])\.\d\d
    )
    (?![.,/:'’‘´`′ʼ]?\d)(?!\ ?%)
"""
_NUMBERS = re.compile(_NUMBER, re.VERBOSE)
_NO_CENTS = re.compile(rf"[.,](?:{_MINUS}{{1,2}}|=)(?!\d)")
_MINUS_BEFORE = re.compile(rf"(?<![\d\-−–]){_MINUS}$")
# After words, a dash and a space only lead to the amount, as in "Total - 250.00".
_SPACED_MINUS = re.compile(rf"{_MINUS} |.*[:=] {_MINUS} |.*− ")
# A till's letter for the tax rate may follow the minus: "0,45-V".
_MINUS_AFTER = re.compile(
    rf"{_MINUS}(?![\w\-−–])|(?<=[.,]\d\d){_MINUS}(?=[A-Z]{{1,2}}(?!\S))| ?(?i:cr)\b\.?"
)
_TWO_DECIMALS = re.compile(r"(?<![\d.,/:])\d+(?:[.,'’‘´`′ʼ]\d{3})*([.,])\d\d(?![.,/:]?\d)(?! ?%)")
_THREE_DECIMALS = re.compile(r"\d([.,])\d{3}(?![.,/:-]?\d)")
_SPLIT = re.compile(
    r"(?<![a-z])(?:[\dO][.,] |[\dO] [.,]|\d [.,] |\d: (?=..$))[\dO]{2}(?![\d/:]|-\d)"
)
_WITH_LETTERS = re.compile(
    r"(?:(?<![^\W\d_])|(?<=\b[A-Z]{2}))(?=[\dOo]*[.,]?[Oo]*\d)[\dOo]+[.,][\dOo]{2}(?![a-z\d])"
)
_MAX_SIGN = 9
CENT = Decimal("0.01")


class Amount(NamedTuple):
    start: int
    end: int
    """The span in the text, with the minus and the currency's sign."""
    value: Decimal
    """With as many decimals as are printed."""
    sign: str | None
    """The currency as printed."""
    currency: str | None
    """ISO 4217."""
    is_ambiguous: bool = False
    """Such as 1.234 where nothing tells the decimal separator. It is read as thousands."""
    minor_digits: int = 2
    """How many decimals the document's prices have."""

    @property
    def has_cents(self) -> bool:
        return self.value.as_tuple().exponent == -self.minor_digits

    @property
    def is_money(self) -> bool:
        return bool(self.sign) or self.has_cents


def decimal_separator(text: str) -> str | None:
    """The separator that most of a document's prices have, or None if it shows none."""
    found = _TWO_DECIMALS.findall(text)
    points, commas = found.count("."), found.count(",")
    return None if points == commas else "." if points > commas else ","


def dinar_separator(text: str) -> str | None:
    """The decimal separator of a document in a currency with three decimals; else None."""
    found = _THREE_DECIMALS.findall(text)
    if len(found) <= len(_TWO_DECIMALS.findall(text)):
        return None
    sign, number = sign_pattern(), r"\d+[.,]\d{3}"
    beside = re.findall(rf"(?<!\d)({sign})\s?{number}|{number}\s?({sign})", text)
    signs = [before or after for before, after in beside] or [sign[0] for sign in find_signs(text)]
    named = {currency_of(sign) for sign in signs} - {None}
    currencies = named or {country.currency for country in countries_in(text)}
    # BHD is also a Malaysian legal form.
    is_dinar = "MYR" not in currencies and not currencies.isdisjoint(DINARS)
    return max(".,", key=found.count) if is_dinar else None


def find_numbers(
    text: str, decimal: str | None = None, language: str = "und", minor_digits: int = 2
) -> list[Amount]:
    """Every number that could be an amount: not a percentage, nor part of a date or a time."""
    found: list[Amount] = []
    for match in _NUMBERS.finditer(text):
        start, end = match.span()
        value, is_ambiguous = _value(match[0], decimal)
        if dash := _NO_CENTS.match(text, end):
            value, end = value.quantize(CENT), dash.end()
        floor = found[-1].end if found else 0
        is_negative, start, end = _with_minus(text, start, end, floor)
        sign, start, end = _with_sign(text, start, end, floor, value)
        if not is_negative:
            is_negative, start, end = _with_minus(text, start, end, floor)
        is_count = match[0].isdigit() and not sign
        if not is_count and text[start - 1 : start] == "(" and text[end : end + 1] == ")":
            is_negative, start, end = True, start - 1, end + 1
            if not sign:
                sign, start, end = _with_sign(text, start, end, floor, value)
        elif not (is_count or found) and _SPACED_MINUS.fullmatch(text, 0, start):
            is_negative, start = True, start - 2
        currency = currency_of(sign, language) if sign else None
        signed = -value if is_negative else value
        found.append(Amount(start, end, signed, sign, currency, is_ambiguous, minor_digits))
    return found


def find_amounts(
    text: str, decimal: str | None = None, language: str = "und", minor_digits: int = 2
) -> list[Amount]:
    """The numbers that look like money: they have a currency's sign, or two decimals."""
    numbers = find_numbers(text, decimal, language, minor_digits)
    return [number for number in numbers if number.is_money]


def repair_amounts(text: str) -> str:
    """As if OCR had put no space into an amount, and no O for a zero. Offsets stay the same."""
    text = _SPLIT.sub(
        lambda gap: gap[0].replace(" ", "").replace(":", ".").ljust(len(gap[0])), text
    )
    if "o" in text.lower():
        text = _WITH_LETTERS.sub(lambda amount: as_digits(amount[0]), text)
    return text


def amount_text(value: Decimal) -> str:
    """The normal form: a decimal point and two decimals, or more where they are not zero."""
    cents = value.quantize(CENT)
    return f"{cents + 0 if cents == value else value.normalize():f}"


def _value(number: str, decimal: str | None) -> tuple[Decimal, bool]:
    *groups, last = re.split(r"\D", number)
    separators = re.sub(r"\d", "", number)
    if not groups or separators[-1] not in ".,":
        return Decimal("".join(groups) + last), False
    could_be_thousands = len(last) == 3 and len(set(separators)) == 1
    if could_be_thousands and len(groups) > 1:
        return Decimal("".join(groups) + last), False
    if could_be_thousands and re.fullmatch(r"[1-9]\d{0,2}", groups[0]) and separators != decimal:
        return Decimal(groups[0] + last), decimal is None
    return Decimal(f"{''.join(groups)}.{last}"), False


def _with_minus(text: str, start: int, end: int, floor: int) -> tuple[bool, int, int]:
    if start > floor and _MINUS_BEFORE.search(text, start - 1, start):
        return True, start - 1, end
    if after := _MINUS_AFTER.match(text, end):
        return True, start, after.end()
    return False, start, end


@cache
def _sign_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    sign = sign_pattern()
    return re.compile(rf"({sign})[ \u00a0]?$"), re.compile(rf"[ \u00a0]{{0,3}}({sign})")


def _with_sign(
    text: str, start: int, end: int, floor: int, value: Decimal
) -> tuple[str | None, int, int]:
    sign_before, sign_after = _sign_patterns()
    before = sign_before.search(text, max(floor, start - _MAX_SIGN), start)
    is_dinar = value.as_tuple().exponent == -3 and before and currency_of(before[1]) in DINARS
    if before and _counts(before[1], value) and (is_dinar or before[1] not in WORDLIKE):
        return before[1], before.start(), end
    after = sign_after.match(text, end)
    if after and _counts(after[1], value):
        # In "2 $5.00" and in "2 EUR 5.00" the sign belongs to the next number.
        next_number = r" ?\d" if value.as_tuple().exponent == 0 else r"\d"
        if not re.match(next_number, text[after.end() : after.end() + 2]):
            return after[1], start, after.end()
    return None, start, end


def _counts(sign: str, value: Decimal) -> bool:
    return is_sign(sign) and (sign not in WORDLIKE or value.as_tuple().exponent != 0 or value > 99)
