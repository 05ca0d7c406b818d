import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.stages.fields.stages import fields, region_intents
from ocr_assets_tests.stages.fields import generated
from ocr_assets_tests.stages.fields.support import fields_of, rows_of, table_rows, values_of

SHOP = """
Corner Shop
Date: 03/04/2024
Tea             3.50
TOTAL           3.50
"""
FINE = """
name: fine
fields:
  plate:
    type: identifier
    keywords: [targa, registration plate]
    pattern: '[A-Z]{2} ?\\d{3} ?[A-Z]{2}'
  penalty:
    type: amount
    keywords: {it: [sanzione]}
    avoid: [ridotta]
  pay_by:
    type: date
    examples: [da versare entro il 01/01/2020]
  speed: number
  offence: text
  driver: party
  place: address
"""
TICKET = """
Comune di Lucca
Targa: AB 123 CD         Speed     71,5 km/h
Offence: eccesso di velocità
Driver: Mario Neri
Place: Via Pisana 8, 55100 Lucca
Sanzione ridotta     29,40
Sanzione             42,00
Notificato il 02/05/2024
Versare entro il giorno 01/07/2024
"""


@pytest.mark.parametrize("language", generated.WORDS)
@pytest.mark.parametrize(
    ("make", "label"), [(generated.receipt, "receipt"), (generated.hotel_bill, "invoice")]
)
def test_generated_documents_with_damaged_labels_are_read(make, label, language):
    for seed in range(12):
        text, truth, _ = make(language, seed, noise=0.05)
        found = values_of(text, label, language)
        assert {name: found.get(name) for name in truth} == truth, text


def test_a_value_has_its_evidence():
    total = fields_of(
        "Bar Roma\nCaffè       1,20\nTOTALE    € 1,20\nContanti    2,00\nResto       0,80"
    )
    total = total["total"]
    assert (total["value"], total["text"], total["page"]) == ("1.20", "€ 1,20", 1)
    assert total["x0"] > 0.6
    assert 0.39 < total["y0"] < total["y1"] < 0.6
    assert 'labelled "TOTALE"' in total["reason"]
    assert "payment less change" in total["reason"]
    assert not total["needs_review"]


def test_arithmetic_finds_a_total_whose_label_is_illegible():
    text = "Tea      3.50\nCake     4.20\n7#@~L    7.70\nCash    10.00\nChange   2.30"
    assert values_of(text)["total"] == "7.70"


def test_fields_stay_empty_where_nothing_speaks_for_a_value():
    assert values_of("Tel 0123 456789\nThank you\nTable 12") == {}


def test_a_class_without_fields_gets_none():
    assert values_of(SHOP, "unknown") == values_of(SHOP, "chat") == {}


def test_an_ambiguous_date_needs_review_until_a_setting_decides():
    date = fields_of(SHOP)["date"]
    assert date["needs_review"]
    assert "it may be 2024-03-04" in date["reason"]
    date = fields_of(SHOP, date_order="mdy")["date"]
    assert (date["value"], date["needs_review"]) == ("2024-03-04", False)


def test_evidence_in_the_document_goes_before_the_setting():
    date = fields_of(SHOP + "Return by 18/04/2024", date_order="mdy")["date"]
    assert (date["value"], date["needs_review"]) == ("2024-04-03", False)


def test_a_date_that_lost_a_separator_is_found_and_marked():
    date = fields_of("Corner Shop\n2703/2018 10:15\nTOTAL  3.50")["date"]
    assert (date["value"], date["needs_review"]) == ("2018-03-27", True)


def test_a_doubtful_reading_needs_review_unless_the_page_confirms_it():
    found = fields_of(SHOP.replace("03/04", "13/04"), confidence=0.95)
    assert (found["date"]["needs_review"], found["total"]["needs_review"]) == (True, False)


def test_two_totals_that_disagree_need_review():
    assert fields_of("Total   12.00\nThanks\nTotal   9.00")["total"]["needs_review"]


def test_one_supplier_may_use_either_decimal_convention():
    totals = [
        values_of(f"Alba Ltd\nDesk   {price}\nTotal   {price}", "invoice")["total"]
        for price in ("1.234,50", "1,234.50")
    ]
    assert totals == ["1234.50", "1234.50"]


def test_the_threshold_decides_how_damaged_a_keyword_may_be():
    text = "Sanzlane    42,00"
    assert values_of(text, "fine", classes=FINE) == {"penalty": "42.00"}
    assert values_of(text, "fine", classes=FINE, keyword_threshold=0.97) == {}


def test_a_users_class_gets_a_value_of_each_type():
    assert values_of(TICKET, "fine", "it", FINE) == {
        "plate": "AB 123 CD",
        "penalty": "42.00",
        "pay_by": "2024-07-01",
        "speed": "71.5",
        "offence": "eccesso di velocità",
        "driver": "Mario Neri",
        "place": "Via Pisana 8, 55100 Lucca",
    }


def test_a_user_adds_a_field_and_a_keyword_to_a_built_in_class():
    mine = "name: receipt\nfields:\n  table: number\n  total: {keywords: {sw: [jumla]}}"
    found = values_of("Table 7\nChai     9.00\nJumla    5.00", classes=mine)
    assert (found["table"], found["total"]) == ("7", "5.00")


def test_a_class_based_on_another_knows_its_words():
    mine = "name: bill\nbased_on: invoice\nfields: {total: amount, due_date: date}"
    text = "Imponibile   50,00\nIVA   11,00\nTotale   61,00\nScadenza 30/06/2024"
    assert values_of(text, "bill", classes=mine) == {"total": "61.00", "due_date": "2024-06-30"}


def test_a_keyword_matches_the_key_of_a_form_pair():
    box = {"page": 1, "x0": 0.5, "y0": 0.5, "x1": 0.9, "y1": 0.6}
    pairs = [{"key": "Offence", "value": "No lights", **box}]
    offence = fields_of("Report", "fine", classes=FINE, pairs=pairs)["offence"]
    assert (offence["value"], offence["x0"]) == ("No lights", pytest.approx(0.5))


@pytest.mark.parametrize(
    ("language", "text", "parties", "date"),
    [
        (
            "en",
            "This Agreement is made as of March\n2, 2021 by and between Harbour Tools, Inc., a\n"
            'Delaware corporation ("Harbour"), and Jane Q. Roe ("Employee").\n\n\n'
            "It replaces the Lease dated May 1, 2019 with Other Holdings LLC.",
            "Harbour Tools, Inc.; Jane Q. Roe",
            "2021-03-02",
        ),
        (
            "it",
            "CONTRATTO DI LOCAZIONE\n\n\nTra Immobiliare Sole S.r.l., con sede in Roma, e\n"
            "Mario Bianchi, nato a Bari il 4 maggio 1980, si conviene quanto segue.\n\n\n"
            "La locazione ha decorrenza dal 1 settembre 2024.",
            "Immobiliare Sole S.r.l.; Mario Bianchi",
            "2024-09-01",
        ),
        (
            "de",
            "Vertrag zwischen der Kranich Software GmbH und Herrn Theodor Berg, geboren am\n"
            "03.02.1975. Vertragsbeginn ist der 01.04.2023.",
            "Kranich Software GmbH; Theodor Berg",
            "2023-04-01",
        ),
    ],
)
def test_a_contract_has_its_parties_and_effective_date(language, text, parties, date):
    assert values_of(text, "contract", language) == {"parties": parties, "date": date}


def test_regions_get_intents():
    texts = "Via Verdi 3, 10124 Torino", "Totale da saldare 9,00", "Pagato in contanti 10,00", "zzz"
    rows = rows_of(region_intents, "\n\n\n".join(texts))
    assert [row["intent"] for row in rows] == ["address", "total", "payment", "other"]
    assert all(0 < row["score"] <= 1 for row in rows)


PIECES = "Total|IVA|Date:|Bill to|between|Ltd|AG|Via|1,50|-3.00|0,00|12/03/24|20121|x|2|(|:|&|€|No."


@given(
    st.lists(st.sampled_from([*PIECES.split("|"), " ", "\n", "9" * 30]), min_size=1, max_size=40),
    st.sampled_from(["receipt", "invoice", "contract", "fine"]),
)
def test_any_text_gives_rows_with_a_value_and_a_box(pieces, label):
    text = "a " + " ".join(pieces)
    for row in rows_of(fields, text, label, classes=FINE):
        assert row["value"]
        assert 0 <= row["x0"] <= row["x1"] <= 1
    assert all(row["description"] for row in table_rows(text, label, classes=FINE))


def test_a_legal_form_that_a_user_adds_to_the_receipt_serves_every_class():
    mine = "name: receipt\nintents:\n  legal_form:\n    keywords: [osauhing]"
    text = "Kalev Osauhing\nTallinn\nINVOICE\nTotal  12.00"
    assert "legal form" not in fields_of(text, "invoice")["sender"]["reason"]
    assert "legal form" in fields_of(text, "invoice", classes=mine)["sender"]["reason"]


def test_of_a_very_long_document_only_the_ends_are_searched_and_its_rows_say_so(monkeypatch):
    text = "\f".join(["Corner Shop\nDate: 2024-03-04", *["Tea  3.50"] * 20, "Total  70.00"])
    assert "so long" not in fields_of(text)["total"]["reason"]
    monkeypatch.setattr("ocr_assets.model.document._ALWAYS_WHOLE", 2)
    monkeypatch.setattr("ocr_assets.model.document._END_CHARACTERS", 30)

    found = fields_of(text)

    assert (found["date"]["value"], found["date"]["page"]) == ("2024-03-04", 1)
    assert (found["total"]["value"], found["total"]["page"]) == ("70.00", 22)
    assert all(row["needs_review"] and "so long" in row["reason"] for row in found.values())
