"""The fonts of made-up text."""

import re
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

# Symbols, hairlines, small capitals, and all of Noto but for a few scripts.
_UNFIT = re.compile(
    r"D050000L|Symbols|Math|Initials|SC|Thin|Hairline|ExtraLight|Tamil|OCRB[EFX]|_[IK]\b|Bullet"
    r"|Noto(?!(Sans|Serif|Naskh)(Arabic|Hebrew|Devanagari|Mono)?-)"
)
_COMMON = re.compile(r"Liberation|Nimbus|DejaVuSans|Carlito|Roboto.*-(Reg|Bold\b)|C059|Dot|wqy")
_SLANTED = re.compile(r"Italic|Oblique|italic|cmun.*[iol]\b")


def fonts_in(folder: Path) -> list[Path]:
    """Each font, repeated by how common its kind is in documents."""
    paths = [path for path in sorted(folder.rglob("*.[ot]t[fc]")) if not _UNFIT.search(path.name)]
    return [path for path in paths for _ in range(_weight(path.name))]


def _weight(name: str) -> int:
    return (6 if _COMMON.search(name) else 1) * (1 if _SLANTED.search(name) else 5)


@cache
def letters_in(font: Path) -> set[str]:
    return set(map(chr, TTFont(font, fontNumber=0, lazy=True).getBestCmap() or ()))
