"""Keep a document's text from becoming a formula when a CSV file is opened."""

import re

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"\s*[+-]\s?[$€£¥]?\d[\d.,' ]*%?|\s*[+-][.,]\d+")


def as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
