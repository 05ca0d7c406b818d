from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.evaluation import measures, values


def test_word_f1_pools_bags_of_folded_tokens():
    first = measures.compare_words("TOTAL: 9.00 ﬁne the the", "total 9,00 Fine the tea")
    assert first == (5, ["the"], ["tea"])
    counts = measures.pooled([first, measures.compare_words("lost words", "")])
    assert counts == (5, 8, 6)
    assert counts.f1 == pytest.approx(10 / 14)


def test_reading_order_counts_only_letters():
    assert measures.reading_order("One, two!", "one\ntwo") == 1
    assert measures.reading_order("abcde", "abXde") == pytest.approx(0.8)


def test_phrases_ignore_case_and_white_space_but_not_punctuation():
    assert measures.missing_phrases(["a Bc", "b.c"], "AB\nC") == ["b.c"]
    assert measures.comes_before("one", "two", "one two")
    assert not measures.comes_before("two", "one", "one two")
    assert not measures.comes_before("none", "two", "one two")


@pytest.mark.parametrize(
    ("true", "found", "kind", "is_right"),
    [
        ("9.00", "9", "amount", True),
        ("9.00", "-9.00", "amount", False),
        ("9.00", "nine", "amount", False),
        ("2024-03-01", "2024-01-03", "date", False),
        ("INV-001", "inv 001", "identifier", True),
        ("INV-2024-001", "INV-2024-002", "identifier", False),
        ("€", "$", "text", False),
        ("Willowmere Grocers", "WILLOWMERE GROCER5", "party", True),
        ("Tern", "Tern Valley Robotics LLC", "party", True),
        ("Tern", "Eastern Robotics", "party", False),
        ("Tern", "Tern " + "x" * 25, "party", True),
        ("Tern", "Tern " + "x" * 26, "party", False),
        ("Tern Valley Robotics", "Tern", "party", False),
    ],
)
def test_fields_are_compared_by_type(true, found, kind, is_right):
    assert values.is_right(true, found, kind) is is_right


def test_a_true_pair_is_matched_once_and_pairs_need_letters():
    true = [("Name:", "Ada Byron"), ("Date", "1/2/03"), ("Fax", "-")]
    found = [("NAME", "Ada Byr0n"), ("Name", "Ada Byron"), ("Date", "4/5/06"), ("Yes", "")]
    assert measures.compare_pairs(true, found) == (1, [true[1]], found[1:3])


def test_table_neighbours_pass_over_empty_cells():
    table = [["a", "", "b c"], ["d", "e"], ["", "", "f"]]
    neighbours = {"a → bc", "d → e", "a ↓ d", "bc ↓ f"}
    assert {" ".join(pair) for pair in measures.adjacencies([table])} == neighbours
    assert measures.compare_tables([[["a", "b"]]], [[["a"], ["b"]]]).counts.f1 == 0
    assert measures.compare_tables([], []).counts.f1 == 1


def test_classes_languages_and_entities():
    labels = [("a", "a"), ("a", "unknown"), ("b", "a"), ("unknown", "unknown")]
    assert measures.class_counts(labels) == {"a": (1, 2, 2), "b": (0, 1, 0), "unknown": (0, 1, 2)}
    assert measures.same_language("nn", "no")
    assert not measures.same_language("nb", "da")
    found = [("PERSON", "ADA\nByron"), ("ORG", "Rome"), ("DATE", "today")]
    comparison = measures.compare_entities([("PERSON", "Ada Byron"), ("LOC", "Rome")], found)
    assert comparison.counts == (1, 2, 2)


@given(
    st.integers(-(10**10), 10**10).map(lambda cents: Decimal(cents).scaleb(-2)),
    st.sampled_from(["{}", "RM{}", "$ {}", "{} €", "Fr. {}", "{} EUR"]),
    st.sampled_from([("", "."), (",", "."), (".", ","), (" ", ","), ("'", ".")]),
)
def test_true_amounts_are_read_as_printed(amount, pattern, separators):
    digits = f"{amount:,}".translate(dict(zip(map(ord, ",."), separators, strict=True)))
    assert values.read_amount(pattern.format(digits)) == amount


@given(
    st.dates(date(2001, 1, 1), date(2040, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%d-%m-%y", "%d %b %y", "(%B %d, %Y)"]),
)
def test_true_dates_are_read_as_printed(day, pattern):
    assert values.read_day(day.strftime(pattern)) == day


@pytest.mark.parametrize("text", ["20180325", "25032018", "03/25/2018", "25-MAR-2018"])
def test_dates_with_only_one_reading(text):
    assert values.read_day(text) == date(2018, 3, 25)


@pytest.mark.parametrize(
    ("text", "kind"),
    [("1,234", "amount"), ("1.2.3", "amount"), ("March 2024", "date"), ("2024-13-01", "date")],
)
def test_unclear_values_are_refused(text, kind):
    with pytest.raises(ValueError, match="Write it as in"):
        values.normalised(text, kind)
