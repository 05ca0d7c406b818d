"""Look into XML without regard to its namespaces."""

from functools import cache
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

SAFE_PARSING = {"resolve_entities": False, "remove_comments": True, "remove_pis": True}


def name_of(element: Element) -> str:
    tag = element.tag
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def attribute(element: Element | None, name: str, default: str = "") -> str:
    """The attribute of this name in any namespace."""
    suffix = f"}}{name}"
    for key, value in () if element is None else element.items():
        if key.endswith(suffix):
            return str(value)
    return default


@cache
def _in_any_namespace(path: str) -> str:
    return "/".join(step if step in ("", ".", "*") else f"{{*}}{step}" for step in path.split("/"))


def find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find(_in_any_namespace(path))


def find_all(element: Element | None, path: str) -> list[Element]:
    return [] if element is None else list(element.iterfind(_in_any_namespace(path)))


def is_on(element: Element | None, name: str) -> bool:
    return element is not None and element.get(name) in ("1", "true")
