"""The list: showing it, downloading it and adding to it."""

from urllib.parse import quote

import polars as pl
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from ocr_assets.tools.review.list_csv import documents_csv, rows_csv
from ocr_assets.tools.review.listing import STATUSES, distinct
from ocr_assets.tools.review.site import Site
from ocr_assets.tools.review.view import View, parsed
from ocr_assets.tools.search.searching import snippets
from ocr_assets.tools.search.texts import CAPTIONS
from ocr_assets.tools.search.words import patterns_of

ROWS_AT_ONCE = 50
_PATIENCE = 0.25  # Seconds, after which a search shows its hits so far.
_REASONS_SHOWN = 5


class ListPage:
    def __init__(self, site: Site) -> None:
        self._site = site

    def show(self, request: Request) -> Response:
        site, view = self._site, parsed(View, request.query_params.items())
        view, revision = view.model_copy(update={"order": ""}), site.revision()
        pipeline, reader, listing = site.current()
        lists, everything = listing.lists(view, _PATIENCE), listing.everything()
        listed = lists.shown(view.show)
        start = max(0, min(view.at, len(listed) - 1)) // ROWS_AT_ONCE * ROWS_AT_ONCE
        rows, patterns = listed.slice(start, ROWS_AT_ONCE), patterns_of(view.q)
        is_files, classes = view.show in STATUSES, pipeline.config.classes
        own = (classes[label] for label in distinct(listed["labels"]) if label in classes)
        return site.page(
            "list.html",
            view=view,
            revision=revision if lists.is_complete else "",
            is_files=is_files,
            rows=rows.to_dicts(),
            snippets=snippets(reader, rows, patterns) if patterns and not is_files else [],
            captions=CAPTIONS,
            reasons=_commonest(listed["reason"]) if is_files else [],
            tables=[] if is_files else sorted({name for owner in own for name in owner.tables}),
            start=start,
            step=ROWS_AT_ONCE,
            counts=lists.counts(),
            is_searching=not lists.is_complete,
            is_reading=site.adder.reading.is_busy,
            labels=distinct(everything["labels"]),
            languages=distinct(everything["language"]),
        )

    def download(self, request: Request) -> Response:
        view = parsed(View, request.query_params.items())
        pipeline, _, listing = self._site.current()
        listed, table = listing.lists(view).shown(view.show), request.query_params.get("table")
        name = quote(f"{table or 'documents'}-{view.show}.csv", safe="")
        return StreamingResponse(
            rows_csv(pipeline, listed, table) if table else documents_csv(pipeline, listed),
            media_type="text/csv",
            headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"},
        )

    async def add(self, request: Request) -> Response:
        await self._site.adder.add(request.query_params.get("name", ""), request.stream())
        return Response(status_code=204)


def _commonest(reasons: pl.Series) -> list[tuple[str, int]]:
    counted = reasons.drop_nulls().value_counts().filter(pl.col("count") > 1)
    return counted.sort("count", "reason", descending=[True, False]).head(_REASONS_SHOWN).rows()
