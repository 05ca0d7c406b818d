"""Names that their wording gives away: a legal form, a title, a given name, an address.

The models know only sentences, so outside of them these rules find nearly all that is found.
"""

from collections.abc import Iterator
from functools import cache

import regex

from ocr_assets.stages.language.lexicon import (
    calendar_words,
    countries,
    is_ordinary,
    name_words,
    stop_words,
    words_of,
)
from ocr_assets.stages.language.passages import Mention, Passages
from ocr_assets.text.dates import US_ADDRESS

_WORD = r"\p{Lu}[\p{L}\p{M}]+(?:[-'’]\p{Lu}[\p{L}\p{M}]+)?|[OD]['’]\p{Lu}\p{L}+"
_INITIALS = r"(?:\p{Lu}\. ?){1,3}"
_PARTICLE = r"(?:(?:van|von|de|di|del|della|da|der|den|le|la|bin|binti) ){0,2}"
_SURNAME = rf"{_PARTICLE}(?:{_WORD})(?![\w@]|\.\p{{Ll}}| ?:)"
_FULL_NAME = regex.compile(rf"(?:{_INITIALS})?{_SURNAME}(?: (?:{_INITIALS})?{_SURNAME}){{0,2}}")
_AFTER_GIVEN_NAME = regex.compile(rf" (?:{_INITIALS}|\p{{Lu}} )?{_SURNAME}")
_INVERTED = regex.compile(
    rf"(?m)(?<=(?:^|[:;]) ?)(?P<last>{_WORD}), ?(?P<given>{_WORD})(?: \p{{Lu}}\.?)?(?=$|;)"
)
_WITH_INITIALS = regex.compile(rf"(?<![\w.&/])(?:\p{{Lu}}\. ?){{2,3}}(?<= )({_SURNAME})")
_CAPITALISED = regex.compile(r"(?<![\w@/-])\p{Lu}[\p{L}\p{M}]+(?:\.(?:ra|ssa))?\b")
# Titles that these languages write in lower case. A Spanish salutation ends in a colon.
_AFTER_SMALL_TITLE = regex.compile(
    r"\b(?:signora?|sig\.(?:ra)?|dottor(?:essa)?|dott\.(?:ssa)?|señora?|doña|monsieur|madame|heer"
    rf"|mevrouw) ({_PARTICLE}(?:{_WORD})(?: {_SURNAME}){{0,2}})"
)
_NAME_PART = regex.compile(r"\(?\d*\p{Lu}[\w.&'’-]*\)?,?|&|\+")
_JOINING_WORDS = {"the", "this", "by", "to", "for", "at", "from", "between", "with", "is", "or"}
_INSTITUTION = regex.compile(rf"(?:{_WORD})(?: (?:of |for |de |di |für |& )?(?:{_WORD})){{1,4}}")
_TOWN = regex.compile(rf"(?:{_WORD})(?:[ -](?:{_WORD})){{0,2}}")
_TOWN_BEFORE = regex.compile(rf"(?r)(?:^|, |\n)({_TOWN.pattern})\Z")
_AFTER_STREET = regex.compile(
    r"(?:(?i:stra(?:ß|ss)e|str\.?|weg|platz|gasse|allee|straat|laan) ?\d+\w?"
    r"|\b(?i:via|viale|piazza|corso|rue|avenue|boulevard|calle|avenida|rua)\b[^\n]{3,40}?)"
    rf"[\s,·•|–-]{{1,4}}(?:[A-Z]{{1,2}}-)?\d{{4,5}}(?: ?[A-Z]{{2}}\b)? ({_TOWN.pattern})"
)
_DATELINE = regex.compile(
    rf"(?m)^({_TOWN.pattern}) ?, (?:\p{{Ll}}{{2,10}} )?\d\d?\.? (?:de )?(\p{{L}}+) (?:de )?\d{{4}}$"
)
_SHOP = regex.compile(r"\p{Lu}[\p{L}\p{M}'’-]*(?: (?:&|\p{Ll}{2,5}|\p{Lu}[\p{L}\p{M}'’-]*)){1,4}")
_HEAD_PASSAGES = 4
_MAX_NAME = 80
_MAX_PLACE_WORD = 12
_MAX_COMPANY_WORDS = 7


def _words(text: str) -> list[str]:
    return list(regex.findall(r"\p{L}+", text.lower()))


@cache
def _legal_forms() -> regex.Pattern[str]:
    spellings = {
        regex.escape(spelling, literal_spaces=True).replace(r"\.", r"\.?").replace("_", " ?")
        for form in name_words("legal_forms")
        for spelling in (form, form.upper())
    }
    form = "|".join(sorted(spellings, key=lambda each: (-len(each), each)))
    forms = rf"(?:{form})(?:,? (?:& )?(?:{form}|KG))*"
    return regex.compile(rf"(?<=[\w.),] )(?=\p{{L}}){forms}(?![\w/-]|\.? (?i:gst|vat|tax)\b)")


def companies(passages: Passages) -> Iterator[Mention]:
    text, floor = passages.text, 0
    for form in _legal_forms().finditer(text):
        before = text[max(floor, form.start() - _MAX_NAME) : form.start() - 1]
        name = _name_at_end(before.rpartition("\n")[2], passages.language)
        if _can_be_company(name, form[0], passages.language):
            ends_sentence = form[0].endswith(".") and form[0][:-1] in name_words("legal_forms")
            floor = form.end() - ends_sentence
            yield Mention(form.start() - 1 - len(name), floor, "ORG")


def _name_at_end(text: str, language: str) -> str:
    """The last capitalised words, back to the end of a clause."""
    parts: list[str] = []
    for word in reversed(text.split(" ")[-_MAX_COMPANY_WORDS:]):
        ends_clause = word.endswith((",", ".")) and (word[-1] == "," or word[-5:-1].islower())
        is_aside = word.endswith(")") and bool(parts)
        is_apart = is_aside or ends_clause or word.lower() in _JOINING_WORDS
        if not _NAME_PART.fullmatch(word) or (parts and is_apart):
            break
        parts.insert(0, word)
    while parts and (parts[0] in "&+" or parts[0].lower() in words_of("determiners", language)):
        del parts[0]
    return " ".join(parts)


def _can_be_company(name: str, form: str, language: str) -> bool:
    words = _words(name)
    if not words or words[-1] in name_words("no_company_words"):
        return False
    if form.lower().rstrip(".") in name_words("weak_legal_forms"):
        return not all(is_ordinary(word, language) for word in words)
    return set(words) != {"sdn"}


def people(passages: Passages) -> Iterator[Mention]:
    text, language = passages.text, passages.language
    given, titles = name_words("given_names"), name_words("titles")
    for word in _CAPITALISED.finditer(text):
        small, (start, end) = word[0].lower(), word.span()
        if small in titles and (gap := regex.match(r"\. ?| ", text[end : end + 2])):
            is_sure = word[0].istitle() or gap[0] == ". "
            yield from _person_at(text, end + gap.end(), language, is_sure=is_sure)
        elif small in name_words("person_labels") and (
            gap := regex.match(r" ?:[ \n]?", text[end : end + 3])
        ):
            yield from _person_at(text, end + gap.end(), language, is_sure=False)
        elif small in given and not _is_in_place_name(text, start):
            yield from _from_given_name(text, start, end, language)
    for match in _AFTER_SMALL_TITLE.finditer(text):
        if _can_be_surname(_words(match[1])[-1], language):
            yield Mention(match.start(1), match.end(1), "PERSON")
    for match in _INVERTED.finditer(text):
        if match["given"].lower() in given and not is_ordinary(match["last"].lower(), language):
            yield Mention(match.start(), match.end(), "PERSON")
    for match in _WITH_INITIALS.finditer(text):
        is_abbreviation = len(match[1]) < 3 or match[0].startswith(("U.", "P.O"))
        if not is_abbreviation and not is_ordinary(match[1].lower(), language):
            yield Mention(match.start(), match.end(), "PERSON")


def _person_at(text: str, start: int, language: str, *, is_sure: bool) -> Iterator[Mention]:
    """After a title any name will do; after a label it must not be made of everyday words."""
    match = _FULL_NAME.match(text, start)
    words = [word for word in _words(match[0]) if len(word) > 1] if match else []
    if not match or not all(_can_be_surname(word, language) for word in words[:1] + words[-1:]):
        return
    if is_sure or (len(words) > 1 and not any(is_ordinary(word, language) for word in words)):
        yield Mention(match.start(), match.end(), "PERSON")


def _from_given_name(text: str, start: int, end: int, language: str) -> Iterator[Mention]:
    stands_alone = text[start - 1 : start] in ("", "\n") and text[end : end + 1] in ("", "\n", ":")
    last = end
    while match := _AFTER_GIVEN_NAME.match(text, last):
        surname = _words(match[0])[-1]
        if not _can_be_surname(surname, language):
            break
        last = match.end()
        if surname not in name_words("given_names") or last - start > _MAX_NAME:
            break
    if last > end or stands_alone:
        yield Mention(start, last, "PERSON")


def _can_be_surname(word: str, language: str) -> bool:
    kinds = ("titles", "no_surnames", "organisation_words", "place_words")
    others = (stop_words(language), calendar_words(language), *map(name_words, kinds))
    return not any(word in each for each in others)


def _is_in_place_name(text: str, start: int) -> bool:
    before = _words(text[max(start - _MAX_PLACE_WORD, 0) : start].rpartition("\n")[2])
    return bool(before) and before[-1] in name_words("place_words")


def places(passages: Passages) -> Iterator[Mention]:
    text = passages.text
    for match in US_ADDRESS.finditer(text):
        end = match.start() + 1
        if town := _TOWN_BEFORE.search(text, max(end - _MAX_NAME, 0), end):
            yield Mention(town.start(1), town.end(1), "LOC")
    for match in _AFTER_STREET.finditer(text):
        yield Mention(match.start(1), match.end(1), "LOC")
    for match in _DATELINE.finditer(text):
        town, month = match[1].lower(), match[2].lower()
        dates = calendar_words(passages.language)
        if month in dates and not (dates | name_words("no_surnames")) & set(town.split()):
            yield Mention(match.start(1), match.end(1), "LOC")
    for match in _TOWN.finditer(text):
        if match[0].lower() in countries(passages.language) and len(match[0]) > 2:
            yield Mention(match.start(), match.end(), "LOC")


def institutions(passages: Passages) -> Iterator[Mention]:
    """A line of its own such as `Seaview Hotel` or `University of Leeds`."""
    language = passages.language
    for start, text, is_prose in passages.all:
        if is_prose or not _INSTITUTION.fullmatch(text):
            continue
        words = _words(text)
        has_head = {words[0], words[-1]} & name_words("organisation_words")
        is_clause = any(word in words_of("determiners", language) for word in words[1:])
        if has_head and not is_clause and not all(is_ordinary(word, language) for word in words):
            yield Mention(start, start + len(text), "ORG")


def shops(passages: Passages) -> Iterator[Mention]:
    """A line at the very top that begins or ends in a trade: `Trattoria da Gino`, `Joe's Diner`."""
    for start, text, _ in passages.all[:_HEAD_PASSAGES]:
        if not _SHOP.fullmatch(text):
            continue
        words = _words(text)
        is_greeting = _JOINING_WORDS.intersection(words[1:]) or text.split()[-1].islower()
        if {words[0], words[-1]} & name_words("trades") and not is_greeting:
            yield Mention(start, start + len(text), "ORG")
