"""Run the spaCy pipeline of a language over excerpts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ocr_assets.errors import UsageError
from ocr_assets.settings import Settings
from ocr_assets.stages.language.models import MONOLINGUAL, MULTILINGUAL, ensure
from ocr_assets.stages.language.passages import Mention

if TYPE_CHECKING:
    from spacy.language import Language

_KINDS = {
    **dict.fromkeys(("PER", "PERS", "PRS", "PS", "PERSNAME"), "PERSON"),
    **dict.fromkeys(("ORGANIZATION", "ORGANISATION", "OG", "ORGNAME", "GPE_ORG"), "ORG"),
    **dict.fromkeys(("GPE", "FAC", "LOCATION", "LC", "PLACENAME", "GEOGNAME", "GPE_LOC"), "LOC"),
}
_NOT_FOR_NAMES = (
    *("tok2vec", "tagger", "morphologizer", "parser", "senter", "attribute_ruler", "lemmatizer"),
    "vocab",  # 33 MB of strings from training, which no prediction needs.
)
_ELISION = "(?:[Ll]|d|[DdNnAaSs][aeu]?ll|[Qq]u|[Uu]n)['’]"
_BATCH_SIZE = 32
_MAX_VOCABULARY = 200_000
_PIECE = re.compile(r".{1,1500}$|.{1,1500}[.!?。](?= |$)|.{1,1500}(?= )|.{1,1500}")


class Tagger:
    """A built-in pipeline is loaded, and spaCy imported, only when there is text for it."""

    def __init__(self, settings: Settings) -> None:
        self._models_dir = settings.models_dir
        self._own = {code.lower(): place for code, place in settings.spacy_models.items()}
        self._loaded = {place: _load_own(code, place) for code, place in self._own.items()}

    def is_own(self, language: str) -> bool:
        return language in self._own

    def tag(self, language: str, texts: Sequence[str]) -> list[list[Mention]]:
        """Each text's mentions. A text of any length is read in pieces."""
        found: list[list[Mention]] = [[] for _ in texts]
        if not texts:
            return found
        nlp = self._pipeline(language)
        for parsed, (index, offset) in nlp.pipe(
            _pieces(texts), as_tuples=True, batch_size=_BATCH_SIZE
        ):
            for span in parsed.ents:
                kind = _KINDS.get(span.label_.upper(), span.label_.upper())
                found[index].append(Mention(offset + span.start_char, offset + span.end_char, kind))
        if len(nlp.vocab) > _MAX_VOCABULARY:  # It keeps every word that it has seen.
            self._loaded.clear()
        return found

    def _pipeline(self, language: str) -> "Language":
        own, model = self._own.get(language), MONOLINGUAL.get(language, MULTILINGUAL)
        key = own or model.name
        if key not in self._loaded:
            self._loaded[key] = (
                _load_own(language, own) if own else _load(ensure(model, self._models_dir))
            )
        return self._loaded[key]


def _pieces(texts: Iterable[str]) -> Iterator[tuple[str, tuple[int, int]]]:
    for index, text in enumerate(texts):
        for piece in _PIECE.finditer(text):
            yield piece[0], (index, piece.start())


def _load(folder: Path) -> "Language":
    import spacy
    from spacy.util import compile_prefix_regex
    from thinc.api import NumpyOps

    nlp = spacy.load(folder, exclude=_NOT_FOR_NAMES)
    for layer in nlp.get_pipe("ner").model.walk():  # type: ignore[attr-defined]
        layer.ops = NumpyOps(use_blis=False)  # NumPy's own BLAS knows more CPUs.
    nlp.vocab.lookups.from_disk(folder / "vocab")
    if nlp.lang == "xx":  # It was trained with elisions split off, but its tokeniser keeps them.
        prefixes = compile_prefix_regex([_ELISION, *(nlp.Defaults.prefixes or ())])
        nlp.tokenizer.prefix_search = prefixes.search  # type: ignore[union-attr]
    return nlp


def _load_own(language: str, place: str) -> "Language":
    import spacy

    try:
        return spacy.load(place)
    except Exception as error:
        cause = " ".join(str(error).split())[:300]
        raise UsageError(f"spacy_models.{language}: spaCy cannot load {place}: {cause}") from None
