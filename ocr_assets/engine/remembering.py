"""Combine the settings that a run names with those that its store remembers."""

from collections.abc import Collection
from typing import Any

import polars as pl

from ocr_assets.classes.loading import read_class_files
from ocr_assets.engine.staleness import Demands
from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import REMEMBERED, Settings
from ocr_assets.store.store import Store


def recall(store: Store, settings: Settings, redo: Collection[str] = ()) -> Demands:
    """Reads only. A mistake in the classes is raised here, before any work starts."""
    manifest = store.manifest() or {}
    remembered = {
        name: value for name, value in manifest.get("settings", {}).items() if name in REMEMBERED
    }
    settings = Settings(**remembered | settings.model_dump(exclude_unset=True))
    class_files = (
        read_class_files(settings.classes) if settings.classes else manifest.get("classes", {})
    )
    config = PipelineConfig(settings, class_files, store.fitted())
    if class_files:
        config.classes  # noqa: B018
    redone = manifest.get("redone", {})
    redone |= {name: redone.get(name, 0) + 1 for name in redo}
    corrected = store.corrections().filter(pl.col("kind") == "class")
    return Demands(config, redone, dict(corrected.select("doc_id", "value").rows()))


def to_remember(demands: Demands) -> dict[str, Any]:
    settings = demands.config.settings
    return {
        "settings": settings.model_dump(mode="json", include=REMEMBERED, exclude_unset=True),
        "classes": dict(demands.config.class_files),
        "redone": dict(demands.redone),
    }
