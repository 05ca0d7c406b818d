"""A correction carries over to other documents from the same sender, and to no others."""

from datetime import date

import pytest

from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store import lessons
from ocr_assets.store.correcting import correct
from ocr_assets.store.forgetting import forget
from ocr_assets.store.store import SENDER_INDEX

pytestmark = pytest.mark.usefixtures("in_process")
RIGHT_NAME = "Quokka Holdings Ltd"


def receipt(head, foot="", number=1):
    return f"""{head}
Date 1{number}/03/2024 10:2{number}
Receipt no. 77{number}
Slip S-4{number}09
Coffee            3.{number}0
Cake              4.00
TOTAL             7.{number}0
To bank           6.{number}5
CASH             10.00
{foot}
"""


def invoice(head, foot="", customer="", number=1):
    return f"""{head}

INVOICE

Bill to:
Harbour Trading Ltd
5 Dock Street
Hull HU1 2AB
{customer}

Invoice number: 100{number}
Invoice date: 1{number}/03/2024
Consulting       {number}00.00
Total due        {number}00.00
{foot}
"""


def set_field(project, file, name, value):
    [(doc_id,)] = project.sql("select doc_id from documents where name = ?", file)
    correct(project.pipeline().reader, doc_id, 0, "field", name, value and {"value": value})


def fields(project, name):
    query = "select documents.name, value, reason from fields join documents using (doc_id) "
    return {file: found for file, *found in project.sql(query + "where fields.name = ?", name)}


def test_a_name_reaches_the_documents_of_its_sender_and_no_others(project):
    mall = "Unit 4 Riverside Centre\n9 Quay Road\nLeeds LS1 4AB"
    own = "VAT no. GB999999973\nwww.harbourtrading.com"
    debit = "Paid by direct debit from your account GB29 NWBK 6016 1331 9268 19"
    vat, iban = "VAT no. GB980780684", "IBAN DE89 3704 0044 0532 0130 00"
    files = {
        "shop": receipt(f"CORNER CAFE\n{mall}", f"{vat}\nwww.cornercafe.com\nwww.sumup.com"),
        "tax number": receipt("STATION KIOSK", vat, 2),
        "web address": receipt("MARKET STALL", "www.cornercafe.com", 3),
        "letterhead": receipt(f"CORNER CAFE\n{mall}", "", 4),
        "neighbour": receipt(f"BLUE BAKERY\n{mall}", "www.sumup.com", 5),
        "franchise": receipt("CORNER CAFE\n1 Hill Road", "VAT no. GB727255821", 6),
        "supplier": invoice("Fern Design\n2 Mill Lane", f"{iban}\n{debit}", own),
        "IBAN": invoice("FD Studio", iban, own, 2),
        "other supplier": invoice("Oak Joinery\n8 Park Row", debit, own, 3),
    }
    for name, text in files.items():
        project.add(f"{name}.txt", text)
    project.process()
    for name in ("shop", "supplier"):
        set_field(project, f"{name}.txt", "sender", RIGHT_NAME)
    project.process()

    senders = fields(project, "sender")
    carried = {file: why for file, (name, why) in senders.items() if why.startswith("as corrected")}
    assert {file: why.split("the same ")[1] for file, why in carried.items()} == {
        f"{mark}.txt": mark for mark in ("tax number", "web address", "letterhead", "IBAN")
    }
    assert {senders[file][0] for file in carried} == {RIGHT_NAME}


@pytest.fixture
def shop(project):
    """Three receipts of a shop, each on its own day, and one of another."""
    heads = ["CORNER CAFE\n9 Quay Road"] * 3 + ["BLUE BAKERY\n1 Hill Street"]
    for number, head in enumerate(heads, 1):
        project.add(f"{number}.txt", receipt(head, number=number))
        with project.pipeline() as pipeline:
            pipeline.arrivals = dict.fromkeys(pipeline.new_files(), date(2024, 4, number))
            pipeline.take_in()
    project.process()
    return project


def values(project, name):
    return [value for _, (value, _) in sorted(fields(project, name).items())]


def test_a_place_carries_over_but_no_value_and_undoing_takes_it_back(shop):
    before = shop.tables("fields")
    set_field(shop, "1.txt", "total", "6.15")
    set_field(shop, "1.txt", "number", "S-4109")
    set_field(shop, "1.txt", "date", "2020-01-01")

    done = shop.process()
    assert (done["sender_marks"], done["fields"]) == (1, 3)
    assert values(shop, "total") == ["6.15", "6.25", "6.35", "7.40"]
    assert values(shop, "number") == ["S-4109", "S-4209", "S-4309", "774"]
    assert values(shop, "date")[1:] == ["2024-03-12", "2024-03-13", "2024-03-14"]
    assert fields(shop, "total")["2.txt"][1].startswith('beside "to bank", as corrected in')
    assert not shop.pipeline().stale_days()

    for name in ("total", "number", "date"):
        set_field(shop, "1.txt", name, None)
    shop.process()
    assert shop.tables("fields") == before


def test_the_latest_name_counts_and_forgetting_takes_it_back(shop, monkeypatch):
    monkeypatch.setattr(lessons, "_BATCHES_WORTH_SAVING", 1)
    set_field(shop, "1.txt", "sender", "First Ltd")
    set_field(shop, "2.txt", "sender", RIGHT_NAME)
    shop.process()
    assert values(shop, "sender") == ["First Ltd", RIGHT_NAME, RIGHT_NAME, "BLUE BAKERY"]

    store = shop.pipeline().store
    assert store.read_cache(SENDER_INDEX)
    forget(store, "2.txt", SCHEMAS)
    assert not store.read_cache(SENDER_INDEX)
    assert date(2024, 4, 3) in shop.pipeline().stale_days()
    shop.process()
    assert values(shop, "sender") == ["First Ltd", "First Ltd", "BLUE BAKERY"]


def test_confirming_what_was_sure_recomputes_no_other_document(shop):
    set_field(shop, "1.txt", "total", "7.10")
    assert shop.process() == {"sender_marks": 1}


@pytest.mark.slow
def test_one_run_under_dagster_reaches_the_other_days(shop, tmp_path):
    set_field(shop, "1.txt", "sender", RIGHT_NAME)
    (home := tmp_path / "home").mkdir()
    shop.cli("run", "--workers", 1, DAGSTER_HOME=str(home))
    assert values(shop, "sender") == [RIGHT_NAME] * 3 + ["BLUE BAKERY"]


def addressed(head, foot="", number=1):
    """An invoice whose letterhead is a picture, so that the customer's address comes first."""
    return f"""{head}

INVOICE
Invoice number: 100{number}
Invoice date: 1{number}/03/2024
Consulting       {number}00.00
Total due        {number}00.00
{foot}
"""


def test_what_two_senders_may_share_carries_nothing_over(project):
    customer, account = "Elm Dental Ltd\n3 Ash Way\nYork YO1 7HH", "GB29 NWBK 6016 1331 9268 19"
    tenant = "Oak Farm Ltd\n8 Park Row\nBath BA1 1AA\nTel. 01225 496001\nVAT no. GB999999973"
    mall, own = "Riverside Centre\n9 Quay Road", "Heron Catering Ltd\n1 Pond Lane\nHull HU3 1AA"
    pairs = {
        "greeting": (receipt("Have a lovely day"), receipt("Have a lovely day", number=2)),
        "alike names": (
            receipt("NORTHERN FOODS EAST\n1 Hill Road"),
            receipt("NORTHERN FOODS WEST\n22 Canal Street", number=2),
        ),
        "customer": (addressed(customer), addressed(customer, "Birch Print Ltd", 2)),
        "customer's numbers": (
            addressed(tenant, "Fern Design Ltd, 2 Mill Lane, Leeds LS2 7AA"),
            addressed(tenant, "Pine Tools Ltd, 4 Gate Road, Derby DE1 3AH", 2),
        ),
        "payee's account": (
            invoice("Amber Foods\n6 Kiln Road", f"Refund paid into account {account}"),
            invoice("Lake Motors\n1 Pier Road", f"Refund paid into account {account}", number=2),
        ),
        "marketplace": (
            invoice("Iris Pottery\n7 Clay Lane\nwww.craftmarket.com/iris"),
            invoice("Tom's Leather\n9 Tan Yard\nwww.craftmarket.com/tom", number=2),
        ),
        "mail provider": (
            receipt("RED DRAGON\n3 Fish Street\nred.dragon@btconnect.com"),
            receipt("GREEN LEAF\n90 Moor Road\ngreenleaf@btconnect.com", number=2),
        ),
        "mall": (receipt(mall), receipt(f"BLUE BAKERY\n{mall}", number=2)),
        "taken for the receiver": (
            addressed(f"Larch Hotels Ltd\n2 Spa Road\nBath BA1 2BB\n\n\n\n{own}"),
            invoice("Yew Timber\n4 Saw Lane", number=2).replace("Harbour Trading Ltd", own),
        ),
    }
    for name, (one, other) in pairs.items():
        project.add(f"{name}.txt", one)
        project.add(f"{name}, other.txt", other)
    project.process("fields")
    printed = {"customer's numbers": "Fern Design Ltd", "taken for the receiver": "Heron Catering"}
    printed["alike names"] = "Northern Foods East"
    for name in pairs:
        set_field(project, f"{name}.txt", "sender", printed.get(name, RIGHT_NAME))
    project.process("fields")

    reasons = {file: why for file, (_, why) in fields(project, "sender").items()}
    assert [(file, why) for file, why in reasons.items() if "as corrected" in why] == []
