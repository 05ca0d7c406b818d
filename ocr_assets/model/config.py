"""All that decides a stage's result, apart from the document."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ocr_assets.classes.loading import DocumentClass, built_in_files, load_classes, read_class_files
from ocr_assets.settings import Settings


@dataclass(frozen=True)
class PipelineConfig:
    settings: Settings
    class_files: Mapping[str, str] = field(default_factory=dict)
    """The user's YAML, by file name."""
    fitted: Mapping[str, bytes] = field(default_factory=dict)
    """What was fitted on request, by name: `classifier`, `frequent_words`."""
    redone: Mapping[str, int] = field(default_factory=dict)
    """As in the store's manifest."""

    @classmethod
    def of(cls, settings: Settings) -> "PipelineConfig":
        """Without a store, so with nothing remembered or fitted."""
        return cls(settings, read_class_files(settings.classes) if settings.classes else {})

    @cached_property
    def all_class_files(self) -> dict[str, str]:
        return {**built_in_files(), **self.class_files}

    @cached_property
    def classes(self) -> dict[str, DocumentClass]:
        return load_classes(self.all_class_files)
