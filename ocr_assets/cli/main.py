"""The entry point. Commands import what they need when they run, so that `--help` is instant."""

import gc
import io
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from ocr_assets.errors import OcrAssetsError

# In the order of `--help`. Each is a module of `commands` with a function of the same name.
COMMANDS = (
    *("run", "sql", "search", "review", "export", "dev", "forget"),
    *("train", "fit_words", "evaluate", "truth", "models", "dataproc"),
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
    gc.set_threshold(50_000)  # Importing Dagster makes many objects, and hardly any cycles.
    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal may lack a document's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    app = typer.Typer(
        callback=_ocr_assets,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for name in COMMANDS:
        command = getattr(import_module(f"ocr_assets.cli.commands.{name}"), name)
        app.command(short_help=command.__doc__)(command)
    try:
        app(prog_name="ocr-assets")
    except OcrAssetsError as error:
        _fail(error, error.exit_status)
    except OSError as error:  # Such as a full disk, or a folder that cannot be made.
        _fail(error, 1)
    finally:
        gc.freeze()  # Spares half a second of tidying at exit.
