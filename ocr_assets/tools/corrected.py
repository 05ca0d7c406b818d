"""Fields and rows as they leave the store: with their corrections."""

import json
from collections.abc import Iterator, Sequence

import polars as pl

from ocr_assets.store.check_views import ROWS
from ocr_assets.store.row_views import VERDICTS

# A typed value has no place, and counts as on its part's first page.
FIELDS = """
select doc_id, part, name, value, text, confidence, fields.needs_review, fields.corrected,
    if(page between first_page and last_page, page, first_page) as page,
    fields.x0, fields.y0, fields.x1, fields.y1
from fields join parts using (doc_id, part) order by part, name
"""
TABLE_ROWS = f"""
select doc_id, part, table_name, page, cells, passed as adds_up, corrected, removed
from {ROWS} semi join chosen using (doc_id)
left join (
    select doc_id, part, table_name, bool_and(passed) as passed from {VERDICTS} group by all
) using (doc_id, part, table_name)
order by part, table_name, row_index
"""
ABOUT_A_ROW = ("adds_up", "corrected", "part", "page")


def lines_of(
    rows: pl.DataFrame, columns: Sequence[str], more: Sequence[str] = ABOUT_A_ROW
) -> Iterator[list[object]]:
    """Of TABLE_ROWS: the cells in `columns`, and then `more` of what the query gave."""
    for row in rows.filter(~pl.col("removed")).iter_rows(named=True):
        yield [*map(json.loads(row["cells"]).get, columns), *map(row.get, more)]


def headings(columns: Sequence[str], taken: Sequence[str]) -> list[str]:
    """A class may call a field or a column as we call one of ours."""
    return [f"{name} (field)" if name in taken else name for name in columns]
