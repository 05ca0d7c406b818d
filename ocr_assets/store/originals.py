"""The archive: each document's bytes, once, under their hash.

A holder also has a *remainder*, which is the holder without its members. It stands in for the
original once that had to go, because one of those members was forgotten.
"""

import hashlib
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ocr_assets.errors import DocumentError, StorageError
from ocr_assets.store.location import SCRATCH, Location
from ocr_assets.store.scratch import scratch_folders

CACHE_BYTES = 3 * 2**30
_TRIM_EVERY = "0"  # One document in 16, by the last digit of its id.
_REMAINDER = ".remainder"
_NAME = re.compile(rf"originals/../([0-9a-f]{{64}})({re.escape(_REMAINDER)})?")
_WAY_OUT = "To restore it, give the file to `ocr-assets run --redo failed`."


@dataclass(frozen=True)
class Originals:
    location: Location
    cache: Path
    """A folder for copies of a bucket's originals, as the readers need a local file."""

    def incoming(self) -> Path:
        """A name for a local copy that `add` can take without copying it again."""
        folder = Path(self.location.path(SCRATCH)) if self.location.is_local else self.cache
        folder.mkdir(parents=True, exist_ok=True)
        return folder / f"original.{uuid.uuid4().hex}"

    @contextmanager
    def incoming_group(self) -> Iterator[str]:
        """The start of many such names, which 16 hex digits complete. What is left is removed."""
        with self.location.translating_errors():
            prefix = str(self.incoming())[:-16]
        try:
            yield prefix
        finally:
            self.discard_incoming(prefix)

    def discard_incoming(self, prefix: str) -> None:
        for copy in Path(prefix).parent.glob(f"{Path(prefix).name}*"):
            copy.unlink(missing_ok=True)

    def add(self, doc_id: str, copy: Path) -> None:
        with self.location.translating_errors():
            if self.location.is_local:
                with copy.open("r+b") as file:
                    os.fsync(file.fileno())
            else:
                self.location.filesystem.put_file(str(copy), self.location.path(_name(doc_id)))
            self._local(doc_id).parent.mkdir(parents=True, exist_ok=True)
            copy.replace(self._local(doc_id))
        self._trim_cache(doc_id)

    def add_remainder(self, doc_id: str, copy: Path) -> None:
        self.add(doc_id + _REMAINDER, copy)

    def remove(self, doc_id: str) -> None:
        self._remove(doc_id)
        self._remove(doc_id + _REMAINDER)

    def keep_only_remainder(self, doc_id: str) -> None:
        self._remove(doc_id)

    def _remove(self, key: str) -> None:
        self.location.remove(_name(key))
        for folder in scratch_folders():  # The caches of this machine's other runs.
            with suppress(OSError):
                (folder / key).unlink()

    def sizes(self) -> dict[str, int]:
        """Of all, by `doc_id`. A remainder counts only where the original is gone."""
        listing = sorted(self.location.listing("originals").items(), reverse=True)
        return {
            match[1]: info["size"] for name, info in listing if (match := _NAME.fullmatch(name))
        }

    def url(self, doc_id: str) -> str:
        return f"{self.location.url}/{_name(doc_id)}"

    def is_whole(self, doc_id: str, size: int) -> bool:
        """A bucket checks its own objects, so there the size is enough."""
        with suppress(FileNotFoundError, DocumentError):
            if self.location.is_local:
                self.path(doc_id)
            return self.location.stat(_name(doc_id))[1] == size
        return False

    def path(self, doc_id: str) -> Path:
        """A local file that has exactly the document's bytes, or its remainder if they are gone,
        or else DocumentError."""
        try:
            path = self._fetched(doc_id)
            status = path.stat()
            is_whole = _hash(path, status.st_size, status.st_mtime_ns) == doc_id
        except FileNotFoundError:
            with suppress(FileNotFoundError):
                return self._fetched(doc_id + _REMAINDER)
            raise DocumentError(f"Its original is missing from the store. {_WAY_OUT}") from None
        if not is_whole:
            raise DocumentError(f"Its original in the store is damaged. {_WAY_OUT}")
        return path

    def _fetched(self, key: str) -> Path:
        path = self._local(key)
        if not path.exists():
            if self.location.is_local:
                raise FileNotFoundError(path)
            self._download(key)
        return path

    def prefetch(self, doc_id: str) -> None:
        """Whoever needs the file next meets the same error, and reports it."""
        with suppress(DocumentError, StorageError):
            self.path(doc_id)

    def _local(self, doc_id: str) -> Path:
        is_local = self.location.is_local
        return Path(self.location.path(_name(doc_id))) if is_local else self.cache / doc_id

    def _download(self, doc_id: str) -> None:
        with self.location.translating_errors():
            copy = self.incoming()
            self.location.filesystem.get_file(self.location.path(_name(doc_id)), str(copy))
            copy.replace(self._local(doc_id))
        self._trim_cache(doc_id)

    def _trim_cache(self, newest: str) -> None:
        if self.location.is_local or not newest.endswith(_TRIM_EVERY):
            return
        with suppress(FileNotFoundError):  # Another worker is trimming too.
            stats = {path: path.stat() for path in self.cache.glob("?" * len(newest))}
            total = 0
            for path in sorted(stats, key=lambda path: -stats[path].st_mtime):
                total += stats[path].st_size
                if total > CACHE_BYTES:
                    path.unlink()


@lru_cache(maxsize=16)
def _hash(path: Path, *version: int) -> str:
    """Kept, as each page of a document asks again."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _name(doc_id: str) -> str:
    return f"originals/{doc_id[:2]}/{doc_id}"
