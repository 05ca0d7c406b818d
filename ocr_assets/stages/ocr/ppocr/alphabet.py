"""Notice text that the recogniser has no letters for.

It does not say so itself: it drops Cyrillic with full confidence, and turns Hangul into Chinese.
But its raw logits are low at such places, which `Transcript.unknown_share` counts.
"""

import math
import re
from collections.abc import Sequence

from ocr_assets.stages.ocr.ppocr.ink import glyphs, is_handwritten, is_ornament, skipped_glyphs
from ocr_assets.stages.ocr.ppocr.transcript import Transcript

# Poor scans and handwriting stay below 0.05 a page; other scripts lie between 0.1 and 0.4.
STRANGE_PAGE = 0.06
STRANGE_LINE = 0.1
# In line heights.
MIN_STRANGE_WORD, MIN_STRANGE_PAGE = 0.7, 1.4
MAX_WORD = 6
MIN_FOREIGN_EXTENT = 25  # On a page that is mostly readable: a line or two.
WELL_FILLED = 1.4  # Confident letters for each line height.
MIN_SKIPPED = 3
MAX_SLANT = math.pi / 8  # The labels of a chart may lean, and then read badly.
_REPEATED = re.compile(r"(\D)\1{3}", re.IGNORECASE)


def is_ideograph(letter: str) -> bool:
    return "\u2e80" <= letter < "\uff00"


def _is_legible(line: Transcript) -> bool:
    is_filled = line.evidence > max(WELL_FILLED * line.box.extent, 0.8 * len(line.printed))
    return is_filled and line.printed.isascii()


def _is_decoration(line: Transcript) -> bool:
    """Masked digits, ornaments and the curves of a chart are strange too."""
    letters = line.printed
    is_monotonous = len(letters) > line.box.extent * 0.7 and len(set(letters)) < len(letters) / 4
    if is_monotonous or _REPEATED.search(letters):
        return True
    return is_ornament(line.crop) or len(glyphs(line.crop)) < line.box.extent / MAX_WORD


def _is_dropped(line: Transcript) -> bool:
    is_sparse = len(line.printed) < 0.6 * line.box.extent and line.confidence > 0.85
    share = STRANGE_LINE if is_sparse else 2.5 * STRANGE_LINE
    return line.box.extent > 5 and line.unknown_share > share


def _has_skipped_words(line: Transcript) -> bool:
    least = MIN_STRANGE_WORD if line.printed else 0
    is_strange = line.unknown_share * line.box.extent > least
    # Worn print loses a few letters too, but is read with less confidence.
    needed = MIN_SKIPPED if line.confidence > 0.95 else 2 * MIN_SKIPPED
    return is_strange and line.confidence > 0.9 and skipped_glyphs(line) >= needed


def is_foreign_page(transcripts: Sequence[Transcript], slope: float) -> bool:
    """Whether so much is in another script that another engine should read it all."""
    lines = [line for line in transcripts if line.box.extent > 2.5]
    extent = sum(line.box.extent for line in lines)
    legible = sum(line.box.extent for line in lines if line.evidence > line.box.extent)
    lines = [
        line
        for line in lines
        if line.unknown_share
        and abs(line.box.angle - slope) < MAX_SLANT
        and not (_is_legible(line) or _is_decoration(line))
    ]
    strange = sum(line.box.extent * line.unknown_share for line in lines)
    if strange > max(STRANGE_PAGE * extent, MIN_STRANGE_PAGE) and legible < 0.6 * extent:
        return True
    return sum(line.box.extent for line in lines if _is_dropped(line)) > MIN_FOREIGN_EXTENT


def has_foreign_words(line: Transcript) -> bool:
    """For a line of a page that is otherwise readable."""
    return (
        (_has_skipped_words(line) or (_is_dropped(line) and not _is_legible(line)))
        and not line.box.is_vertical
        and not (_is_decoration(line) or is_handwritten(line.crop))
    )
