import os
import subprocess
import sys
from importlib.util import find_spec

import pytest

from ocr_assets_tests.support import ROOT

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not find_spec("ray"), reason="needs ray")]

SHOW_WHAT_RAY_SENDS = """
from ocr_assets.engine.runners.ray_session import ray_session
from ocr_assets.settings import Settings

with ray_session(Settings(workers=1)):
    import ray

    print(dict(ray.get_runtime_context().runtime_env))
"""


def test_ray_does_not_pack_up_the_current_folder(tmp_path):
    (tmp_path / "show.py").write_text(SHOW_WHAT_RAY_SENDS)
    uv_run = [sys.executable, "-m", "uv", "run", "--offline", "--no-project", "--no-cache"]
    printed = subprocess.check_output(
        [*uv_run, "--python", sys.executable, "show.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        text=True,
    )
    assert printed == "{}\n"


def test_a_process_can_start_a_local_ray_twice():
    printed = subprocess.check_output([sys.executable, "-c", SHOW_WHAT_RAY_SENDS * 2], cwd=ROOT)
    assert printed.split() == [b"{}", b"{}"]
