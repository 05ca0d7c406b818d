"""What a class's YAML says, made ready for use."""

from collections.abc import Callable
from functools import cache, cached_property

from ocr_assets.classes.fields import Intent
from ocr_assets.classes.loading import DocumentClass
from ocr_assets.model.config import PipelineConfig
from ocr_assets.stages.fields.intents import IntentModel
from ocr_assets.stages.fields.lexicon import Lexicon

_NAME_PARTS = ("legal_form", "business", "street")
"""Intents of the receipt that every class needs to tell names and addresses."""


class Knowledge:
    def __init__(self, document_class: DocumentClass, config: PipelineConfig) -> None:
        self.document_class = document_class
        self.settings = config.settings
        lineage = [document_class]
        while (base := lineage[0].based_on) and all(base != each.name for each in lineage):
            lineage.insert(0, config.classes[base])
        general = config.classes["receipt"].intents
        self._intents: list[tuple[str, Intent]] = [(name, general[name]) for name in _NAME_PARTS]
        for each in lineage:
            self._intents += [*each.intents.items(), *each.fields.items()]

    @cached_property
    def lexicon(self) -> Lexicon:
        """A field that is given no words is labelled by its own name."""
        worded = {name for name, each in self._intents if each.keywords or each.hints}
        named = [
            (name, Intent.model_construct(keywords={"en": [name]}))
            for name in self.document_class.fields
            if name not in worded
        ]
        return Lexicon(named + self._intents, self.settings.keyword_threshold)

    @cached_property
    def intents(self) -> IntentModel:
        return IntentModel(self._intents)


def knowledge_by_label(config: PipelineConfig) -> Callable[[str], Knowledge | None]:
    """Each class is prepared when its first document comes. One without fields has None."""

    @cache
    def knowledge_of(label: str) -> Knowledge | None:
        found = config.classes.get(label)
        if found and (found.fields or found.intents or found.line_items):
            return Knowledge(found, config)
        return None

    return knowledge_of
