"""Let DuckDB read a bucket without ever mixing two versions of a file that a run replaces."""

import glob
import io
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from typing import Any

import fsspec

from ocr_assets.errors import StorageError
from ocr_assets.store.location import Location

READ_WHOLE_BELOW = 2**21


class BucketReader(fsspec.AbstractFileSystem):  # type: ignore[misc]
    """It serves one connection, and so one question: it lists each table only once."""

    cachable = False

    def __init__(self, location: Location) -> None:
        super().__init__()
        self.protocol = location.scheme
        self._location = location
        self._sizes: dict[str, int] = {}
        self._opened_sizes: dict[str, int] = {}
        self._listing = cache(location.listing)
        self._whole = lru_cache(64)(location.read)  # DuckDB opens a file twice.

    def _name(self, path: str) -> str:
        for root in (glob.escape(self._location.url), self._location.url):
            path = path.removeprefix(f"{root}/")
        return path

    def glob(self, path: str, **options: Any) -> list[str]:
        """One listing of the table, where fsspec's own would walk through every day."""
        pattern = self._name(path)
        if not glob.has_magic(pattern):
            return [f"{self._location.url}/{pattern}"]
        listing = self._listing(pattern.partition("/")[0])
        self._sizes |= {name: info["size"] for name, info in listing.items()}
        return [
            f"{self._location.url}/{name}" for name in sorted(listing) if fnmatchcase(name, pattern)
        ]

    def open(self, path: str, mode: str = "rb", **options: Any) -> io.IOBase:
        name = self._name(path)
        is_small = self._sizes.get(name, 0) < READ_WHOLE_BELOW
        file = io.BytesIO(self._whole(name)) if is_small else _Ranges(self._location, name)
        self._opened_sizes[path] = file.seek(0, io.SEEK_END)
        file.seek(0)
        return file

    def size(self, path: str) -> int:
        """That of the version which was opened, whatever the bucket holds by now."""
        return self._opened_sizes[path]

    def modified(self, path: str) -> datetime:
        """Always now, so that DuckDB keeps nothing of a file between two openings."""
        return datetime.now(UTC)


class _Ranges(io.RawIOBase):
    """A large file, of which a query mostly needs the footer and a few columns."""

    def __init__(self, location: Location, name: str) -> None:
        self._location, self._path = location, location.path(name)
        self._version, self._size = location.stat(name)
        self._name, self._position = name, 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def read(self, size: int = -1) -> bytes:
        end = self._size if size < 0 else min(self._size, self._position + size)
        with self._location.translating_errors():
            content = bytes(
                self._location.filesystem.cat_file(self._path, start=self._position, end=end)
            )
        if self._location.stat(self._name)[0] != self._version:
            raise StorageError("A run replaced a file while it was read. Ask again.")
        self._position = end
        return content
