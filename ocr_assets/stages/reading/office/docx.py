"""Word files, as they show with all tracked changes accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ocr_assets.stages.reading.blocks import (
    GAP,
    Block,
    Cell,
    Paragraph,
    Problem,
    as_kind,
    raised,
    struck,
    table_blocks,
)
from ocr_assets.stages.reading.markup import Element, attribute, find, find_all, is_on, name_of
from ocr_assets.stages.reading.office.docx_styles import (
    Numbering,
    Properties,
    Styles,
    is_set,
    own_properties,
    value_of,
)
from ocr_assets.stages.reading.office.drawings import Drawings
from ocr_assets.stages.reading.office.letters import PAGE_BREAK, letter_sections
from ocr_assets.stages.reading.office.package import Package, points, whole_number

_UNSEEN = ("del", "moveFrom", "pPr", "sdtPr", "Fallback", "sectPr")
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_WINGDINGS = {"FE": "☒", "FD": "☒", "78": "☒", "A8": "☐", "6F": "☐", "FC": "✓"}
_BODY_TEXT = 9  # As an outline level.


def docx_sections(package: Package) -> list[list[Block]]:
    main = package.main_part()
    styles = Styles(package.optional_xml(package.related(main, "styles")))
    numbering = Numbering(package.optional_xml(package.related(main, "numbering")))

    def story(part: str) -> _Story:
        return _Story(styles, numbering, Drawings(package, part))

    root, body = package.xml(main), story(main)
    blocks = body.blocks(root)
    for kind in ("footnote", "endnote"):
        if body.notes[kind] and (part := package.related(main, f"{kind}s")):
            notes = {attribute(note, "id"): note for note in find_all(package.xml(part), kind)}
            of_notes = story(part)
            for note_id, of_notes.note_mark in body.notes[kind].items():
                blocks += as_kind(of_notes.blocks(notes.get(note_id)), "footnote")
    settings = package.optional_xml(package.related(main, "settings"))
    has_even = is_set(own_properties(settings), "evenAndOddHeaders")

    def furniture(kind: str) -> Iterator[list[Block]]:
        for relation in dict.fromkeys(_shown_furniture(root, kind, has_even=has_even)):
            if to := body.drawings.relations.get(relation):
                yield story(to.part).blocks(package.optional_xml(to.part))

    return letter_sections(blocks, furniture("header"), furniture("footer"))


def _shown_furniture(root: Element, kind: str, *, has_even: bool) -> Iterator[str]:
    """Word keeps the headers for first and even pages even while they are switched off."""
    inherited: dict[str, str] = {}
    for section in find_all(root, ".//sectPr"):
        for reference in find_all(section, f"{kind}Reference"):
            inherited[attribute(reference, "type", "default")] = attribute(reference, "id")
        has_first = is_set(own_properties(section), "titlePg")
        for pages, is_shown in (("first", has_first), ("default", True), ("even", has_even)):
            if is_shown and pages in inherited:
                yield inherited[pages]


def _shown(parent: Element | None, *names: str) -> Iterator[Element]:
    """The nearest descendants of these names, through content controls, links and insertions."""
    for child in () if parent is None else parent:
        if (name := name_of(child)) in names:
            yield child
        elif name not in _UNSEEN:
            yield from _shown(child, *names)


@dataclass
class _Story:
    """The body, a header or footer, or the notes."""

    styles: Styles
    numbering: Numbering
    drawings: Drawings
    notes: dict[str, dict[str, str]] = field(
        default_factory=lambda: {"footnote": {}, "endnote": {}}
    )
    """The mark of each note that the text refers to, by its id."""
    note_mark: str = ""

    def blocks(self, parent: Element | None) -> list[Block]:
        blocks: list[Block] = []
        for element in _shown(parent, "p", "tbl", "altChunk"):
            if (name := name_of(element)) == "p":
                blocks += self._paragraph(element)
            elif name == "tbl":
                blocks += [GAP, *self._table(element), GAP]
            else:
                blocks.append(Problem("It holds an imported part. Open and save it in Word."))
        return blocks

    def _paragraph(self, paragraph: Element) -> Iterator[Block]:
        own = own_properties(find(paragraph, "pPr"))
        style = own.get("pStyle", "")
        properties = self.styles.properties(style, "pPr") | own
        floating: list[Block] = []
        text = "".join(self._run(run, style, floating) for run in _shown(paragraph, "r"))
        if is_set(properties, "pageBreakBefore") or text.lstrip(" \t\n").startswith("\f"):
            yield PAGE_BREAK
        yield from floating
        # A paragraph stays whole, on the page where it starts.
        shown = text.replace("\f", "")
        yield self._styled(shown, properties) if shown.strip() else GAP
        if (shown.strip() and "\f" in text.lstrip()) or _ends_page(paragraph):
            yield PAGE_BREAK

    def _styled(self, text: str, properties: Properties) -> Paragraph:
        depth = whole_number(properties.get("ilvl"))
        marker = self.numbering.next_marker(properties.get("numId", ""), depth)
        text = f"{marker} {text.lstrip()}" if marker else text
        if 0 <= (outline := whole_number(properties.get("outlineLvl"), _BODY_TEXT)) < _BODY_TEXT:
            return Paragraph(text, "heading", outline + 1)
        if marker:
            return Paragraph(text, "list_item", depth + 1)
        return Paragraph(text, "caption" if "caption" in properties else "text")

    def _run(self, run: Element, paragraph_style: str, floating: list[Block]) -> str:
        own = own_properties(find(run, "rPr"))
        inherited = self.styles.properties(paragraph_style, "rPr")
        properties = inherited | self.styles.properties(own.get("rStyle", ""), "rPr") | own
        if is_set(properties, "vanish"):
            return ""
        text = "".join(self._content(element, floating) for element in run)
        if properties.get("vertAlign") == "superscript":
            text = raised(text)
        is_struck = is_set(properties, "strike") or is_set(properties, "dstrike")
        return struck(text) if is_struck else text

    def _content(self, element: Element, floating: list[Block]) -> str:
        name = name_of(element)
        if name == "t":
            return (element.text or "").replace("\n", " ")
        if name == "lastRenderedPageBreak":
            return "\f"
        if name in _SIGNS:
            return "\n\f" if attribute(element, "type") == "page" else _SIGNS[name]
        if name in ("drawing", "pict", "object", "AlternateContent"):
            floating += self._floating(element)
        elif name in ("footnoteReference", "endnoteReference"):
            marks = self.notes[name.removesuffix("Reference")]
            return marks.setdefault(attribute(element, "id"), raised(str(len(marks) + 1)))
        elif name in ("footnoteRef", "endnoteRef"):
            return self.note_mark
        elif name == "sym" and attribute(element, "font") == "Wingdings":
            return _WINGDINGS.get(attribute(element, "char")[-2:].upper(), "")
        elif name == "fldChar" and (box := own_properties(find(element, "ffData/checkBox"))):
            return "☒" if is_set(box, "checked" if "checked" in box else "default") else "☐"
        elif name == "ruby":
            return "".join(text.text or "" for text in find_all(element, "rubyBase/r/t"))
        return ""

    def _floating(self, drawing: Element) -> Iterator[Block]:
        """Text boxes, pictures and embedded objects."""
        extent = find(drawing, ".//extent")
        if is_on(find(drawing, ".//docPr"), "hidden"):
            return
        for element in _shown(drawing, "txbxContent", "pic", "imagedata", "chart", "relIds"):
            if (name := name_of(element)) == "txbxContent":
                yield from (GAP, *self.blocks(element), GAP)
            elif name == "pic":
                yield from self.drawings.picture(element, extent)
            elif name == "imagedata":
                size = _size_in_style(element.getparent().get("style", ""))
                yield from self.drawings.image(attribute(element, "id"), *size, (0, 0, 0, 0))
            else:
                yield from self.drawings.graphic(drawing, extent)

    def _table(self, table: Element) -> list[Block]:
        cells: list[Cell] = []
        merging: dict[int, int] = {}  # For a column, the index of the cell that may go on below.
        header_rows = 0
        rows = [row for row in _shown(table, "tr") if find(row, "trPr/del") is None]
        for y, row in enumerate(rows):
            of_row = own_properties(find(row, "trPr"))
            header_rows += header_rows == y and is_set(of_row, "tblHeader")
            x = whole_number(of_row.get("gridBefore"))
            for cell in _shown(row, "tc"):
                across = max(whole_number(value_of(cell, "tcPr/gridSpan")), 1)
                merge = find(cell, "tcPr/vMerge")
                if merge is not None and attribute(merge, "val") != "restart" and x in merging:
                    above = cells[merging[x]]
                    cells[merging[x]] = above._replace(row_span=y - above.row + 1)
                else:
                    merging[x] = len(cells)
                    cells.append(Cell(y, x, self.blocks(cell), 1, across))
                x += across
        return table_blocks(cells, header_rows)


def _ends_page(paragraph: Element) -> bool:
    """A section starts a page, unless its own properties, which stand at its end, say not."""
    if find(paragraph, "pPr/sectPr") is None:
        return False
    for later in paragraph.itersiblings():
        section = later if name_of(later) == "sectPr" else find(later, "pPr/sectPr")
        if section is not None:
            return value_of(section, "type") not in ("continuous", "nextColumn")
    return False


def _size_in_style(style: str) -> tuple[float, float]:
    sizes = dict(re.findall(r"(?<![\w-])(width|height):([^;]+)", style))
    return points(sizes.get("width", "")), points(sizes.get("height", ""))
