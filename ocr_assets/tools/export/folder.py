"""The folder that an export writes into, without harm to what is there."""

import filecmp
import uuid
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from ocr_assets.errors import StorageError, UsageError
from ocr_assets.store.location import Location
from ocr_assets.tools.export.locking import LockedPdf


class Folder:
    def __init__(self, out: str, store: Location, inputs: pl.Series, overwrite: bool) -> None:
        place = Location(out)
        if not place.is_local:
            raise UsageError("--out must be a folder on this machine.")
        self._path, self._overwrite = Path(place.root), overwrite
        self._inputs = set(inputs.filter(inputs.str.starts_with(place.root)))
        if store.is_local and self._path.is_relative_to(store.root):
            raise UsageError(f"{out} is, or lies inside, the store. Name another folder.")
        try:
            self._path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"Cannot make the folder {out}: {error.strerror}.") from None

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        """All or nothing. A link of that name is never written through."""
        target, temporary = self._path / name, self._path / f".{uuid.uuid4().hex}.part"
        try:
            with temporary.open("wb") as file:
                file.writelines(parts)
            if target.exists():
                if filecmp.cmp(temporary, target, shallow=False) or (
                    isinstance(parts, LockedPdf) and parts.is_same_as(target)
                ):
                    return
                self._check_replaceable(target)
            temporary.replace(target)
        except OSError as error:
            raise StorageError(f"Cannot write {target}: {error.strerror}.") from None
        finally:
            temporary.unlink(missing_ok=True)

    def _check_replaceable(self, target: Path) -> None:
        if target.as_posix() in self._inputs:
            raise UsageError(f"{target} is an input, and would be overwritten. Name another --out.")
        if not self._overwrite:
            raise UsageError(
                f"{target} exists already, with other content. "
                "Name another --out, or add --overwrite to replace such files."
            )
