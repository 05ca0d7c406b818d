"""List the files of a folder or a bucket prefix. Nothing in it is ever changed."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from ocr_assets.errors import UsageError
from ocr_assets.model.files import is_passed_over
from ocr_assets.store.location import PAGE_SIZE, Location, version_of
from ocr_assets.store.manifest import MANIFEST
from ocr_assets.store.seen import seen_digest

UNLISTED = "unlisted"
_READ_WHOLE = 2**22


class InboxFile(NamedTuple):
    key: str
    """What opens it."""
    path: str
    """What users see: an absolute path or a URL."""
    size: int
    version: str
    changed_at: float = 0.0
    """When a local file was last touched in any way, even by a copy that kept its date."""
    modified_on: date | None = None
    """The day on which an object's bytes were written."""

    @property
    def seen(self) -> str:
        return seen_digest(self.path, self.version, self.changed_at)


class InboxPage(NamedTuple):
    files: list[InboxFile]
    """May be empty, although more pages follow."""
    cursor: str | None
    """Where the listing goes on; None after the last page. It can hold a file's name."""


def as_shown(key: str) -> str:
    return os.fsencode(key).decode(errors="backslashreplace")


def local_file(key: str, status: os.stat_result | None = None) -> InboxFile:
    status = status or os.stat(key)  # noqa: PTH116
    version = f"{status.st_size}-{status.st_mtime_ns}"
    changed_at = status.st_ctime
    if sys.platform == "win32":  # There it is the time of creation, which writing leaves alone.
        changed_at = max(changed_at, status.st_mtime)
    return InboxFile(key, as_shown(key), status.st_size, version, changed_at)


class Inbox:
    def __init__(self, location: Location, *, leave_out: Iterable[Location] = ()) -> None:
        self.location = location
        self.passed_over: set[str] = set()
        """The hidden and temporary files and folders that the last listing met."""
        self._left_out = tuple(
            f"{other.root}/" for other in leave_out if other.scheme == location.scheme
        )
        if f"{location.root}/".startswith(self._left_out):
            raise UsageError(f"{location.url} is, or lies inside, the store or Dagster's home.")

    def files(self) -> list[InboxFile]:
        """In the order of their paths."""
        return [file for page in self.pages() for file in page.files]

    def pages(self, cursor: str | None = None) -> Iterator[InboxPage]:
        """The files in order, a page at a time, from the start or from an earlier page's cursor.

        The cursor of another inbox counts as the start.
        """
        self.passed_over.clear()
        mark = f"{self.location.url} "
        start = cursor.removeprefix(mark) if cursor and cursor.startswith(mark) else ""
        list_pages = self._folder_pages if self.location.is_local else self._bucket_pages
        try:
            with self.location.translating_errors():
                for files, position in list_pages(start):
                    yield InboxPage(files, position and mark + position)
        except FileNotFoundError:
            kind = "file or folder" if self.location.is_local else "bucket"
            raise UsageError(f"There is no such {kind}: {self.location.url}") from None

    def open(self, file: InboxFile) -> IO[bytes]:
        if self.location.is_local:
            return Path(file.key).open("rb")
        if file.size <= _READ_WHOLE:  # One request, where opening a file takes two.
            return io.BytesIO(self.location.filesystem.cat_file(file.key))
        opened: IO[bytes] = self.location.filesystem.open(file.key, "rb", cache_type="none")
        return opened

    def _folder_pages(self, start: str) -> Iterator[InboxPage]:
        root = self.location.root
        if not Path(root).is_dir():
            yield InboxPage([local_file(root)], None)
            return
        # In hex, as a name need not be text.
        walk = self._walk(root, os.fsdecode(bytes.fromhex(start)), (Path(root),))
        while len(files := list(islice(walk, PAGE_SIZE))) == PAGE_SIZE:
            yield InboxPage(files, os.fsencode(files[-1].key).hex())
        yield InboxPage(files, None)

    def _walk(self, folder: str, after: str, ancestors: tuple[Path, ...]) -> Iterator[InboxFile]:
        """The files below a folder whose keys sort after `after`."""
        entries = {_sort_key(entry): entry for entry in os.scandir(folder)}
        if any(entry.name == MANIFEST for entry in entries.values()):
            return
        for key in sorted(entries):
            entry = entries[key]
            is_behind = key <= after and not (key.endswith(os.sep) and after.startswith(key))
            if is_behind:
                continue
            if is_passed_over(entry.name):
                self.passed_over.add(as_shown(entry.path))
                continue
            try:
                status = entry.stat()
                if stat.S_ISREG(status.st_mode):
                    yield local_file(entry.path, status)
                elif stat.S_ISDIR(status.st_mode):
                    target = Path(entry.path).resolve()
                    if target not in ancestors and self._is_followed(entry, target):
                        yield from self._walk(entry.path, after, (*ancestors, target))
            except OSError:
                if entry.path > after:
                    yield _unlisted(entry.path)

    def _is_followed(self, folder: os.DirEntry[str], target: Path) -> bool:
        """A link to a folder that is listed anyway would only show its files twice."""
        key = f"{target.as_posix()}/"
        if folder.is_symlink() and key.startswith(f"{self.location.root}/") and self._shows(key):
            return False
        return not key.startswith(self._left_out)

    def _shows(self, key: str) -> bool:
        names = key.removeprefix(self.location.root).split("/")
        return not key.startswith(self._left_out) and not any(map(is_passed_over, names))

    def _bucket_pages(self, start: str) -> Iterator[InboxPage]:
        location = self.location
        objects, token = location.page("", start or None)
        if not (objects or token or start):  # The inbox may be one object.
            with suppress(FileNotFoundError, PermissionError):
                if "/" in location.root:
                    info = location.filesystem.info(location.root)
                    objects = {location.root: info} if info["type"] == "file" else {}
        while True:
            files = [self._object(key, info) for key, info in objects.items() if self._shows(key)]
            self.passed_over.update(
                f"{location.scheme}://{key}"
                for key in objects
                if not self._shows(key) and not key.startswith(self._left_out)
            )
            yield InboxPage(files, token)
            if not token:
                return
            objects, token = location.page("", token)

    def _object(self, key: str, info: Mapping[str, Any]) -> InboxFile:
        written = info.get("LastModified") or info.get("last_modified") or info["ctime"]
        written, version = written.astimezone(UTC), version_of(info)
        if self.location.scheme != "gs":  # A generation tells two uploads of the same bytes apart.
            version += f"-{written:%Y%m%dT%H%M%S}"
        path = f"{self.location.scheme}://{key}"
        return InboxFile(key, path, info["size"], version, modified_on=written.date())


def _sort_key(entry: os.DirEntry[str]) -> str:
    """A folder sorts where the paths of its files do."""
    with suppress(OSError):
        if entry.is_dir():
            return entry.path + os.sep
    return entry.path


def _unlisted(key: str) -> InboxFile:
    """What cannot be listed stands as a file, so that it gets a row with the reason."""
    return InboxFile(key, as_shown(key), 0, UNLISTED)
