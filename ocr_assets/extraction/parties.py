"""Who a document is from, and to whom."""

import re
from collections.abc import Iterator
from statistics import median

from rapidfuzz import fuzz

from ocr_assets.extraction.addresses import HEAD_ROWS, has_postcode, is_address
from ocr_assets.extraction.candidates import LABEL_POINTS, Candidate, Span
from ocr_assets.extraction.labelled import places_after
from ocr_assets.extraction.labels import label_in
from ocr_assets.extraction.lexicon import HINT, fold
from ocr_assets.extraction.names import legal_forms, name_in
from ocr_assets.extraction.sheet import Cell, Sheet

_BLOCK_LINES = 5
_LETTER_ROWS = 32
"""The rows of an invoice in which addresses stand."""
_DOMAIN = re.compile(
    r"(?:www[.,] ?|@|//)(?:[\w-]+\.)*?([\w-]{2,})\.(?:com?\.)?[a-z]{2,4}\b(?!\.\w)"
    r"|\b([\w-]{3,})\.(?:com|de|it|fr|es|nl|pt)\b",
    re.IGNORECASE,
)
_MAIL_PROVIDERS = re.compile("gma|hotmail|yahoo|outlook|facebook|instagram|libero|gmx|online|^web$")
_NO_NAME = (
    *("title", "greeting", "staff", "items", "count", "bank", "contact", "registration"),
    *("total", "subtotal", "tax", "amount", "due", "payment", "card", "change", "currency"),
    *("number", "date", "due_date", "receiver", "sender"),
)
_JOINING = re.compile(r"(?:[&+]|\b(?:and|und|di|de|of))$", re.IGNORECASE)


def _candidate(*spans: Span) -> Candidate:
    return Candidate(" ".join(span.text for span in spans), list(spans))


def _has_form(span: Span) -> bool:
    return any(hit.start < span.end for hit in legal_forms(span.cell, span.start))


def _is_label(span: Span) -> bool:
    """Whether its words are those of a form, and not of a name."""
    label = label_in(span.cell, span.start, span.end)
    if _has_form(span) or not (label.means(*_NO_NAME) or label.weight("receiver") < 0):
        return False
    return not label.strangers or (label.means("greeting", "title") and not label.means("business"))


def labelled_candidates(sheet: Sheet, name: str) -> list[Candidate]:
    """The name beside or under a keyword."""
    candidates = []
    for cell in sheet.cells:
        for hit in (hit for hit in cell.hits if hit.means(name)):
            before, rest = label_in(cell, 0, hit.start), cell.text[hit.end :].strip()
            weight = hit.weights[name]
            is_phrase = " " in cell.text[hit.start : hit.end]
            is_heading = not before.strangers and (not rest or rest[0] in ":/().")
            if not (is_heading or is_phrase or (weight > HINT and not hit.start)):
                continue
            if (weight <= HINT and not is_phrase and hit.start) or cell.means("registration"):
                continue
            label = label_in(cell, hit.start, hit.end)
            if span := next(_names_after(cell, hit.end, name), None):
                candidates.append(candidate := _candidate(span))
                is_greeting = before.strangers or before.hits
                share = 0.3 if weight <= HINT and is_greeting else 1
                candidate.add(f'labelled "{label.text}"', LABEL_POINTS * weight * share)
                candidate.add("over an address", 0.8 * _heads_address(span.cell))
    return candidates


def _names_after(cell: Cell, end: int, name: str) -> Iterator[Span]:
    """A firm in the block goes before the person to whose attention it is."""
    last = max(
        [hit for hit in cell.hits if hit.end <= end or hit.means(name)][:3],
        key=lambda hit: hit.end if not label_in(cell, end, hit.start).strangers else 0,
    )
    places = [place for place, is_beside in places_after(cell, last) if is_beside]
    is_column = cell.below is not None and not cell.text.endswith(":")
    below = [Span.of(each) for each in cell.column(_BLOCK_LINES)]
    near = [each for each in places if each.cell is cell or cell.gap_to(each.cell) < 6]
    ordered = near + below + [each for each in places if not is_column]
    names = []
    for place in ordered:
        colon = place.cell.text.find(":", place.start)
        is_named = label_in(place.cell, place.start, max(colon, 0)).text.lower() in _NAME_KEYS
        span = name_in(place.cell, colon + 1 if colon > 0 and is_named else place.start)
        if span and not _is_label(span) and place.text[:1] != "(":
            names.append(span)
        elif is_address(place.cell) and place in below:
            break
    yield from sorted(names[:2], key=lambda span: not _has_form(span))


_NAME_KEYS = ("name", "nome", "nom", "nombre", "naam", "denominazione", "ragione sociale", "firma")


def _heads_address(cell: Cell) -> bool:
    return any(map(is_address, cell.column(3)))


def _lines_to_address(cell: Cell) -> int | None:
    """Registration numbers between a name and its address are not counted."""
    between = 0
    for below in cell.column(_BLOCK_LINES + 1):
        if is_address(below):
            return between
        between += name_in(below) is not None
    return None


def sender_candidates(sheet: Sheet, name: str) -> list[Candidate]:
    has_receiver = "receiver" in sheet.knowledge.document_class.fields
    receivers = labelled_candidates(sheet, "receiver") if has_receiver else []
    candidates = labelled_candidates(sheet, name)
    taken = {each.spans[0].cell for each in candidates}
    domains = _domains(sheet)
    for cell in sheet.cells:
        if cell in taken or cell.page.number not in (1, sheet.cells[-1].page.number):
            continue
        is_placed = cell.row < (_LETTER_ROWS if has_receiver else HEAD_ROWS)
        is_notable = is_placed or legal_forms(cell) or _domain_in(cell.text, domains)
        if is_notable and (span := name_in(cell)) and not _is_label(span):
            candidates.append(_with_first_line(span))
    parts = {span.cell for each in candidates for span in each.spans[:-1]}
    candidates = [each for each in candidates if each.spans[-1].cell not in parts]
    height = median(cell.box.height for cell in sheet.cells) if candidates else 0
    text = fold_lines(sheet)
    for rank, candidate in enumerate(sorted(candidates, key=lambda each: each.spans[0].cell.row)):
        _add_wording(candidate, domains, text)
        _add_place(candidate, rank, height, has_receiver=has_receiver)
        if any(
            _is_same(candidate, each) and each.score > LABEL_POINTS * HINT for each in receivers
        ):
            candidate.add("is the receiver", -6.0)
    return candidates


def fold_lines(sheet: Sheet) -> str:
    return "\n".join("".join(fold(word.text) for word in cell.words) for cell in sheet.cells)


def _with_first_line(span: Span) -> Candidate:
    """A name goes on from the line above if its own line is little but a legal form."""
    above = span.cell.above
    first = name_in(above) if above and not span.cell.text[: span.start].strip("(& ") else None
    if first is None or _has_form(first) or _is_label(first) or first.end < len(first.cell.text):
        return _candidate(span)
    label = label_in(span.cell, span.start, span.end)
    is_generic = label.means("legal_form", "business") and not label.strangers
    is_joined = _JOINING.search(first.text) or span.cell.text[0] == "&"
    is_bracketed = span.cell.text[0] == "(" and _has_form(span) and label.strangers <= 1
    is_alike = 0.7 < first.cell.box.height / span.cell.box.height < 1.4
    is_short = _has_form(span) and label.strangers == 1 and len(first.text) >= len(span.text)
    is_continued = is_short and is_alike and fold(span.text.split()[0]) not in fold(first.text)
    if is_generic or is_joined or is_bracketed or (is_continued and first.text.isupper()):
        return _candidate(first, span._replace(start=0))
    return _candidate(span)


def _domains(sheet: Sheet) -> set[str]:
    stems = {(match[1] or match[2]).lower() for match in _DOMAIN.finditer(sheet.text)}
    return {fold(stem) for stem in stems if not _MAIL_PROVIDERS.search(stem)}


def _domain_in(text: str, domains: set[str]) -> bool:
    words = [fold(word) for word in re.split(r"[\s,.-]+", text)[:6]]
    letters = "".join(words)
    return any(
        domain in words
        or (len(domain) > 4 and len(letters) > 3 and fuzz.partial_ratio(domain, letters) >= 88)
        or (len(words[0]) > 4 and domain.startswith(words[0]))
        for domain in domains
    )


def _add_wording(candidate: Candidate, domains: set[str], text: str) -> None:
    last, value = candidate.spans[-1], candidate.value
    labels = [label_in(*span) for span in candidate.spans]
    has_form = _has_form(last)
    is_generic = not any(label.strangers for label in labels) and any(each.hits for each in labels)
    candidate.add("has a legal form", 2.6 * (has_form and len(value.split()) > 1))
    if not has_form and any(label.means("business") for label in labels):
        candidate.add("names a trade", 1.0)
    candidate.add("is only a trade", -1.5 * (is_generic and not has_form))
    candidate.add("fits a web address", 1.8 * _domain_in(value, domains))
    core = fold("".join(value.split()[:2]))
    candidate.add("repeated", 0.8 * (len(core) > 3 and text.count(core) > 1))
    if any(label.means("bank") for label in labels) or last.cell.means("bank"):
        candidate.add("is a bank", -2.5)
    if not has_form and any(label.means(*_NO_NAME) for label in labels):
        candidate.add("has the words of a form", -1.0)
    words = value.split()
    small = sum(word.islower() for word in words)
    is_sentence = len(words) > 7 or (small > 1 and 2 * small >= len(words)) or value[-1] in "!?"
    candidate.add("is like a sentence", -(1.0 if has_form else 2.0) * is_sentence)
    candidate.add("is a web address", -1.0 * bool(_DOMAIN.search(value)))
    candidate.add("has digits", -1.0 * bool(re.search(r"\d\d|\d[.,]\d", value)))
    candidate.add("is very short", -1.0 * (len(value) < 4))
    legibility = sum(word.confidence for word in last.words) / len(last.words)
    candidate.add("is hard to read", -8 * max(0.9 - legibility, 0))


def _add_place(candidate: Candidate, rank: int, height: float, *, has_receiver: bool) -> None:
    first, last = candidate.spans[0].cell, candidate.spans[-1].cell
    if first.row < HEAD_ROWS:
        candidate.add("near the top", max(2.0 - 0.4 * rank - 0.05 * first.row, 0))
        candidate.add("in large type", 0.6 * (first.box.height > 1.25 * height))
    between = _lines_to_address(last)
    if has_receiver and _has_form(candidate.spans[-1]) and first.row >= HEAD_ROWS:
        candidate.add("in the small print", 0.5)
    if has_postcode(last):
        candidate.add("on one line with its address", 2.0)
    elif between is not None:
        candidate.add("over an address", max(1.5 - 0.3 * between, 0))
    if not has_receiver and first.above and is_address(first.above):
        candidate.add("under an address", -1.0)
    is_numbered = any(each.means("registration") for each in (last, *last.column(1)))
    if is_numbered or re.search(r"\d{5}-?[A-Z]\b", f"{last.text} {last.below and last.below.text}"):
        candidate.add("with its registration", 1.0)
    if has_receiver and any(each.means("contact") for each in last.column(_BLOCK_LINES + 1)):
        candidate.add("over contact details", 0.7)
    if has_receiver and any(
        each and each.means("salutation") for each in (first, first.above, last.below)
    ):
        candidate.add("is addressed", -2.0)


def _is_same(one: Candidate, other: Candidate) -> bool:
    shorter, longer = sorted((fold(one.value), fold(other.value)), key=len)
    return longer.startswith(shorter) or fuzz.ratio(shorter, longer) >= 90


def receiver_candidates(sheet: Sheet, name: str, sender: Candidate | None) -> list[Candidate]:
    """After a keyword, or at the head of an address that is not the sender's."""
    candidates = labelled_candidates(sheet, name)
    for cell in sheet.cells:
        if cell.row >= _LETTER_ROWS or cell.page.number > 1:
            break
        between = _lines_to_address(cell)
        if between is None or not (span := name_in(cell)) or _is_label(span):
            continue
        block = [each for each in (cell.above, cell.above and cell.above.above) if each]
        block = [each for each in block if -each.box.overlap_y(cell.box) < 2 * cell.box.height]
        candidates.append(candidate := _candidate(span))
        candidate.add("over an address", 2.0 - 0.2 * between)
        candidate.add("has a legal form", 1.2 * _has_form(span))
        candidate.add(
            "is addressed", 0.5 * any(each.means("salutation") for each in (cell, *block))
        )
        if block and not has_postcode(block[0]):
            is_second = is_address(block[0]) or (
                name_in(block[0]) and not block[0].means("salutation")
            )
            candidate.add("is not first in its block", -0.9 * bool(is_second))
        if any(label_in(each).weight(name) < 0 for each in block):
            candidate.add("is where goods go", -0.8)
        if sender and any(
            span.cell in block and not has_postcode(span.cell) for span in sender.spans
        ):
            candidate.add("is in the sender's block", -2.0)
    for candidate in candidates:
        if sender and _is_same(candidate, sender):
            candidate.add("is the sender", -6.0)
    return candidates
