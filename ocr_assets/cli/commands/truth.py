from pathlib import Path
from typing import Annotated

import typer

from ocr_assets.cli.options import StoreOption, counted, open_store


def truth(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    store: StoreOption = None,
) -> None:
    """Write the corrections as a truth.jsonl for `evaluate`, beside copies of their documents."""
    from ocr_assets.tools.review.truth import write_truth

    count = write_truth(open_store(store).reader, out)
    print(f"Wrote the truth of {counted(count, 'document')} to {out}.")
