"""The little of a page's styles that changes its text: what is hidden, struck out or in a row."""

import re

from ocr_assets.stages.reading.markup import Element

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_PROPERTY = re.compile(
    r"(?<![\w-])(display|visibility|flex-direction|text-decoration)(?:-line)?\s*:\s*([\w-]+)"
)
_SIMPLE_SELECTOR = re.compile(r"\w*([.#][\w-]+)")
_NAME = re.compile(r"[.#][\w-]+")
_BOOTSTRAP = {".row": {"display": "flex"}}  # Its file is seldom saved with the page.


class StyleSheet:
    """Knows `style` attributes, and the rules for one class or id in `style` elements."""

    def __init__(self, root: Element) -> None:
        self._rules = {name: dict(values) for name, values in _BOOTSTRAP.items()}
        self._sometimes_shown: set[str] = set()
        for sheet in root.iter("style"):
            if sheet.get("media", "").strip() != "print":
                self._read(_COMMENT.sub("", sheet.text or ""))
        self._known: dict[tuple[str, ...], dict[str, str]] = {}

    def _read(self, css: str) -> None:
        opened: list[str] = []
        pieces = re.split("([{}])", css)
        for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
            if brace == "{":
                opened.append(text.rpartition(";")[2])
            elif opened:
                selectors, values = opened.pop().split(","), dict(_PROPERTY.findall(text.lower()))
                for selector in selectors if values else ():
                    simple = _SIMPLE_SELECTOR.fullmatch(selector.strip())
                    if simple and not opened:
                        self._rules.setdefault(simple[1], {}).update(values)
                    if values.get("display", "none") != "none" and "max-" not in "".join(opened):
                        self._sometimes_shown.update(_NAME.findall(selector))

    def _of(self, element: Element) -> dict[str, str]:
        key = classes, name, style = [element.get(name, "") for name in ("class", "id", "style")]
        if tuple(key) not in self._known:
            names = [*(f".{word}" for word in classes.split()), f"#{name}"]
            values = {k: v for name in names for k, v in self._rules.get(name, {}).items()}
            # Which rule wins is a browser's business, so text that any rule shows is kept.
            if values.get("display") == "none" and not self._sometimes_shown.isdisjoint(names):
                del values["display"]
            self._known[tuple(key)] = values | dict(_PROPERTY.findall(style.lower()))
        return self._known[tuple(key)]

    def hides(self, element: Element) -> bool:
        if not element.attrib or element.tag in ("html", "body"):  # A script shows those later.
            return False
        style = self._of(element)
        is_off = style.get("display") == "none" or style.get("visibility") == "hidden"
        return is_off or element.get("hidden", "until-found") != "until-found"

    def strikes(self, element: Element) -> bool:
        if element.tag in ("s", "strike"):
            return True
        return bool(element.attrib) and self._of(element).get("text-decoration") == "line-through"

    def is_row(self, element: Element) -> bool:
        style = self._of(element) if element.attrib and element.tag not in ("ul", "ol") else {}
        is_column = style.get("flex-direction", "").startswith("column")
        return style.get("display") in ("flex", "table-row") and not is_column

    def sets_apart(self, element: Element) -> bool:
        """Whether an inline element is a box of its own, which no word runs out of."""
        return self._of(element).get("display", "inline") != "inline"
