"""Mark the cores of lines: all with the draft network, and what it doubts with PP-OCR's."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels, coloured, grey, ground_colour
from ocr_assets.stages.ocr.ppocr import loading

Logits = NDArray[np.float32]
"""For each pixel, above 0 if it lies in the core of a line."""

# Each new input shape costs 15 ms and 8 MB, so tiles come in few sizes (height, width).
MAX_TILE = 576, 896
TILE_UNIT = 192, 128
TILE_OVERLAP = 24
INK_CONTRAST = 14
HUE_CONTRAST = 40  # In one channel, and twice what it is in grey.
BLANK = -10
PP_OCR_SHIFT = 1.1  # Its cores are best cut at a probability of a quarter.
DOUBT = 1.5  # A logit nearer to 0 than this is in doubt, unless it lies at a confident core's edge.
MIN_CONFIDENT = 1500  # In pixels. A page with less is a picture, of which the draft has seen few.
TALL_CORE = 101  # In pixels, more than a huge letter. The draft parts vertical lines poorly.
CORE_RIM = 7, 25  # Rows and columns. Whether a gap parts two words of a row is no doubt.
MIN_DOUBT = 38  # In pixels of a square of 7.
DOUBT_REACH = 10, 60  # In rows and columns: how far around a doubt PP-OCR is asked,
DOUBT_CONTEXT = 10, 12  # and how much more it is shown.


def _near(is_marked: NDArray[Any], reach: int) -> NDArray[Any]:
    """The positions near marked ones."""
    return np.flatnonzero(np.convolve(is_marked, np.ones(2 * reach + 1))[reach:-reach])


def _edges(image: Pixels) -> Pixels:
    """The contrast around each pixel, in the channel that has the most."""
    return reduce(cv2.max, cv2.split(cv2.morphologyEx(image, cv2.MORPH_GRADIENT, np.ones((3, 3)))))


def inked_part(image: Pixels) -> tuple[NDArray[Any], NDArray[Any]]:
    """The rows and the columns that lie near ink."""
    edges = _edges(image)
    return _near(edges.max(axis=1) > INK_CONTRAST, 6), _near(edges.max(axis=0) > INK_CONTRAST, 6)


class TextMapper:
    def __init__(self) -> None:
        self._draft = loading.draft_detector()
        self._pp_ocr = loading.detector()

    def draft(self, image: Pixels) -> Logits:
        """Blank rows and columns are often half of a page, and the network need not see them."""
        logits = _of_part(
            grey(image),
            *inked_part(image),
            lambda tile: self._draft.infer(tile[None, None], share_outputs=True)[0][0],
        )
        return _parted(logits)

    def checked(self, image: Pixels, draft: Logits) -> Logits:
        """The draft itself, if nothing in it is in doubt."""
        if np.count_nonzero(draft > DOUBT) < MIN_CONFIDENT:
            return self._by_pp_ocr(image, *inked_part(image))
        doubts = _doubts(image, draft)
        if not doubts.any():
            return draft
        (height, width), (above, beside) = DOUBT_REACH, DOUBT_CONTEXT
        rows = _near(doubts.max(axis=1), height + above)
        columns = _near(doubts.max(axis=0), width + beside)
        is_asked = cv2.dilate(doubts, np.ones((2 * height + 1, 2 * width + 1)))
        return np.where(is_asked, self._by_pp_ocr(image, rows, columns), draft)

    def _by_pp_ocr(self, image: Pixels, rows: NDArray[Any], columns: NDArray[Any]) -> Logits:
        def cells_of(tile: Pixels) -> Any:
            return self._pp_ocr.infer(coloured(tile)[None], share_outputs=True)[0][0]

        return _of_part(image, rows, columns, cells_of) + PP_OCR_SHIFT


def tall_cores(logits: Logits) -> NDArray[np.uint8]:
    """Those of vertical lines, or of several lines that have run together."""
    cores = (logits > 0).view(np.uint8)
    return np.asarray(cv2.morphologyEx(cores, cv2.MORPH_OPEN, np.ones((TALL_CORE, 1))), np.uint8)


def _parted(draft: Logits) -> Logits:
    """A long dip between two confident cores is the gap between tight lines, however shallow."""
    is_confident = (draft > DOUBT).view(np.uint8)
    dips = cv2.morphologyEx(is_confident, cv2.MORPH_CLOSE, np.ones((7, 1))) - is_confident
    gaps = cv2.dilate(cv2.erode(dips, np.ones((1, 9))), np.ones((1, 17)))
    draft[gaps > is_confident] = BLANK
    return draft


def _doubts(image: Pixels, draft: Logits) -> NDArray[np.uint8]:
    """Patches away from any confident core that are in doubt, or in hues that the draft misses."""
    is_confident = (draft > DOUBT).view(np.uint8)
    is_doubtful = (draft > -DOUBT) & (cv2.dilate(is_confident, np.ones(CORE_RIM)) == 0)
    if image.ndim == 3:
        is_hue = _edges(image) // 2 > np.maximum(_edges(grey(image)), HUE_CONTRAST // 2)
        is_doubtful |= is_hue & (cv2.dilate(is_confident, np.ones((11, 11))) == 0)
    nearby = cv2.boxFilter(is_doubtful.view(np.uint8), -1, (7, 7), normalize=False)
    return np.asarray(nearby >= MIN_DOUBT, np.uint8) | tall_cores(draft)


def _of_part(
    image: Pixels,
    rows: NDArray[Any],
    columns: NDArray[Any],
    network: Callable[[Pixels], NDArray[np.float32]],
) -> Logits:
    """The network sees these rows and columns pushed together, a tile at a time."""
    logits = np.full(image.shape[:2], BLANK, np.float32)
    if len(rows):
        part = image.take(rows, 0).take(columns, 1)
        found = np.empty(part.shape[:2], np.float32)
        for down, top in _spans(len(rows), MAX_TILE[0]):
            for across, left in _spans(len(columns), MAX_TILE[1]):
                tile = _of_tile(part[down, across], network)
                found[down, across][top:, left:] = tile[top:, left:]
        logits[np.ix_(rows, columns)] = found
    return logits


def _spans(length: int, longest: int) -> list[tuple[slice, int]]:
    """Overlapping tiles along one side, each with the margin to leave to the one before."""
    starts = range(0, max(1, length - 2 * TILE_OVERLAP), longest - 2 * TILE_OVERLAP)
    return [(slice(start, start + longest), TILE_OVERLAP if start else 0) for start in starts]


def _of_tile(tile: Pixels, network: Callable[[Pixels], NDArray[np.float32]]) -> Logits:
    height, width = tile.shape[:2]
    ground = ground_colour(tile)
    below, right = -height % TILE_UNIT[0], -width % TILE_UNIT[1]
    padded = cv2.copyMakeBorder(tile, 0, below, 0, right, cv2.BORDER_CONSTANT, value=ground)
    cells = network(padded)
    pixels = cells.reshape(*cells.shape[:2], 4, 4).transpose(0, 2, 1, 3)
    return pixels.reshape(padded.shape[:2])[:height, :width]
