"""Locks that die with their holder: the system's in a folder, expiring leases in a bucket."""

import logging
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

import filelock

from ocr_assets.errors import StorageError
from ocr_assets.store.location import Location

LEASE_SECONDS = 20.0

Check = Callable[[], None]
"""Raises StorageError if the lock may have passed to someone else."""

_log = logging.getLogger(__name__)


@contextmanager
def locked(location: Location, name: str) -> Iterator[Check]:
    if location.is_local:
        path = Path(location.path(f"locks/{name}"))
        lock = filelock.FileLock(path)
        with location.translating_errors():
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
        lease = _Lease(location, f"leases/{name}")
        lease.acquire()
        try:
            yield lease.check
        finally:
            lease.release()


@lru_cache(maxsize=8)
def _refuses_to_overwrite(location: Location) -> bool:
    return not all(location.create("leases/probe", b"probe") for _ in range(2))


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
        """Write an object unless it exists."""
        location = self._location
        if _refuses_to_overwrite(location):
            return location.create(name, self._token())
        # Some look-alikes of the clouds ignore the condition. There, the last writer wins.
        if location.read_if_present(name) is not None:
            return False
        started, token = time.monotonic(), self._token()
        location.write(name, token)
        time.sleep(0.05 + 3 * (time.monotonic() - started))
        return location.read_if_present(name) == token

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
            elif token is not None and self._may_break(token, time.monotonic() - since):
                self._location.remove(self._name)
            time.sleep(0.1)
        self._renewed = self._attempted
        self._renewer.start()

    def _may_break(self, token: bytes, seconds_still: float) -> bool:
        """Of several waiters, only the one that makes a marker breaks the lease."""
        terms = int(seconds_still / LEASE_SECONDS)
        return terms > 0 and self._create(f"{self._name}.broken/{token.decode()}-{terms}")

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
