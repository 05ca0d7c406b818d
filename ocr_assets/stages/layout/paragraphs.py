"""Cut the rows of a zone into paragraphs, headings and list items, and see which rows wrap."""

from collections.abc import Sequence
from itertools import pairwise

from ocr_assets.stages.layout.blocks import Block, TextRow
from ocr_assets.stages.layout.kinds import markers
from ocr_assets.stages.layout.prose import letter_share
from ocr_assets.text.prose import is_prose

# In line heights.
PARAGRAPH_GAP, EXACT_PARAGRAPH_GAP = 0.5, 0.25  # Beyond the zone's usual gap.
MAX_USUAL_GAP, DOUBLE_SPACED_GAP = 1.3, 2.0
INDENT, MAX_INDENT = 0.6, 5.0
MIN_WRAPPED_WIDTH = 14.0
# Ratios of type sizes. A scan's are known only roughly.
OTHER_SIZE, OTHER_EXACT_SIZE = 1.5, 1.08
NEARLY_FULL = 0.7  # Of the widest row.
NEIGHBOURS = 4  # The rows above and below that show where the right margin is.


def paragraphs(rows: Sequence[TextRow]) -> list[Block]:
    gaps = sorted(below.box.y0 - above.box.y1 for above, below in pairwise(rows))
    usual_gap = gaps[len(gaps) // 3] if len(gaps) > 2 else 0.3 * min(row.height for row in rows)
    is_full = _full_rows(rows)
    blocks = [Block([rows[0]])]
    for index, row in enumerate(rows[1:], 1):
        block, following = blocks[-1].rows, rows[index + 1 : index + 2]
        if _stands_apart(block[-1], row, usual_gap) or (
            not _is_hyphenated(block[-1], row)
            and (
                _has_other_type(block, row, is_full[index - 1])
                or _starts_item(block, row, is_full[index - 1])
                or _starts_paragraph(block, row, following, is_full[index - 1])
            )
        ):
            blocks.append(Block([]))
        blocks[-1].rows.append(row)
    flags = iter(is_full)
    for block_ in blocks:
        block_.wraps = _wraps(block_.rows, [next(flags) for _ in block_.rows])
    return blocks


def typed_paragraphs(rows: Sequence[TextRow]) -> list[Block]:
    """In a text file a blank line ends one, and so does the next item of a list."""
    blocks: list[Block] = []
    for row in rows:
        above = blocks[-1].rows if blocks else []
        is_item = above and markers.list_marker(row.text) and markers.list_marker(above[0].text)
        if not above or is_item or row.box.y0 - above[-1].box.y1 > row.height:
            blocks.append(Block([]))
        blocks[-1].rows.append(row)
    for block in blocks:
        block.wraps = wraps_of(block.rows)
        block.kind = "list_item" if markers.item_marker(block.rows[0].text) else "text"
    return blocks


def wraps_of(rows: Sequence[TextRow]) -> list[bool]:
    """For rows that are known to be one block."""
    return _wraps(rows, [*_full_rows(rows)[:-1], False]) if rows else []


def _full_rows(rows: Sequence[TextRow]) -> list[bool]:
    """Whether the next row's first word would not have fitted."""
    ends = [row.box.x1 for row in rows]
    flags = []
    for index, row in enumerate(rows):
        near = sorted(ends[max(index - NEIGHBOURS, 0) : index + NEIGHBOURS + 1])
        margin = near[-2] if len(near) > NEIGHBOURS + 1 else near[-1]
        word = rows[index + 1].words[0].box.width if index + 1 < len(rows) else 3 * row.height
        flags.append(row.box.x1 + min(word, 8 * row.height) + row.height > margin)
    return flags


def _wraps(rows: Sequence[TextRow], is_full: Sequence[bool]) -> list[bool]:
    """The lines of an address or a receipt are full too, but they are no sentences."""
    is_text = [letter_share(row.text) > 0.5 and row.is_unbroken for row in rows]
    is_running = any(
        full and row.box.width > MIN_WRAPPED_WIDTH * row.height and _is_sentence(row)
        for row, full in zip(rows, is_full, strict=True)
    )
    flags, width = [], max(row.box.width for row in rows)
    for index, row in enumerate(rows):
        following = rows[index + 1].text if index + 1 < len(rows) else ""
        goes_on = following[:1].islower() and is_text[index] and len(row.words) > 1
        if following and _is_hyphenated(row, rows[index + 1]) and row.is_unbroken:
            flags.append(True)
        elif is_running:
            is_long = bool(following) and is_text[index] and row.box.width > NEARLY_FULL * width
            is_unfinished = (goes_on or is_long) and not markers.ends_sentence(row.text)
            flags.append((is_full[index] and row.is_unbroken) or is_unfinished)
        elif following:
            flags.append(
                is_full[index] and (goes_on or row.text.endswith("-")) and is_text[index + 1]
            )
        else:
            flags.append(is_full[index] and any(flags))
    return flags


def _is_hyphenated(above: TextRow, row: TextRow) -> bool:
    return above.text[-1] == "-" and above.text[-2:-1].isalpha() and row.text[0].islower()


def _is_sentence(row: TextRow) -> bool:
    is_unspaced = len(row.text) > 12 and row.text[len(row.text) // 2] >= "\u2e80"
    is_caseless = row.text.lower() == row.text.upper() and letter_share(row.text) > 0.7
    return row.is_unbroken and (
        is_unspaced or (is_caseless and len(row.words) > 4) or is_prose(row.text.split())
    )


def _stands_apart(above: TextRow, row: TextRow, usual_gap: float) -> bool:
    small, large = sorted((above.height, row.height))
    extra = EXACT_PARAGRAPH_GAP if above.has_font and row.has_font else PARAGRAPH_GAP
    if row.text[0].islower() and not markers.ends_sentence(above.text):
        extra = PARAGRAPH_GAP
    is_open = usual_gap > small and not markers.ends_sentence(above.text) and _is_sentence(above)
    widest = DOUBLE_SPACED_GAP if is_open and _is_sentence(row) else MAX_USUAL_GAP
    allowed = min(max(usual_gap, -0.2 * small), widest * small) + extra * large
    return row.box.y0 - above.box.y1 > allowed or above.box.overlap_x(row.box) < -2 * large


def _has_other_type(block: Sequence[TextRow], row: TextRow, is_full: bool) -> bool:
    above = block[-1]
    small, large = sorted((above.size, row.size))
    if not (above.has_font and row.has_font):
        is_bold = all(other.is_bold for other in block) and not row.is_bold
        is_title = is_bold or (len(block) == 1 and _is_bare_title(above, row))
        return large > OTHER_SIZE * small or (is_title and not is_full)
    is_mid_sentence = is_full and not markers.ends_sentence(above.text)
    if large > OTHER_EXACT_SIZE * small:
        return not (is_mid_sentence and row.text[0].islower() and large < 1.3 * small)
    if above.is_bold and not row.is_bold:
        first = row.words[0].font
        goes_on = bool(first and first.is_bold) and not markers.item_marker(row.text)
        is_run_in = is_full and (row.text[0].islower() or goes_on)
        return all(other.is_bold for other in block) and not is_run_in
    if row.is_bold != above.is_bold or row.is_monospaced != above.is_monospaced:
        return not is_mid_sentence
    is_title = above.is_italic and not row.is_italic and len(block) == 1
    return not is_full and (is_title or (len(block) == 1 and _is_bare_title(above, row)))


def _is_bare_title(above: TextRow, row: TextRow) -> bool:
    """A short row with a number or in capitals, and a sentence under it."""
    is_marked = above.text.isupper() or markers.HEADING_NUMBER.match(above.text)
    return bool(is_marked) and row.text[0].isupper() and len(row.words) > 6 and _is_sentence(row)


def _starts_item(block: Sequence[TextRow], row: TextRow, is_full: bool) -> bool:
    above = block[-1]
    is_finished = not is_full or markers.ends_sentence(above.text)
    if markers.is_caption(row.text) or (above.is_bold and markers.DIVISION.match(row.text)):
        return not is_full
    if not (marker := markers.item_marker(row.text)):
        return False
    is_sibling = abs(row.box.x0 - block[0].box.x0) < row.height and markers.list_marker(
        block[0].text
    )
    if marker[0][0] in "-–—−*" or marker.re is markers.ENUMERATOR:
        is_initial = marker[0][0].isupper() and marker[0][1] == "." and is_full
        return bool(is_sibling) or (is_finished and not is_initial)
    return True


def _starts_paragraph(
    block: Sequence[TextRow], row: TextRow, following: Sequence[TextRow], is_full: bool
) -> bool:
    """By an indent, or by the end of a hanging one."""
    above = block[-1]
    shift = (row.box.x0 - above.box.x0) / row.height
    is_centred = abs(row.box.centre_x - above.box.centre_x) < 0.3 * row.height * min(abs(shift), 2)
    is_finished = not is_full or markers.ends_sentence(above.text)
    is_title = above.is_bold and row.is_bold and len(block) < 3
    if is_title or is_centred or not is_finished or not row.is_unbroken:
        return False
    if abs(shift) < INDENT:
        is_long = above.box.x1 < row.box.x1 - 3 * row.height and _is_sentence(row)
        return (
            is_long and not is_full and markers.ends_sentence(above.text) and row.text[0].isupper()
        )
    if row.text[0].islower() and is_full:
        return False
    if shift < 0:
        is_hanging = len(block) > 1 and block[0].box.x0 < above.box.x0 - INDENT * row.height
        return is_hanging or (not is_full and _is_sentence(row))
    if len(block) == 1 and is_full:
        return False
    returns = any(other.box.x0 < row.box.x0 - INDENT * row.height for other in following)
    is_after_text = len(block) > 1 and any(map(_is_sentence, block[-2:]))
    return is_after_text or (shift < MAX_INDENT and returns and _is_sentence(row))
