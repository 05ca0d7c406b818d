"""Tesseract: the second engine, and the one for scripts that the first lacks."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

import cv2
import numpy as np
import pytesseract
from PIL import Image

from ocr_assets.model.geometry import Box, Line, Word, enclosing
from ocr_assets.stages.ocr.engine import Pixels, Reading, Transform, grey
from ocr_assets.stages.ocr.installed import HOW_TO_INSTALL, tesseract_languages

LATIN = ("eng", "deu", "fra", "ita", "spa", "nld", "por")
OTHER_SCRIPTS = {
    "Cyrillic": ("rus", "ukr", "bul", "srp"),
    "Arabic": ("ara", "fas", "urd"),
    "Korean": ("kor",),
    "Devanagari": ("hin", "mar", "nep"),
    "Hebrew": ("heb",),
    "Greek": ("ell",),
    "Thai": ("tha",),
    "Bengali": ("ben",),
    "Tamil": ("tam",),
    "Vietnamese": ("vie",),
}
_EAST_ASIAN = {"Han": ("chi_sim", "chi_tra"), "Japanese": ("jpn",)}
_FOREIGN = re.compile("[\u0370-\u1fff\uac00-\ud7af]")
_MIN_FOREIGN_LETTERS = 4
_SYLLABLE = re.compile("[\u2e80-\ud7af]")
_ROW_BY_ROW = "--psm 4"  # The search for columns drops the starts of Korean lines.
_MIN_ROTATION_CONFIDENCE = 1.5
_MIN_SCRIPT_CONFIDENCE = 5  # It calls most of what it cannot make out Cyrillic.
_MIN_CONFIDENCE = 0.75
_SAMPLE_LINES = 6
_WIDE_GAP = 1.5  # In line heights.


class ScriptAndRotation(NamedTuple):
    rotation: int
    script: str | None
    """None when there is too little text to tell."""
    is_confident: bool = False


def _as_image(pixels: Pixels) -> Image.Image:
    image = Image.fromarray(grey(pixels))
    image.format = "BMP"  # pytesseract passes a file, and would spend time compressing a PNG.
    return image


class Tesseract:
    def __init__(self) -> None:
        self._installed = tesseract_languages()

    def installed(self, languages: tuple[str, ...]) -> list[str]:
        return [language for language in languages if language in self._installed]

    def detect_script(self, image: Pixels) -> ScriptAndRotation:
        if "osd" in self._installed:
            with suppress(pytesseract.TesseractError):
                found = pytesseract.image_to_osd(_as_image(image), output_type="dict")
                is_turned = found["orientation_conf"] > _MIN_ROTATION_CONFIDENCE
                script = found["script"].replace("Hangul", "Korean")
                return ScriptAndRotation(
                    found["rotate"] if is_turned else 0,
                    script,
                    found["script_conf"] > _MIN_SCRIPT_CONFIDENCE,
                )
        return ScriptAndRotation(0, None)

    def read(self, image: Pixels, *, is_upright: bool = False) -> Reading:
        rotation, script, _ = self.detect_script(image)
        own = self.installed((OTHER_SCRIPTS | _EAST_ASIAN).get(script or "", ()))
        languages = [*own, *self.installed(LATIN)] or [
            language for language in self._installed if language != "osd"
        ]
        return self.read_in(languages, image, Transform(0 if is_upright else rotation))

    def read_foreign(self, image: Pixels, first: Reading, *, is_upright: bool) -> Reading:
        """Read a page that the first engine could not, or say on its reading what to install."""
        rotation, script, is_confident = self.detect_script(image)
        transform = first.transform
        if rotation not in (0, transform.rotation) and not is_upright:
            transform = Transform(rotation)
            sample = transform.apply(image)
        else:
            longest = sorted(first.foreign_lines, key=lambda box: -box.width)[:_SAMPLE_LINES]
            sample = _only(transform.apply(image), longest)
        if found := self._read_in_best_script(sample, script, _letters_in_foreign_lines):
            return self.read_in(found[0], image, transform, _ROW_BY_ROW)
        advice = self._what_to_install(script if is_confident else None)
        return replace(first, problem=first.problem or advice)

    def add_foreign_words(self, image: Pixels, first: Reading) -> Reading:
        """Fill in the words that the first engine skipped on an otherwise readable page."""

        def gained_letters(reading: Reading) -> int:
            return _letters(
                word for word in _skipped_words(first, reading) if _FOREIGN.search(word.text)
            )

        lines = _only(first.transform.apply(image), first.foreign_lines)
        if not (found := self._read_in_best_script(lines, None, gained_letters)):
            return replace(first, problem=first.problem or self._what_to_install(None))
        return replace(first, lines=_with_words(first.lines, _skipped_words(first, found[1])))

    def _read_in_best_script(
        self, image: Pixels, likeliest: str | None, score: Callable[[Reading], int]
    ) -> tuple[list[str], Reading] | None:
        """A few lines are too little to detect a script, so every installed one gets a try."""
        best, best_score = None, _MIN_FOREIGN_LETTERS
        for name in sorted(OTHER_SCRIPTS, key=lambda name: name != likeliest):
            if own := self.installed(OTHER_SCRIPTS[name]):
                languages = [*own, *self.installed(("eng",))]
                reading = self.read_in(languages, image, Transform(), _ROW_BY_ROW)
                if (letters := score(reading)) > best_score:
                    best, best_score = (languages, reading), letters
                    if name == likeliest:
                        break
        return best

    def _what_to_install(self, script: str | None) -> str:
        if script in OTHER_SCRIPTS and not self.installed(OTHER_SCRIPTS[script]):
            package = f"tesseract-ocr-{OTHER_SCRIPTS[script][0]}"
            return f"Its {script} text was not read. Install Tesseract with {package} or the like."
        program = "" if self._installed else f"Tesseract ({HOW_TO_INSTALL}) and "
        lacking = [group[0] for group in OTHER_SCRIPTS.values() if not self.installed(group)]
        packages = ", ".join(f"tesseract-ocr-{language}" for language in lacking[:4])
        advice = f" For a script, install {program}its language data, such as {packages}."
        cause = "Some of its text is illegible, or in a script that the default engine lacks."
        return cause + (advice if lacking else "")

    def read_in(
        self, languages: list[str], image: Pixels, transform: Transform, options: str = ""
    ) -> Reading:
        data = pytesseract.image_to_data(
            _as_image(transform.apply(image)), "+".join(languages), options
        )
        cells = [row.split("\t") for row in data.splitlines()[1:]]
        found = [fields for fields in cells if len(fields) == 12 and fields[11].strip()]
        lines: list[list[Word]] = []
        for _, row in groupby(found, key=lambda fields: fields[2:5]):
            words = [_word(*fields[6:]) for fields in row]
            height = max(word.box.height for word in words)
            lines.append(words[:1])
            for before, word in pairwise(words):
                gap = (word.box.x0 - before.box.x1) / max(height, 1)
                if gap > _WIDE_GAP:
                    lines.append([])
                elif gap < 0.25 and _SYLLABLE.match(word.text) and _SYLLABLE.match(before.text):
                    start = lines[-1].pop()  # Tesseract lists such syllables one by one.
                    word = Word(
                        start.text + word.text, enclosing([start.box, word.box]), word.confidence
                    )
                lines[-1].append(word)
        return Reading([Line.of(words) for words in lines], "tesseract", transform)


def _only(image: Pixels, lines: Sequence[Box]) -> Pixels:
    """These lines in their places, black on a white page."""
    sample = np.full(image.shape[:2], 255, np.uint8)
    for box in lines:
        x0, y0, x1, y1 = (max(0, round(edge)) for edge in box)
        if (line := image[y0:y1, x0:x1]).size:
            ink = cv2.threshold(grey(line), 0, 255, cv2.THRESH_OTSU)[1]
            sample[y0:y1, x0:x1] = ink if ink.mean() > 127 else 255 - ink
    return sample


def _skipped_words(first: Reading, second: Reading) -> list[Word]:
    """Confident words of the second reading, where the first engine has no plain word as long."""
    known = [word for line in first.lines for word in line.words if word.text.isascii()]
    return [
        word
        for line in second.lines
        for word in line.words
        if word.confidence > _MIN_CONFIDENCE
        and _letters(other for other in known if _overlap(word, other)) < _letters([word])
    ]


def _overlap(word: Word, other: Word) -> bool:
    return word.box.holds_centre_of(other.box) or other.box.holds_centre_of(word.box)


def _with_words(lines: Sequence[Line], new: Sequence[Word]) -> list[Line]:
    """Each new word joins the line beside it, in place of whatever was read there."""
    rows = [list(line.words) for line in lines]
    for word in new:
        for row in rows:
            box = enclosing(other.box for other in row)
            if box.y0 < word.box.centre_y < box.y1 and box.overlap_x(word.box) > -box.height:
                others = [other for other in row if not _overlap(word, other)]
                row[:] = sorted([*others, word], key=lambda word: word.box.x0)
                break
        else:
            rows.append([word])
    return [Line.of(row) for row in rows]


def _letters_in_foreign_lines(reading: Reading) -> int:
    """In the wrong language Tesseract still answers, with low confidence or in mixed scripts."""
    words: list[Word] = []
    for line in reading.lines:
        foreign = [word for word in line.words if _FOREIGN.search(word.text)]
        if _letters(foreign) > _letters(line.words) / 2:
            words += foreign
    weighted = sum(_letters([word]) * word.confidence for word in words)
    return _letters(words) if weighted > _MIN_CONFIDENCE * _letters(words) else 0


def _letters(words: Iterable[Word]) -> int:
    return sum(letter.isalpha() for word in words for letter in word.text)


def _word(left: str, top: str, width: str, height: str, confidence: str, text: str) -> Word:
    box = Box(int(left), int(top), int(left) + int(width), int(top) + int(height))
    return Word("".join(text.split()), box, max(0.0, float(confidence) / 100))
