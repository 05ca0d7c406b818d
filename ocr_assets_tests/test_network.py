from pathlib import Path

import pytest

from ocr_assets_tests.network import loopback_only

pytest_plugins = ["ocr_assets_tests.network"]


def test_a_module_that_asks_for_it_has_no_route_to_another_machine():
    if not loopback_only():
        pytest.skip("this machine allows no network namespace")
    _header, *routes = Path("/proc/net/route").read_text().splitlines() or [""]
    assert routes == []
