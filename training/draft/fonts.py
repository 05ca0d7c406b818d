"""The fonts of generated text, and their glyphs at one common size."""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import yaml
from PIL import Image, ImageDraw, ImageFont

from ocr_assets.stages.ocr.engine import Pixels
from training.draft.packages import google_font, unpacked

CAP_HEIGHT = 22  # In pixels, of every glyph.
# For each kind of print: Debian's package, and a pattern for the files to take from it.
SOURCES = {
    "office": {
        "fonts-liberation2": "Sans|Serif",
        "fonts-texgyre": "heros|termes",
        "fonts-crosextra-carlito": "",
        "fonts-dejavu-core": r"Sans[.-]",
        "fonts-roboto-unhinted": "-(Regular|Bold)",
    },
    "varied": {
        "fonts-texgyre": "pagella|schola|bonum|adventor",
        "fonts-dejavu-core": "Serif",
        "fonts-dejavu-extra": "Condensed",
        "fonts-crosextra-caladea": "",
        "fonts-roboto-slab": "Regular|Bold",
        "fonts-open-sans": "",
        "fonts-lato": "-(Regular|Italic|Light|Black)",
        "fonts-inter": "Inter-(Regular|SemiBold|Black)",
        "fonts-cmu": "cmun(rm|bx|ti|ss|orm|ssdc)",
        "fonts-ebgaramond": "12-(Regular|Italic)",
        "fonts-oldstandard": "",
        "fonts-paratype": "PT[FSN]",
        "fonts-cabin": "-(Regular|Bold)",
        "fonts-comic-neue": "Bold",
        "fonts-league-spartan": "-(Regular|Bold)",
        "fonts-sil-charis": "",
    },
    "typewriter": {
        "fonts-courier-prime": "",
        "fonts-texgyre": "cursor",
        "fonts-liberation2": "Mono",
        "fonts-gnutypewriter": "",
        "fonts-cmu": "cmun(tt|tb|btl|vt)",
        "fonts-paratype": "PTM",
    },
    "till": {
        "fonts-dotgothic16": "",
        "fonts-vlgothic": "VL-Gothic",
        "fonts-mplus": "CodeLatin50-(Light|Regular|Medium)",
        "fonts-3270": "-Regular",
        "fonts-dejavu-core": "Mono",
        "fonts-inconsolata": "",
        "fonts-jetbrains-mono": r"Mono-(Light|Regular)\.",
        "fonts-mononoki": "Regular",
        "fonts-noto-mono": "Regular",
        "fonts-anonymous-pro": r"Pro\.",
        "fonts-ocr-a": r"OCRA\.",
        "fonts-ocr-b": r"OCRB\.",
    },
    "bitmap": {
        "xfonts-base": r"^(5x8|6x1[023]|7x1[34]|8x1[36]|9x1[58]|10x20|12x24|clR[67]x1[024])B?\.",
        "xfonts-terminus": "u(14|16|20|24)._unicode",
    },
    "handwriting": {"fonts-dancingscript": "", "fonts-kristi": "", "fonts-breip": "Breip"},
    "other scripts": {
        "fonts-noto-core": "Noto(Sans|Serif|Naskh)(Arabic|Hebrew|Devanagari|Thai)?-(Regular|Bold)",
        "fonts-wqy-microhei": "",
        "fonts-vlgothic": "PGothic",
    },
}
FAMILIES = yaml.safe_load(Path(__file__).with_name("google_fonts.yaml").read_text())
SHARES = {"office": 24, "varied": 27, "display": 4, "typewriter": 11, "till": 22, "bitmap": 12}
ON_SCREEN = 9, 11, 13  # Sizes at which a font is fitted to the pixels, and no more worn.
_SUFFIXES = ".ttf", ".otf", ".ttc", ".pcf.gz"
_SLANTED = re.compile(r"italic|oblique|cmunti|PT.[57]6", re.IGNORECASE)


class Font(NamedTuple):
    path: Path
    size: int
    is_bilevel: bool = False
    is_dotted: bool = False


class Glyph(NamedTuple):
    """White ink, its corner as seen from the pen on the baseline, and the pen's advance."""

    ink: Pixels
    left: int
    top: int
    advance: float


def _forms(kind: str, path: Path) -> list[Font]:
    """The ways to draw a font, repeated by how common they are."""
    if kind == "bitmap":
        size = int(re.findall(r"[xu](\d+)", path.name)[0])
        return [Font(path, size)] * (3 if size > 14 else 2) + [Font(path, size, is_dotted=True)] * (
            size <= 14
        )
    plain = [Font(path, 32)]
    if kind == "till":
        printed = [Font(path, size, is_bilevel=True) for size in (17, 24)]
        return [*plain, *printed] * (8 if "Gothic" in path.name else 1)
    on_screen = [Font(path, size) for size in ON_SCREEN] * (kind == "office")
    return plain if _SLANTED.search(path.name) else plain * (12 if on_screen else 3) + on_screen


def _files(kind: str) -> Iterator[Path]:
    for package, pattern in SOURCES.get(kind, {}).items():
        for path in sorted(unpacked(package).rglob("*")):
            if path.name.endswith(_SUFFIXES) and re.search(pattern, path.name):
                yield path
    styles = "[47]00-(normal|italic)|300-normal" if kind == "varied" else "[47]00-normal"
    for family in FAMILIES.get(kind, "").split():
        for path in sorted(google_font(family).rglob("*.woff")):
            if re.search(f"-latin-({styles})", path.name):
                yield path


@cache
def fonts_of(kind: str) -> list[Font]:
    return [font for path in _files(kind) for font in _forms(kind, path)]


def random_kind() -> str:
    return random.choices(list(SHARES), list(SHARES.values()))[0]


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font.path, font.size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _drawn(font: Font, character: str) -> Glyph:
    face = _face(font)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left + 2, bottom - top + 2))
    pen = ImageDraw.Draw(image)
    pen.fontmode = "1" if font.is_bilevel else "L"
    pen.text((1 - left, 1 - top), character, 255, face, anchor="ls")
    return Glyph(np.asarray(image), left - 1, top - 1, face.getlength(character))


@cache
def glyph_of(font: Font, character: str) -> Glyph | None:
    """None if the font lacks it."""
    ink, left, top, advance = _drawn(font, character)
    is_missing = not ink.any() or np.array_equal(ink, _drawn(font, "\uffff").ink)
    if is_missing and character != " ":
        return None
    scale = CAP_HEIGHT / (cv2.boundingRect(_drawn(font, "H").ink)[3] or 0.7 * font.size)
    is_smooth = font.size in ON_SCREEN and font.path.suffix != ".gz"
    way = cv2.INTER_CUBIC if is_smooth else cv2.INTER_NEAREST
    fine = cv2.resize(ink, None, fx=4, fy=4, interpolation=way)
    if font.is_dotted:
        fine[::4], fine[:, ::4] = 0, 0
    x, y = round(left * scale), round(top * scale)
    size = round((left + ink.shape[1]) * scale) - x, round((top + len(ink)) * scale) - y
    ink = cv2.resize(fine, np.maximum(size, 1), interpolation=cv2.INTER_AREA)
    return Glyph(ink, x, y, advance * scale)


def can_set(font: Font, text: str) -> bool:
    return all(glyph_of(font, character) for character in text)
