from datetime import date

import polars as pl
import pytest

from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.store.ledger import Days

pytestmark = pytest.mark.usefixtures("in_process")

FIRST, SECOND = date(2024, 5, 1), date(2024, 5, 2)


def add_on(project, day, name):
    project.add(name, f"The text of {name}")
    with project.pipeline() as pipeline:
        pipeline.arrivals = dict.fromkeys(pipeline.new_files(), day)
        pipeline.take_in()
        pipeline.catch_up(["raw_images", "ocr_text"])


@pytest.fixture
def reader(project):
    for day, name in ((FIRST, "a.txt"), (FIRST, "b.txt"), (SECOND, "c.txt")):
        add_on(project, day, name)
    return project.pipeline().reader


def test_only_the_chosen_documents_files_are_opened(project, reader):
    (other,) = project.store.glob(f"ocr_text/*{SECOND}/*")
    other.write_bytes(b"damaged")
    chosen = reader.documents().filter(name="b.txt")

    assert reader.view("ocr_text", chosen)["text"].to_list() == ["The text of b.txt"]
    assert reader.stored("ocr_text", chosen)["text"].to_list() == ["The text of b.txt"]
    assert reader.files(Days(FIRST, FIRST))["name"].to_list() == ["a.txt", "b.txt"]


def test_a_days_data_version_follows_its_rows(project, reader):
    before = reader.data_versions("ocr_text")
    project.process("ocr_text", redo=["ocr_text"])
    assert reader.data_versions("ocr_text") == before

    add_on(project, SECOND, "d.txt")

    after = reader.data_versions("ocr_text")
    assert (after[FIRST] == before[FIRST], after[SECOND] == before[SECOND]) == (True, False)


def test_a_live_frame_reads_again_only_what_changed(project, reader):
    asked = []
    live = reader.live(
        ["ocr_text"], lambda documents: asked.append(sorted(documents["name"])) or documents
    )
    assert live.get() is live.get()
    correction = {"doc_id": reader.documents()["doc_id"][0], "kind": "class", "value": "letter"}

    reader.store.change_corrections(lambda _: pl.DataFrame([correction], CORRECTIONS_SCHEMA))
    live.get()
    add_on(project, SECOND, "d.txt")

    assert sorted(live.get()["name"]) == ["a.txt", "b.txt", "c.txt", "d.txt"]
    assert asked == [[], ["a.txt", "b.txt", "c.txt"], ["a.txt"], ["c.txt", "d.txt"]]
