import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.stages.classify.excerpt import Excerpt, tokens_of
from ocr_assets_tests.stages.classify.documents import classifier, text_document
from ocr_assets_tests.stages.classify.texts import NONE_OF_THESE, TEXTS

classify = classifier()

WARRANTY = "name: warranty\ncues: [warranty claim, serial number, defect, Reparaturauftrag]"


@pytest.mark.parametrize(
    ("label", "language"), [(label, language) for label in TEXTS for language in TEXTS[label]]
)
def test_each_class_in_each_language(label, language):
    assert classify(TEXTS[label][language]).label == label


@pytest.mark.parametrize("text", [*NONE_OF_THESE, ""])
def test_other_text_is_unknown(text):
    assert classify(text).label == "unknown"


def test_an_unsure_answer_is_unknown_and_keeps_score_and_evidence():
    sure = classify(TEXTS["letter"]["en"])
    unsure = classifier(class_threshold=0.99)(TEXTS["letter"]["en"])
    assert '"dear"' in sure.evidence
    assert unsure == ("unknown", sure.score, f"nearest is letter: {sure.evidence}")


def test_no_threshold_gives_a_class_to_a_blank_document():
    assert classifier(class_threshold=0)("") == ("unknown", 0, "no text")


def test_a_till_receipt_that_calls_itself_a_tax_invoice_is_a_receipt():
    text = (
        "TAX INVOICE\nCashier: 02\nTea  2.00\nBun  3.10\nRounding  0.00\nCash  10.00\nChange  4.90"
    )
    assert classify(text).label == "receipt"


def test_a_correction_wins_even_without_text():
    for text in (TEXTS["receipt"]["en"], ""):
        assert classify(text_document(text, corrected_label="memo")) == ("memo", 1, "corrected")


def test_a_blank_cover_is_passed_over():
    assert classify(text_document("", TEXTS["invoice"]["de"])).label == "invoice"


def test_only_the_ends_of_a_long_document_are_read():
    pages = [TEXTS["contract"]["en"], *["The fox slept under the willow.\n" * 40] * 100]
    assert len(Excerpt(text_document(*pages)).tokens) < 1000
    assert classify(text_document(*pages)).label == "contract"


@pytest.mark.parametrize("label", TEXTS)
def test_two_cues_of_a_users_class_beat_any_built_in_class(label):
    mine, text = classifier(WARRANTY), TEXTS[label]["en"]
    assert mine(f"{text}\nWARRANTY CLAIM for serial\nnumber 7").label == "warranty"
    assert mine(text) == classify(text)


def test_one_cue_of_several_is_not_enough():
    mine = classifier(WARRANTY)
    assert mine(TEXTS["invoice"]["en"] + "\nSerial number 7").label == "invoice"
    assert mine("a defect").label == "unknown"


@pytest.mark.parametrize(
    "cues", ["cues: [工资单]", "strong_cues: [工资单, payslip]", "titles: 本月工资单"]
)
def test_an_only_cue_a_strong_cue_or_a_title_is_enough(cues):
    assert classifier(f"name: payslip\n{cues}")("本月工资单\n100").label == "payslip"


def test_the_class_with_more_cues_wins_among_a_users_classes():
    mine = classifier(WARRANTY + "\n---\nname: repair\ncues: [defect, serial number, labour]")
    assert mine("defect, serial number, labour").label == "repair"
    assert mine("defect, serial number, warranty claim").label == "warranty"


def test_a_user_can_add_a_language_to_a_built_in_class():
    text = "Umowa najmu\nStrony ustalają czynsz. Najemca płaci co miesiąc."
    mine = classifier(
        "name: contract\ntitles: {pl: [umowa]}\ncues: {pl: [strony, najemca, czynsz]}"
    )
    assert (classify(text).label, mine(text).label) == ("unknown", "contract")


def test_a_signal_can_speak_against_a_class():
    mine = classifier(WARRANTY + "\nsignals: {amounts: -3}")
    assert mine("defect, serial number").label == "warranty"
    assert mine("defect, serial number\n" + TEXTS["invoice"]["en"]).label == "invoice"


def test_tokens_allow_for_case_accents_broken_words_and_ocr_slips():
    assert tokens_of("T0TA1 Reçu: agree-\nment 2010") == ["total", "recu", ":", "agreement", "2010"]


@given(st.text(max_size=200))
def test_any_text_gets_a_score(text):
    verdict = classify(text)
    assert 0 <= verdict.score <= 1
    assert verdict.evidence


def test_a_total_and_its_payment_make_a_bill_of_a_page_without_cues():
    rows = "Lantern  12.00", "Wick  3.50", "Oil  4.50", "To pay  20.00", "Debit  20.00"
    bill = classify("\n".join(["Harbour Chandlery", "14/03/2024 10:15", *rows]))
    assert bill.label in ("receipt", "invoice")
    assert "total" in bill.evidence


def test_a_table_of_prices_is_no_bill():
    rows = [f"{stop}    {number}    {number}.40" for number, stop in enumerate("ABCDEF", 2)]
    table = classify("\n".join(["Ferries", "Pier    Stops    Fare", *rows]))
    assert table.label not in ("receipt", "invoice")
