"""Join a Ray cluster, or start a Ray that keeps to this machine.

Ray reads its switches from the environment as it is imported, so it is imported late.
"""

import logging
import os
import site
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import joblib

from ocr_assets.errors import OcrAssetsError, UsageError
from ocr_assets.settings import Settings

_MAY_LEAVE_LOOPBACK = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"  # It holds on Linux too.


@contextmanager
def ray_session(settings: Settings) -> Iterator[str | None]:
    """Gives the home folder that workers must go back to, if they were started in another.

    A Ray that the caller's own code has started is used, and left running.
    """
    address = settings.ray_address or os.environ.get("RAY_ADDRESS") or "local"
    if "://" in address:
        raise UsageError(
            "Ray Client is not supported. "
            "Run on a node of the cluster, with `ray_address` as HOST:PORT or `auto`."
        )
    if "ray" not in sys.modules:
        # Under `uv run`, Ray would send the current folder to the workers, store and all.
        os.environ.setdefault("RAY_ENABLE_UV_RUN_RUNTIME_ENV", "0")
        if address == "local":
            os.environ[_MAY_LEAVE_LOOPBACK] = "0"
    import ray

    if ray.is_initialized():
        yield None
        return
    if address == "local" and os.environ.get(_MAY_LEAVE_LOOPBACK) != "0":
        raise UsageError(
            "Your code has imported Ray, so a local one would be open to the network. "
            f"Set {_MAY_LEAVE_LOOPBACK}=0 before that import, or call ray.init yourself."
        )
    try:
        if address == "local":
            with _without_calls_out(_home().name):
                _init(
                    address,
                    num_cpus=settings.workers or joblib.cpu_count(),
                    include_dashboard=False,
                )
        else:
            _init(address)
        yield str(Path.home()) if address == "local" else None
    finally:
        ray.shutdown()


@cache
def _home() -> tempfile.TemporaryDirectory[str]:
    """One for each process, as Ray writes its token there only once and every start needs it."""
    return tempfile.TemporaryDirectory()


def _init(address: str, **options: Any) -> None:
    import ray

    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False, **options)
    except Exception as error:  # Ray has no one type for this.
        cause = str(error).strip().partition("\n")[0]
        raise OcrAssetsError(f"Cannot use Ray at {address}: {cause}") from None


@contextmanager
def _without_calls_out(home: str) -> Iterator[None]:
    """Even with usage stats off, Ray probes the clouds' metadata addresses unless its home folder
    describes a cluster. So its processes start with a home of their own."""
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    variables = dict.fromkeys(("HOME", "USERPROFILE"), home)
    variables |= {"PYTHONUSERBASE": site.getuserbase(), "RAY_USAGE_STATS_ENABLED": "0"}
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)
