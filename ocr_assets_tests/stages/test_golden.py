"""A stage's rows never change unless stores notice."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.stages import golden
from ocr_assets_tests.support import ROOT


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_gives_its_expected_rows(name):
    stage, config, expected = STAGES[name], golden.default_config(), golden.read(name)
    rows = golden.snapped(golden.rows_now(stage, config), expected)

    recorded = golden.read("fingerprints").get(name)
    assert golden.fingerprint(stage, config) == recorded, f"Run `{golden.COMMAND}`."
    assert any(expected.values())
    for file in golden.FILES:
        assert rows[file] == expected.get(file), f"{file}: {golden.UnversionedChangeError(stage)}"


def test_changed_rows_are_refreshed_only_under_a_new_version(tmp_path):
    folder = shutil.copytree(golden.EXPECTED, tmp_path / "expected")
    stage, path = STAGES["table_cells"], folder / "table_cells.json"
    golden.refresh([stage], folder)
    right = path.read_bytes()
    path.write_bytes(older := right.replace(b'"is_header": true', b'"is_header": false'))

    with pytest.raises(golden.UnversionedChangeError, match="table_cells"):
        golden.refresh([stage], folder)
    assert path.read_bytes() == older

    assert golden.refresh([replace(stage, version=stage.version + 1)], folder) == ["table_cells"]
    assert path.read_bytes() == right


def test_editing_weights_or_a_word_list_changes_the_code_version(tmp_path):
    package = shutil.copytree(
        ROOT / "ocr_assets", tmp_path / "ocr_assets", ignore=shutil.ignore_patterns("__pycache__")
    )
    script = (
        "from ocr_assets.stages.registry import STAGES; print(STAGES['form_pairs'].code_version)"
    )

    def code_version():
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)

    versions = [code_version()]
    assert versions[0].strip() == STAGES["form_pairs"].code_version
    for path in package / "stages/layout/forms/trees.json", package / "text/words/en.yaml":
        path.parent.mkdir(exist_ok=True)
        with path.open("a") as file:
            file.write("\n")
        versions.append(code_version())
    assert len(set(versions)) == 3
