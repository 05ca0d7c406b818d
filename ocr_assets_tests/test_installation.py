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
    assert "GPL" in next(tmp_path.glob("site/*.dist-info/licenses/NOTICE")).read_text()
    shipped = {
        path.relative_to(tmp_path / "site") for path in (tmp_path / "site/ocr_assets").rglob("*")
    }
    sources = {path.relative_to(ROOT) for path in (ROOT / "ocr_assets").rglob("*")}
    assert {path for path in sources - shipped if "__pycache__" not in path.parts} == set()


@pytest.mark.parametrize(
    ("python", "system"),
    [
        ("3.14", "x86_64-manylinux_2_28"),
        ("3.12", "aarch64-manylinux_2_35"),
        ("3.13", "aarch64-apple-darwin"),
        ("3.14", "x86_64-pc-windows-msvc"),
    ],
)
def test_the_pinned_versions_need_no_compiler_on_the_stated_systems(python, system):
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    resolve += ["--constraint=.ci/constraints.txt", "--no-python-downloads", "--only-binary=:all:"]
    resolve += ["--no-binary=antlr4-python3-runtime"]  # It has no wheel, but is plain Python.
    pins = subprocess.check_output(
        [*resolve, f"--python-version={python}", f"--python-platform={system}"],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"},
        text=True,
    )
    assert "openvino==" in pins
