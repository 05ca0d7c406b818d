import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.errors import UsageError
from ocr_assets.tools.search.words import marked, patterns_of, snippet


def finds(query, text):
    return all(pl.Series([text]).str.contains(pattern)[0] for pattern in patterns_of(query))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("cafe", "CAFÉ"),
        ("cafes", "cafe\u0301s"),
        ("strasse", "Straße"),
        ("lodz", "ŁÓDŹ"),
        ("istanbul", "İstanbul"),
        ("οδος", "ΟΔΌΣ"),
        ("елка", "Ёлка"),
        ("oeuvre", "Œuvre"),
        ("l'eau", "L’eau"),
        ("viet", "Việt"),
        ("fin", "ﬁn"),
    ],
)
def test_case_and_accents_are_ignored_both_ways(one, other):
    assert finds(one, other)
    assert finds(other, one)


@pytest.mark.parametrize(
    ("query", "text"), [("a.c", "abc"), ("a*", "aa"), ("[ab]", "a"), ('"a b"', "b a"), ("か", "が")]
)
def test_nothing_else_is_ignored(query, text):
    assert not finds(query, text)


def test_a_phrase_may_run_over_a_line_break():
    assert finds('"amount due"', "Amount\ndue")


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("hotelrechnung", "Hotel-\nrechnung"),
        ("strasse", "Stras\u00ad\nse"),
        ("cooperation", "co-operation"),
        ("co-operation", "cooperation"),
        ('"well known"', "well-known"),
        ("INV-2024-17", "inv-2024-\n17"),
        ('"late payment"', "late pay-\nment"),
    ],
)
def test_a_hyphen_may_divide_a_word(query, text):
    assert finds(query, text)
    assert [piece.is_match for piece in marked([text], patterns_of(query))[0]] == [True]


def test_a_hyphen_between_digits_is_not_ignored():
    assert not finds("1234", "12-34")
    assert not finds("12-34", "1234")


@pytest.mark.parametrize("query", ["1460.25", "1,460.25", "1.460,25"])
def test_an_amount_is_found_in_any_notation(query):
    for text in ("1460.25", "$1,460.25", "1.460,25 €", "1 460,25", "1’460.25"):
        assert finds(query, text)
    assert not finds(query, "146025 14.6025 146.025")


@given(st.text(st.characters(max_codepoint=0x24F), max_size=12))
def test_any_text_finds_itself(text):
    assert finds(text, text)


@given(st.text(max_size=30), st.text(max_size=400))
def test_a_snippet_is_a_stretch_of_the_text(query, text):
    (pieces,) = marked([text], patterns_of(query))
    whole = "".join(piece.text for piece in pieces)
    assert whole.split() == text.split()
    assert "".join(piece.text for piece in snippet(pieces)).strip("…") in whole


def test_the_snippet_shows_where_the_words_meet():
    text = "red " + "filler " * 60 + "a Red fox " + "filler " * 60
    pieces = snippet(marked([text], patterns_of("fox red"))[0])
    assert [piece.text for piece in pieces if piece.is_match] == ["Red", "fox"]
    assert "".join(piece.text for piece in pieces).startswith("…filler ")


def test_the_longest_query_works_and_a_longer_one_is_refused():
    assert finds("aeo" * 100, "aeo" * 100)
    with pytest.raises(UsageError, match="at most 300"):
        patterns_of("a" * 301)
