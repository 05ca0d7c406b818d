from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.text.amounts import amount_text, decimal_separator, find_amounts, find_numbers


@pytest.mark.parametrize(
    ("text", "printed", "value", "currency"),
    [
        ("Totale 1.234,56 €", "1.234,56 €", "1234.56", "EUR"),
        ("Total 1 234.56", "1 234.56", "1234.56", None),
        ("CHF 1'234.50", "CHF 1'234.50", "1234.50", "CHF"),
        ("合計 ¥1,200", "¥1,200", "1200.00", "JPY"),
        ("1,200円", "1,200円", "1200.00", "JPY"),
        ("Rs. 1,23,456.00", "Rs. 1,23,456.00", "123456.00", "INR"),
        ("TOTAL:RM12.50", "RM12.50", "12.50", "MYR"),
        ("TOTAL.....12.50", "12.50", "12.50", None),
        ("Summe 12,- EUR", "12,- EUR", "12.00", "EUR"),
        ("Credit -$40.00", "-$40.00", "-40.00", "USD"),
        ("Credit € -40,00", "€ -40,00", "-40.00", "EUR"),
        ("Rabatt 0,50-", "0,50-", "-0.50", None),
        ("Refund (40.00)", "(40.00)", "-40.00", None),
        ("Refund (£1,500)", "(£1,500)", "-1500.00", "GBP"),
        ("Refund $ (40.00)", "$ (40.00)", "-40.00", "USD"),
        ("Total £144.00 cr", "£144.00 cr", "-144.00", "GBP"),
        ("- £144.00", "- £144.00", "-144.00", "GBP"),
        ("Total - 250.00", "250.00", "250.00", None),
        ("CHF 12‘972.00", "CHF 12‘972.00", "12972.00", "CHF"),
        ("CHF 12´972.00", "CHF 12´972.00", "12972.00", "CHF"),
        ("2 $5.00", "$5.00", "5.00", "USD"),
        ("PAPER CUP 2.50", "2.50", "2.50", None),
        ("------12.50", "12.50", "12.50", None),
    ],
)
def test_each_convention_is_read(text, printed, value, currency):
    [amount] = find_amounts(text)
    assert (text[amount.start : amount.end], amount.currency) == (printed, currency)
    assert amount_text(amount.value) == value


@pytest.mark.parametrize("text", ["12.03.2024", "10:45", "IVA 22,00 %", "room 12", "v1.2.30"])
def test_other_numbers_are_no_amounts(text):
    assert find_amounts(text) == []


def test_the_document_decides_what_three_decimals_mean():
    def value_in(document):
        return find_numbers("1.234", decimal_separator(document))[0]

    assert value_in("Benzina 45,20 Olio 3,10").value == 1234
    assert value_in("Fuel 45.20 Oil 3.10").value == Decimal("1.234")
    assert value_in("no prices").is_ambiguous


def test_the_language_tells_crowns_apart():
    assert [find_amounts("45,00 kr", ",", each)[0].currency for each in ("sv", "da", "en")] == [
        "SEK",
        "DKK",
        None,
    ]


@given(
    st.decimals(-(10**9), 10**9, places=2),
    st.sampled_from(["en_US", "it_IT", "de_DE", "de_CH", "fr_FR", "nl_NL", "pt_BR", "en_IN", "sv"]),
)
def test_what_a_locale_prints_is_read_back(value, locale):
    [amount] = find_amounts(f"Total {format_currency(value, 'EUR', locale=locale)} paid")
    assert (amount.value, amount.currency) == (value, "EUR")


@given(st.text("0123456789.,-'() €$%RM", max_size=40))
def test_spans_never_overlap(text):
    edges = [edge for each in find_numbers(text) for edge in (each.start, each.end)]
    assert edges == sorted(edges)
