"""The web addresses on a page, which often spell the name of its sender."""

import re
from itertools import islice

from rapidfuzz import fuzz

from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.layout_index import TextCell
from ocr_assets.text.folding import skeleton

DOMAIN = re.compile(
    r"(?:www[.,] ?|@|//)(?:[\w-]+\.)*?([\w-]{2,})\.(?:com?\.)?[a-z]{2,7}\b(?!\.\w)"
    r"|(?<![\w-])([\w-]{3,})\.(?:com|de|it|fr|es|nl|pt)\b",
    re.IGNORECASE,
)
_NOT_THEIR_OWN = re.compile(
    r"gma[il1]|hotmail|yahoo|outlook|facebook|instagram|libero|gmx|online|^web$"
)
_MAX_DOMAINS = 8
_ALIKE = 88
_SHORT = 4
_MAX_NAME_WORDS = 7


def own_domains(cells: list[TextCell]) -> dict[str, Span]:
    """By their folded stems."""
    stems = (
        Span(cell, *match.span(match.lastindex or 0))
        for cell in cells
        if "." in cell.text
        for match in DOMAIN.finditer(cell.text)
    )
    own = (stem for stem in stems if not _NOT_THEIR_OWN.search(stem.text.lower()))
    return {skeleton(stem.text): stem for stem in islice(own, _MAX_DOMAINS)}


def fits_domain(text: str, domains: dict[str, Span]) -> bool:
    if not domains:
        return False
    words = [skeleton(word) for word in re.split(r"[\s,.-]+", text)[:_MAX_NAME_WORDS]]
    letters = "".join(words)
    return any(
        domain in (letters, *words)
        or (len(words[0]) > _SHORT and domain.startswith(words[0]))
        or (
            min(len(domain), len(letters)) > _SHORT
            and fuzz.partial_ratio(domain, letters) >= _ALIKE
        )
        for domain in domains
    )
