"""A saved web page: all of a bill or a plain document, but only the main text of an article."""

import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from ocr_assets.classes.loading import built_in_files, load_classes
from ocr_assets.stages.reading.blocks import (
    GAP,
    Block,
    Paragraph,
    Problem,
    Table,
    is_blank,
    paragraphs_in,
    text_of,
)
from ocr_assets.stages.reading.html import parse_html, shown_blocks
from ocr_assets.stages.reading.markup import Element
from ocr_assets.text.amounts import find_amounts
from ocr_assets.text.keywords import Intents, KeywordIndex

# trafilatura's time and memory grow faster than the page.
_MAX_TEXT_WEIGHED, _MAX_ELEMENTS_WEIGHED = 500_000, 50_000
_MIN_MENU_LINKS = 3
_LINKED_SHARE = 0.8
_MAX_KEY = 80  # In characters.
_SURE_MATCH = 30  # In letters. A shorter text may be in the main text by chance.
_MENU_ROLES = ("navigation", "menu", "menubar", "search")
_ONLY_SCRIPTS = "The web page shows no text without its scripts. Print it to PDF in a browser."


def web_page_blocks(html: str) -> list[Block]:
    root = parse_html(html)
    blocks = _content(root, html)
    is_unbuilt = all(map(is_blank, blocks)) and root.find(".//script") is not None
    return [Problem(_ONLY_SCRIPTS)] if is_unbuilt else blocks


def _content(root: Element, html: str) -> list[Block]:
    menus = list(_menus(root))
    if not menus and root.find(".//article") is None:
        return shown_blocks(root)
    marked = [menu for menu in menus if _is_marked_menu(menu)]
    blocks = _without(root, marked)
    if _shows_a_total(blocks):
        return _without(root, menus)
    is_small = len(text_of(blocks)) < _MAX_TEXT_WEIGHED
    main = _main_text(html) if is_small and root.xpath("count(//*)") < _MAX_ELEMENTS_WEIGHED else ""
    kept = list(_matching(list(_unstacked(blocks)), _letters(main)))
    whole = _without(root, menus)
    kept = kept or _without(root, root.xpath("//aside | //body/footer")) or blocks
    return whole if _loses_a_sum(whole, kept) else kept


def _without(root: Element, elements: Iterable[Element]) -> list[Block]:
    for element in elements:
        element.set("hidden", "")
    return shown_blocks(root)


def _is_marked_menu(element: Element) -> bool:
    if element.get("role") == "dialog":  # Most ask about cookies, but some show a receipt.
        return not find_amounts(" ".join(element.itertext()))
    return element.tag == "nav" or element.get("role") in _MENU_ROLES


def _menus(root: Element) -> Iterator[Element]:
    """What is marked as one, and groups of links with hardly any other text."""
    for element in root.xpath("//nav | //*[@role]"):
        # One that was never closed holds the rest of the page.
        if _is_marked_menu(element) and not element.xpath(".//main | .//article | .//h1"):
            yield element
    links: Counter[Element] = Counter()
    linked: Counter[Element] = Counter()
    for link in root.iter("a"):
        if not link.get("href", "tel:").startswith(("mailto:", "tel:")):
            group = link.getparent()
            group = group.getparent() if group.tag == "li" else group
            links[group] += 1
            linked[group] += len(_letters("".join(link.itertext())))
    for group in (group for group, count in links.items() if count >= _MIN_MENU_LINKS):
        text = "".join(group.itertext())
        if linked[group] > _LINKED_SHARE * len(_letters(text)) and not find_amounts(text):
            yield group


def _shows_a_total(blocks: Sequence[Block]) -> bool:
    texts = [paragraph.text for paragraph in paragraphs_in(blocks)]
    rows = (
        f"{text} {after[:_MAX_KEY]}"
        for text, after in pairwise([*texts, ""])
        if len(text) < _MAX_KEY
    )
    return any(map(_has_a_total, rows))


def _has_a_total(text: str) -> bool:
    return bool(find_amounts(text)) and any(hit.meant for hit in _total_keywords().hits(text))


def _loses_a_sum(whole: Sequence[Block], kept: Sequence[Block]) -> bool:
    """A total within a sentence, or any amount in the footer."""
    texts = {paragraph.text for paragraph in paragraphs_in(kept)}
    return any(
        find_amounts(lost.text) if lost.kind == "footer" else _has_a_total(lost.text)
        for lost in paragraphs_in(whole)
        if lost.text not in texts
    )


@cache
def _total_keywords() -> KeywordIndex:
    classes = load_classes(built_in_files("fields"))
    sums: Intents = [
        (name, field)
        for bill in ("receipt", "invoice")
        for name, field in classes[bill].fields.items()
        if name in ("total", "amount_due")
    ]
    return KeywordIndex(sums, threshold=1)


def _main_text(html: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # It warns of a proxy library that it lacks.
        import trafilatura  # Slow to import, and most runs see no web page.

    return trafilatura.extract(html, include_comments=False) or ""


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]+", "", text)


def _unstacked(blocks: Iterable[Block]) -> Iterator[Block]:
    """The columns of a layout one after the other, as only one of them may be the article."""
    for block in blocks:
        if isinstance(block, Table) and block.is_layout:
            for cell in (cell for row in block.rows for cell in row):
                yield from (*_unstacked(cell.blocks), GAP)
        else:
            yield block


def _samples(text: str) -> list[str]:
    """Its start, middle and end, as the two readings may differ in a word that is hidden."""
    last = max(len(text) - _SURE_MATCH, 0)
    return [text[start : start + _SURE_MATCH] for start in (0, last // 2, last)]


def _matching(blocks: Sequence[Block], main: str) -> Iterator[Block]:
    """trafilatura's own output drops or garbles tables and lists, so it only points out ours."""
    texts = [_letters(text_of([block])) for block in blocks]
    is_in_main = [any(sample in main for sample in _samples(text)) for text in texts]
    sure = [at for at, text in enumerate(texts) if len(text) >= _SURE_MATCH and is_in_main[at]]
    if not sure:
        return
    first, last = sure[0], sure[-1]
    while first and is_in_main[first - 1]:
        first -= 1
    while last + 1 < len(blocks) and is_in_main[last + 1]:
        last += 1
    for at, block in enumerate(blocks):
        if not isinstance(block, Paragraph):
            yield block
        elif first <= at <= last:
            yield block if is_in_main[at] or block.kind not in ("text", "footer") else GAP
        elif block.kind == "heading" and block.level == 1 and at < first:
            yield block
