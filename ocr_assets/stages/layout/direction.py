"""Mirror a page that is read from the right, so that all other rules can read from the left."""

import re
from dataclasses import fields, replace

from ocr_assets.model.geometry import Box, Line
from ocr_assets.model.page import Page
from ocr_assets.model.rows import BoxRow

_LEFTWARD = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")  # Hebrew, Arabic and their kin.


class _MirroredPage(Page):
    """The boxes in a table's rows are still those of the printed page."""

    def fractions(self, box: Box) -> BoxRow:
        return super().fractions(_mirrored(box, self.width))

    def box(self, row: BoxRow) -> Box:
        return _mirrored(super().box(row), self.width)


def as_read(page: Page) -> Page:
    """Its words keep their indexes."""
    if page.is_plain_text or not _is_leftward(page):
        return page

    def flip(box: Box) -> Box:
        return _mirrored(box, page.width)

    marks = replace(
        page.marks,
        rules=list(map(flip, page.marks.rules)),
        pictures=list(map(flip, page.marks.pictures)),
        ticks=[tick._replace(box=flip(tick.box)) for tick in page.marks.ticks],
    )
    return replace(
        _MirroredPage(**{field.name: getattr(page, field.name) for field in fields(page)}),
        lines=[
            Line.of(word._replace(box=flip(word.box)) for word in line.words) for line in page.lines
        ],
        marks=marks,
        form_fields=[entry._replace(box=flip(entry.box)) for entry in page.form_fields],
        declared_blocks=[block._replace(box=flip(block.box)) for block in page.declared_blocks],
    )


def _mirrored(box: Box, width: float) -> Box:
    return Box(width - box.x1, box.y0, width - box.x0, box.y1)


def _is_leftward(page: Page) -> bool:
    """Most of its letters are, as judged by the first word of each line and then by all."""
    if not _LEFTWARD.search("".join([line.words[0].text for line in page.lines])):
        return False
    text = "".join([word.text for word in page.words])
    return 2 * len(_LEFTWARD.findall(text)) > sum(map(str.isalpha, text))
