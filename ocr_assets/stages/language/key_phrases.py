"""Rank the phrases that a document repeats, for the classes that ask for them."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import PhraseRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.language.tokens import tokenise
from ocr_assets.text.dictionary import (
    CAPITALISES_NOUNS,
    calendar_words,
    stemmer,
    stop_words,
)
from ocr_assets.text.prose import is_prose
from ocr_assets.text.vocabulary import word_list

MAX_PHRASES = 15
_SHORTLIST = 200
_MAX_WORDS = 4
_WEIGHT_BY_WORDS = {1: 0.15, 2: 1.0, 3: 1.3, 4: 1.4}
"""A word alone is repeated far more often than a phrase, and says less."""
_WEIGHT_OF_COMPOUND = 0.8
_MIN_COMPOUND = 11
_WEIGHT_IF_ONCE = 0.3

Phrase = tuple[str, ...]


def load(config: PipelineConfig) -> Compute[PhraseRow]:
    wanted = {name for name, definition in config.classes.items() if definition.key_phrases}

    def rows_of(document: Document) -> list[PhraseRow]:
        if document.label not in wanted:
            return []
        regions = (row["text"] for row in document.rows["flattened_regions"])
        ranked = key_phrases(regions, document.language)
        return [{"phrase": phrase, "score": score} for phrase, score in ranked]

    return one_by_one(rows_of)


def key_phrases(paragraphs: Iterable[str], language: str) -> list[tuple[str, float]]:
    """The best first, each in its most usual spelling. None is a part of another."""
    spellings = Counter(
        phrase for text in paragraphs for phrase in _candidates(_tokens(text), language)
    )
    counts: Counter[Phrase] = Counter()
    usual: dict[Phrase, Phrase] = {}
    for spelling, count in spellings.most_common():
        key = tuple(map(str.lower, spelling))
        counts[key] += count
        usual.setdefault(key, spelling)
    scores = {key: _score(key, count, language) for key, count in counts.items()}
    chosen: dict[Phrase, set[str]] = {}
    for key in heapq.nlargest(_SHORTLIST, scores, key=scores.__getitem__):
        stems = set(map(stemmer(language), key))
        if not any(
            stems <= other or 1 < len(other & stems) == len(other) for other in chosen.values()
        ):
            chosen[key] = stems
        if len(chosen) == MAX_PHRASES:
            break
    best = max(scores.values(), default=1)
    return [(" ".join(usual[key]), scores[key] / best) for key in chosen]


def _tokens(paragraph: str) -> list[str]:
    """No phrase runs on from a row that is not prose, as in an address or under a signature."""
    rows = paragraph.split("\n")
    return tokenise("\n".join(row if is_prose(row.split()) else f"{row} ." for row in rows))


@cache
def _empty_words(language: str) -> frozenset[str]:
    return stop_words(language) | calendar_words(language) | word_list("legal_filler")


def _candidates(tokens: Sequence[str], language: str) -> Iterator[Phrase]:
    """Runs of full words, which one link such as `of` may join."""
    empty = _empty_words(language)
    is_full = [
        len(token) > 2 and token.replace("-", "").isalpha() and token.lower() not in empty
        for token in tokens
    ]
    for start in range(len(tokens)):
        for end in range(start, min(start + _MAX_WORDS, len(tokens))):
            if is_full[end]:
                yield tuple(tokens[start : end + 1])
            elif (
                end == start
                or not is_full[end - 1]
                or tokens[end].lower() not in word_list("links")
            ):
                break


def _score(phrase: Phrase, count: int, language: str) -> float:
    full_words = sum(word not in word_list("links") for word in phrase) or 1
    weight = _WEIGHT_BY_WORDS[full_words]
    if language in (*CAPITALISES_NOUNS, "nl") and len(phrase[-1]) >= _MIN_COMPOUND:
        weight = max(weight, _WEIGHT_OF_COMPOUND)
    return weight * (count if count > 1 else _WEIGHT_IF_ONCE)
