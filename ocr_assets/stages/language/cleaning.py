"""Clean a document's words by the steps that the user chose."""

import json
import sys
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache, partial
from types import SimpleNamespace

from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import TokensRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.settings import CleanStep
from ocr_assets.stages.language.identifiers import find_urls
from ocr_assets.stages.language.tokens import tokenise
from ocr_assets.text.dictionary import (
    REMEMBERED_WORDS,
    dictionary,
    dictionary_code,
    stemmer,
    stop_words,
)


def load(config: PipelineConfig) -> Compute[TokensRow]:
    try:
        fitted = json.loads(config.fitted.get("frequent_words", b"{}"))
        frequent = {language: frozenset(words) for language, words in fitted.items()}
    except (ValueError, TypeError, AttributeError):
        message = "The store's frequent words are damaged. Run `ocr-assets fit-words` again."
        raise UsageError(message) from None

    def rows_of(document: Document) -> list[TokensRow]:
        language, steps = document.language, config.settings.clean_steps
        # Region by region, and each word kept once, or a long text takes 25 times its size.
        texts = (region["text"] for region in document.rows["flattened_regions"])
        cleaned = (clean(text, language, steps, frequent.get(language, ())) for text in texts)
        return [{"tokens": [sys.intern(token) for tokens in cleaned for token in tokens]}]

    return one_by_one(rows_of)


def clean(
    text: str, language: str, steps: Sequence[CleanStep], frequent: Collection[str] = ()
) -> list[str]:
    tokens = tokenise(text)
    for step in steps:
        match step:
            case "lowercase":
                tokens = [token.lower() for token in tokens]
            case "urls":
                tokens = [
                    token for token in tokens if "." not in token or not any(find_urls(token))
                ]
            case "punctuation":
                tokens = [token for token in tokens if any(map(str.isalnum, token))]
            case "stop_words" | "frequent_words":
                unwanted = stop_words(language) if step == "stop_words" else frequent
                tokens = [token for token in tokens if token.lower() not in unwanted]
            case "stem" | "lemmatise":
                reduce = stemmer(language) if step == "stem" else _lemmatiser(language)
                tokens = [reduce(token) if _is_word(token) else token for token in tokens]
    return tokens


def _is_word(token: str) -> bool:
    return not any(mark in token for mark in ".@/")


@cache
def _lemmatiser(language: str) -> Callable[[str], str]:
    from simplemma import Lemmatizer
    from simplemma.strategies import DefaultStrategy

    code = dictionary_code(language)
    if code is None:
        return lambda word: word
    strategy = DefaultStrategy(dictionary_factory=SimpleNamespace(get_dictionary=dictionary))
    lemmatise = partial(Lemmatizer(0, lemmatization_strategy=strategy).lemmatize, lang=code)

    @lru_cache(maxsize=REMEMBERED_WORDS)
    def lemma_of(word: str) -> str:
        """A dictionary's capitals must not undo `lowercase`."""
        return lemmatise(word).lower() if word.islower() else lemmatise(word)

    return lemma_of
