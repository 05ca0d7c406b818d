"""Turn PDFs, scans, photos, screenshots and web pages into typed SQL tables."""

import os
from typing import TYPE_CHECKING

# These libraries report usage unless they are told not to before they are imported.
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
os.environ.setdefault("DAGSTER_DISABLE_TELEMETRY", "1")
os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")

__all__ = ["read"]

if TYPE_CHECKING:
    from ocr_assets.api import read
else:

    def __getattr__(name: str) -> object:
        """Import the pipeline only for those who call it, so that the command starts at once."""
        if name != "read":
            raise AttributeError(name)
        from ocr_assets.api import read

        return read

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
