"""Every `sh`, `sql` and `python` block of the docs runs, in a checkout that has read its samples.

A `text` block after one shows what it prints: of several commands, what the last one does.
An `ini` block sets variables, and a block under `<!-- file: NAME -->` is saved by that name.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import polars as pl
import psutil
import pytest

from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.settings import load_settings
from ocr_assets.store.store import Store
from ocr_assets_tests.docs.outputs import is_as_shown
from ocr_assets_tests.docs.pages import PAGES, blocks, commands, steps
from ocr_assets_tests.store import servers
from ocr_assets_tests.support import ROOT, SAMPLES
from ocr_assets_tests.test_deploy import postgres_url  # noqa: F401
from ocr_assets_tests.tools.train.delivery_notes import write_examples

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow

# Commands that do not end by themselves, and what they print once they work.
SERVERS = {
    "make dev": "Checking for new runs for sensor",
    "ocr-assets dev": "Checking for new runs for sensor",
    "dagster-daemon": "Checking for new runs for sensor",
    "dagster-webserver": "Serving dagster-webserver",
    "ocr-assets review": "Open http://",
}
# The fixtures that give a page what it takes for granted.
NEEDS = {
    "README.md": ["makefile"],
    "buckets.md": ["buckets"],
    "classes.md": ["examples"],
    "deployment.md": ["buckets", "database", "ray_home"],
    "review.md": ["corrections"],
    "scaling.md": ["buckets", "clusters"],
}


class Terminal:
    def __init__(self, folder):
        self.folder = folder
        self.variables = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "OCR_ASSETS_MODELS_DIR": str(load_settings().models_dir),
            "OCR_ASSETS_SETTLE_SECONDS": "0",
        }
        self.stand_ins = {}
        """For the places on a page that a reader would replace too."""
        self.before_each = lambda: None
        self._sessions = set()

    def follow(self, name, kind, code, shown):
        printed = ""
        for place, stand_in in self.stand_ins.items():
            code = code.replace(place, stand_in)
        if name:
            (self.folder / name).write_text(code)
        elif kind == "ini":
            self.variables.update(line.split("=", 1) for line in code.splitlines())
        elif kind == "sql":
            layout = "table" if shown and "│" in shown else "csv"
            printed = self.run("ocr-assets", "sql", "--format", layout, "--", code)
        elif kind == "python":
            printed = self.run(sys.executable, "-c", code)
        elif kind == "sh":
            for command in commands(code):
                if not command.startswith("pip "):  # See test_each_installation_resolves.
                    self.before_each()
                    printed = self.run("sh", "-ec", command)
        assert shown is None or is_as_shown(printed, shown), f"{code}\nprinted:\n{printed}"

    def run(self, *command):
        ready = next((text for name, text in SERVERS.items() if command[-1].startswith(name)), None)
        # No pipe, as Ray's daemons would hold it open.
        with tempfile.NamedTemporaryFile() as log:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=os.environ | self.variables,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
            self._sessions.add(process.pid)
            deadline = time.monotonic() + 600
            while process.poll() is None and time.monotonic() < deadline:
                if ready and ready in Path(log.name).read_text():
                    break
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.2)
            printed = Path(log.name).read_text()
        assert ready in printed if ready else process.poll() == 0, f"{command[-1]}\n{printed}"
        assert "Traceback" not in printed, f"{command[-1]}\n{printed}"
        if ready:
            _end({process.pid})
            process.wait()
        return printed

    def close(self):
        _end(self._sessions)


def _end(sessions):
    for pid in psutil.pids():
        with suppress(ProcessLookupError):
            if os.getsid(pid) in sessions:
                os.kill(pid, signal.SIGKILL)


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """Each page starts from a copy, in the same place, as a store records absolute paths."""
    folder = tmp_path_factory.mktemp("docs") / "checkout"
    shutil.copytree(SAMPLES, folder / "samples")
    shutil.copytree(ROOT / "deploy", folder / "deploy")
    Terminal(folder).run("ocr-assets", "run", "samples")
    return folder.rename(folder.with_name("first-run"))


@pytest.fixture
def terminal(first_run):
    terminal = Terminal(shutil.copytree(first_run, first_run.with_name("checkout")))
    yield terminal
    terminal.close()
    shutil.rmtree(terminal.folder)


@pytest.fixture
def makefile(terminal):
    """This environment stands for the one that make would set up."""
    for name in ("Makefile", "pyproject.toml", ".ci"):
        (terminal.folder / name).symlink_to(ROOT / name)
    (venv := terminal.folder / ".venv").mkdir()
    for name in ("bin", "lib", "pyvenv.cfg"):
        (venv / name).symlink_to(Path(sys.prefix, name))
    for stamp in (".product", ".tools"):
        (venv / stamp).touch()
    terminal.variables["PYTEST_ADDOPTS"] = str(ROOT / "ocr_assets_tests/test_settings.py")


@pytest.fixture
def examples(terminal):
    texts = {"payslip": "Gross pay and net pay", "delivery note": "Pallets delivered to the yard"}
    rows = ["path,label"]
    for label, text in texts.items():
        (terminal.folder / "examples" / label).mkdir(parents=True)
        for month in ("March", "April", "May"):
            path = f"examples/{label}/{month}.txt"
            (terminal.folder / path).write_text(f"{text} in {month}.")
            rows.append(f"{path},{label}")
    (terminal.folder / "labels.csv").write_text("\n".join(rows))
    write_examples(terminal.folder / "notes")


@pytest.fixture
def corrections(terminal):
    store = Store.at(load_settings(store=terminal.folder / "data/store"))
    rows = [
        {"doc_id": doc_id, "kind": "class", "name": "label", "value": label}
        for doc_id, label in zip(
            store.ledger.read()["doc_id"], ["form", "letter"] * 3, strict=False
        )
    ]
    store.change_corrections(lambda _: pl.DataFrame(rows, CORRECTIONS_SCHEMA))


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    with servers.seaweedfs(tmp_path_factory.mktemp("s3")) as server:
        for name in ("scans", "papers", "papers-logs"):
            server.bucket(name)
        for inbox in ("scans/incoming", "papers/inbox"):
            server.filesystem.put_file(SAMPLES / "email.txt", f"{inbox}/email.txt")
        yield server


@pytest.fixture
def buckets(terminal, s3):
    terminal.variables |= {
        "AWS_ENDPOINT_URL": s3.options()["endpoint_url"],
        "AWS_ACCESS_KEY_ID": s3.options()["key"],
        "AWS_SECRET_ACCESS_KEY": s3.options()["secret"],
    }


@pytest.fixture
def database(terminal, postgres_url):  # noqa: F811
    pytest.importorskip("dagster_postgres")
    pytest.importorskip("dagster_aws")
    terminal.stand_ins |= {
        "postgresql+psycopg2://dagster:PASSWORD@db.internal/dagster": postgres_url,
        "/var/lib/ocr-assets": str(terminal.folder / "home"),
    }


@pytest.fixture
def ray_home(terminal):
    pytest.importorskip("ray")
    with tempfile.TemporaryDirectory() as home:  # The path of a socket in it must be short.
        loopback_only = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
        terminal.variables |= {"HOME": home, "TMPDIR": home} | loopback_only
        yield
        terminal.close()


@pytest.fixture
def clusters(terminal, s3, ray_home):
    """Each command finds one file that is new, as no runner starts without work."""
    pytest.importorskip("pyspark")
    if not shutil.which("java"):
        pytest.skip("java is not installed")
    terminal.variables |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": "a-token-for-tests"}
    terminal.run("deploy/start-ray.sh", "--head", "--num-cpus=1", "--include-dashboard=false")
    terminal.stand_ins["spark://head:7077"] = "local[1]"

    def add_a_file():
        name = f"note-{time.monotonic_ns()}.txt"
        (terminal.folder / "samples" / name).write_text(name)
        s3.filesystem.pipe_file(f"papers/inbox/{name}", name.encode())

    terminal.before_each = add_a_file


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_a_pages_commands_and_queries_print_what_it_shows(page, terminal, request):
    for fixture in NEEDS.get(page.name, ()):
        request.getfixturevalue(fixture)
    for step in steps(page):
        terminal.follow(*step)
