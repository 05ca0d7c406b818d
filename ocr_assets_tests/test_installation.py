import os
import subprocess
import sys

import pytest

from ocr_assets_tests.support import ROOT, SAMPLES

pytestmark = pytest.mark.slow


def test_a_wheel_runs_the_main_job_outside_the_checkout(tmp_path):
    """The dependencies are this environment's; the package is the wheel's alone."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, "--target", tmp_path / "site", ROOT], check=True)

    def run(*command):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assert str(tmp_path) in run(sys.executable, "-c", "import ocr_assets; print(ocr_assets)")
    assert "0 failed" in run(tmp_path / "site/bin/ocr-assets", "run", SAMPLES)
    shipped = {
        path.relative_to(tmp_path / "site") for path in (tmp_path / "site/ocr_assets").rglob("*")
    }
    sources = {path.relative_to(ROOT) for path in (ROOT / "ocr_assets").rglob("*")}
    assert {path for path in sources - shipped if "__pycache__" not in path.parts} == set()
