"""Choose the text that a built-in model reads, and weed out and trim what it marks."""

from collections.abc import Iterator
from functools import cached_property

import regex

from ocr_assets.stages.language.passages import Mention, Passage, Passages
from ocr_assets.text.currencies import is_sign
from ocr_assets.text.dictionary import (
    CAPITALISES_NOUNS,
    calendar_words,
    cities,
    countries,
    is_in_dictionary,
    is_ordinary,
    stop_words,
)
from ocr_assets.text.vocabulary import any_of, word_list

SURNAME = "SURNAME"
"""A lone word, which is a person only if the document has a person of that name elsewhere."""

_CONTEXT_WORDS = 4
"""As far as the models' four convolutions see on each side of a word."""
_CAPITALISED = regex.compile(r"(?<![\w@/.])\p{Lu}[\p{L}\p{M}]*(?:\.\p{Lu}\b)*(?![\w@]|- \p{Ll})")
_TITLE_CASE_LINE = regex.compile(r"\p{Lu}\p{Ll}{2,}(?: \p{Lu}\.)?(?: \p{Lu}\p{Ll}{2,}){1,2}")
_LEFT = regex.compile(rf"(?r)(?:\S{{1,40}} ){{0,{_CONTEXT_WORDS}}}\S{{0,40}}")
_RIGHT = regex.compile(rf"\S{{0,40}}(?: \S{{1,40}}){{0,{_CONTEXT_WORDS}}}")
_WORD_BEFORE = regex.compile(r"(?r)([\p{L}\p{M}]{1,40}|,)(?: |['’] ?)")
_PART = regex.compile(r"(?:\p{Lu}\.){2,}|(?:[OD]['’])?\w[\w&]*(?:-\w+)*")
_ACRONYM_COMPOUND = regex.compile(r"(\p{Lu}{2,})-\p{L}\p{Ll}+")
_NO_NAME = regex.compile(r"\d\d|[:;()\[\]@|/=*#_\"“”!?]")
_LOWER_CASE_WORD = regex.compile(r"(?<![\w@./])\p{Ll}+")
_DEFINED_TERM = regex.compile(
    r"[\"“„«]\p{Lu}[\p{L} ]{1,40}[.,]?[\"”“»](?: ?\)| means| shall mean)"
    r"|hereinafter|di seguito denominat|ci-après|, en adelante|hierna te noemen"
)
_ORDINAL = regex.compile(r"[IVX]+\.")
_WORD_AFTER = regex.compile(r" (\p{L}+)")
_WORDS_BEFORE = regex.compile(r"(?r)(?:(\p{L}{1,40})(?: |['’] ?)){1,2}")
_PAST_TENSE = regex.compile(r" (?:\p{Ll}{3,}ed|said|has) (?:an?|the|its|that|it) ")
_BRAND = regex.compile(r"\p{Lu}\p{Ll}+\p{Lu}\p{Ll}+")
_DRUG = regex.compile(rf"\p{{L}}{{3}}{any_of('drug_endings')}[aeo]?\b")
_NEXT_NAME = regex.compile(r" (?:\p{Lu}\. )?\p{Lu}\p{Ll}")
_MAX_SENTENCE = 400
_MAX_WORDS = 8
_MOSTLY = 0.6
_MAX_ACRONYM = 3
_MAX_GERMAN_NAME = 11
"""A longer word is nearly always a compound noun."""


class NameFinder:
    """One document's candidates: the capitalised words that can be part of a name."""

    def __init__(self, passages: Passages) -> None:
        self._passages = passages
        self._text = passages.text
        self._language = passages.language
        self._articles = word_list("determiners", self._language)
        self._candidates: set[int] = set()
        self._lone_lines: dict[int, int] = {}

    def excerpts(self) -> Iterator[tuple[int, int]]:
        """The spans around candidates. Most of a page holds none, and is never read."""
        for passage in self._passages.all:
            if passage.is_prose:
                yield from self._around_candidates(passage)
            elif self._may_be_full_name(passage.text):
                self._lone_lines[passage.start] = passage.end
                yield passage.start, passage.end

    def _may_be_full_name(self, text: str) -> bool:
        if self._language in CAPITALISES_NOUNS or not _TITLE_CASE_LINE.fullmatch(text):
            return False
        words = [word for word in text.lower().split() if not word.endswith(".")]
        return not any(is_ordinary(word, code) for code in {"en", self._language} for word in words)

    def _around_candidates(self, passage: Passage) -> Iterator[tuple[int, int]]:
        first, last = passage.start, passage.end
        start = end = first
        for word in _CAPITALISED.finditer(self._text, first, last):
            if not self._is_candidate(word):
                continue
            self._candidates.add(word.start())
            left = _LEFT.match(self._text, first, word.start())
            right = _RIGHT.match(self._text, word.end(), last)
            assert left
            assert right
            if left.start() > end:
                if end > start:
                    yield start, end
                start = left.start()
            end = right.end()
        if end > start:
            yield start, end

    def _is_candidate(self, word: regex.Match[str]) -> bool:
        lower, language = word[0].lower(), self._language
        if lower in countries(language) or lower in word_list("given_names"):
            return True
        if lower in word_list("everyday_given_names") and _NEXT_NAME.match(self._text, word.end()):
            return True
        if len(lower) < 2 or lower in calendar_words(language) or lower in word_list("titles"):
            return False
        before = self._word_before(word.start())
        if word[0].isupper():  # Such as WHO or ETA, which are words too.
            is_acronym = before.islower() and len(lower) <= _MAX_ACRONYM
            return (is_acronym and self._capitals_mean_names) or not is_ordinary(lower, language)
        if lower in stop_words(language):  # Some are names too, such as the river Po.
            return before.islower() and language != "en" and self._is_marked_by_capital(lower)
        if lower in word_list("organisation_words") or lower in word_list("place_words"):
            return True
        if language in CAPITALISES_NOUNS:
            return before.lower() not in self._articles and not is_ordinary(lower, language)
        if lower in cities(language) or not is_ordinary(lower, language):
            return True
        is_subject = _PAST_TENSE.match(self._text, word.end())
        return bool(before or is_subject) and self._is_marked_by_capital(lower)

    def _is_marked_by_capital(self, lower: str) -> bool:
        is_noun = self._language in CAPITALISES_NOUNS
        return not is_noun and self._capitals_mean_names and lower not in self._lower_case_words

    def _words_before(self, start: int) -> list[str]:
        """The last two, in lower case and the nearest first."""
        match = _WORDS_BEFORE.match(self._text, 0, start)
        return [word.lower() for word in match.captures(1)] if match else []

    def _word_before(self, start: int) -> str:
        match = _WORD_BEFORE.match(self._text, 0, start)
        return match[1] if match else ""

    @cached_property
    def _capitals_mean_names(self) -> bool:
        """True of most prose, but not of forms, screens, or contracts that define their terms."""
        prose = sum(len(passage.text) for passage in self._passages.all if passage.is_prose)
        return prose > _MOSTLY * len(self._text) and not _DEFINED_TERM.search(self._text)

    @cached_property
    def _is_medical(self) -> bool:
        return not word_list("medical_words").isdisjoint(self._lower_case_words)

    def _may_be_no_name(self, word: str, before: str) -> bool:
        """More than a sentence gives a full name or a title before it uses a surname alone."""
        is_odd = not before or is_ordinary(word.lower(), self._language)
        is_long = len(self._text) > _MAX_SENTENCE
        is_doubtful = is_long and is_odd and not is_in_dictionary(word, self._language)
        return is_doubtful or self._is_medical

    @cached_property
    def _lower_case_words(self) -> set[str]:
        return set(_LOWER_CASE_WORD.findall(self._text))

    def reviewed(self, mention: Mention) -> Mention | None:
        """What is left of a model's mention, with its kind put right."""
        if mention.start in self._lone_lines:
            is_person = (mention.end, mention.kind) == (self._lone_lines[mention.start], "PERSON")
            return mention if is_person else None
        start, end = self._trimmed(mention)
        name = self._text[start:end]
        words = regex.findall(r"[\p{L}\p{M}]+", name.lower())
        is_supported = any(offset in self._candidates for offset in range(start, end))
        if not is_supported or len(words) > _MAX_WORDS or _NO_NAME.search(name):
            return None
        if _DRUG.search(words[0]) and word_list("given_names").isdisjoint(words):
            return None
        if name.lower() in countries(self._language):
            kind: str | None = "LOC"
        elif len(words) == 1:
            kind = self._kind_of_word(start, end, mention.kind)
        else:
            kind = self._kind_of_phrase(words, mention.kind)
        return Mention(start, end, kind) if kind in ("PERSON", SURNAME, "ORG", "LOC") else None

    def _trimmed(self, mention: Mention) -> tuple[int, int]:
        """Without the titles, articles and lower-case words at its ends."""
        parts = list(_PART.finditer(self._text, mention.start, mention.end))
        if word_list("roles").intersection(self._words_before(mention.start)):
            parts = self._without_holder(parts)
        while parts and not self._can_begin(parts[0][0], mention.kind):
            del parts[0]
        while parts and not self._can_end(parts[-1][0], mention.kind):
            del parts[-1]
        if mention.kind == "PERSON":
            del parts[: self._words_of_role([part[0].lower() for part in parts])]
        if not parts:
            return mention.end, mention.end
        start, end = parts[0].start(), parts[-1].end()
        if self._language == "de" and _ORDINAL.match(self._text, parts[-1].start()):
            end += 1
        compound = _ACRONYM_COMPOUND.fullmatch(self._text, start, end)
        return compound.span(1) if compound else (start, end)

    def _without_holder(self, parts: list[regex.Match[str]]) -> list[regex.Match[str]]:
        """In `presidente del Consiglio Romano Prodi` the person is left to the rules."""
        is_given = [part[0].lower() in word_list("given_names") for part in parts[:-1]]
        return parts[: is_given.index(True) or None] if any(is_given) else parts

    def _words_of_role(self, words: list[str]) -> int:
        """How many words stand before the name in `Investor Ronald Smith` or `Senator Smith`."""
        for index, word in enumerate(words[:-1]):
            if word in word_list("given_names"):
                return index
            if word in word_list("roles"):
                return index + 1
            if self._language not in CAPITALISES_NOUNS and not is_ordinary(word, self._language):
                break
        return 0

    def _can_begin(self, word: str, kind: str) -> bool:
        lower = word.lower()
        if lower in word_list("titles") or (word != word.upper() and lower in self._articles):
            return False
        is_head = lower in word_list("organisation_words") or lower in word_list("place_words")
        return word[0].isupper() or (is_head and self._can_be_lower_case(kind))

    def _can_end(self, word: str, kind: str) -> bool:
        opens_sentence = len(word) > 2 and word.istitle() and word.lower() in self._articles
        if opens_sentence or word.lower() in word_list("no_surnames"):
            return False
        is_adjective = word.isalpha() and len(word) > 2 and word not in stop_words(self._language)
        return word != word.lower() or (is_adjective and self._can_be_lower_case(kind))

    def _can_be_lower_case(self, kind: str) -> bool:
        """As in `Unione europea` and `ministère des Finances`."""
        return kind != "PERSON" and self._language not in ("en", *CAPITALISES_NOUNS)

    def _kind_of_word(self, start: int, end: int, kind: str) -> str | None:
        name, before = self._text[start:end], self._word_before(start)
        lower, language = name.lower(), self._language
        if lower in word_list("organisation_words"):  # As in `il Parlamento`.
            is_marked = before and self._is_marked_by_capital(lower)
            return "ORG" if is_marked and self._can_be_lower_case("ORG") else None
        if lower in word_list("place_words"):
            return None
        if self._is_firm_or_team(name, start):
            return "ORG"
        if lower in cities(language) and kind != "ORG" and lower not in word_list("given_names"):
            return "LOC"
        if name.isupper():
            return self._kind_of_acronym(name, before, kind)
        if lower in word_list("given_names"):
            return "PERSON"
        if _BRAND.fullmatch(name) and kind == "MISC":
            return "ORG"
        if language in CAPITALISES_NOUNS and len(name) > _MAX_GERMAN_NAME:
            return None
        if is_ordinary(lower, language) and before.lower() in self._articles:
            return None
        if kind != "ORG" and not is_ordinary(lower, language):
            if self._speaks(start, end) and self._capitals_mean_names:
                return "PERSON"
            kind = "PERSON" if self._begins(start, end) else kind
        if kind == "PERSON" and self._may_be_no_name(name, before):
            return SURNAME
        # Elsewhere a lone unknown word is more often misread or a key than a name.
        is_place = kind == "LOC" and before in (",", *word_list("before_places"))
        return kind if is_place or self._capitals_mean_names else None

    def _is_firm_or_team(self, name: str, start: int) -> bool:
        """By the words before it: `works for Deloitte`, or an article as in `il Napoli`."""
        lower, language = name.lower(), self._language
        before = self._words_before(start)
        if not before or lower in word_list("given_names") or not self._capitals_mean_names:
            return False
        if before[0] in word_list("articles_of_organisations", language):
            is_word = is_ordinary(lower, language) and lower not in cities(language)
            return not is_word and lower not in word_list("places_with_articles")
        is_employer = before[0] in word_list("before_employers") and bool(
            word_list("verbs_of_work").intersection(before[1:])
        )
        is_named = before[0] in word_list("before_organisations")
        return (is_employer or is_named) and lower not in cities(language)

    def _kind_of_acronym(self, name: str, before: str, kind: str) -> str | None:
        if kind == "PERSON" or is_sign(name):
            return None
        if self._capitals_mean_names:
            return "ORG" if kind == "MISC" else kind
        return kind if before.islower() else None

    def _begins(self, start: int, end: int) -> bool:
        """The models take an unknown surname for a town, even where it begins or speaks."""
        after = _WORD_AFTER.match(self._text, end)
        is_first = after and after[1].islower() and start == self._passages.at(start).start
        return bool(is_first) and not is_in_dictionary(self._text[start:end], self._language)

    def _speaks(self, start: int, end: int) -> bool:
        before = self._word_before(start)
        after, verbs = _WORD_AFTER.match(self._text, end), word_list("verbs_of_people")
        is_subject = before in ("", ",") or before in word_list("before_subjects")
        return before in verbs or bool(is_subject and after and after[1] in verbs)

    def _kind_of_phrase(self, words: list[str], kind: str) -> str | None:
        heads, is_place = word_list("organisation_words"), word_list("place_words") & set(words)
        if {words[0], words[-1]} & heads and not (kind == "LOC" and is_place):
            return "ORG"
        if words[-1] in word_list("no_name_endings"):
            return None
        is_everyday = all(is_ordinary(word, self._language) for word in words)
        is_given = kind == "PERSON" and words[0] in word_list("everyday_given_names")
        is_known = words[0] in word_list("given_names") or is_given or is_place
        if not is_everyday or is_known:
            return kind
        is_marked = self._capitals_mean_names and words[-1] not in self._lower_case_words
        return kind if is_marked else None
