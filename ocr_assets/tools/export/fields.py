"""The fields as they are exported: with their corrections."""

from collections.abc import Callable
from functools import lru_cache

import polars as pl

from ocr_assets.store.reader import Reader

# A typed value has no place, and counts as on its part's first page.
_FIELDS = """
select doc_id, part, name, value, text, confidence, fields.needs_review, fields.corrected,
    if(page between first_page and last_page, page, first_page) as page,
    fields.x0, fields.y0, fields.x1, fields.y1
from fields join parts using (doc_id, part) order by part, name
"""


def fields_by_document(reader: Reader, documents: pl.DataFrame) -> Callable[[str], pl.DataFrame]:
    """One batch's are in memory at a time."""
    batches = dict(documents.select("doc_id", "batch").rows())
    of_batch = lru_cache(1)(lambda batch: reader.query(_FIELDS, documents.filter(batch=batch)))
    return lambda doc_id: of_batch(batches[doc_id]).filter(doc_id=doc_id)
