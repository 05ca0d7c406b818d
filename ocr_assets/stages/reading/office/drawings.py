"""DrawingML: the shapes, tables and pictures of a slide, a sheet or a text."""

from collections.abc import Iterator
from functools import partial

from ocr_assets.stages.reading.blocks import (
    GAP,
    Block,
    Cell,
    Paragraph,
    Picture,
    as_kind,
    raised,
    struck,
    table_blocks,
)
from ocr_assets.stages.reading.list_markers import BULLET, numeral
from ocr_assets.stages.reading.markup import Element, attribute, find, find_all, is_on, name_of
from ocr_assets.stages.reading.office.package import Package, read_part, whole_number

_UNITS_PER_POINT = 12_700
_USUAL_SIZE = 400 * _UNITS_PER_POINT  # Of a picture that takes its size from the slide's layout.
_TITLES, _FOOTERS, _BODIES = ("title", "ctrTitle"), ("ftr", "sldNum", "dt"), ("body", "obj")
_NUMBER_STYLES = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
}


class Drawings:
    """Those of one part of the file."""

    def __init__(self, package: Package, part: str) -> None:
        self._package = package
        self.relations = package.relations(part)

    def shapes(self, group: Element | None) -> list[Block]:
        """The title, and then the others from the top, if all say where they are."""
        shapes = [] if group is None else [s for s in group if not name_of(s).endswith("Pr")]
        corners = [find(shape, ".//off") for shape in shapes]
        others = [at for at, shape in enumerate(shapes) if _role(shape) not in _TITLES + _FOOTERS]
        is_placed = all(corners[at] is not None for at in others)

        def place(at: int) -> tuple[int, ...]:
            role, corner = _role(shapes[at]), corners[at]
            rank = (role in _FOOTERS) - (role in _TITLES)
            if corner is None or not is_placed:
                return (rank,)
            return rank, whole_number(corner.get("y")), whole_number(corner.get("x"))

        order = sorted(range(len(shapes)), key=place)
        return [block for at in order for block in (*self._shape(shapes[at]), GAP)]

    def _shape(self, shape: Element) -> list[Block]:
        name, role = name_of(shape), _role(shape)
        if is_on(find(shape, "*/cNvPr"), "hidden"):
            return []
        if name == "AlternateContent":
            return self.shapes(find(shape, "Choice"))
        if name == "grpSp":
            return self.shapes(shape)
        if name == "pic":
            return self.picture(shape, find(shape, "spPr/xfrm/ext"))
        if name == "graphicFrame":
            return self.graphic(shape, find(shape, "xfrm/ext"))
        paragraphs = list(_paragraphs(find(shape, "txBody"), has_bullets=role in _BODIES))
        if role in _TITLES:
            return [Paragraph(" ".join(line.text for line in paragraphs), "heading", 1)]
        return as_kind(paragraphs, "footer") if role in _FOOTERS else [*paragraphs]

    def picture(self, holder: Element, extent: Element | None) -> list[Block]:
        cut = find(holder, ".//srcRect")
        crop = tuple(0 if cut is None else whole_number(cut.get(side)) / 1e5 for side in "ltrb")
        return self.image(attribute(find(holder, ".//blip"), "embed"), *_points(extent), crop)

    def image(
        self, relation: str, width: float, height: float, crop: tuple[float, ...]
    ) -> list[Block]:
        to = self.relations.get(relation)
        content = partial(read_part, self._package.path, to.part) if to else None
        return [Picture(content, width, height, crop)]

    def graphic(self, frame: Element, extent: Element | None) -> list[Block]:
        """A table, a SmartArt diagram, or a chart or other object."""
        if (table := find(frame, ".//tbl")) is not None:
            return table_blocks(_cells(table), int(is_on(find(table, "tblPr"), "firstRow")))
        if diagram := self.relations.get(attribute(find(frame, ".//relIds"), "dm")):
            texts = find_all(self._package.optional_xml(diagram.part), "ptLst/pt/t")
            return [line for text in texts for line in _paragraphs(text, has_bullets=True)]
        return [Picture(None, *_points(extent))]


def _points(extent: Element | None) -> tuple[float, float]:
    sizes = {} if extent is None else extent.attrib
    width, height = (whole_number(sizes.get(side), _USUAL_SIZE) for side in ("cx", "cy"))
    return width / _UNITS_PER_POINT, height / _UNITS_PER_POINT


def _role(shape: Element) -> str:
    placeholder = find(shape, "*/nvPr/ph")
    return "" if placeholder is None else str(placeholder.get("type", "obj"))


def _cells(table: Element) -> Iterator[Cell]:
    for y, row in enumerate(find_all(table, "tr")):
        for x, cell in enumerate(find_all(row, "tc")):
            if not (is_on(cell, "hMerge") or is_on(cell, "vMerge")):
                spans = (max(whole_number(cell.get(name)), 1) for name in ("rowSpan", "gridSpan"))
                yield Cell(y, x, list(_paragraphs(find(cell, "txBody"), has_bullets=False)), *spans)


def _paragraphs(body: Element | None, *, has_bullets: bool) -> Iterator[Paragraph]:
    counts: dict[int, int] = {}
    for paragraph in find_all(body, "p"):
        if not (text := "".join(map(_run_text, paragraph))).strip():
            continue
        style = find(paragraph, "pPr")
        level = 1 if style is None else whole_number(style.get("lvl")) + 1
        counts = {depth: count for depth, count in counts.items() if depth <= level}
        if (numbering := find(style, "buAutoNum")) is not None:
            counts[level] = counts.get(level, whole_number(numbering.get("startAt"), 1) - 1) + 1
            number = numeral(counts[level], _NUMBER_STYLES.get(numbering.get("type", "")[:7], ""))
            yield Paragraph(f"{number}. {text}", "list_item", level)
        elif find(style, "buChar") is not None or (has_bullets and find(style, "buNone") is None):
            yield Paragraph(f"{BULLET} {text}", "list_item", level)
        else:
            yield Paragraph(text)


def _run_text(run: Element) -> str:
    if name_of(run) == "br":
        return "\n"
    text, style = run.findtext("{*}t") or "", find(run, "rPr")
    if style is not None and whole_number(style.get("baseline")) > 0:
        text = raised(text)
    return text if style is None or style.get("strike", "noStrike") == "noStrike" else struck(text)
