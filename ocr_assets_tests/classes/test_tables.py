import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.classes.checks import parse_check
from ocr_assets.classes.loading import built_in_files, load_classes
from ocr_assets.errors import UsageError
from ocr_assets_tests.support import Project

SHEET = """name: sheet
fields: {total: number, note: text}
tables:
  shifts:
    columns:
      hours: number
      {column}
    checks:
      - {check}
"""


def sheet(column="task: text", check="sum(hours) = total"):
    return SHEET.replace("{column}", column).replace("{check}", check)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"column": "task: txet"}, "line 7: tables: shifts: columns: task: type"),
        ({"column": "Page: number"}, "line 7: .* has this column already"),
        ({"column": "HOURS: number"}, "line 7: .* has this column already"),
        ({"column": "task: {type: text, minus: out}"}, "line 7: .* only an amount or a number"),
        ({"column": "task: {type: text, heading: Job}"}, "line 7: .* heading: no such key"),
        ({"check": "sum(huors) = total"}, "line 9: .* huors is no column .* did you mean hours"),
        ({"check": "sum(hours) = note"}, "line 9: .* note is no field or column of the type"),
        ({"check": "sum(hours)"}, "line 9: .* one short equation"),
        ({"check": "sum(hours) / 2 = total"}, "line 9: .* cannot read '/ 2'"),
        ({"check": "max(hours) = total"}, r"line 9: .* there is no max\(\)"),
        ({"check": "sum(hours * 2) = total"}, r"line 9: .* takes the name of one column"),
        ({"check": "sum(hours) = hours"}, r"line 9: .* write sum\(hours\)"),
        ({"check": "previous(hours) = total"}, "line 9: .* write a running balance like"),
        ({"check": "__import__('os') = 1"}, "line 9: .* __import__ is no field or column"),
    ],
)
def test_a_mistake_is_named_with_its_line(mistake, message):
    with pytest.raises(UsageError, match=message):
        load_classes({"mine.yaml": sheet(**mistake)})


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Words", "There is a table words already"),
        ("sheets", "There is a table sheets already"),
        ("Transactions", "There is a table transactions already"),
        ("transactions", "bank_statement has transactions.amount as decimal.* but sheet has"),
    ],
)
def test_a_table_may_not_take_anothers_name(tmp_path, table, message):
    (tmp_path / "mine.yaml").write_text(sheet("amount: text").replace("shifts", table))
    with pytest.raises(UsageError, match=message):
        Project(tmp_path, classes=tmp_path / "mine.yaml").process()


def test_a_check_may_have_two_equals_signs():
    one, two = (parse_check(f"sum(a) {sign} b", ["a"], ["b"]) for sign in ("=", "=="))
    assert one.terms == two.terms


def test_words_for_a_built_in_column_add_to_its_own():
    mine = "name: bank_statement\ntables: {transactions: {columns: {amount: {minus: [gone]}}}}"
    statement = load_classes(built_in_files() | {"mine.yaml": mine})["bank_statement"]
    minus = statement.tables["transactions"].columns["amount"].minus
    assert minus["any"] == ["gone"]
    assert "debit" in minus["en"]


def test_line_items_is_a_short_form_that_can_also_switch_them_off():
    mine = "name: ticket\nline_items: true\n---\nname: receipt\nline_items: false"
    classes = load_classes(built_in_files() | {"mine.yaml": mine})
    assert classes["ticket"].tables == classes["invoice"].tables
    assert not classes["receipt"].tables


@given(st.lists(st.sampled_from([*'ab=+-*()" 1.', "sum", "previous", "sum(a)", "previous(a)"])))
def test_any_text_is_a_check_or_a_clear_mistake(pieces):
    try:
        check = parse_check("".join(pieces), ["a"], ["b"])
    except ValueError:
        return
    assert check.left
    assert check.right
    assert not check.balance or all(term.factors for term in check.steps)
