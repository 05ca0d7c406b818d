import os
import sys
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from ocr_assets.cli.options import StoreOption

DEFAULT_HOME = ".dagster_home"


def dev(
    inbox: Annotated[
        str | None,
        typer.Option(metavar="DIR|URL", help="The inbox to watch [default: data/inbox]."),
    ] = None,
    store: StoreOption = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port of the Dagster UI.")] = 3000,
) -> None:
    """Start `dagster dev` with the sensor on and its history kept."""
    from ocr_assets.engine.pipeline import Pipeline
    from ocr_assets.settings import load_settings

    watched = Pipeline(load_settings(inbox=inbox, store=store)).inbox.location
    if watched.is_local and not Path(watched.root).exists():
        Path(watched.root).mkdir(parents=True)
    home = Path(os.environ.get("DAGSTER_HOME") or DEFAULT_HOME).expanduser().resolve()
    home.mkdir(parents=True, exist_ok=True)
    if not (home / "dagster.yaml").exists():
        (home / "dagster.yaml").write_bytes(
            files("ocr_assets.orchestration").joinpath("dagster.yaml").read_bytes()
        )
    given = {"DAGSTER_HOME": str(home), "OCR_ASSETS_INBOX": inbox, "OCR_ASSETS_STORE": store}
    environment = os.environ | {name: value for name, value in given.items() if value}
    print(f"Watching {watched.url}", flush=True)
    command = ["dagster", "dev", "--module-name=ocr_assets.definitions", f"--port={port}"]
    os.execve(sys.executable, [sys.executable, "-m", *command], environment)
