"""The part of a class that says what to extract from it."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class FieldSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    type: Literal["amount", "date", "party", "address", "identifier", "text"]
    keywords: dict[str, list[str]] = {}
    examples: list[str] = []


class ClassFields(BaseModel):
    table: str | None = None
    """The name of the class's typed table."""
    fields: dict[str, FieldSpec] = {}
