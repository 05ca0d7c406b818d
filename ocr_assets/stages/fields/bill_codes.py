"""The `bill_codes` stage: the times and numbers that tell two bills of one total and day apart."""

import re

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import BillCodesRow
from ocr_assets.model.stage import Compute, one_by_one

_CODE = re.compile(r"\d+(?:[.,:/-]\d+)*")
_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3]): ?([0-5]\d)(?!\d)")
_CLEARLY_READ = 0.9
_MAX_CODES = 500


def load(config: PipelineConfig) -> Compute[BillCodesRow]:
    def rows_of(document: Document) -> list[BillCodesRow]:
        return [_codes_of(document)] if document.label in BILL_CLASSES else []

    return one_by_one(rows_of)


def _codes_of(document: Document) -> BillCodesRow:
    if document.e_invoice:  # Its number is exact, and its text is spelt unlike any printed copy.
        return {"times": [], "codes": [], "clear_codes": []}
    times: list[str] = []
    is_clear: dict[str, bool] = {}
    for page in document.rows["ocr_text"]:
        times += [f"{hour:0>2}:{minute}" for hour, minute in _TIME.findall(page["text"])]
        for word in page["words"] or ():
            for code in _CODE.findall(word["text"]):
                digits = re.sub(r"\D", "", code)
                is_clear[digits] = is_clear.get(digits) or word["confidence"] >= _CLEARLY_READ
    codes = [code for code in is_clear if len(code) > 1][:_MAX_CODES]
    return {
        "times": list(dict.fromkeys(times))[:_MAX_CODES],
        "codes": codes,
        "clear_codes": [code for code in codes if is_clear[code]],
    }
