"""Notice text that the recogniser has no letters for.

It does not say so itself: it drops Cyrillic with full confidence, and turns Hangul into Chinese.
But its raw logits are low at such places, which `Transcript.unknown_share` counts.
"""

import re
from collections.abc import Sequence

import numpy as np

from ocr_assets.stages.ocr.engine import Pixels, grey
from ocr_assets.stages.ocr.ppocr.transcript import Transcript

# Poor scans and handwriting stay below 0.05 a page; other scripts lie between 0.1 and 0.4.
STRANGE_PAGE = 0.06
STRANGE_LINE = 0.1
MIN_STRANGE_STEPS = 1.4  # In line heights: about two short words.
WELL_FILLED = 1.4  # Sure letters for each line height.
_ORNAMENT = re.compile(r"([*=#~])\1{4}")
THINNEST_TEXT = 0.42  # Of a line's height.
MIN_FOREIGN_EXTENT = 25  # On a page that is mostly readable: a line or two.


def is_ideograph(letter: str) -> bool:
    return "\u2e80" <= letter < "\uff00"


def _is_rule(crop: Pixels) -> bool:
    """Dashes, single or double: their ink lies in a few rows, or differs more by row than along."""
    pixels = grey(crop)
    contrasts = pixels.std(axis=1)
    is_thin = np.mean(contrasts > contrasts.max() / 4) < THINNEST_TEXT
    return bool(is_thin or pixels.mean(axis=1).var() > pixels.var() / 2)


def _is_decorated(transcript: Transcript) -> bool:
    """Icons among legible words are strange too, and so are stars and rules."""
    letters, extent = transcript.printed, transcript.box.extent
    is_legible = transcript.evidence > max(WELL_FILLED * extent, 0.8 * len(letters))
    is_monotonous = len(letters) > extent * 0.7 and len(set(letters)) < len(letters) / 4
    is_ornament = is_monotonous or bool(_ORNAMENT.search(letters))
    return (is_legible and letters.isascii()) or is_ornament or _is_rule(transcript.crop)


def _is_dropped(transcript: Transcript) -> bool:
    is_sparse = (
        len(transcript.printed) < 0.6 * transcript.box.extent and transcript.confidence > 0.85
    )
    return transcript.unknown_share > (STRANGE_LINE if is_sparse else 2.5 * STRANGE_LINE)


def has_foreign_script(transcripts: Sequence[Transcript]) -> bool:
    lines = [each for each in transcripts if each.box.extent > 2.5]
    extent = sum(each.box.extent for each in lines)
    lines = [each for each in lines if each.unknown_share and not _is_decorated(each)]
    strange = sum(each.box.extent * each.unknown_share for each in lines)
    dropped = sum(each.box.extent for each in lines if each.box.extent > 5 and _is_dropped(each))
    return strange > max(STRANGE_PAGE * extent, MIN_STRANGE_STEPS) or dropped > MIN_FOREIGN_EXTENT
