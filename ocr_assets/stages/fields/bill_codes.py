"""The `bill_codes` stage: what tells two bills of one total and day apart."""

import re
from collections.abc import Iterator, Mapping

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.parts import part_by_part
from ocr_assets.model.rows import BillCodesRow
from ocr_assets.model.stage import Compute
from ocr_assets.text.folding import fold

_CODE = re.compile(r"\b\d{1,3}[A-Z]\b|\d+(?:[.,:/-]\d+)*")
_WORD = re.compile(r"[^\W\d_]{4,}")
_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3]): ?([0-5]\d)(?::\d\d)?(?!\d) ?(?i:([ap])\.?m\b)?")
_OPENING_HOURS = re.compile(rf"{_TIME.pattern}[^\d\n]{{1,9}}{_TIME.pattern}")
_CLEARLY_READ = 0.9
_MAX_KEPT = 500


def load(config: PipelineConfig) -> Compute[BillCodesRow]:
    def rows_of(document: Document) -> list[BillCodesRow]:
        return [_codes_of(document)] if document.label in BILL_CLASSES else []

    return part_by_part(rows_of)


def _codes_of(document: Document) -> BillCodesRow:
    times: list[str] = []
    codes: dict[str, bool] = {}
    words: dict[str, bool] = {}
    # An e-invoice's fields are exact, and its text is spelt unlike any printed copy.
    for page in () if document.e_invoice else document.rows["ocr_text"]:
        times += _times(page["text"])
        for word in page["words"] or ():
            is_clear = word["confidence"] >= _CLEARLY_READ
            for code in (re.sub(r"\W", "", code) for code in _CODE.findall(word["text"])):
                codes[code] = codes.get(code) or is_clear
            for letters in _WORD.findall(fold(word["text"])):
                words[letters] = words.get(letters) or is_clear
    return {
        "times": list(dict.fromkeys(times))[:_MAX_KEPT],
        "codes": list(codes)[:_MAX_KEPT],
        "clear_codes": _clear(codes),
        "words": list(words)[:_MAX_KEPT],
        "clear_words": _clear(words),
    }


def _times(text: str) -> Iterator[str]:
    for hour, minute, half in _TIME.findall(_OPENING_HOURS.sub(" ", text)):
        of_day = int(hour) % 12 + 12 * (half in "pP") if half else int(hour)
        yield f"{of_day:02}:{minute}"


def _clear(is_clear: Mapping[str, bool]) -> list[str]:
    return [text for text in list(is_clear)[:_MAX_KEPT] if is_clear[text]]
