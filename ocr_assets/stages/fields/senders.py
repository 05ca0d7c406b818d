"""Who a document is from. Few say so with a keyword, so wording and place decide."""

import re
from itertools import islice
from statistics import median

from rapidfuzz import fuzz

from ocr_assets.stages.fields import parties
from ocr_assets.stages.fields.address_candidates import HEAD_ROWS
from ocr_assets.stages.fields.candidates import KEY_POINTS, Candidate, Span
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.name_candidates import (
    is_same_name,
    name_candidate,
    name_in,
    with_lines_above,
)
from ocr_assets.text.addresses import has_postcode, is_address
from ocr_assets.text.firms import FORM_WORDS, has_legal_form
from ocr_assets.text.folding import skeleton

_DOMAIN = re.compile(
    r"(?:www[.,] ?|@|//)(?:[\w-]+\.)*?([\w-]{2,})\.(?:com?\.)?[a-z]{2,4}\b(?!\.\w)"
    r"|(?<![\w-])([\w-]{3,})\.(?:com|de|it|fr|es|nl|pt)\b",
    re.IGNORECASE,
)
_NOT_THEIR_OWN = re.compile(
    r"gma[il1]|hotmail|yahoo|outlook|facebook|instagram|libero|gmx|online|payback|^web$"
)
_COMPANY_NUMBER = re.compile(r"\d{5}-?[A-Z]\b")
_MAX_KEYED = 6
_MAX_DOMAINS = 8
_LIKE_DOMAIN = 88
_SHORT = 4
_MAX_NAME_WORDS = 7
_LARGE_TYPE = 1.25
_LEGIBLE = 0.9
_SURE_HEADING = 4.0
"""In points: more than any line gets for standing first and over an address."""


def sender_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    """An invoice names two firms, and a till roll one."""
    has_receiver = "receiver" in layout.compiled.definition.fields
    ends = {cell.page.number for cell in layout.cells[:1] + layout.cells[-1:]}
    cells = [cell for cell in layout.cells if cell.page.number in ends]
    domains = _domains(cells)
    candidates = parties.keyed_candidates(layout, name)[:_MAX_KEYED]
    hinted = [candidate for candidate in candidates if candidate.score < KEY_POINTS]
    candidates += _unkeyed(cells, candidates, domains, has_receiver=has_receiver)
    receivers = parties.keyed_candidates(layout, "receiver")[:_MAX_KEYED] if has_receiver else []
    height = median([cell.box.height for cell in cells] or [0])
    text = "\n".join("".join(skeleton(word.text) for word in cell.words) for cell in cells)
    for rank, candidate in enumerate(
        sorted(candidates, key=lambda candidate: candidate.spans[0].cell.row)
    ):
        has_form = has_legal_form(*candidate.spans[-1]) and " " in candidate.value
        candidate.add("has a legal form", has_form * (1.6 if has_receiver else 2.6))
        candidate.add("fits a web address", 1.8 * _fits_domain(candidate.value, domains))
        core = skeleton("".join(candidate.value.split()[:2]))
        candidate.add("repeated", 0.8 * (len(core) >= _SHORT and text.count(core) > 1))
        _add_wording(candidate, has_form=has_form)
        _add_place(candidate, rank, height)
        if has_receiver:
            _add_letter_place(candidate, receivers)
        elif (above := candidate.spans[0].cell.above) and is_address(above):
            candidate.add("under an address", -1.0)
    has_heading = any("over an address" in candidate.points for candidate in candidates)
    if has_heading and not has_receiver:
        _add_below_heading(hinted, candidates)
    return candidates if has_heading else candidates + _from_domains(domains, text)


def _add_below_heading(hinted: list[Candidate], candidates: list[Candidate]) -> None:
    """Once a till roll has given a name and an address, a later "owned by" names another."""
    heads = [
        candidate.spans[-1].cell for candidate in candidates if candidate.score >= _SURE_HEADING
    ]
    first = min(heads, key=lambda cell: cell.row, default=None)
    if town := first and next(filter(has_postcode, first.column(parties.BLOCK_LINES)), None):
        for candidate in hinted:
            candidate.add("below the heading", -3.0 * (candidate.spans[0].cell.row > town.row))


def _from_domains(domains: dict[str, Span], text: str) -> list[Candidate]:
    """For a shop whose logo OCR cannot read."""
    candidates = [name_candidate(span) for span in domains.values()]
    for stem, candidate in zip(domains, candidates, strict=True):
        is_after_address = any(map(is_address, candidate.spans[0].cell.layout.cells[:HEAD_ROWS]))
        candidate.add("a web address", 2.0 * is_after_address)
        candidate.add("repeated", 0.8 * (text.count(stem) > 1))
        candidate.doubt = "it is only a web address"
    return candidates


def _unkeyed(
    cells: list[TextCell], keyed: list[Candidate], domains: dict[str, Span], *, has_receiver: bool
) -> list[Candidate]:
    taken = {candidate.spans[0].cell for candidate in keyed}
    head_rows = parties.LETTER_ROWS if has_receiver else HEAD_ROWS
    found = []
    for cell in cells:
        is_notable = cell.row < head_rows or cell.means("legal_form") or _is_imprint(cell)
        is_wanted = cell not in taken and (is_notable or _fits_domain(cell.text, domains))
        if is_wanted and (span := name_in(cell)):
            found.append(name_candidate(*with_lines_above(span)))
    parts = {span.cell for candidate in found for span in candidate.spans[:-1]}
    return [candidate for candidate in found if candidate.spans[-1].cell not in parts]


def _is_imprint(cell: TextCell) -> bool:
    return not cell.has_digits and any(line.means("registration") for line in cell.column(3))


def _domains(cells: list[TextCell]) -> dict[str, Span]:
    """By their folded stems."""
    stems = (
        Span(cell, *match.span(match.lastindex or 0))
        for cell in cells
        if "." in cell.text
        for match in _DOMAIN.finditer(cell.text)
    )
    own = (stem for stem in stems if not _NOT_THEIR_OWN.search(stem.text.lower()))
    return {skeleton(stem.text): stem for stem in islice(own, _MAX_DOMAINS)}


def _fits_domain(text: str, domains: dict[str, Span]) -> bool:
    if not domains:
        return False
    words = [skeleton(word) for word in re.split(r"[\s,.-]+", text)[:_MAX_NAME_WORDS]]
    letters = "".join(words)
    return any(
        domain in (letters, *words)
        or (len(words[0]) > _SHORT and domain.startswith(words[0]))
        or (
            min(len(domain), len(letters)) > _SHORT
            and fuzz.partial_ratio(domain, letters) >= _LIKE_DOMAIN
        )
        for domain in domains
    )


def _add_wording(candidate: Candidate, *, has_form: bool) -> None:
    last, value = candidate.spans[-1], candidate.value
    keys = [span.key for span in candidate.spans]
    if not has_form:
        is_generic = all(key.means("business") and not key.unmatched for key in keys)
        candidate.add("names a trade", 1.0 * any(key.means("business") for key in keys))
        candidate.add("is only a trade", -1.5 * is_generic)
        is_formal = any(key.means(*FORM_WORDS) for key in keys)
        candidate.add("has the words of a form", -0.6 * is_formal)
        candidate.add("has digits", -1.0 * bool(re.search(r"\d\d|\d[.,]\d", value)))
    opening = next(iter(keys[0].hits), None)
    if opening and opening.start == candidate.spans[0].start:
        candidate.add("names an owner or a branch", 1.5 * min(opening.weights.get("sender", 0), 0))
    candidate.add("is a bank", -2.5 * last.cell.means("bank"))
    if len(candidate.spans) == 1 and _is_sentence(value, has_form=has_form):
        candidate.add("is like a sentence", -1.0 if has_form else -2.0)
    candidate.add("is a web address", -1.0 * bool(_DOMAIN.search(value)))
    candidate.add("is very short", -1.0 * (len(value) < _SHORT))
    legibility = sum(word.confidence for word in last.words) / len(last.words)
    candidate.add("is hard to read", -8 * max(_LEGIBLE - legibility, 0))


def _is_sentence(text: str, *, has_form: bool) -> bool:
    words = text.split()
    small = sum(word.islower() for word in words)
    has_stop = text[-1] in "!?" or (text[-1] == "." and small > 0 and not has_form)
    is_mostly_small = len(words) > 2 and 2 * small >= len(words)
    return has_stop or is_mostly_small or (small > 0 and len(words) > _MAX_NAME_WORDS)


def _add_place(candidate: Candidate, rank: int, usual_height: float) -> None:
    first, last = candidate.spans[0].cell, candidate.spans[-1].cell
    if first.row < HEAD_ROWS:
        candidate.add("near the top", max(2.0 - 0.4 * rank - 0.05 * first.row, 0))
        candidate.add("in large type", 0.6 * (first.box.height > _LARGE_TYPE * usual_height))
    if has_postcode(last):
        candidate.add("on one line with its address", 2.0)
    elif (between := parties.lines_to_address(last)) is not None:
        candidate.add("over an address", max(1.5 - 0.3 * between, 0))
    is_priced = any(cell.has_price for cell in last.right)
    candidate.add("has a price", -2.0 * (is_priced and not has_postcode(last)))
    lines = (last, *last.column(1))
    if any(line.means("registration") or _COMPANY_NUMBER.search(line.text) for line in lines):
        candidate.add("with its registration", 1.0)


def _add_letter_place(candidate: Candidate, receivers: list[Candidate]) -> None:
    first, last = candidate.spans[0].cell, candidate.spans[-1].cell
    block = [last]
    for cell in last.column(parties.BLOCK_LINES):
        if cell.gap_under(block[-1]) > 1:
            break
        block.append(cell)
    if any(cell.means("contact", "registration") for cell in block):
        candidate.add("with contact or tax details", 1.2)
        # Only the sender prints its own register entries, at the foot of the page.
        is_at_foot = first.box.y0 > 0.75 * first.page.height
        candidate.add("in the small print", 1.5 * is_at_foot)
    candidate.add("is addressed", -2.0 * parties.is_addressed(first))
    if any(is_same_name(candidate, receiver) and receiver.score > 2 for receiver in receivers):
        candidate.add("is the receiver", -6.0)
