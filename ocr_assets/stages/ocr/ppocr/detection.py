"""Find the lines of text on a page, looking no closer than their size demands."""

import math

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels, grey, resized
from ocr_assets.stages.ocr.ppocr.crops import RotatedBox
from ocr_assets.stages.ocr.ppocr.orientation import lies_sideways
from ocr_assets.stages.ocr.ppocr.text_map import Logits, TextMapper, tall_cores

GLYPH_HEIGHT = 8.0  # A typical letter's height in pixels, as the network sees it.
SQUEEZE = 0.75  # Lines are long, so the page can be narrowed at little loss.
MIN_LINE, USUAL_LINE, MAX_LINE = 11, 16, 26
MIN_PIXELS = 0.15e6
MAX_PIXELS = 24e6
LARGE_PAGE, PATCH = 2000, 384  # In pixels a side.
MARGIN = 64  # In pixels.
MIN_CORE_SHARE = 0.1
MAX_BLOBS = 800
MIN_CORE_LOGIT = 2.2  # A core's best logit.
BRIDGE, BRIDGE_LOGIT = 9, -2.0  # A short, shallow dip in a core does not part it.
HUGE_CORE = 21  # In pixels of height.
LEVEL_RISE = 0.25  # Of its thickness. A core that rises less from end to end is only uneven.
UNCLIP = 1.3
END_ROOM = 1.5  # A final full stop often lies just past the core.


def glyph_height(image: Pixels) -> float | None:
    """The height of the smaller common letters, from blobs that differ from their ground."""
    height, width = image.shape[:2]
    scale = min(1.0, 1000 / min(height, width), math.sqrt(4e6 / (height * width)))
    small = grey(resized(image, max(1, round(width * scale)), max(1, round(height * scale))))
    ground = cv2.blur(small, (25, 25))
    darker, lighter = cv2.subtract(ground, small), cv2.subtract(small, ground)
    # Ink is the minority that lies far from the local mean, whichever side that is on.
    marks = max(darker, lighter, key=cv2.norm)
    mask = cv2.threshold(marks, 24, 255, cv2.THRESH_BINARY)[1]
    outlines = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    sample = outlines[:: 1 + len(outlines) // MAX_BLOBS]
    blobs = [cv2.boundingRect(outline) for outline in sample if cv2.contourArea(outline, True) <= 0]
    heights = [
        height
        for _, _, width, height in blobs
        if 4 <= height <= 100 and height / 4 <= width <= 8 * height and width * height >= 14
    ]
    return float(np.percentile(heights, 40)) / scale if len(heights) >= 12 else None


class Detector:
    def __init__(self) -> None:
        self._mapper = TextMapper()

    def find(self, image: Pixels, *, may_be_turned: bool = False) -> list[RotatedBox]:
        """A page that lies sideways and may be turned gets the draft alone, as it comes again."""
        left, top, part = _without_white_margins(image)
        boxes = self._find(part, image.shape[0] * image.shape[1], may_be_turned=may_be_turned)
        return [box._replace(x=box.x + left, y=box.y + top) for box in boxes]

    def _find(self, image: Pixels, area: int, *, may_be_turned: bool) -> list[RotatedBox]:
        """`area` is that of the whole page."""
        min_scale, max_scale = math.sqrt(MIN_PIXELS / area), min(2.0, math.sqrt(MAX_PIXELS / area))
        glyph = glyph_height(image)
        glyph = self._small_print(image, glyph) or glyph
        scale = min(
            max(GLYPH_HEIGHT / glyph if glyph else math.sqrt(0.6e6 / area), min_scale), max_scale
        )
        small = _scaled(image, scale)
        draft = self._mapper.draft(small)
        boxes = _boxes(draft, image)
        if may_be_turned and lies_sideways(boxes):
            return boxes
        better = min(max(scale * _zoom(boxes, scale), min_scale), max_scale)
        if not 0.8 < better / scale < 1.25:
            small = _scaled(image, better)
            return _boxes(self._mapper.checked(small, self._mapper.draft(small)), image)
        checked = self._mapper.checked(small, draft)
        return boxes if checked is draft else _boxes(checked, image)

    def _small_print(self, image: Pixels, glyph: float | None) -> float | None:
        """The height of letters that vanish when a large page is reduced, if it has such print."""
        if min(image.shape[:2]) < LARGE_PAGE:
            return None
        patch = _busiest_patch(image)
        finer = glyph_height(patch)
        if not finer or (glyph and finer > glyph / 2):
            return None
        # Grain and halftones are small blobs too.
        cores = self._mapper.draft(_scaled(patch, GLYPH_HEIGHT / finer)) > MIN_CORE_LOGIT
        return finer if cores.mean() > MIN_CORE_SHARE else None


def _without_white_margins(image: Pixels) -> tuple[int, int, Pixels]:
    """A part and its corner, where a page is mostly pure white, as around a PDF's pictures."""
    x, y, width, height = cv2.boundingRect(255 - grey(image))
    left, top = max(0, x - MARGIN), max(0, y - MARGIN)
    part = image[top : y + height + MARGIN, left : x + width + MARGIN]
    return (left, top, part) if part.size < image.size / 2 else (0, 0, image)


def _busiest_patch(image: Pixels) -> Pixels:
    step = PATCH // 32
    sample = grey(np.ascontiguousarray(image[::step, ::step]))
    x, y = cv2.minMaxLoc(cv2.blur(cv2.absdiff(sample[1:], sample[:-1]), (32, 32)))[3]
    left, top = max(0, x * step - PATCH // 2), max(0, y * step - PATCH // 2)
    return image[top : top + PATCH, left : left + PATCH]


def _scaled(image: Pixels, scale: float) -> Pixels:
    height, width = image.shape[:2]
    return resized(image, max(1, round(width * scale * SQUEEZE)), max(1, round(height * scale)))


def _zoom(boxes: list[RotatedBox], scale: float) -> float:
    """What brings the thinner lines to a usual height, if the blobs were no letters but dots."""
    boxes = [box for box in boxes if box.extent > 2]  # A block of merged lines tells nothing.
    if not boxes:
        return 1.0
    heights, extents = (
        [box.height * scale for box in boxes],
        [box.extent for box in boxes],
    )
    thin = float(np.percentile(heights, 25, weights=extents, method="inverted_cdf"))
    return 1.0 if MIN_LINE < thin < MAX_LINE else USUAL_LINE / thin


def _boxes(logits: Logits, page: Pixels) -> list[RotatedBox]:
    """Grow the cores of lines, which are what the network marks, to their full size."""
    to_page = np.divide(page.shape[1::-1], logits.shape[::-1], dtype=np.float32)
    joined = cv2.morphologyEx((logits > 0).view(np.uint8), cv2.MORPH_CLOSE, np.ones((1, BRIDGE)))
    is_beside_tall = cv2.dilate(tall_cores(logits), np.ones((1, 2 * BRIDGE + 1))) > 0
    joined[(logits < BRIDGE_LOGIT) | (is_beside_tall & (logits <= 0))] = 0
    # The draft sees too little of a huge headline to carry its core from one letter to the next.
    huge = cv2.morphologyEx(joined, cv2.MORPH_OPEN, np.ones((HUGE_CORE, HUGE_CORE)))
    joined[cv2.morphologyEx(huge, cv2.MORPH_CLOSE, np.ones((1, 4 * HUGE_CORE + 1))) > 0] = 1
    boxes = []
    for contour in cv2.findContours(joined, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(contour)
        core = logits[y : y + height, x : x + width]
        if min(width, height) < 2 or cv2.contourArea(contour, oriented=True) > 0:
            continue
        if core.max() < MIN_CORE_LOGIT:
            continue
        centre, (length, thickness), degrees = cv2.minAreaRect(
            (contour.astype(np.float32) + 0.5) * to_page
        )
        turns = round(degrees / 90)
        degrees -= 90 * turns
        if turns % 2:
            length, thickness = thickness, length
        if abs(math.radians(degrees)) * length < LEVEL_RISE * thickness:
            degrees = 0
        length, thickness = length + to_page[0] * 0.5, thickness + to_page[1] * 0.5
        # By its own area, so that a bump or a bend in a core does not widen the margin too.
        area = (cv2.contourArea(contour) + (width + height) / 2) * to_page.prod()
        margin = UNCLIP * area / (length + thickness)
        length, thickness = float(length + margin * END_ROOM), float(thickness + margin)
        if thickness > 1.6 * length:
            length, thickness, degrees = thickness, length, degrees - 90
        boxes.append(RotatedBox(centre[0], centre[1], length, thickness, math.radians(degrees)))
    return boxes
