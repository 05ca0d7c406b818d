"""The docs say what the product has."""

import ast
import re
import shlex
import subprocess
import sys

import pytest

from ocr_assets.cli.main import COMMANDS
from ocr_assets.settings import Settings
from ocr_assets_tests.docs.pages import PAGES, blocks, commands, steps
from ocr_assets_tests.support import ROOT, Project

NEEDS_A_SECOND_MACHINE = {"deploy/start-ray.sh --address=HEAD:6379"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (path or page.name)
        assert target.exists()
        if heading:
            titles = re.findall("^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles]


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert [each.name for each in others if f"(docs/{each.name})" not in readme.read_text()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_stands_in_a_block_that_is_not_run(page):
    command = re.compile(
        r"^(?:\w+=\S+ )*(?:ocr-assets|dagster\S*|make|pip|python|\S+\.sh) .*", re.MULTILINE
    )
    unrun = "".join(code for _, kind, code in blocks(page) if kind not in ("sh", "python"))
    assert set(command.findall(unrun)) <= NEEDS_A_SECOND_MACHINE


@pytest.mark.slow
def test_each_installation_resolves():
    """Here and not with the other commands, as pip needs the network."""
    scripts = [code for page in PAGES for _, kind, code in blocks(page) if kind == "sh"]
    for command in {each for code in scripts for each in commands(code) if each.startswith("pip ")}:
        pip = [sys.executable, "-m", *shlex.split(command, comments=True), "--dry-run"]
        printed = subprocess.check_output(pip, cwd=ROOT, stderr=subprocess.STDOUT, text=True)
        assert "does not provide the extra" not in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_query_shows_its_result_and_each_output_follows_its_code(page):
    for _, kind, code, shown in steps(page):
        assert shown or not (kind == "sql" or (kind == "python" and "print(" in code)), code
    outputs = [code for _, kind, code in blocks(page) if kind == "text"]
    assert outputs == [shown for *_, shown in steps(page) if shown is not None]


def test_each_listed_error_is_in_the_source():
    source = "\n".join(
        node.value
        for path in (ROOT / "ocr_assets").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    cells = re.findall(r"^\| (`.*?`) \|", (ROOT / "docs/errors.md").read_text(), re.MULTILINE)
    pieces = [piece.strip() for piece in re.findall("`(.*?)`", " ".join(cells).replace("…", "``"))]
    assert pieces
    assert [piece for piece in pieces if piece not in source] == []


def test_every_command_is_documented():
    page = (ROOT / "docs/settings.md").read_text()
    names = [command.__name__.replace("_", "-") for command in COMMANDS]
    assert [name for name in names if f"`{name}" not in page] == []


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
