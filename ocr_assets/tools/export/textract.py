"""The response of Amazon Textract's AnalyzeDocument, with TABLES, FORMS, LAYOUT and QUERIES."""

import json
import uuid
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby, pairwise, product
from statistics import fmean
from typing import Any, cast

from ocr_assets.model.geometry import Box, Word, WordSpan, enclosing
from ocr_assets.model.rows import BoxRow, CellRow, PairRow, RegionRow, Row, box_of
from ocr_assets.stages.layout.kinds.markers import is_page_number
from ocr_assets.tools.export.document import LaidOutPage, Outputs, StoredDocument

Block = dict[str, Any]
_DIGITS = 6
_LAYOUT_KINDS = ("header", "footer", "table", "figure")


def write(document: StoredDocument) -> Outputs:
    yield ".json", _response(document)


def _response(document: StoredDocument) -> Iterator[bytes]:
    start = int(document.doc_id[:24], 16) << 32
    ids = (str(uuid.UUID(int=number, version=4)) for number in count(start))
    yield b'{"DocumentMetadata":{"Pages":%d},"Blocks":[' % document.page_count
    separator = b"\n"
    fields = document.fields
    for laid_out in document.pages():
        own = [field for field in fields if field["page"] == laid_out.page.number]
        for block in _PageBlocks(laid_out, ids).all(own):
            yield separator + json.dumps(block, separators=(",", ":")).encode()
            separator = b",\n"
    yield b'\n],"AnalyzeDocumentModelVersion":"1.0"}\n'


class _PageBlocks:
    def __init__(self, laid_out: LaidOutPage, ids: Iterator[str]) -> None:
        self._laid_out, self._page, self._ids = laid_out, laid_out.page, ids
        self._blocks: list[Block] = []
        self._word_blocks: list[dict[int, Block]] = []
        """For each word its WORD blocks, by their first character."""

    def all(self, fields: Sequence[Row]) -> list[Block]:
        laid_out, page = self._laid_out, self._page
        self._add_words()
        lines = [list(map(self._line, laid_out.lines_of(region))) for region in laid_out.regions]
        children = [
            *(line for of_region in lines for line in of_region),
            *(self._table(cells) for cells in laid_out.tables.values()),
            *(block for pair in laid_out.pairs for block in self._pair(pair)),
            *self._layouts(lines),
        ]
        root = self._add("PAGE", Box(0, 0, page.width, page.height))
        queries = [block for field in fields for block in self._query(field)]
        _relate(root, "CHILD", [*children, *queries])
        del root["Confidence"]
        # As in Textract's own responses: the page, its lines, their words, and then the rest.
        rank = {"PAGE": 0, "LINE": 1, "WORD": 2}
        return sorted(self._blocks, key=lambda block: rank.get(block["BlockType"], len(rank)))

    def _add(self, kind: str, box: Box, children: Sequence[Block] = (), **more: Any) -> Block:
        x0, y0, x1, y1 = (round(edge, _DIGITS) for edge in box_of(self._page.fractions(box)))
        size = {"Width": round(x1 - x0, _DIGITS), "Height": round(y1 - y0, _DIGITS)}
        corners = ((x0, y0), (x1, y0), (x1, y1), (x0, y1))
        block = {
            "BlockType": kind,
            "Confidence": round(fmean([child["Confidence"] for child in children] or [100]), 2),
            **more,
            "Geometry": {
                "BoundingBox": {**size, "Left": x0, "Top": y0},
                "Polygon": [{"X": x, "Y": y} for x, y in corners],
            },
            "Id": next(self._ids),
            "Page": self._page.number,
        }
        _relate(block, "CHILD", children)
        self._blocks.append(block)
        return block

    def _word(self, word: Word) -> Block:
        confidence = round(100 * word.confidence, 2)
        return self._add(
            "WORD", word.box, Confidence=confidence, Text=word.text, TextType="PRINTED"
        )

    def _add_words(self) -> None:
        """A word that a key, a value or a cell has only a part of is cut there."""
        laid_out, page = self._laid_out, self._page
        cuts = [{0, len(word.text)} for word in page.words]
        for word, start, end in (span for _, spans in laid_out.texts() for span in spans):
            cuts[word] |= {start, end}
        self._word_blocks = [{} for _ in page.words]
        for region in laid_out.regions:
            for index in region["word_indexes"]:
                self._word_blocks[index] = {
                    start: self._word(page.words[index].part(start, end))
                    for start, end in pairwise(sorted(cuts[index]))
                }

    def _words_of(self, text: str, spans: Sequence[WordSpan], box: Box) -> list[Block]:
        """A text that is printed nowhere, such as a field's name, gets words of its own."""
        return [
            block
            for word, start, end in spans
            for first, block in self._word_blocks[word].items()
            if start <= first < end
        ] or [self._word(Word(token, box)) for token in text.split()]

    def _line(self, indexes: Sequence[int]) -> Block:
        words = [self._page.words[index] for index in indexes]
        blocks = [block for index in indexes for block in self._word_blocks[index].values()]
        text = " ".join(word.text for word in words)
        return self._add("LINE", enclosing(word.box for word in words), blocks, Text=text)

    def _layouts(self, lines: Sequence[Sequence[Block]]) -> Iterator[Block]:
        """One for each region, in reading order. A LAYOUT_LIST gathers the items of a list."""
        regions = zip(self._laid_out.regions, lines, strict=True)
        for is_list, run in groupby(regions, lambda pair: pair[0]["kind"] == "list_item"):
            members = [(region, self._page.box(region), own) for region, own in run]
            if is_list:
                yield (whole := self._add("LAYOUT_LIST", enclosing(box for _, box, _ in members)))
            blocks = [self._add(_layout_type(region), box, own) for region, box, own in members]
            if is_list:
                _relate(whole, "CHILD", blocks)
            yield from blocks

    def _table(self, cells: Sequence[CellRow]) -> Block:
        """Every slot of the grid is a CELL, and a MERGED_CELL gathers those that a cell spans."""
        slots, merged = [], []
        for cell in cells:
            covered = list(self._slots(cell))
            slots += covered
            if len(covered) > 1:
                place = _place(cell, 0, 0, cell["row_span"], cell["column_span"])
                merged.append(self._add("MERGED_CELL", self._page.box(cell), covered, **place))
        slots.sort(key=lambda slot: (slot["RowIndex"], slot["ColumnIndex"]))
        kind = "STRUCTURED" if any(cell["is_header"] for cell in cells) else "SEMI_STRUCTURED"
        box = enclosing(map(self._page.box, cells))
        table = self._add("TABLE", box, slots, EntityTypes=[f"{kind}_TABLE"])
        _relate(table, "MERGED_CELL", merged)
        return table

    def _slots(self, cell: CellRow) -> Iterator[Block]:
        box, rows, columns = self._page.box(cell), cell["row_span"], cell["column_span"]
        first = box._replace(x1=box.x0 + box.width / columns, y1=box.y0 + box.height / rows)
        for down, across in product(range(rows), range(columns)):
            words = [] if down or across else self._words_of(cell["text"], cell["word_spans"], box)
            slot = first.shifted(across * first.width, down * first.height)
            yield self._add("CELL", slot, words, **_place(cell, down, across, 1, 1))

    def _query(self, field: Row) -> tuple[Block, Block]:
        """A field is the answer to a question, as AnalyzeDocument's QUERIES has it."""
        page = self._page
        has_place = field["x0"] is not None
        box = page.box(cast(BoxRow, field)) if has_place else Box(0, 0, page.width, page.height)
        confidence = round(100 * field["confidence"], 2)
        answer = self._add("QUERY_RESULT", box, Confidence=confidence, Text=field["value"])
        query = self._add("QUERY", box, Query={"Text": field["name"], "Alias": field["name"]})
        del query["Confidence"], query["Geometry"]
        _relate(query, "ANSWER", [answer])
        return query, answer

    def _pair(self, pair: PairRow) -> tuple[Block, Block]:
        edges = BoxRow(x0=pair["key_x0"], y0=pair["key_y0"], x1=pair["key_x1"], y1=pair["key_y1"])
        box, key_box = self._page.box(pair), self._page.box(edges)
        if pair["checked"] is None:
            content = self._words_of(pair["value"], pair["word_spans"], box)
        else:
            status = "SELECTED" if pair["checked"] else "NOT_SELECTED"
            content = [self._add("SELECTION_ELEMENT", box, SelectionStatus=status)]
        words = self._words_of(pair["key"], pair["key_word_spans"], key_box)
        key = self._add("KEY_VALUE_SET", key_box, words, EntityTypes=["KEY"])
        value = self._add("KEY_VALUE_SET", box, content, EntityTypes=["VALUE"])
        _relate(key, "VALUE", [value])
        key["Relationships"].reverse()  # Textract names the value first, and scripts rely on it.
        return key, value


def _layout_type(region: RegionRow) -> str:
    kind = region["kind"]
    if kind in ("header", "footer") and is_page_number(region["text"]):
        return "LAYOUT_PAGE_NUMBER"
    if kind == "heading":
        is_title = region["level"] == region["page"] == 1
        return "LAYOUT_TITLE" if is_title else "LAYOUT_SECTION_HEADER"
    return f"LAYOUT_{kind.upper() if kind in _LAYOUT_KINDS else 'TEXT'}"


def _relate(block: Block, kind: str, others: Iterable[Block]) -> None:
    if ids := [other["Id"] for other in others]:
        block.setdefault("Relationships", []).append({"Type": kind, "Ids": ids})


def _place(cell: CellRow, down: int, across: int, rows: int, columns: int) -> Block:
    return {
        "RowIndex": cell["row_index"] + down + 1,
        "ColumnIndex": cell["column_index"] + across + 1,
        "RowSpan": rows,
        "ColumnSpan": columns,
        **({"EntityTypes": ["COLUMN_HEADER"]} if cell["is_header"] else {}),
    }
