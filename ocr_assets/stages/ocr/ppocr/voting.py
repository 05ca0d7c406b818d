"""Join the draft's and PP-OCR's readings of the same words, as each errs in its own ways."""

import unicodedata
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from ocr_assets.stages.ocr.ppocr.draft import UNKNOWN
from ocr_assets.stages.ocr.ppocr.transcript import Letter

MAX_DISTANCE = 0.4  # Readings further apart show that the draft does not know this print.
SURE_ACCENT = 0.9  # PP-OCR drops accents with full confidence, above all on capitals.
SURE_LOOKALIKE, WILD_GUESS = 0.9, 0.5
SURE_SKIPPED, CERTAIN = 0.9, 0.99


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _is_capital_of(drafted: str, checked: str) -> bool:
    """PP-OCR has seen few accented capitals, and gives the small letter."""
    return (
        _base(checked) != checked and checked.islower() and _base(drafted) == _base(checked).upper()
    )


def _is_better(drafted: Letter, checked: Letter) -> bool:
    # I and l often look the same, as do S and s, and PP-OCR knows more words.
    is_twin = {drafted.text, checked.text} == {"I", "l"} or drafted.text.swapcase() == checked.text
    if drafted.text in (UNKNOWN, " ") or is_twin:
        return False
    if _base(drafted.text) == checked.text:
        return drafted.probability > SURE_ACCENT
    is_comparable = checked.text.isascii() and checked.text != " "
    return is_comparable and drafted.probability > checked.probability


def _was_missed(drafted: list[Letter], place: int) -> bool:
    """PP-OCR now and then skips the letter at the very start of what it is shown."""
    first, *rest = drafted
    is_plain = first.text.isascii() and first.text.isalpha() and first.probability > SURE_SKIPPED
    return place == 0 and is_plain and all(second.text != first.text for second in rest[:1])


def _lost_letters(drafted: list[Letter], checked: list[Letter]) -> bool:
    """PP-OCR gave only some letters of a plain word of which the draft is certain."""
    whole, part = ("".join(letter.text for letter in side).strip() for side in (drafted, checked))
    lost = len(whole) - len(part)
    if not (part and whole.isascii() and whole.isalpha()):
        return False
    return (
        0 < lost == Levenshtein.distance(whole, part)
        and all(letter.probability > CERTAIN for letter in drafted)
        and (lost > 1 or any(letter.probability < SURE_SKIPPED for letter in checked))
    )


def voted(drafted: list[Letter], checked: list[Letter]) -> list[Letter]:
    """PP-OCR's reading, but for single characters of which the draft is more confident."""
    edits = Levenshtein.editops(*([letter.text for letter in side] for side in (drafted, checked)))
    if _lost_letters(drafted, checked):
        return drafted
    if len(edits) > max(1, MAX_DISTANCE * len(checked)):
        return checked
    letters = list(checked)
    for edit in reversed(list(edits)):
        kind, source, target = edit.tag, edit.src_pos, edit.dest_pos
        if kind == "replace" and _is_capital_of(drafted[source].text, checked[target].text):
            letters[target] = checked[target]._replace(text=checked[target].text.upper())
        elif kind == "replace" and _is_better(drafted[source], checked[target]):
            letters[target] = drafted[source]._replace(column=checked[target].column)
        elif kind == "delete" and _was_missed(drafted, source):
            letters.insert(target, drafted[source])
        elif kind == "replace" and checked[target].text == " " and _was_missed(drafted, source):
            letters[target] = drafted[source]
    return letters


def without_lookalikes(drafted: list[Letter], checked: list[Letter]) -> list[Letter]:
    """Drop a guess such as "Kpo" for a Cyrillic word, which the draft knows it cannot read."""
    printed = [letter for letter in drafted if letter.text != " "]
    if not printed:
        return checked
    kept = []
    for is_space, group in groupby(checked, lambda letter: letter.text == " "):
        word = list(group)
        middle = (word[0].column + word[-1].column) / 2
        nearest = min(printed, key=lambda letter: abs(letter.column - middle))
        is_guess = min(letter.probability for letter in word) < SURE_LOOKALIKE
        is_latin = all(letter.text.isalpha() and letter.text < "\u0250" for letter in word)
        is_wild = max(letter.probability for letter in word) < WILD_GUESS
        if is_space or not (nearest.text == UNKNOWN and (is_wild or (is_guess and is_latin))):
            kept += word
    return kept
