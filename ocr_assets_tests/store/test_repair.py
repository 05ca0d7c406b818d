"""What can be rebuilt is rebuilt, and the rest is named with the way out."""

import hashlib
import shutil
from datetime import date

import duckdb
import polars as pl
import pytest

from ocr_assets.errors import StorageError
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.forgetting import forget
from ocr_assets.store.ledger import Ledger
from ocr_assets.store.manifest import MANIFEST

pytestmark = pytest.mark.usefixtures("in_process")

UNTIL = "flattened_regions"
TEXTS = "select name, text from documents order by text"


@pytest.fixture
def stored(project):
    project.add("a.txt", "alpha")
    project.process(UNTIL)
    return project


def id_of(text):
    return hashlib.sha256(text.encode()).hexdigest()


def only(project, pattern):
    (path,) = project.store.glob(pattern)
    return path


def cut(path, kept=20):
    path.write_bytes(path.read_bytes()[:kept])


def drop_ids_from_footers(project):
    """As the first release wrote them."""
    for path in project.store.glob("*/upload_date=2*/*.parquet"):
        footer = pl.read_parquet_metadata(path)
        kept = {key: footer[key] for key in ("outcomes", "covered", "exceptions")}
        pl.read_parquet(path.read_bytes()).write_parquet(path, metadata=kept)


@pytest.mark.parametrize("is_first_release", [False, True])
def test_a_ledger_from_a_backup_loses_no_document(stored, is_first_release):
    backup = only(stored, "ledger/*").read_bytes()
    later = stored.add("b.txt", "bravo")
    stored.process(UNTIL)
    later.unlink()
    only(stored, "ledger/*").write_bytes(backup)
    if is_first_release:
        drop_ids_from_footers(stored)
        shutil.rmtree(stored.store / "journal")
    stored.add("c.txt", "charlie")

    assert stored.process(UNTIL)["ocr_text"] == 1
    assert stored.sql(TEXTS) == [
        ("a.txt", "alpha"),
        (id_of("bravo"), "bravo"),
        ("c.txt", "charlie"),
    ]
    assert stored.sql("select count(*) from files") == [(3,)]


def test_a_deleted_ledger_gets_its_names_back_from_the_inbox_without_ocr(stored):
    before = stored.tables()
    only(stored, "ledger/*").unlink()
    assert stored.process(UNTIL) == {}
    assert stored.tables() == before


@pytest.mark.parametrize("is_first_release", [False, True])
def test_a_document_never_inherits_the_outcome_of_its_place(stored, is_first_release):
    (stored.inbox / "a.txt").unlink()
    only(stored, "ledger/*").unlink()
    only(stored, "originals/*/*").unlink()
    if is_first_release:
        drop_ids_from_footers(stored)
    stored.add("b.txt", "bravo")
    stored.process(UNTIL)
    assert stored.sql("select text from ocr_text") == [("bravo",)]


def add_on(project, day, name, text):
    project.add(name, text)
    with project.pipeline() as pipeline:
        pipeline.arrivals = dict.fromkeys(pipeline.new_files(), date(2024, 5, day))
        pipeline.take_in()
    project.process(UNTIL)


def test_a_ledger_from_before_a_forget_costs_no_other_document_its_results(stored):
    backup = only(stored, "ledger/*").read_bytes()
    stored.add("b.txt", "bravo")
    stored.process(UNTIL)
    forget(stored.pipeline().store, "a.txt", SCHEMAS)
    only(stored, "ledger/*").write_bytes(backup)
    assert stored.process(UNTIL) == {}
    assert stored.sql(TEXTS) == [("b.txt", "bravo")]


def test_a_lost_ledger_leaves_no_batch_twice(project):
    add_on(project, 1, "a.txt", "alpha")
    add_on(project, 2, "b.txt", "bravo")
    forget(project.pipeline().store, "b.txt", SCHEMAS)
    only(project, "ledger/*").unlink()
    cut(only(project, "raw_images/*=2024-05-01/*"))
    project.add("c.txt", "charlie")

    assert project.process(UNTIL)["ocr_text"] == 1
    assert project.sql("select text from ocr_text order by 1") == [("alpha",), ("charlie",)]
    assert len(list(project.store.glob("ocr_text/*/0*"))) == 2


def test_a_file_archived_by_a_killed_intake_gets_its_row_and_name(stored, monkeypatch):
    def die(*arguments):
        raise KeyboardInterrupt

    path = stored.add("b.txt", "bravo")
    with monkeypatch.context() as patch:
        patch.setattr(Ledger, "append", die)
        with pytest.raises(KeyboardInterrupt):
            stored.process(UNTIL)
    path.unlink()

    stored.process(UNTIL)

    assert stored.sql(TEXTS) == [("a.txt", "alpha"), ("b.txt", "bravo")]


@pytest.mark.parametrize("harm", [lambda path: cut(path, 3), lambda path: path.unlink()])
def test_a_harmed_original_keeps_its_reading_and_is_restored_by_its_bytes(stored, harm):
    original = only(stored, "originals/*/*")
    harm(original)
    stored.process(UNTIL, redo=["ocr_text"])
    assert stored.sql(TEXTS) == [("a.txt", "alpha")]
    assert "--redo failed" in stored.sql("select reason from files")[0][0]

    stored.add("again.txt", "alpha")
    stored.process(UNTIL)

    assert original.read_text() == "alpha"
    assert stored.sql("select reason from files where name = 'a.txt'") == [(None,)]


def test_a_redo_restores_an_original_from_a_file_seen_before(stored):
    cut(only(stored, "originals/*/*"), 3)
    stored.cli("run", "--redo", "ocr_text", "--until", "ocr_text")
    assert only(stored, "originals/*/*").read_text() == "alpha"
    assert stored.sql("select name, reason from files") == [("a.txt", None)]


@pytest.mark.parametrize("kept", [0, 500])
@pytest.mark.parametrize(
    "pattern", ["raw_images/*=2*/*", "ocr_text/*=2*/*", "ocr_text/*/empty*", "seals/ocr_text.json"]
)
def test_a_run_rebuilds_a_damaged_table(stored, pattern, kept):
    before = stored.tables()
    cut(only(stored, pattern), kept)
    stored.process(UNTIL)
    assert stored.tables() == before


@pytest.mark.parametrize(
    ("table", "command"),
    [
        ("flattened_regions", ("search", "alpha")),
        ("ocr_text", ("sql", "from ocr_text")),
        ("ocr_text", ("export", "--format=text", "--out=out")),
    ],
)
def test_a_reader_names_a_damaged_table(stored, table, command):
    path = only(stored, f"{table}/*=2*/*")
    cut(path, 500)
    assert f"{path} is damaged. Delete it, and `ocr-assets run` rebuilds it." in stored.cli(
        *command, status=1
    )


@pytest.mark.parametrize(
    "content", [b"", b"{}", b"[1]", b'{"format": 1, "settings": {"engine": 7}}']
)
@pytest.mark.parametrize("pattern", [MANIFEST, "ledger/*", "corrections/*"])
def test_what_cannot_be_rebuilt_is_named_with_a_way_out_that_works(stored, pattern, content):
    path = only(stored, pattern)
    path.write_bytes(content)
    with pytest.raises(StorageError, match=f"{path.name} is damaged. Restore .*, or delete it"):
        stored.process("classified_docs")
    path.unlink()
    assert stored.process(UNTIL) == {}
    assert stored.sql(TEXTS) == [("a.txt", "alpha")]


def test_a_cut_catalogue_is_published_again(stored):
    stored.pipeline().catalogue.publish()
    cut(stored.store / "ocr_assets.duckdb", 1000)
    stored.pipeline().catalogue.publish()
    with duckdb.connect(stored.store / "ocr_assets.duckdb", read_only=True) as client:
        assert client.sql(TEXTS).fetchall() == [("a.txt", "alpha")]
