import csv
import html
import json
import re
import time
from http.client import HTTPConnection
from io import BytesIO, StringIO
from urllib.parse import urlencode

import pytest
from PIL import Image
from textractor.entities.document import Document

from ocr_assets.evaluation.truth import read_truth
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.forgetting import forget
from ocr_assets.store.ledger import EVERY_DAY
from ocr_assets.tools.export.exporting import choose, export
from ocr_assets_tests.tools.review.serving import (
    MARKUP,
    MARKUP_NAME,
    RECEIPT,
    clear_corrections,
    id_of,
    served,
)

pytest_plugins = ["ocr_assets_tests.network"]


class Site:
    def __init__(self, project, address, token):
        self.project = project
        self.address = address
        self.token = token

    def ask(self, path, form=None, status=200, **headers):
        """`form` may also be the body itself."""
        body = urlencode(form) if isinstance(form, dict) else form
        headers = {"Authorization": f"Bearer {self.token}"} | headers
        connection = HTTPConnection(self.address.removeprefix("http://"))
        connection.request("GET" if form is None else "POST", path, body, headers)
        self.response = connection.getresponse()
        content = self.response.read()
        connection.close()
        assert self.response.status == status, content
        return content if content.startswith(b"\xff") else content.decode()

    def until(self, path, is_ready):
        deadline = time.monotonic() + 90
        while not is_ready(page := self.ask(path)):
            assert time.monotonic() < deadline, page
            time.sleep(0.5)
        return page

    def add(self, name, content, status=204):
        return self.ask(f"/files?{urlencode({'name': name})}", content, status)

    def table(self, **query):
        text = self.ask(f"/list.csv?{urlencode(query)}")
        return list(csv.DictReader(StringIO(text.removeprefix("\ufeff"))))

    def path(self, name):
        return f"/documents/{id_of(self.project, name)}"

    def names(self, **query):
        page = self.ask(f"/?{urlencode(query)}")
        return [html.unescape(name) for name in re.findall(r'class="name"[^>]*>([^<]*)</a>', page)]

    def rows(self, document):
        return re.findall(r'name="name" value="(\w+/[^"]+)"', self.ask(self.path(document)))

    def read(self, name, text):
        self.add(name, text.encode())
        self.until("/", lambda page: 'id="reading"' not in page)

    def field(self, name, value="", status=303, document="receipt.txt", **more):
        form = {"kind": "field", "name": name, "value": value, **more}
        return self.ask(self.path(document), form, status)

    def post(self, document, **form):
        """Returns the page, once the document has been computed again."""
        self.ask(self.path(document), form, 303)
        return self.until(self.path(document), lambda page: 'id="stale"' not in page)

    def label(self, document, value="", **more):
        self.post(document, kind="class", value=value, **more)

    def stored(self, name, columns="value, corrected", document="receipt.txt"):
        query = f"select {columns} from fields where doc_id = ? and name = ?"
        return self.project.sql(query, id_of(self.project, document), name)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with served(tmp_path_factory.mktemp("review")) as parts:
        yield Site(*parts)


@pytest.fixture
def site(running):
    clear_corrections(running.project)
    return running


def test_the_list_searches_and_filters(site):
    assert {"receipt.txt", "note.txt", MARKUP_NAME, "broken.pdf"} < set(site.names())
    assert site.names(q="BÁKERY") == site.names(label="receipt", q="total") == ["receipt.txt"]
    assert "<mark>BAKERY</mark>" in site.ask("/?q=bakery")
    assert site.names(until="2020-01-01") == site.names(language="xx") == []


def test_a_hit_opens_on_its_page(site):
    link = html.unescape(re.search(r'href="([^"]+/documents/[^"]+)"', site.ask("/?q=omega"))[1])
    assert "page=1" not in link
    assert "<mark>Omega</mark>" in site.ask(link)


def test_the_queue_has_the_least_sure_first(site):
    confidences = list(map(int, re.findall(r"(\d+)% sure<", site.ask("/?show=queue"))))
    assert len(confidences) > 1
    assert confidences == sorted(confidences)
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
    assert re.search(f'{site.path(following)}[^"]*" data-key="j"', page)
    site.label(MARKUP_NAME, undo="true")


def test_corrections_become_a_truth_that_evaluate_reads(site, tmp_path):
    site.project.cli("truth", "--out", tmp_path, status=2)
    site.field("total", "6")
    site.ask(site.path("receipt.txt"), {"kind": "class", "value": "receipt"}, 303)
    site.post("stack.txt", kind="boundary", value="split", page=2)
    site.label("stack.txt", "letter", part=1)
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


def test_nothing_is_read_or_changed_without_the_token(site):
    document = site.path("note.txt")
    for wrong in (
        {"Authorization": ""},
        {"Authorization": "Bearer é", "Cookie": "ocr_assets_token="},
    ):
        for path in (
            "/",
            "/?token=guess",
            "/list.csv",
            "/revision",
            document,
            f"{document}/picture",
        ):
            assert "note.txt" not in site.ask(path, status=403, **wrong)
        site.ask(document, {"kind": "class", "value": "chat"}, 403, **wrong)
        site.ask("/files?name=a.txt", b"text", 403, **wrong)
    site.ask("/static/../app.py", status=404, Authorization="")
    assert site.project.sql("from corrections") == []


def test_the_token_in_the_address_gives_a_cookie_for_a_secret_path(site):
    assert site.token not in site.ask(f"/?token={site.token}", Authorization="")
    cookie, path, *flags = site.response.headers["Set-Cookie"].split("; ")
    assert flags == ["HttpOnly", "SameSite=Strict"]
    root = re.fullmatch(r"Path=(/session-\w{24})", path)[1]
    assert "note.txt" in site.ask(f"{root}/", Authorization="", Cookie=cookie)
    assert root not in site.ask("/", status=403, Authorization="")


def test_a_pass_shows_each_document_once_whatever_is_saved(site):
    site.label("note.txt", "receipt")
    queue, shown = site.names(show="queue"), []
    link = f"{site.path(queue[0])}?show=queue"
    while link:
        page = site.ask(link)
        shown.append(html.unescape(re.search("<h1[^>]*>(.*)</h1>", page)[1]))
        address = html.unescape(re.search('data-address="([^"]+)"', page)[1])
        form = {"kind": "field", "name": "date"} if "field-date" in page else {"kind": "class"}
        site.ask(address, form | {"value": "2024-01-31" if "name" in form else "chat"}, 303)
        after = re.search(
            'href="([^"]+)" data-key="j"', site.ask(site.response.headers["Location"])
        )
        link = after and html.unescape(after[1])
    assert len(queue) > 3
    assert shown == queue


def test_a_pass_from_before_a_restart_skips_nothing(site):
    site.label(MARKUP_NAME, "chat")
    page = site.ask(f"{site.path(MARKUP_NAME)}?show=queue&at=2&order=lost")
    assert re.search(f'{site.path(site.names(show="queue")[0])}[^"]*" data-key="j"', page)


def test_forms_are_saved_together_or_not_at_all(site):
    path = site.path("receipt.txt")
    seen = re.search(r'value="total">\s*<input[^>]*name="seen" value="(\w+)"', site.ask(path))[1]
    site.field("total", "9")
    body = f"kind=field&name=tip&value=1\nkind=field&name=total&value=5.50&seen={seen}"
    assert "changed to 9.00" in site.ask(path, body, 409)
    assert site.response.headers["Refused-Line"] == "1"
    assert site.project.sql("select name, value from corrections") == [("total", "9.00")]


def test_a_price_with_its_tax_code_is_an_amount(site):
    site.field("total", "75.00SR")
    assert site.stored("total") == [("75.00", True)]


@pytest.mark.parametrize(
    ("status", "names"),
    [
        ("failed", ["broken.pdf", "empty.pdf"]),
        ("skipped", ["data.json"]),
        ("partial", ["locked.eml"]),
        ("duplicate", ["second copy.txt"]),
    ],
)
def test_files_that_were_not_read_are_listed_with_count_and_reason(site, status, names):
    assert sorted(site.names(show=status)) == names
    page = html.unescape(site.ask(f"/?show={status}"))
    assert re.search(rf'aria-current="page">\s*\w+ <span class="count">{len(names)}<', page)
    for (reason,) in site.project.sql("select reason from files where status = ?", status):
        assert reason in page
    assert "Waiting" not in site.ask("/")
    assert site.names(show=status, q=names[-1]) == names[-1:]


def test_corrected_values_and_the_names_of_duplicates_are_found(site):
    assert site.names(q="wombat") == []
    site.field("sender", "Wombat & Sons")
    assert "Corrected to: <mark>Wombat</mark>" in site.ask("/?q=wombat")
    site.field("sender", undo="true")
    assert site.names(q="wombat") == []
    assert site.names(q='"second copy"') == ["note.txt"]


def test_the_list_is_downloaded_with_its_corrections_as_text(site):
    site.field("sender", '=HYPERLINK("x"), é')
    site.field("total", "-4")
    (row,) = site.table(q="bakery")
    assert (row["file"], row["class"], row["date"]) == ("receipt.txt", "receipt", "2024-03-23")
    assert (row["sender"], row["total"]) == ('\'=HYPERLINK("x"), é', "-4.00")
    assert [row["file"] for row in site.table()] == site.names()
    assert "The file is empty." in [row["reason"] for row in site.table(show="failed")]
    assert site.table(q="nowhere") == []


def test_a_file_is_split_and_joined_and_each_part_has_its_own_corrections(site):
    assert "Document 1 of 2" in site.post("stack.txt", kind="boundary", value="split", page=2)
    site.label("stack.txt", "receipt", part=1)
    site.field("tip", "1", document="stack.txt", part=1)
    rows = site.table(q="stack.txt")
    assert [(row["part"], row["total"], row["tip"]) for row in rows] == [
        ("0", "", ""),
        ("1", "7.25", "1.00"),
    ]
    assert ["date" in row["to_check"] for row in rows] == [False, True]
    assert "stack.txt" in site.names(label="receipt")
    assert 'value="7.25"' in site.ask(f"{site.path('stack.txt')}?page=2")
    assert re.search('part=1" data-key="j"', site.ask(site.path("stack.txt")))
    assert "Split this file" in site.post("stack.txt", kind="boundary", value="join", part=1)
    assert "have changed" in site.field("tip", "2", 409, "stack.txt", part=1)
    site.post("stack.txt", kind="boundary", undo="true")
    assert site.project.sql("from corrections where kind = 'boundary'") == []


def test_rows_are_checked_like_any_other_correction(site):
    def send(name, status=422, **form):
        return site.ask(site.path("receipt.txt"), {"kind": "row", "name": name, **form}, status)

    bread, _ = site.rows("receipt.txt")
    assert "not one number" in send(bread, **{"cell:amount": "much"})
    assert "no such table or column" in send(bread, **{"cell:colour": "red"})
    assert "no such row" in send("line_items/9-9-9", value="remove")
    assert "Fill in" in send("line_items/")
    assert "somewhere else" in send(bread, 409, seen="older", value="remove")
    send(bread, 303, **{"cell:description": "Brioche"})
    assert site.names(show="corrected") == site.names(q="brioche") == ["receipt.txt"]


def test_a_correction_carries_over_to_the_senders_next_document(site):
    site.read("next.txt", RECEIPT.replace("4711", "4712").replace("23/03", "24/03"))
    assert site.names()[0] == "next.txt"
    site.field("sender", "Corner Bakery Ltd")
    site.until(site.path("next.txt"), lambda page: 'value="Corner Bakery Ltd"' in page)
    forget(site.project.pipeline().store, "next.txt", SCHEMAS)


STATEMENT = """NORTH BANK
Bank statement
Period 1 - 31 March 2024
Opening balance     100.00

Date     Description     Amount     Balance
02/03    Rent            -60.00       40.00
05/03    Wages           800.00      540.00
09/03    Shop            -15.00      525.00

Closing balance     525.00
"""


def test_a_failed_check_of_a_classs_own_table_stays_in_the_queue_until_it_is_mended(site):
    site.read("march.txt", STATEMENT)
    assert 'badge doubt">transactions' in site.ask("/?show=queue")
    page = site.ask(site.path("march.txt"))
    assert "does not add up" in page
    wages = site.rows("march.txt")[1]
    assert "first in the marked row" in page
    assert re.findall(r'(?s)faulty".*?value="(transactions/[^"]+)"', page) == [wages]
    assert "✓ adds up" in site.post("march.txt", kind="row", name=wages, **{"cell:amount": "500"})
    assert 'badge doubt">transactions' not in site.ask("/?show=queue")
    assert site.project.sql("select sum(amount)::integer from transactions") == [(425,)]
    site.post("march.txt", kind="row", name=wages, **{"cell:date": "06/03"})
    days = [row["date"] for row in site.table(table="transactions")]
    assert days == ["2024-03-02", "2024-03-06", "2024-03-09"]


def test_a_changed_number_keeps_the_point_that_the_page_showed(site):
    site.read("kasse.txt", RECEIPT.replace(".", ",").replace("4711", "815"))
    for typed, value in (("1.125", "1125.00"), ("1,125", "1.125"), ("1.126", "1.126")):
        site.field("tip", typed, document="kasse.txt")
        assert site.stored("tip", document="kasse.txt") == [(value, True)]
    forget(site.project.pipeline().store, "kasse.txt", SCHEMAS)


def test_the_download_marks_a_second_copy_of_a_bill(site):
    site.read("photo.txt", f"{RECEIPT}\n")
    copies = {row["file"]: row["same_as"] for row in site.table(label="receipt")}
    assert copies == {"photo.txt": "receipt.txt", "receipt.txt": ""}
    forget(site.project.pipeline().store, "photo.txt", SCHEMAS)


@pytest.mark.parametrize("name", ["", "..", "a/", "x" * 256])
def test_a_file_needs_a_name(site, name):
    assert "Name the file" in site.add(name, b"text", 422)


def test_an_added_file_is_archived_and_read_and_its_name_is_no_path(site):
    site.add("../../up\x00.txt", iter([b"An okapi", b" came by."]))
    doc_id, path = site.project.sql("select doc_id, path from files where name = 'up .txt'")[0]
    assert path == "dropped:/up .txt"
    assert site.project.pipeline().store.originals.path(doc_id).read_text() == "An okapi came by."
    assert list(site.project.folder.parent.rglob("up*.txt")) == []
    site.until("/?q=okapi", lambda page: "<mark>okapi" in page and 'id="reading"' not in page)
    assert site.project.sql("select status from files where doc_id = ?", doc_id) == [("modeled",)]
    site.add("again.txt", b"An okapi came by.")
    assert "again.txt" in site.names(show="duplicate")
    forget(site.project.pipeline().store, doc_id, SCHEMAS)
    assert "was forgotten" in site.add("back.txt", b"An okapi came by.", 422)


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


def test_corrected_values_and_rows_reach_the_exports_and_the_download(site, tmp_path):
    bread, butter = site.rows("receipt.txt")
    site.post("receipt.txt", kind="row", name=bread, **{"cell:description": "=Brioche"})
    site.post("receipt.txt", kind="row", name=butter, value="remove")
    site.post("receipt.txt", kind="row", name="line_items/", **{"cell:amount": "4,3"})
    site.field("total", "7,5")
    site.field("date")
    pipeline = site.project.pipeline()
    for format in ("csv", "textract"):
        export(pipeline, choose(pipeline, EVERY_DAY, names=["receipt.txt"]), format, str(tmp_path))
    rows = csv.DictReader((tmp_path / "receipt.fields.csv").read_text().splitlines())
    fields = {row["name"]: (row["value"], row["corrected"]) for row in rows}
    assert (fields["total"], fields["sender"][1]) == (("7.50", "true"), "false")
    assert "date" not in fields
    items = csv.DictReader((tmp_path / "receipt.rows-line_items.csv").read_text().splitlines())
    for rows in (items, site.table(q="bakery", table="line_items")):
        assert [(row["description"], row["amount"], row["adds_up"]) for row in rows] == [
            ("'=Brioche", "3.20", "true"),
            ("", "4.30", "true"),
        ]
    assert "No class has" in site.ask("/list.csv?table=nothing", status=422)
    queries = Document.open(str(tmp_path / "receipt.json")).queries
    answers = {query.alias: query.result.answer for query in queries}
    assert answers == {name: value for name, (value, _) in fields.items()}
