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
    assert names(compute, RECEIPT) == ["ORG Corner Grocers Ltd.", "ADDRESS 12 Mill Road"]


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


FORM = "APPLICATION\nDate: 1 May\nRef: 12 | Status: Open\nOffice Use Only\nTotal Items | 4\n\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Last Name: ROSALEZ", ["PERSON ROSALEZ"]),
        ("First Name: | Xiadani", ["PERSON Xiadani"]),
        ("Surname: Price", ["PERSON Price"]),
        ("Last Name: | First Name", []),
        ("Patient: Tanisha Brown", ["PERSON Tanisha Brown"]),
        ("Company: Blue Harbour", ["ORG Blue Harbour"]),
        ("File Name: Annual Report", []),
    ],
)
def test_a_key_gives_its_name_away(compute, text, expected):
    assert names(compute, FORM + text) == expected


def test_a_form_pair_gives_its_name_away(compute):
    made = document("Last Name\n\nSex\n\nROSALEZ")
    made.rows["form_pairs"] = [{"page": 1, "key": "Last Name", "word_spans": [(3, 0, 7)]}]
    [[row]] = compute([made])
    assert (row["label"], row["text"], row["region"]) == ("PERSON", "ROSALEZ", 2)


@pytest.mark.parametrize(
    ("text", "sender"),
    [
        ("Blue Heron\n4 Quay Street\nBristol BS1 4DJ", "Blue Heron"),
        ("RECEIPT\nDOCHILAK\nRamen | 9.50\nTOTAL | 9.50", "DOCHILAK"),
    ],
)
def test_the_sender_is_an_entity(compute, text, sender):
    assert names(compute, text)[0] == f"ORG {sender}"


@pytest.mark.parametrize(
    ("language", "text", "address"),
    [
        ("de", "Hauptstraße 5\n10115 Berlin\nTel. 030 901820", "Hauptstraße 5, 10115 Berlin"),
        ("it", "Sede: Via Roma 12, 20121 Milano", "Via Roma 12, 20121 Milano"),
        ("en", "12 Elm St\nSalem, OR 97301\nUSA\nDear Sir", "12 Elm St, Salem, OR 97301, USA"),
        (
            "en",
            "Our office is at 12 Mill Road, Leeds LS1 4AB. Please call first.",
            "12 Mill Road, Leeds LS1 4AB",
        ),
        ("en", "Unit price for 12500 Items", None),
    ],
)
def test_an_address_is_one_mention(compute, language, text, address):
    rows = rows_of(compute, text, language)
    assert [row["value"] for row in rows if row["label"] == "ADDRESS"] == [address] * bool(address)


@pytest.mark.parametrize("name", ["Grace Hall", "Hunter Price", "Morgan Wood", "Chidi Okonkwo"])
def test_a_full_name_in_a_sentence_of_a_form_is_found(compute, name):
    assert names(compute, f"{FORM}It was signed by {name} on that day.") == [f"PERSON {name}"]


@pytest.mark.parametrize(
    "text",
    [
        "She takes Atorvastatin every day.",
        "Humira was stopped, and the patient feels well.",
        "We measured it twice and wrote it down. " * 12 + "Then we sent the Analyses to them.",
        "We measured it twice and wrote it down. " * 12 + "Results The mean age was similar.",
    ],
)
def test_a_medicine_or_a_heading_is_no_person(compute, text):
    assert "PERSON" not in str(names(compute, text))


def test_a_surname_alone_counts_once_it_was_introduced(compute):
    text = "The patient saw Dr Ngozi Okafor today. We then asked Okafor about Keppra."
    people = [name for name in names(compute, text) if name.startswith("PERSON")]
    assert people == ["PERSON Ngozi Okafor", "PERSON Okafor"]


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
    with pytest.raises(UsageError, match=r"spacy_models\.en: spaCy cannot load"):
        entities.load(PipelineConfig(Settings(spacy_models={"en": str(tmp_path)})))
