import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.text.folding import as_digits, fold, skeleton
from ocr_assets.text.offsets import WordOffsets
from ocr_assets.text.vocabulary import word_list


@pytest.mark.parametrize(
    ("text", "folded"), [("Łódź", "lodz"), ("Søren", "soren"), ("STRAßE", "strasse")]
)
def test_case_and_accents_are_folded(text, folded):
    assert fold(text) == folded


def test_look_alikes_have_one_skeleton():
    assert skeleton("B1ll N°") == skeleton("bill no.") == skeleton("Bi11 #")
    assert skeleton("total") != skeleton("hotel")
    assert as_digits("2O/l2/20IB") == "20/12/2018"


def test_a_list_is_of_one_language_or_of_all():
    assert {"gmbh", "srl"} <= word_list("legal_forms")
    assert "srl" not in word_list("legal_forms", "de")
    assert not word_list("legal_forms", "sw")


@given(st.lists(st.text("ab", min_size=1), min_size=1), st.data())
def test_offsets_lead_to_the_words_that_they_touch(words, data):
    text = " ".join(words)
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    touched = {text.count(" ", 0, at) for at in range(start, end) if text[at] != " "}
    assert list(range(len(words))[WordOffsets(words).covering(start, end)]) == sorted(touched)
