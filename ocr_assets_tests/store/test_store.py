import json
import os
import shutil
import zipfile
from pathlib import Path

import duckdb
import polars as pl
import pytest

from ocr_assets.errors import StorageError, UsageError
from ocr_assets.stages.registry import SCHEMAS, STAGES
from ocr_assets.store.batch_file import BatchFile
from ocr_assets.store.forgetting import find_document, forget
from ocr_assets.store.location import Location
from ocr_assets.store.store import CORRECTIONS_SCHEMA, MANIFEST
from ocr_assets_tests.support import Project

SECRET = "Ottavia Quaranta lives in Genoa and pays her rent on time."


def everything_in(folder):
    """All bytes, and the rows of all Parquet files, which are compressed."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    rows = [
        str(pl.read_parquet(path).rows()).encode() for path in files if path.suffix == ".parquet"
    ]
    return b"".join([*rows, *(path.read_bytes() for path in files)])


def test_forget_erases_everything_and_keeps_the_document_out(project):
    project.add("secret.txt", SECRET)
    project.add("copy.txt", SECRET)
    project.add("other.txt", "The ferry leaves at seven.")
    project.process()
    store = project.pipeline().store
    doc_id = find_document(store, "secret.txt")
    correction = {"doc_id": doc_id, "kind": "field", "name": "sender", "value": "Ottavia"}
    store.change_corrections(lambda _: pl.DataFrame([correction], CORRECTIONS_SCHEMA))
    store.save_fitted("classifier", b"", [doc_id])

    printed = project.cli("forget", project.inbox / "secret.txt")
    project.add("again.txt", SECRET)
    project.process(until="flattened_regions")

    assert "`classifier` has learned from this document" in printed
    assert project.sql("select name from files") == [("other.txt",)]
    assert not any(
        word in everything_in(project.store) for word in (b"Ottavia", b"secret.txt", b"again.txt")
    )
    assert project.pipeline().new_files() == {}


def test_forget_holds_during_a_run(project):
    project.add("secret.txt", SECRET)
    project.process(until="raw_images")
    with project.pipeline() as pipeline:
        store = pipeline.store

        def forget_then_write(table, updates):
            forget(store, find_document(store, "secret.txt"), SCHEMAS)
            store.write(table, updates)

        pipeline.advance("ocr_text").write_with(forget_then_write)
    assert b"Ottavia" not in everything_in(project.store)


def test_a_name_for_several_documents_is_refused_with_their_ids(project):
    project.add("march/scan.txt", "one")
    project.add("april/scan.txt", "two")
    project.process(until="raw_images")
    store = project.pipeline().store
    ids = [doc_id for (doc_id,) in project.sql("select doc_id from files order by path")]

    with pytest.raises(UsageError, match=f"(?s){ids[0]}.*{ids[1]}"):
        find_document(store, "scan.txt")
    assert find_document(store, "april/scan.txt") == find_document(store, ids[0][:8]) == ids[0]


def test_a_moved_store_opens_under_any_name(project):
    project.add("note.txt", "The ferry leaves at seven.")
    project.process(until="flattened_regions")
    before = project.tables()
    project.store = Path(shutil.move(project.store, project.folder / "it's [moved] a=b"))

    assert project.tables() == before
    assert project.process(until="flattened_regions") == {}
    project.pipeline().catalogue.publish()
    with duckdb.connect(project.store / "ocr_assets.duckdb", read_only=True) as client:
        assert client.sql("select name from documents").fetchall() == [("note.txt",)]


def test_a_run_removes_the_old_drafts_of_killed_runs(project):
    project.process(until="raw_images")
    old, fresh, theirs = (
        project.store / "tmp" / name for name in (f"a.{'0' * 32}", f"b.{'0' * 32}", "notes.txt")
    )
    for path in (old, fresh, theirs):
        path.touch()
    for path in (old, theirs):
        os.utime(path, (1e9, 1e9))
    project.process(until="raw_images")
    assert set(old.parent.iterdir()) == {fresh, theirs}


def test_a_tilde_that_names_no_user_is_part_of_a_name(project):
    assert Location("~scan.pdf").root == str(project.folder / "~scan.pdf")


def test_a_missing_extra_is_named(monkeypatch):
    def lacking(scheme, **options):
        raise ImportError

    monkeypatch.setattr("fsspec.filesystem", lacking)
    with pytest.raises(UsageError, match=r"install ocr-assets\[gcp\]"):
        Location("gs://bucket").read("name")


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize("kept", [0, 20])
@pytest.mark.parametrize("pattern", [MANIFEST, "ledger/*", "raw_images/upload_date=2*/*"])
def test_a_damaged_file_of_the_store_is_named(project, pattern, kept):
    project.add("note.txt", "text")
    project.process(until="ocr_text")
    (path,) = project.store.glob(pattern)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(StorageError, match=f"{path.name}.* is damaged"):
        project.process(until="flattened_regions")


def test_a_newer_store_is_refused(project):
    project.process(until="raw_images")
    (project.store / MANIFEST).write_text(json.dumps({"format": 99}))
    with pytest.raises(UsageError, match=r"format 99.*Upgrade"):
        project.pipeline()


def test_a_file_from_before_a_new_column_is_read_by_name(project):
    project.add("old.txt", "old")
    project.process(until="ocr_text")
    (path,) = project.store.glob("ocr_text/upload_date=2*/*.parquet")
    stored = BatchFile.decode(path.read_bytes(), SCHEMAS["ocr_text"])
    older = stored.rows.drop("skew").select(pl.col("text"), pl.exclude("text"))
    path.write_bytes(BatchFile(older, stored.outcomes).encode())
    assert project.sql("select text, skew from ocr_text") == [("old", None)]

    project.add("new.txt", "new")
    project.process(until="ocr_text")
    assert project.sql("select text, skew from ocr_text order by 1") == [("new", 0), ("old", None)]


@pytest.mark.parametrize(
    "archive", sorted(Path(__file__).parent.glob("formats/*.zip")), ids=lambda path: path.stem
)
def test_a_store_of_every_released_format_opens_whole(tmp_path, archive):
    project = Project(tmp_path)
    with zipfile.ZipFile(archive) as store:
        store.extractall(project.store)
    counts = json.loads(archive.with_suffix(".json").read_text())

    def counted():
        return {table: project.sql(f"select count(*) from {table}")[0][0] for table in counts}

    assert counted() == counts
    assert "ocr_text" not in project.process()
    assert project.sql("select total::varchar from receipts") == [("99.00",)], (
        "the correction holds"
    )
    assert all(counted()[table] == counts[table] for table in ("files", "documents", "words"))
    assert set(STAGES) <= {name for (name,) in project.sql("show tables")}


def test_forgetting_an_empty_file_leaves_the_others(project):
    project.add("one.pdf", b"")
    project.add("two.pdf", b"")
    project.process(until="raw_images")
    project.cli("forget", "one.pdf")
    project.add("three.pdf", b"")

    printed = project.cli("run", "--until", "raw_images", status=3)

    assert "2 failed, 1 forgotten" in printed
    assert project.sql("select name from files order by sequence") == [("two.pdf",), ("three.pdf",)]
