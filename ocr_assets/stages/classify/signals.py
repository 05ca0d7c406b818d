"""Measure the signs that a class's YAML can name under `signals`, each from 0 to 1."""

import re
from collections import Counter
from functools import lru_cache
from statistics import median

from ocr_assets.classes.cues import Signal
from ocr_assets.model.geometry import Line, enclosing, in_rows
from ocr_assets.model.page import Page
from ocr_assets.stages.classify.conversation import list_entries, turns
from ocr_assets.stages.classify.excerpt import Excerpt
from ocr_assets.text.amounts import find_amounts, repair_amounts
from ocr_assets.text.dates import NUMERIC_DATE, TIME, find_dates
from ocr_assets.text.postcodes import TOWN_LINE

Signals = dict[Signal, float]

_AGO = r"\d ?min\w* (?:ago|fa|geleden)|(?:vor|il y a|hace) \d\d? [Mm]in|[Jj]ust now"
_YEAR = r"(?:19|20)\d\d"
# A pattern, sought row by row, and the counts at which its signal starts and is full.
_PATTERNS: dict[Signal, tuple[str, int, int]] = {
    "blanks": (r"_+|\.{5,}|[☐☑☒□]|[(\[] ?[xX]? ?[)\]]", 0, 4),
    "clock_time": (TIME, 0, 1),
    "message_times": (rf"{TIME}(?: ?[APap][Mm])?.{{0,3}}$|^\d\d? ?min\b|{_AGO}", 1, 4),
    "dated_time": (rf"(?:{_YEAR}|/\d\d),? (?:\w{{1,5}} )?{TIME}", 0, 1),
    "postal_address": (TOWN_LINE, 0, 2),
    "year_ranges": (rf"{_YEAR} ?[-–—] ?(?:\S{{2,9}}[ /])?(?:{_YEAR}|[^\W\d]{{3,8}}\b)", 0, 3),
    "numbered_clauses": (r"^(?:\d\d?\.\d?\.?|\([a-z]\)|§ ?\d+|Art\w*\.? \d+) [A-Z]", 0, 3),
    "citations": (rf"[ (]{_YEAR}[a-c]?[);]|\[\d\d?(?:[,–-] ?\d+)*\]|\d[:,)] ?\d+[-–]\d+", 0, 3),
    "quotations": (r"[,.?!][\"”»]|[“«„]\w", 0, 5),
    "byline": (r"(?:^| )(?:By|BY|Von|Par|Por|Door|^[Dd]i) [A-Z][\w.]+ [A-Z]", 0, 1),
    "exclamations": (r"\w[!?]|[:;]-?[)D]", 0, 3),
    "ellipses": (r"\w ?(?:\.{2,3}|…)(?!\.)", 1, 4),
    "speakers": (rf"^.{{0,14}}{TIME}.{{0,9}} [^\W\d][^:\n]{{0,30}}: \S", 1, 4),
    "code": (r"[{}]|\w\(\S{0,60}\)|[a-z]_[a-z]|[~\w]/\w+/|\$ [a-z]|>>>|==|\w=\S| --\w", 1, 6),
}
_FIGURE = re.compile(r"[-($€£]*\d[\d.,]*[%)]*")
_DATED_AMOUNT = re.compile(
    r"^(?:\d\d?[./-]\d\d?[./ -]|\d\d?[ -]?[A-Za-z]{3}\b[. -]|[A-Z][a-z]{2} \d\d?\b|20\d\d-\d\d)"
    r"(?=.*[^\W\d_]{4}).*\d[.,]\d\d\b",
    re.MULTILINE,
)
_FOUR_LETTERS = re.compile(r"(?:[\W\d_]*+[^\W\d_]){4}")
_KEY = re.compile(r"[^\W\d][.)]? ?:(?!//)")
_ENTITIES: dict[Signal, tuple[str, int]] = {
    "people": ("PERSON", 6),
    "organisations": ("ORG", 6),
    "mail_addresses": ("EMAIL", 2),
    "iban": ("IBAN", 1),
    "vat_number": ("VAT", 1),
}
_PAPER_SHAPES = (11 / 8.5, 297 / 210)
_SCREEN_SHAPES = (16 / 10, 16 / 9, 18 / 9, 18.5 / 9, 19 / 9, 19.5 / 9, 20 / 9)
_CENTS = re.compile(r"[.,] ?\d\d(?![\d%]).{0,5}$")
_ONE_DIGIT = str.maketrans("12345678", "9" * 8)  # So that prices of one shape are read once.
_TAIL, _AFTER_PRICE, _MAX_DATE_LINE = 14, 5, 46  # In characters.
_PROSE_WORDS = 4  # A line of running text has at least this many words in lower case.


def measure(excerpt: Excerpt) -> Signals:
    """A signal that is left out is 0."""
    page = excerpt.page
    signals: Signals = {"always": 1.0, "many_pages": ramp(excerpt.page_count, 1, 3)}
    signals |= _of_text(excerpt)
    mentions = Counter(entity["label"] for entity in excerpt.entities)
    signals |= {name: ramp(mentions[label], 0, full) for name, (label, full) in _ENTITIES.items()}
    if not page.is_plain_text:
        signals |= _of_page(page) | _of_setting(page)
    return signals


def ramp(value: float, start: float, full: float) -> float:
    """0 up to `start` and 1 from `full`, which may be the smaller."""
    return min(max((value - start) / (full - start), 0.0), 1.0)


def _of_text(excerpt: Excerpt) -> Signals:
    rows, lines = excerpt.rows, excerpt.page.lines
    row_count, words = rows.count("\n") + 1, rows.split()
    letters = [word for word in words if word.isalpha() and len(word) > 2]
    long_words = sum(len(word) > 8 for word in letters)
    in_prose = sum(len(line.words) for line in lines if _is_prose(line))
    prices = sum(_ends_in_price(row[-_TAIL:].translate(_ONE_DIGIT)) for row in rows.split("\n"))
    signals: Signals = {
        signal: ramp(len(re.findall(pattern, rows, re.MULTILINE)), start, full)
        for signal, (pattern, start, full) in _PATTERNS.items()
    }
    return signals | {
        "amounts": ramp(prices, 0, 4),
        "amount_rows": ramp(prices / row_count, 0.05, 0.3),
        "dated_amounts": ramp(len(_DATED_AMOUNT.findall(rows)), 3, 10),
        "date_line": float(any(map(_is_date_line, rows.split("\n")))),
        "labels": ramp(len(_KEY.findall(rows)) / max(row_count, 10), 0.1, 0.5),
        "little_text": ramp(len(words), 100, 30),
        "much_text": ramp(len(words), 200, 450),
        "capitals": ramp(sum(map(str.isupper, letters)) / max(len(letters), 1), 0.1, 0.6),
        "lower_case": ramp(sum(map(str.islower, letters)) / max(len(letters), 10), 0.35, 0.7),
        "figures": ramp(
            sum(map(bool, map(_FIGURE.fullmatch, words))) / max(len(words), 100), 0.15, 0.35
        ),
        "long_words": ramp(long_words / max(len(letters), 50), 0.15, 0.3),
        "prose": ramp(in_prose / max(len(excerpt.page.words), 60), 0.2, 0.8),
        "short_lines": ramp(sum(len(line.words) <= 3 for line in lines) / len(lines), 0.45, 0.8),
    }


@lru_cache(maxsize=2000)
def _ends_in_price(tail: str) -> bool:
    """A tax code or a currency may follow it."""
    amounts = find_amounts(repair_amounts(tail)) if _CENTS.search(tail) else []
    return any(amount.has_cents and amount.end >= len(tail) - _AFTER_PRICE for amount in amounts)


def _is_date_line(row: str) -> bool:
    """A date in words, alone or after a place or a weekday."""
    dates = find_dates(row) if row[-4:].isdigit() and len(row) <= _MAX_DATE_LINE else []
    return any(
        (day.end == len(row) and not day.start) or row[: day.start].endswith(", ")
        for day in dates
        if not NUMERIC_DATE.match(row, day.start)
    )


def _is_prose(line: Line) -> bool:
    words = line.words
    return len(words) >= _PROSE_WORDS and sum(word.text.islower() for word in words) >= _PROSE_WORDS


def _of_page(page: Page) -> Signals:
    aspect, marks = page.height / page.width, page.marks
    screen = _screen(page)
    in_pictures = sum(box.area for box in marks.pictures) / (page.width * page.height)
    confidence = sum(word.confidence for word in page.words) / len(page.words)
    return {
        "paper_size": (1.24 < max(aspect, 1 / aspect) < 1.46) * (1 - screen),
        "long_page": ramp(aspect, 1.45, 1.8) * (1 - screen),
        "phone_shape": float(1.65 < aspect < 2.3) * screen,
        "landscape": float(aspect < 1),
        "screen": screen,
        "turns": ramp(turns(page), 1, 3) * screen if screen else 0.0,
        # On a wide screen, a list stands beside the open conversation.
        "listed": ramp(list_entries(page), 3, 5) * screen if screen and aspect > 1 else 0.0,
        "born_digital": float(page.method.startswith("pdf_text")),
        "pictures": ramp(in_pictures, 0.02, 0.25),
        "rules": ramp(_long_rules(page), 2, 14),
        "tick_boxes": ramp(len(marks.ticks) + len(page.form_fields), 0, 4),
        "hard_to_read": ramp(confidence, 0.97, 0.8),
    }


def _long_rules(page: Page) -> int:
    """A coarsely printed picture is full of short strokes, which are no lines of a form."""
    rules = (box for box in page.marks.rules if box.width > max(box.height, page.width / 10))
    return sum(not any(box.holds_centre_of(rule) for box in page.marks.pictures) for rule in rules)


def _screen(page: Page) -> float:
    """No one sign tells a screen from paper, so several vote."""
    colours = page.marks.colours
    if not colours or page.method.startswith("pdf_text"):
        return 0.0
    is_drawn = colours["flat_share"] > 0.25
    decoration = (
        ramp(colours["tinted_flat_share"], 0.02, 0.12)
        + ramp(colours["coloured_share"], 0.02, 0.08)
        + (0.02 < colours["ground_brightness"] < 0.4)
    )
    shape = max(page.width, page.height) / min(page.width, page.height)
    has_status_bar = any(
        line.box.y1 < 0.06 * page.height and re.search(TIME, line.text) for line in page.lines[:8]
    )
    votes = (
        0.8 * min(decoration, 1) * (1 if is_drawn else 0.4)
        + 0.4 * any(abs(shape - known) < 0.01 for known in _SCREEN_SHAPES)
        + 0.4 * has_status_bar
        + 0.3 * (page.width > page.height)
        - 0.5 * any(abs(shape - known) < 0.01 for known in _PAPER_SHAPES)
        - 0.7 * (colours["saturation"] == 0)
    )
    return ramp(votes, 0.15, 0.75) * ramp(colours["flat_share"], 0.02, 0.15)  # Photos have grain.


def _spread(sizes: list[float]) -> float:
    """The largest over that of the body text."""
    return max(sizes) / sorted(sizes)[len(sizes) // 3]


def _of_setting(page: Page) -> Signals:
    lines = page.lines
    worded = [line for line in lines if _FOUR_LETTERS.match(line.text)]
    level = [line for line in worded if line.box.width > line.box.height > 0]
    if not level:
        return {}
    block = enclosing(line.box for line in lines)
    # A line's height depends on how closely OCR boxes it, so its letters' width counts too.
    heights = [line.box.height for line in level]
    widths = [line.box.width / len(line.text) for line in level]
    letter_width = median(widths)
    in_columns = sum(_is_prose(line) and line.box.width < 0.5 * block.width for line in level)
    margins = [
        (row[0].box.x0 - block.x0, block.x1 - row[0].box.x1)
        for row in in_rows(level)
        if len(row) == 1 and not row[0].text.isupper()
    ]
    lean = [(left - right) / block.width for left, right in margins]
    sides = sum(offset < -0.1 for offset in lean), sum(offset > 0.1 for offset in lean)
    # A few short lines on a wide sheet are no till roll, but a tall strip on a scanner's bed is.
    is_strip = max(
        ramp(page.width / letter_width, 90, 65), ramp(block.height / block.width, 0.9, 1.3)
    )
    return {
        "narrow": ramp(block.width / letter_width, 70, 50) * is_strip,
        "large_type": ramp(max(_spread(heights), 0.9 * _spread(widths)), 1.6, 3),
        "columns": ramp(in_columns / max(len(level), 20), 0.1, 0.45),
        "two_sides": ramp(min(sides) / max(len(level), 10), 0, 0.2),
    }
