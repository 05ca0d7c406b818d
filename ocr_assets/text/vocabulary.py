"""The word lists in `words/`, which has one YAML file for each language."""

import re
from functools import cache
from pathlib import Path

import yaml


@cache
def _lists_by_language() -> dict[str, dict[str, list[str]]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = sorted(Path(__file__).with_name("words").glob("*.yaml"))
    return {path.stem: yaml.load(path.read_text("utf-8"), loader) for path in files}


@cache
def words_by_language(kind: str) -> dict[str, list[str]]:
    """KeyError if no language has such a list."""
    found = {code: lists[kind] for code, lists in _lists_by_language().items() if kind in lists}
    if not found:
        raise KeyError(kind)
    return found


@cache
def word_list(kind: str, language: str | None = None) -> frozenset[str]:
    """In lower case; of one language, or of all."""
    lists = words_by_language(kind)
    return frozenset(lists.get(language, ())) if language else frozenset().union(*lists.values())


def any_of(kind: str) -> str:
    """A regular expression for the words of a list, the longest first."""
    words = sorted(word_list(kind), key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, words))})"
