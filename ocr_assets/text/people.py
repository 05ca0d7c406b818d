"""People whom the wording gives away: a title, a key, a given name or initials."""

from collections.abc import Iterator
from functools import cache

import regex

from ocr_assets.text.dictionary import calendar_words, is_ordinary, stop_words, words_in
from ocr_assets.text.vocabulary import any_of, word_list

NAME_WORD = r"(?:\p{Lu}[\p{L}\p{M}]+(?:[-'’]\p{Lu}[\p{L}\p{M}]+)?|[OD]['’]\p{Lu}\p{L}+)"
_INITIALS = r"(?:\p{Lu}\. ?){1,3}"
_PARTICLES = rf"(?:{any_of('name_particles')} ){{0,2}}"
_SURNAME = rf"{_PARTICLES}{NAME_WORD}(?![\w@]|\.\p{{Ll}}| ?:)"
FULL_NAME = regex.compile(rf"(?:{_INITIALS})?{_SURNAME}(?: (?:{_INITIALS})?{_SURNAME}){{0,2}}")
_AFTER_GIVEN_NAME = regex.compile(rf" (?:{_INITIALS}|\p{{Lu}} )?{_SURNAME}")
_INVERTED = regex.compile(
    rf"(?m)(?<=(?:^|[:;]) ?)(?P<last>{NAME_WORD}), ?(?P<given>{NAME_WORD})(?: \p{{Lu}}\.?)?(?=$|;)"
)
_WITH_INITIALS = regex.compile(rf"(?<![\w.&/])(?:\p{{Lu}}\. ?){{2,3}}(?<= )({_SURNAME})")
_CAPITALISED = regex.compile(r"(?<![\w@/-])\p{Lu}[\p{L}\p{M}]+(?:\.(?:ra|ssa))?\b")
# A Spanish salutation ends in a colon.
_AFTER_LOWER_CASE_TITLE = regex.compile(
    rf"\b{any_of('lower_case_titles')} ({_PARTICLES}{NAME_WORD}(?: {_SURNAME}){{0,2}})"
)
_AFTER_TITLE = regex.compile(r"\. ?| ")
_WORD_BEFORE = regex.compile(r"(?r)(\p{L}{1,12})[^\p{L}\n]{1,3}")
_MAX_LENGTH = 80


def people(text: str, language: str) -> Iterator[tuple[int, int]]:
    """Their spans, which may overlap."""
    given, titles = word_list("given_names"), word_list("titles")
    for match in _CAPITALISED.finditer(text):
        word, (start, end) = match[0].lower(), match.span()
        if word in titles and (gap := _AFTER_TITLE.match(text, end)):
            is_sure = match[0].istitle() or gap[0] == ". "
            yield from person_at(text, gap.end(), language, is_sure=is_sure)
        elif word in given and not _is_in_place_name(text, start):
            yield from _from_given_name(text, start, end, language)
    for match in _AFTER_LOWER_CASE_TITLE.finditer(text):
        if _can_be_surname(match[1].split()[-1].lower(), language):
            yield match.span(1)
    for match in _INVERTED.finditer(text):
        if match["given"].lower() in given and not is_ordinary(match["last"].lower(), language):
            yield match.span()
    for match in _WITH_INITIALS.finditer(text):
        is_abbreviation = len(match[1]) < 3 or match[0].startswith(("U.", "P.O"))
        if not is_abbreviation and not is_ordinary(match[1].lower(), language):
            yield match.span()


def person_at(text: str, start: int, language: str, *, is_sure: bool) -> Iterator[tuple[int, int]]:
    """Unless a name is sure to stand there, it must not be made of everyday words."""
    match = FULL_NAME.match(text, start)
    words = words_in(match[0]) if match else []
    if match and all(_can_be_surname(word, language) for word in words[:1] + words[-1:]):
        is_unusual = len(words) > 1 and not any(is_ordinary(word, language) for word in words)
        if is_sure or is_unusual:
            yield match.span()


def _from_given_name(text: str, start: int, end: int, language: str) -> Iterator[tuple[int, int]]:
    stands_alone = text[start - 1 : start] in ("", "\n") and text[end : end + 1] in ("", "\n", ":")
    last = end
    while match := _AFTER_GIVEN_NAME.match(text, last):
        surname = (words_in(match[0]) or [""])[-1]
        if not _can_be_surname(surname, language):
            break
        last = match.end()
        if surname not in word_list("given_names") or last - start > _MAX_LENGTH:
            break
    if last > end or stands_alone:
        yield start, last


def _can_be_surname(word: str, language: str) -> bool:
    return word not in _no_surnames(language)


@cache
def _no_surnames(language: str) -> frozenset[str]:
    kinds = ("titles", "no_surnames", "organisation_words", "place_words")
    return stop_words(language).union(calendar_words(language), *map(word_list, kinds))


def _is_in_place_name(text: str, start: int) -> bool:
    before = _WORD_BEFORE.match(text, 0, start)
    return bool(before and before[1].lower() in word_list("place_words"))
