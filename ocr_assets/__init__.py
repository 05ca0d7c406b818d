"""Turn PDFs, scans, photos, screenshots and web pages into typed SQL tables."""

import os

# These libraries report usage unless they are told not to before they are imported.
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
os.environ.setdefault("DAGSTER_DISABLE_TELEMETRY", "1")
os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
