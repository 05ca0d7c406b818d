"""Tesseract: the second engine, and the one for scripts that the first lacks."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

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
_WIDE_GAP = 1.5  # In line heights.


class ScriptAndRotation(NamedTuple):
    rotation: int
    script: str | None
    """None when there is too little text to tell."""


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
                is_confident = found["orientation_conf"] > _MIN_ROTATION_CONFIDENCE
                return ScriptAndRotation(
                    found["rotate"] if is_confident else 0,
                    found["script"].replace("Hangul", "Korean"),
                )
        return ScriptAndRotation(0, None)

    def read(self, image: Pixels, *, is_upright: bool = False) -> Reading:
        rotation, script = self.detect_script(image)
        own = self.installed((OTHER_SCRIPTS | _EAST_ASIAN).get(script or "", ()))
        languages = [*own, *self.installed(LATIN)] or [
            language for language in self._installed if language != "osd"
        ]
        return self.read_in(languages, image, Transform(0 if is_upright else rotation))

    def read_foreign(self, image: Pixels, first: Reading, *, is_upright: bool) -> Reading:
        """Read a page that the first engine could not, or say on its reading what to install."""
        rotation, script = self.detect_script(image)
        transform = Transform(rotation) if rotation and not is_upright else first.transform
        best, most = replace(first, problem=self._what_to_install(script)), _MIN_FOREIGN_LETTERS
        # A few lines are too little to detect a script, so every installed script gets a try.
        for name in sorted(OTHER_SCRIPTS, key=lambda name: name != script):
            if languages := self.installed(OTHER_SCRIPTS[name]):
                second = self.read_in(
                    [*languages, *self.installed(("eng",))], image, transform, _ROW_BY_ROW
                )
                if (letters := _confident_foreign_letters(second)) > most:
                    best, most = second, letters
                    if name == script:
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


def _confident_foreign_letters(reading: Reading) -> int:
    """In the wrong language Tesseract still answers, with low confidence or in mixed scripts."""
    words: list[Word] = []
    for line in reading.lines:
        foreign = [word for word in line.words if _FOREIGN.search(word.text)]
        if _letters(foreign) > _letters(line.words) / 2:
            words += foreign
    weighted = sum(_letters([word]) * word.confidence for word in words)
    return _letters(words) if weighted > 0.75 * _letters(words) else 0


def _letters(words: Iterable[Word]) -> int:
    return sum(letter.isalpha() for word in words for letter in word.text)


def _word(left: str, top: str, width: str, height: str, confidence: str, text: str) -> Word:
    box = Box(int(left), int(top), int(left) + int(width), int(top) + int(height))
    return Word("".join(text.split()), box, max(0.0, float(confidence) / 100))
