"""The entry point. Commands import what they need when they run, so that `--help` is instant."""

import gc
import io
import pkgutil
import sys
from importlib import import_module

import typer

from ocr_assets.cli import commands
from ocr_assets.errors import OcrAssetsError


def main() -> None:
    gc.set_threshold(50_000)  # Importing Dagster makes many objects, and hardly any cycles.
    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal may lack a document's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    app = typer.Typer(
        help="Turn PDFs, scans, photos, screenshots and web pages into typed SQL tables.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for module in pkgutil.iter_modules(commands.__path__):
        app.command()(getattr(import_module(f"{commands.__name__}.{module.name}"), module.name))
    try:
        app(prog_name="ocr-assets")
    except OcrAssetsError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    finally:
        gc.freeze()  # Spares half a second of tidying at exit.
