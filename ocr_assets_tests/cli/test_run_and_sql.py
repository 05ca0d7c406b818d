import csv
import json
import shutil
import signal
import subprocess
import sys
import time
from importlib.metadata import version

import dagster as dg
import pytest

from ocr_assets.cli.summary import summarise
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.tables import file_name
from ocr_assets_tests.network import loopback_only
from ocr_assets_tests.support import Project, needs, picture


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("run"))
    project.add("scans/ticket.png", picture("The ferry to Genoa leaves at seven"))
    project.add("ticket copy.png", project.inbox / "scans/ticket.png")
    project.add("formula.txt", "=SUM(A1)")
    project.add("cut.pdf", b"%PDF-1.7\n1 0 obj")
    project.add("empty.jpg", b"")
    project.add("report.temp", "Still being written")
    project.add("archive.rar", b"Rar!\x1a\7\0")
    (project.folder / "home").mkdir()
    project.printed = project.cli(
        "run", project.inbox, status=3, DAGSTER_HOME=str(project.folder / "home")
    )
    return project


def test_the_summary_accounts_for_every_file(finished):
    assert "2 read, 1 duplicate, 1 skipped, 2 failed; 2 pages in" in finished.printed
    assert "cut.pdf: The PDF is cut off or damaged" in finished.printed
    assert "empty.jpg: The file is empty." in finished.printed
    assert "Passed over 1 hidden or temporary file, such as" in finished.printed


def test_a_broken_file_sent_again_still_fails(project):
    project.add("first.pdf", b"%PDF-1.7\n")
    project.process("raw_images")
    printed = project.cli(
        "run", project.add("again.pdf", b"%PDF-1.7\n"), "--until", "raw_images", status=3
    )
    assert "again.pdf: The PDF is cut off" in printed


def test_several_sources_count_each_file_once(project):
    first, second = project.add("a/first.txt", "One"), project.add("b/second.txt", "Two")
    project.add("left.txt", "Three")
    printed = project.cli("run", first, first.parent, second, "--until", "raw_images")
    assert "2 read, 0 duplicate" in printed
    assert project.sql("select name from files order by 1") == [("first.txt",), ("second.txt",)]


def test_the_summary_opens_only_batches_with_something_to_tell(project, monkeypatch, capsys):
    monkeypatch.setattr("ocr_assets.store.ledger.BATCH_PAGES", 1)
    project.add("cut.pdf", b"%PDF-1.7\n")
    project.add("good.txt", "The ferry leaves at seven.")
    project.process("raw_images")
    project.add("new.rar", b"Rar!\x1a\7\0")
    project.process("raw_images")
    pipeline = project.pipeline()
    good = pipeline.store.ledger.batches()[1]
    (project.store / file_name("raw_images", good)).write_text("Whoever opens this fails.")

    assert not summarise(pipeline, pipeline.inbox.files(), 2, [], 0)

    assert "0 read, 0 duplicate, 1 skipped, 1 failed, 1 seen before;" in capsys.readouterr().out


def test_a_run_materialises_the_assets_of_the_ui(finished):
    with dg.DagsterInstance.from_config(str(finished.folder / "home")) as instance:
        assert {key.path[0] for key in instance.get_asset_keys()} >= set(STAGES)


def test_sql_prints_each_format(finished):
    query = "select name, text, pages, 1.50 as price from documents order by name"
    assert "ticket.png" in finished.cli("sql", query)
    rows = list(csv.reader(finished.cli("sql", query, "--format", "csv").splitlines()))
    assert rows[:2] == [
        ["name", "text", "pages", "price"],
        ["formula.txt", "'=SUM(A1)", "1", "1.50"],
    ]
    first = json.loads(finished.cli("sql", query, "--format", "jsonl").splitlines()[0])
    assert first == {"name": "formula.txt", "text": "=SUM(A1)", "pages": 1, "price": 1.5}


def test_a_csv_file_is_marked_for_excel_and_outlives_a_wrong_query(finished, tmp_path):
    out = tmp_path / "answer.CSV"
    finished.cli("sql", "select 'Café' as shop", "--out", out)
    finished.cli("sql", "select nothing", "--out", out, status=2)
    assert out.read_bytes() == "shop\nCafé\n".encode("utf-8-sig")


def test_a_pipe_gets_every_column_and_letter_whatever_the_locale(finished):
    query = "select '東京' as text, 'Łódź' as text"
    printed = finished.cli("sql", query, "--format", "jsonl", PYTHONIOENCODING="cp1252")
    assert json.loads(printed) == {"text": "東京", "text_1": "Łódź"}


def test_a_file_that_cannot_be_written_gets_one_line(finished):
    printed = finished.cli("sql", "select 1", "--out", "nowhere/answer.csv", status=1)
    assert printed.splitlines() == [printed.strip()]
    assert "nowhere/answer.csv" in printed


def test_ctrl_c_stops_a_query_that_has_no_end(finished):
    query = "copy (select 1) to 'begun.csv'; select sum(hash(range)) from range(1e15::bigint)"
    with finished.start("sql", query) as process:
        try:
            while process.poll() is None and not (finished.folder / "begun.csv").exists():
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == ""
            assert process.returncode == -signal.SIGINT
        finally:
            process.kill()


def test_an_empty_source_is_pointed_out(project):
    assert f"Found no file in {project.inbox}." in project.cli("run")


def test_the_version_is_shown(project):
    assert project.cli("--version") == f"ocr-assets {version('ocr-assets')}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sql", "select nothing from files"], "nothing"),
        (["sql", "select 1", "--store", "nowhere"], "There is no store"),
        (["sql", "select 1", "--out", "answer.xlsx"], "must end in .csv"),
        (["run", ""], "inbox"),
        (["run", "inbox", ""], "A source is empty"),
        (["run", "inbox", "s3://scans"], "must all be local"),
        (["run", "nowhere"], "no such file or folder"),
        (["run", "--until", "lunch"], "There is no stage lunch"),
        (["run", "--engine", "steam"], "'ppocr' or 'tesseract'"),
        (["run", "--upload-date", "2999-01-01"], "in the future"),
        (["run", "ftp://host/folder"], "not supported"),
    ],
)
def test_wrong_usage_gets_a_message_and_status_2(finished, arguments, message):
    assert message in finished.cli(*arguments, status=2)


@pytest.mark.parametrize("arguments", [["--help"], ["sql", "select count(*) from documents"]])
def test_help_and_sql_import_nothing_heavy(finished, arguments):
    printed = finished.cli(*arguments, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in printed.splitlines()}
    assert "typer" in imported
    assert not imported & {"dagster", "spacy", "openvino", "cv2", "sklearn"}


@pytest.mark.slow
@needs("strace")
def test_with_the_models_in_place_a_run_connects_to_no_other_machine(finished, tmp_path):
    project = Project(tmp_path, shutil.copytree(finished.inbox, tmp_path / "files"))
    project.add("page.html", "<html><body><p>Maria Rossi lives in Genoa.</p></body></html>")
    calls_out = (
        "CI",
        "DAGSTER_DISABLE_TELEMETRY",
        "OPENVINO_TELEMETRY_OPTOUT",
        "RAY_USAGE_STATS_ENABLED",
    )
    environment = {
        name: value for name, value in project.environment().items() if name not in calls_out
    }
    trace = ["strace", "-fqq", "--seccomp-bpf", "-s99", "-etrace=connect,sendto,execve", "-otrace"]
    command = [*loopback_only(), *trace, sys.executable, "-m", "ocr_assets", "run"]

    assert subprocess.run(command, cwd=tmp_path, env=environment).returncode == 3

    calls = (tmp_path / "trace").read_text().splitlines()
    assert any("spawn" in call for call in calls), "the workers were traced too"
    assert [call for call in calls if "AF_INET" in call] == []
