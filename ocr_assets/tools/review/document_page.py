"""A document beside what was read from it: showing it, and taking its corrections."""

from itertools import islice
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from ocr_assets.errors import UsageError
from ocr_assets.store.ledger import Days
from ocr_assets.tools.review.correcting import ConflictError, Entry, prepare
from ocr_assets.tools.review.document import ShownDocument
from ocr_assets.tools.review.listing import distinct
from ocr_assets.tools.review.passes import Passes
from ocr_assets.tools.review.site import Site
from ocr_assets.tools.review.view import Place, View, parsed
from ocr_assets.tools.search.words import marked, patterns_of


class DocumentPage:
    def __init__(self, site: Site) -> None:
        self._site, self._passes = site, Passes()

    def show(self, request: Request) -> Response:
        site, query = self._site, request.query_params.items()
        view, revision = parsed(View, query), site.revision()
        is_stale = not site.recomputer.wait_for(request.path_params["doc_id"], 0)
        document = self._find(request, parsed(Place, query), only_doubtful=view.show == "queue")
        position = self._passes.position(
            document.doc_id,
            view,
            lambda: site.listing.lists(view).shown(view.show),
            site.listing.everything()["doc_id"],
        )
        here = f"/documents/{document.doc_id}"
        earlier = [part for part in document.stops if part < document.part]
        later = [part for part in document.stops if part > document.part]
        return site.page(
            "document.html",
            view=position.view,
            revision=revision,
            here=here,
            document=document,
            position=position,
            before=position.view.link(here, part=str(earlier[-1])) if earlier else position.before,
            after=position.view.link(here, part=later[0]) if later else position.after,
            labels=self._labels(),
            is_stale=is_stale,
            **_highlighted(document, view.q),
        )

    async def correct(self, request: Request) -> Response:
        """Each line of the body is one form. If one is refused, none is saved."""
        lines = (await request.body()).decode(errors="replace").splitlines()
        entries = [Entry.of(line) for line in lines or [""]]
        return await run_in_threadpool(self._record, request, entries)

    def _record(self, request: Request, entries: list[Entry]) -> Response:
        site = self._site
        with site.pipeline().store.lock("review"):  # Nothing comes between a check and its change.
            document, changes = self._find(request, Place(part=entries[0].part)), []
            for number, entry in enumerate(entries):
                try:
                    changes.append(prepare(document, entry, self._labels()))
                except UsageError as error:
                    status = 409 if isinstance(error, ConflictError) else 422
                    return PlainTextResponse(str(error), status, {"Refused-Line": str(number)})
            for change in changes:
                change.save()
        day = document.summary["upload_date"]
        is_outdated = any(change.outdates_page for change in changes)
        if any(entry.kind != "row" for entry in entries):
            site.recomputer.ask(Days(day, day), document.doc_id if is_outdated else None)
        return RedirectResponse(f"{site.root}{request.url.path}?{request.url.query}", 303)

    def picture(self, request: Request) -> Response:
        """Always drawn anew, so that no original, such as a saved web page, is ever served."""
        page = parsed(Place, request.query_params.items()).page or 1
        return Response(self._find(request, Place()).picture(page), media_type="image/jpeg")

    def _find(self, request: Request, place: Place, only_doubtful: bool = False) -> ShownDocument:
        pipeline, everything = self._site.pipeline(), self._site.listing.everything()
        index = everything["doc_id"].index_of(request.path_params["doc_id"])
        if index is None:
            raise HTTPException(404, "The store has no such document.")
        listed = everything[index : index + 1]
        return ShownDocument(pipeline, listed, place, only_doubtful=only_doubtful)

    def _labels(self) -> list[str]:
        found = distinct(self._site.listing.everything()["labels"])
        return sorted({*self._site.pipeline().config.classes, *found, "unknown"})


def _highlighted(document: ShownDocument, query: str) -> dict[str, Any]:
    """The page's words and regions, in fragments that say what the search found."""
    ocr = document.first("ocr_text", page=document.page)
    words = (ocr or {}).get("words") or []
    patterns = patterns_of(query.replace('"', " "))
    regions = document.rows("flattened_regions", page=document.page)
    lines = iter(marked([line for row in regions for line in row["text"].split("\n")], patterns))
    return {
        "ocr": ocr,
        "words": zip(words, marked([word["text"] for word in words], patterns), strict=True),
        "regions": [(row, list(islice(lines, row["text"].count("\n") + 1))) for row in regions],
    }
