import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import iban

from ocr_assets.stages.language.identifiers import find_identifiers


def values(text, language="en"):
    return [(each.kind, each.value) for each in find_identifiers(text, language)]


@pytest.mark.parametrize(
    ("text", "language", "label", "value"),
    [
        ("Write to <Ann.Lee@Example.org>.", "en", "EMAIL", "ann.lee@example.org"),
        ("(see WWW.Example.org/Menu?a=1).", "en", "URL", "https://www.example.org/Menu?a=1"),
        ("at http://example.it, too", "en", "URL", "http://example.it"),
        ("IBAN DE89 3704 0044 0532 0130 00 BIC COBA", "de", "IBAN", "DE89370400440532013000"),
        ("USt-IdNr. DE 136 695 976", "de", "VAT", "DE136695976"),
        ("P.IVA 00743110157", "it", "VAT", "IT00743110157"),
        ("VAT GB 980 7806 84", "en", "VAT", "GB980780684"),
        ("Ring +44 20 7946 0958.", "en", "PHONE", "+442079460958"),
        ("Berlin, Deutschland. Telefon: 030 901820", "de", "PHONE", "+4930901820"),
        ("Lima, Perú. Tel. 912 345 678", "es", "PHONE", "+51912345678"),
        ("Tel. 22 555 01 23", "pl", "PHONE", "+48225550123"),
        ("Tel. (212) 555-0142", "en", "PHONE", "+12125550142"),
        ("Total £4\nTel. 020 7946 0958", "en", "PHONE", "+442079460958"),
        ("Office (212) 555-0142", "en", "PHONE", "+12125550142"),
    ],
)
def test_values_are_normalised(text, language, label, value):
    assert values(text, language) == [(label, value)]


@pytest.mark.parametrize(
    "text",
    [
        "DE89 3704 0044 0532 0130 01",
        "DE136695977",
        "ann..lee@example.org",
        "2 @ 4.50, pcs@2.each",
        "Open setup.py or README.md.It works",
        "Invoice 2125550142 of 12.03.2024",
        "Tel. 1234567",
    ],
)
def test_look_alikes_are_left_out(text):
    assert values(text) == []


def test_an_address_tells_the_country_of_a_phone_number():
    assert ("PHONE", "+4315144420") in values("www.example.at Tel. 01 5144420", "de")


@pytest.mark.parametrize(
    ("text", "language"), [("1060 Wien, Tel. 0664 1234567", "de"), ("Tel. 912 345 678", "es")]
)
def test_the_country_of_a_phone_number_is_not_guessed(text, language):
    assert values(text, language) == [("PHONE", None)]


@given(st.text("0123456789", min_size=18, max_size=18), st.sampled_from(["", " EUR 12", "\nBIC"]))
def test_any_valid_iban_is_found(account, after):
    code = f"DE{iban.calc_check_digits(f'DE00{account}')}{account}"
    assert ("IBAN", code) in values(f"Pay to {iban.format(code)}{after}")


@given(st.text("aw.@/:+-( 019DEhtps\nü", max_size=60))
def test_spans_lie_in_the_text(text):
    assert all(0 <= each.start < each.end <= len(text) for each in find_identifiers(text, "de"))
