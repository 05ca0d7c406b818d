"""A store's Parquet files as bytes, and what to tell the user about one that is damaged."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

import polars as pl

from ocr_assets.errors import StorageError, is_the_machines_fault

_WAYS_OUT = {
    "ledger": "Restore it from a backup, or delete it. The next run then gives every original a "
    "row again, with its name if the file is still in the inbox.",
    "corrections": "Restore it from a backup, or delete it to go on without corrections.",
}


class DamagedFileError(StorageError):
    def __init__(self, store_url: str, name: str) -> None:
        way_out = _WAYS_OUT.get(
            name.partition("/")[0], "Delete it, and `ocr-assets run` rebuilds it."
        )
        super().__init__(f"{store_url}/{name} is damaged. {way_out}")


@contextmanager
def naming_damage(store_url: str, name: str) -> Iterator[None]:
    """For code that decodes the store's file of this name."""
    try:
        yield
    except (pl.exceptions.ComputeError, pl.exceptions.PanicException, OSError, ValueError) as error:
        if is_the_machines_fault(error):
            raise
        raise DamagedFileError(store_url, name) from None


def parquet_bytes(frame: pl.DataFrame, metadata: dict[str, str] | None = None) -> bytes:
    buffer = io.BytesIO()
    frame.write_parquet(buffer, metadata=metadata)
    return buffer.getvalue()
