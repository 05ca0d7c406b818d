"""Find running heads, feet and page numbers. A letterhead and bank details are content."""

import re
from collections.abc import Iterator, Sequence

from ocr_assets.stages.layout.blocks import TextRow, text_rows, usual_size
from ocr_assets.stages.layout.kinds import markers
from ocr_assets.stages.layout.kinds.bands import Band, Repeats, depths
from ocr_assets.stages.layout.kinds.body import AMOUNT, MAX_PAPER_SHAPE, Body
from ocr_assets.text.postcodes import POSTCODE
from ocr_assets.text.prose import is_prose
from ocr_assets.text.vocabulary import any_of

ENOUGH_EVIDENCE = 2.2
# Shares of the page's height, from its edge.
OUTER_MARGIN, MARGIN, WIDE_MARGIN = 0.075, 0.115, 0.17
MIN_BODY_SIZE = 1 / 88  # Of the longer side. A page of small print has a running head as usual.

_NUMBER_AT_AN_END = re.compile(r"^\d{1,3} \D|[^\d.,] \d{1,3}$")
_IMPRINT = re.compile(rf"\b{any_of('imprint_words')}\b", re.I)
_SIGN_OF_IMPRINT = re.compile(r"©|\bdoi\b|www\.|https?:|\.(?:com|org)\b", re.I)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_IBAN = r"\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3}"
_BANK = re.compile(rf"\b(?i:{any_of('bank_words')})\b.{{0,20}}\d\d|{_IBAN}")
_SIGNATURE = re.compile(rf"\b{any_of('signature_words')}\b", re.I)
_CONTACT = re.compile(rf"\b{any_of('phone_keys')}\b\W{{0,4}}\d|\w@\w|\+\d[\d ()-]{{8}}", re.I)


def running_lines(bands: Sequence[Band], body: Body, repeats: Repeats) -> Iterator[TextRow]:
    """Of the bands of one side of a page, from the edge inwards."""
    for index, band in enumerate(bands):
        needed = ENOUGH_EVIDENCE + index * (1.4 if band.side == "header" else 0.6)
        if _is_content(band, body, repeats.pages_of(band)):
            yield from _page_numbers(band, body, is_outermost=not index)
            return
        if _evidence(band, body, repeats) < needed:
            yield from _page_numbers(band, body, is_outermost=not index)
            for stack in band.stacks if len(band.stacks) > 1 and not index else ():
                if stack.reach < MARGIN and _evidence(stack, body, repeats) >= needed + 1:
                    yield from stack.lines
            return
        yield from band.lines


def _is_content(band: Band, body: Body, pages: Sequence[int]) -> bool:
    is_first = pages[0] == band.page.number
    if _BANK.search(band.text) or any(markers.is_caption(line.text) for line in band.lines):
        return True
    if len(pages) == 1 and _SIGNATURE.search(band.text) and not _IMPRINT.search(band.text):
        return True
    if body.is_correspondence:
        return is_first or len(pages) < 3 or bool(AMOUNT.search(band.text)) or _has_address(band)
    is_imprint = _IMPRINT.search(band.text) or markers.NAMED_PAGE_NUMBER.search(band.text)
    return is_first and band.side == "header" and _has_address(band) and not is_imprint


def _has_address(band: Band) -> bool:
    return bool(_CONTACT.search(band.text)) or any(POSTCODE.search(it.text) for it in band.lines)


def _page_numbers(band: Band, body: Body, *, is_outermost: bool) -> Iterator[TextRow]:
    """Those that stand beside content."""
    page = band.page
    is_paper = page.height < MAX_PAPER_SHAPE * page.width
    for line in band.lines:
        near, far = depths(line.box, band.side, page.height)
        if not markers.is_page_number(line.text) or far > WIDE_MARGIN * page.height:
            continue
        beside = [other for other in band.lines if other.box.overlap_y(line.box) > 0]
        is_apart = all(
            other is line or other.box.overlap_x(line.box) < -3 * line.height for other in beside
        )
        is_at_edge = near < depths(band.box, band.side, page.height)[0] + line.height
        is_alone = not body.is_correspondence or (len(band.lines) == 1 and not _is_serial(line))
        is_bare_number = is_paper and is_outermost and is_apart and is_at_edge and is_alone
        if markers.NAMED_PAGE_NUMBER.search(line.text) or is_bare_number:
            yield line


def _is_serial(line: TextRow) -> bool:
    """A form or a receipt has no thousand pages."""
    return line.text.isdecimal() and len(line.text) > 3


def _evidence(band: Band, body: Body, repeats: Repeats) -> float:
    """For a running head, from the band's place, type and words, and from the other pages."""
    if all(markers.is_page_number(line.text) for line in band.lines) and len(band.lines) < 3:
        is_large = usual_size(band.lines) > 2 * body.size
        return 0 if is_large or (band.side == "header" and band.reach > 0.3) else 5
    by_words = _by_words(band, body)
    evidence = _by_place(band, body) + _by_type(band, body) + by_words
    if band.is_above_mid_sentence and band.reach < MARGIN and by_words >= 0:
        evidence += 1.2
    if (pages := len(repeats.pages_of(band))) > 1:
        is_coincidence = pages == 2 < repeats.page_count and by_words < 0
        return evidence + 3 * (band.reach < WIDE_MARGIN and not is_coincidence)
    if band.reach < MARGIN and band.lines[0].has_font and repeats.is_in_usual_slot(band):
        return evidence + 1
    return evidence - 1.2 * (repeats.page_count > 2)


def _by_place(band: Band, body: Body) -> float:
    reach, gap, width = band.reach, band.gap / body.size, band.page.width
    evidence = 1.5 if reach < OUTER_MARGIN else 1.0 if reach < MARGIN else 0.0
    evidence -= 0 if reach < WIDE_MARGIN else 2 if reach < 0.25 else 5
    evidence += 1.5 if gap > 2.5 else 1 if gap > 1 else 0.3 if gap > 0.5 else -0.5
    evidence += 0.7 * (len(band.stacks) > 1 or band.box.x0 > 0.55 * width)
    inner = band.box.y1 if band.side == "header" else band.box.y0
    is_ruled = any(
        rule.width > 0.55 * width and abs(rule.centre_y - inner) < 1.2 * body.size
        for rule in band.page.marks.rules
    ) or any("____" in line.text and line.box.width > 0.55 * width for line in band.lines)
    return evidence + 0.7 * is_ruled - 0.4 * (band.row_count - 1)


def _main_line(band: Band) -> TextRow:
    return max(band.lines, key=lambda line: (line.has_font, len(line.text.strip("_"))))


def _by_type(band: Band, body: Body) -> float:
    """Large or bold type at the top is a title. At the bottom it is not."""
    line, page = _main_line(band), band.page
    slack = 0.04 if line.has_font else 0.12
    if line.size < (1 - slack) * body.size:
        evidence = 1.0
    elif band.side == "footer":
        evidence = 0.3
    else:
        evidence = -0.8 * (line.is_bold and not body.is_bold)
    sizes = [it.size for it in band.lines if it.has_font == line.has_font and len(it.text) > 4]
    usual = max(body.size, MIN_BODY_SIZE * max(page.width, page.height))
    ratio = max(sizes, default=line.size) / usual - slack if band.side == "header" else 1
    against = 5 if ratio > 1.5 else 2.5 if ratio > 1.25 else 0.5 if ratio > 1.1 else 0
    # A title neither stands in the right corner nor shares its row with the page number.
    is_in_corner = band.box.x0 > 0.6 * page.width and band.reach < OUTER_MARGIN and ratio < 2
    return evidence - (
        min(against, 0.8) if is_in_corner or _ends_with_page_number(band) else against
    )


def _ends_with_page_number(band: Band) -> bool:
    last = band.stacks[-1]
    return band.row_count == 1 < len(band.stacks) and last.text.isdigit() and len(last.text) < 4


def _by_words(band: Band, body: Body) -> float:
    texts, line = [line.text for line in band.lines], _main_line(band)
    is_small = line.size < 0.96 * body.size
    long_lines = sum(len(line.words) > 6 for line in band.lines)
    is_body_text = not is_small and long_lines and is_prose(line.text.split())
    has_imprint = bool(
        (_SIGN_OF_IMPRINT.search(band.text) and not (is_body_text and band.row_count > 1))
        or (_IMPRINT.search(band.text) and not is_body_text)
    )
    evidence = 1.5 if has_imprint else 0.5 * bool(_YEAR.search(band.text))
    if _is_note(band) and line.size < 1.05 * body.size:
        return -4
    if markers.NAMED_PAGE_NUMBER.search(band.text) and not (is_body_text and band.row_count > 1):
        return evidence + 2.5
    if markers.list_marker(texts[0]) and not is_small:
        evidence -= 2.5
    elif any(map(markers.is_page_number, texts)):
        evidence += 1.5
    elif any(map(_NUMBER_AT_AN_END.search, texts)):
        evidence += 0.7
    if line.text[0].islower() and not has_imprint:
        evidence -= 3
    is_label = " | " in line.text or (band.side == "header" and _ends_with_page_number(band))
    if markers.ends_sentence(line.text) and not (has_imprint or is_label):
        evidence -= 0.7 if is_small and len(line.words) < 8 else 1.2 if is_small else 2
    return evidence - 1.5 * (bool(is_body_text) and band.row_count > 1)


def _is_note(band: Band) -> bool:
    """A footnote's mark stands close to its text, or is raised. A page number is not."""
    rows = text_rows([line.lines[0] for line in band.lines]) if band.side == "footer" else []
    return any(
        row.starts_raised
        or (
            len(row.lines[0].words) > 1
            and (not row.words[0].text.isdigit() or markers.ends_sentence(band.text))
        )
        for row in rows
        if markers.NOTE_MARK.match(row.text)
    )
