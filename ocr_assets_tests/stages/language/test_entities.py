import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import Settings
from ocr_assets.stages.language import entities
from ocr_assets_tests.stages.language.support import document

RECEIPT = """Corner Grocers Ltd.
12 Mill Road
TAX INVOICE

Description | Qty | Amount
Orange Juice | 1 | 2.40
APPLES KG | 2 | 3.10
Total Sales Inc. GST | £5.50
TOTAL | £5.50
Cashier: Thank You
Please Come Again"""


@pytest.fixture(scope="module")
def compute():
    return entities.load(PipelineConfig(Settings()))


def rows_of(compute, text, language="en"):
    (rows,) = compute([document(text, language)])
    return rows


def names(compute, text, language="en"):
    rows = rows_of(compute, text, language)
    return [
        f"{row['label']} {row['text']}" for row in rows if row["label"] not in ("MONEY", "DATE")
    ]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Last week Angela Merkel met the board of Siemens in Hamburg."),
        ("de", "Gestern sprach Angela Merkel mit dem Vorstand von Siemens in Hamburg."),
        ("it", "Ieri Angela Merkel ha incontrato i vertici della Siemens a Hamburg."),
    ],
)
def test_labels_are_the_same_in_every_language(compute, language, text):
    assert names(compute, text, language) == ["PERSON Angela Merkel", "ORG Siemens", "LOC Hamburg"]


def test_titles_and_elisions_are_no_part_of_a_name(compute):
    assert names(compute, "We spoke to Ms Okafor's lawyer today.") == ["PERSON Okafor"]
    assert names(compute, "Domani parte per l'Italia in treno.", "it") == ["LOC Italia"]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Barack Obama visited Paris", ["PERSON Barack Obama", "LOC Paris"]),
        ("en", "Apple opened a store in Berlin.", ["ORG Apple", "LOC Berlin"]),
        ("es", "Ella trabaja para Telefónica en Sevilla.", ["ORG Telefónica", "LOC Sevilla"]),
        ("it", "Il Napoli ha giocato ieri a Napoli.", ["ORG Napoli", "LOC Napoli"]),
        ("it", "La Sicilia è la regione più grande.", ["LOC Sicilia"]),
        (
            "it",
            "Il presidente del Consiglio Romano Prodi ha parlato.",
            ["ORG Consiglio", "PERSON Romano Prodi"],
        ),
        ("es", "Estimado señor Ortega:", ["PERSON Ortega"]),
        ("nl", "Sanne Smit, hierna te noemen Verhuurder, tekent hier.", ["PERSON Sanne Smit"]),
        ("fr", "Lyon, le 3 mai 2024", ["LOC Lyon"]),
        ("en", "Monday, 6 May 2024", []),
        ("it", "Trattoria da Gino\nTOTALE | 12,00", ["ORG Trattoria da Gino"]),
        ("en", "Welcome To Our Restaurant\nTOTAL | 12.00", []),
    ],
)
def test_the_wording_around_a_name_tells_its_kind(compute, language, text, expected):
    assert names(compute, text, language) == expected


def test_a_receipt_names_its_shop_and_nothing_else(compute):
    assert names(compute, RECEIPT) == ["ORG Corner Grocers Ltd."]


def test_a_name_does_not_take_in_the_next_line(compute):
    text = "Today you were served by Laura\nThank you for shopping with us"
    assert names(compute, text) == ["PERSON Laura"]


def test_a_contracts_terms_are_no_names(compute):
    text = (
        'This Agreement is between Norvane Systems, Inc. (the "Company") and Laura Whitfield '
        '(the "Recipient"). Recipient shall keep Confidential Information of the Company secret.'
    )
    assert names(compute, text) == ["ORG Norvane Systems, Inc.", "PERSON Laura Whitfield"]


def test_names_outside_of_sentences(compute):
    text = "Alice\nSettings | New Message\n\nTo: Varga, Peter\nDAVID HOLT\nSpringfield, IL 62704"
    expected = ["PERSON Alice", "PERSON Varga, Peter", "PERSON DAVID HOLT", "LOC Springfield"]
    assert names(compute, text) == expected


def test_a_mention_points_to_its_region_and_words(compute):
    (row,) = rows_of(compute, "Notes\n\nwe will write to Laura\nWhitfield when it is ready.")
    assert (row["page"], row["region"], row["text"]) == (1, 1, "Laura Whitfield")
    assert (row["x0"], row["y0"], row["x1"], row["y1"]) == (0, 1, 5, 3)


def test_dates_and_amounts_are_normalised(compute):
    rows = rows_of(
        compute, "Laut Abschnitt 3.10 sind am 5. März 2024 noch 1.234,50 € fällig.", "de"
    )
    assert [(row["label"], row["value"], row["currency"]) for row in rows] == [
        ("DATE", "2024-03-05", None),
        ("MONEY", "1234.50", "EUR"),
    ]


def test_an_ambiguous_date_has_no_value_until_the_order_is_set(compute):
    assert [row["value"] for row in rows_of(compute, "Date: 03/04/2024")] == [None]
    american = entities.load(PipelineConfig(Settings(date_order="mdy")))
    assert [row["value"] for row in rows_of(american, "Date: 03/04/2024")] == ["2024-03-04"]


def test_an_ambiguous_amount_has_no_value(compute):
    rows = rows_of(compute, "It costs either $3,430 or €3.430 in all.")
    assert [row["value"] for row in rows] == ["3430.00", None]


def test_a_batch_gives_what_each_document_gives_alone(compute):
    texts = [("Er wohnt seit Jahren in Hamburg.", "de"), ("", "und"), (RECEIPT, "en")]
    together = list(compute([document(*each) for each in texts]))
    assert together == [rows_of(compute, *each) for each in texts]


@given(st.lists(st.sampled_from([*RECEIPT.split(), "Mr.", "John", "in", "the", "\n", "\n\n", "–"])))
def test_mentions_are_text_of_their_region(compute, words):
    made = document(" ".join(words))
    for row in next(iter(compute([made]))):
        assert row["text"] in " ".join(
            made.rows["flattened_regions"][row["region"]]["text"].split()
        )


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    nlp, folder = spacy.blank("xx"), tmp_path_factory.mktemp("pipeline")
    labels = {"aspirin": "DRUG", "gotham": "GPE"}
    patterns = [{"label": label, "pattern": word} for word, label in labels.items()]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.to_disk(folder)
    return entities.load(PipelineConfig(Settings(spacy_models={"en": str(folder)})))


def test_an_own_pipeline_serves_its_language(own):
    assert names(own, "aspirin\n\nLaura Holt is in gotham now") == ["DRUG aspirin", "LOC gotham"]
    assert names(own, "Laura Holt prende aspirin ogni giorno.", "it") == ["PERSON Laura Holt"]


def test_a_paragraph_may_exceed_spacys_limit(own):
    text = ("wordy" * 20 + " ") * 11_000 + "aspirin"
    assert len(text) > spacy.blank("xx").max_length
    assert names(own, text) == ["DRUG aspirin"]


def test_a_broken_pipeline_is_a_usage_error(tmp_path):
    (tmp_path / "config.cfg").write_text("[nlp]")
    compute = entities.load(PipelineConfig(Settings(spacy_models={"en": str(tmp_path)})))
    with pytest.raises(UsageError, match=r"spacy_models\.en: spaCy cannot load"):
        rows_of(compute, "Some text")
