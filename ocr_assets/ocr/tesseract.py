"""Tesseract: the second engine, and the one for scripts that the first lacks."""

from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import pytesseract
from PIL import Image

from ocr_assets.geometry import Box, Line, Word
from ocr_assets.ocr.engine import Pixels, Pose, Reading, grey
from ocr_assets.ocr.installed import tesseract_languages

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
}
_EAST_ASIAN = {"Han": ("chi_sim", "chi_tra"), "Japanese": ("jpn",)}
_SURE_TURN = 1.5
_WIDE_GAP = 1.5  # In line heights.


class Survey(NamedTuple):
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

    def survey(self, image: Pixels) -> Survey:
        if "osd" in self._installed:
            with suppress(pytesseract.TesseractError):
                found = pytesseract.image_to_osd(_as_image(image), output_type="dict")
                is_sure = found["orientation_conf"] > _SURE_TURN
                return Survey(
                    found["rotate"] if is_sure else 0, found["script"].replace("Hangul", "Korean")
                )
        return Survey(0, None)

    def read(self, image: Pixels, *, is_upright: bool = False) -> Reading:
        rotation, script = self.survey(image)
        own = self.installed((OTHER_SCRIPTS | _EAST_ASIAN).get(script or "", ()))
        languages = [*own, *self.installed(LATIN)] or [
            each for each in self._installed if each != "osd"
        ]
        return self.read_in(languages, image, Pose(0 if is_upright else rotation))

    def read_in(self, languages: list[str], image: Pixels, pose: Pose) -> Reading:
        data = pytesseract.image_to_data(_as_image(pose.apply(image)), "+".join(languages))
        cells = [row.split("\t") for row in data.splitlines()[1:]]
        found = [each for each in cells if len(each) == 12 and each[11].strip()]
        lines: list[list[Word]] = []
        for _, row in groupby(found, key=lambda each: each[2:5]):
            words = [_word(*each[6:]) for each in row]
            height = max(word.box.height for word in words)
            for index, word in enumerate(words):
                if not index or word.box.x0 - words[index - 1].box.x1 > _WIDE_GAP * height:
                    lines.append([])
                lines[-1].append(word)
        return Reading([Line.of(words) for words in lines], "tesseract", pose)


def _word(left: str, top: str, width: str, height: str, confidence: str, text: str) -> Word:
    box = Box(int(left), int(top), int(left) + int(width), int(top) + int(height))
    return Word("".join(text.split()), box, max(0.0, float(confidence) / 100))
