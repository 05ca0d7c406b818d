import io
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.errors import NotADocumentError
from ocr_assets.stages.reading import paging, text
from ocr_assets.stages.reading.formats import open_source

LETTER = (
    "Sehr geehrte Frau Müller,\nvielen Dank für die Überweisung über 12 € für die größere Fähre."
)
STORY = "The new ferry to the island leaves every morning at seven and carries two hundred people. "
PAGE = f"""<!DOCTYPE html><html><head><title>News</title><script>track("visitor")</script></head>
<body><nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>
<article><h1>A new ferry</h1><p>{STORY * 3}</p><p>Tickets are sold at the café.</p></article>
<footer>Cookie settings</footer></body></html>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_text_is_the_same_however_it_was_saved(pages_of, tmp_path, encoding, line_end):
    (tmp_path / "file").write_bytes(LETTER.replace("\n", line_end).encode(encoding))
    (page,) = pages_of(tmp_path / "file")
    assert (page["method"], page["text"]) == ("text", LETTER)


@pytest.mark.parametrize(
    "start", ["BMW sells cars", "OTTO GmbH", "A file starts with %PDF-1.4 as a rule", "[1] A note"]
)
def test_text_that_starts_like_something_else_is_text(pages_of, tmp_path, start):
    (tmp_path / "file").write_text(start)
    assert pages_of(tmp_path / "file")[0]["text"] == start


def test_a_web_page_gives_its_main_text(pages_of, tmp_path):
    (tmp_path / "file").write_text(PAGE)
    (page,) = pages_of(tmp_path / "file")
    assert page["method"] == "html"
    assert "Tickets are sold at the café." in page["text"]
    assert not any(word in page["text"] for word in ("visitor", "Shop", "Cookie", "<"))


def test_a_single_file_web_archive_is_a_web_page(pages_of, tmp_path):
    head = 'From: <Saved by a browser>\nContent-Type: multipart/related; boundary="b"\n\n'
    part = "--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
    (tmp_path / "file").write_text(
        head + part + PAGE.replace("=", "=3D").replace("é", "=C3=A9") + "\n--b--\n"
    )
    assert pages_of(tmp_path / "file")[0]["text"].endswith("Tickets are sold at the café.")


def zipped():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("inner.pdf", "%PDF-1.4\n")
    return buffer.getvalue()


@pytest.mark.parametrize(
    "content", [zipped(), bytes(range(256)), b'{"a": 1}\n{"a": 2}', b"<?xml ?><a/>"]
)
def test_other_kinds_of_file_are_skipped(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(NotADocumentError):
        open_source(tmp_path / "file")


@given(st.text("ab \n", max_size=200))
def test_cutting_a_text_into_pages_loses_nothing(content):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paging, "PAGE_CHARACTERS", 20)
        pages = list(paging.text_pages(content))
    assert "".join(pages) == content
    assert max(map(len, pages)) <= 20


@pytest.mark.parametrize(
    "content",
    [
        *("Total £12.50", "Caffè e brioche", "Le total à payer est de 3 €", "£5", "§ 5", "è così"),
        *("naïve café", "Què hi podríem fer?"),
    ],
)
def test_a_few_words_from_windows_keep_their_letters(pages_of, tmp_path, content):
    (tmp_path / "file").write_bytes(content.encode("cp1252"))
    assert pages_of(tmp_path / "file")[0]["text"] == content


@pytest.mark.parametrize("sign", ["€120.50", "120.50 €", "₹120.50", "£5", "“so”", "½"])
@pytest.mark.parametrize("lines_before", [0, 30_000])
def test_one_sign_in_utf_8_is_enough(sign, lines_before):
    content = "Garden chairs\n" * lines_before + f"Total due: {sign}\n"
    assert text.decoded(content.encode()) == content


@pytest.mark.parametrize(
    ("encoding", "content"),
    [
        ("cp1250", "Prom odpływa z północnej przystani o siódmej"),
        ("iso8859-2", "Přívoz odplouvá ze severního přístavu každý všední den"),
        ("cp1251", "Паром отходит от северного причала"),
        ("koi8-r", "Паром отходит от северного причала"),
        ("cp1253", "Το πλοίο φεύγει από το βόρειο λιμάνι"),
        ("cp1254", "Vapur kuzey iskelesinden sabah yedide kalkıyor, değil mi"),
        ("cp932", "フェリーは北の桟橋から出発します。"),
        ("gb18030", "渡轮每天早上七点从北码头出发。"),
    ],
)
def test_a_legacy_code_page_is_recognised(pages_of, tmp_path, encoding, content):
    (tmp_path / "file").write_bytes(content.encode(encoding))
    assert pages_of(tmp_path / "file")[0]["text"] == content


@pytest.mark.parametrize(
    ("declared", "actual", "words"),
    [
        ("iso-8859-2", "iso8859-2", "fürdő"),
        ("iso-8859-15", "iso8859-15", "5 € l'œuf"),
        ("iso-8859-1", "cp1252", "“café”"),
        ("iso-8859-1", "utf-8", "café 5 €"),
        ("utf-8", "utf-8", "5 €"),
    ],
)
def test_a_web_page_is_read_in_its_charset(pages_of, tmp_path, declared, actual, words):
    page = PAGE.replace("<head>", f'<head><meta charset="{declared}">').replace("café", words)
    (tmp_path / "file").write_bytes(page.encode(actual))
    assert pages_of(tmp_path / "file")[0]["text"].endswith(f"{words}.")


def test_a_terminals_colour_codes_are_no_text(pages_of, tmp_path):
    (tmp_path / "file").write_text("The ferry is \x1b[1;31mlate\x1b[0m today")
    assert pages_of(tmp_path / "file")[0]["text"] == "The ferry is late today"


def test_a_short_dos_file_with_its_end_mark_is_text():
    assert text.decoded(b"Total 12.50\r\n\x1a").startswith("Total 12.50")


def test_text_that_is_padded_with_zeros_is_read(pages_of, tmp_path):
    (tmp_path / "file").write_bytes(LETTER.encode() + bytes(100))
    assert pages_of(tmp_path / "file")[0]["text"] == LETTER


def test_a_web_pages_table_has_rows_and_no_bars(pages_of, tmp_path):
    table = (
        "<table><tr><th>Item</th><th>Price</th></tr><tr><td>Ticket</td><td>12.50</td></tr></table>"
    )
    (tmp_path / "file").write_text(PAGE.replace("</article>", f"{table}</article>"))
    assert pages_of(tmp_path / "file")[0]["text"].endswith("Item Price\nTicket 12.50")


def test_a_text_file_needs_no_library_for_pdfs_or_images(tmp_path):
    (tmp_path / "note").write_text("GIF89a is a format.")
    code = (
        "import pathlib, sys; from ocr_assets.stages.reading.pages import open_source;"
        "source = open_source(pathlib.Path(sys.argv[1]));"
        "print(source.format, {'PIL', 'pypdfium2'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path / "note"], text=True)
    assert printed == "text set()\n"
