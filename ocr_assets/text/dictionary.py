"""What is known of single words in each language. Everything is loaded when first asked for."""

import re
import runpy
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from babel import Locale, localedata
from babel.core import get_global

from ocr_assets.text.unpacking import unpacked
from ocr_assets.text.vocabulary import word_list

CAPITALISES_NOUNS = ("de", "lb")
_NO_PLACES = ("001", "EU", "EZ", "UN", "ZZ")
REMEMBERED_WORDS = 50_000
_MAX_DICTIONARIES = 8
_STEMMER_NAMES = {"nb": "norwegian", "nn": "norwegian", "bs": "serbian", "hr": "serbian"}
_DICTIONARY_CODES = {"bs": "hbs", "hr": "hbs", "sr": "hbs"}


@cache
def stop_words(language: str) -> frozenset[str]:
    """spaCy's list, read without importing spaCy, which takes about a second."""
    spacy = find_spec("spacy")
    assert spacy
    code = "nb" if language == "nn" else language
    path = Path(str(spacy.origin)).parent / "lang" / code / "stop_words.py"
    return frozenset(runpy.run_path(str(path))["STOP_WORDS"] if path.exists() else ())


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """Snowball's; for a language that it lacks, one that changes nothing."""
    import snowballstemmer

    name = _STEMMER_NAMES.get(language) or Locale("en").languages.get(language, "").lower()
    if name not in snowballstemmer.algorithms():
        return lambda word: word
    return lru_cache(maxsize=REMEMBERED_WORDS)(snowballstemmer.stemmer(name).stemWord)


def _locales(language: str) -> list[Locale]:
    return [Locale(code) for code in {"en", language} if localedata.exists(code)]


@cache
def countries(language: str) -> frozenset[str]:
    """The names of countries and continents, in lower case, in this language and in English."""
    return word_list("countries").union(
        name.lower()
        for locale in _locales(language)
        for code, name in locale.territories.items()
        if code not in _NO_PLACES
    )


@cache
def cities(language: str) -> frozenset[str]:
    """Those that name a time zone, in lower case: most capitals, and a few more."""
    zones = (locale.time_zones.values() for locale in _locales(language))
    translated = (zone["city"] for of_locale in zones for zone in of_locale if "city" in zone)
    english = (zone.rpartition("/")[2].replace("_", " ") for zone in get_global("zone_territories"))
    return frozenset(name.lower() for name in (*translated, *english))


@cache
def calendar_words(language: str) -> frozenset[str]:
    return frozenset(
        name.lower().rstrip(".")
        for locale in _locales(language)
        for names in (locale.months, locale.days)
        for width in ("wide", "abbreviated")
        for name in names["format"][width].values()
    )


@lru_cache(maxsize=_MAX_DICTIONARIES)
def dictionary(code: str) -> Mapping[str, str]:
    """Lemmas by word, in a compact form: the German ones would take over 100 MB as a dict."""
    from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamDictionaryFactory

    return unpacked("simplemma", code, lambda: StreamDictionaryFactory().get_dictionary(code))


@cache
def dictionary_code(language: str) -> str | None:
    """simplemma's code for a language, if it has a dictionary for it."""
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = _DICTIONARY_CODES.get(language, language)
    return code if code in SUPPORTED_LANGUAGES else None


@lru_cache(maxsize=REMEMBERED_WORDS)
def is_ordinary(word: str, language: str) -> bool:
    """Whether a word, given in lower case, is an everyday word rather than only a name."""
    if word in stop_words(language) or word in calendar_words(language):
        return True
    if language in CAPITALISES_NOUNS:  # Their dictionaries cannot tell nouns from names.
        return word.endswith(tuple(word_list("noun_endings")))
    return _lemmas(language).get(word, "").islower()


def are_ordinary(text: str, language: str) -> bool:
    return all(is_ordinary(word, language) for word in words_in(text))


def words_in(text: str) -> list[str]:
    """In lower case, and without initials."""
    return re.findall(r"[^\W\d_]{2,}", text.lower())


def is_in_dictionary(word: str, language: str) -> bool:
    """In this spelling. The dictionaries hold well-known places, but few surnames."""
    return word in _lemmas(language)


def _lemmas(language: str) -> Mapping[str, str]:
    return dictionary(dictionary_code(language) or "en")
