import json
import shutil
import zipfile
from importlib import import_module
from pathlib import Path

import duckdb
import polars as pl
import pytest

from ocr_assets.errors import UsageError
from ocr_assets.stages.registry import SCHEMAS, STAGES
from ocr_assets.store.batch_file import BatchFile
from ocr_assets.store.location import Location
from ocr_assets.store.manifest import MANIFEST
from ocr_assets_tests.support import Project


def test_a_moved_store_opens_under_any_name(project, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.folder / "cache"))
    project.add("note.txt", "The ferry leaves at seven.")
    project.process(until="flattened_regions")
    before = project.tables()
    project.store = Path(shutil.move(project.store, project.folder / "it's [moved] a=b\\c"))

    assert project.tables() == before
    assert project.process(until="flattened_regions") == {}
    project.pipeline().catalogue.publish()
    opened = shutil.copy(project.store / "ocr_assets.duckdb", project.folder)  # DuckDB drops `\`.
    with duckdb.connect(opened, read_only=True) as client:
        assert client.sql("select name from documents").fetchall() == [("note.txt",)]


def test_a_tilde_that_names_no_user_is_part_of_a_name(project):
    assert Location("~scan.pdf").root == str(project.folder / "~scan.pdf")


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr("fsspec.get_filesystem_class", lambda scheme: import_module("no_gcsfs"))
    with pytest.raises(UsageError, match=r"install ocr-assets\[gcp\]"):
        Location("gs://bucket").filesystem  # noqa: B018


def test_a_newer_store_is_refused(project):
    project.process(until="raw_images")
    (project.store / MANIFEST).write_text(json.dumps({"format": 99}))
    with pytest.raises(UsageError, match=r"format 99.*Upgrade"):
        project.pipeline()


def test_a_file_from_before_a_new_column_is_read_by_name(project):
    project.add("old.txt", "old")
    project.process(until="ocr_text")
    (path,) = project.store.glob("ocr_text/upload_date=2*/*.parquet")
    (batch,) = project.pipeline().store.ledger.batches()
    stored = BatchFile.decode(path.read_bytes(), SCHEMAS["ocr_text"], batch)
    older = stored.rows.drop("skew").select(pl.col("text"), pl.exclude("text"))
    path.write_bytes(BatchFile(older, stored.outcomes).encode(batch))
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
    assert not project.sql("from taxes"), "a table that it does not have yet"
    assert "ocr_text" not in project.process()
    assert project.sql("select total from receipts") == [(99,)], "the correction holds"
    assert all(counted()[table] == counts[table] for table in ("files", "documents", "words"))
    assert set(STAGES) <= {name for (name,) in project.sql("show tables")}
