from datetime import date
from decimal import Decimal

import duckdb
import pytest

from ocr_assets.classes.loading import load_classes
from ocr_assets.store.class_views import class_views
from ocr_assets.store.quoting import identifier


def table_of(yaml, label, values, doubtful=None, emptied=None):
    """The class's view over one document, as a row by column."""
    connection = duckdb.connect()
    connection.execute(
        """
        create schema stored;
        create table stored.ledger as
            from (values ('a', 'one.pdf', 0), ('a', 'copy.pdf', null)) as t(doc_id, path, batch);
        create table fields (doc_id text, part int, name text, value text, needs_review boolean);
        create table corrections (doc_id text, part int, kind text, name text, value text);
        create table parts as select 'a' as doc_id, 0 as part, 1 as upload_date, ? as label
        """,
        [label],
    )
    connection.execute("insert into corrections values ('a', 0, 'field', ?, null)", [emptied])
    for name, value in values.items():
        is_doubtful = doubtful is None or name in doubtful
        connection.execute(
            "insert into fields values ('a', 0, ?, ?, ?)", [name, value, is_doubtful]
        )
    [(table, sql)] = class_views(load_classes({"mine.yaml": yaml})).items()
    connection.execute(f"create view {identifier(table)} as {sql}")
    found = connection.sql(f"from {identifier(table)}")
    return [dict(zip(found.columns, row, strict=True)) for row in found.fetchall()]


BILL = "name: bill\nfields: {total: amount, date: date, litres: number, note: text}"


def test_each_field_is_a_typed_column():
    values = {"total": "12.505", "date": "2024-03-01", "litres": "1.125"}
    assert table_of(BILL, "bill", values) == [
        {
            "doc_id": "a",
            "upload_date": 1,
            "path": "one.pdf",
            "total": Decimal("12.505"),
            "date": date(2024, 3, 1),
            "litres": Decimal("1.125"),
            "note": None,
            "needs_review": True,
            "part": 0,
        }
    ]


def test_only_the_class_and_its_own_fields_count():
    assert table_of(BILL, "receipt", {"total": "1.00"}) == []
    [row] = table_of(BILL, "bill", {"sender": "left from another class"})
    assert (row["total"], row["needs_review"]) == (None, False)


@pytest.mark.parametrize(
    "name",
    ["value", "part", "name", "label", "field", "batch", "select", "a\"b'c; --", "città", "{x}?$1"],
)
def test_any_name_serves_for_a_field_or_a_class(name):
    quoted = "'" + name.replace("'", "''") + "'"
    [row] = table_of(f"name: {quoted}\ntable: mine\nfields:\n  {quoted}: text", name, {name: "x"})
    assert row[name] == "x"


@pytest.mark.parametrize(
    ("values", "doubtful", "needs_review"),
    [
        ({"total": "1.00", "note": "x"}, (), False),
        ({"total": "1.00", "note": "x"}, ("note",), False),
        ({"total": "1.00", "note": "x"}, ("total",), True),
        ({"note": "x"}, (), True),
        ({}, (), True),
    ],
)
def test_only_a_required_field_that_is_doubtful_or_missing_flags_the_row(
    values, doubtful, needs_review
):
    yaml = "name: bill\nfields: {total: {type: amount, required: true}, note: text}"
    [row] = table_of(yaml, "bill", values, doubtful)
    assert row["needs_review"] is needs_review


def test_a_required_field_that_was_corrected_to_nothing_no_longer_flags_the_row():
    yaml = "name: bill\nfields: {total: {type: amount, required: true}}"
    [row] = table_of(yaml, "bill", {}, emptied="total")
    assert not row["needs_review"]
