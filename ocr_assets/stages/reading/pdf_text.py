"""A PDF page's text layer as a person sees it, and how much of it can be trusted."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ocr_assets.model.geometry import Box, Word, enclosing
from ocr_assets.model.page import DeclaredBlock, SetAside
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.pdf_bullets import with_bullets
from ocr_assets.stages.reading.pdf_fonts import in_wrong_fonts, with_ligatures
from ocr_assets.stages.reading.pdf_letters import UNMAPPED, Letters, Run, spelled
from ocr_assets.stages.reading.pdf_objects import Drawing, PageObject
from ocr_assets.stages.reading.pdf_set_aside import find_watermarks, split_struck
from ocr_assets.stages.reading.pdf_tags import tagged_blocks
from ocr_assets.stages.reading.pdf_type import Fonts
from ocr_assets.stages.reading.pdf_visibility import Paint, Styles, overtyped, visible_runs
from ocr_assets.stages.reading.pdf_words import (
    lines_of,
    with_codes_in_order,
    with_raised_digits,
    with_spaced_words,
    without_false_breaks,
)

_VOWELS = frozenset("aeiouyAEIOUY")


@dataclass
class TextLayer:
    """Boxes are in points on the turned page."""

    words: list[Word] = field(default_factory=list)
    """Those that are visible, level and have a meaning."""
    slanted: list[list[Word]] = field(default_factory=list)
    """Notes up the margin and the like, by the object that draws them."""
    set_aside: list[SetAside] = field(default_factory=list)
    strokes: list[PageObject] = field(default_factory=list)
    """The lines through struck-out text, which are no rules of a table."""
    garbled: list[Run] = field(default_factory=list)
    """Words in a font that does not say which letters it draws, or says it wrongly."""
    invisible: list[Box] = field(default_factory=list)
    """Words that are not painted at all. A scan, outlines or a mask may show them instead."""
    has_hidden_text: bool = False
    tagged: list[DeclaredBlock] = field(default_factory=list)

    @property
    def is_trusted(self) -> bool:
        struck = sum(entry.kind == "struck_out" for entry in self.set_aside)
        if len(self.words) + struck <= len(self.invisible) + 2 * len(self.garbled):
            return False
        return not _is_gibberish([word.text for word in self.words])


def _is_gibberish(words: Sequence[str]) -> bool:
    """A font with a wrong map yields punctuation, or words without vowels."""
    text = re.sub(r"[._\-–—=*…]", "", "".join(words))
    symbols = sum(unicodedata.category(sign)[0] in "PS" for sign in re.findall(r"\W", text[:2000]))
    long = [word for word in words if len(word) > 4 and word.isascii() and word.isalpha()]
    voiceless = sum(_VOWELS.isdisjoint(word) for word in long)
    return symbols > 1 + 0.4 * len(text[:2000]) or voiceless > 3 + 0.15 * len(long)


def read_text_layer(letters: Letters, drawing: Drawing, reader: Reader) -> TextLayer:
    styles, paint = Styles(drawing), Paint(letters, drawing)
    layer, fonts = TextLayer(), Fonts(letters, drawing, styles)
    drawn = [run for run in letters.runs() if run.drawn_by in drawing.texts]
    runs = visible_runs(letters, drawing, paint, drawn, styles)
    if runs != drawn:
        layer.has_hidden_text = _letter_count(runs) < _letter_count(drawn)
        layer.invisible = [run.box for run in drawn if styles[run.drawn_by].is_invisible]
        if len(runs) <= len(layer.invisible):
            return layer
        # PDFium leaves out letters that repeat earlier ones in place, even if those are hidden.
        if hidden := overtyped(letters, drawing, drawn, runs):
            letters.leave_out(hidden)
            drawn = [run for run in letters.runs() if run.drawn_by in drawing.texts]
            runs = visible_runs(letters, drawing, paint, drawn, styles)

    for watermark in find_watermarks(letters, drawing, runs, styles):
        marked = set(watermark)
        runs = [run for run in runs if run not in marked]
        words = _words(with_spaced_words(letters, watermark), fonts)
        if words:
            text = " ".join(word.text for word in words)
            layer.set_aside.append(
                SetAside("watermark", text, enclosing(run.box for run in marked))
            )
    runs, struck, layer.strokes = split_struck(letters, drawing, paint, runs)
    for line in lines_of(_words(struck, fonts)):
        layer.set_aside.append(SetAside("struck_out", line.text, line.box))

    symbols = [run for run in runs if len(run.text) == 1 and _has_no_meaning(letters, run)]
    runs, layer.garbled = _split_garbled(letters, drawing, runs, reader)
    is_level: dict[int, bool] = {}
    slanted: dict[int, list[Run]] = defaultdict(list)
    level: list[Run] = []
    for run in runs:
        if run.drawn_by not in is_level:
            is_level[run.drawn_by] = letters.is_level(run.start)
        (level if is_level[run.drawn_by] else slanted[run.drawn_by]).append(run)
    for mend in (with_codes_in_order, with_raised_digits, without_false_breaks, with_spaced_words):
        level = mend(letters, level)
    shapes = [*drawing.dots, *(letters.ink_box(run.start) for run in symbols)]
    layer.words = with_bullets(_words(level, fonts), shapes)
    layer.tagged = tagged_blocks(letters, drawing, level)
    layer.slanted = [words for group in slanted.values() if (words := _words(group, fonts))]
    return layer


def _letter_count(runs: Iterable[Run]) -> int:
    return sum(letter.isalnum() or letter == UNMAPPED for run in runs for letter in run.text)


def _has_no_meaning(letters: Letters, run: Run) -> bool:
    return letters.lacks_map(run.start) or 2 * run.text.count(UNMAPPED) >= len(run.text)


def _split_garbled(
    letters: Letters, drawing: Drawing, runs: Sequence[Run], reader: Reader
) -> tuple[list[Run], list[Run]]:
    legible, garbled = [], []
    for run in with_ligatures(letters, drawing, runs, reader):
        is_garbled = _has_no_meaning(letters, run)
        if not is_garbled or run.text != letters.text[run.start : run.end]:  # Or it was mended.
            legible.append(run)
        elif len(run.text) > 1:  # A lone one is a bullet or a symbol.
            garbled.append(run)
    if wrong := in_wrong_fonts(letters, drawing, legible, reader):
        garbled += [run for run in legible if run in wrong]
        legible = [run for run in legible if run not in wrong]
    return legible, garbled


def _words(runs: Iterable[Run], fonts: Fonts) -> list[Word]:
    words = []
    places: dict[str, list[Box]] = {}
    for run in runs:
        text = spelled(run.text)
        earlier = places.setdefault(text, [])
        if text and not (earlier and _is_overprint(run.box, earlier)):
            earlier.append(run.box)
            words.append(Word(text, run.box, 1.0, (), fonts.of(run)))
    return words


def _is_overprint(box: Box, earlier: list[Box]) -> bool:
    """Fake bold and shadows draw a word twice, nearly in one place."""
    x0, y0, x1, y1 = box
    reach = 0.2 * min(x1 - x0, y1 - y0)
    return any(abs(x0 - x) < reach for x, y, _, _ in earlier[-100:] if -reach < y0 - y < reach)
