"""Keep other web sites, open in the same browser, from reading or changing the store."""

import re

from starlette.datastructures import Headers
from starlette.middleware.base import RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

# Any port, so that the page can be reached through a tunnel.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # A forgotten document must not live on in the browser's cache.
}


async def guard(request: Request, call_next: RequestResponseEndpoint) -> Response:
    if _is_ours(request.headers):
        response = await call_next(request)
    else:
        response = PlainTextResponse("Open this page at localhost, and not from another site.", 403)
    response.headers.update(_HEADERS)
    return response


def _is_ours(headers: Headers) -> bool:
    """Browsers send an Origin with every POST, so a request without one is no other site's."""
    host = headers.get("host", "")
    own = f"http://{host}"
    return bool(_LOOPBACK.fullmatch(host)) and headers.get("origin", own) == own
