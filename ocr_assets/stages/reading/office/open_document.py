"""OpenDocument texts, spreadsheets and presentations, which share one vocabulary."""

import re
from collections.abc import Iterator
from functools import partial

from ocr_assets.stages.reading.blocks import (
    GAP,
    Block,
    Cell,
    Paragraph,
    Picture,
    Problem,
    as_kind,
    check_cell_count,
    is_blank,
    raised,
    struck,
    table_blocks,
    text_of,
)
from ocr_assets.stages.reading.markup import Element, attribute, find, find_all, name_of
from ocr_assets.stages.reading.office.letters import PAGE_BREAK, letter_sections
from ocr_assets.stages.reading.office.open_document_styles import Styles
from ocr_assets.stages.reading.office.package import Package, points, read_part, whole_number
from ocr_assets.stages.reading.office.sheets import UNCALCULATED, named_sheets, sheet_blocks

# Tracked deletions lie in `tracked-changes`, a speaker's notes in `notes`, and the patterns of an
# index in its `…-source`.
_UNSEEN = {
    *("tracked-changes", "annotation", "notes", "forms", "title", "desc", "hidden-text"),
    *("hidden-paragraph", "number", "ruby-text", "script", "binary-data"),
}
_SHAPES = ("frame", "custom-shape", "rect", "ellipse", "g")
_SHOWN_ONLY_IN_PRINT = ("sheet-name", "page-number", "page-count")
_SPACES = re.compile(r"[ \t\r\n]+")


def open_document_sections(package: Package, format: str) -> list[list[Block]]:
    content, shared = package.xml("content.xml"), package.optional_xml("styles.xml")
    body = _Content(package, Styles(shared, content))
    margins = _Content(package, Styles(shared))
    masters = {attribute(page, "name"): page for page in find_all(shared, "*/master-page")}
    if format == "odp":
        slides = find_all(content, "body/presentation/page")
        return [body.slide(slide) for slide in slides if not body.styles.hides(slide)]
    if format == "ods":
        sheets = [s for s in find_all(content, "body/*/table") if not body.styles.hides(s)]
        return named_sheets(
            (attribute(sheet, "name"), _sheet(sheet, body, margins, masters)) for sheet in sheets
        )
    blocks = body.blocks(find(content, "body/text")) + body.notes
    names = body.masters or ["Standard"]
    names += [attribute(masters.get(name), "next-style-name") for name in names]
    used = [masters[name] for name in dict.fromkeys(names) if name in masters]
    return letter_sections(blocks, margins.margins(used, "header"), margins.margins(used, "footer"))


def _sheet(
    sheet: Element, body: "_Content", margins: "_Content", masters: dict[str, Element]
) -> list[Block]:
    if not (blocks := body.blocks(find(sheet, "shapes")) + sheet_blocks(body.cells(sheet))):
        return []
    name = body.styles.of(sheet).get("master-page-name", "Default")
    used = [masters[name]] if name in masters else []
    header, footer = (
        [block for part in margins.margins(used, kind) for block in part]
        for kind in ("header", "footer")
    )
    return [*as_kind(header, "header"), *blocks, *as_kind(footer, "footer")]


class _Content:
    def __init__(self, package: Package, styles: Styles) -> None:
        self._package, self.styles = package, styles
        self.notes: list[Block] = []
        self.masters: list[str] = []
        """The page styles that the text asks for."""
        self._cell_count = 0
        self._lists: list[str] = []
        """The style of each open list."""

    def margins(self, masters: list[Element], kind: str) -> Iterator[list[Block]]:
        for part in (part for master in masters for part in master):
            if name_of(part).startswith(kind) and attribute(part, "display") != "false":
                blocks = self.blocks(part)
                # A sheet's default footer is the word "Page" before its number.
                is_default = (
                    find(part, ".//page-number") is not None and " " not in text_of(blocks).strip()
                )
                yield [] if is_default else blocks

    def slide(self, slide: Element) -> list[Block]:
        def place(shape: Element) -> tuple[bool, float, float]:
            is_title = attribute(shape, "class") == "title"
            return not is_title, points(attribute(shape, "y")), points(attribute(shape, "x"))

        return [block for shape in sorted(slide, key=place) for block in self._blocks_of(shape)]

    def blocks(self, parent: Element | None) -> list[Block]:
        return [] if parent is None else [b for child in parent for b in self._blocks_of(child)]

    def _blocks_of(self, element: Element) -> list[Block]:
        name = name_of(element)
        if name in _UNSEEN or name.endswith("-source") or self.styles.hides(element):
            return []
        if name in ("p", "h"):
            return list(self._paragraph(element))
        if name == "list":
            return list(self._list(element))
        if name == "table":
            header_rows = len(find_all(element, "table-header-rows/table-row"))
            return [GAP, *table_blocks(self.cells(element), header_rows), GAP]
        if name == "frame":
            return [GAP, *self._frame(element), GAP]
        return [PAGE_BREAK] if name == "soft-page-break" else self.blocks(element)

    def _frame(self, frame: Element) -> list[Block]:
        role = attribute(frame, "class")
        if not len(frame) or name_of(frame[0]) not in ("image", "object", "object-ole"):
            blocks = self.blocks(frame)
            if role == "title":
                return [Paragraph(text_of(blocks), "heading", 1)]
            is_footer = role in ("footer", "page-number", "date-time")
            return as_kind(blocks, "footer") if is_footer else blocks
        part = attribute(frame[0], "href").removeprefix("./")
        is_held = name_of(frame[0]) == "image" and part in self._package
        width, height = (points(attribute(frame, side)) for side in ("width", "height"))
        content = partial(read_part, self._package.path, part) if is_held else None
        return [Picture(content, width, height)]

    def _paragraph(self, element: Element) -> Iterator[Block]:
        style = self.styles.of(element)
        floating: list[Block] = []
        text = self._text(element, floating)
        if master := style.get("master-page-name"):
            self.masters.append(master)
        if master or style.get("break-before") == "page" or text.startswith("\f"):
            yield PAGE_BREAK
        yield from floating
        shown = text.replace("\f", "")
        if name_of(element) == "h" or "title" in style:
            level = max(whole_number(attribute(element, "outline-level")), 1)
            yield Paragraph(shown, "heading", level)
        else:
            yield Paragraph(shown)
        if style.get("break-after") == "page" or "\f" in text[1:]:
            yield PAGE_BREAK

    def _text(self, element: Element, floating: list[Block]) -> str:
        parts = [_SPACES.sub(" ", element.text or "")]
        for child in element:
            parts += [self._inline(child, floating), _SPACES.sub(" ", child.tail or "")]
        text, style = "".join(parts), self.styles.of(element)
        if re.match("super|[1-9]", style.get("text-position", "")):
            text = raised(text)
        return text if style.get("text-line-through-style", "none") == "none" else struck(text)

    def _inline(self, element: Element, floating: list[Block]) -> str:
        name = name_of(element)
        if name in _UNSEEN or name in _SHOWN_ONLY_IN_PRINT or self.styles.hides(element):
            return ""
        if name == "s":
            return " " * min(whole_number(attribute(element, "c"), 1), 100)
        if name in _SHAPES:
            floating += self._blocks_of(element)
            return ""
        if name == "note":
            mark = raised(element.findtext("{*}note-citation") or "")
            note = text_of(self.blocks(find(element, "note-body")))
            self.notes.append(Paragraph(f"{mark} {note}", "footnote"))
            return mark
        signs = {"tab": "\t", "line-break": "\n", "soft-page-break": "\f"}
        return signs.get(name) or self._text(element, floating)

    def _list(self, element: Element) -> Iterator[Block]:
        style = attribute(element, "style-name") or next(reversed(self._lists), "")
        self._lists.append(style)
        level = len(self._lists)
        is_continued = attribute(element, "continue-numbering") == "true"
        if not (is_continued or attribute(element, "continue-list")):
            self.styles.restart(style, level)
        for item in element:
            marker = ""
            if name_of(item) == "list-item" and len(item) and name_of(item[0]) != "list":
                marker = self.styles.next_marker(style, level, attribute(item, "start-value"))
            for block in self.blocks(item):
                if marker and isinstance(block, Paragraph) and not is_blank(block):
                    marked = block._replace(text=f"{marker} {block.text}")
                    block = marked if block.level else Paragraph(marked.text, "list_item", level)
                    marker = ""
                yield block
        self._lists.pop()

    def cells(self, table: Element) -> Iterator[Cell]:
        """Empty rows and cells repeat a million times in a sheet, so they are only counted."""
        hidden, x = [], 0
        for column in _parts(table, "table-column"):
            count = _repeats(column, "columns")
            hidden += [range(x, x + count)] if _is_collapsed(column) else []
            x += count
        y = 0
        for row in (row for row in _parts(table, "table-row") if not _is_collapsed(row)):
            cells = [c for c in self._row(row) if not any(c.column in part for part in hidden)]
            count = _repeats(row, "rows")
            self._count(len(cells) * (count - 1))
            for index in range(y, y + count) if cells else ():
                yield from (cell._replace(row=index) for cell in cells)
            y += count

    def _row(self, row: Element) -> Iterator[Cell]:
        x = 0
        for cell in row:
            count = _repeats(cell, "columns")
            if name_of(cell) == "table-cell" and (blocks := self.blocks(cell) or _unshown(cell)):
                self._count(count)
                down, across = (
                    max(whole_number(attribute(cell, f"number-{way}-spanned")), 1)
                    for way in ("rows", "columns")
                )
                if not all(map(is_blank, blocks)):
                    yield from (Cell(0, at, blocks, down, across) for at in range(x, x + count))
            x += count

    def _count(self, cells: int) -> None:
        self._cell_count += cells
        check_cell_count(self._cell_count)


def _unshown(cell: Element) -> list[Block]:
    """Programs other than office suites may write a cell's value without its text."""
    values = (attribute(cell, f"{kind}value") for kind in ("", "date-", "string-", "boolean-"))
    if value := next(filter(None, values), None):
        return [Paragraph(value)]
    return [Problem(UNCALCULATED)] if attribute(cell, "formula") else []


def _parts(table: Element, name: str) -> Iterator[Element]:
    """Rows or columns, also those in groups."""
    for child in table:
        if name_of(child) == name:
            yield child
        elif name_of(child).endswith(("-rows", "-columns", "-group")):
            yield from _parts(child, name)


def _repeats(element: Element, way: str) -> int:
    return max(whole_number(attribute(element, f"number-{way}-repeated")), 1)


def _is_collapsed(element: Element) -> bool:
    return attribute(element, "visibility", "visible") != "visible"
