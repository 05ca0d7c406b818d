"""A pass through a list keeps the order in which it began, whatever is corrected on the way."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

import polars as pl

from ocr_assets.engine.staleness import digest
from ocr_assets.tools.review.view import View

_MAX_PASSES = 32


class Position(NamedTuple):
    view: View
    length: int
    is_listed: bool
    before: str | None
    after: str | None
    """Links to its neighbours."""
    next_id: str | None


class Passes:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._orders: OrderedDict[str, pl.DataFrame] = OrderedDict()

    def position(
        self, doc_id: str, view: View, listed: Callable[[], pl.DataFrame], existing: pl.Series
    ) -> Position:
        """A view that names no known order begins a pass. Only forgotten documents drop out."""
        name, order = view.order, self._orders.get(view.order)
        if order is None:
            if name:  # The pass is lost, and its place means nothing in the list as it is now.
                view = view.model_copy(update={"at": 0, "order": ""})
            order = listed().drop_nulls("batch").select("doc_id", "page")
            order = order.unique("doc_id", keep="first", maintain_order=True)
            name = digest(order.with_row_index().hash_rows().bitwise_xor())
        with self._lock:
            self._orders[name] = order
            self._orders.move_to_end(name)
            if len(self._orders) > _MAX_PASSES:
                self._orders.popitem(last=False)
        index = order["doc_id"].index_of(doc_id)
        if name == view.order and index != view.at:
            index = None  # A look at a mail's attachment, say, does not move the pass on.
        at = min(view.at, len(order)) if index is None else index
        view = view.model_copy(update={"at": at, "order": name})

        def nearest(places: range) -> tuple[str | None, str | None]:
            for place in places:
                if (other := order["doc_id"][place]) in existing:
                    page = order["page"][place]
                    return view.link(f"/documents/{other}", at=place, page=page), other
            return None, None

        before, _ = nearest(range(at - 1, -1, -1))
        after, next_id = nearest(range(at + (index is not None), len(order)))
        return Position(view, len(order), index is not None, before, after, next_id)
