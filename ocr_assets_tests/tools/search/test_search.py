import json
import re
import threading
from datetime import date

import polars as pl
import pytest
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.forgetting import forget
from ocr_assets.tools.review.listing import Listing
from ocr_assets.tools.review.view import View
from ocr_assets.tools.search import searching
from ocr_assets.tools.search.live import LiveSearch
from ocr_assets.tools.search.ranking import rank
from ocr_assets.tools.search.searching import Filters, search, snippets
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
    return sorted(search(reader, patterns_of(query), Filters(**filters))["name"])


def ranked(query, **texts):
    pages = pl.DataFrame(
        {"doc_id": name, "page": number, "source": "regions", "text": text}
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


def test_a_store_in_sections_gives_the_same_hits(project, monkeypatch):
    for day, text in enumerate(["fig", "a fig, a fig", "figs", "plum"], 1):
        project.add(f"{day}.txt", text)
        with project.pipeline() as pipeline:
            pipeline.arrivals = dict.fromkeys(pipeline.new_files(), date(2024, 5, day))
            pipeline.take_in()
    project.process(until="ocr_text")
    monkeypatch.setattr("ocr_assets.tools.search.searching._PAGES_AT_ONCE", 2)
    reader, patterns = project.pipeline().reader, patterns_of("fig")
    hits = search(reader, patterns, Filters())
    assert hits["name"].to_list() == ["2.txt", "1.txt", "3.txt"]
    assert "".join(text for text, _ in snippets(reader, hits, patterns)[0]) == "a fig, a fig"
    assert hits["section"].n_unique() > 1

    may_go_on, page_texts = threading.Event(), searching.page_texts

    def slow_for_the_oldest(reader, documents, **options):
        if "1.txt" in documents["name"]:
            may_go_on.wait()
        return page_texts(reader, documents, **options)

    monkeypatch.setattr(searching, "page_texts", slow_for_the_oldest)
    live = LiveSearch(reader, patterns)
    first, is_complete = live.hits(0)
    may_go_on.set()
    assert (len(first) < 3, is_complete) == (True, False)
    assert (len(live.hits(None)[0]), live.hits(0)[1]) == (3, True)


def test_words_and_phrases_are_found_across_the_lines_of_a_column(project):
    left = ["The supplier shall send each quar-", "terly statement to the buyer before the"]
    left += ["agreed day, and shall keep a copy of it"] * 8
    right = ["Nothing in this text gives either of them"] * 10
    pdf = Canvas(str(project.inbox / "columns.pdf"))
    for row, (one, other) in enumerate(zip(left, right, strict=True)):
        pdf.drawString(50, 700 - 14 * row, one)
        pdf.drawString(320, 700 - 14 * row, other)
    pdf.save()
    project.process(until="flattened_regions")
    assert "quar- Nothing" in " ".join(project.sql("select text from ocr_text")[0][0].split())
    for query in ("quarterly", '"before the agreed day"', '"copy of it nothing"'):
        assert names(project.pipeline().reader, query) == ["columns.pdf"]


def test_the_review_pages_search_follows_the_store(project):
    def found():
        return sorted(listing.lists(View(q="apple")).documents["name"])

    project.add("one.txt", "apple")
    project.process(until="ocr_text")
    listing = Listing(project.pipeline().reader, {})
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
