import base64
import binascii
import io
import struct
import subprocess
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from ocr_assets.errors import DocumentError
from ocr_assets.stages.reading.formats import open_source
from ocr_assets.stages.reading.holders.kinds import kind_of_file
from ocr_assets.stages.reading.holders.members import Allowance
from ocr_assets.stages.reading.holders.signs import may_hold_files
from ocr_assets.stages.reading.holders.unpacking import remainder_at, unpack
from ocr_assets_tests.stages.reading import e_invoice_files
from ocr_assets_tests.stages.reading.holder_files import (
    attached,
    compound_file,
    eml,
    forwarding,
    locked_zip,
    logo,
    mbox,
    message,
    outlook_mail,
    pasted_receipt,
    pdf,
    winmail,
    zipped,
)
from ocr_assets_tests.stages.reading.pdfs import stream, write_objects
from ocr_assets_tests.support import needs

HEADING = """From: Märta Lindqvist <marta@sender.example>
To: {to}
Date: Mon, 17 Mar 2025 10:00:00 +0000
Subject: Rechnung für März
Attachments: 1
"""


class Holder:
    def __init__(self, folder, content):
        self.path, self._prefix = folder / "holder", str(folder / "member")
        self.path.write_bytes(content)

    def members(self, passwords=(), allowance=None):
        """Each one's bytes by its name, or else its problem."""
        files = unpack(self.path, passwords, allowance or Allowance.of(0), self._prefix)
        return {file.name: file.problem or Path(file.copy).read_bytes() for file in files}

    def remainder(self):
        return remainder_at(self._prefix).read_bytes()


@pytest.fixture
def holder(tmp_path):
    return lambda content: Holder(tmp_path, content)


@pytest.fixture
def text_of(holder, pages_of):
    def read(content):
        (page,) = pages_of(holder(content).path)
        return "\n".join(filter(None, page["text"].splitlines()))

    return read


def test_a_mail_gives_its_headers_its_decoded_text_and_its_attachments(holder, text_of):
    content = eml("Schöne Grüße", {"Übersicht März.pdf": b"%PDF"}, "Rechnung für März")
    assert text_of(content) == HEADING.format(to="accounts@receiver.example") + "Schöne Grüße"
    assert holder(content).members() == {"Übersicht März.pdf": b"%PDF"}


def test_an_outlook_mail_gives_the_same(holder, text_of):
    content = compound_file(outlook_mail("Rechnung für März", "Schöne Grüße", {"a.pdf": b"%PDF"}))
    heading = HEADING.format(to="Accounts <accounts@receiver.example>")
    assert text_of(content) == heading + "Schöne Grüße"
    assert holder(content).members() == {"a.pdf": b"%PDF"}


def test_a_mail_inside_an_outlook_mail_becomes_an_eml(holder, text_of):
    inner = outlook_mail("Rechnung für März", "Schöne Grüße", {"a.pdf": b"%PDF"}, header=24)
    ((name, content),) = (
        holder(compound_file(outlook_mail("Fwd", "", {"": inner}))).members().items()
    )
    assert name == "Rechnung für März.eml"
    assert text_of(content) == text_of(
        compound_file(outlook_mail(name[:-4], "Schöne Grüße", {"a": b"1"}))
    )
    assert holder(content).members() == {"a.pdf": b"%PDF"}


def test_the_html_of_a_mail_is_read_in_place_of_its_plain_twin(text_of):
    html = "<table><tr><td>Walnut board</td><td>38.00</td></tr></table><footer>Total 38.00</footer>"
    text = " ".join(text_of(eml("View this in a browser.", html=html)).split())
    assert text.endswith("Subject: Papers Walnut board 38.00 Total 38.00")


@pytest.mark.parametrize("charset", ["iso-8859-1", "us-ascii", "no-such-charset", "utf-8"])
def test_a_wrong_charset_does_not_garble_a_mail(text_of, charset):
    text = "Die Rechnung über 20 € für die Möbel ist fällig. Schöne Grüße aus München."
    head = f"From: a@b.example\nContent-Type: text/plain; charset={charset}\n\n"
    assert text_of((head + text).encode("cp1252")).endswith(text)
    assert text_of((head + text).encode()).endswith(text)


@pytest.mark.parametrize(
    ("rest", "text"),
    [
        (b"Subject: =?iso-8859-1?Q?120_=80?= due\n\n", "Subject: 120 € due"),
        (b"Subject: =?GB2312?B?t6LGselG?=\n\n", "Subject: 发票镕"),
        (b"Subject: =?utf-8?Q?M=C3?=\n =?utf-8?Q?=A4rz?=\n\n", "Subject: März"),
        (b"Content-Type: text/plain; charset=ISO-2022-JP\n\n\x1b$B@A5a=q-!\x1b(B", "請求書①"),
        (b"Content-Type: text/plain; format=flowed; delsp=yes\n\nINV-20 \n24", "INV-2024"),
        (b"Content-Transfer-Encoding: Base64 \n\nVG90YWw=", "Total"),
        (b"Content-Transfer-Encoding: quoted-printable;\n\n=C2=A35", "£5"),
    ],
)
def test_what_mail_programs_really_write_is_decoded(text_of, rest, text):
    assert text_of(b"From: a@b.example\nMIME-Version: 1.0\n" + rest).endswith(text)


@pytest.mark.parametrize(
    "saved",
    [
        lambda mail: mail.decode().encode("utf-16"),
        lambda mail: b"%-10d\n%s<?xml version='1.0'?><plist/>" % (len(mail), mail),
        lambda mail: b"1\n" + mail,
    ],
    ids=["utf-16", "emlx", "a number that is not its length"],
)
def test_a_mail_is_the_same_however_it_was_saved(holder, text_of, saved):
    assert text_of(saved(eml())) == text_of(eml())
    assert holder(saved(eml(files={"a.txt": "a"}))).members() == {"a.txt": b"a"}


def test_a_uuencoded_file_is_an_attachment(holder, text_of):
    file = b"begin 644 bill.txt\n" + binascii.b2a_uu(b"Total 5.00") + b"`\nend\n"
    mail = b"From: a@b.example\nMessage-ID: <1@b>\n\nSee the file.\n\n" + file
    assert text_of(mail).endswith("Attachments: 1\nSee the file.")
    assert holder(mail).members() == {"bill.txt": b"Total 5.00"}


def test_a_name_with_accents_wins_over_its_plain_twin(holder):
    names = b"Content-Disposition: attachment; filename=M_rz.txt; filename*=UTF-8''M%C3%A4rz.txt"
    mail = b"From: a@b.example\nMIME-Version: 1.0\n" + names + b"\n\na"
    assert holder(mail).members() == {"März.txt": b"a"}


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_mail_in_a_mail_or_an_mbox_keeps_its_bytes(holder, line_end):
    first, second = eml(files={"a.txt": "a"}), eml(subject="Re: a/b")
    wanted = {"Papers.eml": first, "Re: a_b.eml": second}
    wanted = {name: content.replace(b"\n", line_end) for name, content in wanted.items()}
    assert holder(mbox(first, second).replace(b"\n", line_end)).members() == wanted
    forwarded = holder(forwarding(first).replace(b"\n", line_end))
    assert forwarded.members() == {"Papers.eml": wanted["Papers.eml"]}


def test_a_signed_mail_gives_its_content_and_no_signature(holder, text_of):
    inner = message("Signed words", {"a.txt": "a"})
    entity = inner.as_bytes()
    beside = (
        b'From: a@b.example\nContent-Type: multipart/signed; boundary="s"\n\n--s\n%s\n--s\n'
        b"Content-Type: application/pkcs7-signature; name=smime.p7s\n\nMII\n--s--\n" % entity
    )
    wrapped = (
        b"From: a@b.example\nContent-Type: application/pkcs7-mime; name=smime.p7m\n"
        b"Content-Transfer-Encoding: base64\n\n"
        + base64.encodebytes(e_invoice_files.signed(entity))
    )
    for content in (beside, wrapped):
        assert text_of(content).endswith("Signed words")
        assert holder(content).members() == {"a.txt": b"a"}


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"From: a@b.example\nContent-Type: application/pkcs7-mime\n\nsecret", "encrypted"),
        (eml(files={"a.txt": "a" * 500})[:-200], "cut off"),
        (b"From: a@b.example\nContent-Type: multipart/mixed; boundary=a\n\n--b\nSGk=", "damaged"),
    ],
)
def test_a_mail_that_is_not_all_there_says_so(holder, pages_of, content, problem):
    assert problem in pages_of(holder(content).path)[0]["problem"]


def test_logos_are_passed_over_and_a_pasted_receipt_is_not(holder):
    receipt = pasted_receipt()
    pictures = {"icon": logo(64, 64), "banner": logo(600, 150), "square": logo(500, 400)}
    pictures |= {"thumbnail": receipt + b"\0", "pasted": receipt}
    html = "".join(f'<img src="cid:{name}">' for name in pictures if name != "thumbnail")
    html = html.replace('"cid:pasted"', '"cid:pasted" width="100"')
    html += '<img width="40" height="40" src="cid:thumbnail">'
    html += f'<img src="data:image/png;base64,{base64.b64encode(receipt).decode()}">'
    files = {"image001.png": logo(300, 200), "drawing.png": logo(300, 200)}
    assert holder(eml(html=html, inline=pictures, files=files)).members() == {
        "attachment.png": receipt,
        "drawing.png": files["drawing.png"],
        "picture.png": receipt,
    }


@pytest.mark.parametrize(
    "content",
    [
        b"From: the board\nTo: all staff\nDate: 3 March 2025\nSubject: Holidays\n\nA memo.",
        b"Invoice: 17\nTotal: 20.00\n",
        b"From: <Saved by Blink>\nMIME-Version: 1.0\nContent-Type: multipart/related;\n b=1\n\n",
        zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
        zipped({"mimetype": "application/epub+zip", "a.html": ""}),
        compound_file({"WordDocument": b"1"}),
    ],
)
def test_what_only_looks_like_a_holder_is_none(holder, content):
    assert kind_of_file(holder(content).path) is None


def test_the_files_in_a_winmail_dat_have_their_long_names(holder):
    assert holder(winmail({"Rechnung März.txt": "a"})).members() == {"Rechnung März.txt": b"a"}


def test_an_archive_gives_harmless_and_distinct_names_and_no_hidden_files(holder):
    hidden = ["__MACOSX/._a.txt", ".DS_Store", "x/.git/config", "Thumbs.db", "folder/"]
    names = [
        "a.txt",
        "a.txt",
        "a (2).txt",
        "../../up.txt",
        "/etc/b",
        "c\\d.txt",
        "e\n\x1b.txt",
        "..",
    ]
    assert list(holder(zipped((name, name) for name in hidden + names)).members()) == [
        *("a.txt", "a (2).txt", "a (2) (2).txt", "up.txt", "etc/b", "c/d.txt", "e__.txt", "unnamed")
    ]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Rechnung März.pdf", "utf-8"),
        ("Größe März.pdf", "cp850"),
        ("Счёт на оплату за март.pdf", "cp866"),
        ("請求書のコピーです.pdf", "cp932"),
    ],
)
def test_a_name_without_the_flag_for_utf8_is_decoded(holder, name, encoding):
    stand_in = "x" * len(name.encode(encoding))
    content = zipped({stand_in: "a"}).replace(stand_in.encode(), name.encode(encoding))
    assert list(holder(content).members()) == [name]


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_damaged_member_fails_alone(holder, method):
    content = bytearray(zipped({"bad.txt": "spoilt " * 20, "good.txt": "good", "none": ""}, method))
    content[55] ^= 0xFF
    assert holder(content).members() == {
        "bad.txt": "It is damaged in its ZIP file.",
        "good.txt": b"good",
        "none": "The file is empty.",
    }


def test_a_locked_member_needs_its_password_and_stays_in_the_remainder(holder):
    archive = holder(locked_zip({"locked.txt": "secret"}, "süß", {"open.txt": "plain words"}))
    assert archive.members(["wrong", "süß"]) == {
        "locked.txt": b"secret",
        "open.txt": b"plain words",
    }
    assert "pdf_passwords" in archive.members(["wrong"])["locked.txt"]
    assert holder(archive.remainder()).members(["süß"]) == {"locked.txt": b"secret"}


@needs("zip")
def test_the_older_lock_of_zip_files_is_opened_too(holder, tmp_path):
    (tmp_path / "a.txt").write_text("secret " * 50)
    subprocess.run(["zip", "-qP", "key", "a.zip", "a.txt"], cwd=tmp_path, check=True)
    wrong = [f"wrong {number}" for number in range(600)]  # Some pass the first check.
    archive = holder((tmp_path / "a.zip").read_bytes())
    assert archive.members([*wrong, "key"]) == {"a.txt": b"secret " * 50}


def test_an_archive_cannot_lie_its_way_past_the_allowance(holder):
    content = zipped({"zeros": bytes(10**6)})
    with pytest.raises(DocumentError, match="unpacks to more"):
        holder(content).members(allowance=Allowance(10**5, 10**5))
    lying = content.replace(struct.pack("<I", 10**6), struct.pack("<I", 10))
    assert holder(lying).members() == {"zeros": "It is damaged in its ZIP file."}


def test_a_pdf_gives_its_attachments_but_not_its_own_e_invoice(holder, pages_of):
    invoice = e_invoice_files.pdf_with(e_invoice_files.cii())
    files = {"hours.txt": "twelve hours", "other.xml": "<other/>", "Standard.joboptions": "x"}
    document = holder(attached(invoice, files, password="key"))
    assert document.members(["key"]) == {"hours.txt": b"twelve hours", "other.xml": b"<other/>"}

    remainder = document.remainder()
    assert list(PdfReader(io.BytesIO(remainder), password="key").attachments) == [
        *("Standard.joboptions", "factur-x.xml")
    ]
    assert PdfReader(io.BytesIO(remainder)).is_encrypted
    assert pages_of(holder(remainder).path, ["key"])[0]["e_invoice"]


def test_a_paper_clip_on_a_page_is_found(holder, tmp_path):
    clip = (
        "<< /Subtype /FileAttachment /Rect [0 0 9 9] /FS << /F (note.txt) /EF << /F 4 0 R >> >> >>"
    )
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Count 1 /Kids [3 0 R] >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 99 99] /Annots [{clip}] >>",
        stream("clipped"),
    ]
    document = holder(write_objects(tmp_path / "clip.pdf", objects).read_bytes())
    assert may_hold_files(open_source(document.path), document.path)
    assert document.members() == {"note.txt": b"clipped"}
    assert not any(trace in document.remainder() for trace in (b"clipped", b"note"))
    plain = holder(pdf("No files here.")).path
    assert not may_hold_files(open_source(plain), plain)


WHOLE = [
    zipped({"a.txt": "some words " * 9, "b/c.txt": "more"}),
    locked_zip({"a.txt": "some words"}, "key"),
    eml(files={"ä.txt": "a"}, html="<p>Hi</p>"),
    mbox(forwarding(eml()), eml()),
    compound_file(outlook_mail("Hi", "Text", {"a": b"a", "": outlook_mail("In", "", header=24)})),
    winmail({"a.txt": "a"}),
]


@pytest.mark.parametrize("whole", WHOLE, ids=["zip", "locked", "eml", "mbox", "msg", "tnef"])
@given(st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), min_size=1, max_size=8))
def test_a_spoilt_holder_gives_members_or_a_reason(tmp_path_factory, whole, changes):
    content = bytearray(whole)
    for place, byte in changes:
        content[int(place * len(content))] = byte
    spoilt = Holder(tmp_path_factory.mktemp("spoilt"), content)
    with suppress(DocumentError):
        assert all(name and ".." not in name.split("/") for name in spoilt.members(["key"]))
