"""Give a kind to each block that its source, its table or its place has not given one."""

import re
from collections.abc import Sequence

from ocr_assets.model.page import Kind, Page
from ocr_assets.stages.layout.blocks import Block
from ocr_assets.stages.layout.kinds import markers
from ocr_assets.stages.layout.kinds.body import Body
from ocr_assets.stages.layout.kinds.headings import is_heading

MAX_NOTES = 150  # Each is compared with all the others.
_MATH = re.compile(r"[=<>+×±^|∀-⋿Α-ω←-⇿\U0001d400-\U0001d7ff]")
_WORD = re.compile(r"[A-Za-zÀ-žА-я]{4,}|[\u2e80-\ud7ff]{2}")
_EQUATION_NUMBER = re.compile(r"\([A-Z]?\d{1,3}(?:\.\d+)?[a-z]?\)$")


def name_blocks(page: Page, blocks: Sequence[Block], body: Body) -> None:
    """`blocks` are in reading order, without running heads."""
    if not body.is_correspondence:
        _name_footnotes(page, blocks, body)
    for index, block in enumerate(blocks):
        if block.kind is None:
            before = blocks[index - 1] if index else None
            after = blocks[index + 1] if index + 1 < len(blocks) else None
            block.kind = _kind_of(page, block, before, after, body)


def _kind_of(
    page: Page, block: Block, before: Block | None, after: Block | None, body: Body
) -> Kind:
    if markers.is_caption(block.text):
        return "caption"
    if not body.is_correspondence:
        if not body.is_monospaced and all(row.is_monospaced for row in block.rows):
            return "code"
        if _is_formula(block):
            return "formula"
        if before and before.kind == "figure" and _is_legend(block, before, body):
            return "caption"
    if is_heading(page, block, before, after, body):
        return "heading"
    is_entry = _hangs(block) and any(_hangs(other) for other in (before, after) if other)
    return "list_item" if is_entry or _is_item(block, before, body) else "text"


def _hangs(block: Block) -> bool:
    """Its further rows are indented alike, as those of the entries of a bibliography are."""
    if len(block.rows) < 2 or not block.wraps or not block.wraps[0]:
        return False
    first, second, last = (row.box for row in (*block.rows[:2], block.rows[-1]))
    is_centred = abs(first.centre_x - second.centre_x) < 0.1 * first.height
    is_indented = 0.6 * first.height < second.x0 - first.x0 < 4 * first.height
    return is_indented and abs(last.x0 - second.x0) < 0.3 * first.height and not is_centred


def _is_formula(block: Block) -> bool:
    signs, text = len(_MATH.findall(block.text)), block.text
    if not signs or markers.BULLET.match(text):
        return False
    in_words = sum(map(len, _WORD.findall(text))) / len(text)
    return in_words < 0.25 and ("=" in text or signs > 2 or bool(_EQUATION_NUMBER.search(text)))


def _is_legend(block: Block, figure: Block, body: Body) -> bool:
    """Small or slanted type just under a figure."""
    is_under = -body.size < block.box.y0 - figure.box.y1 < 1.5 * body.size
    is_within = figure.box.overlap_x(block.box) > 0.8 * block.box.width
    is_other_type = block.is_italic or (block.has_font and block.size < 0.93 * body.size)
    return is_under and is_within and is_other_type and len(block.rows) <= 6


def _is_item(block: Block, before: Block | None, body: Body) -> bool:
    """Numbered paragraphs are text: an item's further rows hang under its first."""
    first, *rest = block.rows
    if not (marker := markers.item_marker(first.text)):
        return False
    if body.is_correspondence and (len(first.lines) > 2 or (marker[0][0] in "*-" and rest)):
        return False
    if marker.re is markers.BULLET and marker[0][0] != "—":  # That one may open speech.
        return True
    if marker[0][0].isupper() and marker[0][1:] == ". ":  # Or an initial.
        return bool(rest and rest[0].box.x0 > first.box.x0 + first.height) or (
            before is not None and before.kind == "list_item"
        )
    return not rest or rest[0].box.x0 > first.box.x0 + 0.4 * first.height


def _name_footnotes(page: Page, blocks: Sequence[Block], body: Body) -> None:
    """Small type at the foot of a column, from the first note's mark or a short rule on."""
    blocks = blocks[-MAX_NOTES:]
    low = [block for block in blocks if block.rows and block.box.y1 > 0.5 * page.height]
    small = [block for block in low if block.kind is None and _is_small(block, body)]
    others = [block.box for block in low if block not in small and block.kind != "footnote"]
    notes: list[Block] = []
    for block in small:
        box = block.box
        if any(other.y0 > box.y0 and other.overlap_x(box) > 0 for other in others):
            continue
        above = [
            other for other in blocks if other.box.y0 < box.y0 and other.box.overlap_x(box) > 0
        ]
        nearest = max(above, key=lambda other: other.box.y1, default=None)
        if nearest is None or markers.is_caption(block.text):
            continue
        is_after_text = nearest not in small and not is_heading(page, nearest, None, block, body)
        is_marked = markers.NOTE_MARK.match(block.text) and box.y1 > 0.7 * page.height
        if (
            nearest in notes
            or (is_after_text and is_marked)
            or _is_under_rule(page, block, nearest)
        ):
            notes.append(block)
            block.kind = "footnote"


def _is_small(block: Block, body: Body) -> bool:
    is_marked = block.rows[0].starts_raised and markers.NOTE_MARK.match(block.text)
    return bool(is_marked) or block.size < (0.95 if block.has_font else 0.9) * body.size


def _is_under_rule(page: Page, block: Block, above: Block) -> bool:
    box, size = block.box, block.size
    return above.kind not in ("table", "figure") and any(
        max(above.box.y1, box.y0 - 2.5 * size) < rule.centre_y < box.y0 + 0.3 * size
        and abs(rule.x0 - box.x0) < 3 * size
        and 2 * size < rule.width < 0.45 * page.width
        for rule in page.marks.rules
    )
