"""Keep tests that start servers in a network namespace that has only loopback.

A test module asks for this with one line:

    pytest_plugins = ["ocr_assets_tests.network"]

Its chosen tests then run together in a second pytest inside a namespace, fixtures included, and
count as one test here. Where the machine allows no namespace, they run as usual.

PYTEST_DONT_REWRITE lets a module import from here before it names this plugin.
"""

import os
import socket
import subprocess
import sys
import time
import warnings
from functools import cache

import pytest

_INSIDE = "TESTS_HAVE_ONLY_LOOPBACK"
_LOOPBACK_UP = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"]


@cache
def loopback_only():
    """The words that put a command into a new namespace; none where that is not allowed."""
    as_user = [] if os.geteuid() == 0 else ["--map-current-user", "--keep-caps"]
    prefix = ["unshare", "--net", *as_user, *_LOOPBACK_UP]
    try:
        subprocess.run([*prefix, "true"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        return []
    return prefix


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for_port(port, server, seconds=120):
    """Wait until the process `server` accepts connections."""
    deadline = time.monotonic() + seconds
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail(f"{server.args} did not come to listen on port {port}.")


class _InNamespace(pytest.Item):
    def __init__(self, *, tests, **arguments):
        super().__init__(**arguments)
        self._tests = tests

    def runtest(self):
        done = subprocess.run(
            [*loopback_only(), sys.executable, "-m", "pytest", "-q", "-rs", *self._tests],
            cwd=self.config.rootpath,
            env=os.environ | {_INSIDE: "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if done.returncode:
            pytest.fail(done.stdout, pytrace=False)
        for line in done.stdout.splitlines():
            if line.startswith("SKIPPED"):
                warnings.warn(line, stacklevel=1)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    if _INSIDE in os.environ or not loopback_only():
        return
    moved = {}
    for item in list(items):
        module = item.getparent(pytest.Module)
        if module and __name__ in getattr(module.obj, "pytest_plugins", ()):
            moved.setdefault(module, []).append(item.nodeid)
            items.remove(item)
    items.extend(
        _InNamespace.from_parent(module, name=f"{len(tests)}_in_a_namespace", tests=tests)
        for module, tests in moved.items()
    )
