"""The rows that stand apart at the top and bottom of a page, and their repeats on others."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.blocks import TextRow, usual_size
from ocr_assets.stages.layout.kinds import markers
from ocr_assets.text.prose import is_prose

Side = Literal["header", "footer"]

MAX_ROWS = 4
MAX_BANDS = 3
WIDE_GAP = 0.06  # Of the page's width.

_SMALL_NUMBER = re.compile(r"(?<![\d.,])\d{1,3}(?![\d.,])")


@dataclass(frozen=True)
class Band:
    page: Page
    side: Side
    lines: Sequence[TextRow]
    """From top to bottom."""
    row_count: int
    gap: float
    """To the next text inwards, beyond what is usual between its lines."""
    is_above_mid_sentence: bool = False
    """The text under it goes on from the page before, so it is no heading of that text."""

    @cached_property
    def box(self) -> Box:
        return enclosing(line.box for line in self.lines)

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def reach(self) -> float:
        """The share of the page's height from its edge to the band's inner side."""
        return depths(self.box, self.side, self.page.height)[1] / self.page.height

    @cached_property
    def stacks(self) -> list["Band"]:
        """Its parts from left to right, such as a logo, a title and a page number."""
        stacks: list[list[TextRow]] = []
        end = -self.page.width
        for line in sorted(self.lines, key=lambda line: line.box.x0):
            if line.box.x0 - end > WIDE_GAP * self.page.width:
                stacks.append([])
            stacks[-1].append(line)
            end = max(end, line.box.x1)
        return [
            replace(self, lines=_downwards(lines), row_count=min(self.row_count, len(lines)))
            for lines in stacks
        ]

    @cached_property
    def keys(self) -> set[tuple[Side, str]]:
        """One of them is the same on another page that repeats it, with or without a count."""
        text = " ".join(sorted(line.text for line in self.lines)).lower()
        texts = {text}
        if len(self.lines) > 1 or text.count(" ") > 1:
            for match in _SMALL_NUMBER.finditer(text):
                rest = sorted((text[: match.start()] + text[match.end() :]).split())
                texts.add(f"{rest} {int(match[0]) - self.page.number}")
        return {(self.side, text) for text in texts}

    @property
    def slot(self) -> tuple[Side, int, int]:
        """Its place and type, which a running head keeps when a new chapter changes its words."""
        return self.side, round(200 * self.reach), round(usual_size(self.lines))


def depths(box: Box, side: Side, height: float) -> tuple[float, float]:
    """How far a box begins and ends from that edge of the page."""
    return (box.y0, box.y1) if side == "header" else (height - box.y1, height - box.y0)


def bands_of(page: Page, lines: Sequence[TextRow], tables: Sequence[Box], side: Side) -> list[Band]:
    """From the edge inwards, as far as the first table or long stretch of text."""
    ordered = sorted(
        ((*depths(line.box, side, page.height), line) for line in lines), key=lambda it: it[0]
    )
    limit = min((depths(box, side, page.height)[0] for box in tables), default=page.height)
    rows: list[list[TextRow]] = []
    gaps, end = [], -page.height
    for near, far, line in ordered:
        if near > limit or len(rows) > 3 * MAX_ROWS:
            break
        if near + 0.4 * line.height > end:
            gaps.append(near - end)
            rows.append([])
        rows[-1].append(line)
        end = max(end, far)
    gaps = [*gaps[1:], limit - end]
    usual = max(sorted(gaps)[len(gaps) // 4], 0) if len(gaps) > MAX_ROWS else 0
    bands: list[Band] = []
    start = 0
    for index, (row, gap) in enumerate(zip(rows, gaps, strict=False)):
        if index - start >= MAX_ROWS or len(bands) == MAX_BANDS:
            break
        extra = gap - min(usual, 1.3 * row[0].height)
        following = rows[index + 1] if index + 1 < len(rows) else []
        if (
            extra > 0.4 * row[0].height
            or (not index and _is_set_off(rows[:2]))
            or (side == "footer" and _has_copyright(row) and not _has_copyright(following))
        ):
            own = _downwards([line for row in rows[start : index + 1] for line in row])
            row_count = sum(not _is_typed_rule(row) for row in rows[start : index + 1])
            goes_on = side == "header" and _is_mid_sentence(following)
            bands.append(Band(page, side, own, max(row_count, 1), extra, goes_on))
            start = index + 1
    return bands


def _downwards(lines: Sequence[TextRow]) -> list[TextRow]:
    return sorted(lines, key=lambda line: line.box.y0)


def _has_copyright(row: Sequence[TextRow]) -> bool:
    return any("©" in line.text for line in row)


def _is_typed_rule(row: Sequence[TextRow]) -> bool:
    return all(len(line.text) > 9 and not line.text.strip("_-–— ") for line in row)


def _is_mid_sentence(row: Sequence[TextRow]) -> bool:
    first = min(row, key=lambda line: line.box.x0).text.split() if row else []
    return len(first) > 4 and first[0].islower() and first[0][0].isalpha() and is_prose(first)


def _is_set_off(rows: Sequence[list[TextRow]]) -> bool:
    """The outermost row may lie close to the next, if it has a page number or other type."""
    if any(markers.is_page_number(line.text) for line in rows[0]):
        return usual_size(rows[0]) != usual_size(rows[-1]) or len(rows[0]) == 1
    return rows[0][0].has_font and usual_size(rows[0]) < 0.9 * usual_size(rows[-1])


class Repeats:
    """The pages on which each band stands."""

    def __init__(self, bands: Sequence[Band]) -> None:
        self.page_count = len({band.page.number for band in bands})
        self._pages: dict[tuple[Side, str], list[int]] = defaultdict(list)
        for band in bands:
            for key in band.keys:
                self._pages[key].append(band.page.number)
        self._slots = {band.slot for band in bands if len(self.pages_of(band)) > 1}

    def is_in_usual_slot(self, band: Band) -> bool:
        return band.slot in self._slots

    def pages_of(self, band: Band) -> list[int]:
        return max((self._pages.get(key, [band.page.number]) for key in band.keys), key=len)
