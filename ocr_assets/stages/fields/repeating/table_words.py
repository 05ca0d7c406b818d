"""A table's YAML made ready for use: what its headings, sums, titles and marks are called."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from ocr_assets.classes.fields import Intent, Keywords
from ocr_assets.classes.tables import NUMERIC
from ocr_assets.stages.fields.compiled_class import CompiledClass
from ocr_assets.text.annotated import AnnotatedText, Notation
from ocr_assets.text.folding import fold
from ocr_assets.text.keywords import Hit, KeywordIndex

SUM, AVOIDED = "=sum", "=avoided"
"""Intents beside the columns, whose names cannot clash with theirs."""
_MAX_TITLE_WORDS = 8
_NOT_A_LETTER = re.compile(r"[\W\d_]")


class Meaning(NamedTuple):
    column: str
    sign: int = 0


@cache
def _common_words() -> dict[str, Keywords]:
    text = Path(__file__).with_name("words.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))  # type: ignore[no-any-return]


def _named(column: str) -> Intent:
    """A column's name is its heading, with or without an s, and so are other words for the same."""
    name = fold(column).replace("_", " ")
    groups = ([first, *others] for first, others in _common_words()["headings"].items())
    # A single later word, such as "code" or "rate", may mean something else as a name.
    others = next((group for group in groups if name in (group if " " in name else group[:2])), [])
    plural = name.removesuffix("s") if name.endswith("s") else f"{name}s"
    return Intent.model_construct(keywords={"any": [column]}, hints={"any": [plural, *others]})


class TableWords:
    def __init__(self, compiled: CompiledClass, name: str) -> None:
        definition, threshold = compiled.definition, compiled.settings.keyword_threshold
        self.spec, self.checks = definition.tables[name], definition.checks_of(name)
        self.columns = self.spec.columns
        self.meanings: dict[str, Meaning] = {}
        self._marks: dict[str, int] = {}
        headings = [("", _intent(_common_words()["fillers"]))]
        for column, spec in self.columns.items():
            self.meanings[f"0{column}"] = Meaning(column)
            headings += [(f"0{column}", _named(column)), (f"0{column}", spec)]
            for sign, words in ((1, spec.plus), (-1, spec.minus)):
                self.meanings[f"{sign:+}{column}"] = Meaning(column, sign)
                headings.append((f"{sign:+}{column}", _intent(words)))
                self._marks |= {_letters(word): sign for of in words.values() for word in of}
        sums = [(SUM, _intent(_common_words()["sums"])), (AVOIDED, _intent(self.spec.avoid))]
        for field in {field for check in self.checks for field in check.names("field")}:
            spec_of_field = definition.fields[field].model_copy(update={"avoid": {}})
            sums += [(SUM, _intent({"any": [field]})), (SUM, spec_of_field)]
        self._headings = KeywordIndex(headings, threshold)
        self._rows = KeywordIndex(headings + sums, threshold)

    def is_numeric(self, column: str | None) -> bool:
        return column is not None and self.columns[column].type in NUMERIC

    def is_date(self, column: str | None) -> bool:
        return column is not None and self.columns[column].type == "date"

    def is_text(self, column: str | None) -> bool:
        return column is not None and not (self.is_numeric(column) or self.is_date(column))

    def as_heading(self, text: str, notation: Notation) -> AnnotatedText:
        return AnnotatedText(text, self._headings, notation)

    def as_row(self, text: str, notation: Notation) -> AnnotatedText:
        return AnnotatedText(text, self._rows, notation)

    def meanings_of(self, hit: Hit) -> list[Meaning]:
        return [meaning for intent, meaning in self.meanings.items() if intent in hit.meant]

    def mark(self, text: str) -> int:
        """The sign that a word such as CR stands for, or 0."""
        return self._marks.get(_letters(text), 0)

    def title_sign(self, title: AnnotatedText) -> int:
        """Its last word with a sign decides, as in "Payments and other credits"."""
        hits = [hit for hit in title.hits if hit.end - hit.start > 2]
        signs = [meaning.sign for hit in hits for meaning in self.meanings_of(hit) if meaning.sign]
        return signs[-1] if signs and len(title.text.split()) <= _MAX_TITLE_WORDS else 0


@cache
def table_words(compiled: CompiledClass, name: str) -> TableWords:
    return TableWords(compiled, name)


def other_words(text: AnnotatedText) -> list[int]:
    """Where the words start that are neither keywords nor part of a date."""
    return [at for at in text.unmatched if not any(day.start <= at < day.end for day in text.dates)]


def _intent(keywords: Keywords) -> Intent:
    return Intent.model_construct(keywords=keywords)


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", fold(text))
