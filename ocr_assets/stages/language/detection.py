"""Detect a document's language with py3langid, and where that is unsure with lingua as well."""

import re
from collections import Counter
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import LanguageRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.language.unpacking import unpacked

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
# On a receipt or a form, names, addresses and slogans would outweigh the few labels.
_LABELS = {
    "en": """this you your thank please cash cashier change quantity price amount tax item invoice
        receipt paid payment discount balance due sales goods""",
    "de": """summe gesamt betrag mwst ust rechnung beleg kasse rückgeld gegeben zahlung zahlen preis
        menge danke einkauf tisch kunde steuer uhr""",
    "fr": """montant tva ttc facture caisse espèces rendu paiement prix quantité merci remise
        règlement désignation payer""",
    "es": """importe efectivo cambio precio cantidad gracias tarjeta cajero descuento fecha
        entregado imponible descripción camarero""",
    "it": """totale importo scontrino fattura contanti contante prezzo quantità grazie sconto cassa
        descrizione pagato complessivo""",
    "nl": """totaal bedrag btw factuur kassabon contant wisselgeld prijs aantal bedankt korting
        omschrijving betalen tafel""",
    "pt": "fatura troco dinheiro preço quantidade obrigado desconto descrição contribuinte",
}
_LANGUAGE_OF_LABEL = {word: code for code, words in _LABELS.items() for word in words.split()}
_ODDS_PER_LABEL = 6
_MAX_LABELS = 6

_NO_WORD = re.compile(r"(?<!\S)(?:[!-~]*[\d@][!-~]*|\S*(?:://|www\.)\S*)(?!\S)")
_IDEOGRAPHS = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


def load(config: PipelineConfig) -> Compute[LanguageRow]:
    detector = Detector()

    def rows_of(document: Document) -> list[LanguageRow]:
        language, score = detector.detect(document.text)
        return [{"language": language, "score": score}]

    return one_by_one(rows_of)


class Detector:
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
        words = _LANGUAGE_OF_LABEL.keys() & re.findall(r"\w+", sample.lower())
        labels = Counter(_LANGUAGE_OF_LABEL[word] for word in words)
        is_outvoted = max(labels.values(), default=0) > labels[language] + 1
        if score < _SURE or is_outvoted or len(language) != 2 or language in _MISTAKEN_FOR_THOSE:
            language, score = self._by_both(sample, dict(ranked), labels)
        return (language, round(score, 3)) if score >= _LOWEST_SCORE else (UNDETERMINED, 0.0)

    def _by_both(
        self, sample: str, langid: dict[str, float], labels: Counter[str]
    ) -> tuple[str, float]:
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
        for code, count in labels.items():
            odds[code] *= _ODDS_PER_LABEL ** min(count, _MAX_LABELS)
        best = max(odds, key=odds.__getitem__)
        return best, odds[best] / sum(odds.values())


def _sample(text: str) -> str:
    """The words of evenly spread excerpts, so that a cover page does not decide alone."""
    if len(text) > _EXCERPTS * _EXCERPT_LENGTH:
        step = len(text) // _EXCERPTS
        text = " ".join(text[index * step :][:_EXCERPT_LENGTH] for index in range(_EXCERPTS))
    return " ".join(_NO_WORD.sub("", text).split())
