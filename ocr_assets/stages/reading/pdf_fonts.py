"""Mend what a font says of its glyphs, by OCR of a few of its words."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

import numpy as np

from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.pdf_calls import quick
from ocr_assets.stages.reading.pdf_letters import UNMAPPED, Letters, Run, spelled
from ocr_assets.stages.reading.pdf_objects import Drawing, render_area

_LATIN_WORD = re.compile(r"\b[a-zà-öø-ɏß]{3,}\b")
# Each letter and its usual followers in 17 languages: half of all pairs, and nearly all of a text.
_FOLLOWERS = """
    a:abcdfghijklmnoprstuvwyz b:aeilorsuy c:acehiklorstuz d:abdeilnorsu e:abcdefghijklmnprstuvwxyz
    f:aefilorsu g:aegilnorstu h:aeilort i:abcdefgijklmnoprstuvz j:aeiou k:aeiklorstu
    l:adefgijklmnostuy m:abeilmnopsu n:acdefgijklmnopstuvyz o:bcdefgijklmnoprstuvwz p:aeiloprstu
    q:u r:abcdefgiklmnorstuvwyz s:acefghiklmnopstuyz t:acehiklnoprstuvwyz u:abcdefgijklmnoprstuz
    v:aeinor w:aeioy x:iptx y:acemnopst z:aeinouy
"""
_USUAL_PAIRS = {entry[0] + follower for entry in _FOLLOWERS.split() for follower in entry[2:]}
_PAIR = re.compile("(?=([a-z]{2}))")
_MAX_JUDGED = 60  # Words of a font.
_SAMPLE_WORDS = 8
_MAX_MENDED = 300  # Words on a page.
_WORDS_AT_ONCE = 30
_WORD_HEIGHT, _MAX_WORD_WIDTH = 36, 1200  # In pixels.
_GAPPED_WORD = re.compile(rf"(?=.*[a-z])(?=.*{UNMAPPED})[A-Za-zÀ-ž{UNMAPPED}'’-]+")
# Some programs give a ligature the value of whatever sign had its code.
_STAND_IN = re.compile(r'(?:(?<=[A-Za-z])[!"#$%?®¯]|^[!?®¯])(?=[a-z]+[.,:;]?$)')
_PUNCTUATION = '.,:;!?()[]“”‘’„«»"\x02'
_ODD_SIGN = re.compile(r"[^A-Za-z0-9.,:;()'’/\x02\u0370-\u1fff\u2e80-\ud7ff-]")


def in_wrong_fonts(
    letters: Letters, drawing: Drawing, runs: Sequence[Run], reader: Reader
) -> set[Run]:
    """The runs whose font claims other letters than it draws."""
    keys = {run.drawn_by for run in runs}
    fonts = {key: _font(drawing, key) for key in keys}
    by_font = defaultdict(list)
    for run in runs:
        by_font[fonts[run.drawn_by]].append(run)

    def is_misread(group: Sequence[Run]) -> bool:
        level = (run for run in group if letters.is_level(run.start))
        sample = sorted(level, key=lambda run: -min(len(run.text), 8))[:_SAMPLE_WORDS]
        seen = _bare("".join(_read(letters, sample, reader)))
        claimed = _bare("".join(spelled(run.text) for run in sample))
        is_drawn = all(
            drawing.texts[run.drawn_by].box.height for run in sample
        )  # Or not installed.
        return (
            bool(claimed) and is_drawn and SequenceMatcher(None, claimed, seen, False).ratio() < 0.5
        )

    groups = list(by_font.values())
    if not any(_is_unlike_language(group) and is_misread(group) for group in groups):
        return set()
    # Where one font is wrong, so may be another that has too few words to tell by.
    return {run for group in groups if is_misread(group) for run in group}


def _font(drawing: Drawing, key: int) -> int:
    text = drawing.texts.get(key)
    return quick.FPDFTextObj_GetFont(text.handle) if text else 0


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.lower())))


def _is_unlike_language(runs: Sequence[Run]) -> bool:
    words = dict.fromkeys(_LATIN_WORD.findall(" ".join([run.text for run in runs]).lower()))
    text = " ".join(list(words)[:_MAX_JUDGED])
    letters = text.replace(" ", "")
    if len(letters) < 12:
        return False
    if len(letters.encode("ascii", "ignore")) < len(letters) / 2:
        return True
    pairs = _PAIR.findall(unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode())
    usual = sum(pair in _USUAL_PAIRS for pair in pairs)
    return usual < 0.88 * len(pairs) - 0.9 * math.sqrt(len(pairs))


def with_ligatures(
    letters: Letters, drawing: Drawing, runs: Sequence[Run], reader: Reader
) -> list[Run]:
    """Fill in the glyphs within words that have no Unicode value, such as those of fi and fl."""
    gapped = {}
    for run in runs:
        if _ODD_SIGN.search(run.text) and (text := _with_gaps(letters, drawing, run)):
            gapped[run] = text
    if not gapped:
        return list(runs)
    chosen = list(gapped)[:_MAX_MENDED]
    mended = {}
    for run, seen in zip(chosen, _read(letters, chosen, reader), strict=True):
        if found := _fillings(gapped[run], seen):
            mended[run.start] = gapped[run].replace("%", "%%").replace(UNMAPPED, "%s") % found
    return [run._replace(text=mended[run.start]) if run.start in mended else run for run in runs]


def _with_gaps(letters: Letters, drawing: Drawing, run: Run) -> str | None:
    """A bullet or a formula's sign has no value either, but is not in the font of the letters."""
    indexes = range(run.start, run.end)
    text = "".join(UNMAPPED if letters.lacks_map(at) else letters.text[at] for at in indexes)
    text = _STAND_IN.sub(UNMAPPED, text)
    match = _GAPPED_WORD.fullmatch(text.strip(_PUNCTUATION))
    if not match or 2 * text.count(UNMAPPED) > len(text) or not letters.is_level(run.start):
        return None
    fonts = {_font(drawing, letters.drawn_by(index)) for index in indexes}
    return text if len(fonts) == 1 else None


def _fillings(text: str, seen: str) -> tuple[str, ...]:
    """The letters on either side of each gap show where it lies in what OCR saw."""
    pieces = [spelled(piece) for piece in text.split(UNMAPPED)]
    pieces[0] = re.sub(r"^\W+", "", pieces[0][-3:])
    pieces[-1] = re.sub(r"\W+$", "", pieces[-1][:3])
    pattern = r"([^\W\d_]{1,3})".join(map(re.escape, pieces))
    match = re.search(pattern, seen, re.IGNORECASE) if len(pieces) < 6 else None
    return match.groups() if match else ()


def _read(letters: Letters, runs: Sequence[Run], reader: Reader) -> Iterator[str]:
    """What OCR sees of each run. They are set one under the other, with a blank row between."""
    for first in range(0, len(runs), _WORDS_AT_ONCE):
        crops = []
        for run in runs[first : first + _WORDS_AT_ONCE]:
            box = run.box._replace(x0=run.box.x0 - 1, x1=run.box.x1 + 1)
            scale = min(_WORD_HEIGHT / max(box.height, 1), _MAX_WORD_WIDTH / box.width)
            crops.append(render_area(letters.page, letters.rotation, box, scale))
        step = 2 * _WORD_HEIGHT
        width = max(crop.shape[1] for crop in crops) + 2 * step
        image = np.full(((len(crops) + 1) * step, width, 3), 255, np.uint8)
        for row, crop in enumerate(crops):
            top = row * step + step - _WORD_HEIGHT // 2
            image[top : top + crop.shape[0], step : step + crop.shape[1]] = crop
        texts: dict[int, str] = defaultdict(str)
        for line in reader.read(image, is_upright=True).lines:
            texts[round(line.box.centre_y / step) - 1] += line.text.replace(" ", "")
        yield from (texts[row] for row in range(len(crops)))
