import hashlib
import json
import os
import tempfile

import polars as pl
import pytest

from ocr_assets.errors import UsageError
from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store import forgetting
from ocr_assets.store.forgetting import find_document, forget
from ocr_assets.store.scratch import ScratchFolder, remove_abandoned
from ocr_assets.tools.train.frequent_words import fit_frequent_words
from ocr_assets_tests.tools.train.texts import text_about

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

    project.cli("forget", project.inbox / "secret.txt")
    project.add("again.txt", SECRET)
    project.process(until="flattened_regions")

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
            forget(store, "secret.txt", SCHEMAS)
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


def test_forgetting_an_empty_file_leaves_the_others(project):
    project.add("one.pdf", b"")
    project.add("two.pdf", b"")
    project.process(until="raw_images")
    project.cli("forget", "one.pdf")
    project.add("three.pdf", b"")

    printed = project.cli("run", "--until", "raw_images", status=3)

    assert "2 failed, 1 forgotten" in printed
    assert project.sql("select name from files order by sequence") == [("two.pdf",), ("three.pdf",)]


@pytest.mark.usefixtures("in_process")
def test_forget_takes_the_name_from_when_the_file_was_empty_and_nothing_of_the_users(project):
    theirs = project.store / "tmp" / "sales.parquet.bak"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    for content in ("", SECRET):
        project.add("diagnosis.txt", content)
        project.process("ocr_text")

    project.cli("forget", "diagnosis.txt")

    assert b"diagnosis" not in everything_in(project.store)
    assert theirs.read_text() == "mine"


@pytest.mark.usefixtures("in_process")
def test_a_name_that_an_unread_file_shares_is_refused_and_an_odd_one_is_found(project):
    odd = os.fsdecode(b"bad\xff.txt")
    for name, content in {"x/r.txt": "", "y/r.txt": "real", odd: "odd"}.items():
        project.add(name, content)
    project.process("raw_images")
    store = project.pipeline().store

    with pytest.raises(UsageError, match=r"(?s)2 files.*y/r\.txt.*x/r\.txt"):
        forget(store, "r.txt", SCHEMAS)
    forget(store, odd, SCHEMAS)
    forget(store, "x/r.txt", SCHEMAS)

    assert project.sql("select path from files") == [(str(project.inbox / "y/r.txt"),)]


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize("following", ["run", "search"])
def test_the_next_command_finishes_a_killed_forget(project, monkeypatch, following):
    project.add("secret.txt", SECRET)
    project.process("ocr_text")
    with monkeypatch.context() as patch:
        patch.setattr(forgetting, "finish_forgetting", lambda *arguments: None)
        forget(project.pipeline().store, "secret.txt", SCHEMAS)
    assert project.pipeline().stale_days(["raw_images"]), "the sensor asks for a run"

    project.process("ocr_text") if following == "run" else project.cli("search", "Ottavia")

    assert b"Ottavia" not in everything_in(project.store)
    assert project.sql("from files") == []


@pytest.mark.usefixtures("in_process")
def test_forget_reaches_what_killed_runs_left(project):
    project.add("secret.txt", SECRET)
    project.process("raw_images")
    temporary = project.folder / "temporary"
    abandoned = temporary / "ocr-assets-scratch-killed"
    abandoned.mkdir(parents=True)
    (abandoned / "page.png").write_text(SECRET)
    project.pipeline().store.originals.incoming().write_text(SECRET)

    project.cli("forget", "secret.txt", TMPDIR=str(temporary))

    assert b"Ottavia" not in everything_in(project.store) + everything_in(temporary)


def test_a_folder_in_use_is_not_taken_for_abandoned(project, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(project.folder))
    with ScratchFolder() as folder:
        (folder / "copy").touch()
        remove_abandoned()
        assert (folder / "copy").exists()
    assert not folder.exists()


@pytest.mark.usefixtures("in_process")
def test_models_are_fitted_again_without_a_forgotten_document(project):
    for label in ("recipe", "match"):
        for number in range(4):
            secret = " quokka quokka" * (label == "recipe" and number < 2)
            project.add(f"{label}/{number}.txt", text_about(label, number) + secret)
    project.cli("train", project.inbox, "--workers", "1")
    with project.pipeline() as pipeline:
        assert "quokka" in str(fit_frequent_words(pipeline, top=1000))
    store = pipeline.store
    before = store.fitted()["classifier"]
    gone = hashlib.sha256((project.inbox / "recipe/0.txt").read_bytes()).hexdigest()

    printed = project.cli("forget", "recipe/0.txt")

    assert printed.count("was fitted again") == 2
    assert "quokka" not in str(json.loads(store.fitted()["frequent_words"]))
    assert store.fitted()["classifier"] not in (before, b"")
    assert len(store.examples_of("classifier")) == 7
    assert gone not in {*store.examples_of("classifier"), *store.examples_of("frequent_words")}
    with pytest.raises(UsageError, match="forgotten while"):
        store.save_fitted("classifier", before, {gone: "recipe"})

    for name in ("recipe/1.txt", "match/0.txt", "match/1.txt"):
        forget(store, name, SCHEMAS)  # As if the command were killed before the refit.
    assert "`classifier` cannot be fitted again" in project.cli("run", "--until", "raw_images")
    assert (store.fitted()["classifier"], store.refits_due()) == (b"", [])
