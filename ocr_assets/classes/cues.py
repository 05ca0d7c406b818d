"""The part of a class that says how to recognise it."""

from pydantic import BaseModel


class ClassCues(BaseModel):
    cues: dict[str, list[str]] = {}
    """Phrases that speak for the class, by language."""
