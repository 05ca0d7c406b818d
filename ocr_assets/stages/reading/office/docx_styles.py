"""What a Word file's styles and numbering say of a paragraph or a run of text."""

import re
from functools import cache

from ocr_assets.stages.reading.list_markers import BULLET, numeral
from ocr_assets.stages.reading.markup import Element, attribute, find, find_all, name_of
from ocr_assets.stages.reading.office.package import whole_number

Properties = dict[str, str]
"""The value of each element in a `pPr` or an `rPr`. That of a bare switch is `1`."""

_MAX_LEVELS = 9


def value_of(element: Element | None, path: str) -> str:
    return attribute(find(element, path), "val")


def is_set(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in ("0", "false", "off")


def own_properties(holder: Element | None) -> Properties:
    if holder is None:
        return {}
    children = [*holder, *find_all(holder, "numPr/*")] if name_of(holder) == "pPr" else holder
    return {name_of(child): attribute(child, "val", "1") for child in children}


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._by_id = {attribute(style, "styleId"): style for style in find_all(root, "style")}
        self.properties = cache(self._properties)

    def _properties(self, style_id: str, holder: str) -> Properties:
        """With those that it inherits."""
        properties: Properties = {}
        seen: set[str] = set()
        while (style := self._by_id.get(style_id)) is not None and style_id not in seen:
            seen.add(style_id)
            properties = _by_name(style) | own_properties(find(style, holder)) | properties
            style_id = value_of(style, "basedOn")
        return properties


def _by_name(style: Element) -> Properties:
    """Built-in styles have English names in every language's Word."""
    name = value_of(style, "name").lower()
    if heading := re.fullmatch(r"heading (\d)|title", name):
        return {"outlineLvl": str(int(heading[1] or 1) - 1)}
    return {"caption": "1"} if name == "caption" else {}


class Numbering:
    """Counts the paragraphs of each list as they come."""

    def __init__(self, root: Element | None) -> None:
        self._lists = {attribute(entry, "numId"): entry for entry in find_all(root, "num")}
        self._definitions = {
            attribute(entry, "abstractNumId"): entry for entry in find_all(root, "abstractNum")
        }
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[str] = set()
        self._levels = cache(self._levels_of)

    def _levels_of(self, list_id: str) -> dict[int, Element]:
        entry = self._lists.get(list_id)
        definition = self._definitions.get(value_of(entry, "abstractNumId"))
        if linked := value_of(definition, "numStyleLink"):
            others = self._definitions.values()
            definition = next((d for d in others if value_of(d, "styleLink") == linked), None)
        levels = find_all(definition, "lvl") + find_all(entry, "lvlOverride/lvl")
        return {whole_number(attribute(level, "ilvl")): level for level in levels}

    def next_marker(self, list_id: str, depth: int) -> str:
        """Such as `2.1` or `(a)`. Empty for a paragraph that is in no list."""
        levels = self._levels(list_id)
        if depth not in levels or depth >= _MAX_LEVELS:
            return ""
        entry = self._lists[list_id]
        counts = self._counts.setdefault(value_of(entry, "abstractNumId"), {})
        for override in find_all(entry, "lvlOverride") if list_id not in self._begun else ():
            if start := value_of(override, "startOverride"):
                counts[whole_number(attribute(override, "ilvl"))] = whole_number(start) - 1
        self._begun.add(list_id)

        def first(level: int) -> int:
            return whole_number(value_of(levels.get(level), "start"), 1)

        def shown(placeholder: re.Match[str]) -> str:
            level = int(placeholder[1]) - 1
            is_legal = find(levels[depth], "isLgl") is not None
            style = "" if is_legal else value_of(levels.get(level), "numFmt")
            return numeral(counts.get(level, first(level)), style)

        counts[depth] = counts.get(depth, first(depth) - 1) + 1
        for deeper in range(depth + 1, _MAX_LEVELS):
            counts.pop(deeper, None)
        if (style := value_of(levels[depth], "numFmt")) in ("bullet", "none"):
            return BULLET if style == "bullet" else ""
        return re.sub(r"%(\d)", shown, value_of(levels[depth], "lvlText")[:100])
