"""The `line_items` stage: the rows of every repeating table of a document's class."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.parts import part_by_part
from ocr_assets.model.rows import LineItemRow, cells_json
from ocr_assets.model.stage import Compute
from ocr_assets.stages.fields.compiled_class import class_compiler
from ocr_assets.stages.fields.items.line_items import priced_rows
from ocr_assets.stages.fields.layout_index import LayoutIndex


def load(config: PipelineConfig) -> Compute[LineItemRow]:
    compiled_for = class_compiler(config)

    def rows_of(document: Document) -> list[LineItemRow]:
        compiled = compiled_for(document.label)
        if compiled is None or not compiled.definition.tables:
            return []
        layout = LayoutIndex(document, compiled)
        return [
            {
                "table_name": name,
                "item": number,
                "cells": cells_json(row.values),
                "adds_up": row.adds_up,
                "page": row.page,
                **row.box,
            }
            for name, table in compiled.definition.tables.items()
            for number, row in enumerate(priced_rows(layout) if table.priced else ())
        ]

    return part_by_part(rows_of)
