"""Tell headings from text, and how deep each lies in its document."""

import re
from collections.abc import Sequence

from ocr_assets.model.page import Page
from ocr_assets.stages.layout.blocks import Block
from ocr_assets.stages.layout.kinds import markers
from ocr_assets.stages.layout.kinds.body import Body
from ocr_assets.stages.layout.prose import letter_share

MAX_ROWS, MAX_WORDS = 4, 30
MAX_LEVEL = 6
ENOUGH_EVIDENCE = 2.0
# Sizes within these ratios are one. A scan's are known only roughly.
SAME_EXACT_SIZE, SAME_SIZE = 1.04, 1.2

_KEY_AND_VALUE = re.compile(r"[^:]{2,30}: .*\d|.*(?:\d[.,]\d\d$|\w@\w|://|\.{4})")


def is_heading(
    page: Page, block: Block, before: Block | None, after: Block | None, body: Body
) -> bool:
    text = block.text
    number = markers.HEADING_NUMBER.match(text) or markers.DIVISION.match(text)
    if (
        len(block.rows) > MAX_ROWS
        or text.count(" ") >= MAX_WORDS
        or sum(map(str.isalpha, text)) < 3
        or letter_share(text[number.end() :] if number else text) < 0.5 * (not number)
        or markers.BULLET.match(text)
        or (_KEY_AND_VALUE.match(text) and not number)
        or not all(row.is_unbroken for row in block.rows)
        or (len(block.rows[0].lines) > 1 and not number and body.is_correspondence)
    ):
        return False
    evidence = _by_type(block, body) + _by_words(block, bool(number))
    if body.is_correspondence:
        is_above_text = after is not None and any(after.wraps)
        return evidence >= ENOUGH_EVIDENCE and (block.size > 1.4 * body.size or is_above_text)
    return evidence > -1 and evidence + _by_place(page, block, before, after) >= ENOUGH_EVIDENCE


def _by_type(block: Block, body: Body) -> float:
    ratio = block.size / body.size
    if block.has_font:
        evidence = 3.0 if ratio > 1.35 else 2 if ratio > 1.15 else 1 if ratio > 1.06 else 0
        evidence -= 2 if ratio < 0.78 else 0.5 if ratio < 0.93 else 0
    else:
        evidence = 3 if ratio > 1.6 else 1.5 if ratio > 1.3 else -1.5 if ratio < 0.75 else 0
        evidence -= 2 * body.has_font  # It is part of a picture.
    return evidence + 2.2 * (block.is_bold and not body.is_bold) + 0.6 * block.is_italic


def _by_words(block: Block, is_numbered: bool) -> float:
    text = block.text
    evidence = 1.0 * text.isupper() + 0.9 * is_numbered + 0.5 * (_numbered_depth(text) > 1)
    evidence -= 2.5 * text[0].islower() + 2.5 * text.endswith((",", ";"))
    evidence -= (0.5 if block.is_bold else 1.0) * text.endswith((".", "。"))
    evidence -= 0.4 * text.endswith(":")
    evidence -= 1.0 * (text.count(",") > 2)
    return evidence - 0.4 * (len(block.rows) - 1) - 0.4 * (text.count(" ") > 12)


def _by_place(page: Page, block: Block, before: Block | None, after: Block | None) -> float:
    box, size = block.box, block.size
    is_underlined = any(
        abs(rule.centre_y - box.y1) < 0.4 * size
        and abs(rule.x1 - box.x1) < size
        and 0.7 * box.width < rule.width < box.width + 2 * size
        for rule in page.marks.rules
    )
    if after is None or after.box.y0 < box.y0:
        return 1.2 * is_underlined - 0.5
    is_above_text = any(after.wraps) or after.kind == "table"
    is_short = box.width < 0.8 * after.box.width and len(block.rows) == 1
    is_centred = abs(box.centre_x - after.box.centre_x) < size and box.x0 > after.box.x0 + 3 * size
    is_nearer_below = before is None or not 0 < box.y0 - before.box.y1 < after.box.y0 - box.y1
    evidence = 1.2 * is_underlined + 0.4 * is_nearer_below
    if is_above_text and is_short and not markers.ends_sentence(block.text):
        evidence += 0.7 + 0.5 * is_centred
    is_in_list = before and before.kind == "list_item" and markers.ENUMERATOR.match(before.text)
    return evidence - bool(
        is_in_list and markers.ENUMERATOR.match(block.text) and not block.is_bold
    )


def set_levels(headings: Sequence[Block]) -> None:
    """Larger type lies higher. Within one size the numbering decides, then capitals and weight.

    A level that the source declares is kept, and passes to the headings that look the same.
    """
    styles: dict[tuple[float, int, bool, bool], list[Block]] = {}
    size = float("inf")
    for block in sorted(headings, key=lambda block: -block.size):
        if block.size * (SAME_EXACT_SIZE if block.has_font else SAME_SIZE) < size:
            size = block.size
        style = -size, _numbered_depth(block.text), not block.text.isupper(), not block.is_bold
        styles.setdefault(style, []).append(block)
    level, last = 0, None
    for style, blocks in sorted(styles.items()):
        size, depth, *_ = style
        declared = [block.level for block in blocks if block.level]
        # Among numbered headings of one depth, capitals or weight make no further level.
        is_same = last == (size, depth) and depth > 1
        level = min(declared) if declared else min(level + (not is_same), MAX_LEVEL)
        last = size, depth
        for block in blocks:
            block.level = block.level or level


def _numbered_depth(text: str) -> int:
    number = markers.SECTION_NUMBER.match(text)
    return number[0].rstrip(".").count(".") + 1 if number else 1
