"""The archive: each document's bytes, once, under their hash."""

import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from ocr_assets.errors import StorageError
from ocr_assets.store.location import Location

CACHE_BYTES = 3 * 2**30
_TRIM_EVERY = "0"  # One document in 16, by the last digit of its id.


@dataclass(frozen=True)
class Originals:
    location: Location
    cache: Path
    """A folder for copies of a bucket's originals, as the readers need a local file."""

    def add(self, doc_id: str, content: IO[bytes]) -> None:
        self.location.write(_name(doc_id), content)
        if not self.location.is_local:
            content.seek(0)
            Location(str(self.cache)).write(doc_id, content)
            self._trim_cache(doc_id)

    def remove(self, doc_id: str) -> None:
        self.location.remove(_name(doc_id))

    def path(self, doc_id: str) -> Path:
        """A local file with the document's bytes; FileNotFoundError if the archive lacks it."""
        if self.location.is_local:
            path = Path(self.location.path(_name(doc_id)))
            path.stat()
            return path
        path = self.cache / doc_id
        if not path.exists():
            draft = self.cache / uuid.uuid4().hex
            with self.location.translating_errors():
                self.cache.mkdir(parents=True, exist_ok=True)
                self.location.filesystem.get_file(self.location.path(_name(doc_id)), str(draft))
                draft.replace(path)
            self._trim_cache(doc_id)
        return path

    def prefetch(self, doc_id: str) -> None:
        """Whoever needs the file next meets the same error, and reports it."""
        with suppress(FileNotFoundError, StorageError):
            self.path(doc_id)

    def _trim_cache(self, newest: str) -> None:
        if not newest.endswith(_TRIM_EVERY):
            return
        with suppress(FileNotFoundError):  # Another worker is trimming too.
            stats = {path: path.stat() for path in self.cache.glob("?" * len(newest))}
            total = 0
            for path in sorted(stats, key=lambda path: -stats[path].st_mtime):
                total += stats[path].st_size
                if total > CACHE_BYTES:
                    path.unlink()


def _name(doc_id: str) -> str:
    return f"originals/{doc_id[:2]}/{doc_id}"
