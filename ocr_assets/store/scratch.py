"""Temporary folders for documents' content, which must not outlast a killed process for long."""

import shutil
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path

import filelock

_PREFIX, _LOCK = "ocr-assets-scratch-", ".lock"


class ScratchFolder:
    """It goes with this object. Its lock goes with the process, which tells others to remove it."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix=_PREFIX))
        lock = filelock.FileLock(self.path / _LOCK, thread_local=False)
        lock.acquire()
        self.close = weakref.finalize(self, _remove, self.path, lock)

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *error: object) -> None:
        self.close()


def _remove(folder: Path, lock: filelock.BaseFileLock) -> None:
    lock.release()
    shutil.rmtree(folder, ignore_errors=True)


def scratch_folders() -> list[Path]:
    return list(Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"))


def remove_abandoned() -> None:
    for folder in scratch_folders():
        with suppress(OSError):  # It is in use, or another user's.
            if any(path.name != _LOCK for path in folder.iterdir()):  # A new one is not yet locked.
                lock = filelock.FileLock(folder / _LOCK)
                lock.acquire(blocking=False)
                _remove(folder, lock)
