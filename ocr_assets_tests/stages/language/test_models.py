"""Fetching, from a channel that the tests serve on loopback."""

import hashlib
import io
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pyarrow
import pytest

from ocr_assets.errors import UsageError
from ocr_assets.settings import Settings
from ocr_assets.stages.language import models


def conda_package():

    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w") as archive:
        archive.addfile(tarfile.TarInfo("site-packages/tiny/tiny-3.8.0/config.cfg"))
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        archive.writestr("pkg-tiny.tar.zst", pyarrow.compress(tar.getvalue(), "zstd", asbytes=True))
    return package.getvalue()


PACKAGE = conda_package()
TINY = models.Model("tiny", hashlib.sha256(PACKAGE).hexdigest())


@pytest.fixture
def requests(monkeypatch):
    """The paths that the channel was asked for."""
    paths = []

    class Channel(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_response(200 if "tiny" in self.path else 404)
            self.end_headers()
            self.wfile.write(PACKAGE)

    with HTTPServer(("127.0.0.1", 0), Channel) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(models, "CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
        yield paths
        server.shutdown()


def test_a_model_is_fetched_once_however_many_ask(requests, tmp_path):
    with ThreadPoolExecutor(4) as threads:
        (folder,) = set(threads.map(lambda _: models.ensure(TINY, tmp_path), range(8)))
    assert (folder / "config.cfg").exists()
    assert len(requests) == 1


def test_what_a_killed_fetch_left_is_cleared(requests, tmp_path):
    half = tmp_path / ".fetching/site-packages/tiny/tiny-3.8.0"
    half.mkdir(parents=True)
    (half / "half").touch()
    assert [path.name for path in models.ensure(TINY, tmp_path).iterdir()] == ["config.cfg"]
    assert not half.exists()


@pytest.mark.parametrize(
    ("model", "cause"), [(TINY._replace(sha256="0"), "SHA-256"), (models.Model("gone", "0"), "404")]
)
def test_a_failed_fetch_says_how_to_get_the_model(requests, tmp_path, model, cause):
    with pytest.raises(UsageError, match=f"^[^\n]*{cause}[^\n]*`ocr-assets models`[^\n]*$"):
        models.ensure(model, tmp_path)
    assert not (tmp_path / model.folder_name).exists()


def test_a_run_stops_early_without_its_models(requests, project):
    project.add("note.txt", "Laura Holt lives in Hamburg.")
    with pytest.raises(UsageError, match="xx_ent_wiki_sm is not in"):
        project.process("entities", models_dir=project.folder / "empty")


def test_the_command_lists_models_that_are_in_place(project):
    folders = [model.folder_name for model in (models.MULTILINGUAL, *models.MONOLINGUAL.values())]
    for name in folders:
        (project.folder / name).mkdir()
        (project.folder / name / "config.cfg").touch()
    output = project.cli("models", OCR_ASSETS_MODELS_DIR=str(project.folder))
    assert output.splitlines() == [str(project.folder / name) for name in folders]
    assert not (project.folder / ".lock").exists()


@pytest.mark.parametrize("own", [{"it": "no/such/folder"}, {"it": "no_package"}, {"italian": "re"}])
def test_a_wrong_own_pipeline_is_named(own):
    with pytest.raises(UsageError, match=r"Wrong setting spacy_models\.it"):
        models.ensure_all(Settings(spacy_models=own))
