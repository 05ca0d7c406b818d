"""What in a text may tell its sender: long codes, web addresses and the first lines.

Every document has its marks noted, so this is quick and does not ask whose they are.
"""

import re
import zlib
from collections.abc import Iterable
from itertools import groupby, islice

from ocr_assets.model.document import Document
from ocr_assets.model.rows import PageRow
from ocr_assets.stages.fields.web_addresses import DOMAIN
from ocr_assets.text.dates import NUMERIC_DATE
from ocr_assets.text.folding import skeleton

HEAD_LINES = 12
_CODE = re.compile(r"\b(?=(?:[A-Z]*\d){4})[A-Z\d]{12,}\b|\d(?:[ ./()-]{0,2}\d){6,}")
_DIGITS = re.compile(r"\d(?:[ ./()-]{0,2}\d){6,}")
_MAX_CODES = 30
_MARK_LENGTH = 12
_CODE_END = 8
"""Only so many digits count, since a prefix such as a dialling code is not always printed."""


def codes_in(line: str) -> list[str]:
    """Tax, account and telephone numbers, however they are spaced."""
    found = _CODE.findall(NUMERIC_DATE.sub("|", line))
    runs = ((_DIGITS.findall(code) or [code])[-1] for code in found)
    return ["".join(filter(str.isalnum, run))[-_CODE_END:] for run in runs]


def domains_in(line: str) -> list[str]:
    matches = DOMAIN.finditer(line) if "." in line else ()
    return [skeleton(match[match.lastindex or 0]) for match in matches]


def checksums(marks: Iterable[str]) -> list[int]:
    """Of their starts alone, so that a line may go on otherwise, or be misread further on."""
    return sorted({zlib.crc32(mark[:_MARK_LENGTH].encode()) for mark in marks if mark})


def marks_of(document: Document) -> list[int]:
    """From its first and last page."""
    pages = document.rows["ocr_text"]
    lines = [line for index in sorted({0, len(pages) - 1}) for line in _lines(pages[index])]
    codes = [code for line in lines for code in codes_in(line)]
    domains = (domain for line in lines for domain in domains_in(line))
    head = map(skeleton, lines[:HEAD_LINES])
    return checksums(
        [*codes[:_MAX_CODES], *codes[-_MAX_CODES:], *islice(domains, _MAX_CODES), *head]
    )


def _lines(page: PageRow) -> list[str]:
    lines = groupby(page["words"] or (), key=lambda word: word["line"])
    return [" ".join([word["text"] for word in words]) for _, words in lines]
