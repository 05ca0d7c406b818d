import pytest

import ocr_assets
from ocr_assets.errors import UsageError
from ocr_assets_tests.support import Project

LETTER = "Dear Maria Rossi,\n\nthe harbour office in Genoa opens on 4 March 2024."


def test_a_skipped_stage_and_those_that_need_it_do_no_work_until_turned_on(tmp_path):
    project = Project(tmp_path)
    project.add("a.txt", LETTER)
    assert "entities" in project.process()
    project.add("b.txt", LETTER + " It closes in May.")

    done = project.process(skip="entities")

    assert "language_tags" in done
    assert not {"entities", "classified_docs", "fields"} & done.keys()
    classified = "select name, label is not null from documents order by name"
    assert project.sql(classified) == [("a.txt", True), ("b.txt", False)]
    assert project.sql("select distinct status from files") == [("modeled",)]
    assert project.process() == {}
    assert not project.pipeline().stale_days()

    done = project.process(skip="none")

    assert (done["entities"], done.get("ocr_text")) == (1, None)
    assert project.sql(classified) == [("a.txt", True), ("b.txt", True)]


@pytest.mark.parametrize("name", ["ocr_text", "entites"])
def test_only_a_stage_after_reading_can_be_skipped(tmp_path, name):
    with pytest.raises(UsageError, match=f"Cannot skip {name}. Choose from"):
        Project(tmp_path).pipeline(skip=name)


def test_a_query_and_a_training_say_that_what_they_need_is_turned_off(tmp_path):
    project = Project(tmp_path)
    project.add("a.txt", LETTER)
    project.process(skip="entities")

    assert "without new documents: invoices." in project.cli("sql", "from invoices")
    assert "Turned off" not in project.cli("sql", "from chunks")
    assert "--skip none" in project.cli("train", status=2)


def test_read_skips_too(tmp_path):
    path = Project(tmp_path).add("a.txt", LETTER)

    result = ocr_assets.read(path, skip=["language_tags"])

    assert (result.text, result.language, result.label) == (LETTER, "und", "unknown")
    assert result.tables["entities"].is_empty()
