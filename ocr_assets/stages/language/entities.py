"""Gather a document's mentions from patterns, rules and a spaCy pipeline."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from babel import localedata
from babel.numbers import get_group_symbol

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import EntityRow
from ocr_assets.model.stage import Compute
from ocr_assets.stages.language import name_rules
from ocr_assets.stages.language.identifiers import find_identifiers
from ocr_assets.stages.language.name_finding import NameFinder
from ocr_assets.stages.language.passages import Mention, Passages
from ocr_assets.stages.language.tagger import Tagger
from ocr_assets.text.amounts import amount_text, decimal_separator, find_amounts
from ocr_assets.text.dates import NUMERIC_DATE, date_order, find_dates

_NAMES = ("PERSON", "ORG", "LOC")
_FOUND_BY_PATTERN = ("DATE", "MONEY", "EMAIL", "URL", "PHONE", "IBAN", "VAT")
_NO_ENTITIES = ("MISC", "CARDINAL", "ORDINAL", "PERCENT", "QUANTITY", "TIME")


def load(config: PipelineConfig) -> Compute[EntityRow]:
    tagger = Tagger(config.settings)

    def compute(documents: Sequence[Document]) -> Iterator[list[EntityRow]]:
        texts = [Passages(document) for document in documents]
        tagged: dict[Passages, list[Mention]] = {}
        for language in {each.language for each in texts}:
            alike = [each for each in texts if each.language == language]
            tagged |= _tagged(tagger, language, alike)
        for passages in texts:
            has_rules = not tagger.is_own(passages.language)
            by_trust = chain(
                find_identifiers(passages.text, passages.language),
                _dates(passages, config.settings.date_order),
                name_rules.companies(passages) if has_rules else (),
                _money(passages),
                _with_rules(passages, tagged[passages]) if has_rules else tagged[passages],
            )
            mentions = _without_overlaps(passages, by_trust)
            yield [passages.row(each) for each in _with_names(passages, mentions)]

    return compute


def _tagged(
    tagger: Tagger, language: str, texts: Sequence[Passages]
) -> dict[Passages, list[Mention]]:
    """The documents of one language go to spaCy together. A user's pipeline reads all the text."""
    finders = {each: NameFinder(each) for each in texts if not tagger.is_own(language)}
    spans = [
        (passages, span)
        for passages in texts
        for span in (
            finders[passages].excerpts()
            if finders
            else ((start, start + len(text)) for start, text, _ in passages.all)
        )
    ]
    results = tagger.tag(language, [passages.text[start:end] for passages, (start, end) in spans])
    found: dict[Passages, list[Mention]] = {each: [] for each in texts}
    for (passages, (offset, _)), mentions in zip(spans, results, strict=True):
        for each in mentions:
            mention = Mention(offset + each.start, offset + each.end, each.label)
            kept = finders[passages].reviewed(mention) if finders else mention
            if kept and kept.label not in (*_NO_ENTITIES, *_FOUND_BY_PATTERN):
                found[passages].append(kept)
    return found


def _dates(passages: Passages, order_setting: str) -> Iterator[Mention]:
    text, language = passages.text, passages.language
    order = date_order(text, language, order_setting) if NUMERIC_DATE.search(text) else None
    for each in find_dates(text, order, language):
        value = None if each.other else each.value.isoformat()
        yield Mention(each.start, each.end, "DATE", value)


def _money(passages: Passages) -> Iterator[Mention]:
    """In a sentence, a number without a currency is more often a section or a measure."""
    text, language = passages.text, passages.language
    thousands = get_group_symbol(language if localedata.exists(language) else "und")
    for amount in find_amounts(text, decimal_separator(text), language):
        if amount.sign or not passages.at(amount.start).is_prose:
            is_usual = language != "und" and thousands in text[amount.start : amount.end]
            value = amount_text(amount.value) if is_usual or not amount.is_ambiguous else None
            yield Mention(amount.start, amount.end, "MONEY", value, amount.currency)


def _with_rules(passages: Passages, tagged: list[Mention]) -> list[Mention]:
    """In order of trust. Of a rule's person and a model's name around it, the longer wins."""
    people = name_rules.people(passages)
    return [
        *name_rules.shops(passages),
        *name_rules.institutions(passages),
        *sorted([*tagged, *people], key=lambda each: each.start - each.end),
        *name_rules.places(passages),
    ]


def _without_overlaps(passages: Passages, mentions: Iterable[Mention]) -> list[Mention]:
    """The earlier of two mentions wins. None may run from one region into the next."""
    taken = bytearray(len(passages.text))
    kept = []
    for each in mentions:
        text = passages.text[each.start : each.end]
        if text.strip() and "\n\n" not in text and not any(taken[each.start : each.end]):
            taken[each.start : each.end] = b"\1" * len(text)
            kept.append(each)
    return sorted(kept)


def _with_names(passages: Passages, mentions: list[Mention]) -> Iterator[Mention]:
    """A name's value is its text. A surname alone is a person wherever the full name is one."""
    texts = [passages.text[each.start : each.end] for each in mentions]
    surnames = {
        text.rpartition(" ")[2]
        for text, each in zip(texts, mentions, strict=True)
        if each.label == "PERSON" and " " in text
    }
    for text, each in zip(texts, mentions, strict=True):
        if each.label in _FOUND_BY_PATTERN:
            yield each
        else:
            is_surname = each.label in _NAMES and text in surnames
            yield each._replace(label="PERSON" if is_surname else each.label, value=text)
