"""The part of a class that says what to extract from it."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, field_validator

from ocr_assets.classes.short_forms import by_language, listed, split_at_commas, typed_field

TABLE_COLUMNS = (
    "doc_id",
    "upload_date",
    "path",
    "needs_review",
    "same_as",
    "same_as_part",
    "failed_checks",
)
"""What every class's table has beside its fields."""
BILL_CLASSES = ("receipt", "invoice")


def _folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _as_typed(value: Any) -> Any:
    """YAML reads `- Plate: AB123` as a mapping."""
    if isinstance(value, dict) and len(value) == 1:
        [(key, rest)] = value.items()
        return f"{key}: {rest}" if isinstance(rest, str) else value
    return value


def _with_letters(phrase: str) -> str:
    if not any(map(str.isalpha, phrase)):
        raise ValueError(f"{phrase!r} has no letters to match")
    return phrase


def _compilable(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


def _printable(name: str) -> str:
    if not name.strip() or not name.isprintable():
        raise ValueError("a name must be printable text")
    return name.strip()


def _field_name(name: str) -> str:
    if name.lower() in TABLE_COLUMNS:
        raise ValueError("every table has this column already; give the field another name")
    return name


AnyCase = BeforeValidator(_folded)
Name = Annotated[str, AfterValidator(_printable)]
_Keyword = Annotated[str, BeforeValidator(_as_typed), AfterValidator(_with_letters)]
Keywords = Annotated[
    dict[str, Annotated[list[_Keyword], BeforeValidator(split_at_commas)]],
    BeforeValidator(by_language),
]
Examples = Annotated[list[Annotated[str, BeforeValidator(_as_typed)]], BeforeValidator(listed)]
FieldType = Literal[
    "amount", "number", "date", "party", "parties", "address", "identifier", "currency", "text"
]


class Intent(BaseModel):
    """What a piece of text may be about, and the words that show it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    keywords: Keywords = {}
    hints: Keywords = {}
    """Weaker keywords, which also announce other things."""
    avoid: Keywords = {}
    """Words that announce something else."""
    examples: Examples = []
    """Whole phrases as they might be printed."""


class FieldSpec(Intent):
    type: Annotated[FieldType, AnyCase]
    description: str = ""
    required: bool = False
    """Whether the document's row needs review when this field is doubtful or missing."""
    pattern: Annotated[str, AfterValidator(_compilable)] | None = None
    """What the value of an identifier or a text looks like."""


class ClassFields(BaseModel):
    table: Name | None = None
    """The name of the class's typed table."""
    based_on: Annotated[Literal["receipt", "invoice", "contract"] | None, AnyCase] = None
    """The class whose words also serve this one's intents and fields of the same name."""
    prose: bool = False
    """Whether values stand in sentences that wrap, rather than beside their keys."""
    line_items: bool = False
    fields: dict[
        Annotated[Name, AfterValidator(_field_name)],
        Annotated[FieldSpec, BeforeValidator(typed_field)],
    ] = {}
    intents: dict[Name, Intent] = {}
    """What else its documents speak of. These tell a total from a subtotal, say."""

    @field_validator("fields")
    @classmethod
    def _differ_as_columns(cls, fields: dict[str, FieldSpec]) -> dict[str, FieldSpec]:
        columns = [name.lower() for name in fields]
        if twice := [name for name in fields if columns.count(name.lower()) > 1]:
            raise ValueError(f"{' and '.join(twice)} would be one column, as SQL ignores case")
        return fields
