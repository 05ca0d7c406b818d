import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.errors import DocumentError
from ocr_assets.stages.reading import paging
from ocr_assets.stages.reading.block_source import BlockSource
from ocr_assets.stages.reading.html import html_blocks
from ocr_assets_tests.stages.reading.support import blocks, cells, tables

STORY = (
    "<p>" + "The ferry to the island leaves every morning and carries many people. " * 4 + "</p>"
)
MENU = '<div><a href="/">Home</a> <a href="/shop">Shop</a> <a href="/help">Help</a></div>'


@pytest.fixture
def read(pages_of, tmp_path):
    def pages(body):
        (tmp_path / "page").write_text(f"<!DOCTYPE html><html><body>{body}</body></html>", "utf-8")
        return pages_of(tmp_path / "page")

    return pages


def table(*rows, attributes=""):
    body = "".join(f"<tr>{''.join(f'<td>{text}</td>' for text in row)}</tr>" for row in rows)
    return f"<table {attributes}>{body}</table>"


def test_headings_lists_and_code_are_declared(read):
    (page,) = read(
        "<h1>Guide</h1><p>Read <b>th</b>is\n first.</p><h3>Steps</h3>"
        "<ol start=3><li><p>Pack</p><ul><li>Boots</ul><li>Go</ol><pre>a = 1\nb = 2</pre>"
    )
    assert blocks(page) == [
        ("heading", 1, "Guide"),
        ("text", None, "Read this first."),
        ("heading", 3, "Steps"),
        ("list_item", 1, "3. Pack"),
        ("list_item", 2, "• Boots"),
        ("list_item", 1, "4. Go"),
        ("code", None, "a = 1 b = 2"),
    ]


def test_a_table_keeps_its_spans_its_empty_cells_and_its_header(read):
    pages = read(
        "<table><tfoot><tr><td colspan=2>Sum<td>9</tfoot>"
        "<thead><tr><th rowspan=2>Course<th colspan=2>Fee<tr><th>Child<th>Adult</thead>"
        "<tbody><tr><td>Parent and toddler splash<td><td>4.50</table>"
    )
    assert tables(pages) == [
        [
            [("Course", 2, 1), ("Fee", 1, 2)],
            ["Child", "Adult"],
            ["Parent and toddler splash", "", "4.50"],
            [("Sum", 1, 2), "9"],
        ]
    ]
    assert [cell["text"] for cell in cells(pages) if cell["is_header"]][-1] == "Adult"


def test_an_article_keeps_the_lists_in_its_cells_and_loses_its_menus(read):
    hours = table(["Monday", "<ul><li>lanes 06:30<li>family swim</ul>"], ["Friday", "closed"])
    (page,) = read(
        f"{MENU}<article><h1>Pool</h1>{STORY}{hours}{STORY}</article>"
        "<div class=sidebar>Subscribe for $4.99</div><footer>Cookie settings</footer>"
    )
    assert tables([page]) == [[["Monday", "• lanes 06:30 • family swim"], ["Friday", "closed"]]]
    assert page["text"].startswith("Pool\nThe ferry")
    assert not any(word in page["text"] for word in ("Shop", "Subscribe", "Cookie"))


@pytest.mark.parametrize("menu", ["", MENU, f"<nav>{MENU}</nav>"])
@pytest.mark.parametrize(
    "total",
    [
        "<p>Total due 120.00</p>",
        table(["Gesamtbetrag", "120,00 €"], ["IBAN", "DE02"]),
        "Charged to your card: ¥120",
        "Thank you for your order from Moss Ltd. With its tax the total is 120.00, due in 30 days.",
    ],
)
def test_a_bill_keeps_its_header_and_footer(read, menu, total):
    (page,) = read(
        f"{menu}<header>Moss Ltd</header><main>{STORY * 5}</main><footer>{total}</footer>"
    )
    assert blocks(page)[0] == ("header", None, "Moss Ltd")
    assert "120" in page["text"]
    assert "Shop" not in page["text"]


def test_a_dialog_is_kept_only_for_a_bill(read):
    dialogs = "<div role=dialog>Accept cookies</div><div role=dialog><p>Total 120.00</div>"
    (page,) = read(f"{MENU}<main>{STORY}</main>{dialogs}")
    assert page["text"].endswith("people.\nTotal 120.00")


def test_a_page_that_only_its_scripts_fill_says_so(read):
    (page,) = read("<div id=root></div><script src=app.js></script>")
    assert "without its scripts" in page["problem"]


@pytest.mark.parametrize("start", ["<font face=Arial>", "<a name=top></a>", "<img src=logo.png>"])
def test_a_fragment_is_a_web_page(pages_of, tmp_path, start):
    (tmp_path / "page").write_text(f"{start}Total <b>5.00</b>")
    assert pages_of(tmp_path / "page")[0]["text"] == "Total 5.00"


def test_a_mails_layout_is_no_table_but_its_items_are(read):
    items = [["Item", "Price"], ["Rope", "4.00"], ["Sail", "90.00"]]
    columns = table(["Moss Ltd<br>Quay 1<br>Hull", "Phone<br>Fax<br>Web", "Bank<br>IBAN<br>BIC"])
    links = table(["Shop", "Help"], ["News", "Jobs"], attributes="role=presentation")
    pages = read(table(["<h1>Order</h1>", "No. 7"], [table(*items), "Thanks"], [columns], [links]))
    assert tables(pages) == [items]
    assert "Moss Ltd Phone Bank\nQuay 1 Fax IBAN" in pages[0]["text"]


def test_rows_that_are_styled_as_a_table_are_one(read):
    rows = [["Item", "Price"], ["Rope", "4.00"], ["Sail", "90.00"]]
    divs = "".join(f"<div class=line><span>{a}</span><span>{b}</span></div>" for a, b in rows)
    assert tables(read(f"<style>.line {{ display: flex }}</style>{divs}")) == [rows]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("a <span style='DISPLAY: none'>b</span> <i hidden>c</i> <del>d</del> e", "a e"),
        (
            "<style>.x{display:none} @media print{.y{display:none}}</style>"
            "<p class=x>a<p class=y>b",
            "b",
        ),
        ("<style>.x{display:none} .x.on{display:block}</style><p class='x on'>a", "a"),
        ("Total <s>99.00</s> 80.00", "Total 80.00"),
        ("100<sup>1</sup> m<sup>2</sup> $84<sup>50</sup>", "100 ¹ m² $84.50"),
        (
            "Name <input value=Ada><input type=password value=x><input type=radio checked>",
            "Name Ada ☒",
        ),
        ("a</body></html><p>b", "a\nb"),
        ("<table>stray<form><tr><td>a<td>b</form></table>", "stray\na b"),
        ("<font><div>" * 900 + "deep", "deep"),
        ("a<iframe srcdoc='&lt;p>b'>c</iframe><iframe src=d>e</iframe>", "a\nb"),
        ("<template>a</template><div><template shadowrootmode=open>b</template></div>", "b"),
        ("Rech&shy;nung&nbsp;7", "Rechnung 7"),
    ],
)
def test_the_text_is_what_a_browser_shows(read, html, text):
    assert read(html)[0]["text"] == text


@pytest.mark.parametrize("opening", ["<div>" * 5000, "<table><tr><td>" * 600])
def test_too_deep_a_page_is_refused_and_not_cut_short(read, opening):
    with pytest.raises(DocumentError, match="nested too deeply"):
        read(f"{opening}text")


def test_a_long_table_continues_over_pages(read, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_CHARACTERS", 100)
    rows = [["Name", "Size"], *([f"part {number}", str(number)] for number in range(30))]
    pages = read(f"{table(['a', '1'], ['b', '2'])}{table(*rows)}")
    assert len(pages) > 3
    assert [row for part in tables(pages)[1:] for row in part] == rows
    assert {cell["continues"] for cell in cells(pages) if cell["table_index"] > 1} == {1}


TAGS = ["p", "div", "table", "tr", "td", "td rowspan=3", "th colspan=2", "ul", "li", "h2", "footer"]
TAGS += ["div class=row", "pre", "br", "caption", "thead"]
PIECES = [*(f"<{tag}>" for tag in TAGS), *(f"</{tag.split()[0]}>" for tag in TAGS), *[None] * 15]


@given(st.lists(st.sampled_from(PIECES), max_size=60))
def test_any_markup_gives_each_word_once(pieces):
    html = "".join(piece or f" w{index} " for index, piece in enumerate(pieces))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paging, "PAGE_CHARACTERS", 30)
        source = BlockSource("html", "html", html_blocks(html))
    pages = [source.read(index + 1, None) for index in range(len(source.sizes()))]
    words = [word.text for page in pages for word in page.words if word.text != "•"]
    assert sorted(words) == sorted(f"w{index}" for index, piece in enumerate(pieces) if not piece)
