"""What a class's YAML says, made ready for use."""

from collections.abc import Callable
from functools import cache, cached_property

from ocr_assets.classes.fields import Intent
from ocr_assets.model.config import PipelineConfig
from ocr_assets.stages.fields.intents import IntentModel
from ocr_assets.text.keywords import KeywordIndex, intents_of


class CompiledClass:
    def __init__(self, label: str, config: PipelineConfig, base: str | None = None) -> None:
        self._label, self._config = label, config
        self._within = {base or label: self}
        self.own = own = config.classes[label]
        """The same as `definition`, unless this was compiled `within` a base."""
        self.definition, self.settings = config.classes[base or label], config.settings
        self._intents = intents_of(self.definition, config.classes)
        if self.definition is not own:
            self.definition = self.definition.model_copy(update={"prose": own.prose})
            self._intents += [*own.intents.items(), *own.fields.items()]
        self.is_bill = any(name == "subtotal" for name, _ in self._intents)
        """Whether it has the words of receipts and invoices."""

    def within(self, base: str) -> "CompiledClass":
        """The built-in class `base`, which also knows this one's words."""
        if base not in self._within:
            self._within[base] = CompiledClass(self._label, self._config, base)
        return self._within[base]

    @cached_property
    def keywords(self) -> KeywordIndex:
        """A field that is given no words has its own name for a keyword."""
        worded = {name for name, intent in self._intents if intent.keywords or intent.hints}
        named = [
            (name, Intent.model_construct(keywords={"en": [name]}))
            for name in self.own.fields
            if name not in worded
        ]
        return KeywordIndex(named + self._intents, self.settings.keyword_threshold)

    @cached_property
    def intents(self) -> IntentModel:
        return IntentModel(self._intents)


def class_compiler(config: PipelineConfig) -> Callable[[str], CompiledClass | None]:
    """Each class is compiled when its first document comes. One without fields gives None."""

    @cache
    def compiled(label: str) -> CompiledClass | None:
        found = config.classes.get(label)
        has_words = found and (found.fields or found.intents or found.tables)
        return CompiledClass(label, config) if has_words else None

    return compiled
