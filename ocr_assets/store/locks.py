"""Locks that die with their holder: the system's in a folder, expiring leases in a bucket."""

import logging
import random
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from ocr_assets.errors import StorageError
from ocr_assets.store.location import Location

LEASE_SECONDS = 20.0
_MAX_SLOW_CLAIMS = 3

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
        lease = _acquire(location, f"leases/{name}.claims")
        try:
            yield lease.check
        finally:
            lease.release()


class _Lease:
    """An object that its maker keeps rewriting. It holds the lock if it was alone in its folder.

    Each has a new name, as GCS allows about one write a second to a name. A waiter removes one
    after watching it stand still for LEASE_SECONDS, so no two clocks need agree. The holder gives
    up after half that time without a renewal.
    """

    def __init__(self, location: Location, folder: str) -> None:
        self._location = location
        self.name = f"{folder}/{uuid.uuid4().hex}"
        self._renew()
        self.was_slow = time.monotonic() - self._renewed > LEASE_SECONDS / 5
        """Then little of its time is left. A first request may have had to find credentials."""
        self._released = threading.Event()
        self._renewer = threading.Thread(target=self._keep_renewing, daemon=True)
        self._renewer.start()

    def _renew(self) -> None:
        started = time.monotonic()
        self._location.write(self.name, uuid.uuid4().bytes)
        self._renewed = started

    def is_fresh(self) -> bool:
        return time.monotonic() - self._renewed < LEASE_SECONDS / 2

    def _keep_renewing(self) -> None:
        while not self._released.wait(LEASE_SECONDS / 10) and self.is_fresh():
            with suppress(StorageError):
                self._renew()

    def check(self) -> None:
        if not self.is_fresh():
            raise StorageError(f"Lost the lock on {self._location.url}, which was out of reach.")

    def release(self) -> None:
        self._released.set()
        self._renewer.join()
        with suppress(StorageError):  # Left behind, it expires.
            self._location.remove(self.name)


def _acquire(location: Location, folder: str) -> _Lease:
    """Write, then list: of two who do so at once, at least one sees the other and steps back."""
    slow_claims = 0
    while True:
        started = time.monotonic()
        lease = _Lease(location, folder)
        try:
            is_alone = list(location.versions(folder)) == [lease.name]
            if is_alone and lease.is_fresh() and (slow_claims or not lease.was_slow):
                return lease
        except BaseException:
            lease.release()
            raise
        lease.release()
        slow_claims += is_alone
        if slow_claims == _MAX_SLOW_CLAIMS:
            raise StorageError(f"Cannot lock {location.url}: it answers too slowly.")
        _wait_until_free(location, folder, pause=min(time.monotonic() - started, 1))


def _wait_until_free(location: Location, folder: str, pause: float) -> None:
    first_seen: dict[tuple[str, str], float] = {}
    while True:
        time.sleep(random.uniform(0, 0.2 + 3 * pause))  # So that waiters do not meet again.
        asked = time.monotonic()
        leases = location.versions(folder)
        if not leases:
            return
        first_seen = {lease: first_seen.get(lease, time.monotonic()) for lease in leases.items()}
        for (name, _), since in first_seen.items():
            if asked - since >= LEASE_SECONDS:
                location.remove(name)
