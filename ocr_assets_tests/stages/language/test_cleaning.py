from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import Settings
from ocr_assets.stages.language.cleaning import clean, load
from ocr_assets.stages.language.frequent_words import WordCounts
from ocr_assets.stages.language.tokens import tokenise

TEXT = "The children weren’t running, see www.example.org/a!"
NOTES = [
    "The tenant pays the rent for the flat in the spring.",
    "The landlord raises the rent for the garage every winter.",
    "The rent of the flat includes water and heating.",
]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([], "The children were n't running , see www.example.org/a !"),
        (["lowercase", "urls"], "the children were n't running , see !"),
        (["punctuation", "stop_words"], "children running www.example.org/a"),
        (["stop_words", "punctuation", "urls", "stem"], "children run"),
        (["stop_words", "punctuation", "urls", "lemmatise"], "child run"),
    ],
)
def test_steps(steps, expected):
    assert clean(TEXT, "en", steps) == expected.split()


def test_steps_follow_the_language():
    assert clean("Die Häuser und die Gärten", "de", ["stop_words", "lowercase", "stem"]) == [
        "haus",
        "gart",
    ]
    assert clean("Le camere dell'albergo", "it", ["stop_words", "lemmatise"]) == [
        "camera",
        "albergo",
    ]
    assert clean("the cats", "und", ["stop_words", "stem", "lemmatise"]) == ["the", "cats"]


def test_steps_run_in_order():
    assert clean("cats", "en", ["stem", "frequent_words"], {"cat"}) == []
    assert clean("cats", "en", ["frequent_words", "stem"], {"cat"}) == ["cat"]


def test_numbers_addresses_and_broken_words_stay_whole():
    tokens = tokenise("pay-\nment 1,200.50 a@example.org")
    assert tokens == ["payment", "1,200.50", "a@example.org"]


@given(st.text("an't.lw/:@-1 é東!", max_size=40))
def test_tokens_lose_nothing(text):
    assert "".join(tokenise(text)) == text.replace(" ", "")


def test_frequent_words_do_not_depend_on_the_order_of_arrival():
    for notes in permutations(NOTES):
        counts = WordCounts(["stop_words", "frequent_words", "stem"])
        for note in notes:
            counts.add(note, "en")
        assert counts.most_frequent(5) == {"en": ["rent", "flat"]}


@pytest.mark.slow
def test_fit_words_freezes_the_list(project):
    for index, note in enumerate(NOTES):
        project.add(f"{index}.txt", note)
    project.process("clean_text", clean_steps=["stop_words", "punctuation", "frequent_words"])
    assert "en: rent\n" in project.cli("fit-words", "--top", 1, "--workers", 1)
    project.add("3.txt", "The flat is a small flat with a low rent and a flat roof.")
    assert project.process("clean_text")["clean_text"] == 1
    tokens = [token for (token,) in project.sql("select unnest(tokens) from clean_text")]
    assert (tokens.count("rent"), tokens.count("flat")) == (0, 5)


def test_fit_words_needs_text(project):
    project.process()
    assert "no text yet" in project.cli("fit-words", status=2)


def test_damaged_frequent_words_name_the_way_out():
    with pytest.raises(UsageError, match="fit-words"):
        load(PipelineConfig(Settings(), fitted={"frequent_words": b"{oops"}))
