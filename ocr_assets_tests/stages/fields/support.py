"""Run the extraction stages on text set on a grid, where two spaces part two cells."""

import json
import re
from decimal import Decimal
from functools import cache

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.model.page import Page
from ocr_assets.settings import Settings
from ocr_assets.stages.fields.stages import fields, line_items
from ocr_assets.stages.layout.stages import flattened_regions

WIDE, HIGH, PITCH = 10, 20, 26


def page_of(text, number=1, confidence=1.0):
    rows = text.strip("\n").split("\n")

    def word(match, cell, row):
        x0, x1 = (WIDE * (cell.start() + edge) for edge in match.span())
        return Word(match[0], Box(x0, row * PITCH, x1, row * PITCH + HIGH), confidence)

    lines = [
        Line.of(word(match, cell, row) for match in re.finditer(r"\S+", cell[0]))
        for row, printed in enumerate(rows)
        for cell in re.finditer(r"\S+(?: \S+)*", printed)
    ]
    return Page(number, WIDE * max(map(len, rows)) + 1, PITCH * len(rows), lines, "ppocr")


@cache
def _loaded(stage, classes, settings):
    return stage.load(PipelineConfig(Settings(**dict(settings)), {"mine.yaml": classes}))


def rows_of(
    stage, text, label="receipt", language="und", classes="", pairs=(), confidence=1.0, **settings
):
    """A form feed starts a new page."""
    pages = [page_of(each, number, confidence) for number, each in enumerate(text.split("\f"), 1)]
    rows = {
        "ocr_text": [page.to_row() for page in pages],
        "language_tags": [{"language": language, "score": 1.0}],
        "classified_docs": [{"label": label}],
        "form_pairs": list(pairs),
        "table_cells": [],
    }
    document = Document("id", rows)
    [rows["flattened_regions"]] = _loaded(flattened_regions, "", ())([document])
    if stage is line_items:
        [rows["fields"]] = _loaded(fields, classes, tuple(settings.items()))([document])
    [found] = _loaded(stage, classes, tuple(settings.items()))([document])
    return found


def table_rows(*arguments, **options):
    """The rows of repeating tables with their cells, among which the numbers are Decimals."""

    def typed(text):
        return Decimal(text) if text and re.fullmatch(r"-?\d+(\.\d+)?", text) else text

    return [
        row | {name: typed(text) for name, text in json.loads(row["cells"]).items()}
        for row in rows_of(line_items, *arguments, **options)
    ]


def fields_of(*arguments, **options):
    return {row["name"]: row for row in rows_of(fields, *arguments, **options)}


def values_of(*arguments, **options):
    return {name: row["value"] for name, row in fields_of(*arguments, **options).items()}
