"""The file that marks a store: its format version, and all that it remembers between runs."""

import json
from collections.abc import Iterable
from typing import Any

import yaml
from pydantic import BaseModel, field_validator

from ocr_assets.errors import StorageError, UsageError
from ocr_assets.settings import REMEMBERED, Settings
from ocr_assets.store.location import Location

FORMAT = 2
"""2 has the files inside mails and archives, and corrections by part. A store of format 1 reads as
it is, with null in the new columns. For what its next run does, see `engine.rereading`."""
MANIFEST = "ocr_assets_store.json"
ADDED_FIELDS = "added fields"


class Manifest(BaseModel, frozen=True):
    format: int
    settings: dict[str, Any] = {}
    classes: dict[str, str] = {}
    """The user's YAML, by file name."""
    classes_path: str | None = None
    """Where it lay, so that a run can tell of edits."""
    added_fields: dict[str, dict[str, str]] = {}
    """The type of each field that was added on the review page, by class."""
    redone: dict[str, int] = {}
    """How often users have asked to redo each stage, and under `failed` to retry failures."""
    standing: dict[str, str] = {}
    """A digest of each setting that Dagster's definitions named when they last ran."""

    @property
    def class_files(self) -> dict[str, str]:
        """The added fields come first, so that the user's YAML can change them."""
        classes = [{"name": name, "fields": fields} for name, fields in self.added_fields.items()]
        added = {ADDED_FIELDS: yaml.safe_dump_all(classes, sort_keys=False)} if classes else {}
        return added | self.classes

    def redoing(self, names: Iterable[str]) -> "Manifest":
        counts = {name: self.redone.get(name, 0) + 1 for name in names}
        return self.model_copy(update={"redone": self.redone | counts})

    @field_validator("settings")
    @classmethod
    def _valid(cls, settings: dict[str, Any]) -> dict[str, Any]:
        kept = {name: value for name, value in settings.items() if name in REMEMBERED}
        Settings(**kept)
        return kept


def read_manifest(location: Location) -> Manifest | None:
    content = location.read_if_present(MANIFEST)
    if content is None:
        return None
    try:
        values = json.loads(content)
        if values["format"] <= FORMAT:
            return Manifest(**values)
    except (ValueError, TypeError, KeyError):
        raise StorageError(
            f"{location.url}/{MANIFEST} is damaged. Restore it from a backup, or delete it and "
            "name your settings and classes again in the next run. What was once redone with "
            "--redo is then computed again."
        ) from None
    raise UsageError(
        f"The store at {location.url} has format {values['format']}, and this "
        f"release reads up to {FORMAT}. Upgrade ocr-assets."
    )
