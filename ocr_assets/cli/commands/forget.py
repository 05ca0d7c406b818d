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
    from ocr_assets.stages.registry import SCHEMAS
    from ocr_assets.store import forgetting

    opened = open_store(store).store
    if forgetting.forget_unread(opened, path_or_id):
        print("Forgot the file, which had never been read.")
        return
    doc_id = forgetting.find_document(opened, path_or_id)
    learners = forgetting.forget(opened, doc_id, SCHEMAS)
    print(f"Forgot {doc_id}. The same bytes will not be taken in again.")
    print("If a run's previews showed it in the Dagster UI, delete that run there.")
    for name in learners:
        print(
            f"The trained model `{name}` has learned from this document. "
            "Train it again to undo that."
        )
