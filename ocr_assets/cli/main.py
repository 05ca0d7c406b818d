"""The entry point. Commands import what they need when they run, so that `--help` is instant."""

import gc
import io
import sys
from typing import Annotated, NoReturn

import typer

from ocr_assets.cli.commands.dataproc import dataproc
from ocr_assets.cli.commands.dev import dev
from ocr_assets.cli.commands.evaluate import evaluate
from ocr_assets.cli.commands.export import export
from ocr_assets.cli.commands.fit_words import fit_words
from ocr_assets.cli.commands.forget import forget
from ocr_assets.cli.commands.models import models
from ocr_assets.cli.commands.review import review
from ocr_assets.cli.commands.run import run
from ocr_assets.cli.commands.search import search
from ocr_assets.cli.commands.sql import sql
from ocr_assets.cli.commands.train import train
from ocr_assets.cli.commands.truth import truth
from ocr_assets.engine.garbage import collect_seldom
from ocr_assets.errors import OcrAssetsError

# In the order of `--help`.
COMMANDS = (
    run,
    sql,
    search,
    review,
    export,
    dev,
    forget,
    train,
    fit_words,
    evaluate,
    truth,
    models,
    dataproc,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"ocr-assets {version('ocr-assets')}")
        raise typer.Exit


def _ocr_assets(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Turn PDFs, scans, photos, screenshots and web pages into typed SQL tables."""


def _fail(error: Exception, status: int) -> NoReturn:
    print(f"Error: {error}", file=sys.stderr)
    sys.exit(status)


def main() -> None:
    collect_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal may lack a document's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    app = typer.Typer(
        callback=_ocr_assets,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for command in COMMANDS:
        app.command(short_help=command.__doc__)(command)
    try:
        app(prog_name="ocr-assets")
    except OcrAssetsError as error:
        _fail(error, error.exit_status)
    except OSError as error:  # Such as a full disk, or a folder that cannot be made.
        _fail(error, 1)
    finally:
        gc.freeze()  # Spares half a second of tidying at exit.
