"""Which of a document's marks are its sender's own, and whether two documents have one sender."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from ocr_assets.stages.fields.account_numbers import iban_candidates, tax_id_candidates
from ocr_assets.stages.fields.address_candidates import HEAD_ROWS
from ocr_assets.stages.fields.candidates import KEYWORD_FEATURE, Candidate, Span
from ocr_assets.stages.fields.carried.marks import HEAD_LINES, codes_in, domains_in
from ocr_assets.stages.fields.finder import Finder
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.parties import keyed_candidates
from ocr_assets.stages.fields.web_addresses import fits_domain, own_domains
from ocr_assets.text.addresses import is_address
from ocr_assets.text.firms import has_legal_form
from ocr_assets.text.folding import skeleton

ENOUGH = 2
"""The points of evidence for one sender. A mark that only the sender has gives them all."""
_PROCESSORS = re.compile(
    r"\b(?:sum ?up|squareup|i?zettle|stripe|paypal|adyen|nexi|worldpay|worldline|ingenico|"
    r"verifone|clover\.com|toasttab|elavon|mollie|klarna|satispay|telecash|concardis|payone|"
    r"moneris|mypos|visa|mastercard|shopify|lightspeed|quickbooks|intuit|xero|powered by)\b",
    re.IGNORECASE,
)
"""They print their name and address on the bills of all their customers."""
_CUSTOMERS = {"is the customer's", "in the receiver's block"}
_BLOCK_LINES = 8
_ALIKE = 88
_MIN_LETTERS = 4


class Letterhead(NamedTuple):
    """Texts are skeletons."""

    tax_numbers: list[str]
    ibans: list[str]
    domains: list[str]
    """Those that spell the name. Any other may be a marketplace's or a mail provider's."""
    name: str
    """The line that has the sender's name, or a part of it. It is empty where that is unsure."""
    firm: str
    """The sender by the rules, if they are sure of it and it has a legal form."""
    lines: list[str]
    """The other lines at the head."""
    other_marks: list[str]
    """Telephone numbers at the head, and web addresses that may be someone else's."""

    @property
    def own_marks(self) -> list[str]:
        return [*self.tax_numbers, *self.ibans, *self.domains, self.name]

    @property
    def whole_head(self) -> list[str]:
        return [self.name, *self.lines] if self.name else self.lines


def letterhead_of(finder: Finder, name: str | None, *, is_swapped: bool) -> Letterhead:
    """`name` is the sender's, if known. `is_swapped` says that the finder takes the sender for
    the receiver. The receiver's block is left out: it stands on every supplier's invoice."""
    layout = finder.layout
    sender, receiver = finder.best("sender", "party"), finder.best("receiver", "party")
    if is_swapped or is_billed(sender):
        sender, receiver = receiver, sender
    elif name and sender and _may_be_the_customer(finder, sender, name):
        sender, receiver = None, sender
    theirs = set(receiver.spans[0].cell.block(_BLOCK_LINES)) if receiver else set()
    ends = {cell.page.number for cell in layout.cells[:1] + layout.cells[-1:]}
    cells = [
        cell
        for cell in layout.cells
        if cell.page.number in ends and cell not in theirs and not _PROCESSORS.search(cell.text)
    ]
    is_sure = sender is finder.best("sender", "party") and _is_sure(finder, "sender")
    sure = sender.spans[0].cell if sender and is_sure else None
    named = place_of_name(cells, name) if name else sure
    if named and "receiver" in finder.fields:
        head = named.block(_BLOCK_LINES)
    else:
        head = _head(layout, cells)
    head = [cell for cell in head if cell not in theirs and cell is not named and not cell.dates]
    spellings = [text for text in (name, sender and sender.value) if text]
    own, others = list[str](), list[str]()
    for domain, span in own_domains(cells).items():
        if receiver and fits_domain(receiver.value, {domain: span}):
            continue
        is_own = any(fits_domain(text, {domain: span}) for text in spellings)
        (own if is_own else others).append(domain)
    tax_ids = tax_id_candidates(layout, "sender_tax_id", sender, receiver)
    phones = (cell for cell in head if cell.means("contact") or not cell.hits)
    return Letterhead(
        _codes(tax_ids, cells),
        _codes(iban_candidates(layout, "iban"), cells),
        own,
        skeleton(named.text) if named else "",
        skeleton(sure.text) if sure and has_legal_form(*Span.of(sure)) else "",
        [skeleton(cell.text) for cell in head if cell.unmatched and not domains_in(cell.text)],
        [*others, *(code for cell in phones for code in codes_in(cell.text))],
    )


def _may_be_the_customer(finder: Finder, sender: Candidate, name: str) -> bool:
    """An invoice is made out to someone. Under a logo, that address is the first text."""
    block = sender.spans[0].cell.block(_BLOCK_LINES)
    if "receiver" not in finder.fields or place_of_name(block, name):
        return False
    has_customer = _is_sure(finder, "receiver") or is_billed(finder.best("receiver", "party"))
    return any(map(is_address, block)) and not has_customer


def is_billed(party: Candidate | None) -> bool:
    """Whether words such as "Bill to" introduce it."""
    if party is None:
        return False
    cell = party.spans[0].cell
    introduced = keyed_candidates(cell.layout, "receiver")
    return any(one.spans[0].cell is cell and KEYWORD_FEATURE in one.features for one in introduced)


def place_of_name(cells: Iterable[TextCell], name: str) -> TextCell | None:
    """The first cell that has the name, or the start of it, as OCR may have read that."""
    wanted = skeleton(name)
    for cell in cells:
        text = skeleton(cell.text)
        is_start = 2 * len(text) >= len(wanted) and _is_alike(text, wanted[: len(text)])
        is_within = len(text) >= len(wanted) and fuzz.partial_ratio(wanted, text) >= _ALIKE
        if len(text) >= min(_MIN_LETTERS, len(wanted)) and (is_start or is_within):
            is_whole = len(wanted) >= 2 * _MIN_LETTERS or text.startswith(wanted)
            if wanted and is_whole and not domains_in(cell.text):
                return cell
    return None


def _is_sure(finder: Finder, name: str) -> bool:
    row = finder.row(name) if name in finder.fields else None
    return bool(row and not row["needs_review"])


def _head(layout: LayoutIndex, cells: Sequence[TextCell]) -> list[TextCell]:
    """Down to the first date or price."""
    end = next((cell.row for cell in layout.cells if cell.has_price or cell.dates), HEAD_ROWS)
    return [cell for cell in cells[:HEAD_LINES] if cell.row < min(max(end, 2), HEAD_ROWS)]


def _codes(candidates: Iterable[Candidate], cells: Sequence[TextCell]) -> list[str]:
    spans = (found.spans[0] for found in candidates if _CUSTOMERS.isdisjoint(found.features))
    own = (span for span in spans if span.cell in cells and not _is_the_customers(span))
    return sorted({code for span in own for code in codes_in(span.text)})


def _is_the_customers(span: Span) -> bool:
    """A receipt may print them too, though only the class of invoices has the words."""
    keywords = span.cell.layout.compiled.within("invoice").keywords
    texts = span.cell.text[: span.start], *(cell.text for cell in span.cell.left[:1])
    hits = (hit for text in texts for hit in keywords.hits(text))
    return any(hit.means("yours", "debited", "receiver") for hit in hits)


def evidence(known: Letterhead, new: Letterhead) -> str | None:
    """What shows that the two have one sender, if enough does."""
    if _differ(known.tax_numbers, new.tax_numbers):
        return None  # If they also share one, that is the customer's.
    letterhead = _letterhead_points(known, new)
    # Two firms may print one account: that of their factor, or of the customer whom they refund.
    are_two = not letterhead and all(len(one.whole_head) > 1 for one in (known, new))
    points = {
        "tax number": ENOUGH * _share(known.tax_numbers, new.tax_numbers),
        "IBAN": (1 if are_two else ENOUGH) * _share(known.ibans, new.ibans),
        "web address": _web_points(known, new),
        "letterhead": letterhead,
    }
    against = _differ(known.ibans, new.ibans) + _differ(known.domains, new.domains)
    is_named = letterhead >= ENOUGH
    against += bool(known.firm and new.firm) and not (is_named or _is_alike(known.firm, new.firm))
    best = max(points, key=lambda kind: min(points[kind], ENOUGH))
    return best if sum(points.values()) - ENOUGH * against >= ENOUGH else None


def _web_points(known: Letterhead, new: Letterhead) -> int:
    """A firm with an address of its own may also print that of its parent or its marketplace."""
    if not _share(known.domains, [*new.domains, *new.other_marks]):
        return 0
    return ENOUGH if set(new.domains) <= set(known.domains) else 1


def _letterhead_points(known: Letterhead, new: Letterhead) -> int:
    """An address alone will not do, as the shops of a mall share theirs. Nor will a name that is
    only alike, or a single line that is no name."""
    lines = new.whole_head
    shared = [line for line in known.lines if any(_is_alike(line, other) for other in lines)]
    starts_alike = bool(shared) and any(_is_alike(line, lines[0]) for line in shared)
    is_whole = not known.name and starts_alike and len(shared) == len(known.lines) > 1
    has_like_name = any(_is_alike(known.name, line) for line in lines)
    return (
        (ENOUGH if known.name in lines or is_whole else has_like_name)
        + bool(shared)
        + _share(known.other_marks, [*new.other_marks, *new.domains])
    )


def _is_alike(one: str, other: str) -> bool:
    return bool(one) and fuzz.ratio(one, other) >= _ALIKE


def _share(known: Iterable[str], new: Iterable[str]) -> bool:
    return not set(known).isdisjoint(new)


def _differ(known: Sequence[str], new: Sequence[str]) -> bool:
    """Each has one that the other lacks, by more than a misread character."""
    return all(
        any(all(Levenshtein.distance(mark, other) > 1 for other in others) for mark in marks)
        for marks, others in ((known, new), (new, known))
    )
