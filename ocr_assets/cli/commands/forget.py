from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from ocr_assets.cli.options import StoreOption, counted, open_store, printable

if TYPE_CHECKING:
    import polars as pl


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
        pipeline.open_holders()  # One that nobody has looked into may hold a copy.
        before = pipeline.store.ledger.read()
        doc_id = forgetting.forget(pipeline.store, path_or_id, SCHEMAS)
    if doc_id is None:
        print("Forgot the file, which had never been read.")
    else:
        print(f"Forgot {doc_id}. The same bytes will not be taken in again.")
    _tell_of_holders(doc_id, before, pipeline.store.ledger.read())
    print("Copies outside the store are not erased: the inbox's, exports, backups, old versions.")
    refit_models(pipeline)


def _tell_of_holders(doc_id: str | None, before: "pl.DataFrame", after: "pl.DataFrame") -> None:
    from ocr_assets.store.holders import holders_of_forgotten, with_members

    paths = dict(after.drop_nulls(["batch", "doc_id"]).select("doc_id", "path").rows())
    members = with_members(before, [doc_id]) - {doc_id} if doc_id else set()
    if gone := members - paths.keys():
        print(f"Forgot {counted(len(gone), 'file')} inside it too.")
    for path in sorted(paths[member] for member in members & paths.keys()):
        print(printable(f"Kept a file inside it that has also arrived as {path}."))
    emptied = holders_of_forgotten(after) - holders_of_forgotten(before)
    for path in sorted(paths[holder] for holder in emptied & paths.keys()):
        print(printable(f"Removed the original of {path}, which held it. Its other files stay."))
