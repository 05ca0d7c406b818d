from decimal import Decimal

import polars as pl
import pytest

from ocr_assets.errors import UsageError
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.correcting import correct
from ocr_assets.store.forgetting import forget
from ocr_assets.store.row_corrections import add_row, change_row, remove_row, tables_of, undo_row
from ocr_assets.store.tables import file_name
from ocr_assets_tests.support import Project

RECEIPT = """Corner Cafe
Receipt 12/03/2024 10:15

Tea          3.50
Cake         4.70
Soup         6.00
Total       13.70
Cash        20.00
Change       6.30
"""


class Bill:
    """One receipt whose cake is misprinted: it cost 4.20."""

    def __init__(self, folder):
        self.project = Project(folder)
        self.project.add("cafe.txt", RECEIPT)
        self.project.process(until="line_items")
        self.pipeline = self.project.pipeline()
        self.reader = self.pipeline.reader

    @property
    def table(self):
        receipt = self.pipeline.config.classes["receipt"]
        return tables_of(self.reader, self.reader.documents(), 0, receipt)[0]

    @property
    def items(self):
        query = "select item, description, amount::double, adds_up, corrected from line_items"
        return self.project.sql(f"{query} order by item")

    def recompute(self, change):
        """As if a new version of the stage had found other rows."""
        store, (batch,) = self.pipeline.store, self.pipeline.store.ledger.batches()
        stored = store.tables.read("line_items", batch, SCHEMAS["line_items"])
        changed = type(stored)(change(stored.rows), stored.outcomes)
        store.location.write(file_name("line_items", batch), changed.encode(batch))


@pytest.fixture
def bill(tmp_path):
    return Bill(tmp_path)


def test_a_changed_cell_counts_in_the_sum_until_it_is_undone(bill):
    table = bill.table
    assert (table.name, table.adds_up) == ("line_items", False)
    cake = table.rows[1]
    change_row(bill.reader, table, cake.key, {"amount": "4.20"})
    change_row(bill.reader, table, cake.key, {"description": "Carrot cake"})
    assert bill.items == [
        (0, "Tea", 3.5, True, False),
        (1, "Carrot cake", 4.2, True, True),
        (2, "Soup", 6.0, True, False),
    ]
    assert (bill.table.adds_up, bill.table.row(cake.key).found) == (True, cake.cells)
    with pytest.raises(UsageError, match="no column price"):
        change_row(bill.reader, table, cake.key, {"price": "1"})

    undo_row(bill.reader, table, cake.key)
    assert bill.table == table


def test_rows_are_added_and_removed_and_forgotten_with_their_document(bill):
    table = bill.table
    remove_row(bill.reader, table, table.rows[1].key)
    key = add_row(bill.reader, table, {"description": "Bun"}, after=table.rows[0].key)
    change_row(bill.reader, bill.table, key, {"amount": "4.20"})
    assert [row[:4] for row in bill.items] == [
        (0, "Tea", 3.5, True),
        (1, "Bun", 4.2, True),
        (2, "Soup", 6.0, True),
    ]
    assert [row.is_removed for row in bill.table.rows] == [False, False, True, False]

    forget(bill.pipeline.store, "cafe.txt", SCHEMAS)
    assert bill.pipeline.store.corrections().is_empty()
    assert bill.items == []


def test_a_correction_keeps_its_row_when_the_rows_are_found_anew(bill):
    table = bill.table
    change_row(bill.reader, table, table.rows[1].key, {"amount": "4.20"})
    add_row(bill.reader, table, table.rows[2].cells, place=(1, table.rows[2].box))
    assert [row[1] for row in bill.items] == ["Tea", "Cake", "Soup"]

    moved = pl.col("y0", "y1") + 0.002
    bill.recompute(lambda rows: rows[1:].with_columns(moved, item=pl.col("item") - 1))
    assert [row[:3] for row in bill.items] == [(0, "Cake", 4.2), (1, "Soup", 6.0)]

    bill.recompute(lambda rows: rows.clear())
    assert [row[:3] for row in bill.items] == [(0, "Cake", 4.2), (1, "Soup", 6.0)]

    correct(bill.reader, table.doc_id, 0, "class", "label", {"value": "letter"})
    bill.project.process(until="line_items")
    assert bill.items == []


def test_the_items_of_an_earlier_release_are_read_from_their_own_columns(bill):
    amount = pl.lit(Decimal("1.250"), pl.Decimal(18, 3))
    nothing = pl.lit(None, pl.String)
    bill.recompute(
        lambda rows: rows[:1].with_columns(
            cells=nothing, table_name=nothing, description=pl.lit("Tea"), amount=amount
        )
    )
    assert bill.items == [(0, "Tea", 1.25, False, False)]
