"""What `train` stores for the fields of each class: plain JSON."""

import json
from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.stages.fields.printed_values import Cuts
from ocr_assets.stages.fields.ranker import Ranker

NAME = "taught_fields"


class TaughtField(NamedTuple):
    type: str
    cuts: Cuts
    ranker: Ranker
    is_usual: bool
    """Whether nearly all examples had a value."""


class TaughtClass(NamedTuple):
    base: str
    """The built-in class whose words and rankers advise its fields."""
    usual_words: frozenset[str]
    """Those that many examples print, such as the words of a form."""
    fields: dict[str, TaughtField]


class _Stored(BaseModel, defer_build=True):
    format: Literal[1] = 1
    """Goes up when features change their meaning."""
    classes: Mapping[str, TaughtClass]


def encode(classes: Mapping[str, TaughtClass]) -> bytes:
    """The same classes give the same bytes, so that training again recomputes nothing."""
    ordered = {
        label: (base, sorted(usual_words), fields)
        for label, (base, usual_words, fields) in sorted(classes.items())
    }
    return json.dumps({"format": 1, "classes": ordered}).encode() if classes else b""


def taught_classes(config: PipelineConfig) -> dict[str, TaughtClass]:
    """Without the fields that have since been removed, or given another type."""
    if not (content := config.fitted.get(NAME)):
        return {}
    try:
        classes = _Stored.model_validate_json(content).classes
    except ValidationError:
        raise UsageError(
            "The store's taught fields are damaged, or from a release that this one cannot follow. "
            "Run `ocr-assets train` again, or remove them with `ocr-assets train --reset`."
        ) from None
    current = {}
    for label in classes.keys() & config.classes.keys():
        types = {name: spec.type for name, spec in config.classes[label].fields.items()}
        fields = classes[label].fields.items()
        kept = {name: field for name, field in fields if field.type == types.get(name)}
        current[label] = classes[label]._replace(fields=kept)
    return current
