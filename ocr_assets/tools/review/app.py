"""The review page's addresses."""

from collections.abc import Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import OcrAssetsError, UsageError
from ocr_assets.tools.review.document_page import DocumentPage
from ocr_assets.tools.review.guard import Guard, new_root
from ocr_assets.tools.review.list_page import ListPage
from ocr_assets.tools.review.site import Site


def build_app(open_pipeline: Callable[[], Pipeline], token: str) -> ASGIApp:
    site = Site(open_pipeline, new_root())
    listed, document = ListPage(site), DocumentPage(site)
    app = Starlette(
        routes=[
            Route("/", listed.show),
            Route("/list.csv", listed.download),
            Route("/files", listed.add, methods=["POST"]),
            Route("/revision", lambda _: PlainTextResponse(site.revision())),
            Route("/documents/{doc_id}", document.show),
            Route("/documents/{doc_id}", document.correct, methods=["POST"]),
            Route("/documents/{doc_id}/teach", document.teach, methods=["POST"]),
            Route("/documents/{doc_id}/picture", document.picture),
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        ],
        exception_handlers={OcrAssetsError: _explain, ClientDisconnect: _explain},
    )
    return Guard(app, token, site.root)


def _explain(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 422 if isinstance(error, UsageError) else 503)
