import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from ocr_assets.engine import holder_opening
from ocr_assets.stages.reading.holders import members
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.forgetting import forget
from ocr_assets.store.location import Location
from ocr_assets.store.originals import Originals
from ocr_assets_tests.stages.reading.holder_files import (
    eml,
    forwarding,
    locked_zip,
    pdf,
    zipped,
)
from ocr_assets_tests.stages.reading.test_limits import capped
from ocr_assets_tests.store.test_forgetting import SECRET, everything_in

UNTIL = "ocr_text"
STORED = zipfile.ZIP_STORED


def sha256(content):
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def files(project, columns="status"):
    """By their paths within the inbox."""
    rows = project.sql(f"select path, {columns} from files order by sequence")
    found = {path.removeprefix(f"{project.inbox}/"): rest for path, *rest in rows}
    assert len(found) == len(rows)
    return {
        path: values[0] if len(values) == 1 else tuple(values) for path, values in found.items()
    }


def originals(project):
    return {path.name for path in project.store.glob("originals/*/" + "?" * 64)}


@pytest.mark.usefixtures("in_process")
def test_every_member_is_a_document_that_is_read_once(project):
    bill = (
        "Corner Shop\n\nReceipt 17\n2025-03-01\n\nTea  4.00\nSubtotal  4.00\nVAT  0.80\nTotal  4.80"
    )
    cover = "Dear customer,\n\nyour invoice 17 of 2025-03-01 is attached.\n\nTotal due: 4.80 EUR"
    inner = zipped({"march/bill.txt": bill, "data.json": '{"a": 1}'})
    mail = eml(cover, {"papers.zip": inner}, "Invoice 17")
    portfolio = pdf("Cover sheet", {"note.pdf": pdf("Pewter coat hook")})
    project.add("forwarded.eml", forwarding(mail))
    project.add("portfolio.pdf", portfolio)
    project.add("receipt.eml", eml(bill.replace("17", "18"), subject="Your receipt"))
    project.add("second.eml", eml(files={"again.txt": bill}))

    assert project.process()["ocr_text"] == 7

    in_zip = "forwarded.eml/Invoice 17.eml/papers.zip"
    assert files(project, "status, parent_id") == {
        "forwarded.eml": ("modeled", None),
        "forwarded.eml/Invoice 17.eml": ("modeled", sha256(forwarding(mail))),
        in_zip: ("modeled", sha256(mail)),
        f"{in_zip}/march/bill.txt": ("duplicate", sha256(inner)),
        f"{in_zip}/data.json": ("skipped", sha256(inner)),
        "portfolio.pdf": ("modeled", None),
        "portfolio.pdf/note.pdf": ("modeled", sha256(portfolio)),
        "receipt.eml": ("modeled", None),
        "second.eml": ("modeled", None),
        "second.eml/again.txt": ("modeled", sha256(eml(files={"again.txt": bill}))),
    }
    labels = dict(project.sql("select name, label from documents"))
    assert "papers.zip" not in labels
    assert [labels[name] for name in ("forwarded.eml", "Invoice 17.eml", "second.eml")] == [
        "email"
    ] * 3
    assert labels["receipt.eml"] == labels["again.txt"] == "receipt"
    assert project.sql("select text from documents where name = 'note.pdf'") == [
        ("Pewter coat hook",)
    ]
    assert project.process() == {}
    assert not project.pipeline().stale_days()
    assert not list(project.store.glob("tmp/*"))


@pytest.mark.usefixtures("in_process")
def test_a_locked_archive_is_opened_once_its_password_is_known(project):
    project.add("locked.zip", locked_zip({"a.txt": "secret"}, "key"))
    project.process(UNTIL)
    assert files(project) == {"locked.zip": "failed", "locked.zip/a.txt": "failed"}
    assert "pdf_passwords" in files(project, "reason")["locked.zip"]
    (project.inbox / "locked.zip").unlink()
    assert not project.pipeline().stale_days(["raw_images"])
    assert project.pipeline(pdf_passwords=["key"]).stale_days(["raw_images"])

    project.process(UNTIL, pdf_passwords=["key"])

    assert files(project, "status, reason") == {
        "locked.zip": ("modeled", None),
        "locked.zip/a.txt": ("pending", None),
    }
    assert project.sql("select text from ocr_text") == [("secret",)]


@pytest.mark.usefixtures("in_process")
def test_holders_inside_one_file_share_its_limits(project, monkeypatch):
    monkeypatch.setattr(members, "MAX_RATIO", 0)
    monkeypatch.setattr(members, "ALWAYS_ALLOWED", 25_000)
    inner = {f"{letter}.zip": zipped({"text": letter * 10_000}) for letter in "abc"}
    project.add("outer.zip", zipped(inner))
    project.process("raw_images")
    statuses = files(project)
    assert [statuses[f"outer.zip/{name}"] for name in inner] == ["modeled", "modeled", "failed"]
    assert "outer.zip/c.zip/text" not in statuses

    project.add("c.zip", inner["c.zip"])
    project.process("raw_images")
    assert files(project)["outer.zip/c.zip"] == "modeled"
    assert "outer.zip/c.zip/text" in files(project)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore the cap on memory")
def test_holders_past_a_limit_are_refused_under_a_cap_on_memory_and_time(project):
    with zipfile.ZipFile(
        project.inbox / "bomb.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as bomb:
        with bomb.open("zeros", "w") as member:
            member.writelines([bytes(2**20)] * 8)
        bomb.filelist *= 900  # All its entries share their bytes.
    with zipfile.ZipFile(project.inbox / "endless.zip", "w") as endless:
        endless.writestr("x" * 200, "x")
        endless.filelist *= 40_000
    project.add("many.zip", zipped((str(number), "x") for number in range(10_001)))
    parts = b"--b\nContent-Type: application/pdf\n\nx\n" * 200_000
    project.add("many.eml", b"From: a@b\nContent-Type: multipart/mixed; boundary=b\n\n" + parts)
    deep = "At the bottom."
    for _ in range(40):
        deep = zipped({"deep.zip": deep})
    project.add("deep.zip", deep)
    project.add("fine.zip", zipped({"../../escaped.txt": "This one is read."}))

    command = [sys.executable, "-m", "ocr_assets", "run", "--until", UNTIL, "--workers", "1"]
    done = subprocess.run(
        command, env=project.environment(), preexec_fn=capped, capture_output=True
    )

    assert done.returncode == 3, done.stderr
    reasons = dict(project.sql("select name, reason from files where status = 'failed'"))
    assert sorted(reasons) == ["bomb.zip", "deep.zip", "endless.zip", "many.eml", "many.zip"]
    assert "256 MiB" in reasons["bomb.zip"]
    assert "limit of 8" in reasons["deep.zip"]
    assert b"deep.zip/deep.zip: Its files lie deeper" in done.stdout
    assert all("10,000" in reasons[name] for name in ("endless.zip", "many.eml", "many.zip"))
    assert project.sql("select text from ocr_text") == [("This one is read.",)]
    assert not list(project.folder.parent.rglob("escaped*"))


@pytest.mark.usefixtures("in_process")
def test_beside_a_cluster_this_machine_unpacks(project):
    project.add("a.zip", zipped({"a.txt": "a"}))
    project.process("raw_images", runner="ray")
    assert files(project) == {"a.zip": "modeled", "a.zip/a.txt": "pending"}


def _crash(*arguments):
    os._exit(1)


def test_a_holder_that_crashes_its_worker_fails_alone(project, monkeypatch):
    monkeypatch.setattr(holder_opening, "_Unpacking", lambda allowance, prefix: _crash)
    project.add("crash.zip", zipped({"a.txt": "a"}))
    project.add("fine.txt", "fine")
    project.process("raw_images")
    assert files(project, "status, reason") == {
        "crash.zip": ("failed", "It crashed its worker."),
        "fine.txt": ("pending", None),
    }


@pytest.fixture
def mailroom(project, in_process):
    """The secret lies in a ZIP in a mail, in a PDF, and in the inbox."""
    archive = zipped({"secret.txt": SECRET, "other.txt": "The ferry leaves at seven."}, STORED)
    project.add("mail.eml", eml("The mail's own words.", {"papers.zip": archive}))
    project.add("report.pdf", pdf("The report's own words.", {"secret.txt": SECRET}))
    project.add("secret.txt", SECRET)
    return project


def assert_only_the_secret_is_gone(project):
    assert list(files(project)) == [
        *("mail.eml", "report.pdf", "mail.eml/papers.zip", "mail.eml/papers.zip/other.txt")
    ]
    assert originals(project) == {sha256("The ferry leaves at seven.")}
    stored = everything_in(project.store)
    assert not any(trace in stored for trace in (b"Ottavia", b"secret.txt", b"secret\\056txt"))
    texts = " ".join(text for (text,) in project.sql("select text from ocr_text"))
    assert all(words in texts for words in ("mail's own", "report's own", "ferry"))


def test_forgetting_a_member_reaches_into_all_its_holders(mailroom):
    mailroom.process(UNTIL)
    before = mailroom.sql("select doc_id, text from ocr_text where text != ? order by 1", SECRET)

    printed = mailroom.cli("forget", "mail.eml/papers.zip/secret.txt")

    assert printed.count("Removed the original of") == 3
    assert_only_the_secret_is_gone(mailroom)
    shutil.copy(mailroom.inbox / "mail.eml", mailroom.inbox / "mail.eml.part")
    (mailroom.inbox / "mail.eml.part").replace(mailroom.inbox / "mail.eml")
    mailroom.process(UNTIL, redo=["raw_images", UNTIL, "failed"])
    assert originals(mailroom) == {sha256("The ferry leaves at seven.")}
    assert mailroom.sql("select doc_id, text from ocr_text order by 1") == before
    assert not mailroom.sql("from files where status in ('failed', 'partial', 'skipped')")


def test_a_holder_that_brings_forgotten_bytes_is_read_and_not_kept(mailroom):
    with mailroom.pipeline(inbox=str(mailroom.inbox / "secret.txt")) as pipeline:
        pipeline.take_in()
        forget(pipeline.store, "secret.txt", SCHEMAS)
    mailroom.process(UNTIL)
    assert_only_the_secret_is_gone(mailroom)

    mailroom.add("later.zip", zipped({"mail.eml": (mailroom.inbox / "mail.eml").read_bytes()}))
    mailroom.process(UNTIL)
    assert originals(mailroom) == {sha256("The ferry leaves at seven.")}


@pytest.mark.usefixtures("in_process")
def test_forgetting_a_holder_spares_only_what_also_came_another_way(project):
    shared = zipped({"terms.txt": "The usual terms."})
    project.add("private.eml", eml(files={"secret.txt": SECRET, "shared.zip": shared, "none": ""}))
    project.process(UNTIL)
    project.add("public.zip", public := zipped({"kept.zip": shared}))
    project.process(UNTIL)

    printed = project.cli("forget", "private.eml")

    assert "Forgot 1 file inside it too" in printed
    assert "Copies outside the store are not erased" in printed
    assert f"also arrived as {project.inbox}/public.zip/kept.zip." in printed
    assert project.process(UNTIL) == {}
    assert files(project, "status, parent_id") == {
        "public.zip": ("modeled", None),
        "public.zip/kept.zip": ("modeled", sha256(public)),
        "public.zip/kept.zip/terms.txt": ("pending", sha256(shared)),
    }
    assert originals(project) == set(map(sha256, (public, shared, "The usual terms.")))
    assert not list(project.store.glob(f"originals/*/{printed.split()[1][:64]}*"))
    stored = everything_in(project.store)
    assert not any(trace in stored for trace in (b"Ottavia", b"private", b"shared.zip", b"/none"))


@pytest.mark.usefixtures("in_process")
def test_a_member_that_is_still_locked_outlives_the_forgetting_of_another(project):
    project.add("mixed.zip", locked_zip({"locked.txt": "Kept."}, "key", {"secret.txt": SECRET}))
    project.process(UNTIL)
    forget(project.pipeline().store, "secret.txt", SCHEMAS)
    assert b"Ottavia" not in everything_in(project.store)
    project.process(UNTIL, pdf_passwords=["key"])
    assert project.sql("select text from ocr_text") == [("Kept.",)]


class Killed(BaseException):
    pass


def is_killed(action, changes_left):
    """Stop before one of its changes to the store, if it makes so many."""

    def counted(change):
        def change_or_stop(*arguments):
            nonlocal changes_left
            changes_left -= 1
            if changes_left < 0:
                raise Killed
            return change(*arguments)

        return change_or_stop

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        for owner, name in ((Location, "write"), (Location, "remove"), (Originals, "add")):
            patch.setattr(owner, name, counted(getattr(owner, name)))
        action()
    return changes_left < 0


@pytest.mark.slow
@pytest.mark.parametrize("step", ["intake", "forget"])
def test_a_kill_at_any_moment_loses_nothing_and_leaves_nothing(mailroom, step):
    with mailroom.pipeline() as pipeline:
        if step == "forget":
            mailroom.process(UNTIL)
    ready = shutil.copytree(mailroom.store, mailroom.folder / "ready")

    def forget_if_there():
        if sha256(SECRET) not in pipeline.store.forgotten():
            forget(mailroom.pipeline().store, sha256(SECRET), SCHEMAS)

    for moment in range(100):
        shutil.rmtree(mailroom.store)
        shutil.copytree(ready, mailroom.store)
        action = mailroom.pipeline().take_in if step == "intake" else forget_if_there
        if not is_killed(action, moment):
            break
        mailroom.process(UNTIL)
        assert step == "forget" or len(files(mailroom)) == 7
        forget_if_there()
        assert sorted(files(mailroom)) == sorted(
            ["mail.eml", "report.pdf", "mail.eml/papers.zip", "mail.eml/papers.zip/other.txt"]
        )
        assert originals(mailroom) == {sha256("The ferry leaves at seven.")}
        assert b"Ottavia" not in everything_in(mailroom.store)
    assert moment > 5


def test_members_get_their_names_back_after_the_ledger_was_lost(mailroom):
    mailroom.process(UNTIL)
    before = files(mailroom, "doc_id, parent_id")
    shutil.rmtree(mailroom.store / "ledger")
    assert UNTIL not in mailroom.process(UNTIL)
    assert files(mailroom, "doc_id, parent_id") == before


@pytest.mark.usefixtures("in_process")
def test_what_format_1_skipped_or_misread_is_read_from_the_originals(project, caplog):
    with zipfile.ZipFile(Path(__file__).parent / "formats/misread/format_1.zip") as store:
        store.extractall(project.store)
    assert project.pipeline().stale_days(["raw_images"])

    pages = project.process(UNTIL)

    assert pages[UNTIL] == 11, "not the scan, the plain PDF and text, or the portfolio's cover"
    assert caplog.text.count("--redo ocr_text") == 1
    texts = dict(project.sql("select name, text from ocr_text join files using (doc_id)"))
    endings = {
        "Papers.eml": "First of the box",
        "Two.eml": "Second of the box",
        "a.txt": "Zipped words",
        "form.pdf": "size Large",
        "inner.pdf": "Pewter coat hook",
        "mail.eml": "Walnut chopping board",
        "note.txt": "Attached words",
        "outlook.msg": "Outlook words",
        "page.html": "Footer words",
        "plain.pdf": "Plain page",
        "plain.txt": "Plain words",
        "portfolio.pdf": "Cover sheet",
        "pounds.txt": "£5",
        "scan.png": "Scanned words",
        "word.docx": "Typed words",
    }
    assert {name: text[-len(endings[name]) :] for name, text in texts.items()} == endings
    assert project.pipeline().store.manifest().format == 2
    assert project.process(UNTIL) == {}


@pytest.mark.usefixtures("in_process")
def test_a_store_of_format_2_keeps_its_members_and_remainders(project):
    with zipfile.ZipFile(Path(__file__).parent / "formats/format_2.zip") as store:
        store.extractall(project.store)

    project.process(UNTIL, redo=["raw_images", UNTIL])

    held = "select m.name, h.name from files m join files h on m.parent_id = h.doc_id order by 1"
    assert project.sql(held) == [("papers.zip", "mail.eml"), ("receipt.txt", "papers.zip")]
    assert not project.sql("from files where status in ('failed', 'partial', 'skipped')")
    assert len(originals(project)) == 1, "the holders of a forgotten file are only remainders"
