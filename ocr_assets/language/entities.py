"""Find a document's mentions, and where on its pages they stand."""

import re

import spacy

from ocr_assets.geometry import enclosing
from ocr_assets.language.models import MULTILINGUAL, ensure
from ocr_assets.page import Row
from ocr_assets.stage import Compute, Document, Recipe, one_by_one

_LABELS = {"PER": "PERSON", "ORG": "ORG", "LOC": "LOC"}


def load(recipe: Recipe) -> Compute:
    nlp = spacy.load(ensure(MULTILINGUAL, recipe.settings.models_dir), exclude=["vocab"])

    def rows_of(document: Document) -> list[Row]:
        rows = []
        texts = (region.text.replace("\n", " ") for region in document.regions)
        for region, parsed in zip(document.regions, nlp.pipe(texts), strict=True):
            spans = [match.span() for match in re.finditer(r"\S+", region.text)]
            for entity in parsed.ents:
                if entity.label_ in _LABELS and entity.text.istitle():
                    box = enclosing(
                        word.box
                        for word, (start, end) in zip(region.words, spans, strict=True)
                        if start < entity.end_char and end > entity.start_char
                    )
                    place = {"page": region.page.number, "region": region.number}
                    found = {"label": _LABELS[entity.label_], "text": entity.text}
                    rows.append(place | found | region.page.fractions(box))
        return rows

    return one_by_one(rows_of)
