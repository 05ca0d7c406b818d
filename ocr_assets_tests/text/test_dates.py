from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.text.dates import date_order, find_dates


@pytest.mark.parametrize(
    "printed",
    [
        "15/03/2024",
        "15.03.24",
        "15. 3. 2024",
        "15-03-24",
        "03/15/2024",
        "2024-03-15",
        "2024年3月15日",
        "15MAR24",
        "Mar 15 12:47:59 2024",
        "15-Mar-2024",
        "Mar15'24",
        "March 15th, 2024",
        "15th day of March, 2024",
        "15 marzo 2024",
        "15. März 2024",
        "15 de março de 2024",
        "15 mrt. 2024",
    ],
)
def test_each_spelling_is_read(printed):
    text = f"No. 7 Date {printed} 10:45"
    [found] = find_dates(text)
    assert (text[found.start : found.end], found.value) == (printed, date(2024, 3, 15))


@pytest.mark.parametrize("text", ["15/03/202410:45", "15/03/2410:45", "2024-03-15T10:45:00"])
def test_a_time_may_touch_its_date(text):
    assert [each.value for each in find_dates(text)] == [date(2024, 3, 15)]


@pytest.mark.parametrize(
    "text", ["31/02/2024", "10.1.12.44", "1.50-12", "Nos. 3, 5, 17", "2 Marlboro 20", "1 MAY 12.50"]
)
def test_other_numbers_are_no_dates(text):
    assert find_dates(text) == []


@pytest.mark.parametrize("order", ["dmy", "mdy", "ymd", None])
def test_a_year_first_date_is_year_month_day_in_any_locale(order):
    [found] = find_dates("2024-03-04", order)
    assert (found.value, found.other) == (date(2024, 3, 4), None)


@pytest.mark.parametrize(
    ("text", "language", "setting", "order"),
    [
        ("03/04/2024, due 04/18/2024", "en", "dmy", "mdy"),
        ("03/04/2024", "it", "mdy", "mdy"),
        ("03/04/2024 £4.00", "en", "mdy", "dmy"),
        ("03/04/2024\nAustin, TX 78701\n", "en", "dmy", "mdy"),
        ("03/04/2024 $4.00", "en", "mdy", "mdy"),
        ("03/04/2024 $4.00", "en", "auto", None),
    ],
)
def test_the_order_comes_from_the_document_and_then_the_setting(text, language, setting, order):
    assert date_order(text, language, setting) == order


def test_an_open_order_gives_both_readings():
    [found] = find_dates("03/04/2024")
    assert (found.value, found.other) == (date(2024, 4, 3), date(2024, 3, 4))


@given(
    st.dates(date(1990, 1, 1), date(2045, 1, 1)),
    st.sampled_from(["it", "de", "fr", "es", "nl", "pt", "pl", "cs", "hu", "fi", "ru", "ja", "tr"]),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_what_a_locale_prints_is_read_back(day, language, length):
    text = format_date(day, length, language)
    found = find_dates(text, date_order(text, language), language)
    assert [each.value for each in found] == [day]


@pytest.mark.parametrize("printed", ["15/03/24-31/03/24", "15.03.2024-31.03.2024"])
def test_a_period_without_spaces_has_two_dates(printed):
    assert [day.value for day in find_dates(printed)] == [date(2024, 3, 15), date(2024, 3, 31)]
