"""Join a Ray cluster, or start a Ray that keeps to this machine."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

import joblib
import ray
from ray._private import node, ray_constants

from ocr_assets.errors import OcrAssetsError, UsageError
from ocr_assets.settings import Settings


@contextmanager
def ray_session(settings: Settings) -> Iterator[None]:
    """A Ray that the caller's own code has started is used, and left running."""
    if ray.is_initialized():
        yield
        return
    address = settings.ray_address or os.environ.get("RAY_ADDRESS")
    try:
        if address and address != "local":
            _join(address)
        else:
            _start_locally(settings.workers or joblib.cpu_count())
        yield
    finally:
        ray.shutdown()


def _join(address: str) -> None:
    if "://" in address:
        raise UsageError(
            "Ray Data cannot work through Ray Client. "
            "Run on a node of the cluster, with `ray_address` as HOST:PORT or `auto`."
        )
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except Exception as error:  # Ray has no one type for this.
        cause = str(error).strip().partition("\n")[0]
        raise OcrAssetsError(f"Cannot join the Ray cluster at {address}: {cause}") from None


def _start_locally(cores: int) -> None:
    """Ray has no public switch for either of these two.

    It listens on every interface unless a variable was set before its import. And its API server,
    which starts even without a dashboard and with usage stats off, probes cloud metadata addresses.
    """
    with (
        patch.dict(os.environ, {ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0"}),
        patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        patch.object(node.Node, "start_api_server"),
    ):
        ray.init(
            "local",
            num_cpus=cores,
            include_dashboard=False,
            logging_level=logging.ERROR,
            log_to_driver=False,
        )
