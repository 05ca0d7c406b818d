"""The views of the classes' repeating tables: corrected rows, typed, with their checks."""

from collections.abc import Mapping

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.classes.tables import LINE_ITEMS, index_column, part_column
from ocr_assets.errors import UsageError
from ocr_assets.store.check_views import ROWS, SOURCES, cell, verdicts
from ocr_assets.store.quoting import identifier, literal

SQL_TYPES = {"amount": "decimal(18, 3)", "number": "decimal(18, 4)", "date": "date"}
"""By a field's or a column's type. The others are text."""

# A correction finds its row by its place on the page, as a recomputation may number the rows anew.
# To remove a row, or to stand for one that is now found, it must cover most of that row.
# A corrected row that is no longer found stays, as it was seen. See row_corrections.py.
_ROWS = """
with found as (
    select doc_id, upload_date, coalesce(part, 0) as part, item, adds_up, page, x0, y0, x1, y1,
        coalesce(table_name, 'line_items') as table_name,
        coalesce(cells, json_object(
            'description', description, 'quantity', quantity::varchar,
            'unit_price', unit_price::varchar, 'amount', amount::varchar
        )::varchar) as cells
    from stored.line_items
), edits as (
    select correction.*, regexp_extract(name, '(.*)/', 1) as table_name,
        regexp_extract(name, '[^/]*$') as row_key
    from (from main.corrections where kind = 'row') as correction
    left join stored.parts using (doc_id, part)
    where label is null or (label, table_name) in ({declared})
), pairs as (
    select doc_id, part, table_name, row_key, item, (
        abs(edits.y0 - found.y0) + abs(edits.y1 - found.y1) + abs(edits.x0 - found.x0),
        abs(item - try_cast(split_part(row_key, '-', 3) as integer))
    ) as distance
    from edits join found using (doc_id, part, table_name)
    where (text = cells and split_part(row_key, '-', 3) = item::varchar) or (
        edits.page = found.page and edits.x0 < found.x1 and found.x0 < edits.x1
        and 2 * (least(edits.y1, found.y1) - greatest(edits.y0, found.y0)) > if(
            value is null or text is null,
            greatest(edits.y1 - edits.y0, found.y1 - found.y0),
            least(edits.y1 - edits.y0, found.y1 - found.y0)
        )
    )
    qualify row_number() over (partition by doc_id, part, table_name, row_key order by distance) = 1
        and row_number() over (partition by doc_id, part, table_name, item order by distance) = 1
), overlaid as (
    select doc_id, found.upload_date, part, table_name, item as place, adds_up,
        coalesce(
            row_key, concat_ws('-', found.page, (found.y0 * 10000)::integer, item)
        ) as row_key,
        cells as found_cells,
        if(value is null, cells, json_merge_patch(cells, value)::varchar) as cells,
        found.page, found.x0, found.y0, found.x1, found.y1,
        kind is not null as corrected, kind is not null and value is null as removed
    from found
    left join (from pairs join edits using (doc_id, part, table_name, row_key))
        using (doc_id, part, table_name, item)
    union all by name
    select doc_id, upload_date, part, table_name, row_key, page, x0, y0, x1, y1,
        json_merge_patch(coalesce(text, '{{}}'), value)::varchar as cells,
        true as corrected, false as removed, 0.5 + (
            select coalesce(max(item), -1) from found
            where found.doc_id = edits.doc_id and found.part = edits.part
                and found.table_name = edits.table_name
                and (found.page, found.y0 + found.y1) <= (edits.page, edits.y0 + edits.y1)
        ) as place
    from edits anti join pairs using (doc_id, part, table_name, row_key)
    where value is not null
)
select *, (count(*) filter (where not removed) over (
    partition by doc_id, part, table_name order by place, page, y0, row_key
) - 1)::integer as row_index
from overlaid
"""

# Corrected items are held against the sum that they made before, and against the bill's fields.
_PRICED = """
with sums as (
    select doc_id, part, table_name, bool_or(corrected) as is_corrected,
        coalesce(bool_or(adds_up), false) as added_up,
        sum(try_cast(found_cells ->> 'amount' as decimal(18, 3))) as before,
        sum(try_cast(cells ->> 'amount' as decimal(18, 3))) filter (where not removed) as items
    from class_rows left join stored.parts using (doc_id, part)
    where label is null or (label, table_name) in ({priced})
    group by all
), printed as (
    select doc_id, part,
        any_value(number) filter (where name = 'total') as total,
        any_value(number) filter (where name = 'net') as net,
        coalesce(any_value(number) filter (where name = 'tax'), 0) as tax,
        coalesce(any_value(number) filter (where name = 'tip'), 0) as tip
    from (select *, try_cast(value as decimal(18, 3)) as number from field_values)
    semi join (from sums where is_corrected) using (doc_id)
    group by all
)
select doc_id, part, table_name,
    (added_up and items is not distinct from before) or coalesce(
        is_corrected and items in (net, total, total - tax, total - tip, total - tax - tip), false
    ) as adds_up
from sums left join printed using (doc_id, part)
"""

VERDICTS = "stored.verdicts"
"""The checks of all tables, and whether priced items add up."""
_VERDICTS = """
select doc_id, part, table_name, passed, reason from main.table_checks
union all
select doc_id, part, table_name, adds_up,
    if(adds_up, null, 'The items make no sum that the document prints.')
from ({priced})
"""


def table_columns(classes: Mapping[str, DocumentClass]) -> dict[str, dict[str, str]]:
    """Each table's columns and their types. Classes that name the same table share it."""
    tables: dict[str, dict[str, str]] = {LINE_ITEMS: {}}
    for document_class in classes.values():
        for name, table in document_class.tables.items():
            types = {column: spec.type for column, spec in table.columns.items()}
            tables[name] = tables.get(name, {}) | types
    return tables


def row_views(classes: Mapping[str, DocumentClass]) -> dict[str, str]:
    """By qualified name, each after those it reads."""
    priced = _PRICED.format(priced=_pairs(classes, only_priced=True))
    return {
        ROWS: _ROWS.format(declared=_pairs(classes)),
        "main.table_checks": f"{SOURCES} from ({verdicts(classes)})",
        VERDICTS: _VERDICTS.format(priced=f"{SOURCES} from ({priced})"),
        **{
            f"main.{identifier(name)}": _typed(name, columns, classes, priced)
            for name, columns in table_columns(classes).items()
        },
    }


def check_shared_tables(classes: Mapping[str, DocumentClass]) -> None:
    """Classes that share a table must spell it and its columns alike, and agree on the types."""
    seen: dict[tuple[str, str], tuple[str, str]] = {}
    for label, document_class in classes.items():
        for name, table in document_class.tables.items():
            for column, spec in table.columns.items():
                own = f"{name}.{column} as {SQL_TYPES.get(spec.type, 'text')}"
                first, theirs = seen.setdefault((name, column.lower()), (label, own))
                if theirs != own:
                    raise UsageError(
                        f"The class {first} has {theirs}, but {label} has {own}. "
                        "Make them alike, or give the table another name."
                    )


def _pairs(classes: Mapping[str, DocumentClass], *, only_priced: bool = False) -> str:
    """Each class with each of its tables."""
    pairs = [
        f"({literal(label)}, {literal(name)})"
        for label, document_class in classes.items()
        for name, table in document_class.tables.items()
        if table.priced or not only_priced
    ]
    return ", ".join(pairs) or "('', '')"


def _typed(
    name: str, columns: Mapping[str, str], classes: Mapping[str, DocumentClass], priced: str
) -> str:
    typed = "".join(
        f"try_cast({cell(column)} as {SQL_TYPES.get(kind, 'varchar')}) as {identifier(column)}, "
        for column, kind in columns.items()
    )
    is_own = f"table_name = {literal(name)}"
    checks = f"select doc_id, part, passed from ({verdicts(classes, name)})"
    if any(other.tables[name].priced for other in classes.values() if name in other.tables):
        checks += f" union all select doc_id, part, adds_up from ({priced}) where {is_own}"
    return f"""
        {SOURCES}
        select entry.doc_id, entry.upload_date, entry.part as {part_column(columns)},
            entry.row_index as {index_column(name)}, {typed} verdict.passed as adds_up,
            entry.page, entry.x0, entry.y0, entry.x1, entry.y1, entry.corrected
        from (from class_rows where {is_own} and not removed) as entry
        left join (select doc_id, part, bool_and(passed) as passed from ({checks}) group by all)
            as verdict using (doc_id, part)
        order by entry.upload_date, entry.doc_id, entry.part, entry.row_index
    """
