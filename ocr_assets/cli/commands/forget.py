from contextlib import closing
from typing import Annotated

import typer

from ocr_assets.cli.options import StoreOption, open_store


def forget(
    path_or_id: Annotated[
        str, typer.Argument(help="A file's path or name, or a doc_id or its start.")
    ],
    store: StoreOption = None,
) -> None:
    """Erase a document everywhere in the store, for good."""
    from ocr_assets.cli.running import refit_models
    from ocr_assets.stages.registry import SCHEMAS
    from ocr_assets.store import forgetting

    with closing(open_store(store, runner="local")) as pipeline:
        pipeline.repair()  # A killed run may have left copies, or an original with no row.
        doc_id = forgetting.forget(pipeline.store, path_or_id, SCHEMAS)
    if doc_id is None:
        print("Forgot the file, which had never been read.")
        return
    print(f"Forgot {doc_id}. The same bytes will not be taken in again.")
    refit_models(pipeline)
