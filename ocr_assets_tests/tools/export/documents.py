"""Stored documents made by hand, so that a format's test does not depend on the stages."""

from dataclasses import replace
from itertools import groupby

import polars as pl

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, Line, Word, enclosing
from ocr_assets.model.page import Page
from ocr_assets.settings import Settings
from ocr_assets.stages.layout.forms.pairs import pair_rows
from ocr_assets.stages.layout.regions import regions
from ocr_assets.stages.layout.tables.cells import cell_rows
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.tools.export.document import StoredDocument

LETTER, ROW = 10, 30


def box(column, row, letters=10, rows=1):
    return Box(column * LETTER, row * ROW, (column + letters) * LETTER, (row + rows) * ROW)


def line(column, row, text):
    words = []
    for token in text.split():
        x0, y0, x1, y1 = box(column, row, len(token))
        words.append(Word(token, Box(x0, y0 + 5, x1, y1 - 5), 0.9))
        column += len(token) + 1
    return Line.of(words)


def page(*lines, number=1, **more):
    return Page(number, 800, 600, lines, "ppocr", **more)


def spans_in(on, text, area):
    """Where the words of a text are printed, in the area's row."""
    return [
        (index, start, start + len(token))
        for token in text.split()
        for index, word in enumerate(on.words)
        if area.overlap_y(word.box) > 0 and area.overlap_x(word.box) > 0
        if (start := word.text.find(token)) >= 0
    ]


def cell(on, row, column, text, area, rows=1, columns=1, is_header=False):
    place = {"table_index": 0, "row_index": row, "column_index": column}
    spans = {"row_span": rows, "column_span": columns, "is_header": is_header}
    return {
        "page": on.number,
        "text": text,
        **place,
        **spans,
        **on.fractions(area),
        "word_spans": spans_in(on, text, area),
    }


def pair(on, key, key_area, value, area, checked=None):
    edges = on.fractions(key_area).items()
    texts = {"page": on.number, "key": key, "value": value, "checked": checked}
    texts |= {
        "key_word_spans": spans_in(on, key, key_area),
        "word_spans": spans_in(on, value or "X", area),
    }
    return texts | on.fractions(area) | {f"key_{name}": edge for name, edge in edges}


def regions_of(on, cells):
    in_table = {
        span[0] for cell in cells if cell["page"] == on.number for span in cell["word_spans"] or ()
    }
    for key, lines in groupby(on.lines, lambda it: on.words.index(it.words[0]) in in_table or it):
        rows = list(lines)
        yield {
            "page": on.number,
            "kind": "table" if key is True else "text",
            "text": "\n".join(row.text for row in rows),
            "word_indexes": [on.words.index(word) for row in rows for word in row.words],
            "wraps": [False] * len(rows),
            **on.fractions(enclosing(row.box for row in rows)),
        }


def stored(pages, cells=(), pairs=(), language="en", original=None):
    """Each line is a region, and so is a page's table."""
    found = [
        region | {"region": number}
        for on in pages
        for number, region in enumerate(regions_of(on, cells))
    ]
    tables = {
        "ocr_text": [on.to_row() for on in pages],
        "flattened_regions": found,
        "table_cells": cells,
        "form_pairs": pairs,
        "language_tags": [{"language": language}],
    }
    frames = {name: pl.DataFrame(list(rows), SCHEMAS[name]) for name, rows in tables.items()}
    return StoredDocument("ab" * 32, frames, Settings(), lambda doc_id: original)


def laid_out(on):
    """With the regions, cells and pairs that the real stages find."""
    cells = cell_rows(Document("id", {"ocr_text": [on.to_row()]}))
    document = stored([on], cells, pair_rows(on))
    found = pl.DataFrame(regions([on], cells), SCHEMAS["flattened_regions"])
    return replace(document, frames={**document.frames, "flattened_regions": found})


def written(write, document):
    return {suffix: b"".join(parts) for suffix, parts in write(document)}


def order_form():
    """Pairs and tick boxes on the first page, a table with a spanning header on the second."""
    first = page(
        line(2, 1, "Order form"),
        line(2, 3, "Full name: Ada Byron"),
        line(2, 4, "City:Zürich"),
        line(2, 6, "X"),
        line(5, 6, "Express"),
        line(25, 6, "Gift wrap"),
    )
    second = page(
        line(2, 1, "Your items"),
        line(2, 3, "Item"),
        line(27, 3, "Price"),
        line(2, 4, "Green tea"),
        line(22, 4, "-4.50"),
        line(37, 4, "=1+1"),
        line(2, 5, "Cup | large"),
        line(37, 5, "@home"),
        line(2, 8, "Thank you"),
        number=2,
    )
    cells = [
        cell(second, 0, 0, "Item", box(1, 3, 20), is_header=True),
        cell(second, 0, 1, "Price", box(21, 3, 30), columns=2, is_header=True),
        cell(second, 1, 0, "Green tea", box(1, 4, 20)),
        cell(second, 1, 1, "-4.50", box(21, 4, 15)),
        cell(second, 1, 2, "=1+1", box(36, 4, 15)),
        cell(second, 2, 0, "Cup | large", box(1, 5, 20)),
        cell(second, 2, 1, "", box(21, 5, 15)),
        cell(second, 2, 2, "@home", box(36, 5, 15)),
    ]
    pairs = [
        pair(first, "Full name:", box(2, 3), "Ada Byron", box(13, 3, 9)),
        pair(first, "City:", box(2, 4, 5), "Zürich", box(7, 4, 6)),
        pair(first, "Express", box(5, 6, 7), "", box(2, 6, 2), checked=True),
        pair(first, "Gift wrap", box(25, 6, 9), "", box(22, 6, 2), checked=False),
    ]
    return stored([first, second], cells, pairs)
