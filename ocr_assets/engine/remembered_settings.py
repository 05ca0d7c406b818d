"""Combine the settings that a run names with those that its store remembers."""

import logging
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ocr_assets.classes.loading import read_class_files
from ocr_assets.engine.staleness import digest
from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.settings import REMEMBERED, Settings, load_settings
from ocr_assets.stages.registry import skipped
from ocr_assets.store.manifest import FORMAT, Manifest
from ocr_assets.store.store import Store

_log = logging.getLogger(__name__)


class SettingsChange:
    """What a run asks its store to remember.

    With `overrides`, the settings are standing ones, such as a sensor reads anew at every tick.
    Each of those counts only when it has changed, so that it does not undo a later choice.
    """

    def __init__(
        self,
        settings: Settings,
        redo: Collection[str] = (),
        overrides: Mapping[str, Any] | None = None,
    ) -> None:
        self._standing = None if overrides is None else _named_in(settings)
        if overrides:
            settings = load_settings(**settings.model_dump(exclude_unset=True) | {**overrides})
        self.settings = settings
        self._named = _named_in(settings)
        self._overrides, self._redo = overrides or {}, redo

    def applied_to(self, manifest: Manifest) -> Manifest:
        named, standing = dict(self._named), manifest.standing
        if self._standing is not None:
            digests = {name: digest(value) for name, value in self._standing.items()}
            standing = standing | digests
            for name, _ in digests.items() & manifest.standing.items():
                if name not in self._overrides:
                    del named[name]
        place = self.settings.classes if "classes" in named else None
        return Manifest(
            format=FORMAT,
            classes_path=str(place.resolve()) if place else manifest.classes_path,
            classes=named.pop("classes", manifest.classes),
            added_fields=manifest.added_fields,
            settings=manifest.settings | named,
            redone=manifest.redone,
            standing=standing,
        ).redoing(self._redo)

    def config(self, store: Store) -> PipelineConfig:
        """What would hold once this is applied. A wrong `skip` or class is raised here."""
        manifest = self.applied_to(store.manifest() or Manifest(format=FORMAT))
        config = config_of(self.settings, manifest, store.fitted())
        skipped(config.settings)
        if config.class_files:
            config.classes  # noqa: B018
        return config


def warn_of_edited_classes(settings: Settings, store: Store) -> None:
    """The store goes by its own copy, as other machines may not have the file."""
    manifest = None if settings.classes else store.manifest()
    if manifest and (place := manifest.classes_path):
        with suppress(UsageError):
            if read_class_files(Path(place)) != manifest.classes:
                _log.warning("%s has been edited. To use the edits, name it with --classes.", place)


def config_of(
    settings: Settings, manifest: Manifest, fitted: Mapping[str, bytes]
) -> PipelineConfig:
    """The manifest decides all that affects results, and the settings the rest."""
    defaults = {
        name: Settings.model_fields[name].default for name in REMEMBERED & settings.model_fields_set
    }
    values = settings.model_dump(exclude_unset=True) | defaults | manifest.settings
    return PipelineConfig(Settings(**values), manifest.class_files, fitted, manifest.redone)


def _named_in(settings: Settings) -> dict[str, Any]:
    named = settings.model_dump(mode="json", include=REMEMBERED, exclude_unset=True)
    return named | ({"classes": read_class_files(settings.classes)} if settings.classes else {})
