import pytest

from ocr_assets.text.normalising import normal_value


@pytest.mark.parametrize(
    ("field_type", "typed", "value"),
    [
        ("amount", " 1.234,5 € ", "1234.50"),
        ("amount", "12", "12.00"),
        ("amount", "- 3,20", "-3.20"),
        ("amount", "eur 7", "7.00"),
        ("amount", "75.00SR", "75.00"),
        ("amount", "3,20 *", "3.20"),
        ("amount", "Total:9.90", "9.90"),
        ("number", "2,5", "2.5"),
        ("date", "1 marzo 2024", "2024-03-01"),
        ("date", "31/3/24", "2024-03-31"),
        ("currency", "€", "EUR"),
        ("currency", "gbp", "GBP"),
        ("party", " Bar  Roma\n", "Bar Roma"),
    ],
)
def test_typed_text_gets_its_normal_form(field_type, typed, value):
    assert normal_value(field_type, typed) == value


@pytest.mark.parametrize(
    ("field_type", "typed"),
    [
        ("amount", "twelve"),
        ("amount", "1.234"),
        ("amount", "12 or 13"),
        ("amount", "5k"),
        ("amount", "1.25M"),
        ("amount", "75.0O"),
        ("date", "03/04/2024"),
        ("date", "soon"),
        ("currency", "beads"),
    ],
)
def test_what_is_unclear_is_refused_with_advice(field_type, typed):
    with pytest.raises(ValueError, match="Type"):
        normal_value(field_type, typed)


def test_the_documents_conventions_settle_what_is_ambiguous():
    assert normal_value("date", "03/04/2024", order="mdy") == "2024-03-04"
    assert normal_value("amount", "1.234", decimal=",") == "1234.00"
