"""The `line_items` stage: the rows of every repeating table of a document's class."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from ocr_assets.classes.tables import PRICED_COLUMNS
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.parts import part_by_part
from ocr_assets.model.rows import LineItemRow, box_of, cells_json
from ocr_assets.model.stage import Compute
from ocr_assets.stages.fields.compiled_class import class_compiler
from ocr_assets.stages.fields.items.line_items import priced_rows
from ocr_assets.stages.fields.repeating.found_rows import FoundRow
from ocr_assets.stages.fields.repeating.sections import Sections
from ocr_assets.stages.fields.repeating.table_values import table_rows
from ocr_assets.stages.fields.repeating.table_words import table_words


def load(config: PipelineConfig) -> Compute[LineItemRow]:
    compiled_for = class_compiler(config)

    def rows_of(document: Document) -> list[LineItemRow]:
        compiled = compiled_for(document.label)
        if compiled is None or not compiled.definition.tables:
            return []
        sections = Sections(document, compiled)
        return [
            {
                "table_name": name,
                "item": number,
                "cells": cells_json(row.values),
                "adds_up": row.adds_up,
                "page": row.page,
                **row.box,  # type: ignore[typeddict-item]  # Without the columns of older stores.
            }
            for name in compiled.definition.tables
            for number, row in enumerate(_found(sections, name))
        ]

    return part_by_part(rows_of)


def _found(sections: Sections, name: str) -> Iterable[FoundRow]:
    table = sections.compiled.definition.tables[name]
    if not table.priced:
        return _headed_rows(sections, name)
    items = priced_rows(sections)
    if not items or table.columns.keys() == PRICED_COLUMNS.keys():
        return items
    # Columns that a user adds to a bill's items are found by their headings.
    headed = defaultdict(list)
    for row in _headed_rows(sections, name):
        headed[row.page].append(row)
    return [_with_more_columns(item, headed[item.page]) for item in items]


def _headed_rows(sections: Sections, name: str) -> Iterable[FoundRow]:
    words = table_words(sections.compiled, name)
    return chain.from_iterable(sections.rows(partial(table_rows, words=words)))


def _with_more_columns(item: FoundRow, headed: Sequence[FoundRow]) -> FoundRow:
    def overlap(row: FoundRow) -> float:
        return box_of(row.box).overlap_y(box_of(item.box))

    same = max(headed, key=overlap, default=None)
    if same is None or overlap(same) <= 0:
        return item
    # The heading tells where the description ends and the new columns begin.
    named = {"description": same.values["description"] or item.values["description"]}
    return item._replace(values=same.values | item.values | named)
