from datetime import date
from io import BytesIO

import dagster as dg
import pytest

from ocr_assets.orchestration.checks import check_results
from ocr_assets.orchestration.scope import Scope
from ocr_assets.store.ledger import EVERY_DAY
from ocr_assets_tests.orchestration.daemon import RECEIPT, add_on, correct, records, today
from ocr_assets_tests.support import picture

pytestmark = pytest.mark.usefixtures("in_process")
DAY = "2024-03-01"


def test_a_failed_check_stays_red_until_its_own_day_is_repaired(project, daemon):
    def check():
        return daemon.check("classified_docs", "unknown_documents")

    add_on(project, date.fromisoformat(DAY), "note.txt", "The ferry leaves at seven.")
    daemon.settle()
    project.add("receipt.txt", RECEIPT)
    assert daemon.settle() == [(today(), today())]
    assert not check().passed
    assert check().metadata["failing_days"].value == [DAY]

    correct(project, "note.txt", kind="class", name="label", value="memo")
    project.process()  # As `review` does, without Dagster.

    assert daemon.settle() == [(DAY, DAY)]
    assert check().passed


def test_good_days_of_the_same_run_do_not_hide_a_bad_one(project, daemon):
    add_on(project, date.fromisoformat(DAY), "broken.pdf", b"%PDF-1.7 and nothing more")
    for number in range(5):
        add_on(project, date(2024, 3, 2), f"{number}.txt", f"Note {number}")

    daemon.settle()

    assert daemon.check("raw_images", "files_accounted_for").metadata["failing_days"].value == [DAY]


def test_raw_images_counts_a_file_that_fails_only_when_its_pixels_are_read(project, daemon):
    whole = BytesIO()
    picture("A few words on a page").save(whole, "JPEG")
    project.add("cut.jpg", whole.getvalue()[: whole.tell() // 4])

    daemon.settle()

    shown = daemon.latest("raw_images", today()).metadata
    (failed,) = records(shown["files_not_read"])
    assert (shown["files_failed"].value, failed["status"]) == (1, "failed")
    assert failed["reason"].endswith("The image is cut off or damaged")
    assert not daemon.check("raw_images", "files_accounted_for").passed


def test_a_long_list_of_failures_has_the_newest_and_says_how_many(project, daemon):
    for number in range(25):
        project.add(f"{number:02}.pdf", f"%PDF-1.7 number {number}")

    daemon.materialise(today(), assets=["raw_images"], previews=True)

    shown = daemon.latest("raw_images", today()).metadata
    assert records(shown["files_not_read"])[0]["file"] == "24.pdf"
    assert shown["files_not_read_shown"].value == "20 of 25"
    assert not daemon.check("raw_images", "files_accounted_for").passed


def test_checks_notice_a_lost_file_among_many_and_its_lost_page(project, instance):
    def first_check(asset):
        return next(check_results(instance, dg.AssetKey(asset), Scope(pipeline, EVERY_DAY)))

    for number in range(5):
        project.add(f"{number}.txt", f"Note {number}")
    project.process("ocr_text")
    project.add("lost.txt", "Some words.")
    with project.pipeline(previews=True) as pipeline:
        pipeline.take_in()
        lost_file = first_check("raw_images")
        pipeline.catch_up(["raw_images"])
        lost_page = first_check("ocr_text")
    for check in (lost_file, lost_page):
        assert not check.passed
        assert [row["file"] for row in records(check.metadata["files"])] == ["lost.txt"]
