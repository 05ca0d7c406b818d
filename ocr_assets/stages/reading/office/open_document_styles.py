"""What an OpenDocument file's styles say of an element, and how they number its lists."""

from functools import cache

from ocr_assets.stages.reading.list_markers import BULLET, LETTER_STYLES, numeral
from ocr_assets.stages.reading.markup import Element, attribute, find_all, name_of
from ocr_assets.stages.reading.office.package import whole_number


class Styles:
    def __init__(self, *roots: Element | None) -> None:
        """A later root's styles replace an earlier one's of the same name."""
        self._styles, self._lists = (
            {attribute(style, "name"): style for root in roots for style in find_all(root, path)}
            for path in ("*/style", "*/list-style")
        )
        self._named = cache(self._properties)
        self._counts: dict[tuple[str, int], int] = {}

    def of(self, element: Element) -> dict[str, str]:
        return self._named(attribute(element, "style-name"))

    def _properties(self, name: str) -> dict[str, str]:
        """With those that it inherits, by their names without a namespace."""
        properties: dict[str, str] = {}
        seen: set[str] = set()
        while (style := self._styles.get(name)) is not None and name not in seen:
            seen.add(name)
            pairs = (pair for holder in (style, *style) for pair in holder.items())
            properties = {key.rpartition("}")[2]: value for key, value in pairs} | properties
            name = attribute(style, "parent-style-name")
        return properties | ({"title": ""} if "Title" in seen else {})

    def hides(self, element: Element) -> bool:
        if not element.attrib:
            return False
        style = self.of(element)
        is_off = (
            style.get("display") in ("none", "false") or attribute(element, "display") == "none"
        )
        return is_off or style.get("visibility") == "hidden"

    def restart(self, list_style: str, level: int) -> None:
        self._counts.pop((list_style, level), None)

    def next_marker(self, list_style: str, level: int, start: str) -> str:
        levels = {
            whole_number(attribute(entry, "level")): entry
            for entry in find_all(self._lists.get(list_style), "*")
        }
        own = levels.get(level)
        if own is None or name_of(own) != "list-level-style-number":
            return BULLET
        before = whole_number(attribute(own, "start-value"), 1) - 1
        following = self._counts.get((list_style, level), before) + 1
        self._counts[list_style, level] = whole_number(start, following)
        if not attribute(own, "num-format"):
            return ""
        first = max(level - whole_number(attribute(own, "display-levels"), 1), 0) + 1
        numbers = (
            numeral(
                self._counts.get((list_style, depth), 1),
                LETTER_STYLES.get(attribute(levels.get(depth), "num-format"), ""),
            )
            for depth in range(first, level + 1)
        )
        return attribute(own, "num-prefix") + ".".join(numbers) + attribute(own, "num-suffix")
