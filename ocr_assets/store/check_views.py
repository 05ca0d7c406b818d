"""The SQL of the tables' checks. They are views, so that every correction counts at once."""

from collections.abc import Mapping, Sequence

from ocr_assets.classes.checks import Check, Operand, Term
from ocr_assets.classes.loading import DocumentClass
from ocr_assets.classes.tables import part_column
from ocr_assets.store.quoting import literal

ROWS = "stored.class_rows"
"""The rows of all repeating tables, with their corrections, and with their cells as JSON."""
SOURCES = f"with class_rows as (from {ROWS}), field_values as (from main.fields)"
"""Starts a query of checks. DuckDB binds a view anew wherever it is named, which takes long."""
_NONE = """
select null::varchar as doc_id, null::date as upload_date, null::integer as part,
    null::varchar as table_name, null::varchar as equation, null::boolean as passed,
    null::varchar as reason
where false
"""


def cell(column: str) -> str:
    """The text of a row's cell."""
    pointer = "/" + column.replace("~", "~0").replace("/", "~1")
    return f"json_extract_string(cells, {literal(pointer)})"


def verdicts(classes: Mapping[str, DocumentClass], only: str | None = None) -> str:
    """The rows of `table_checks`, or those of one table. It follows `SOURCES`."""
    selects = [
        _verdicts(label, table, check)
        for label, document_class in classes.items()
        for table in document_class.tables
        for check in document_class.checks_of(table)
        if only in (None, table)
    ]
    return " union all ".join(f"({select})" for select in (_NONE, *selects))


def with_failed_checks(document_class: DocumentClass, view: str) -> str:
    """A class's view, in which a failed check flags its document."""
    if not document_class.has_checks:
        return view
    return f"""
        select checked.* replace (needs_review or failed_checks is not null as needs_review),
            failed_checks
        from ({view}) as checked left join (
            select doc_id, part, string_agg(reason, ' ' order by table_name, equation)
                as failed_checks
            from main.table_checks where not passed group by all
        ) as failed
        on failed.doc_id = checked.doc_id
            and failed.part = checked.{part_column(document_class.fields)}
    """


def _verdicts(label: str, table: str, check: Check) -> str:
    """One row for each document of the class. A check that lacks a value has no verdict."""
    fields = check.names("field")
    values = "".join(
        f", any_value(try_cast(value as double)) filter (where name = {literal(name)})"
        f" as field_{at}"
        for at, name in enumerate(fields)
    )
    lacking = "".join(
        f"when field_{at} is null then {literal(f'{name} was not found.')} "
        for at, name in enumerate(fields)
    )
    by_row = _running if check.balance else _each_row if check.names("column") else _summed
    return f"""
        with checked as (
            select doc_id, parts.upload_date, part {values}
            from stored.parts left join field_values using (doc_id, part)
            where label = {literal(label)} group by all
        ), entries as (
            select checked.*, cells, row_index, entry.page from checked left join (
                from class_rows where table_name = {literal(table)} and not removed
            ) as entry using (doc_id, part)
        )
        select doc_id, upload_date, part, {literal(table)}, {literal(check.text)},
            coalesce(passed, if(row_count = 0 and {not check.balance}, false, null)),
            case
                when passed then null
                when not passed then {literal(f"{check.text} fails: ")} || fault
                when row_count = 0 then {literal(f"No rows of {table} were found.")}
                {lacking} else 'The rows lack the values to check.'
            end
        from ({by_row(check)}) join checked using (doc_id, part)
    """


def _summed(check: Check) -> str:
    left, right = (_sql(check, side) for side in (check.left, check.right))
    fields = "".join(f", field_{at}" for at, _ in enumerate(check.names("field")))
    return f"""
        select doc_id, part, row_count, abs(one - other) < {_tolerance(check)} as passed,
            {_shown("one")} || ' is not ' || {_shown("other")} || '.' as fault
        from (
            select doc_id, part, count(row_index) as row_count, {left} as one, {right} as other
            from entries group by doc_id, part {fields}
        )
    """


def _each_row(check: Check) -> str:
    return f"""
        select doc_id, part, count(row_index) as row_count, bool_and(holds) as passed,
            {_first_fault("holds")} as fault
        from (
            select *, abs({_sql(check, check.terms)}) < {_tolerance(check)} as holds from entries
        ) group by all
    """


def _running(check: Check) -> str:
    """Each printed balance, less all the steps up to it, is the same number. Where the newest row
    comes first, the same holds for the steps from the bottom."""
    balance = _sql(check, [Term(1, (Operand("column", check.balance or ""),))])
    step = " + ".join(f"coalesce({_sql(check, [term])}, 0)" for term in check.steps) or "0"
    return f"""
        select doc_id, part, count(row_index) as row_count,
            bool_and(down) or bool_and(up) as passed,
            if(count_if(down) >= count_if(up), {_first_fault("down")}, {_first_fault("up")})
                as fault
        from (
            select *,
                abs(from_top - lag(from_top ignore nulls) over downwards) < {_tolerance(check)}
                    as down,
                abs(from_bottom - lag(from_bottom ignore nulls) over downwards)
                    < {_tolerance(check)} as up
            from (
                select *, {balance} - sum({step}) over downwards as from_top,
                    {balance} + sum({step}) over downwards - ({step}) as from_bottom
                from entries window downwards as (partition by doc_id, part order by row_index)
            ) window downwards as (partition by doc_id, part order by row_index)
        ) group by all
    """


def _first_fault(holds: str) -> str:
    place = "'first in row ' || row_index || ', on page ' || page || '.'"
    return f"arg_min({place}, row_index) filter (where not {holds})"


def _tolerance(check: Check) -> float:
    """A product may be rounded to cents."""
    return 0.0051 if any(len(term.factors) > 1 for term in check.terms) else 0.0005


def _shown(number: str) -> str:
    return f"regexp_replace(format('{{:.4f}}', round({number}, 4) + 0), '0?0$', '')"


def _sql(check: Check, terms: Sequence[Term]) -> str:
    def value(operand: Operand) -> str:
        if operand.kind == "number":
            return f"{float(operand.text)}::double"
        if operand.kind == "field":
            return f"field_{check.names('field').index(operand.text)}"
        number = f"try_cast({cell(operand.text)} as double)"
        return f"coalesce(sum({number}), 0)" if operand.kind == "sum" else number

    products = (" * ".join([f"({sign})", *map(value, factors)]) for sign, factors in terms)
    return f"({' + '.join(products)})"
