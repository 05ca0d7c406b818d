"""Find the areas of a page's figures: around its pictures, and above a figure's caption."""

from collections.abc import Sequence

from ocr_assets.model.geometry import Box, Line, enclosing
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.blocks import TextRow
from ocr_assets.stages.layout.kinds import markers
from ocr_assets.stages.layout.kinds.body import Body
from ocr_assets.text.prose import is_prose

MAX_PICTURES = 60
MAX_PHRASES = 3
MAX_SHAPE = 6
MAX_LABEL_WORDS = 7
MIN_AREA, MAX_AREA = 0.01, 0.8  # Of the page. A larger picture is its background.
MAX_TEXT_SHARE = 0.2  # Of a figure's area. With more, it is a picture of text.
# In type sizes.
MIN_HEIGHT = 4.0
NEARBY = 1.5


def figure_areas(
    page: Page, lines: Sequence[TextRow], tables: Sequence[Box], body: Body
) -> list[Box]:
    """No two overlap. `lines` are those outside tables and margins."""
    if body.is_correspondence:
        return []
    pictures = [block.box for block in page.declared_blocks if block.kind == "figure"]
    pictures = sorted([*pictures, *page.marks.pictures], key=lambda box: -box.area)[:MAX_PICTURES]
    captions = [line for line in lines if markers.FIGURE_CAPTION.match(line.text)][:MAX_PICTURES]
    if not (pictures or captions):
        return []
    text = [line.box for line in lines if _is_text(line, body)] + list(tables)
    page_area = page.width * page.height
    pictures = [box for box in pictures if box.area < MAX_AREA * page_area]
    phrases = [line.box for line in lines if line.has_font and len(line.words) > 1]
    pictures = [box for box in pictures if not _is_backdrop(box, text, phrases)]
    above = (_area_above(caption, page, lines, text, pictures, body) for caption in captions)
    areas = _merged([*filter(None, above), *pictures], NEARBY * body.size, text)
    return [
        area
        for area in areas
        if area.area > MIN_AREA * page_area
        and min(area.width, area.height) > MIN_HEIGHT * body.size
        and sum(line.box.area for line in lines if area.holds_centre_of(line.box))
        < MAX_TEXT_SHARE * area.area
    ]


def is_above_figure_caption(box: Box, lines: Sequence[Line]) -> bool:
    """With nothing but labels between the two."""
    below = (line for line in lines if line.box.centre_y > box.y1)
    for line in sorted(below, key=lambda line: line.box.y0):
        if markers.FIGURE_CAPTION.match(text := line.text):
            return line.box.overlap_x(box) > -max(box.width / 2, line.box.width)
        is_text = len(line.words) > MAX_LABEL_WORDS and is_prose(text.split())
        if (is_text or markers.TABLE_CAPTION.match(text)) and line.box.overlap_x(box) > 0:
            return False
    return False


def _is_backdrop(picture: Box, text: Sequence[Box], phrases: Sequence[Box]) -> bool:
    """An ornament along the edge, or the ground of a side bar."""
    is_strip = picture.height > MAX_SHAPE * picture.width
    has_phrases = sum(map(picture.holds_centre_of, phrases)) > MAX_PHRASES
    return is_strip or has_phrases or any(map(picture.holds_centre_of, text))


def _is_text(line: TextRow, body: Body) -> bool:
    """As opposed to a label. What OCR found within a PDF's picture is always one."""
    if markers.is_caption(line.text):
        return True
    if not line.has_font and body.has_font:
        return False
    words = line.text.split()
    if line.size > 1.15 * body.size and line.has_font and len(line.text) > 8:
        return True
    is_long = len(words) > MAX_LABEL_WORDS or (markers.ends_sentence(line.text) and len(words) > 2)
    is_in_body_type = line.has_font and abs(line.size - body.size) < 0.03 * body.size
    if is_in_body_type and (is_prose(words) or line.text.endswith(".")):
        return True
    return is_long and line.size > 0.75 * body.size and is_prose(words)


def _area_above(
    caption: TextRow,
    page: Page,
    lines: Sequence[TextRow],
    text: Sequence[Box],
    pictures: Sequence[Box],
    body: Body,
) -> Box | None:
    """All that is drawn or written between a caption and the text above it and to its sides."""
    box = caption.box
    above = [other for other in text if other.centre_y < box.y0]
    top = max((other.y1 for other in above if other.overlap_x(box) > 0), default=0.0)
    beside = [other for other in above if other.y0 > top]
    left = max((other.x1 for other in beside if other.x1 <= box.x0), default=0.0)
    right = min((other.x0 for other in beside if other.x0 >= box.x1), default=page.width)
    room = Box(left, top, right, box.y0)
    if room.height < MIN_HEIGHT * body.size:
        return None
    drawn = [
        other
        for other in (*pictures, *page.marks.rules)
        if room.holds_centre_of(other) and other.width < room.width and other.y0 > top
    ]
    labels = [line.box for line in lines if room.holds_centre_of(line.box)]
    if not drawn and len(labels) < 3:
        return None
    area = enclosing([*drawn, *labels])
    return area._replace(y1=min(area.y1, box.y0))


def _merged(boxes: Sequence[Box], reach: float, text: Sequence[Box]) -> list[Box]:
    """Boxes that lie near each other become one, unless that would take in text."""
    merged: list[Box] = []
    for box in boxes:
        for other in list(merged):
            distance = -min(box.overlap_x(other), box.overlap_y(other))
            both = enclosing([box, other])
            if distance < reach and not any(map(both.holds_centre_of, text)):
                merged.remove(other)
                box = both
        if not any(other.holds_centre_of(box) for other in merged):
            merged.append(box)
    return merged
