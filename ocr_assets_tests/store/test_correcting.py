"""A correction stays with its document when a file is split or joined."""

import pytest

from ocr_assets.errors import UsageError
from ocr_assets.model.geometry import Box
from ocr_assets.store import correcting
from ocr_assets.store.store import CORRECTIONS
from ocr_assets_tests.support import Project

PAGES = [
    "Notes on the harbour\nThe boats came in late that evening, and the crews went home to",
    "sleep, while the gulls kept watch over the nets and waited for the",
    "morning tide.\nGarden Centre Ltd\nRECEIPT\nSeeds 4.00\nSpade 21.00\nTotal 25.00\nCash 25.00",
]


class File:
    def __init__(self, folder):
        self.project = Project(folder)
        self.project.add("notes.txt", "\f".join(PAGES))
        self.project.process()
        ((self.doc_id,),) = self.project.sql("select doc_id from documents")
        self.sql = self.project.sql

    def do(self, change, *arguments):
        change(self.project.pipeline().reader, self.doc_id, *arguments)
        return self.project.process()

    def total(self, part, value, **place):
        return self.do(correcting.correct, part, "field", "total", {"value": value, **place})

    @property
    def corrected(self):
        return self.sql("select part, value from fields where corrected order by part")

    @property
    def parts(self):
        return self.sql("select first_page, last_page from parts order by part")


@pytest.fixture
def file(tmp_path, in_process):
    return File(tmp_path)


def test_a_split_gives_each_part_its_class_and_fields_and_can_be_undone(file):
    assert file.parts == [(1, 3)]
    assert "classified_docs" not in file.do(correcting.split, 3)
    assert file.parts == [(1, 2), (3, 3)]
    assert file.sql("select part, total::text from receipts") == [(1, "25.000")]
    assert file.sql("select distinct part, page from line_items") == [(1, 3)]
    assert file.sql("select count(*) from classified_docs join documents using (doc_id)") == [(1,)]
    file.do(correcting.correct, None, "boundary", "before 3", None)
    assert file.parts == [(1, 3)]


def test_corrections_follow_their_part_when_its_number_changes(file):
    file.do(correcting.split, 3)
    assert "parts" not in file.total(1, "26.00")
    file.do(correcting.correct, 1, "class", "label", {"value": "invoice"})
    file.do(correcting.split, 2)
    assert file.corrected == [(2, "26.00")]
    assert file.sql("select part, total::text from invoices") == [(2, "26.000")]
    assert file.project.pipeline().store.corrected_labels() == {}
    file.total(2, "27.00")
    assert file.sql("select part, value from corrections where kind = 'field'") == [(2, "27.00")]


def test_a_join_keeps_the_first_parts_corrections_and_sets_the_others_aside(file):
    file.do(correcting.split, 3)
    file.total(0, "1.00")
    file.total(1, "2.00")
    file.do(correcting.join, 1)
    assert file.corrected == [(0, "1.00")]
    file.do(correcting.split, 3)
    assert file.corrected == [(0, "1.00"), (1, "2.00")]


def test_a_join_on_one_page_sets_the_second_parts_corrections_aside(file):
    halves = [Box(0, 0, 0.5, 1), Box(0.5, 0, 1, 1)]
    file.do(correcting.divide, 3, halves)
    file.total(2, "2.00")
    file.do(correcting.correct, 2, "class", "label", {"value": "resume"})
    file.do(correcting.split, 3)
    file.do(correcting.join, 2)
    assert file.corrected == []
    assert file.sql("select label from parts where part = 1") == [("receipt",)]
    file.do(correcting.divide, 3, [Box(0, 0, 0.48, 1), Box(0.48, 0, 1, 1)])
    assert file.corrected == [(2, "2.00")]


def test_after_a_split_a_field_goes_with_its_words(file):
    file.total(0, "26.00", page=3, x0=0.1, y0=0.1, x1=0.2, y1=0.2)
    file.do(correcting.split, 3)
    assert file.corrected == [(1, "26.00")]


def test_a_typed_correction_of_an_older_store_is_set_aside_and_flags_its_field(file):
    file.total(0, "26.00")
    store = file.project.pipeline().store
    store.corrections().drop("extent").write_parquet(store.location.path(CORRECTIONS))
    assert file.corrected == [(0, "26.00")]
    file.do(correcting.split, 3)
    assert file.corrected == []
    assert file.sql("select part from corrections where kind = 'field'") == [(None,)]
    ((needs_review, reason),) = file.sql(
        "select needs_review, reason from fields where name = 'total' and part = 1"
    )
    assert needs_review
    assert reason.endswith("is set aside")


@pytest.mark.parametrize(
    "change",
    [
        (correcting.split, 1),
        (correcting.split, 4),
        (correcting.join, 0),
        (correcting.divide, 1, [Box(0, 0, 0.6, 1), Box(0.4, 0, 1, 1)]),
        (correcting.correct, 1, "field", "total", {"value": "1"}),
    ],
)
def test_what_the_file_does_not_have_is_refused(file, change):
    with pytest.raises(UsageError):
        file.do(*change)
