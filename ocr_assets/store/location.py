"""A folder or a bucket prefix, behind one small interface."""

import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ocr_assets.errors import OcrAssetsError, StorageError, UsageError, cause_of
from ocr_assets.settings import expanded
from ocr_assets.store.bucket_listing import LIST_PAGE, Page

if TYPE_CHECKING:
    from fsspec import AbstractFileSystem

EXTRAS = {"s3": "aws", "gs": "gcp", "az": "azure"}
SCRATCH = "tmp"
REQUESTS_AT_ONCE = 32
PAGE_SIZE = 1000


class Location:
    """Names are relative, with `/`. A missing name raises FileNotFoundError, and any other
    trouble StorageError."""

    def __init__(self, url: str, options: Mapping[str, Any] | None = None) -> None:
        scheme, separator, rest = url.removeprefix("file://").partition("://")
        if separator and scheme not in EXTRAS:
            raise UsageError(f"{scheme}:// is not supported: use a folder, s3://, gs:// or az://.")
        self.is_local = not separator
        self.scheme = "file" if self.is_local else scheme
        self.root = expanded(scheme).resolve().as_posix() if self.is_local else rest.strip("/")
        self.url = self.root if self.is_local else f"{scheme}://{self.root}"
        self.options = dict(options or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return Location, (self.url, self.options)

    @cached_property
    def filesystem(self) -> "AbstractFileSystem":
        options: dict[str, Any] = {"use_listings_cache": False} | self.options
        if self.scheme == "s3":
            # Otherwise each read starts with a request for the size, and ten share the line.
            pool = {"max_pool_connections": REQUESTS_AT_ONCE} | options.get("config_kwargs", {})
            options = {"max_concurrency": 1} | options | {"config_kwargs": pool}
        try:
            return _filesystem_class(self.scheme)(**options)
        except ImportError:
            extra = EXTRAS[self.scheme]
            message = f"{self.url} needs the `{extra}` extra: install ocr-assets[{extra}]."
            raise UsageError(message) from None

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """Each cloud's library has error types of its own; users get one line for all."""
        try:
            yield
        except (FileNotFoundError, FileExistsError, OcrAssetsError):
            raise
        except Exception as error:
            raise StorageError(f"Cannot use {self.url}: {cause_of(error)}.") from None

    def path(self, name: str) -> str:
        return f"{self.root}/{name}"

    def read(self, name: str) -> bytes:
        with self.translating_errors():
            try:
                return bytes(self.filesystem.cat_file(self.path(name)))
            except PermissionError:
                # S3 may deny a missing key to credentials that can list only a prefix.
                if self.scheme == "s3" and self.path(name) not in self.page(name, size=1)[0]:
                    raise FileNotFoundError(self.path(name)) from None
                raise

    def read_if_present(self, name: str) -> bytes | None:
        with suppress(FileNotFoundError):
            return self.read(name)
        return None

    def write(self, name: str, content: bytes) -> None:
        """Write all or nothing: readers see the old content or the new."""
        with self.translating_errors():
            if self.is_local:
                self._write_locally(name, content)
            else:
                self.filesystem.pipe_file(self.path(name), content)

    def _write_locally(self, name: str, content: bytes) -> None:
        target = Path(self.path(name))
        temporary = Path(self.path(f"{SCRATCH}/{target.name}.{uuid.uuid4().hex}"))
        for path in (temporary, target):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        with suppress(FileNotFoundError), self.translating_errors():
            self.filesystem.rm_file(self.path(name))

    def page(self, prefix: str, token: str | None = None, size: int | None = None) -> Page:
        """A bucket's objects whose names start so, by path and in order, without folder markers."""
        bucket, _, start = self.path(prefix).partition("/")
        with self.translating_errors():
            objects, token = LIST_PAGE[self.scheme](
                self.filesystem, bucket, start, token, size or PAGE_SIZE
            )
        paths = {f"{bucket}/{key}": objects[key] for key in sorted(objects) if key[-1] != "/"}
        return paths, token or None

    def listing(self, folder: str) -> dict[str, dict[str, Any]]:
        """Every file below a folder, with what the filesystem knows of it."""
        found = {}
        with suppress(FileNotFoundError), self.translating_errors():
            if self.is_local:
                entries = self.filesystem.find(self.path(folder) + "/", detail=True)
                found = {path: info for path, info in entries.items() if info["type"] == "file"}
            else:
                prefix = f"{folder}/".lstrip("/")
                found, token = self.page(prefix)
                while token:
                    objects, token = self.page(prefix, token)
                    found |= objects
        return {path[len(self.root) + 1 :]: info for path, info in found.items()}

    def versions(self, folder: str) -> dict[str, str]:
        """Every file below a folder, with a text that changes whenever the file does."""
        return {name: version_of(info) for name, info in self.listing(folder).items()}

    def stat(self, name: str) -> tuple[str, int]:
        """A file's version and size."""
        with self.translating_errors():
            info = self.filesystem.info(self.path(name))
        return version_of(info), info["size"]

    def require_bucket(self) -> None:
        """An empty listing or a missing key may hide that the whole bucket is missing."""
        try:
            if not self.is_local:
                self.page("", size=1)  # Credentials may reach no further than the prefix.
        except FileNotFoundError:
            raise UsageError(f"There is no such bucket: {self.url}") from None


@cache
def _filesystem_class(scheme: str) -> Any:
    import fsspec  # Slow to import, and workers open a folder's originals without it.

    base = fsspec.get_filesystem_class(scheme)

    class WithLiteralKeys(base):  # type: ignore[misc, valid-type]
        def split_path(self, path: str, **options: Any) -> tuple[str, str, None]:
            """s3fs and adlfs would cut a key at `?versionId=`."""
            bucket, key, _ = super().split_path(path.replace("?", "\0"), **options)
            return bucket, key.replace("\0", "?"), None

    return WithLiteralKeys if scheme in ("s3", "az") else base


def version_of(info: Mapping[str, Any]) -> str:
    # On GCS the tag and the time also change with metadata, such as the storage class.
    marks = ("generation",) if info.get("generation") else ("ETag", "etag", "ino", "mtime")
    return "-".join(
        str(info[mark]).strip('"') for mark in ("size", *marks) if info.get(mark) is not None
    )
