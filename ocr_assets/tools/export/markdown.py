"""A document as one Markdown file."""

from typing import cast

from ocr_assets.model.document import Inputs
from ocr_assets.stages.layout.markdown.writing import markdown_of
from ocr_assets.stages.layout.regions import regions
from ocr_assets.tools.export.document import LAYOUT_TABLES, Outputs, StoredDocument


def write(document: StoredDocument) -> Outputs:
    numbers = [laid_out.page.number for laid_out in document.pages()]  # Refuses stale rows.
    rows = cast(Inputs, {table: document.frames[table].to_dicts() for table in LAYOUT_TABLES})
    if document.frames["flattened_regions"]["kind"].has_nulls():  # Stored before they had kinds.
        pages = [laid_out.page for laid_out in document.pages()]
        rows["flattened_regions"] = regions(pages, rows["table_cells"])
    yield ".md", [markdown_of(rows, numbers).encode()]
