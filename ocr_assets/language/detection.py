"""Detect a document's language with py3langid, and where that is unsure with lingua as well."""

import re
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ocr_assets.page import Row
from ocr_assets.stage import Compute, Document, Recipe, one_by_one

if TYPE_CHECKING:
    from lingua import LanguageDetector

UNDETERMINED = "und"
_FEWEST_LETTERS = 10
_LETTERS_PER_IDEOGRAPH = 3
_EXCERPTS, _EXCERPT_LENGTH = 4, 300
_SURE = 0.8
_LOWEST_SCORE = 0.25
_ONLY_IN_LINGUA = {"mi", "tn", "ts"}
_MISTAKEN_FOR_THOSE = {"nso", "rw", "sn", "st", "xh", "zu"}
# No detector can veto a language alone: lingua is certain after one stray letter.
_LINGUA_FLOOR, _LANGID_FLOOR = 0.05, 0.001
_NO_OPINION = 0.1
# On a receipt or a form, local names and addresses outweigh the few English labels.
_ENGLISH_LABEL = re.compile(
    r"\b(?:this|you|your|thank|please|cash|cashier|change|quantity|price|amount|tax|item"
    r"|invoice|receipt|paid|payment|discount|balance|due|sales|goods)\b"
)
_ODDS_PER_LABEL = 4
_MOST_LABELS = 6

_NO_WORD = re.compile(r"(?<!\S)(?:[!-~]*[\d@][!-~]*|\S*(?:://|www\.)\S*)(?!\S)")
_IDEOGRAPHS = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


def load(recipe: Recipe) -> Compute:
    detector = Detector()

    def rows_of(document: Document) -> list[Row]:
        language, score = detector.detect(document.text)
        return [{"language": language, "score": score}]

    return one_by_one(rows_of)


class Detector:
    """Each model is loaded when it is first needed."""

    @cached_property
    def _langid(self) -> Any:
        from py3langid.langid import MODEL_FILE, LanguageIdentifier

        return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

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
        if letters < _FEWEST_LETTERS:
            return UNDETERMINED, 0.0
        calm = " ".join(word.lower() if word.isupper() else word for word in sample.split())
        ranked = [("nb" if code == "no" else code, odds) for code, odds in self._langid.rank(calm)]
        language, score = ranked[0]
        if score < _SURE or len(language) != 2 or language in _MISTAKEN_FOR_THOSE:
            language, score = self._by_both(sample, dict(ranked))
        return (language, round(score, 3)) if score >= _LOWEST_SCORE else (UNDETERMINED, 0.0)

    def _by_both(self, sample: str, langid: dict[str, float]) -> tuple[str, float]:
        lingua = {
            each.language.iso_code_639_1.name.lower(): round(each.value, 4)
            for each in self._lingua.compute_language_confidence_values(sample)
        }
        langid |= dict.fromkeys(_ONLY_IN_LINGUA, _NO_OPINION)
        odds = {
            code: (lingua.get(code, 0) + _LINGUA_FLOOR) * (share + _LANGID_FLOOR)
            for code, share in langid.items()
            if len(code) == 2
        }
        labels = set(_ENGLISH_LABEL.findall(sample.lower()))
        odds["en"] *= _ODDS_PER_LABEL ** min(len(labels), _MOST_LABELS)
        best = max(odds, key=odds.__getitem__)
        return best, odds[best] / sum(odds.values())


def _sample(text: str) -> str:
    """The words of evenly spread excerpts, so that a cover page does not decide alone."""
    if len(text) > _EXCERPTS * _EXCERPT_LENGTH:
        step = len(text) // _EXCERPTS
        text = " ".join(text[index * step :][:_EXCERPT_LENGTH] for index in range(_EXCERPTS))
    return " ".join(_NO_WORD.sub("", text).split())
