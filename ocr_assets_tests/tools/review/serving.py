"""A real `ocr-assets review` on a small store."""

import os
import re
import signal
from contextlib import contextmanager
from email.message import EmailMessage

import polars as pl

from ocr_assets.engine.executor import TaskExecutor
from ocr_assets.tools.review.background import AFTER_CORRECTION
from ocr_assets_tests.support import InProcessRunner, Project

RECEIPT = """CORNER BAKERY
12 Mill Lane, Leeds
Receipt 4711
Date: 23/03/2024

Bread          3.20
Butter         2.30
Subtotal       5.50
TOTAL          5.50
Cash          10.00
Change         4.50
Thank you for your purchase
"""
NOTE = "Apples for the party\n\nTotal 12.40 for them all\n"
SECOND_NOTE = "Pears for the picnic\n\nTotal 3.10 for these\n"
LETTER = "Dear Ann,\n\nhere is the till slip. Total 7.25 went on stamps.\n\nYours, Bo\n"
MARKUP = "A <img src=x onerror=alert(1)> <script>alert(2)</script> stays text"
MARKUP_NAME = '<b onmouseover="alert(3)">&.txt'
WEB_PAGE = f"<html><body><script>alert(4)</script><p>{'A saved page. ' * 30}</p></body></html>"


@contextmanager
def served(folder):
    """Yields the project, the server's address and its token."""
    project = Project(folder)
    project.add("receipt.txt", RECEIPT)
    project.add("note.txt", NOTE)
    project.add(MARKUP_NAME, MARKUP)
    project.add("saved.html", WEB_PAGE)
    project.add("long.txt", "Line 1 of two\fOmega")
    project.add("broken.pdf", b"%PDF-1.7 and nothing more")
    project.add("empty.pdf", b"")
    project.add("data.json", '{"a": 1}')
    project.add("second copy.txt", NOTE)
    project.add("stack.txt", f"{SECOND_NOTE}\f{LETTER}")
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "ann@example.test", "The list"
    mail.set_content("It is attached.")
    mail.add_attachment("Plums and more plums.", filename="plums.txt")
    project.add("mail.eml", bytes(mail))
    locked = "From: a@example.test\nSubject: Locked\nMIME-Version: 1.0\nContent-Type: {}\n\nMIIB\n"
    project.add("locked.eml", locked.format("application/pkcs7-mime; smime-type=enveloped-data"))
    project.process()
    with project.start("review", "--port", 0) as server:
        try:
            line = server.stdout.readline()
            yield project, *re.search(r"(http://127\.0\.0\.1:\d+)/\?token=(\S+)", line).groups()
        finally:
            os.killpg(server.pid, signal.SIGINT)
            rest = server.communicate(timeout=60)[0]
    assert (server.returncode, rest) == (0, "")


def id_of(project, name):
    return project.sql("select doc_id from files where name = ?", name)[0][0]


def clear_corrections(project):
    """And bring the rows back to what they are without any."""
    pipeline = project.pipeline()
    was_reshaped = not pipeline.store.corrections().filter(pl.col("kind") != "field").is_empty()
    pipeline.store.change_corrections(lambda rows: rows.clear())
    if was_reshaped:
        pipeline.runner = InProcessRunner(TaskExecutor(pipeline.config, pipeline.store.originals))
        pipeline.catch_up(AFTER_CORRECTION)
