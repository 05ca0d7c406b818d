"""Names and addresses that their wording or their place gives away.

The models know only sentences, so outside of them these rules find nearly all that is found.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import regex

from ocr_assets.stages.language.passages import Mention, Passage, Passages
from ocr_assets.text import addresses
from ocr_assets.text.currencies import is_sign
from ocr_assets.text.dictionary import are_ordinary, calendar_words, countries, stop_words, words_in
from ocr_assets.text.firms import firms, may_be_legal_form, name_span
from ocr_assets.text.folding import skeleton
from ocr_assets.text.keywords import KEYWORD
from ocr_assets.text.people import FULL_NAME, NAME_WORD, person_at
from ocr_assets.text.postcodes import POSTCODE, US_ADDRESS, find_postcode
from ocr_assets.text.vocabulary import any_of, word_list

_INSTITUTION = regex.compile(rf"{NAME_WORD}(?: (?:of |for |de |di |für |& )?{NAME_WORD}){{1,4}}")
_TOWN = regex.compile(rf"{NAME_WORD}(?:[ -]{NAME_WORD}){{0,2}}")
_TOWN_BEFORE = regex.compile(rf"(?r)(?:^|, |\n)({_TOWN.pattern})\Z")
_TOWN_AFTER = regex.compile(rf"(?:[,·•|–\n-] ?|\d\w? )\d{{4,5}}(?: ?[A-Z]{{2}})? ({_TOWN.pattern})")
_DATELINE = regex.compile(
    rf"(?m)^({_TOWN.pattern}) ?, (?:\p{{Ll}}{{2,10}} )?\d\d?\.? (?:de )?(\p{{L}}+) (?:de )?\d{{4}}$"
)
_KEY = regex.compile(r"(?r)((?:\p{L}{1,20} )?(\p{L}{1,20})) ?:[ \n]?")
_SHORT = rf"\b\p{{Lu}}|(?i:str|\b{any_of('weak_street_words')}|\b(?:ave|blvd|ste|apt))"
_ADDRESS_WORD = rf"(?:[\p{{Lu}}\d#][\w'’/-]*(?:(?<={_SHORT})\.)?|{any_of('street_words')}\b)"
_ADDRESS_RUN = regex.compile(
    rf"(?<!\S){_ADDRESS_WORD}(?:(?:,| [-–])? (?:(?:{any_of('links')}|la) ){{0,2}}{_ADDRESS_WORD})+"
)
_HEAD_PASSAGES = 8
_MAX_SHOP_WORDS = 5
_LAST_PRICES = 30
_MAX_LINE = 80
_MAX_STREET_LINES = 4


def companies(passages: Passages) -> Iterator[Mention]:
    forms = set(filter(may_be_legal_form, set(passages.text.split())))
    common = stop_words(passages.language)
    for passage in passages.all if forms else ():
        words = passage.text.split()
        if any(word in forms and before.lower() not in common for before, word in pairwise(words)):
            line = passages.annotated(passage.text)
            spans = list(firms(line))
            for start, end in spans:
                yield Mention(passage.start + start, passage.start + end, "ORG")
            is_only_name = len(words) <= _MAX_SHOP_WORDS and words[-1] in forms
            has_form = line.weights.get("legal_form") == KEYWORD and not words[-1].islower()
            if is_only_name and has_form and not spans:
                yield from _name_in(passages, passage)


def keyed_names(passages: Passages) -> Iterator[Mention]:
    """After a key with a colon, and in the values of `form_pairs`."""
    text, keys = passages.text, _kinds_of_keys()
    values = [(key, match.end()) for match in _KEY.finditer(text) for key in match.groups()]
    for pair in passages.document.rows.get("form_pairs", ()):
        if skeleton(pair["key"]) in keys and pair["word_spans"]:
            word, cut, _ = pair["word_spans"][0]
            if (start := passages.offset_of(pair["page"], word)) is not None:
                values.append((pair["key"], start + cut))
    for key, start in values:
        kind = keys.get(skeleton(key))
        if kind and (name := FULL_NAME.match(text, start)):
            yield from _after_key(passages, key, kind, name)


def _after_key(
    passages: Passages, key: str, kind: str, name: regex.Match[str]
) -> Iterator[Mention]:
    text, language, passage = passages.text, passages.language, passages.at(name.start())
    is_apart = name.start() == passage.start
    is_next_key = word_list("form_keys").issuperset(words_in(name[0])) or name[
        0
    ].lower() in word_list("name_keys")
    if is_apart and is_next_key:  # The field was left empty.
        return
    is_first = name.start() - passage.start <= len(f"{key} : ")
    is_whole = is_first and not text[name.end() : passage.end].strip(" .,")
    is_role = kind == "role_keys" and is_whole and not are_ordinary(name[0], language)
    if kind == "name_keys" or is_role:
        yield Mention(name.start(), name.end(), "PERSON")
    elif kind != "firm_keys":
        spans = person_at(text, name.start(), language, is_sure=False)
        yield from (Mention(*span, "PERSON") for span in spans)
    elif is_first:
        yield from _name_in(passages, passage, name.start() - passage.start)


@cache
def _kinds_of_keys() -> dict[str, str]:
    kinds = ("firm_keys", "person_keys", "role_keys", "name_keys")
    return {skeleton(key): kind for kind in kinds for key in word_list(kind)}


def _name_in(passages: Passages, passage: Passage, start: int = 0) -> Iterator[Mention]:
    """As `fields` would read it."""
    line = passages.annotated(passage.text)
    span = name_span(line, start, is_top=not passage.start)
    name = passage.text[slice(*span)] if span else ""
    words = set(words_in(name)) - stop_words(passages.language) - word_list("form_keys")
    is_phrase = (
        not name[:1].isupper() or name.split()[-1].islower() or line.means("greeting", "sender")
    )
    if span and words and not is_phrase and not is_sign(name):
        yield Mention(passage.start + span[0], passage.start + span[1], "ORG")


def institutions(passages: Passages) -> Iterator[Mention]:
    """A line of its own such as `Seaview Hotel`, or at the very top `Trattoria da Gino`."""
    language = passages.language
    for index, passage in enumerate(passages.all):
        words = words_in(passage.text) if index < _HEAD_PASSAGES / 2 else []
        is_short = 1 < len(words) <= _MAX_SHOP_WORDS and word_list("joining_words").isdisjoint(
            words[1:]
        )
        if is_short and {words[0], words[-1]} & word_list("trades"):
            yield from _name_in(passages, passage)
        if not passage.is_prose and _INSTITUTION.fullmatch(passage.text):
            words = words_in(passage.text)
            has_head = {words[0], words[-1]} & word_list("organisation_words")
            is_clause = word_list("determiners", language).intersection(words[1:])
            if has_head and not is_clause and not are_ordinary(passage.text, language):
                yield Mention(passage.start, passage.end, "ORG")


def postal_addresses(passages: Passages) -> Iterator[Mention]:
    """A street and a postcode, in one sentence or on the lines of one region."""
    floor = 0
    for index, passage in enumerate(passages.all):
        is_numbered = index < _HEAD_PASSAGES and passage.text[0].isdigit()
        has_code = find_postcode(passage.text, in_sentence=passage.is_prose)
        if passage.start < floor or not (is_numbered or has_code):
            continue
        if len(passage.text) > _MAX_LINE or (passage.text.endswith(".") and passage.is_prose):
            for run in _ADDRESS_RUN.finditer(passage.text):
                line = passages.annotated(run[0].rstrip("."))
                if find_postcode(line.text) and addresses.has_street(line):
                    start, end = addresses.address_start(line), addresses.address_end(line)
                    offset = passage.start + run.start()
                    yield Mention(offset + start, offset + end, "ADDRESS")
            continue
        block = passages.all[max(index - _MAX_STREET_LINES, 0) : index + _MAX_STREET_LINES]
        block = [line for line in block if line.region == passage.region and line.start >= floor]
        if found := _address_in(passages, block, passage):
            floor = found.end
            yield found


def _address_in(passages: Passages, block: list[Passage], town: Passage) -> Mention | None:
    lines = [passages.annotated(passage.text) for passage in block]
    for first, line in enumerate(lines[: block.index(town) + 1]):
        if addresses.has_street(line) and len(line.text) <= _MAX_LINE:
            found = addresses.address_lines(line, lines[first + 1 :], addresses.goes_on)
            last = block[first + len(found) - 1]
            # A house number looks like a postcode too.
            has_town = any(POSTCODE.search(part.text, part is line) for part in found)
            has_number = line.text[0].isdigit() and line.means("street")
            if last.start >= town.start and (has_town or has_number):
                start = block[first].start + addresses.address_start(line)
                return Mention(start, last.start + addresses.address_end(found[-1]), "ADDRESS")
    return None


def letterheads(passages: Passages, others: list[Mention]) -> Iterator[Mention]:
    """The name over an address, and the first on a bill whose head names no firm."""
    for address in (mention for mention in others if mention.kind == "ADDRESS"):
        heading = passages.before(address.start)
        if not heading.is_prose and len(heading.text) <= 2 * _MAX_LINE:
            yield from _name_in(passages, heading)
    head = passages.all[:_HEAD_PASSAGES] if passages.document.first_page == 1 else []
    starts = [mention.start for mention in others if mention.kind == "ORG"]
    is_named = not head or min(starts, default=head[-1].end) < head[-1].end
    prices = [mention.start for mention in others if mention.kind == "MONEY"][-_LAST_PRICES:]
    rows = (passages.before(start) for start in reversed(prices))
    keys = (passages.annotated(row.text) for row in rows if not row.is_prose)
    if not is_named and any(key.means("total", "subtotal", "due", "payment") for key in keys):
        names = (name for line in head if not line.is_prose for name in _name_in(passages, line))
        yield from [name for name in names if name.end - name.start > 2][:1]


def places(passages: Passages, postal: list[Mention]) -> Iterator[Mention]:
    text, calendar = passages.text, calendar_words(passages.language)
    for match in US_ADDRESS.finditer(text):
        end = match.start() + 1
        if town := _TOWN_BEFORE.search(text, max(end - _MAX_LINE, 0), end):
            yield Mention(town.start(1), town.end(1), "LOC")
    for address in postal:
        if town := _TOWN_AFTER.search(text, address.start, address.end):
            yield Mention(town.start(1), town.end(1), "LOC")
    for match in _DATELINE.finditer(text):
        is_town = (calendar | word_list("no_surnames")).isdisjoint(words_in(match[1]))
        if match[2].lower() in calendar and is_town:
            yield Mention(match.start(1), match.end(1), "LOC")
    for match in _TOWN.finditer(text):
        if match[0].lower() in countries(passages.language) and len(match[0]) > 2:
            yield Mention(match.start(), match.end(), "LOC")
