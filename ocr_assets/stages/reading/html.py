"""The blocks that a browser shows of some HTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Kind
from ocr_assets.stages.reading.blocks import (
    GAP,
    Block,
    Cell,
    Paragraph,
    Table,
    as_kind,
    is_blank,
    paragraphs_in,
    raised,
    struck,
    table_blocks,
    text_of,
)
from ocr_assets.stages.reading.css import StyleSheet
from ocr_assets.stages.reading.list_markers import BULLET, LETTER_STYLES, numeral
from ocr_assets.stages.reading.markup import Element

_UNSEEN = {
    *("head", "title", "script", "style", "template", "noscript", "svg", "canvas", "iframe"),
    *("object", "audio", "video", "datalist", "del", "rp", "xml"),
}
# Browsers save a frame's or a component's content under these attributes.
_HOLDS_SAVED_CONTENT = {"srcdoc", "shadowrootmode", "shadowmode"}
_SPACED = {
    *("p", "h1", "h2", "h3", "h4", "h5", "h6", "pre", "blockquote", "figure", "dl", "hr", "table"),
    *("header", "footer"),
}
_BLOCKS = _SPACED | {
    *("div", "li", "ul", "ol", "dt", "dd", "section", "article", "main", "aside", "nav", "address"),
    *("form", "fieldset", "legend", "center", "caption", "figcaption", "details", "summary"),
    *("tr", "td", "th", "body"),
}
_KINDS: dict[str, tuple[Kind, int | None]] = {
    **{f"h{level}": ("heading", level) for level in range(1, 7)},
    "pre": ("code", None),
    "caption": ("caption", None),
    "figcaption": ("caption", None),
}
_SECTIONS = ("article", "section", "main", "aside", "nav", "blockquote", "figure", "table")
_MAX_PLAIN_CELL = 400  # In characters.
_MAX_SPAN = 1000
_SPACES = re.compile(r"\s+")


def parse_html(html: str) -> Element:
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True
    )
    # What follows an early end tag still shows in a browser.
    whole = re.sub(r"(?i)</(?:body|html)\s*>", "", html).encode(errors="replace")
    root = etree.fromstring(whole, parser) if whole.strip() else None
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise _too_deep()
    return etree.Element("html") if root is None else root


def html_blocks(html: str) -> list[Block]:
    return shown_blocks(parse_html(html))


def shown_blocks(root: Element) -> list[Block]:
    try:
        return _Flow(StyleSheet(root)).blocks_of(root)
    except RecursionError:
        raise _too_deep() from None


def _too_deep() -> DocumentError:
    return DocumentError("Its HTML is nested too deeply to be read.")


@dataclass
class _Flow:
    """Gathers running text into paragraphs. Unclosed tags nest deeply, so it keeps own stacks."""

    styles: StyleSheet
    blocks: list[Block] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    kinds: list[tuple[Kind, int | None]] = field(default_factory=lambda: [("text", None)])
    counters: list[int] = field(default_factory=list)
    """The last number of each open list."""
    marker: str = ""
    struck_by: Element | None = None

    def blocks_of(self, root: Element) -> list[Block]:
        walk = etree.iterwalk(root, events=("start", "end"))
        passed_over = None
        for event, element in walk:
            if event == "start":
                if element is not root and self._takes_whole(element):
                    walk.skip_subtree()
                    passed_over = element
                else:
                    self._open(element)
            else:
                if element is not passed_over:
                    self._close(element)
                if element is not root:
                    self._write(element.tail)
        self._end_paragraph()
        return self.blocks

    def _inner(self, element: Element) -> list[Block]:
        return _Flow(self.styles, struck_by=self.struck_by).blocks_of(element)

    def _is_shown(self, element: Element) -> bool:
        is_unseen = element.tag in _UNSEEN and _HOLDS_SAVED_CONTENT.isdisjoint(element.attrib)
        return not is_unseen and not self.styles.hides(element)

    def _takes_whole(self, element: Element) -> bool:
        tag = element.tag
        if not self._is_shown(element):
            return True
        if tag in ("input", "select"):
            self._write(f" {_entry(element)} ")
        elif tag == "iframe":
            self._add([GAP, *html_blocks(element.get("srcdoc", "")), GAP])
        elif tag == "sup":
            self._write(raised(text_of(self._inner(element))))
        elif tag == "table":
            self._add([GAP, *self._table(element), GAP])
        elif tag in ("header", "footer") and next(element.iterancestors(_SECTIONS), None) is None:
            self._add(
                _as_furniture(self._inner(element), "header" if tag == "header" else "footer")
            )
        elif len(element) > 1 and tag != "li" and self.styles.is_row(element):
            self._add(self._row(element))
        else:
            return False
        return True

    def _open(self, element: Element) -> None:
        tag = element.tag
        if tag == "br":
            self.parts.append("\n")
        elif tag in _BLOCKS:
            self._end_paragraph(is_spaced=tag in _SPACED)
        if tag in ("ul", "ol"):
            self.counters.append(_number(element.get("start"), 1) - 1)
        elif tag == "li":
            self.kinds.append(("list_item", max(len(self.counters), 1)))
            self.marker = self._marker(element)
        elif tag in _KINDS:
            self.kinds.append(_KINDS[tag])
        if self.struck_by is None and self.styles.strikes(element):
            self.struck_by = element
        self._write(element.text)

    def _close(self, element: Element) -> None:
        tag = element.tag
        if tag in _BLOCKS:
            self._end_paragraph(is_spaced=tag in _SPACED)
        elif element.attrib and self.styles.sets_apart(element):
            self._write(" ")
        if tag in ("ul", "ol"):
            self.counters.pop()
        elif tag == "li" or tag in _KINDS:
            self.kinds.pop()
            self.marker = ""
        if element is self.struck_by:
            self.struck_by = None

    def _marker(self, item: Element) -> str:
        parent = item.getparent()
        if parent is None or parent.tag != "ol" or not self.counters:
            return BULLET
        self.counters[-1] = _number(item.get("value"), self.counters[-1] + 1)
        return f"{numeral(self.counters[-1], LETTER_STYLES.get(parent.get('type'), ''))}."

    def _write(self, text: str | None) -> None:
        if text:
            text = text if self.kinds[-1][0] == "code" else _SPACES.sub(" ", text)
            self.parts.append(text if self.struck_by is None else struck(text))

    def _end_paragraph(self, *, is_spaced: bool = False) -> None:
        kind, level = self.kinds[-1]
        text, self.parts = "".join(self.parts), []
        if kind == "code":
            self.blocks += [Paragraph(text, kind)] if text.strip() else []
        elif text := re.sub("  +", " ", text).strip():
            if kind == "list_item" and not self.marker:  # An item's second paragraph.
                kind, level = "text", None
            first, *others = re.split(r"\n\s*\n", f"{self.marker} {text}".lstrip())
            self.blocks.append(Paragraph(first, kind, level))
            self.blocks += (block for other in others for block in (GAP, Paragraph(other)))
            self.marker = ""
        if is_spaced and self.blocks and self.blocks[-1] is not GAP:
            self.blocks.append(GAP)

    def _add(self, blocks: list[Block]) -> None:
        self._end_paragraph()
        self.blocks += blocks

    def _row(self, element: Element) -> list[Block]:
        """Children that a style sets side by side. Rows of plain texts may add up to a table."""
        columns = [[Paragraph(_SPACES.sub(" ", element.text or ""))]]
        for child in element:
            columns += [self._outer(child), [Paragraph(_SPACES.sub(" ", child.tail or ""))]]  # type: ignore[list-item]
        filled = [kept for column in columns if (kept := [b for b in column if not is_blank(b)])]
        texts = [p.text.strip() for p in paragraphs_in(b for column in filled for b in column)]
        is_plain = all(isinstance(c[0], Paragraph) and c[0].kind == "text" for c in filled)
        if (
            is_plain
            and len(texts) == len(filled)
            and not any("\t" in t or "\n" in t for t in texts)
        ):
            return [Paragraph("\t".join(texts))]
        return table_blocks(
            (Cell(0, x, column) for x, column in enumerate(columns)), is_layout=True
        )

    def _outer(self, element: Element) -> list[Block]:
        flow = _Flow(self.styles, struck_by=self.struck_by)
        if not flow._takes_whole(element):
            return flow.blocks_of(element)
        flow._end_paragraph()
        return flow.blocks

    def _table(self, table: Element) -> list[Block]:
        outside: list[Block] = []
        rows = sorted(self._rows(table, outside), key=lambda row: _group_of(row[0]) == "tfoot")
        cells: list[Cell] = []
        covered_to: dict[int, int] = {}
        header_rows = plain_rows = filled_rows = 0
        for y, row in enumerate(rows):
            x, texts = 0, list[str]()
            for element in row:
                while covered_to.get(x, 0) > y:
                    x += 1
                down = _number(element.get("rowspan"), 1) or len(rows)
                across = min(_number(element.get("colspan"), 1), _MAX_SPAN) or 1
                cells.append(Cell(y, x, self._inner(element), down, across))
                if down > 1:
                    covered_to.update(dict.fromkeys(range(x, x + across), y + down))
                x += across
                texts += filter(None, [text_of(cells[-1].blocks)])
            is_head = _group_of(row[0]) == "thead" or all(
                cell.tag == "th" for cell in row[1:] or row
            )
            header_rows += is_head and header_rows == y
            filled_rows += bool(texts)
            plain_rows += len(texts) > 1 and _is_plain(row, texts, table)
        has_head = 0 < header_rows < len(rows)
        is_data = has_head or plain_rows >= max(2, filled_rows / 2)
        is_layout = not is_data or (table.get("role") in ("presentation", "none") and not has_head)
        return outside + table_blocks(cells, header_rows * has_head, is_layout=is_layout)

    def _rows(self, parent: Element, outside: list[Block]) -> Iterator[list[Element]]:
        """A browser shows the caption, and whatever is in no cell, above the table."""
        cells = []
        for text in (parent.text, *(child.tail for child in parent)):
            outside += [Paragraph(" ".join(text.split()))] if text and text.strip() else []
        for child in filter(self._is_shown, parent):
            if child.tag in ("td", "th"):
                cells.append(child)
            elif child.tag != "table" and next(child.iter("td", "th"), None) is not None:
                yield from self._rows(child, outside)
            else:
                outside += self._outer(child)
        if cells:
            yield cells


def _group_of(cell: Element) -> str:
    return str(next(cell.iterancestors("thead", "tbody", "tfoot", "table")).tag)


def _is_plain(row: list[Element], texts: list[str], table: Element) -> bool:
    """The cells of a layout hold tables, headings or long texts."""
    has_parts = any(next(cell.iter("table", "h1", "h2", "h3"), None) is not None for cell in row)
    is_ruled = table.get("border", "0") != "0"
    return not has_parts and (is_ruled or max(map(len, texts)) < _MAX_PLAIN_CELL)


def _as_furniture(blocks: list[Block], kind: Kind) -> list[Block]:
    """A page's `header` often holds its title, and either may hold a table of sums."""

    def is_content(block: Block) -> bool:
        if isinstance(block, Table):
            return not block.is_layout
        return isinstance(block, Paragraph) and block.kind == "heading" and kind == "header"

    return [block if is_content(block) else as_kind([block], kind)[0] for block in blocks]


def _entry(control: Element) -> str:
    """What a form's control shows."""
    if control.tag == "select":
        chosen = control.xpath(".//option[@selected]") or control.findall(".//option")[:1]
        return " ".join(option.text or "" for option in chosen)
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return "☒" if "checked" in control.attrib else "☐"
    is_text = kind not in ("hidden", "password", "submit", "button", "reset", "image")
    return str(control.get("value", "")) if is_text else ""


def _number(text: str | None, default: int) -> int:
    match = re.match(r"\s*(\d{1,9})", text or "")
    return int(match[1]) if match else default
