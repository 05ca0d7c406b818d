import pytest

from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.ranker import Ranker, built_in_rankers
from ocr_assets_tests.stages.fields.support import fields_of
from training.fields.__main__ import fit, made_up_cases, priors, results_of

SHOP = "Corner Shop\n{place}\nDate: {day}\nTea    ${price}\nTOTAL    $3.50"


def shop(place="", day="13/04/2024", price="3.50"):
    return SHOP.format(place=place, day=day, price=price)


def test_candidates_that_agree_pool_their_shares_against_rivals_and_none():
    ranker = Ranker({"key": 0.0001}, {"lead": 1}, {"always": 30})
    candidates = [Candidate("1.00", [], {"key": 1}), Candidate("1.00", []), Candidate("2.00", [])]
    choice = ranker.choose(candidates)
    assert choice.candidate is candidates[0]
    assert ranker.confidence(choice) == pytest.approx(0.5, abs=0.001)


def test_the_threshold_alone_decides_what_needs_review():
    total = fields_of(shop())["total"]
    assert not total["needs_review"]
    strict = fields_of(shop(), review_threshold=(1 + total["confidence"]) / 2)["total"]
    assert (strict["confidence"], strict["needs_review"]) == (total["confidence"], True)
    lenient = fields_of(shop(day="03/04/2024"), review_threshold=0)
    assert not any(row["needs_review"] for row in lenient.values())


@pytest.mark.parametrize(
    ("place", "settings", "currency", "needs_review"),
    [
        ("Austin, TX 78701", {}, "USD", False),
        ("(512) 555-0147", {}, "USD", False),
        ("Toronto ON M5V 2T6", {"dollar": "usd"}, "CAD", False),
        ("Carlton VIC 3053", {}, "AUD", False),
        ("", {"dollar": "nzd"}, "NZD", False),
        ("", {}, "USD", True),
    ],
)
def test_a_bare_dollar_is_settled_by_the_address_or_the_setting(
    place, settings, currency, needs_review
):
    row = fields_of(shop(place), **settings)["currency"]
    assert (row["value"], row["needs_review"]) == (currency, needs_review)


def test_dots_put_the_day_first_except_beside_dollars():
    text = "Corner Shop\nDate 03.04.2024\nTotal    {}3.50"
    plain, with_dollars = (fields_of(text.format(sign))["date"] for sign in ("", "$"))
    assert (plain["value"], plain["needs_review"]) == ("2024-04-03", False)
    assert "it may be 2024-03-04" in with_dollars["reason"]


def test_the_language_alone_leaves_day_and_month_in_doubt_and_the_setting_wins():
    text = "Bar Sole\nData 03/04/2024\nTotale    3,50"
    guessed = fields_of(text, "receipt", "it")["date"]
    assert (guessed["value"], guessed["needs_review"]) == ("2024-04-03", True)
    given = fields_of(text, "receipt", "it", date_order="mdy")["date"]
    assert (given["value"], given["needs_review"]) == ("2024-03-04", False)
    assert not fields_of(text + " €", "receipt", "it")["date"]["needs_review"]


def test_a_sum_that_differs_by_one_digit_is_never_passed_in_silence():
    text = "Corner Shop\nSubtotal   40.00\nTax    3.20\nTotal   48.20"
    total = fields_of(text)["total"]
    assert total["needs_review"]
    assert "digit" in total["reason"]


def test_sums_mend_a_digit_that_ocr_was_unsure_of():
    text = "Shop\nSubtotal   40.00\nTax    3.20\nTotal   48.20\nCash   50.00\nChange   6.80"
    total = fields_of(text, confidence=0.9)["total"]
    assert (total["value"], total["text"]) == ("43.20", "48.20")


def test_a_net_sum_that_the_tax_does_not_bring_to_the_total_needs_review():
    found = fields_of("Oak Ltd\nNet    100.00\nVAT    20.00\nGrand total    137.50", "invoice")
    assert (found["net"]["value"], found["net"]["needs_review"]) == ("100.00", True)


@pytest.mark.parametrize(("ending", "needs_review"), [("00", False), ("08", True)])
def test_an_iban_needs_review_if_its_check_digits_are_wrong(ending, needs_review):
    text = f"Oak GmbH\nTotal   9,00\nIBAN: DE89 3704 0044 0532 0130 {ending}"
    iban = fields_of(text, "invoice")["iban"]
    assert (iban["value"], iban["needs_review"]) == (f"DE893704004405320130{ending}", needs_review)


def test_a_users_field_keeps_its_own_meaning_under_a_built_in_name():
    mine = "name: payslip\nfields: {net: amount, tip: text}"
    found = fields_of("Gross   900.00\nNet   700.00\nTip: save more", "payslip", classes=mine)
    assert (found["net"]["value"], found["tip"]["value"]) == ("700.00", "save more")


def test_the_shipped_weights_have_every_ranker():
    assert built_in_rankers().keys() == priors().keys()


def test_fitting_gives_confidences_that_hold_on_documents_kept_out():
    cases = list(made_up_cases(40))
    rankers, by_fold = fit(cases)
    assert rankers["total"].weights != priors()["total"].weights
    results = [result for case in cases for result in results_of(case, by_fold[case.fold]).values()]
    passed = [is_right for _, is_right, is_flagged in results if not is_flagged]
    assert len(passed) > 300
    assert passed.count(False) < 0.06 * len(passed)


@pytest.mark.parametrize("title", ["Gutschrift Nr. 7", "Quotation"])
def test_a_title_that_may_not_ask_for_money_leaves_the_total_in_doubt(title):
    total = fields_of(f"Oak GmbH\n{title}\nRegal   80,00\nTotal   80,00", "invoice")["total"]
    assert total["needs_review"]
    assert "its title" in total["reason"]


def test_a_total_that_the_sums_above_it_do_not_give_needs_review():
    text = "Oak Ltd\nSubtotal   200.00\nVAT   40.00\nTotal   317.50"
    assert fields_of(text, "invoice")["total"]["needs_review"]


def test_a_sentence_about_a_credit_note_leaves_no_doubt():
    text = "Oak Ltd\nInvoice no: 12\nCredit note 17 has been applied\nOak  8.00\nTotal  8.00"
    assert not fields_of(text, "invoice")["total"]["needs_review"]
