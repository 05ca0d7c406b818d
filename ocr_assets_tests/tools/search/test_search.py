import json
import re
from datetime import date

import polars as pl
import pytest

from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.forgetting import forget
from ocr_assets.tools.review.listing import Listing, View
from ocr_assets.tools.search.ranking import rank
from ocr_assets.tools.search.searching import Filters, search
from ocr_assets.tools.search.words import patterns_of
from ocr_assets_tests.support import Project

ENGLISH = "We met at the café by the harbour and talked about the weather for the whole evening."
GERMAN = "Wir haben uns gestern im Cafe an der Straße getroffen und über das Wetter gesprochen."


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("search"))
    project.add("english.txt", ENGLISH)
    project.add("german.txt", GERMAN)
    project.add("zebra \x1b[31m.txt", "Nothing of note.")
    project.process(until="classified_docs")
    return project


def names(reader, query, **filters):
    return sorted(search(reader, patterns_of(query), Filters(**filters), 1)["name"])


def ranked(query, **texts):
    pages = pl.DataFrame(
        {"doc_id": name, "page": number, "text": text}
        for name, each in texts.items()
        for number, text in enumerate(each, 1)
    )
    documents = pl.DataFrame({"doc_id": list(texts), "name": list(texts)})
    return rank(documents, pages, patterns_of(query)).select("name", "page").rows()


def test_a_whole_word_beats_part_of_one():
    assert ranked("art", a=["party party party"], b=["modern art"]) == [("b", 1), ("a", 1)]


def test_words_in_a_row_beat_words_on_a_page_which_beat_words_in_a_document():
    found = ranked("red fox", a=["red", "fox"], b=["fox is red"], c=["x", "a red fox"], d=["red"])
    assert found == [("c", 2), ("b", 1), ("a", 1)]


def test_a_word_may_be_in_the_name():
    assert ranked("hotel rome", hotel=["Rome"], other=["Rome"]) == [("hotel", 1)]


def test_filters(filled):
    reader = filled.pipeline().reader
    day, label = filled.sql("select upload_date, label from documents where language = 'de'")[0]
    assert names(reader, "CAFÉ") == ["english.txt", "german.txt"]
    assert names(reader, "cafe", language="DE") == ["german.txt"]
    assert names(reader, "strasse", label=label, since=day, until=day) == ["german.txt"]
    assert names(reader, "cafe", label="no such class") == []
    assert names(reader, "cafe", until=date(2020, 1, 1)) == []


def test_a_store_in_parts_gives_the_same_hits(project, monkeypatch):
    for day, text in enumerate(["fig", "a fig, a fig", "figs", "plum"], 1):
        project.add(f"{day}.txt", text)
        with project.pipeline() as pipeline:
            pipeline.arrivals = dict.fromkeys(pipeline.new_files(), date(2024, 5, day))
            pipeline.take_in()
    project.process(until="ocr_text")
    monkeypatch.setattr("ocr_assets.tools.search.searching._PAGES_AT_ONCE", 2)
    hits = search(project.pipeline().reader, patterns_of("fig"), Filters(), 1)
    assert hits["name"].to_list() == ["2.txt", "1.txt", "3.txt"]
    assert hits["text"][0] == "a fig, a fig"
    assert hits["part"].n_unique() == 2


def test_the_review_pages_search_follows_the_store(project):
    def found():
        return sorted(listing.narrowed(listing.everything(), View(q="apple"))["name"])

    project.add("one.txt", "apple")
    project.process(until="ocr_text")
    listing = Listing(project.pipeline().reader)
    assert found() == ["one.txt"]
    project.add("two.txt", "apple pie")
    project.process(until="ocr_text")
    assert found() == ["one.txt", "two.txt"]
    forget(project.pipeline().store, "one.txt", SCHEMAS)
    assert found() == ["two.txt"]


def test_the_command_prints_name_page_and_snippet(filled):
    output = filled.cli("search", "strasse", "cafe")
    assert output.startswith("german.txt  page 1  ")
    assert "im [Cafe] an der [Straße] getroffen" in output
    assert "\x1b" not in filled.cli("search", "zebra")


@pytest.mark.slow
def test_the_command_prints_json_lines(filled):
    hit = json.loads(filled.cli("search", "harbour", "--format", "jsonl"))
    assert (hit["name"], hit["page"], hit["snippet"]) == ("english.txt", 1, ENGLISH)


@pytest.mark.slow
def test_an_empty_query_is_refused(filled):
    assert "Name a word" in filled.cli("search", '""', status=2)


@pytest.mark.slow
def test_a_query_in_another_encoding_is_refused(filled):
    assert "not UTF-8" in filled.cli("search", "caf\udce9", status=2)


@pytest.mark.slow
def test_a_misspelt_filter_is_pointed_out(filled):
    hint = filled.cli("search", "a", "--class", "invoce", "--language", "english")
    assert "None has the class invoce" in hint
    assert re.search(r"None has the language english; the store has .*\ben\b", hint)
