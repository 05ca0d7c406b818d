"""Which transcripts are text, and what a page must say about those that are not."""

from collections.abc import Iterable, Sequence

from ocr_assets.stages.ocr.ppocr.alphabet import is_ideograph
from ocr_assets.stages.ocr.ppocr.ink import is_blurred, is_handwritten, is_ornament
from ocr_assets.stages.ocr.ppocr.transcript import Transcript

HANDWRITING = "Its handwriting could not be read, and was left out."
ILLEGIBLE = "Some of its text could not be read. It may be too small or too blurred."

MIN_CONFIDENCE = 0.5
MIN_LONE_CONFIDENCE = 0.8  # Icons and specks read as single letters.
LEGIBLE_PRINT = 0.65
# Handwriting is read with far more confidence than it deserves: at 0.87, half its words are wrong.
LEGIBLE_HAND, LEGIBLE_HAND_LINE, LEGIBLE_ENTRY = 0.93, 0.97, 0.8
# In line heights. A signature, a logo or a form's entry is shorter than these.
PROSE_LINE = 5
MIN_UNREAD, MIN_UNREAD_ALONE = 25, 8


def is_text(line: Transcript, *, is_east_asian: bool) -> bool:
    letters = line.printed
    is_stray = not is_east_asian and any(map(is_ideograph, letters))
    if len(letters) == 1:
        return line.confidence >= MIN_LONE_CONFIDENCE and not is_stray
    if is_stray and is_ornament(line.crop):
        return False
    return line.confidence >= MIN_CONFIDENCE


def _extent(lines: Iterable[Transcript]) -> float:
    return sum(line.box.extent for line in lines)


def _is_much(some: Sequence[Transcript], page: Sequence[Transcript]) -> bool:
    return _extent(some) > min(MIN_UNREAD, max(MIN_UNREAD_ALONE, _extent(page) / 2))


def unreadable_handwriting(page: Sequence[Transcript], *, is_page: bool) -> list[Transcript]:
    """Most of a handwritten page; elsewhere only prose that reads badly, so entries stay.

    The pictures of a born-digital page are no whole page, and may be nothing but signatures.
    """
    if not is_page and _extent(page) < 2 * MIN_UNREAD:
        return []
    doubted = [line for line in page if line.confidence < LEGIBLE_HAND_LINE]
    if not _is_much([line for line in doubted if line.box.extent > PROSE_LINE], page):
        return []
    written = [line for line in doubted if is_handwritten(line.crop)]
    prose = [
        line for line in written if line.box.extent > PROSE_LINE and not is_ornament(line.crop)
    ]
    if _extent(line for line in prose if line.confidence < LEGIBLE_HAND) > 0.4 * _extent(page):
        return written
    scrawl = [line for line in prose if line.confidence < LEGIBLE_ENTRY]
    return scrawl if _is_much(scrawl, page) else []


def _is_like_words(line: Transcript) -> bool:
    """Blurred print is as even as a rule, but still gives many kinds of small letter."""
    return len(set(filter(str.islower, line.printed))) >= 6


def has_illegible_print(page: Sequence[Transcript]) -> bool:
    unread = [
        line
        for line in page
        if line.confidence < LEGIBLE_PRINT
        and line.box.extent > 3
        and not line.box.is_vertical
        and (_is_like_words(line) or is_blurred(line.crop) or not is_ornament(line.crop))
    ]
    return _is_much(unread, page)
