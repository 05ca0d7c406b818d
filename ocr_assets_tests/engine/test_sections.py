from unittest.mock import patch

import polars as pl
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.engine import executor
from ocr_assets.engine.executor import Failure
from ocr_assets.engine.tasks import MAX_SECTION, PAGES_PER_TASK, sections_of
from ocr_assets_tests.support import InProcessRunner

PAGES = range(1, 2 * MAX_SECTION + 2)


def with_a_long_and_a_short_document(project):
    project.add("a.txt", "Reference: 7\n\nWrite to short@example.com")
    project.add("b.txt", "\f".join(f"Reference: {n}\n\nWrite to p{n}@example.com" for n in PAGES))


@given(st.integers(MAX_SECTION + 1, 5000))
def test_sections_hold_each_page_once_and_fill_a_task(pages):
    sections = sections_of(pages)
    assert [page for each in sections for page in each] == list(range(1, pages + 1))
    assert all(PAGES_PER_TASK <= len(each) <= MAX_SECTION for each in sections)


def test_a_long_document_is_shared_by_workers_and_comes_out_whole(project):
    with_a_long_and_a_short_document(project)
    done = project.process("entities", workers=2) | project.process("form_pairs", workers=2)

    assert done["entities"] == done["form_pairs"] == len(PAGES) + 1
    of_long = "where doc_id = (select doc_id from documents where name = 'b.txt')"
    assert project.sql(f"select page, value from entities {of_long}") == [
        (n, f"p{n}@example.com") for n in PAGES
    ]
    assert project.sql(f"select page, value from form_pairs {of_long}") == [
        (n, str(n)) for n in PAGES
    ]


class FailingInTheMiddle(InProcessRunner):
    def map(self, tasks):
        for task, result in super().map(tasks):
            is_middle = MAX_SECTION in (task.items[0].section or ())
            yield task, Failure("It crashed its worker.") if is_middle else result


def test_a_failed_section_fails_its_document_and_no_other(project):
    with_a_long_and_a_short_document(project)
    project.process("ocr_text")
    with project.pipeline() as pipeline:
        pipeline.runner = FailingInTheMiddle(pipeline.runner._executor)
        pipeline.catch_up()

    assert project.sql("select max(page) from form_pairs") == [(1,)]
    ((name, reason),) = project.sql("select name, reason from files where reason is not null")
    assert name == "b.txt"
    assert "In form_pairs: It crashed its worker." in reason


def test_sections_cover_the_pages_that_were_read_and_not_those_once_counted(project):
    with_a_long_and_a_short_document(project)
    with project.pipeline() as pipeline:
        pipeline._page_counter.count = lambda doc_ids: dict.fromkeys(doc_ids, len(PAGES) - 20)
        pipeline.take_in()
        pipeline.catch_up(["raw_images", "ocr_text", "form_pairs"])

    assert project.sql("select max(page) from form_pairs") == [(len(PAGES),)]


@given(st.integers(0, 30), st.integers(1, 7))
def test_rows_in_blocks_are_the_frames_rows(count, block):
    frame = pl.DataFrame({"page": range(count)})
    with patch.object(executor, "_BLOCK", block):
        assert list(executor._RowsInBlocks(frame)) == frame.to_dicts()
