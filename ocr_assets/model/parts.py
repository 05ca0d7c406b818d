"""A file as the documents that it holds, for the stages that work part by part."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from ocr_assets.model.document import Document, Inputs
from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.model.page import Page
from ocr_assets.model.rows import ExtentRow, PartRow, Row, box_of, box_row
from ocr_assets.model.stage import Compute, RowType, one_by_one

WHOLE_PAGE = Box(0, 0, 1, 1)
MOST_OF_A_BOX = 0.8
"""The share of a box that another must cover to hold it: OCR may move an edge a little."""


class Extent(NamedTuple):
    """Where a part lies: on some whole pages, or in a box on one page."""

    first_page: int
    last_page: int
    box: Box = WHOLE_PAGE

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "Extent":
        return cls(row["first_page"], row["last_page"], box_of(row))

    def to_row(self) -> ExtentRow:
        return {"first_page": self.first_page, "last_page": self.last_page, **box_row(self.box)}

    @property
    def pages(self) -> range:
        return range(self.first_page, self.last_page + 1)

    def continues(self, earlier: "Extent") -> bool:
        """Whether this is the same document, perhaps with more joined to its end."""
        shared = max(self.box.overlap_x(earlier.box), 0) * max(self.box.overlap_y(earlier.box), 0)
        return (
            self.first_page == earlier.first_page
            and self.last_page >= earlier.last_page
            and shared >= MOST_OF_A_BOX * earlier.box.area
            and earlier.box.x1 - earlier.box.width / MOST_OF_A_BOX <= self.box.x0
            and earlier.box.y1 - earlier.box.height / MOST_OF_A_BOX <= self.box.y0
        )


def part_by_part(rows_of: Callable[[Document], list[RowType]]) -> Compute[RowType]:
    """For a stage with the input `parts`. It adds the column `part`, and flags the rows that have
    `needs_review` and `reason` where the part's boundaries are doubtful."""

    def rows_of_file(document: Document) -> list[Any]:
        return [
            _in_part(cast(Row, row), part) for part in parts_of(document) for row in rows_of(part)
        ]

    return one_by_one(rows_of_file)


def _in_part(row: Row, part: Document) -> Row:
    row = row | {"part": part.part}
    found = part.rows.get("parts")
    if found and found[0]["needs_review"] and "needs_review" in row:
        row["needs_review"] = True
        if "reason" in row:
            row["reason"] += f"; but {found[0]['reason']}"
    return row


def parts_of(document: Document) -> Iterator[Document]:
    """Each has only its own rows, class and language. Pages and boxes are still the file's."""
    parts = document.rows.get("parts")
    if parts is None or len(parts) == 1:
        yield _described(document, parts[0]) if parts else document
        return
    cutter = Cutter(document)
    for part in parts:
        yield _described(cutter.cut(Extent.of(part), part["part"]), part)


def _described(document: Document, part: PartRow) -> Document:
    rows = document.rows.copy()
    rows["parts"] = [part]
    rows["classified_docs"] = [
        {"label": part["label"], "score": part["score"], "evidence": part["evidence"]}
    ]
    rows["language_tags"] = [{"language": part["language"], "score": part["language_score"]}]
    return replace(document, rows=rows, part=part["part"])


class Cutter:
    """Cuts documents out of a file. Rows are sorted by page once, so that many cuts stay cheap."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._of_file: dict[str, Sequence[Row]] = {}
        self._by_part: dict[str, Callable[[int], list[Row]]] = {}
        self._by_page: dict[str, Callable[[int], list[Row]]] = {}
        for table, rows in cast(Mapping[str, Sequence[Row]], document.rows).items():
            if table == "ocr_text":
                continue
            if rows and "part" in rows[0]:
                self._by_part[table] = _grouped(rows, "part")
            elif rows and "page" in rows[0]:
                self._by_page[table] = _grouped(rows, "page")
            else:
                self._of_file[table] = rows

    def cut(self, extent: Extent, part: int = 0) -> Document:
        file = self._document
        paged = {
            table: [row for page in extent.pages for row in by_page(page)]
            for table, by_page in self._by_page.items()
        }
        if pages := cast(Sequence[Row], file.rows.get("ocr_text")):
            paged["ocr_text"] = [pages[file.index_of(page)] for page in extent.pages]
        if extent.box != WHOLE_PAGE:
            paged = rows_within(extent.box, paged)
            # The whole picture's colours would make a receipt on a plain desk a screenshot.
            paged["ocr_text"][0]["colours"] = None
        own = {table: by_part(part) for table, by_part in self._by_part.items()}
        rows = cast(Inputs, {**self._of_file, **own, **paged})
        return replace(file, rows=rows, first_page=extent.first_page, part=part, is_cut=True)


def _grouped(rows: Sequence[Row], column: str) -> Callable[[int], list[Row]]:
    """It keeps no row, as a long table's rows are made only when they are asked for."""
    groups = defaultdict(list)
    for index, row in enumerate(rows):
        groups[row[column] or 0].append(index)
    return lambda value: [rows[index] for index in groups.get(value, ())]


def rows_within(box: Box, tables: Mapping[str, list[Row]]) -> dict[str, list[Row]]:
    """The rows of one page that lie in the box. Those that point at words follow the words."""

    def holds(row: Any) -> bool:
        return row.get("x0") is None or box.holds_centre_of(box_of(row))

    (page,) = tables["ocr_text"]
    words = page["words"] or []
    kept = [index for index, word in enumerate(words) if holds(word)]
    indexes = {old: new for new, old in enumerate(kept)}
    page = page | {
        name: list(filter(holds, items))
        for name, items in page.items()
        if isinstance(items, list) and items and isinstance(items[0], dict)
    }
    page["text"] = Page.from_row(cast(Any, page)).text

    def inside(row: Row) -> Row | None:
        if "word_indexes" in row:
            return _region_of(row, indexes, page["words"])
        spans = {name: row[name] or () for name in row if name.endswith("word_spans")}
        if not holds(row) or any(span[0] not in indexes for of in spans.values() for span in of):
            return None
        return row | {
            name: [[indexes[word], start, end] for word, start, end in of]
            for name, of in spans.items()
        }

    others = {table: rows for table, rows in tables.items() if table != "ocr_text"}
    return {"ocr_text": [page]} | {
        table: list(filter(None, map(inside, rows))) for table, rows in others.items()
    }


def _region_of(region: Row, indexes: Mapping[int, int], words: Sequence[Any]) -> Row | None:
    """A region may run across two receipts that lie side by side."""
    kept = [indexes[index] for index in region["word_indexes"] if index in indexes]
    if not kept:
        return None
    old = iter(region["word_indexes"])
    lines = (
        " ".join([word for word in line.split() if next(old) in indexes])
        for line in region["text"].split("\n")
    )
    box = box_row(enclosing(box_of(words[index]) for index in kept))
    return region | {"text": "\n".join(filter(None, lines)), "word_indexes": kept, **box}
