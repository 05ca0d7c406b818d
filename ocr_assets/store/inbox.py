"""List the files of a folder or a bucket prefix. Nothing in it is ever changed."""

import hashlib
import io
import os
import re
import stat
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime
from pathlib import Path
from typing import IO, Any, NamedTuple

from ocr_assets.errors import UsageError
from ocr_assets.store.location import Location, version_of
from ocr_assets.store.store import MANIFEST

UNLISTED = "unlisted"
_READ_WHOLE = 2**22
_PASSED_OVER = re.compile(
    r"^(\.|~\$)|(\.(part|partial|tmp|temp|crdownload|download|filepart|swp)|~|_\$folder\$)$"
    r"|^(thumbs\.db|desktop\.ini|__macosx|@eadir|\$recycle\.bin|ocr_assets\.duckdb)$",
    re.IGNORECASE,
)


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
    """An object's last-modified day."""

    @property
    def seen(self) -> str:
        identity = f"{self.path}\0{self.version}\0{self.changed_at}"
        return hashlib.blake2b(identity.encode(), digest_size=12).hexdigest()


def _shown(key: str) -> str:
    return os.fsencode(key).decode(errors="backslashreplace")


def local_file(key: str, status: os.stat_result | None = None) -> InboxFile:
    status = status or os.stat(key)  # noqa: PTH116
    version = f"{status.st_size}-{status.st_mtime_ns}"
    return InboxFile(key, _shown(key), status.st_size, version, status.st_ctime)


class Inbox:
    def __init__(self, location: Location, *, leave_out: Iterable[Location] = ()) -> None:
        self.location = location
        self._left_out = {each.root for each in leave_out if each.scheme == location.scheme}
        if any(f"{location.root}/".startswith(f"{root}/") for root in self._left_out):
            raise UsageError(f"{location.url} is, or lies inside, the store or Dagster's home.")

    def files(self) -> list[InboxFile]:
        """In the order of their paths."""
        try:
            with self.location.translating_errors():
                found = self._local_files() if self.location.is_local else self._objects()
                return sorted(found)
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

    def _local_files(self) -> Iterator[InboxFile]:
        root = self.location.root
        if not Path(root).is_dir():
            yield local_file(root)
            return
        folders, visited = [root], {Path(each) for each in (root, *self._left_out)}
        while folders:
            folder = folders.pop()
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            except OSError:
                if folder == root:
                    raise
                yield _unlisted(folder)
                continue
            if any(entry.name == MANIFEST for entry in entries):
                continue
            for entry in entries:
                if _PASSED_OVER.search(entry.name):
                    continue
                try:
                    status = entry.stat()
                except OSError:
                    yield _unlisted(entry.path)
                    continue
                if stat.S_ISREG(status.st_mode):
                    yield local_file(entry.path, status)
                elif stat.S_ISDIR(status.st_mode):
                    target = Path(entry.path).resolve()
                    # A link to a folder of the inbox would only show its files twice.
                    if target not in visited and not (
                        entry.is_symlink() and target.is_relative_to(root)
                    ):
                        visited.add(target)
                        folders.append(entry.path)

    def _objects(self) -> Iterator[InboxFile]:
        filesystem, root = self.location.filesystem, self.location.root
        found = filesystem.find(root, detail=True)
        if not found:
            self.location.require_bucket()
        left_out = tuple(f"{each}/" for each in self._left_out)
        for key, info in found.items():
            is_file = info["type"] == "file" and not key.endswith("/")
            names = key.removeprefix(root).split("/")
            if (
                is_file
                and not key.startswith(left_out)
                and not any(map(_PASSED_OVER.search, names))
            ):
                modified = _modified(info)
                version = f"{version_of(info)}-{modified:%Y%m%dT%H%M%S}"
                path = f"{self.location.scheme}://{key}"
                yield InboxFile(key, path, info["size"], version, modified_on=modified.date())


def _unlisted(key: str) -> InboxFile:
    """What cannot be listed stands as a file, so that it gets a row with the reason."""
    return InboxFile(key, _shown(key), 0, UNLISTED)


def _modified(info: Mapping[str, Any]) -> datetime:
    moment: datetime = info.get("LastModified") or info.get("last_modified") or info["mtime"]
    return moment.astimezone(UTC)
