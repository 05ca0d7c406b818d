"""The number that a page prints, such as `Page 2 of 3`."""

import re
from typing import NamedTuple

from ocr_assets.text.prose import is_prose
from ocr_assets.text.vocabulary import any_of

MARGIN_ROWS = 4
CONTINUED = re.compile(rf"\b{any_of('continuation_words')}\b", re.I)
_COUNT = r"(\d{1,3})(?![\d.,/-]?\d)"
_OF = rf" ?(?:/|{any_of('page_of_words')}) ?"
_PAGE_NUMBER = re.compile(
    rf"\b{any_of('page_words')}\.? ?[:#]? ?(\d{{1,3}})(?:{_OF}{_COUNT}|\b)", re.I
)
_BARE_NUMBER = re.compile(rf"[-–(\[ ]*(\d{{1,3}})(?:{_OF}{_COUNT})?[-–)\] ]*", re.I)


class PageNumber(NamedTuple):
    page: int
    of: int | None
    is_bare: bool
    """A number alone in the margin, which may be anything unless its neighbours count on."""


def page_number(rows: list[str]) -> PageNumber | None:
    margins = rows[:MARGIN_ROWS] + rows[-MARGIN_ROWS:]
    found = [
        match
        for row in rows
        for match in _PAGE_NUMBER.finditer(row)
        # "See page 4" and "brought forward from page 1" are no page numbers.
        if match[2] or (row in margins and not (is_prose(row.split()) or CONTINUED.search(row)))
    ]
    found.sort(key=lambda match: not match[2])
    found += filter(None, map(_BARE_NUMBER.fullmatch, (rows[-1], rows[0])))
    for match in found:
        page, count = int(match[1]), int(match[2]) if match[2] else None
        if 0 < page <= (count or page):
            return PageNumber(page, count, match.re is _BARE_NUMBER and not count)
    return None
