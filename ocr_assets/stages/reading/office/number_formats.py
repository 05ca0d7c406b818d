"""A spreadsheet's number as its format shows it, with the separators of English."""

import locale
import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from babel import Locale, UnknownLocaleError

# Excel shows 14 and 22 in the order of the reader's country, so they get the order of none.
BUILT_IN = {
    **dict(enumerate(["General", "0", "0.00", "#,##0", "#,##0.00"])),
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    **dict(enumerate(["0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??"], 9)),
    **dict(enumerate(["d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM"], 15)),
    **dict(enumerate(["h:mm", "h:mm:ss", "yyyy-mm-dd h:mm"], 20)),
    **dict(enumerate(["mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0", "@"], 45)),
}

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|General|AM/PM|A/P|E[+-]0+|y+|m+|d+|h+|s+|.', re.IGNORECASE
)
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+\.?\d*)\]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARE |= {"=": operator.eq, "<>": operator.ne}
_DATE_PART = re.compile(r"[ymdhs]+|\[[hms]+\]", re.IGNORECASE)
_DIGITS = ("0", "#", "?")
_MAX_FORMAT = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown_number(value: float, code: str, *, from_1904: bool = False) -> str:
    tokens, number = _section(_sections(code[:_MAX_FORMAT]), value)
    if any(map(_DATE_PART.fullmatch, tokens)):
        return _date(value, tokens, from_1904=from_1904)
    digits = _number(abs(number), tokens).strip()
    return f"-{digits}" if number < 0 and re.search("[1-9]", digits) else digits


@lru_cache(maxsize=1000)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [section for section in sections[:3] if "@" not in section] or [["General"]]


def _section(sections: list[list[str]], value: float) -> tuple[list[str], float]:
    """The section for negative numbers writes their sign itself."""
    if len(sections) == 1:
        return sections[0], value
    conditions = [next(filter(None, map(_CONDITION.fullmatch, part)), None) for part in sections]
    if not any(conditions):
        index = 1 if value < 0 else 2 if value == 0 and len(sections) > 2 else 0
        # A sign that only a colour gives would be lost in text.
        is_signed = any(_literal(token).strip() in ("-", "−", "(") for token in sections[index])
        return sections[index], abs(value) if is_signed else value
    for section, condition in zip(sections, conditions, strict=True):
        if not condition or _COMPARE.get(condition[1], operator.eq)(value, float(condition[2])):
            return section, abs(value) if "-" in map(_literal, section[:3]) else value
    return ["General"], value


def _literal(token: str) -> str:
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if len(token) == 2 and token[0] in "\\_*":
        return {"\\": token[1], "_": " ", "*": ""}[token[0]]
    return token.strip('"')


def _general(value: float) -> str:
    """Whole numbers keep all their digits, as they are often ids."""
    return f"{value:.0f}" if value.is_integer() and value < 1e15 else f"{value:.11G}"


def _number(value: float, tokens: list[str]) -> str:
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(_general(value) if t.lower() == "general" else _literal(t) for t in tokens)
    start, end = places[0] - (tokens[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    exact = Decimal(f"{value:.15g}").scaleb(2 * tokens.count("%"))
    while tokens[end : end + 1] == [","]:
        exact, end = exact.scaleb(-3), end + 1
    before, body, after = tokens[:start], tokens[start:end], tokens[end:]
    point = body.index(".") if "." in body else len(body)
    if "/" in body or after[:1] == ["/"]:
        return _fraction(value, "".join(tokens[start:]))
    if after and after[0].upper().startswith(("E+", "E-")):
        text, after = f"{value:.{max(len(body) - point - 1, 0)}E}", after[1:]
    else:
        text = _fixed(exact, body[:point], body[point + 1 :])
    return "".join([*map(_literal, before), text, *map(_literal, after)])


def _fixed(value: Decimal, whole: list[str], decimals: list[str]) -> str:
    count = sum(token in _DIGITS for token in decimals)
    digits, _, cents = f"{_EXACT.quantize(value, Decimal(1).scaleb(-count)):f}".partition(".")
    digits = digits.lstrip("0").zfill(whole.count("0"))
    cents = cents.rstrip("0").ljust(decimals.count("0"), "0")
    if "," in whole:
        text = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", digits)
    else:  # Other signs may stand between the digits, as in a phone number.
        text = ""
        for token in reversed(whole):
            if token in _DIGITS:
                text, digits = digits[-1:] + text, digits[:-1]
            else:
                text = _literal(token) + text
        text = digits + text
    return f"{text}.{cents}" if cents else text


def _fraction(value: float, code: str) -> str:
    top, _, bottom = code.partition("/")
    whole = int(value) if " " in top.strip() else 0
    if given := re.match(r"[1-9]\d*", bottom):
        above, below = round((value - whole) * int(given[0])), int(given[0])
    else:
        limit = 10 ** max(sum(sign in _DIGITS for sign in bottom), 1) - 1
        above, below = Fraction(value - whole).limit_denominator(limit).as_integer_ratio()
    if not above % below:
        return str(whole + above // below)
    return f"{whole or ''} {above}/{below}"


def _date(days: float, tokens: list[str], *, from_1904: bool) -> str:
    # Excel counts a 29 February 1900.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (days < 60))  # noqa: DTZ001
    try:
        moment = epoch + timedelta(seconds=round(days * 86_400))
    except OverflowError:
        return _general(days)
    lower = [token.lower() for token in tokens]
    parts = [at for at, token in enumerate(lower) if _DATE_PART.fullmatch(token)]
    units = "".join(lower[at].lstrip("[")[0] for at in parts)
    language, has_halves = _language(tokens[0]), "am/pm" in lower or "a/p" in lower
    texts = [
        f"{'AP'[moment.hour >= 12]}M" if token in ("am/pm", "a/p") else _literal(as_typed)
        for token, as_typed in zip(lower, tokens, strict=True)
    ]
    for order, at in enumerate(parts):
        unit, size = units[order], len(lower[at])
        is_minute = units[order - 1 : order] == "h" or units[order + 1 : order + 2] == "s"
        width = "abbreviated" if size == 3 else "wide"
        if lower[at].startswith("["):
            texts[at] = str(round(days * 86_400) // {"h": 3600, "m": 60, "s": 1}[unit])
        elif unit == "y":
            texts[at] = str(moment.year)[-4 if size > 2 else -2 :]
        elif size > 2 and unit == "m":
            texts[at] = language.months["format"][width][moment.month]
        elif size > 2 and unit == "d":
            texts[at] = language.days["format"][width][moment.weekday()]
        else:
            hour = (moment.hour % 12 or 12) if has_halves else moment.hour
            month_or_minute = moment.minute if is_minute else moment.month
            number = {"d": moment.day, "h": hour, "m": month_or_minute, "s": moment.second}[unit]
            texts[at] = str(number).zfill(min(size, 2))
    return "".join(texts).strip()


@lru_cache(maxsize=100)
def _language(token: str) -> Locale:
    """Of a format that starts with `[$-407]` or `[$-de-DE]`."""
    name = token.removeprefix("[$-").removesuffix("]") if token.startswith("[$-") else ""
    if re.fullmatch("[0-9A-Fa-f]{3,8}", name):
        name = locale.windows_locale.get(int(name, 16) & 0xFFFF, "")
    try:
        return Locale.parse(re.split("[-_]", name)[0])
    except (ValueError, UnknownLocaleError):
        return Locale("en")
