"""Locks that die with their holder: the system's in a folder, expiring leases in a bucket."""

import logging
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from ocr_assets.errors import StorageError
from ocr_assets.storage.location import Location

LEASE_SECONDS = 20.0

Check = Callable[[], None]
"""Raises StorageError if the lock may have passed to someone else."""

_log = logging.getLogger(__name__)


@contextmanager
def locked(location: Location, name: str) -> Iterator[Check]:
    if location.is_local:
        path = Path(location.path(f"locks/{name}"))
        lock = filelock.FileLock(path)
        with location.reaching():
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(timeout=5, poll_interval=0.01)
            except filelock.Timeout:
                _log.warning("Waiting for another run to finish %s.", name)
                lock.acquire()
        try:
            yield lambda: None
        finally:
            lock.release()
    else:
        lease = _Lease(location, f"locks/{name}")
        lease.acquire()
        try:
            yield lease.check
        finally:
            lease.release()


class _Lease:
    """An object made by a conditional write, which its holder keeps rewriting.

    A waiter breaks it after watching it stand still for LEASE_SECONDS, so no two clocks need
    agree. The holder gives up after half that time without a renewal.
    """

    def __init__(self, location: Location, name: str) -> None:
        self._location = location
        self._name = name
        self._holder = uuid.uuid4().hex
        self._renewed = 0.0
        self._released = threading.Event()
        self._renewer = threading.Thread(target=self._keep_renewing, daemon=True)

    def _create(self, name: str) -> bool:
        location = self._location
        with suppress(FileExistsError), location.reaching():
            location.filesystem.pipe_file(location.path(name), self._token(), mode="create")
            return True
        return False

    def _token(self) -> bytes:
        self._attempted = time.monotonic()
        return f"{self._holder}-{uuid.uuid4().hex}".encode()

    def acquire(self) -> None:
        watched, since = None, time.monotonic()
        while not self._create(self._name):
            token = self._location.read_if_present(self._name)
            if token and token.startswith(self._holder.encode()):
                break  # The write went through, but its answer was lost and it was sent again.
            if token != watched:
                watched, since = token, time.monotonic()
            elif token and (terms := int((time.monotonic() - since) / LEASE_SECONDS)):
                # Of several waiters, only the one that makes this marker breaks the lease.
                if self._create(f"{self._name}.broken/{token.decode()}-{terms}"):
                    self._location.remove(self._name)
            time.sleep(0.1)
        self._renewed = self._attempted
        self._renewer.start()

    def _is_held(self) -> bool:
        return time.monotonic() - self._renewed < LEASE_SECONDS / 2

    def _keep_renewing(self) -> None:
        while not self._released.wait(LEASE_SECONDS / 10) and self._is_held():
            with suppress(StorageError):
                self._location.write(self._name, self._token())
                self._renewed = self._attempted

    def check(self) -> None:
        if not self._is_held():
            raise StorageError(f"Lost the lock on {self._location.url}, which was out of reach.")

    def release(self) -> None:
        self._released.set()
        self._renewer.join()
        if self._is_held():
            with suppress(StorageError):  # Left behind, it expires.
                self._location.remove(self._name)
