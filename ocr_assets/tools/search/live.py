"""A search that follows the store, and shows its first hits while it reads on."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait

import polars as pl

from ocr_assets.store.reader import Reader
from ocr_assets.tools.search.searching import hits_by_section, newest_first
from ocr_assets.tools.search.texts import TABLES


class LiveSearch:
    """It keeps the hits and none of their text."""

    def __init__(self, reader: Reader, patterns: Sequence[str]) -> None:
        self._reader, self._patterns = reader, list(patterns)
        self._so_far: list[pl.DataFrame] = []
        self._has_more = threading.Event()
        self._lock = threading.Lock()
        self._live = reader.live(TABLES, self._read)
        thread = ThreadPoolExecutor(1)
        self._first_pass = thread.submit(self._live.get)
        self._first_pass.add_done_callback(lambda _: self._has_more.set())
        thread.shutdown(wait=False)

    def _read(self, documents: pl.DataFrame) -> pl.DataFrame:
        found: list[pl.DataFrame] = []
        for hits in hits_by_section(self._reader, newest_first(documents), self._patterns):
            if found:
                self._so_far = list(found)
                self._has_more.set()
            found.append(hits.select("doc_id", "page", "source", "relevance"))
        return pl.concat(found)

    def hits(self, patience: float | None) -> tuple[pl.DataFrame, bool]:
        """The hits, and whether that is all. A store of one section is always read to its end."""
        wait([self._first_pass], patience)
        self._has_more.wait()
        if not self._first_pass.done():
            return pl.concat(self._so_far), False
        with self._lock:
            return self._live.get(), True
