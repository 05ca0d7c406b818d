"""The SQL of every view: one for each stored table, and those derived from them."""

import glob
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import polars as pl

from ocr_assets.classes.tables import LINE_ITEMS
from ocr_assets.model.columns import KEY, PART
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.model.document import REGION_BREAK
from ocr_assets.model.stage import Stage
from ocr_assets.store import ledger, part_views
from ocr_assets.store.class_views import class_views
from ocr_assets.store.quoting import identifier, literal
from ocr_assets.store.row_views import row_views
from ocr_assets.store.same_bills import SAME_BILLS
from ocr_assets.store.store import CORRECTIONS
from ocr_assets.store.tables import placeholder_name

# A file's status is derived from the footers of its batch's files: see BatchFile.encode.
_STATUS = """
with footers as (
    select parse_path(file_name, 'forward_slash')[-3] as stage,
        try_cast(parse_filename(file_name, true) as integer) as batch,
        decode(key) as key, value
    from parquet_kv_metadata([{files}])
    where key in ('covered', 'exceptions')
), coverage as (
    select batch,
        case when count(*) = {stage_count} then min(decode(value)::integer) else 0 end as covered
    from footers where key = 'covered' group by batch
), exceptions as (
    select batch, stage, unnest(
        from_json(decode(value), '[{{"position":"integer","state":"varchar","reason":"varchar"}}]'),
        recursive := true
    )
    from footers where key = 'exceptions'
), worst as (
    select batch, "position",
        case
            when bool_or(state = 'skipped') then 'skipped'
            when bool_or(state = 'failed' and stage in ('raw_images', 'ocr_text')) then 'failed'
            when bool_or(state in ('failed', 'partial')) then 'partial'
            else 'pending'
        end as status,
        string_agg(reason, ' ' order by stage) as reason
    from exceptions group by all
), staged as (
    select ledger.*, worst.reason,
        coalesce(worst.status, case when "position" < covered then 'modeled' end, 'pending')
            as status,
        -- An archive has no pages, so the stages skip it. Its members decide its status.
        worst.status = 'skipped' and (members > 0 or members_problem is not null) as is_archive
    from stored.ledger left join coverage using (batch) left join worst using (batch, "position")
    where batch is not null and doc_id is not null
)
select doc_id, upload_date, path, batch, sequence, pages,
    case
        when is_archive then members_problem
        else nullif(concat_ws(' ', reason, nullif(members_problem, reason)), '')
    end as reason,
    case
        when members is not null and opened_with is null then 'pending'
        when is_archive and members = 0 then 'failed'
        when members_problem is not null and status != 'failed' then 'partial'
        when is_archive then 'modeled'
        else status
    end as status
from staged
"""

# An entry that only repeats an earlier one, or that failed before a later try, is not a version.
_FILES = """
with versions as (
    select * from stored.ledger where path is not null
    window by_path as (partition by path order by sequence)
    qualify case
        when doc_id is null then version is distinct from lead(version) over by_path
        else version || doc_id is distinct from lag(version || doc_id) over by_path
    end
), runs as (
    select *,
        count(*) filter (where is_new_content) over (partition by path order by sequence) as run
    from (
        select *, doc_id is not null and doc_id is distinct from
            lag(doc_id ignore nulls) over (partition by path order by sequence) as is_new_content
        from versions
    )
)
select file.doc_id, file.upload_date, file.path, parse_filename(file.path, 'forward_slash') as name,
    case
        when file.problem is not null then 'failed'
        when file.batch is null then 'duplicate'
        else original.status
    end as status,
    case
        when file.problem is not null then file.problem
        when file.batch is null then 'The same bytes as ' || original.path
        else original.reason
    end as reason,
    later.doc_id as superseded_by, file.parent_id, file.size, file.seen_at, file.sequence
from runs as file
left join stored.status as original using (doc_id)
left join (select path, run, doc_id from runs where is_new_content) as later
    on later.path = file.path and later.run = file.run + 1
"""

_DOCUMENTS = f"""
select doc_id, ledger.upload_date, path, parse_filename(path, 'forward_slash') as name,
    counted.pages, language, label,
    coalesce(joined.text, case when language is not null then '' end) as text
from stored.ledger
join (select doc_id, count(*)::integer as pages from stored.raw_images group by all) as counted
    using (doc_id)
left join main.language_tags using (doc_id)
left join main.classified_docs using (doc_id)
left join (
    select doc_id, string_agg(text, {literal(REGION_BREAK)} order by page, region) as text
    from stored.flattened_regions where text <> '' group by all
) as joined using (doc_id)
where batch is not null
"""

# Watermarks are none of a page's words, so no stage reads them and only the view shows them.
_REGIONS = """
{stored}
union all by name
select doc_id, upload_date, page, mark.*, (
    coalesce(last, -1) + row_number() over (partition by doc_id, page order by mark.y0, mark.x0)
)::integer as region
from (select doc_id, upload_date, page, unnest(set_aside) as mark from stored.ocr_text)
left join (select doc_id, page, max(region) as last from stored.flattened_regions group by all)
    using (doc_id, page)
where mark.kind = 'watermark'
"""
_OVERLAYS = {"flattened_regions": _REGIONS, **part_views.OVERLAYS}

WORDS = """
select doc_id, upload_date, page, generate_subscripts(words, 1) - 1 as word,
    unnest(words, recursive := true)
from stored.ocr_text
"""

_LANGUAGE_STATS = """
select upload_date, language, count(*) as documents from stored.language_tags group by all
"""

_SQL_TYPES = {
    pl.Boolean: "boolean",
    pl.Date: "date",
    pl.Datetime: "timestamp",
    pl.Float32: "float",
    pl.Float64: "double",
    pl.Int16: "smallint",
    pl.Int32: "integer",
    pl.Int64: "bigint",
    pl.String: "varchar",
}

DERIVED = {
    "files": "One version of a file that was seen, with its status.",
    "documents": "One distinct content, with its language, class and text in reading order.",
    "words": "A word, with its line, confidence and box.",
    "language_stats": "Documents by day and language.",
    "table_checks": "A check of a document's repeating table: whether it passed, or why not.",
    "corrections": "A class, field or boundary that someone corrected or confirmed.",
}


def _sql_type(dtype: Any) -> str:
    if isinstance(dtype, pl.List):
        return f"{_sql_type(dtype.inner)}[]"
    if isinstance(dtype, pl.Struct):
        fields = (f"{identifier(field.name)} {_sql_type(field.dtype)}" for field in dtype.fields)
        return f"struct({', '.join(fields)})"
    if isinstance(dtype, pl.Decimal):
        return f"decimal({dtype.precision}, {dtype.scale})"
    return _SQL_TYPES[dtype.base_type()]


def _scan(files: str, schema: pl.Schema) -> str:
    """Columns are matched by name. `union_by_name` would too, but it opens each file twice, and
    DuckDB 1 then fails when a run has replaced the file in between."""
    columns = ", ".join(
        f"'{name}': {{name: '{name}', type: '{_sql_type(dtype)}', default_value: null}}"
        for name, dtype in schema.items()
    )
    return f"from read_parquet({files}, schema = map {{{columns}}}, hive_partitioning = false)"


def _empty(schema: pl.Schema) -> str:
    columns = (f"null::{_sql_type(dtype)} as {identifier(name)}" for name, dtype in schema.items())
    return f"select {', '.join(columns)} where false"


def stage_view(stage: Stage) -> str:
    """Its public columns, and what is laid over them."""
    public = [
        # Rows from before files had parts are of the whole file.
        "coalesce(part, 0) as part" if column is PART else identifier(column.name)
        for column in (*KEY, *stage.columns)
        if not column.internal
    ]
    stored = f"select {', '.join(public)} from stored.{stage.name}"
    return _OVERLAYS.get(stage.name, "{stored}").format(stored=stored)


def views(
    root: str,
    stages: Sequence[Stage],
    config: PipelineConfig,
    only: Mapping[str, Sequence[str]] | None = None,
    absent: Collection[str] = (),
) -> dict[str, str]:
    """By qualified name, each after those it reads. `stored` has the files as they are.

    `only` names the files to read of each table, in place of all. `absent` tables are empty.
    """
    root = glob.escape(root)

    def listed(table: str) -> str:
        names = (
            [f"{table}/*/*.parquet"] if only is None else only[table] or [placeholder_name(table)]
        )
        return ", ".join(literal(f"{root}/{name}") for name in names)

    files = {stage.name: listed(stage.name) for stage in stages if stage.name not in absent}
    found = {
        "stored.ledger": _scan(literal(f"{root}/{ledger.FOLDER}/*.parquet"), ledger.SCHEMA),
        "stored.status": _STATUS.format(files=", ".join(files.values()), stage_count=len(files)),
    }
    for stage in stages:
        found[f"stored.{stage.name}"] = (
            _empty(stage.schema)
            if stage.name in absent
            else _scan(f"[{files[stage.name]}]", stage.schema)
        )
    found["main.corrections"] = part_views.CORRECTIONS.format(
        stored=_scan(literal(f"{root}/{CORRECTIONS}"), CORRECTIONS_SCHEMA)
    )
    found |= {f"main.{stage.name}": stage_view(stage) for stage in stages}
    del found[f"main.{LINE_ITEMS}"]  # The stage has the rows of many tables, each with a view.
    return found | {
        "main.files": _FILES,
        "main.documents": _DOCUMENTS,
        "main.words": WORDS,
        "main.language_stats": _LANGUAGE_STATS,
        "stored.same_bills": SAME_BILLS,
        **row_views(config.classes),
        **{f"main.{identifier(name)}": sql for name, sql in class_views(config.classes).items()},
    }
