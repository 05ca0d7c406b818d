"""Measure the signs that a class's YAML can name under `signals`, each from 0 to 1."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from ocr_assets.classes.cues import Signal
from ocr_assets.classification.excerpt import Excerpt
from ocr_assets.geometry import Line, enclosing
from ocr_assets.page import Page

Signals = dict[Signal, float]

_TIME = r"(?<![\d:])[012]?\d:[0-5]\d"
_YEAR = r"(?:19|20)\d\d"
_AMOUNT = r"\d[.,] ?\d\d(?![\d%]|[.,/-]\d)"
_AMOUNT_ROW = re.compile(rf"{_AMOUNT}.{{0,5}}$", re.MULTILINE)
# A pattern, sought row by row, and the counts at which its signal starts and is full.
_PATTERNS: dict[Signal, tuple[re.Pattern[str], int, int]] = {
    signal: (re.compile(pattern, re.MULTILINE), start, full)
    for signal, pattern, start, full in (
        ("amounts", _AMOUNT_ROW.pattern, 0, 4),
        ("blanks", r"_+|\.{5,}|[☐☑☒□]|[(\[] ?[xX]? ?[)\]]", 0, 4),
        ("clock_time", _TIME, 0, 1),
        ("message_times", rf"{_TIME}(?: ?[APap][Mm])?.{{0,3}}$|^\d\d? ?min\b", 1, 4),
        ("dated_time", rf"(?:{_YEAR}|/\d\d),? (?:\w{{1,5}} )?{_TIME}", 0, 1),
        (
            "date_line",
            rf"^(?:\D{{3,24}}, )?(?:[^\W\d]{{2,9}} )?\d\d?(?:[.,]|\w\w)? ?(?:[^\W\d]\D{{2,14}})?{_YEAR}$",
            0,
            1,
        ),
        ("postal_address", r", [A-Z][A-Za-z. ]{1,15} \d{5}(?:-\d{4})?$|^\d{4,5} [A-Z]\D+$", 0, 2),
        ("year_ranges", rf"{_YEAR} ?[-–—] ?(?:\S{{2,9}}[ /])?(?:{_YEAR}|[^\W\d]{{3,8}}\b)", 0, 3),
        ("numbered_clauses", r"^(?:\d\d?\.\d?\.?|\([a-z]\)|§ ?\d+|Art\w*\.? \d+) [A-Z]", 0, 3),
        ("citations", rf"[ (]{_YEAR}[a-c]?[);]|\[\d\d?(?:[,–-] ?\d+)*\]|\d[:,)] ?\d+[-–]\d+", 0, 3),
        ("quotations", r"[,.?!][\"”»]|[“«„]\w", 0, 5),
        ("byline", r"(?:^| )(?:By|BY|Von|Par|Por|Door|^[Dd]i) [A-Z][\w.]+ [A-Z]", 0, 1),
        ("exclamations", r"\w[!?]|[:;]-?[)D]", 0, 3),
        ("speakers", rf"^.{{0,14}}{_TIME}[^\n]{{0,9}} [^\W\d][^:\n]{{0,30}}: \S", 1, 4),
        ("code", r"[{}]|\w\(\S*\)|[a-z]_[a-z]|[~\w]/\w+/|\$ [a-z]|>>>|==|\w=\S| --\w", 1, 6),
    )  # fmt: skip
}
_LABEL = re.compile(r"[^\W\d][.)]? ?:(?!//)")
_ENTITIES: dict[Signal, tuple[str, int]] = {
    "people": ("PERSON", 6),
    "organisations": ("ORG", 6),
    "mail_addresses": ("EMAIL", 2),
    "iban": ("IBAN", 1),
    "vat_number": ("VAT", 1),
}
_PROSE_WORDS = 4  # A line of running text has at least this many words in lower case.


def measure(excerpt: Excerpt) -> Signals:
    """A signal that is left out is 0."""
    page = excerpt.page
    signals = _of_text(excerpt) | {"always": 1.0, "many_pages": _ramp(excerpt.page_count, 1, 3)}
    mentions = Counter(entity["label"] for entity in excerpt.entities)
    signals |= {name: _ramp(mentions[label], 0, full) for name, (label, full) in _ENTITIES.items()}
    if not page.is_plain_text:
        signals |= _of_page(page) | _of_setting(page.lines)
    return signals


def _ramp(value: float, start: float, full: float) -> float:
    return min(max((value - start) / (full - start), 0.0), 1.0)


def _of_text(excerpt: Excerpt) -> Signals:
    rows, lines = excerpt.rows, excerpt.page.lines
    row_count, words = rows.count("\n") + 1, rows.split()
    letters = [word for word in words if word.isalpha() and len(word) > 2]
    long_words = sum(len(word) > 8 for word in letters)
    in_prose = sum(len(line.words) for line in lines if _is_prose(line))
    counts = {signal: len(pattern.findall(rows)) for signal, (pattern, *_) in _PATTERNS.items()}
    return {signal: _ramp(count, *_PATTERNS[signal][1:]) for signal, count in counts.items()} | {
        "amount_rows": _ramp(counts["amounts"] / row_count, 0.05, 0.3),
        "labels": _ramp(len(_LABEL.findall(rows)) / max(row_count, 10), 0.1, 0.5),
        "little_text": _ramp(len(words), 100, 30),
        "much_text": _ramp(len(words), 200, 450),
        "capitals": _ramp(sum(map(str.isupper, letters)) / max(len(letters), 1), 0.1, 0.6),
        "long_words": _ramp(long_words / max(len(letters), 50), 0.15, 0.3),
        "prose": _ramp(in_prose / max(len(excerpt.page.words), 60), 0.2, 0.8),
        "short_lines": _ramp(sum(len(line.words) <= 3 for line in lines) / len(lines), 0.45, 0.8),
    }


def _is_prose(line: Line) -> bool:
    return sum(word.text.islower() for word in line.words) >= _PROSE_WORDS


def _of_page(page: Page) -> Signals:
    aspect, marks = page.height / page.width, page.marks
    screen = _screen(page)
    in_pictures = sum(box.area for box in marks.pictures) / (page.width * page.height)
    sureness = sum(word.confidence for word in page.words) / len(page.words)
    return {
        "paper_size": float(1.24 < max(aspect, 1 / aspect) < 1.46) * (1 - screen),
        "long_page": _ramp(aspect, 1.45, 1.8) * (1 - screen),
        "phone_shape": float(1.65 < aspect < 2.3) * screen,
        "landscape": float(aspect < 1),
        "screen": screen,
        "pictures": _ramp(in_pictures, 0.02, 0.25),
        "rules": _ramp(sum(box.width > box.height for box in marks.rules), 2, 14),
        "tick_boxes": _ramp(len(marks.ticks) + len(page.form_fields), 0, 4),
        "hard_to_read": _ramp(sureness, 0.97, 0.8),
    }


def _screen(page: Page) -> float:
    return 0.0


def _of_setting(lines: Sequence[Line]) -> Signals:
    worded = [line for line in lines if sum(map(str.isalpha, line.text)) > 3]
    level = [line for line in worded if line.box.width > line.box.height > 0]
    if not level:
        return {}
    block = enclosing(line.box for line in lines)
    letter_width = median(line.box.width / len(line.text) for line in level)
    heights = sorted(line.box.height for line in level)
    in_columns = sum(_is_prose(line) and line.box.width < 0.5 * block.width for line in level)
    starts = [(line.box.x0 - block.x0) / block.width for line in level if len(line.words) > 1]
    sides = sum(start < 0.2 for start in starts), sum(start > 0.25 for start in starts)
    return {
        "narrow": _ramp(block.width / letter_width, 70, 50),
        "large_type": _ramp(heights[-1] / heights[len(heights) // 3], 1.6, 3),
        "columns": _ramp(in_columns / max(len(level), 20), 0.1, 0.45),
        "two_sides": _ramp(min(sides), 0, 3),
    }
