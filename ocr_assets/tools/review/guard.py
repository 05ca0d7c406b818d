"""Keep the machine's other users, and other sites open in the same browser, out of the store."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_COOKIE = "ocr_assets_token"
# Any port, so that the page can be reached through a tunnel.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # A forgotten document must not live on in the browser's cache.
}
_LOCKED = """<!doctype html><html lang="en"><meta charset="utf-8"><title>ocr-assets</title>
<link rel="icon" href="/static/icon.svg"><link rel="stylesheet" href="/static/review.css">
<script type="module" src="/static/locked.js"></script>
<p class="empty">Open the whole address that <code>ocr-assets review</code> printed, with its token.
"""


def new_root() -> str:
    """A browser sends a cookie to every port of a host, and so to other users' servers. It sends
    ours only below this path, which they cannot guess."""
    return f"/session-{secrets.token_hex(12)}"


class Guard:
    """A request needs the token: in its query, as a bearer token, or in the cookie."""

    def __init__(self, app: ASGIApp, token: str, root: str) -> None:
        self._app, self._token, self._root = app, token, root

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, added = Request(scope), dict(_HEADERS)
        path = scope["path"].removeprefix(self._root) or "/"
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        app = self._app
        if not _is_ours(request.headers):
            app = PlainTextResponse("Open this page at localhost, and not from another site.", 403)
        elif self._is_token(request.query_params.get("token", "")):
            added["Set-Cookie"] = (
                f"{_COOKIE}={self._token}; Path={self._root}; HttpOnly; SameSite=Strict"
            )
        elif not path.startswith("/static/") and not any(
            map(self._is_token, (bearer, request.cookies.get(_COOKIE, "")))
        ):
            app = HTMLResponse(_LOCKED, 403)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(added)
            await send(message)

        await app({**scope, "path": path}, receive, send_with_headers)

    def _is_token(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self._token.encode())


def _is_ours(headers: Headers) -> bool:
    """Browsers send an Origin with every POST, so a request without one is no other site's."""
    host = headers.get("host", "")
    own = f"http://{host}"
    return bool(_LOOPBACK.fullmatch(host)) and headers.get("origin", own) == own
