"""What the short forms in a class's YAML stand for. A key with nothing after it is empty text."""

from typing import Any


def by_language(value: Any) -> Any:
    """The language only keeps long lists in order, so it may be left out."""
    return value if isinstance(value, dict) else {"any": value}


def split_at_commas(value: Any) -> Any:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def listed(value: Any) -> Any:
    return ([value] if value.strip() else []) if isinstance(value, str) else value


def typed_field(value: Any) -> Any:
    """`plate: identifier` is short for `plate: {type: identifier}`."""
    return {"type": value} if isinstance(value, str) else value
