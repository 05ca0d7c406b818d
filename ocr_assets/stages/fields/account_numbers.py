"""The sender's tax number and bank account. Most have check digits that expose a misreading."""

import re
from collections.abc import Callable, Iterable, Iterator

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.keyed_values import NUMBER_WORD, keyed_places
from ocr_assets.stages.fields.keys import key_before
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.language.identifiers import find_ibans, find_vat_numbers
from ocr_assets.stages.language.passages import Mention
from ocr_assets.text.annotated import Key
from ocr_assets.text.keywords import skip

_TAX_ID = re.compile(
    r"(?:[A-Z]{1,4}[ -]?)?\d[A-Z\d]*(?:(?:[./-]{1,2}| (?=\d{2,4}\b))[A-Z\d]+)*(?![a-z])"
)
_IBAN = re.compile(r"[A-Z]{2} ?\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3}\b)?")
_LONG_CODE = re.compile(r"\d[\d .-]{6}")
_MIN_DIGITS = 6
_BLOCK_LINES = 8


def iban_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = _codes(layout, name, find_ibans, _IBAN)
    for candidate in candidates:
        if "its check digits hold" not in candidate.features:
            candidate.ambiguity = "its check digits are wrong"
        cell = candidate.spans[0].cell
        lines = (line for line in (cell, *cell.left, cell.above) if line)
        candidate.add("is the customer's", any(line.means("debited") for line in lines))
    return candidates


def tax_id_candidates(
    layout: LayoutIndex, name: str, sender: Candidate | None, receiver: Candidate | None
) -> list[Candidate]:
    candidates = _codes(layout, name, find_vat_numbers, _TAX_ID)
    of_sender, of_receiver = _block_of(sender), _block_of(receiver)
    for candidate in candidates:
        cell, start, _ = candidate.spans[0]
        lines = {cell, *cell.left[:1]}
        is_theirs = any(line.means("receiver", "yours") for line in lines)
        candidate.add("in the sender's block", not lines.isdisjoint(of_sender))
        candidate.add("in the receiver's block", not lines.isdisjoint(of_receiver - of_sender))
        candidate.add("is the customer's", is_theirs or key_before(cell, start).means("yours"))
        candidate.add("in the small print", cell.box.y0 > 0.8 * cell.page.height)
    return candidates


def _block_of(party: Candidate | None) -> set[TextCell]:
    return set(party.spans[-1].cell.block(_BLOCK_LINES)) if party else set()


def _codes(
    layout: LayoutIndex, name: str, find: Callable[[str], Iterable[Mention]], shape: re.Pattern[str]
) -> list[Candidate]:
    """Those whose check digits hold, and those of the right shape after a keyword."""
    found: dict[tuple[TextCell, int], Candidate] = {}
    for cell in (cell for cell in layout.cells if _LONG_CODE.search(cell.text)):
        for code in find(cell.text):
            candidate = Candidate(code.value or "", [Span(cell, code.start, code.end)])
            candidate.add("its check digits hold")
            found[cell, code.start] = candidate
    for key, span in _keyed_codes(layout, name, shape):
        unchecked = Candidate(re.sub(r"[ .]", "", span.text), [span])
        candidate = found.setdefault((span.cell, span.start), unchecked)
        candidate.add_key(key, name)
        candidate.doubt_reading(is_confirmed=candidate is not unchecked)
    candidates = sorted(found.values(), key=lambda candidate: candidate.spans[0].cell.row)
    for candidate in candidates[:1]:
        candidate.add("the first one")
    return candidates


def _keyed_codes(
    layout: LayoutIndex, name: str, shape: re.Pattern[str]
) -> Iterator[tuple[Key, Span]]:
    for cell in (cell for cell in layout.cells if cell.means(name)):
        for key, place in keyed_places(cell, name):
            text = place.cell.text
            match = shape.match(text, skip(NUMBER_WORD, text, place.start))
            if match and sum(map(str.isdigit, match[0])) >= _MIN_DIGITS:
                yield key, Span(place.cell, *match.span())
