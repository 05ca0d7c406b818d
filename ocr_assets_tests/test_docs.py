"""Every `sh`, `sql` and `python` block of the docs runs, after `ocr-assets run samples`."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ocr_assets.settings import Settings
from ocr_assets_tests.support import ROOT, SAMPLES, Project

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run(folder, *command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {
        "PATH": path,
        "PYTHONPATH": str(ROOT),
        "OCR_ASSETS_SETTLE_SECONDS": "0",
    }
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, f"{command[-1]}\n{done.stdout}{done.stderr}"


@pytest.fixture(scope="module")
def after_first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs") / "project"
    shutil.copytree(SAMPLES, folder / "samples")
    run(folder, "ocr-assets", "run", "samples")
    shutil.copytree(folder / "data", folder.with_name("data"))
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_commands_and_queries_run(page, after_first_run):
    folder = after_first_run
    for made in set(folder.iterdir()) - {folder / "samples"}:
        shutil.rmtree(made) if made.is_dir() else made.unlink()
    shutil.copytree(folder.with_name("data"), folder / "data")
    for name, kind, code in BLOCK.findall(page.read_text()):
        if name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(code)
        elif kind == "sh":
            run(folder, "sh", "-ec", code)
        elif kind == "sql":
            run(folder, "ocr-assets", "sql", "--", code)
        elif kind == "python":
            run(folder, sys.executable, "-c", code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_documented():
    page = (ROOT / "docs/settings.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name}`" not in page] == []


def test_every_column_is_documented(tmp_path):
    project = Project(tmp_path)
    project.process()
    page = (ROOT / "docs/tables.md").read_text().replace(" box", " `x0` `y0` `x1` `y1`")
    for (table,) in project.sql("show tables"):
        (row,) = re.findall(rf"^\| \[?`{table}`.*", page, re.MULTILINE)
        columns = {name for name, *_ in project.sql(f"describe {table}")} - {
            "doc_id",
            "upload_date",
        }
        assert {name for name in columns if f"`{name}`" not in row} == set(), table
