"""Keep a library's data as it is once loaded, where loading it takes seconds in every worker."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import platformdirs

Data = TypeVar("Data")


def unpacked(library: str, name: str, unpack: Callable[[], Data]) -> Data:
    """What `unpack` gives. A cache that is damaged or cannot be written only costs time."""
    folder = platformdirs.user_cache_path("ocr-assets") / "unpacked"
    path = folder / f"{library}-{version(library)}-{name}.pickle"
    data: Data
    with suppress(Exception), path.open("rb") as file:
        data = pickle.load(file)
        return data
    data = unpack()
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, path.name)
            with draft.open("wb") as sink:
                pickle.dump(data, sink, protocol=5)
            draft.replace(path)
    return data
