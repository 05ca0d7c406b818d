"""A document's content in the order it is read: whole paragraphs, and no running heads."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ocr_assets.model.document import Inputs
from ocr_assets.model.rows import CellRow, PairRow, RegionRow
from ocr_assets.stages.layout.kinds.markers import TABLE_CAPTION, ends_sentence
from ocr_assets.stages.layout.markdown.hyphens import Joiner
from ocr_assets.stages.layout.markdown.tables import MarkdownTable

MAX_PARAGRAPH = 20_000  # Characters. Joining more and more would take quadratic time.
_LEFT_OUT = ("header", "footer", "watermark")
_FLOATING = ("table", "figure", "caption", "footnote")
"""They may stand between the two parts of a paragraph, and then follow it."""


@dataclass
class Element:
    kind: str
    text: str
    """Plain, with the line breaks that matter."""
    pages: list[tuple[int, int]]
    """Each with the place in `text` where it starts."""
    level: int = 0
    """Of a heading; or the number of list items that an item lies within."""
    table: MarkdownTable | None = None
    table_rows: range | None = None
    """Those of its body that are shown, if not all."""

    @property
    def is_table_caption(self) -> bool:
        return self.kind == "caption" and TABLE_CAPTION.match(self.text) is not None

    def page_at(self, offset: int) -> int:
        return max(page for page, start in self.pages if start <= offset)


def elements_of(rows: Inputs) -> list[Element]:
    regions = rows["flattened_regions"]
    joiner = Joiner([region["text"] for region in regions])
    tables, ticks = _tables_by_word(rows["table_cells"]), _ticks_by_page(rows["form_pairs"])
    elements: list[Element] = []
    unfinished: tuple[Element, RegionRow] | None = None
    for region in regions:
        kind, page = region["kind"], region["page"]
        if kind in _LEFT_OUT:
            continue
        of_words = (tables.get((page, index)) for index in region["word_indexes"])
        if kind == "table" and (cells := next(filter(None, of_words), None)):
            table = MarkdownTable([cell | {"text": joiner.mended(cell["text"])} for cell in cells])
            elements.append(Element(kind, "", [(page, 0)], table=table))
            continue
        text = _text_of(region, _rows_of(region, ticks.get(page, ())), joiner)
        if not text and kind != "figure":
            continue
        if unfinished and kind == "text" and _goes_on(unfinished[1], region):
            element = unfinished[0]
            start = joiner.ending(element.text, text)
            element.text = start + text
            element.pages.append((page, len(start)))
        else:
            level = region["indents"][0] if kind == "list_item" else region["level"] or 0
            elements.append(element := Element(kind, text, [(page, 0)], level))
        if kind not in _FLOATING:
            is_open = kind in ("text", "list_item") and region["wraps"][-1]
            is_open = is_open and len(element.text) < MAX_PARAGRAPH
            unfinished = (element, region) if is_open and not ends_sentence(text) else None
    return elements


def _goes_on(before: RegionRow, region: RegionRow) -> bool:
    """After a full row in mid-sentence. A capital may follow at the top of a column."""
    if region["page"] > before["page"] + 1:
        return False
    is_at_top = region["page"] > before["page"] or region["y1"] < before["y1"]
    last = before["text"][-1]
    is_open = (last.isalpha() and not last.isupper()) or last in ",-"
    return region["text"][0].islower() or (is_at_top and is_open and region["wraps"][0])


def _text_of(region: RegionRow, rows: Sequence[str], joiner: Joiner) -> str:
    if region["kind"] == "code":
        return "\n".join(
            " " * indent + row for indent, row in zip(region["indents"], rows, strict=False)
        )
    is_one_line = region["kind"] in ("heading", "figure")
    parts = [
        joiner.ending(row, following) if wraps or is_one_line else row + "\n"
        for row, following, wraps in zip(rows, rows[1:], region["wraps"], strict=False)
        if row
    ]
    return ("".join(parts) + rows[-1]).strip()


def _rows_of(region: RegionRow, ticks: Sequence[PairRow]) -> list[str]:
    """A tick box becomes a sign before its key."""
    rows = region["text"].split("\n")
    if not ticks:
        return rows
    letters = dict(zip(region["word_indexes"], map(list, region["text"].split()), strict=True))
    for tick in ticks:
        for index, start, end in tick["word_spans"]:
            letters.get(index, [])[start:end] = [""] * (end - start)
    for tick in ticks:
        index, start, _ = tick["key_word_spans"][0]
        if index in letters:
            letters[index][start] = (" ☒ " if tick["checked"] else " ☐ ") + letters[index][start]
    words = map("".join, letters.values())
    return [" ".join(" ".join([next(words) for _ in row.split()]).split()) for row in rows]


def _ticks_by_page(pairs: Sequence[PairRow]) -> Mapping[int, list[PairRow]]:
    ticks = defaultdict(list)
    for pair in pairs:
        if pair["checked"] is not None and pair["key_word_spans"]:
            ticks[pair["page"]].append(pair)
    return ticks


def _tables_by_word(cells: Sequence[CellRow]) -> dict[tuple[int, int], list[CellRow]]:
    """By page and word index. A table that goes on over a page break repeats its header."""
    tables: dict[int, list[CellRow]] = defaultdict(list)
    for cell in cells:
        tables[cell["table_index"]].append(cell)
    found: dict[tuple[int, int], list[CellRow]] = {}
    for own in tables.values():
        first_part = own[0]["continues"]
        shown = own if first_part is None else list(_with_header(own, tables.get(first_part, ())))
        found |= {(cell["page"], span[0]): shown for cell in own for span in cell["word_spans"]}
    return found


def _with_header(cells: Sequence[CellRow], first_part: Sequence[CellRow]) -> Iterator[CellRow]:
    has_own = any(cell["is_header"] for cell in cells)
    header = [] if has_own else [cell for cell in first_part if cell["is_header"]]
    height = max((cell["row_index"] + cell["row_span"] for cell in header), default=0)
    yield from header
    yield from (cell | {"row_index": cell["row_index"] + height} for cell in cells)
