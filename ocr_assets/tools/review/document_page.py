"""A document beside what was read from it: showing it, and taking its corrections."""

from contextlib import suppress
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl, quote

from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from ocr_assets.errors import OcrAssetsError, UsageError
from ocr_assets.store.ledger import Days
from ocr_assets.tools.review.correcting import ConflictError, Entry, prepare
from ocr_assets.tools.review.document import ShownDocument
from ocr_assets.tools.review.listing import distinct
from ocr_assets.tools.review.passes import Passes
from ocr_assets.tools.review.site import Site
from ocr_assets.tools.review.teaching import TeachingForm
from ocr_assets.tools.review.view import Place, View, parsed
from ocr_assets.tools.search.words import marked, patterns_of
from ocr_assets.tools.train.classes import FIELD_TYPES


class DocumentPage:
    def __init__(self, site: Site) -> None:
        self._site, self._passes = site, Passes()

    def show(self, request: Request) -> Response:
        site, query = self._site, request.query_params.items()
        view, revision = parsed(View, query), site.revision()
        doc_id, listing = request.path_params["doc_id"], site.current().listing
        is_stale = not site.recomputer.wait_for(doc_id, 0)
        document = self._find(doc_id, parsed(Place, query), only_doubtful=view.show == "queue")
        position = self._passes.position(
            document.doc_id,
            view,
            lambda: listing.lists(view).shown(view.show),
            listing.everything()["doc_id"],
        )
        here = f"/documents/{document.doc_id}"
        earlier = [part for part in document.stops if part < document.part]
        later = [part for part in document.stops if part > document.part]
        response = site.page(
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
            teacher=site.teacher,
            field_types=FIELD_TYPES,
            **_highlighted(document, view.q),
        )
        if position.next_id:
            response.background = BackgroundTask(self._read_ahead, position.next_id)
        return response

    def _read_ahead(self, doc_id: str) -> None:
        """The reader then has its batch at hand."""
        with suppress(HTTPException, OcrAssetsError):
            _ = self._find(doc_id, Place()).parts

    async def correct(self, request: Request) -> Response:
        """Each line of the body is one form. If one is refused, none is saved."""
        lines = (await request.body()).decode(errors="replace").splitlines()
        entries = [Entry.of(line) for line in lines or [""]]
        return await run_in_threadpool(self._record, request, entries)

    def _record(self, request: Request, entries: list[Entry]) -> Response:
        site, doc_id = self._site, request.path_params["doc_id"]
        # Nothing may come between a check and its change.
        with site.current().pipeline.store.lock("review"):
            document, changes = self._find(doc_id, Place(part=entries[0].part)), []
            labels = self._labels()
            for number, entry in enumerate(entries):
                try:
                    changes.append(prepare(document, entry, labels))
                except UsageError as error:
                    status = 409 if isinstance(error, ConflictError) else 422
                    return PlainTextResponse(str(error), status, {"Refused-Line": str(number)})
            for change in changes:
                change.save()
        if any(change.outdates_page for change in changes):
            day = document.summary["upload_date"]
            site.recomputer.ask(Days(day, day), document.doc_id)
        if any(entry.kind != "row" for entry in entries):
            site.recomputer.ask_everywhere()  # A correction carries over to the sender's others.
        return self._back(request)

    async def teach(self, request: Request) -> Response:
        form = parsed(TeachingForm, parse_qsl((await request.body()).decode(errors="replace")))
        await run_in_threadpool(self._site.teacher.serve, form)
        return self._back(request)

    def _back(self, request: Request) -> Response:
        path = f"{self._site.root}/documents/{quote(request.path_params['doc_id'])}"
        return RedirectResponse(f"{path}?{request.url.query}", 303)

    def picture(self, request: Request) -> Response:
        """Always drawn anew, so that no original, such as a saved web page, is ever served."""
        page = parsed(Place, request.query_params.items()).page or 1
        document = self._find(request.path_params["doc_id"], Place())
        return Response(document.picture(page), media_type="image/jpeg")

    def _find(self, doc_id: str, place: Place, *, only_doubtful: bool = False) -> ShownDocument:
        pipeline, reader, listing = self._site.current()
        everything = listing.everything()
        if (index := everything["doc_id"].index_of(doc_id)) is None:
            raise HTTPException(404, "The store has no such document.")
        listed = everything[index : index + 1]
        return ShownDocument(pipeline, reader, listed, place, only_doubtful=only_doubtful)

    def _labels(self) -> list[str]:
        pipeline, _, listing = self._site.current()
        found = distinct(listing.everything()["labels"])
        return sorted({*pipeline.config.classes, *found, "unknown"})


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
