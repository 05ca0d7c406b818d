"""A page as the stages after OCR see it, and its form as a row of `ocr_text`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain, groupby, islice, pairwise, repeat, starmap
from operator import itemgetter
from typing import Literal, NamedTuple, cast

from ocr_assets.model.files import MAIL
from ocr_assets.model.geometry import Box, Font, Line, Word, in_rows
from ocr_assets.model.rows import BoxRow, FontRow, PageRow, WordRow

_WORD_COLUMNS = itemgetter("line", "text", "confidence", "x0", "y0", "x1", "y1")

Kind = Literal[
    "heading",
    "text",
    "list_item",
    "table",
    "figure",
    "caption",
    "footnote",
    "formula",
    "code",
    "header",
    "footer",
    "watermark",
]


class Tick(NamedTuple):
    box: Box
    checked: bool


class FormField(NamedTuple):
    """A PDF's own form field; `checked` is None unless it is a tick box or a radio button."""

    name: str
    value: str
    checked: bool | None
    box: Box


class SetAside(NamedTuple):
    """Text that shows on a page but is none of its words: a `watermark`, or `struck_out`."""

    kind: str
    text: str
    box: Box


class DeclaredBlock(NamedTuple):
    """What the file itself says a block is, by its markup, styles, tags or outline.

    The block has the words whose centres lie in its box. A figure may have none.
    """

    kind: Kind
    level: int | None
    """The depth of a heading or of a list item, from 1."""
    box: Box


class DeclaredCell(NamedTuple):
    """A cell of a table in a web page or an Office file. A table starts at row 0, column 0."""

    rows: range
    columns: range
    words: range
    """Indexes of `Page.words`."""
    is_header: bool
    continues: bool
    """Whether its table is the rest of the last one on the page before."""
    box: Box


TYPED_METHODS = ("text", "html", "office", "xfa", MAIL)
"""Those of the pages that are set on a grid."""
OCR_METHODS = ("ppocr", "tesseract")


@dataclass(frozen=True)
class Marks:
    """What later stages need of a page's pixels, which they never see."""

    rules: Sequence[Box] = ()
    """Ruling lines and the edges of filled areas, each a thin box."""
    ticks: Sequence[Tick] = ()
    pictures: Sequence[Box] = ()
    colours: Mapping[str, float] = field(default_factory=dict)
    """Named statistics of the page's look."""


@dataclass(frozen=True)
class Page:
    """An upright page. Its boxes are in the unit of `width` and `height`, the same both ways."""

    number: int
    width: float
    height: float
    lines: Sequence[Line]
    """Row by row, or block by block on a page that was set from blocks."""
    method: str
    marks: Marks = field(default_factory=Marks)
    form_fields: Sequence[FormField] = ()
    rotation: int = 0
    skew: float = 0.0
    problem: str | None = None
    scale: float = 1.0
    """This page's units for each unit of `raw_images`, in which its size is stored."""
    set_aside: Sequence[SetAside] = ()
    """Stored with the page, like `has_hidden_text`, but not given to later stages."""
    has_hidden_text: bool = False
    warp: Sequence[float] = ()
    """The numbers that flatten a bent page's picture; none for a flat one."""
    e_invoice: str | None = None
    """The `EInvoice` that starts on this page, as JSON. Later stages get it from `Document`."""
    declared_blocks: Sequence[DeclaredBlock] = ()
    declared_cells: Sequence[DeclaredCell] = ()

    @cached_property
    def words(self) -> list[Word]:
        """The words of all lines in order. None of them holds white space."""
        return [word for line in self.lines for word in line.words]

    @property
    def text(self) -> str:
        """Row by row."""
        return "\n".join(" ".join(line.text for line in row) for row in in_rows(self.lines))

    def traced_lines(self) -> list[Line]:
        """The lines, in which each word knows its index in `words`."""
        values = [
            (text, box, confidence, ((index, 0, len(text)),), font)
            for index, (text, box, confidence, _, font) in enumerate(self.words)
        ]
        words = map(tuple.__new__, repeat(Word), values)
        return [Line(tuple(islice(words, len(line.words))), line.box) for line in self.lines]

    @property
    def is_plain_text(self) -> bool:
        """Text, web pages and Office files are set on a grid, in reading order already."""
        return self.method.partition("+")[0] in TYPED_METHODS

    @property
    def has_ocr(self) -> bool:
        """Whether OCR read all or some of it."""
        return self.method.endswith(OCR_METHODS)

    def fractions(self, box: Box) -> BoxRow:
        """The four box columns of a table."""
        (x0, y0, x1, y1), width, height = box, self.width, self.height
        return {  # Each word comes here, and `min` and `max` would take three times as long.
            "x0": 0.0 if x0 < 0 else 1.0 if x0 > width else x0 / width,
            "y0": 0.0 if y0 < 0 else 1.0 if y0 > height else y0 / height,
            "x1": 0.0 if x1 < 0 else 1.0 if x1 > width else x1 / width,
            "y1": 0.0 if y1 < 0 else 1.0 if y1 > height else y1 / height,
        }

    def box(self, row: BoxRow) -> Box:
        """The box of a table's row on this page."""
        return _box(row, self.width, self.height)

    def to_row(self) -> PageRow:
        letters = sum(len(word.text) for word in self.words)
        weighted = sum(len(word.text) * word.confidence for word in self.words)
        return {
            "page": self.number,
            "text": self.text,
            "confidence": weighted / letters if letters else None,
            "method": self.method,
            "rotation": self.rotation,
            "skew": self.skew,
            "width": self.width / self.scale,
            "height": self.height / self.scale,
            "problem": self.problem,
            "set_aside": [
                {"kind": kind, "text": text, **self.fractions(box)}
                for kind, text, box in self.set_aside
            ],
            "has_hidden_text": self.has_hidden_text,
            "warp": list(self.warp),
            "e_invoice": self.e_invoice,
            "words": [
                {"line": number, "text": text, "confidence": confidence, **self.fractions(box)}
                for number, line in enumerate(self.lines)
                for text, box, confidence, _, _ in line.words
            ],
            "rules": [self.fractions(box) for box in self.marks.rules],
            "ticks": [
                {"checked": tick.checked, **self.fractions(tick.box)} for tick in self.marks.ticks
            ],
            "pictures": [self.fractions(box) for box in self.marks.pictures],
            "colours": [
                {"name": name, "value": value} for name, value in self.marks.colours.items()
            ],
            "form_fields": [
                {"name": name, "value": value, "checked": checked, **self.fractions(box)}
                for name, value, checked, box in self.form_fields
            ],
            "declared_blocks": [
                {"kind": kind, "level": level, **self.fractions(box)}
                for kind, level, box in self.declared_blocks
            ],
            "declared_cells": [
                {
                    "row": cell.rows.start,
                    "row_span": len(cell.rows),
                    "column": cell.columns.start,
                    "column_span": len(cell.columns),
                    "first_word": cell.words.start,
                    "word_count": len(cell.words),
                    "is_header": cell.is_header,
                    "continues": cell.continues,
                    **self.fractions(cell.box),
                }
                for cell in self.declared_cells
            ],
            "fonts": [
                _font_row(font, len(list(words)))
                for font, words in groupby(self.words, key=lambda word: word.font)
            ],
        }

    @classmethod
    def from_row(cls, row: PageRow) -> "Page":
        """A page that could not be read comes back blank, with its `problem`."""
        width, height = row["width"] or 1.0, row["height"] or 1.0

        def box(of: BoxRow) -> Box:
            return _box(of, width, height)

        lines = _lines(row["words"] or (), _fonts(row.get("fonts") or ()), width, height)
        marks = Marks(
            [box(rule) for rule in row["rules"] or ()],
            [Tick(box(tick), tick["checked"]) for tick in row["ticks"] or ()],
            [box(picture) for picture in row["pictures"] or ()],
            {colour["name"]: colour["value"] for colour in row["colours"] or ()},
        )
        form_fields = [
            FormField(entry["name"], entry["value"], entry["checked"], box(entry))
            for entry in row["form_fields"] or ()
        ]
        pose = row["rotation"] or 0, row["skew"] or 0.0
        return cls(
            row["page"],
            width,
            height,
            lines,
            row["method"] or "",
            marks,
            form_fields,
            *pose,
            row["problem"],
            warp=row["warp"] or (),
            declared_blocks=[
                DeclaredBlock(cast(Kind, block["kind"]), block["level"], box(block))
                for block in row.get("declared_blocks") or ()
            ],
            declared_cells=[
                DeclaredCell(
                    range(cell["row"], cell["row"] + cell["row_span"]),
                    range(cell["column"], cell["column"] + cell["column_span"]),
                    range(cell["first_word"], cell["first_word"] + cell["word_count"]),
                    cell["is_header"],
                    cell["continues"],
                    box(cell),
                )
                for cell in row.get("declared_cells") or ()
            ],
        )


def _lines(
    rows: Sequence[WordRow], fonts: Iterator[Font | None], width: float, height: float
) -> list[Line]:
    """Each stage does this for each word, so the loops are left to `map` and `zip`."""
    if not rows:
        return []
    numbers, texts, confidences, *edges = zip(*map(_WORD_COLUMNS, rows), strict=True)
    x0, y0, x1, y1 = (
        [edge * size for edge in column]
        for column, size in zip(edges, (width, height) * 2, strict=True)
    )
    boxes = map(tuple.__new__, repeat(Box), zip(x0, y0, x1, y1, strict=True))
    values = zip(texts, boxes, confidences, repeat(()), chain(fonts, repeat(None)), strict=False)
    words = tuple(map(tuple.__new__, repeat(Word), values))
    ends = accumulate((len(list(line)) for _, line in groupby(numbers)), initial=0)
    return [
        Line(words[at], Box(min(x0[at]), min(y0[at]), max(x1[at]), max(y1[at])))
        for at in starmap(slice, pairwise(ends))
    ]


def _font_row(font: Font | None, words: int) -> FontRow:
    size, is_bold, is_italic, is_monospaced = font or (None, False, False, False)
    return {
        "words": words,
        "size": size,
        "is_bold": is_bold,
        "is_italic": is_italic,
        "is_monospaced": is_monospaced,
    }


def _fonts(rows: Sequence[FontRow]) -> Iterator[Font | None]:
    """One for each word."""
    for row in rows:
        style = row["is_bold"], row["is_italic"], row["is_monospaced"]
        is_known = row["size"] or row["is_bold"]
        yield from repeat(Font(row["size"] or 0, *style) if is_known else None, row["words"])


def _box(row: BoxRow, width: float, height: float) -> Box:
    return Box(row["x0"] * width, row["y0"] * height, row["x1"] * width, row["y1"] * height)


class Region(NamedTuple):
    """A row of `flattened_regions`. `text.split()` gives the text of `words`, one for one."""

    page: Page
    number: int
    text: str
    words: list[Word]
    box: Box
