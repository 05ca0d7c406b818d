"""Where the documents of a stack of pages begin."""

import json

import pytest

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.settings import Settings
from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.stages.parts.papers import (
    LETTER,
    PROSE,
    TERMS,
    beside,
    invoice,
    invoice_head,
    items,
    read,
    receipt,
    slip,
    starts,
    statement,
    sums,
)

NEXT_INVOICE = invoice(250, number="INV-20418")
LONG_INVOICE = [invoice_head() + items(10, 20), items(30, 40) + sums(100)]
PAYSLIP = """Harbour Freight Ltd                                              Pay advice form
Employee name: {}                            Staff number: {}
Department: Transport                                   Period: March
Signature: ______________________                       Date: ______________"""

ONE_DOCUMENT = {
    "items that run on": LONG_INVOICE,
    "a repeated head": [invoice_head() + items(10, 20), invoice_head() + items(70) + sums(100)],
    "a total on every page": [invoice(60, page="Page 1 of 2"), invoice(90, page="Page 2 of 2")],
    "a carry from page 1": [LONG_INVOICE[0], "Übertrag von Blatt 1    30.00\n" + LONG_INVOICE[1]],
    "a summary before the details": [invoice_head() + sums(100), items(30, 70) + sums(100)],
    "details with sums of their own": [invoice(100), "Calls\n" + items(5, 7) + sums(12)],
    "terms on the back": [invoice(page="Page 1 of 1"), TERMS],
    "terms that count their own pages": [
        invoice(),
        f"{TERMS}\nPage 1 of 2",
        f"{PROSE}\nPage 2 of 2",
    ],
    "terms without a title": [invoice(), PROSE],
    "a back with only the logo": [invoice(page="Page 1 of 1"), "ALDER\nJOINERY\nLEEDS"],
    "an appendix that names nothing": [invoice(), "Appendix\nHours worked in week ten and eleven"],
    "a blank back": [invoice(), ""],
    "a blank sheet in front": ["", invoice()],
    "blank backs between its pages": [LONG_INVOICE[0], "", LONG_INVOICE[1], ". ,"],
    "a card slip": [receipt(), slip()],
    "a card slip after a misread total": [
        receipt("25.25").replace("TOTAL                 25", "TOTAL                  5"),
        slip("25.25"),
    ],
    "a card slip in front": [slip(), receipt()],
    "a card slip with a tip": [receipt(), slip(tip="1.00")],
    "a long receipt in two scans": [
        receipt().partition("Whole")[0] + "Apples     1.00",
        "Pears      0.85\nTOTAL      5.25\nCash      10.00\nChange     4.75\nThank you, come again",
    ],
    "a contract": [f"SUPPLY AGREEMENT\n{PROSE}", PROSE, f"Schedule 1\n{items(5, 7)}{sums(12)}"],
    "a section named like its contract": [
        f"SUPPLY AGREEMENT\n{PROSE}",
        f"AGREEMENT TO PAY\n{PROSE}",
    ],
    "a letter of two pages": [LETTER.partition("Yours")[0], f"{PROSE}\nYours sincerely,\nTom Hale"],
}
SEVERAL = {
    "one firm's invoices": ([invoice(), NEXT_INVOICE], [1, 2]),
    "with the same total": ([invoice(), invoice(number="INV-20418")], [1, 2]),
    "monthly bills without numbers": (
        [invoice(number=""), invoice(90, number="", day="3 May 2025")],
        [1, 2],
    ),
    "a second copy": ([invoice(), invoice()], [1, 2]),
    "a long one and a short one": ([*LONG_INVOICE, NEXT_INVOICE], [1, 3]),
    "duplex": ([invoice(), "", NEXT_INVOICE, TERMS, receipt(), ""], [1, 3, 5]),
    "one shop's receipts": ([receipt(), receipt("7.10", when="22/04/2025 18:30")], [1, 2]),
    "the same purchase again": ([receipt(), receipt(when="23/04/2025 08:15")], [1, 2]),
    "receipts with slips": ([receipt(), slip(), receipt("7.10"), slip("7.10")], [1, 3]),
    "another sale's slip": ([receipt(), slip("80.00")], [1, 2]),
    "a letter among bills": ([invoice(), LETTER, receipt()], [1, 2, 3]),
    "a logo in lower case": (
        [f"{PROSE} and", "alder joinery makes shelves and doors for the home\n" + invoice()],
        [1, 2],
    ),
    "a receipt that ends without a full stop": (
        [
            f"{receipt()}\nwe hope to see you here again",
            f"and so it was agreed that\n{PROSE}".replace("\n", " ", 1),
        ],
        [1, 2],
    ),
    "a report's page after a receipt": ([receipt(), f"{PROSE}\nPage 12"], [1, 2]),
    "two letters": ([LETTER, LETTER.replace("Okafor", "Brandt")], [1, 2]),
    "one form twice": ([PAYSLIP.format("Ann Lee", 40017), PAYSLIP.format("Bo Ray", 40233)], [1, 2]),
    "page numbers start again": ([f"{PROSE}\nPage {n} of 2" for n in (1, 2, 1, 2)], [1, 3]),
    "a separator sheet": ([PROSE, "Document separator sheet\nPATCH T", "", PROSE], [1, 2, 4]),
}


@pytest.mark.parametrize("pages", ONE_DOCUMENT.values(), ids=ONE_DOCUMENT)
def test_one_document_stays_one_part(pages):
    (part,) = read(*pages)["parts"]
    assert (part["first_page"], part["last_page"]) == (1, len(pages))


@pytest.mark.parametrize(("pages", "expected"), SEVERAL.values(), ids=SEVERAL)
def test_each_document_of_a_stack_is_a_part(pages, expected):
    assert starts(*pages) == expected


def test_born_digital_pages_need_more_to_be_split():
    assert starts(PROSE, LETTER, method="pdf_text") == [1]
    assert starts(invoice(), NEXT_INVOICE, method="pdf_text") == [1, 2]
    assert starts(invoice(), NEXT_INVOICE, method="html") == [1]


def test_splitting_can_be_turned_off():
    compute = STAGES["parts"].load(PipelineConfig(Settings(split_files=False)))
    ((part,),) = compute([Document("id", read(invoice(), beside(receipt(), receipt("9.00"))))])
    assert (part["last_page"], part["needs_review"]) == (2, False)


def test_each_part_has_its_own_class_and_values():
    tables = read(receipt(), *LONG_INVOICE, LETTER, NEXT_INVOICE, until="line_items")
    assert [part["label"] for part in tables["parts"]] == [
        "receipt",
        "invoice",
        "letter",
        "invoice",
    ]
    totals = [(r["part"], r["page"], r["value"]) for r in tables["fields"] if r["name"] == "total"]
    assert totals == [(0, 1, "5.25"), (1, 3, "120.00"), (3, 5, "300.00")]
    assert [row["part"] for row in tables["line_items"]] == [0, 0, 1, 1, 1, 1, 3, 3]


def test_a_doubtful_boundary_flags_the_fields_until_a_person_settles_it():
    pages = invoice(), PROSE
    tables = read(*pages, until="fields")
    assert [part["doubtful_pages"] for part in tables["parts"]] == [[2]]
    for row in tables["fields"]:
        assert row["needs_review"]
        assert row["reason"].endswith("but page 2 may start a new document")
    for value, count in ("join", 1), ("split", 2):
        parts = read(*pages, corrections=json.dumps([["before 2", value, None]]))["parts"]
        assert [part["needs_review"] for part in parts] == [False] * count


def test_a_corrected_boundary_leaves_each_part_a_class():
    pages = invoice(), invoice(200), invoice(300)
    parts = read(
        *pages, corrections=json.dumps([["before 2", "join", None], ["before 3", "split", None]])
    )["parts"]
    assert [(part["last_page"], part["label"]) for part in parts] == [
        (2, "invoice"),
        (3, "invoice"),
    ]


def test_a_slip_whose_cents_differ_stays_with_its_receipt_and_flags_it():
    (part,) = read(receipt(), slip("5.28"))["parts"]
    assert part["needs_review"]


@pytest.mark.parametrize(
    ("following", "expected"),
    [
        (statement(), [(1, False)]),
        (statement(month="04"), [(1, False), (2, False)]),
        (statement(account="40917755"), [(1, True)]),
    ],
    ids=["its next page", "the next month", "another account or a misread one"],
)
def test_a_statement_ends_with_its_period(following, expected):
    parts = read(statement(first_day=1), following)["parts"]
    assert [(part["first_page"], part["needs_review"]) for part in parts] == expected


def test_no_page_is_classified_twice(monkeypatch):
    observed, observe = [], Classifier.observe

    def counted(self, document):
        observed.append([page["page"] for page in document.rows["ocr_text"]])
        return observe(self, document)

    monkeypatch.setattr(Classifier, "observe", counted)
    read(receipt())
    assert observed == [[1]]
    observed.clear()
    read(receipt(), invoice())
    assert sorted(observed) == [[1], [1, 2], [2]]
