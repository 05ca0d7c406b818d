from decimal import Decimal

import pytest

from ocr_assets_tests.stages.reading.e_invoice_files import cii, pdf_with, ubl

RECEIPT = """WILLOWMERE GROCERS LTD
27 Harbour Lane
Bristol BS1 5QT
Open 08:00 - 20:00
SALES RECEIPT
Date: 22/04/2025   17:08
Till 2   Op 4471
Sourdough loaf        3.40
Whole milk            1.85
TOTAL                 5.25
Cash                 10.00
Change                4.75
Thank you for shopping with us
"""


@pytest.mark.usefixtures("in_process")
def test_copies_point_to_the_first_and_other_bills_of_that_total_do_not(project):
    untimed = RECEIPT.replace("17:08", "").replace("22/", "25/")
    seat = RECEIPT.replace("17:08", "8:15 AM\nSeat 4A").replace("22/", "26/")
    firsts = {"first.txt": RECEIPT, "invoice.xml": ubl(), "untimed.txt": untimed, "seat.txt": seat}
    copies = {
        "misread.txt": RECEIPT.replace("GROCERS", "GROGERS"),
        "cut_off.txt": RECEIPT.replace("Till 2   Op 4471\n", ""),
    }
    others = {
        "later.txt": RECEIPT.replace("17:08", "17:09"),
        "next_day.txt": RECEIPT.replace("22/04", "23/04"),
        "other_shop.txt": RECEIPT.replace("WILLOWMERE GROCERS", "QUAYSIDE BAKERS"),
        "same_minute.txt": RECEIPT.replace("4471", "4472"),
        "untimed_too.txt": untimed + "Goodbye",
        "other_goods.txt": RECEIPT.replace("Whole milk", "Blue cheese"),
        "other_seat.txt": seat.replace("4A", "4B"),
        "evening.txt": seat.replace("AM", "PM"),
        "namesake.xml": ubl().replace("Möwe Holzbau", "Löwe Holzbau"),
        "other_number.xml": ubl().replace("R-2025-71", "R-20257-1"),
        "next_invoice.xml": ubl().replace("R-2025-71", "R-2025-72"),
    }
    for files in (firsts, copies | others | {"invoice.pdf": pdf_with(cii())}):
        for name, content in files.items():
            project.add(name, content)
        project.process()
    pairs = """
        select parse_filename(bill.path), name
        from (from receipts union all by name from invoices) as bill
        left join documents on documents.doc_id = same_as"""
    assert dict(project.sql(pairs)) == {
        **dict.fromkeys(firsts | others),
        **dict.fromkeys(copies, "first.txt"),
        "invoice.pdf": "invoice.xml",
    }
    assert project.sql(
        "select rate, net, tax, adds_up from taxes join files using (doc_id) "
        "where name = 'invoice.pdf' and rate = 19"
    ) == [(19, 110, Decimal("20.9"), True)]
