"""What the ledger says of the files inside other files.

A *holder* is a mail, an archive or a PDF with attachments, and its files are its *members*. A
member's entry has the holder's `doc_id` as its `parent_id`, and its own name in its `version`.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

import polars as pl

from ocr_assets.store.ledger import SETTLED, Entry
from ocr_assets.store.seen import seen_digest

_IS_PLACED = pl.col("batch").is_not_null() & pl.col("doc_id").is_not_null()
_ID_AND_SLASH = 65


def member_entry(
    holder_id: str, holder_path: str, day: date, name: str, problem: str | None
) -> Entry:
    version = f"{holder_id}/{name}"
    return {
        "seen": seen_digest(problem or "", version),  # A later try that works is not a repeat.
        "path": f"{holder_path}/{name}",
        "version": version,
        "upload_date": day,
        "parent_id": holder_id,
    } | ({"problem": problem} if problem else {})


def unopened(documents: pl.DataFrame, retry_key: str) -> pl.DataFrame:
    """Those that nobody has looked into, and those for which another try may go better."""
    return documents.filter(~pl.col("opened_with").is_in([SETTLED, retry_key]).fill_null(False))


def _links(ledger: pl.DataFrame) -> pl.DataFrame:
    return ledger.filter(pl.col("problem").is_null()).select("doc_id", "parent_id").drop_nulls()


def _reached(starts: Iterable[str], links: pl.DataFrame) -> set[str]:
    """The starts, and all to which the links lead, from their first column to their second."""
    reached = found = set(starts)
    while found:
        following = links.filter(pl.nth(0).is_in(found)).to_series(1)
        found = set(following.to_list()) - reached
        reached = reached | found
    return reached


def with_holders(ledger: pl.DataFrame, doc_ids: Iterable[str]) -> set[str]:
    """These documents, and every file in which one of them lies, however deep."""
    return _reached(doc_ids, _links(ledger))


def with_members(ledger: pl.DataFrame, doc_ids: Iterable[str]) -> set[str]:
    """These documents, and every one that lies in one of them, however deep."""
    return _reached(doc_ids, _links(ledger).select("parent_id", "doc_id"))


def only_within(ledger: pl.DataFrame, holder_id: str) -> set[str]:
    """A document, and those of its members that have arrived in no other way."""
    inside = with_members(ledger, [holder_id])
    others = ledger.filter(pl.col("problem").is_null(), pl.col("doc_id") != holder_id)
    from_outside = ~pl.col("parent_id").is_in(inside).fill_null(False)
    also_elsewhere = others.filter(pl.col("doc_id").is_in(inside), from_outside)["doc_id"]
    return inside - with_members(others, also_elsewhere)


def holders_of(ledger: pl.DataFrame, entries: pl.Expr) -> set[str]:
    """Every file in which one of these entries' files lies, however deep."""
    return with_holders(ledger, ledger.filter(entries)["parent_id"].drop_nulls())


def holders_of_forgotten(ledger: pl.DataFrame) -> set[str]:
    """The store may keep only their remainders, and not their originals."""
    return holders_of(ledger, pl.col("path").is_null())


def renamed_without(ledger: pl.DataFrame, holder_ids: set[str]) -> pl.DataFrame:
    """Documents that first arrived in these holders take the name of their next arrival."""
    is_within = pl.col("parent_id").is_in(holder_ids).fill_null(False)
    arrivals = ledger.filter(~is_within, pl.col("problem").is_null()).drop_nulls("doc_id")
    names = arrivals.unique("doc_id", keep="first").select("doc_id", "path", "version", "parent_id")
    first = ledger.filter(_IS_PLACED, is_within).select("sequence", "doc_id")
    renamed = ledger.update(first.join(names, on="doc_id"), on="sequence", include_nulls=True)
    return _with_members_paths(renamed)


def _with_members_paths(ledger: pl.DataFrame) -> pl.DataFrame:
    """Each member's path follows its holder's, a level at a time."""
    level = ledger.filter(_IS_PLACED, pl.col("parent_id").is_null())
    name = pl.col("version").str.slice(_ID_AND_SLASH)
    while len(level):
        holders = level.select(parent_id="doc_id", holder_path="path")
        members = ledger.drop_nulls("path").join(holders, on="parent_id")
        members = members.with_columns(path=pl.col("holder_path") + "/" + name)
        ledger = ledger.update(members.select("sequence", "path"), on="sequence")
        level = members.filter(_IS_PLACED)
    return ledger


class Families:
    """For some holders, the file from the inbox in which each lies, and what that has given so far.

    A holder belongs to its latest arrival, so one that was refused can be sent again by itself.
    """

    def __init__(self, ledger: pl.DataFrame, holder_ids: Iterable[str]) -> None:
        related = with_members(ledger, with_holders(ledger, holder_ids))
        latest = ledger.filter(pl.col("doc_id").is_in(related)).unique("doc_id", keep="last")
        self._parents = dict(latest.select("doc_id", "parent_id").rows())
        self._sizes = dict(latest.select("doc_id", "size").rows())
        members = ledger.filter(pl.col("parent_id").is_in(related))
        taken = members.filter(pl.col("problem").is_null()).group_by("parent_id")
        self._own: dict[str, tuple[int, int]] = {}
        self._totals: dict[str, tuple[int, int]] = defaultdict(lambda: (0, 0))
        for holder_id, count, size in taken.agg(pl.len(), pl.col("size").sum()).rows():
            self.note(holder_id, count, size)

    def _line(self, holder_id: str) -> list[str]:
        line = [holder_id]
        while (parent_id := self._parents.get(line[-1])) and parent_id not in line:
            line.append(parent_id)
        return line

    def depth(self, holder_id: str) -> int:
        return len(self._line(holder_id)) - 1

    def outermost_size(self, holder_id: str) -> int:
        size: int = self._sizes.get(self._line(holder_id)[-1], 0)
        return size

    def taken_from_others(self, holder_id: str) -> tuple[int, int]:
        """How many files and bytes have come out of the other holders of its family."""
        count, size = self._totals[self._line(holder_id)[-1]]
        own_count, own_size = self._own.get(holder_id, (0, 0))
        return count - own_count, size - own_size

    def note(self, holder_id: str, count: int, size: int) -> None:
        other_count, other_size = self.taken_from_others(holder_id)
        self._totals[self._line(holder_id)[-1]] = other_count + count, other_size + size
        self._own[holder_id] = count, size
