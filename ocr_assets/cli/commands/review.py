import os
import secrets
import socket
from contextlib import suppress
from typing import Annotated

import typer

from ocr_assets.cli.options import StoreOption, open_store
from ocr_assets.errors import UsageError


def review(
    store: StoreOption = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port; 0 for any free one.")
    ] = 8765,
) -> None:
    """Serve a page on this machine, on which to check documents and to correct them."""
    import uvicorn

    from ocr_assets.tools.review.app import build_app

    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UsageError(f"Cannot use port {port}: {cause}. Name another with --port.") from None
    with listener, suppress(KeyboardInterrupt):
        token = secrets.token_urlsafe(24)
        # One worker leaves a core to the page, and a few documents are not worth a cluster.
        flags = {"runner": "local", "workers": 1, "settle_seconds": 0}
        app = build_app(lambda: open_store(store, **flags), token)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/?token={token}"
        print(f"Open {address} (Ctrl+C stops).", flush=True)
        config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none")
        uvicorn.Server(config).run([listener])
