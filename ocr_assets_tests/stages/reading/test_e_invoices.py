import base64
import random
import shutil
import subprocess
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

import pytest
from cryptography.hazmat.primitives.serialization import Encoding

from ocr_assets.errors import DocumentError, NotADocumentError
from ocr_assets.stages.reading import formats
from ocr_assets.stages.reading.e_invoices.files import e_invoices_in
from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.stages.reading.e_invoice_files import (
    IBAN,
    PRINTED,
    cii,
    fattura,
    pdf_with,
    signed,
    ubl,
    zugferd_1,
)

TEXTS = {
    "number": "R-2025-71",
    "date": "2025-03-18",
    "due_date": "2025-04-17",
    "currency": "EUR",
    "sender": "Möwe Holzbau GmbH",
    "receiver": "Tarn & Reed Ltd",
    "address": "Kaistraße 4, 24103 Kiel",
    "sender_tax_id": "DE136695976",
    "iban": IBAN,
    "order_number": "PO-88",
}
AMOUNTS = {"total": "152.3", "net": "130", "tax": "22.3", "amount_due": "102.3"}


@pytest.mark.parametrize(
    ("xml", "sign"),
    [
        (cii(), 1),
        (zugferd_1(), 1),
        (ubl(), 1),
        (fattura(), 1),
        (cii("381"), -1),
        (ubl("CreditNote"), -1),
        (fattura("TD04"), -1),
        (ubl().replace("<ID>R", "<InvoiceTypeCode>261</InvoiceTypeCode><ID>R"), -1),
    ],
    ids=[
        "cii",
        "zugferd 1",
        "ubl",
        "fattura",
        "cii credit",
        "ubl credit",
        "fattura credit",
        "self-billed credit",
    ],
)
def test_every_standard_gives_the_same_values(xml, sign):
    (invoice,) = e_invoices_in(xml.encode())
    assert invoice.texts == TEXTS
    assert invoice.amounts == {name: sign * Decimal(value) for name, value in AMOUNTS.items()}
    assert [tuple(dict(line).values()) for line in invoice.lines] == [
        ("Oak shelf", 3, 40, sign * 120),
        ("Screw", 200, Decimal("0.1"), sign * 20),
        ("Loyalty", None, None, sign * -10),
    ]
    assert [(taxed.rate, sign * taxed.net, sign * taxed.tax) for taxed in invoice.taxes] == [
        (19, 110, Decimal("20.9")),
        (7, 20, Decimal("1.4")),
    ]
    assert invoice.doubt is None


def in_envelope(xml):
    body = xml.partition("\n")[2]
    return f'<StandardBusinessDocument xmlns="urn:y"><Header/>{body}</StandardBusinessDocument>'


SAVED = {
    "der": lambda xml: signed(xml.encode()),
    "signed twice": lambda xml: signed(signed(xml.encode())),
    "base64": lambda xml: base64.encodebytes(signed(xml.encode())).replace(b"\n", b"\r\n"),
    "pem": lambda xml: signed(xml.encode(), Encoding.PEM),
    "mark": lambda xml: xml.encode("utf-8-sig"),
    "utf-16": lambda xml: xml.replace("UTF-8", "UTF-16").encode("utf-16"),
    "windows": lambda xml: xml.replace("UTF-8", "windows-1252").encode("cp1252"),
    "blank line": lambda xml: f"\r\n{xml}".encode(),
    "long comment": lambda xml: xml.replace("\n", f"<!--{'terms ' * 9000}-->").encode(),
    "envelope": lambda xml: in_envelope(xml).encode(),
}


def opened(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    return formats.open_source(tmp_path / "file")


@pytest.mark.parametrize("form", SAVED)
def test_the_forms_in_which_it_is_saved(tmp_path, form):
    page = opened(tmp_path, SAVED[form](fattura())).read(1, None)
    assert page.e_invoice == e_invoices_in(fattura().encode())[0].model_dump_json()
    assert "Seller: Möwe Holzbau GmbH\n" in page.to_row()["text"]
    assert "Screw 200 0.10 20.00\n" in page.to_row()["text"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_a_signature_that_was_streamed_in_pieces(tmp_path):
    (tmp_path / "in.xml").write_text(fattura(bodies=9), "utf-8")
    for command in (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=T -keyout k -out c",
        "cms -sign -binary -nodetach -stream -in in.xml -signer c -inkey k -outform DER -out p7m",
    ):
        subprocess.run(["openssl", *command.split()], cwd=tmp_path, check=True, capture_output=True)
    assert len(formats.open_source(tmp_path / "p7m").sizes()) == 9


@pytest.mark.parametrize(
    "content",
    [b'<?xml version="1.0"?><Invoice><ID>1</ID></Invoice>', signed(b"<?xml version='1.0'?><a/>")],
    ids=["bare", "signed"],
)
def test_other_xml_is_skipped(tmp_path, content):
    with pytest.raises(NotADocumentError):
        opened(tmp_path, content)


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (cii()[:900], "cut off"),
        (cii().replace("&amp;", "&"), "damaged"),
        (cii().replace("152.30", "152,30"), "number that is not valid: 152,30"),
        (cii().replace("152.30", "1e999"), "number that is not valid"),
        (cii().replace("20250318", "18.03.2025"), "date that is not valid: 18.03.2025"),
        (cii().replace("20250318", "00250318"), "date that is not valid"),
    ],
    ids=["cut", "ampersand", "comma", "exponent", "date", "year"],
)
def test_a_damaged_one_fails_with_the_cause(xml, message):
    with pytest.raises(DocumentError, match=message):
        e_invoices_in(xml.encode())


def test_one_in_another_encoding_than_it_declares_fails_too():
    with pytest.raises(DocumentError, match="damaged"):
        e_invoices_in(ubl().encode("cp1252"))


def test_no_entity_is_loaded(tmp_path):
    (tmp_path / "secret").write_text("hush")
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    for entities in (
        f'<!ENTITY e12 SYSTEM "{(tmp_path / "secret").as_uri()}">',
        f'<!ENTITY e0 "ha">{nested}',
    ):
        xml = ubl().replace("\n", f"<!DOCTYPE Invoice [{entities}]>").replace("Oak", "&e12;")
        with pytest.raises(DocumentError, match=r"DOCTYPE|damaged"):
            opened(tmp_path, xml.encode())


def test_any_damage_gives_values_or_a_message():
    choose = random.Random(1)
    for content in (cii().encode(), ubl().encode(), signed(fattura().encode())):
        for _ in range(150):
            start = choose.randrange(choose.choice([80, len(content)]))
            rest = content[start + choose.choice([1, 1, 30, 9999]) :]
            with suppress(DocumentError):
                assert len(e_invoices_in(content[:start] + choose.randbytes(1) + rest)) <= 1


@pytest.mark.usefixtures("in_process")
def test_they_fill_the_tables_and_disagreement_is_flagged(project):
    other_iban = PRINTED.replace("DE89 3704 0044 0532 0130 00", "DE02 1203 0000 0000 2020 51")
    files = {
        "agrees.pdf": pdf_with(cii()),
        "bare.xml": ubl(),
        "broken.pdf": pdf_with(cii()[:900]),
        "credit.pdf": pdf_with(cii("381"), PRINTED.replace("Rechnung Nr", "Gutschrift Nr")),
        "credit_in_xml.pdf": pdf_with(cii("381")),
        "credit_on_page.pdf": pdf_with(cii(), PRINTED.replace("152,30", "-152,30")),
        "date.pdf": pdf_with(cii(), PRINTED.replace("18.03", "19.03")),
        "iban.pdf": pdf_with(cii(), other_iban),
        "lot.xml.p7m": signed(fattura(bodies=2).encode()),
        "lot.pdf": pdf_with(fattura(bodies=2)),
        "number.pdf": pdf_with(cii(), PRINTED.replace("-71", "-71-2")),
        "sender.pdf": pdf_with(cii(), PRINTED.replace("Möwe Holzbau", "Kranich Bedachung")),
        "sums.xml": cii().replace("130.00", "140.00"),
        "total.pdf": pdf_with(zugferd_1(), PRINTED.replace("152,30", "952,30"), "ZUGFeRD.XML"),
    }
    for name, content in files.items():
        project.add(name, content)
    project.process()
    rows = project.sql(
        "select parse_filename(path), needs_review from invoices where abs(total) = 152.3"
    )
    sound = ("agrees.pdf", "bare.xml", "broken.pdf", "credit.pdf", "lot.xml.p7m")
    assert {row for row in rows if row[0] in files} == {(name, name not in sound) for name in files}
    assert rows.count(("lot.xml.p7m", False)) == 2
    reasons = "select documents.name, reason from fields join documents using (doc_id)"
    reasons = dict(project.sql(f"{reasons} where fields.name = 'total'"))
    assert reasons["agrees.pdf"] == "from the e-invoice (CII)"
    assert "the page shows 952,30" in reasons["total.pdf"]
    assert "2 invoices" in reasons["lot.pdf"]
    assert "e-invoice" not in reasons["broken.pdf"]
    assert project.sql(
        "select description, quantity, amount, adds_up, y1 - y0 < 0.1 from line_items "
        "join files using (doc_id) where name = 'agrees.pdf' order by item"
    ) == [
        ("Oak shelf", 3, 120, True, True),
        ("Screw", 200, 20, True, True),
        ("Loyalty", None, -10, True, True),
    ]


@pytest.mark.usefixtures("in_process")
def test_one_that_an_earlier_release_skipped_is_read_by_the_next_run(project, monkeypatch):
    project.add("bill.xml", cii())
    project.add("other.xml", '<?xml version="1.0"?><feed/>')
    with monkeypatch.context() as earlier:
        earlier.setitem(STAGES, "raw_images", replace(STAGES["raw_images"], version=1))
        earlier.setattr("ocr_assets.stages.reading.e_invoices.source.MAX_BYTES", 0)
        project.process()
    assert project.sql("select distinct status from files") == [("skipped",)]
    project.process()
    assert project.sql("select status from files order by name") == [("modeled",), ("skipped",)]
    assert project.sql("select number from invoices") == [("R-2025-71",)]
