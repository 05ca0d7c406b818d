"""The review page's addresses, and what each answers."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import parse_qsl

import jinja2
import polars as pl
from pydantic import BaseModel, BeforeValidator, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import OcrAssetsError, UsageError
from ocr_assets.tools.review import correcting
from ocr_assets.tools.review.document import ShownDocument
from ocr_assets.tools.review.guard import guard
from ocr_assets.tools.review.listing import Listing, View, shown
from ocr_assets.tools.review.recomputing import Recomputer
from ocr_assets.tools.search.words import marked, patterns_of, snippet

ROWS_AT_ONCE = 50
_MAX_WAIT = 1  # Seconds. The page asks again, and a stopping server waits no longer than this.
_HERE = Path(__file__).parent
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
Model = TypeVar("Model", bound=BaseModel)


class Place(BaseModel):
    page: int = Field(1, ge=1, lt=2**31)


class Entry(Place):
    """What a form sends."""

    kind: Literal["class", "field"]
    name: str = correcting.CLASS_NAME
    value: str = ""
    new_class: str = ""
    words: Annotated[list[int], BeforeValidator(str.split)] = []
    undo: bool = False


def build_app(open_pipeline: Callable[[], Pipeline]) -> Starlette:
    site = _Site(open_pipeline)
    return Starlette(
        routes=[
            Route("/", site.documents),
            Route("/documents/{doc_id}", site.document),
            Route("/documents/{doc_id}", site.correct, methods=["POST"]),
            Route("/documents/{doc_id}/picture", site.picture),
            Route("/documents/{doc_id}/recomputed", site.recomputed),
            Mount("/static", StaticFiles(directory=_HERE / "static")),
        ],
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)],
        exception_handlers={OcrAssetsError: _explain},
    )


class _Site:
    def __init__(self, open_pipeline: Callable[[], Pipeline]) -> None:
        pipeline = open_pipeline()
        reader = pipeline.reader
        self._store = reader.store
        self._pipeline_of = lru_cache(1)(lambda version: open_pipeline())
        self._listing = Listing(reader, pipeline.config.classes)
        self._recomputer = Recomputer(open_pipeline)

    def _pipeline(self) -> Pipeline:
        """A run may bring other classes and settings while the page is open."""
        return self._pipeline_of(repr(self._store.manifest()))

    def documents(self, request: Request) -> Response:
        view, everything = _parsed(View, request.query_params.items()), self._listing.everything()
        narrowed = self._listing.narrowed(everything, view)
        listed = shown(narrowed, view.show)
        start = max(0, min(view.at, len(listed) - 1)) // ROWS_AT_ONCE * ROWS_AT_ONCE
        rows, patterns = listed.slice(start, ROWS_AT_ONCE), patterns_of(view.q)
        texts = marked(self._listing.texts(rows), patterns) if patterns else []
        return _page(
            "list.html",
            view=view,
            rows=rows.to_dicts(),
            snippets=list(map(snippet, texts)),
            start=start,
            step=ROWS_AT_ONCE,
            counts={
                "all": len(narrowed),
                "queue": narrowed["confidence"].count(),
                "corrected": narrowed["is_corrected"].sum(),
            },
            labels=_distinct(everything["label"]),
            languages=_distinct(everything["language"]),
        )

    def document(self, request: Request) -> Response:
        view, everything = _parsed(View, request.query_params.items()), self._listing.everything()
        is_stale = not self._recomputer.wait_for(request.path_params["doc_id"], 0)
        document = self._find(request, everything)
        page = min(_parsed(Place, request.query_params.items()).page, document.summary["pages"])
        listed = shown(self._listing.narrowed(everything, view), view.show)
        index = listed["doc_id"].index_of(document.doc_id)
        at = min(view.at, len(listed)) if index is None else index
        ocr = document.first("ocr_text", page=page)
        words = (ocr or {}).get("words") or []
        patterns = patterns_of(view.q.replace('"', " "))
        regions = document.rows("flattened_regions", page=page)
        lines = iter(
            marked([line for region in regions for line in region["text"].split("\n")], patterns)
        )
        return _page(
            "document.html",
            view=view.model_copy(update={"at": at}),
            document=document,
            page=page,
            ocr=ocr,
            words=zip(words, marked([word["text"] for word in words], patterns), strict=True),
            regions=[
                (region, list(islice(lines, region["text"].count("\n") + 1))) for region in regions
            ],
            listed=len(listed),
            is_listed=index is not None,
            before=_link_to(listed, at - 1, view),
            after=_link_to(listed, at + (index is not None), view),
            labels=self._labels(everything),
            is_stale=is_stale,
            problem=self._recomputer.problem,
        )

    async def correct(self, request: Request) -> Response:
        entry = _parsed(Entry, parse_qsl((await request.body()).decode(errors="replace")))
        await run_in_threadpool(self._record, request, entry)
        return RedirectResponse(request.url, 303)

    def _record(self, request: Request, entry: Entry) -> None:
        everything = self._listing.everything()
        document = self._find(request, everything)
        if entry.undo:
            correcting.undo(document, entry.kind, entry.name)
        elif entry.kind == "class":
            label = entry.value or entry.new_class
            correcting.correct_class(document, label, self._labels(everything))
        else:
            correcting.correct_field(document, entry.name, entry.value, entry.page, entry.words)
        if entry.kind == "class":
            self._recomputer.ask(document.doc_id, document.summary["upload_date"])

    def recomputed(self, request: Request) -> Response:
        is_done = self._recomputer.wait_for(request.path_params["doc_id"], _MAX_WAIT)
        return Response(status_code=204 if is_done else 202)

    def picture(self, request: Request) -> Response:
        """Always drawn anew, so that no original, such as a saved web page, is ever served."""
        document = self._find(request, self._listing.everything())
        picture = document.picture(_parsed(Place, request.query_params.items()).page)
        return Response(picture, media_type="image/jpeg")

    def _find(self, request: Request, everything: pl.DataFrame) -> ShownDocument:
        index = everything["doc_id"].index_of(request.path_params["doc_id"])
        if index is None:
            raise HTTPException(404, "The store has no such document.")
        return ShownDocument(self._pipeline(), everything[index : index + 1])

    def _labels(self, everything: pl.DataFrame) -> list[str]:
        classes = self._pipeline().config.classes
        return sorted({*classes, *_distinct(everything["label"]), "unknown"})


def _parsed(model: type[Model], items: Iterable[tuple[str, str]]) -> Model:
    try:
        return model.model_validate({name: value for name, value in items if value})
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"Wrong {first['loc'][0]}: {first['msg']}.") from None


def _distinct(values: pl.Series) -> list[str]:
    return values.drop_nulls().unique().sort().to_list()


def _link_to(listed: pl.DataFrame, at: int, view: View) -> str | None:
    if not 0 <= at < len(listed):
        return None
    return view.link(f"/documents/{listed['doc_id'][at]}", at=at, page=listed["page"][at])


def _page(template: str, **values: Any) -> Response:
    return HTMLResponse(_TEMPLATES.get_template(template).render(**values))


def _explain(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 422 if isinstance(error, UsageError) else 503)
