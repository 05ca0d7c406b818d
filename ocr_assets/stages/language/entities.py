"""Gather a document's mentions from patterns, rules and a spaCy pipeline."""

from collections.abc import Iterable, Iterator, Sequence

from babel import localedata
from babel.numbers import get_group_symbol

from ocr_assets.classes.loading import built_in_files, load_classes
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import EntityRow
from ocr_assets.model.stage import Compute
from ocr_assets.stages.language import name_rules
from ocr_assets.stages.language.identifiers import find_identifiers
from ocr_assets.stages.language.name_finding import SURNAME, NameFinder
from ocr_assets.stages.language.passages import Mention, Passages
from ocr_assets.stages.language.tagger import Tagger
from ocr_assets.text.amounts import amount_text, find_amounts
from ocr_assets.text.keywords import KeywordIndex, intents_of
from ocr_assets.text.people import people

_NAMES = (SURNAME, "ORG", "LOC")
_FOUND_BY_PATTERN = ("DATE", "MONEY", "EMAIL", "URL", "PHONE", "IBAN", "VAT")
_NO_ENTITIES = ("MISC", "CARDINAL", "ORDINAL", "PERCENT", "QUANTITY", "TIME")
_KEYWORD_THRESHOLD = 0.85


def load(config: PipelineConfig) -> Compute[EntityRow]:
    tagger = Tagger(config.settings)
    # The invoice's words tell a name from a title, a greeting or a tax number in any document.
    classes = load_classes(built_in_files("fields"))
    keywords = KeywordIndex(intents_of(classes["invoice"], classes), _KEYWORD_THRESHOLD)

    def compute(documents: Sequence[Document]) -> Iterator[list[EntityRow]]:
        texts = [Passages(document, keywords, config.settings.date_order) for document in documents]
        tagged: dict[Passages, list[Mention]] = {}
        for language in {passages.language for passages in texts}:
            alike = [passages for passages in texts if passages.language == language]
            tagged |= _tagged(tagger, language, alike)
        for passages in texts:
            has_rules = not tagger.is_own(passages.language)
            mentions = _mentions(passages, tagged[passages], has_rules=has_rules)
            yield [passages.row(mention) for mention in _with_names(passages, mentions)]

    return compute


def _tagged(
    tagger: Tagger, language: str, texts: Sequence[Passages]
) -> dict[Passages, list[Mention]]:
    """The documents of one language go to spaCy together. A user's pipeline reads all the text."""
    finders = {passages: NameFinder(passages) for passages in texts if not tagger.is_own(language)}
    spans = [
        (passages, span)
        for passages in texts
        for span in (
            finders[passages].excerpts()
            if finders
            else ((passage.start, passage.end) for passage in passages.all)
        )
    ]
    results = tagger.tag(language, [passages.text[start:end] for passages, (start, end) in spans])
    found: dict[Passages, list[Mention]] = {passages: [] for passages in texts}
    for (passages, (offset, _)), mentions in zip(spans, results, strict=True):
        for start, end, kind, *_ in mentions:
            mention = Mention(offset + start, offset + end, kind)
            kept = finders[passages].reviewed(mention) if finders else mention
            if kept and kept.kind not in (*_NO_ENTITIES, *_FOUND_BY_PATTERN):
                found[passages].append(kept)
    return found


def _mentions(passages: Passages, tagged: list[Mention], *, has_rules: bool) -> list[Mention]:
    """Each list is in order of trust. Only an address may hold another mention: its town."""
    text, language = passages.text, passages.language
    addresses = _without_overlaps(text, name_rules.postal_addresses(passages))
    found = [*find_identifiers(text, language), *_dates(passages)]
    if not has_rules:
        return sorted(addresses + _without_overlaps(text, [*found, *_money(passages), *tagged]))
    # Of a rule's person and a model's name around it, the longer wins.
    names = [*tagged, *(Mention(*span, "PERSON") for span in people(text, language))]
    inside = {at for address in addresses for at in range(address.start, address.end)}
    names = [name for name in names if name.kind == "LOC" or name.start not in inside]
    found += [
        *name_rules.companies(passages),
        *_money(passages),
        *name_rules.institutions(passages),
        *name_rules.keyed_names(passages),
        *sorted(names, key=lambda name: (name.start - name.end, name.kind == SURNAME)),
        *name_rules.places(passages, addresses),
    ]
    found += name_rules.letterheads(passages, [*found, *addresses])
    return sorted(addresses + _without_overlaps(text, found))


def _dates(passages: Passages) -> Iterator[Mention]:
    for day in passages.notation.dates(passages.text):
        yield Mention(day.start, day.end, "DATE", None if day.other else day.value.isoformat())


def _money(passages: Passages) -> Iterator[Mention]:
    """In a sentence, a number without a currency is more often a section or a measure."""
    text, language = passages.text, passages.language
    thousands = get_group_symbol(language if localedata.exists(language) else "und")
    for amount in find_amounts(text, passages.notation.decimal, language):
        if amount.sign or not passages.at(amount.start).is_prose:
            is_usual = language != "und" and thousands in text[amount.start : amount.end]
            value = amount_text(amount.value) if is_usual or not amount.is_ambiguous else None
            yield Mention(amount.start, amount.end, "MONEY", value, amount.currency)


def _without_overlaps(text: str, mentions: Iterable[Mention]) -> list[Mention]:
    """The earlier of two mentions wins. None may run from one region into the next."""
    taken = bytearray(len(text))
    kept = []
    for mention in mentions:
        span = slice(mention.start, mention.end)
        if text[span].strip() and "\n\n" not in text[span] and not any(taken[span]):
            taken[span] = b"\1" * len(text[span])
            kept.append(mention)
    return kept


def _with_names(passages: Passages, mentions: list[Mention]) -> Iterator[Mention]:
    """A name's value is its text. A surname alone is a person wherever the full name is one."""
    texts = {mention: passages.text[mention.start : mention.end] for mention in mentions}
    persons = [text for mention, text in texts.items() if mention.kind == "PERSON"]
    surnames = {name.rpartition(" ")[2] for name in persons if " " in name}
    known = {word for name in persons for word in name.replace(",", " ").split()}
    for mention, text in texts.items():
        is_person = text in (known if mention.kind == SURNAME else surnames)
        if mention.kind in _FOUND_BY_PATTERN:
            yield mention
        elif is_person and mention.kind in _NAMES:
            yield mention._replace(kind="PERSON", value=text)
        elif mention.kind != SURNAME:
            yield mention._replace(value=text.replace(",\n", "\n").replace("\n", ", "))
