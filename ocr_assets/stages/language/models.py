"""Where the spaCy pipelines are, and how a missing one is fetched."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from ocr_assets.errors import UsageError
from ocr_assets.settings import Settings

CHANNEL = "conda-forge"
_VERSION, _BUILD = "3.8.0", "pyhd8ed1ab_0"
_TIMEOUT_SECONDS = 300


class Model(NamedTuple):
    name: str
    sha256: str
    """Of its conda package."""

    @property
    def folder_name(self) -> str:
        return f"{self.name}-{_VERSION}"


MULTILINGUAL = Model(
    "xx_ent_wiki_sm", "f81ff07a6519e196ff787ecf994ddc613ede0d728347d2ee70035b595a507693"
)
# English has no entry: the multilingual pipeline finds its names better than en_core_web_sm.
MONOLINGUAL = {
    "de": Model(
        "de_core_news_sm", "5b21a34874c4b6c77b34f3df43e5c95c6215551d92961ddaaf208f4887ab9dfc"
    ),
}


def ensure_all(settings: Settings) -> list[Path]:
    """Check the user's own pipelines, and give the folders of the built-in ones."""
    for language, place in settings.spacy_models.items():
        _check_own(language, place)
    return [ensure(model, settings.models_dir) for model in (MULTILINGUAL, *MONOLINGUAL.values())]


def _check_own(language: str, place: str) -> None:
    if len(language) != 2 and language != "und":
        raise UsageError(f"Wrong setting spacy_models.{language}: use a code such as en or it.")
    if not (_is_pipeline(Path(place)) or (place.isidentifier() and find_spec(place))):
        raise UsageError(
            f"Wrong setting spacy_models.{language}: {place} is neither an installed package "
            "nor a pipeline's folder, the one with config.cfg."
        )


def _is_pipeline(folder: Path) -> bool:
    return (folder / "config.cfg").is_file()


def ensure(model: Model, models_dir: Path) -> Path:
    """The model's folder. If it is there, nothing is written and no connection is opened."""
    folder = models_dir / model.folder_name
    if _is_pipeline(folder):
        return folder
    try:
        models_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(models_dir / ".lock"):
            if not _is_pipeline(folder):
                _fetch(model, folder)
    except OSError as error:
        cause = " ".join(str(error).split())
        raise UsageError(
            f"The spaCy model {model.name} is not in {models_dir} and could not be fetched "
            f"({cause}). Run `ocr-assets models` on a machine that is online, and set "
            "OCR_ASSETS_MODELS_DIR to a copy of its folder."
        ) from None
    return folder


def _fetch(model: Model, folder: Path) -> None:
    """The folder appears by a rename, so a fetch that is killed leaves no half of a model."""
    scratch = folder.with_name(".fetching")
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        # A notebook's thread has an event loop running already.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _download(model, scratch)).result()
        shutil.rmtree(folder, ignore_errors=True)
        (scratch / "site-packages" / model.name / model.folder_name).rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


async def _download(model: Model, destination: Path) -> None:
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    package = f"spacy-model-{model.folder_name}-{_BUILD}.conda"
    url = f"{Channel(CHANNEL).base_url}noarch/{package}"
    digest, _ = await download_and_extract(Client(timeout=_TIMEOUT_SECONDS), url, destination)
    if digest.hex() != model.sha256:
        raise OSError(f"{package} has the wrong SHA-256")
