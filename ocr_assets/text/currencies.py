"""The signs, codes and names by which a currency is printed."""

import re
from functools import cache
from pathlib import Path

import yaml
from babel import Locale
from babel.core import get_global

_CROWNS = {"sv": "SEK", "da": "DKK", "no": "NOK", "nb": "NOK", "nn": "NOK", "is": "ISK"}
_CROWN_SIGNS = ("kr", "kr.")
_FIRST_YEAR = 2015
"""Currencies withdrawn before this are left out: their codes would only match by accident."""

WORDLIKE = frozenset(
    {"ALL", "AMD", "BAM", "BOB", "CUP", "GEL", "KGS", "MAD", "MOP", "PEN", "SOS", "TOP", "TRY"}
    | {"Ft", "FT", "lei", "Lei", "LEI", "kn", "KN", "TL", "RS", "KC", "FR."}
    | {"KD", "BD", "RO", "JD", "DT"}
)
"""Signs that are more often something else, and count only beside a number with decimals."""
DINARS = ("KWD", "BHD", "OMR", "JOD", "TND", "LYD", "IQD")
"""The currencies with three decimals."""
WITHOUT_CENTS = ("JPY", "KRW", "IDR", "HUF", "ISK", "VND", "CLP")


@cache
def _codes_by_sign() -> dict[str, str]:
    codes = {
        code
        for history in get_global("territory_currencies").values()
        for code, _, end, is_tender in history
        if is_tender and (end is None or end[0] >= _FIRST_YEAR)
    }
    signs = {sign: code for code, sign in Locale("en").currency_symbols.items() if code in codes}
    listed = yaml.safe_load(Path(__file__).with_name("currency_signs.yaml").read_text("utf-8"))
    local = {
        spelling: code
        for code, names in listed.items()
        for name in names
        for spelling in (name, name.upper(), name[0].upper() + name[1:])
    }
    return signs | local | {code: code for code in codes}


@cache
def sign_pattern() -> str:
    """A regular expression for any sign. Three capitals may still turn out to be none."""
    crowns = [spelling for sign in _CROWN_SIGNS for spelling in (sign, sign.title(), sign.upper())]
    signs = [sign for sign in (*_codes_by_sign(), *crowns) if not re.fullmatch("[A-Z]{3}", sign)]
    signs.sort(key=len, reverse=True)
    words = "|".join(re.escape(sign) for sign in signs if re.search("[A-Za-zа-я]", sign))
    symbols = "".join(re.escape(sign) for sign in signs if not re.search("[A-Za-zа-я]", sign))
    return rf"(?:[{symbols}](?!uro|URO)|(?<![^\W\d])(?:{words}|[A-Z]{{3}})(?![^\W\d]))"


def is_sign(sign: str) -> bool:
    return sign in _codes_by_sign() or sign.lower() in _CROWN_SIGNS


def currency_of(sign: str, language: str = "und") -> str | None:
    """The ISO 4217 code. The language tells the crowns apart, and the yuan from the yen."""
    if sign.lower() in _CROWN_SIGNS:
        return _CROWNS.get(language)
    if sign in ("¥", "￥") and language == "zh":
        return "CNY"
    return _codes_by_sign().get(sign)


def find_signs(text: str) -> list[re.Match[str]]:
    """The signs in a text, whether or not a number stands beside them."""
    found = re.finditer(sign_pattern(), text)
    return [sign for sign in found if is_sign(sign[0]) and sign[0] not in WORDLIKE]
