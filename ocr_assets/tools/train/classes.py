"""Give a store's class another field, without a YAML file."""

import re
from typing import get_args

from ocr_assets.classes.fields import FieldType
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.remembered_settings import config_of
from ocr_assets.errors import UsageError
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.catalogue import Catalogue
from ocr_assets.store.manifest import ADDED_FIELDS, Manifest
from ocr_assets.tools.spelling import spelt_as

FIELD_TYPES: tuple[str, ...] = get_args(FieldType)
_MAX_NAME = 60


def add_field(pipeline: Pipeline, label: str, name: str, field_type: str) -> None:
    """The class is made if there is none. The store keeps the field whatever `classes` names.

    The stages from `classified_docs` on are then stale.
    """

    def change(manifest: Manifest) -> Manifest:
        classes = config_of(pipeline.settings, manifest, {}).classes
        of_class = spelt_as(label, classes)
        known = classes[of_class].fields if of_class in classes else {}
        field = spelt_as(name, known)
        if of_class.lower() in ("", UNKNOWN):
            raise UsageError("Give the document a class before you add a field.")
        if not 0 < len(field) <= _MAX_NAME:
            raise UsageError(f"Name the field, in at most {_MAX_NAME} characters.")
        if field in known:
            raise UsageError(f"The class {of_class} has a field {field} already.")
        added = manifest.added_fields
        added = added | {of_class: added.get(of_class, {}) | {field: field_type}}
        changed = manifest.model_copy(update={"added_fields": added})
        config = config_of(pipeline.settings, changed, {})
        try:
            Catalogue(pipeline.store, list(STAGES.values()), config).check_names()
        except UsageError as error:
            raise UsageError(
                re.sub(rf"^{ADDED_FIELDS}, line \d+: fields: ", "", str(error))
            ) from None
        return changed

    pipeline.store.raise_format()
    pipeline.store.change_manifest(change)
    pipeline.refresh()
    pipeline.catalogue.publish()
