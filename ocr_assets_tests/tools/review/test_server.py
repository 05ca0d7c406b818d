import html
import json
import re
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlencode

import pytest
from PIL import Image

from ocr_assets.evaluation.truth import read_truth
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.forgetting import forget
from ocr_assets_tests.tools.review.serving import MARKUP, MARKUP_NAME, RECEIPT, id_of, served

pytest_plugins = ["ocr_assets_tests.network"]


class Site:
    def __init__(self, project, address):
        self.project = project
        self.address = address

    def ask(self, path, form=None, status=200, **headers):
        connection = HTTPConnection(self.address.removeprefix("http://"))
        connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        self.response = connection.getresponse()
        content = self.response.read()
        connection.close()
        assert self.response.status in (status if isinstance(status, tuple) else [status]), content
        return content if content.startswith(b"\xff") else content.decode()

    def path(self, name):
        return f"/documents/{id_of(self.project, name)}"

    def names(self, **query):
        page = self.ask(f"/?{urlencode(query)}")
        return [html.unescape(name) for name in re.findall(r'class="name"[^>]*>([^<]*)</a>', page)]

    def field(self, name, value="", status=303, document="receipt.txt", **more):
        form = {"kind": "field", "name": name, "value": value, **more}
        return self.ask(self.path(document), form, status)

    def label(self, document, value="", **more):
        self.ask(self.path(document), {"kind": "class", "value": value, **more}, 303)
        while self.response.status != 204:
            self.ask(f"{self.path(document)}/recomputed", status=(202, 204))

    def stored(self, name, columns="value, corrected", document="receipt.txt"):
        query = f"select {columns} from fields where doc_id = ? and name = ?"
        return self.project.sql(query, id_of(self.project, document), name)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with served(tmp_path_factory.mktemp("review")) as (project, address):
        yield Site(project, address)


@pytest.fixture
def site(running):
    running.project.pipeline().store.change_corrections(lambda rows: rows.clear())
    return running


def test_the_list_searches_and_filters(site):
    assert {"receipt.txt", "note.txt", MARKUP_NAME, "broken.pdf"} < set(site.names())
    assert site.names(q="BÁKERY") == site.names(label="receipt", q="total") == ["receipt.txt"]
    assert "<mark>BAKERY</mark>" in site.ask("/?q=bakery")
    assert site.names(until="2020-01-01") == site.names(language="xx") == []


def test_a_hit_opens_on_its_page(site):
    link = html.unescape(re.search(r'href="(/documents/[^"]+)"', site.ask("/?q=omega"))[1])
    assert "page=1" not in link
    assert "<mark>Omega</mark>" in site.ask(link)


def test_the_queue_has_the_least_sure_first(site):
    page = site.ask("/?show=queue")
    sureness = [int(each) for each in re.findall(r"(\d+)% sure", page)]
    assert len(sureness) > 1
    assert sureness == sorted(sureness)
    assert MARKUP_NAME in site.names(show="queue")


def test_a_corrected_field_wins_survives_recomputing_and_can_be_undone(site):
    site.field("total", "£ 1,234.5")
    with site.project.pipeline(redo=["fields"]) as pipeline:
        pipeline.catch_up(["fields"])
    assert site.stored("total") == [("1234.50", True)]
    assert str(site.project.sql("select max(total) from receipts")[0][0]) == "1234.500"
    assert site.names(show="corrected") == ["receipt.txt"]
    site.field("total", undo="true")
    assert site.stored("total") == [("5.50", False)]


def test_confirming_keeps_the_printed_text_and_the_box(site):
    columns = "value, text, page, x0, y1"
    before = site.stored("date", columns)
    site.field("date", "2024-03-23")
    assert site.stored("date", columns) == before
    assert site.stored("date") == [("2024-03-23", True)]


def test_a_typed_date_follows_the_order_of_the_document(site):
    site.field("date", "04/03/2024")
    assert site.stored("date") == [("2024-03-04", True)]


def test_an_emptied_field_has_no_row(site):
    site.field("total", " ")
    assert site.stored("total") == []
    assert "not on this document" in site.ask(site.path("receipt.txt"))


def test_picked_words_give_the_box(site):
    index = RECEIPT.split().index("10.00")
    site.field("total", "10.00", page=1, words=index)
    box = site.project.sql("select x0, y0, x1, y1 from words where text = '10.00'")
    assert site.stored("total", "x0, y0, x1, y1") == box


def test_a_corrected_class_brings_its_fields_and_can_be_undone(site):
    assert site.stored("total", document="note.txt") == []
    site.label("note.txt", "RECEIPT")
    assert site.stored("total", document="note.txt") == [("12.40", False)]
    site.label("note.txt", undo="true")
    assert site.stored("total", document="note.txt") == []


def test_a_new_class_takes_a_document_off_the_queue(site):
    site.label(MARKUP_NAME, new_class=" odd  one ")
    assert site.names(label="odd one") == [MARKUP_NAME]
    assert MARKUP_NAME not in site.names(show="queue")
    following = site.names(show="queue")[0]
    page = site.ask(f"{site.path(MARKUP_NAME)}?show=queue")
    assert re.search(f'href="{site.path(following)}[^"]*" data-key="j"', page)
    site.label(MARKUP_NAME, undo="true")


def test_corrections_become_a_truth_that_evaluate_reads(site, tmp_path):
    site.project.cli("truth", "--out", tmp_path, status=2)
    site.field("total", "6")
    site.ask(site.path("receipt.txt"), {"kind": "class", "value": "receipt"}, 303)
    site.ask(site.path("saved.html"), {"kind": "class", "value": "unknown"}, 303)
    assert "2 documents " in site.project.cli("truth", "--out", tmp_path)
    line, unknown = map(json.loads, (tmp_path / "truth.jsonl").read_text().splitlines())
    assert unknown["class"] is None
    assert (line["class"], line["fields"]) == ("receipt", {"total": "6.00"})
    truth, _ = read_truth(tmp_path, site.project.pipeline().config.classes)
    assert truth.path.read_text() == RECEIPT
    assert "exists already" in site.project.cli("truth", "--out", tmp_path, status=2)


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"name": "total", "value": "much"}, "not one number"),
        ({"name": "date", "value": "31/02/2024"}, "not one date"),
        ({"name": "colour", "value": "red"}, "no such field"),
        ({"name": "total", "value": "1", "words": "-1"}, "no such words"),
        ({"name": "total", "value": "1", "words": "one"}, "Wrong words"),
        ({"name": "label", "kind": "class"}, "Name the class"),
    ],
)
def test_a_wrong_entry_is_explained_and_not_kept(site, form, message):
    assert message in site.field(status=422, **form)
    assert site.project.sql("from corrections") == []


def test_wrong_addresses_are_explained(site):
    assert "since" in site.ask("/?since=soon", status=422)
    site.ask("/documents/nothing", status=404)
    site.ask(f"{site.path('note.txt')}/picture?page=9", status=422)
    assert "note.txt" in site.ask("/?at=999999")


def test_a_file_that_failed_shows_its_reason(site):
    (reason,) = site.project.sql("select reason from files where name = 'broken.pdf'")[0]
    assert reason in html.unescape(site.ask(site.path("broken.pdf")))


def test_text_and_names_are_never_markup(site):
    for path in ("/?q=stays", site.path(MARKUP_NAME), f"/?{urlencode({'q': MARKUP})}"):
        page = site.ask(path)
        assert "&lt;script&gt;" in page.replace("<mark>", "")
        assert not re.search("<img src=x|<script>|<b ", page)
    assert "default-src 'none'" in site.response.headers["Content-Security-Policy"]


def test_a_web_page_is_served_as_a_picture(site):
    assert Image.open(BytesIO(site.ask(f"{site.path('saved.html')}/picture"))).format == "JPEG"
    assert "alert(4)" not in site.ask(site.path("saved.html"))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(site, headers):
    site.ask("/", status=403, **headers)
    site.ask(site.path("note.txt"), {"kind": "class", "value": "chat"}, 403, **headers)
    assert site.project.sql("from corrections") == []


@pytest.mark.slow
def test_a_port_in_use_is_explained(site):
    port = site.address.rpartition(":")[2]
    assert "--port" in site.project.cli("review", "--port", port, status=2)


@pytest.mark.slow
def test_a_new_document_appears_and_a_forgotten_one_goes(site):
    site.project.add("late.txt", "Quokka")
    site.project.process(until="ocr_text")
    assert site.names(q="quokka") == ["late.txt"]
    path = site.path("late.txt")
    assert "Quokka" in site.ask(path)
    forget(site.project.pipeline().store, path.rpartition("/")[2], SCHEMAS)
    assert site.names(q="quokka") == []
    site.ask(f"{path}/picture", status=404)


@pytest.mark.slow
def test_a_class_that_a_later_run_brings_has_its_fields_and_their_types(site):
    classes = site.project.folder / "party.yaml"
    classes.write_text("name: party\ncues: [apples]\nfields:\n  cost: {type: amount}\n")
    site.project.process(classes=classes)
    site.field("cost", "12,4", document="note.txt")
    assert site.stored("cost", document="note.txt") == [("12.40", True)]


def test_a_document_that_lacks_a_required_field_is_in_the_queue(site):
    site.label(MARKUP_NAME, new_class="receipt")
    assert MARKUP_NAME in site.names(show="queue")
    site.label(MARKUP_NAME, undo="true")
