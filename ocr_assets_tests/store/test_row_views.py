"""Statements and a table of the user's, from files to their typed views and checks."""

import json
from datetime import date
from decimal import Decimal

import pytest
import xlsxwriter

import ocr_assets
from benchmarks.documents.statements import LAYOUTS, Layout, Statement
from benchmarks.statements import true_rows
from ocr_assets.store.correcting import correct
from ocr_assets.store.row_corrections import change_row, tables_of
from ocr_assets_tests.support import Project

ROWS = [
    ("Date", "Description", "Debit", "Credit", "Balance"),
    ("2024-03-01", "Rent, March", "900.00", "", "100.00"),
    ("2024-03-03", "Wages " + "and more " * 20 + "besides", "", "2500.50", "2600.50"),
    ("2024-03-05", "Water", "40.00", "", "2560.50"),
]
HEAD = ("Bank statement", "Opening balance: 1000.00", "Closing balance: 2560.50")
ODD = 'it\'s "a/b"'
PARTS_LIST = f"""
name: parts_list
cues: [parts list]
tables:
  {json.dumps(ODD)}:
    columns:
      part: text
      {json.dumps(ODD)}: {{type: number, keywords: pieces}}
      pieces each: {{type: number, keywords: per box}}
      boxes: number
    checks: boxes * "pieces each" = 12
"""
BILL = """Northern Water Ltd                         INVOICE
Bill to: Ms R Okafor                       Invoice number 2291
Invoice date 3 March 2024                  Due date 17 March 2024

Previous balance                    40.00
Payment by direct debit            -40.00
Opening balance                      0.00
Water, 12 m3                        30.00
VAT 20%                              6.00
New balance                         36.00
Total due                           36.00
"""


def piped(rows):
    return "\n".join([*HEAD, "", *(f"| {' | '.join(row)} |" for row in rows)])


@pytest.fixture(scope="module")
def statements():
    return {
        name: Statement(Layout(**layout), seed, count=36)
        for seed, (name, layout) in enumerate(LAYOUTS["tuning"].items())
    }


@pytest.fixture(scope="module")
def project(tmp_path_factory, statements):
    folder = tmp_path_factory.mktemp("statements")
    (folder / "mine.yaml").write_text(PARTS_LIST)
    project = Project(folder, classes=folder / "mine.yaml")
    for name, statement in statements.items():
        project.add(f"{name}.pdf", statement.sheet.pdf())
    cells = "".join(f"<tr><td>{'<td>'.join(row)}" for row in ROWS)
    project.add("saved.html", f"<html><p>{'<p>'.join(HEAD)}<table>{cells}</table>")
    project.add("typed.md", piped(ROWS))
    project.add("export.csv", "\n".join(",".join(f'"{cell}"' for cell in row) for row in ROWS))
    with xlsxwriter.Workbook(project.inbox / "sheet.xlsx", {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for y, row in enumerate([*([line] for line in HEAD), [], *ROWS]):
            sheet.write_row(y, 0, row)
    project.add("wrong.md", piped(ROWS).replace("| 40.00", "| 45.00"))
    project.add("bill.txt", BILL)
    project.add(
        "list.txt",
        "Parts list\n\nPart     Boxes    Per box    Pieces\n"
        "Bolt     2        6          12\nNut      3        5          15\n",
    )
    project.process(until="line_items")
    return project


@pytest.fixture(scope="module")
def transactions(project):
    query = """
        select parse_filename(path), list((
            date::varchar, amount::decimal(18, 2)::varchar, balance::decimal(18, 2)::varchar,
            description
        ) order by row_index), bool_and(adds_up)
        from transactions join documents using (doc_id) group by all
    """
    return {name: (rows, adds_up) for name, rows, adds_up in project.sql(query)}


@pytest.mark.parametrize("name", LAYOUTS["tuning"])
def test_every_layout_gives_its_transactions_and_adds_up(transactions, statements, name):
    assert transactions[f"{name}.pdf"] == (true_rows(statements[name]), True)


@pytest.mark.parametrize("name", ["saved.html", "typed.md", "export.csv", "sheet.xlsx"])
def test_web_pages_and_spreadsheets_give_the_same_rows(transactions, name):
    amounts = ["-900.00", "2500.50", "-40.00"]
    rows = [(row[0], amount, row[4], row[1]) for row, amount in zip(ROWS[1:], amounts, strict=True)]
    assert transactions[name] == (rows, True)


def test_a_bill_with_balances_stays_an_invoice(project):
    assert project.sql("select label from documents where name = 'bill.txt'") == [("invoice",)]


def test_a_failed_check_flags_the_statement_until_it_is_corrected(project):
    def verdict():
        query = (
            "select needs_review, failed_checks from bank_statements where path like '%wrong.md'"
        )
        return project.sql(query)[0]

    running = "previous(balance) + amount = balance fails: first in row 2, on page 1."
    assert verdict() == (
        True,
        f"opening_balance + sum(amount) = closing_balance fails: 2555.50 is not 2560.50. {running}",
    )
    pipeline = project.pipeline()
    document = pipeline.reader.documents().filter(name="wrong.md")
    statement = pipeline.config.classes["bank_statement"]
    (table,) = tables_of(pipeline.reader, document, 0, statement)
    assert (table.adds_up, table.reason) == (False, verdict()[1])

    change_row(pipeline.reader, table, table.rows[2].key, {"amount": "-40.00"})
    assert verdict() == (False, None)
    correct(pipeline.reader, table.doc_id, 0, "field", "opening_balance", {"value": "0.00"})
    assert verdict()[1].endswith("fails: 1560.50 is not 2560.50.")


def test_any_name_serves_for_a_table_or_a_column_and_each_row_can_be_checked(project):
    name = '"' + ODD.replace('"', '""') + '"'
    assert project.sql(f"select file_part, part, {name}, adds_up, page from {name}") == [
        (0, "Bolt", 12, False, 1),
        (0, "Nut", 15, False, 1),
    ]
    assert project.sql("select failed_checks from parts_lists") == [
        ('boxes * "pieces each" = 12 fails: first in row 1, on page 1.',)
    ]


def test_one_file_gives_its_typed_tables_without_a_store(project):
    tables = ocr_assets.read(project.inbox / "typed.md").tables
    assert tables["transactions"].select("date", "amount").row(0) == (
        date(2024, 3, 1),
        Decimal(-900),
    )
    assert tables["table_checks"]["passed"].to_list() == [True, True]
