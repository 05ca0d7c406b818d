"""Notes outside the ledger, by which a run can tell that the ledger lacks some originals."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import polars as pl

from ocr_assets.store import ledger
from ocr_assets.store.parquet import DamagedFileError, naming_damage, parquet_bytes
from ocr_assets.store.store import Store

_FOLDER = "journal"


class Journal:
    """At rest it is one empty file, named after the ledger's length. During an intake, another
    holds the entries to come. Whoever changes it holds the lock `intake`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._location = store.location

    def _names(self) -> list[str]:
        endings = (".ledger-rows", ".entries")  # The folder may be the user's too.
        return [name for name in self._location.versions(_FOLDER) if name.endswith(endings)]

    def _name_at_rest(self) -> str:
        return f"{_FOLDER}/{len(self._store.ledger.read())}.ledger-rows"

    def is_at_rest(self) -> bool:
        """False during an intake, after one was killed, and after the ledger lost rows."""
        return self._names() == [self._name_at_rest()]

    def entries(self) -> Iterator[ledger.Entry]:
        """Of intakes that never ended."""
        for name in self._names():
            if name.endswith(".entries"):
                content = self._location.read(name)
                try:
                    with naming_damage(self._location.url, name):
                        yield from pl.read_parquet(content).drop("batch", "position").to_dicts()
                except DamagedFileError:
                    continue

    @contextmanager
    def recording(self, entries: Sequence[ledger.Entry]) -> Iterator[None]:
        """The caller archives these entries' originals, and appends them to the ledger."""
        name = f"{_FOLDER}/{uuid.uuid4().hex}.entries"
        self._location.write(name, parquet_bytes(pl.DataFrame(entries, ledger.SCHEMA)))
        before = self._name_at_rest()
        yield
        # Any other name stays, as the sign of an earlier loss.
        self._replace([name, before])

    def put_to_rest(self) -> None:
        self._replace(self._names())

    def _replace(self, names: Sequence[str]) -> None:
        at_rest = self._name_at_rest()
        self._location.write(at_rest, b"")
        for name in names:
            if name != at_rest:
                self._location.remove(name)
