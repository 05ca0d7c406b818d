import pytest

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.settings import Settings
from ocr_assets.stages.fields.stages import taxes
from ocr_assets_tests.stages.fields.support import page_of

GOODS = "Wine        11.90\nBread       10.70\nTotal       22.60\n"
TWO_RATES = [(19, 10, 1.9), (7, 10, 0.7)]


@pytest.fixture(scope="module")
def taxes_of():
    compute = taxes.load(PipelineConfig(Settings(), {}))

    def found(text, **fields):
        rows = {
            "ocr_text": [page_of(text).to_row()],
            "language_tags": [{"language": "und", "score": 0}],
            "classified_docs": [{"label": "receipt"}],
            "fields": [{"name": name, "value": str(value)} for name, value in fields.items()],
        }
        [rows] = compute([Document("id", rows)])
        names = ("rate", "net", "tax")
        figures = [tuple(row[name] and float(row[name]) for name in names) for row in rows]
        return figures, {row["adds_up"] for row in rows}

    return found


@pytest.mark.parametrize(
    "summary",
    [
        "VAT   Net     Tax    Gross\nA 19%   10.00   1.90   11.90\nB 7%    10.00   0.70   10.70",
        "Rate    Gross   VAT\n19.00   11.90   1.90\n7.00    10.70   0.70\nTotal VAT   2.60",
        "Rate    Net     Gross\n19%     10.00   11.90\n7%      10.00   10.70",
        "VAT 19%     1.90\nVAT 7%      0.70\nTotal VAT   2.60",
        "        19%     7%\nNet     10.00   10.00\nVAT      1.90    0.70",
    ],
    ids=["whole", "gross and tax", "no tax", "rows", "turned"],
)
def test_a_summary_in_its_layouts(taxes_of, summary):
    assert taxes_of(GOODS + summary, total=22.6, tax=2.6) == (TWO_RATES, {True})


def test_two_taxes_on_one_net_are_two_rows_but_one_printed_twice_is_one(taxes_of):
    head = "Sheets   200.00\nSubtotal   200.00\n"
    text = f"{head}CGST @ 6%   12.00\nSGST @ 6%   12.00\nTotal   224.00"
    assert taxes_of(text, total=224, tax=24) == ([(6, 200, 12)] * 2, {True})
    text = f"{head}GST 6%   12.00\nTotal   212.00\nTax 6%   200.00   12.00"
    assert taxes_of(text, total=212, tax=12) == ([(6, 200, 12)], {True})
    text = f"{head}GST 5 %   10.00\nPST 9.975 %   19.95\nTotal   229.95"
    assert taxes_of(text, total=229.95) == ([(5, 200, 10), (9.975, 200, 19.95)], {True})


def test_different_rates_may_come_to_equal_taxes_or_to_their_sum(taxes_of):
    text = "Total   57.00\nVAT 20%   10.00   2.00\nVAT 10%   10.00   1.00\nVAT 4%   25.00   1.00"
    assert taxes_of(text)[0] == [(20, 10, 2), (10, 10, 1), (4, 25, 1)]


def test_a_rate_that_is_not_printed_is_not_made_up(taxes_of):
    text = "Tea   8.48\nSubtotal   8.48\nTax   0.74\nTotal   9.22"
    assert taxes_of(text, total=9.22, net=8.48, tax=0.74) == ([(None, 8.48, 0.74)], {True})


def test_discounts_tips_and_the_columns_of_items_are_no_taxes(taxes_of):
    text = """
Description   Qty   Price   VAT    Tax     Amount
Desk          2     50.00   20%    20.00   100.00
Subtotal                                   100.00
Discount      10%   100.00                  10.00
VAT 20%                                     18.00
Total                                      108.00
15%   16.20
"""
    assert taxes_of(text, total=108) == ([(20, 90, 18)], {True})


def test_a_misread_or_missing_row_does_not_add_up(taxes_of):
    assert taxes_of(GOODS + "VAT 19%   10.00   1.90", total=22.6) == (TWO_RATES[:1], {False})
    assert taxes_of(GOODS + "VAT 19%   1.90\nVAT 7%   0.10", total=22.6)[1] == {False}


def test_a_credit_note_has_negative_taxes(taxes_of):
    text = "Net   100.00\nVAT 20%   20.00\nTotal   120.00"
    assert taxes_of(text, total=-120, tax=-20) == ([(20, -100, -20)], {True})
