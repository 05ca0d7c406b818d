"""Read a folder's truth.jsonl, and say where a mistake is."""

import difflib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, StringConstraints, ValidationError

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.classes.loading import DocumentClass
from ocr_assets.errors import UsageError
from ocr_assets.evaluation import measures, values
from ocr_assets.tools.spelling import find_file, spelt_as

FILE_NAME = "truth.jsonl"
_ALIASES = "_aliases"
_Trimmed = Annotated[str, StringConstraints(strip_whitespace=True)]


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True)


class _Word(_Model):
    text: str


class _Entity(_Model):
    label: Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]
    text: str | None = None
    start: int | None = None
    end: int | None = None


class _Item(_Model):
    amount: _Trimmed


class TrueBlock(_Model):
    label: _Trimmed
    box: tuple[float, float, float, float]
    page: int = 1


class _TruthLine(_Model):
    """A key that is left out, or null, is not known."""

    file: _Trimmed | None = None
    password: str | None = None
    text: str | None = None
    words: list[_Word | str] | None = None
    lines: list[_Word | str] | None = None
    pages: int | None = None
    phrases: list[str] | None = None
    order: list[tuple[str, str]] | None = None
    language: _Trimmed | None = None
    label: _Trimmed | None = Field(None, alias="class")
    fields: dict[_Trimmed, _Trimmed | None] | None = None
    items: list[_Item | _Trimmed] | None = None
    parties: list[str] | None = None
    pairs: list[tuple[str, str]] | None = None
    tables: list[list[list[str | None]]] | None = None
    entities: list[_Entity] | None = None
    blocks: list[TrueBlock] | None = None
    size: tuple[PositiveFloat, PositiveFloat] | None = None
    """Of the page, in the unit of the blocks' boxes. Without it they are fractions."""


_KEYS = [field.alias or name for name, field in _TruthLine.model_fields.items()]


class Truth:
    """One line of a truth.jsonl. ValueError says what is wrong with it."""

    def __init__(
        self, given: dict[str, Any], file: Path, number: int, classes: Mapping[str, DocumentClass]
    ) -> None:
        self.given = line = _TruthLine.model_validate(given)
        if not line.file and not line.text:
            raise ValueError("it needs a `file`, or a `text` to stand for one")
        self.path = find_file(line.file, [file.parent]) if line.file else None
        if line.file and not self.path:
            raise ValueError(f"there is no file {file.parent / line.file}")
        self.name = str(self.path or f"{file}:{number}")
        self.language = _language(line.language) if line.language else None
        self.label = spelt_as(line.label, classes) if line.label else None
        self.entities = [_entity(entity, line.text or "") for entity in line.entities or ()]
        self.item_amounts = [
            values.read_amount(item if isinstance(item, str) else item.amount)
            for item in line.items or ()
        ]
        self.fields: dict[str, tuple[str, list[str]]] = {}
        """Each field's type, and the values that are right."""
        self.dates: list[str] = []
        """As they were written."""
        self._keys = given

    def read_fields(self, classes: Mapping[str, DocumentClass]) -> None:
        names = dict.fromkeys(name for known in classes.values() for name in known.fields)
        for key, value in (self.given.fields or {}).items():
            if value:
                name = spelt_as(key, names)
                kind = values.field_type(name, self.label, classes)
                right = [value, *_aliases(self._keys, key.lower() + _ALIASES)]
                self.fields[name] = kind, [values.normalised(answer, kind) for answer in right]
                self.dates += right if kind == "date" else []

    @property
    def is_bill(self) -> bool:
        """A receipt or an invoice. Where the class is not given, a total shows it."""
        return self.label in BILL_CLASSES if self.label else "total" in self.fields

    @property
    def full_text(self) -> str | None:
        """A text that went in as the file says nothing about reading."""
        return self.given.text if self.path else None

    @property
    def all_words(self) -> str | None:
        words = self.given.words
        if self.full_text is not None or words is None:
            return self.full_text
        return " ".join(word if isinstance(word, str) else word.text for word in words)

    @property
    def lines(self) -> list[str]:
        """Those of three letters or more, as shorter ones are found anywhere."""
        texts = (line if isinstance(line, str) else line.text for line in self.given.lines or ())
        return [text for text in texts if len(measures.letters(text)) >= 3]

    @classmethod
    def parse(
        cls, line: str, file: Path, number: int, classes: Mapping[str, DocumentClass]
    ) -> Self:
        given = json.loads(line, parse_float=str, parse_int=str, object_pairs_hook=_unique_keys)
        if not isinstance(given, dict):
            raise ValueError("each line must be one JSON object, in { }")
        given = _unique_keys([(key.strip().lower(), value) for key, value in given.items()])
        for key in sorted(given.keys() - _KEYS):
            for meant in difflib.get_close_matches(key, _KEYS, n=1, cutoff=0.82):
                if meant not in given:
                    raise ValueError(f"there is no key `{key}`. Write `{meant}`")
        return cls(given, file, number, classes)


def read_truth(
    folder: Path, classes: Mapping[str, DocumentClass], *, as_written: bool = False
) -> list[Truth]:
    """`folder` may also be the file itself. With `as_written`, fields stay unread in `given`."""
    file = folder if folder.is_file() else folder / FILE_NAME
    try:
        lines = file.read_text("utf-8-sig").split("\n")
    except OSError as error:
        raise UsageError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UsageError(f"{file} is not UTF-8. Save it in that encoding.") from None
    truths = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                truths.append(Truth.parse(line, file, number, classes))
                if not as_written:
                    truths[-1].read_fields(classes)
        except ValueError as error:
            raise UsageError(f"{file}, line {number}: {_explained(error)}.") from None
    if not truths:
        raise UsageError(f"{file} is empty.")
    if problem := values.date_order_problem([day for truth in truths for day in truth.dates]):
        raise UsageError(f"{file}: {problem}.")
    return truths


def _explained(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not one JSON object on one line ({error.msg}: column {error.colno})"
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        steps = (step + 1 if isinstance(step, int) else step for step in first["loc"])
        place = "".join(f"{step}: " for step in steps if step not in ("_Word", "_Item"))
        return place + first["msg"]
    return str(error)


def _unique_keys(items: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in items:
        if key in found:
            raise ValueError(f"the key `{key}` stands twice")
        found[key] = value
    return found


def _language(tag: str) -> str:
    if match := re.fullmatch(r"([a-z]{2}|und)([-_]\w+)*", tag.lower()):
        return match[1]
    raise ValueError(f"language: {tag} is not a two-letter code such as en")


def _aliases(given: dict[str, Any], key: str) -> list[str]:
    aliases = given.get(key) or []
    if not isinstance(aliases, list) or not all(isinstance(alias, str) for alias in aliases):
        raise ValueError(f"{key}: it must be a list of texts")
    return aliases


def _entity(entity: _Entity, text: str) -> tuple[str, str]:
    label, start, end = entity.label, entity.start, entity.end
    label = "PERSON" if label == "PER" else label
    if entity.text:
        return label, entity.text
    if start is None or end is None or not 0 <= start < end <= len(text):
        raise ValueError("an entity needs a `text`, or a `start` and an `end` in the line's `text`")
    return label, text[start:end]
