"""Detect a document's language with py3langid, and where that is unsure with lingua as well."""

import re
from collections import Counter
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import LanguageRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.text.unpacking import unpacked
from ocr_assets.text.vocabulary import words_by_language

if TYPE_CHECKING:
    from lingua import LanguageDetector

UNDETERMINED = "und"
_MIN_LETTERS = 10
_LETTERS_PER_IDEOGRAPH = 3
_EXCERPTS, _EXCERPT_LENGTH = 4, 300
_SURE = 0.8
_LOWEST_SCORE = 0.25
_ONLY_IN_LINGUA = {"mi", "tn", "ts"}
_MISTAKEN_FOR_THOSE = {"nso", "rw", "sn", "st", "xh", "zu"}
# No detector can veto a language alone: lingua is certain after one stray letter.
_LINGUA_FLOOR, _LANGID_FLOOR = 0.05, 0.001
_NO_OPINION = 0.1
_LANGUAGE_OF_HINT = {
    word: code for code, words in words_by_language("language_hints").items() for word in words
}
_ODDS_PER_HINT = 6
_MAX_HINTS = 6

_NO_WORD = re.compile(r"(?<!\S)(?:[!-~]*[\d@][!-~]*|\S*(?:://|www\.)\S*)(?!\S)")
_IDEOGRAPHS = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


def load(config: PipelineConfig) -> Compute[LanguageRow]:
    tagger = LanguageTagger()

    def rows_of(document: Document) -> list[LanguageRow]:
        language, score = tagger.detect(document.text)
        return [{"language": language, "score": score}]

    return one_by_one(rows_of)


class LanguageTagger:
    """Each model is loaded when it is first needed."""

    @cached_property
    def _langid(self) -> Any:
        from py3langid.langid import MODEL_FILE, LanguageIdentifier

        unpack = partial(LanguageIdentifier.from_model_file, MODEL_FILE, norm_probs=True)
        return unpacked("py3langid", "model", unpack)

    @cached_property
    def _lingua(self) -> "LanguageDetector":
        from lingua import LanguageDetectorBuilder

        # High accuracy needs 1.3 GB.
        return LanguageDetectorBuilder.from_all_languages().with_low_accuracy_mode().build()

    def detect(self, text: str) -> tuple[str, float]:
        """An ISO 639-1 code and a score, or `und` and 0."""
        sample = _sample(text)
        ideographs = len(_IDEOGRAPHS.findall(sample))
        letters = sum(map(str.isalpha, sample)) + (_LETTERS_PER_IDEOGRAPH - 1) * ideographs
        if letters < _MIN_LETTERS:
            return UNDETERMINED, 0.0
        calm = " ".join(word.lower() if word.isupper() else word for word in sample.split())
        ranked = [("nb" if code == "no" else code, odds) for code, odds in self._langid.rank(calm)]
        language, score = ranked[0]
        words = _LANGUAGE_OF_HINT.keys() & re.findall(r"\w+", sample.lower())
        hints = Counter(_LANGUAGE_OF_HINT[word] for word in words)
        is_outvoted = max(hints.values(), default=0) > hints[language] + 1
        if score < _SURE or is_outvoted or len(language) != 2 or language in _MISTAKEN_FOR_THOSE:
            language, score = self._by_both(sample, dict(ranked), hints)
        return (language, round(score, 3)) if score >= _LOWEST_SCORE else (UNDETERMINED, 0.0)

    def _by_both(
        self, sample: str, langid: dict[str, float], hints: Counter[str]
    ) -> tuple[str, float]:
        lingua = {
            result.language.iso_code_639_1.name.lower(): round(result.value, 4)
            for result in self._lingua.compute_language_confidence_values(sample)
        }
        langid |= dict.fromkeys(_ONLY_IN_LINGUA, _NO_OPINION)
        odds = {
            code: (lingua.get(code, 0) + _LINGUA_FLOOR) * (share + _LANGID_FLOOR)
            for code, share in langid.items()
            if len(code) == 2
        }
        for code, count in hints.items():
            odds[code] *= _ODDS_PER_HINT ** min(count, _MAX_HINTS)
        best = max(odds, key=odds.__getitem__)
        return best, odds[best] / sum(odds.values())


def _sample(text: str) -> str:
    """The words of evenly spread excerpts, so that a cover page does not decide alone."""
    if len(text) > _EXCERPTS * _EXCERPT_LENGTH:
        step = len(text) // _EXCERPTS
        text = " ".join(text[index * step :][:_EXCERPT_LENGTH] for index in range(_EXCERPTS))
    return " ".join(_NO_WORD.sub("", text).split())
