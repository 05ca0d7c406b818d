"""Read class files, and say where a mistake is. Files that name the same class add up."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from ocr_assets.classes.cues import ClassCues
from ocr_assets.classes.short_forms import by_language, listed, split_at_commas, typed_field
from ocr_assets.classes.tables import ClassTables
from ocr_assets.errors import UsageError

_BUILT_IN = Path(__file__).with_name("builtin")
_PLAIN_WORDS = {
    "extra_forbidden": "no such key",
    "dict_type": "write `key: value` on each line under it, with no dash",
    "string_type": "it takes one word or phrase, and no lines under it",
}
_Source = tuple[str, yaml.Node]


class DocumentClass(ClassCues, ClassTables, BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Annotated[str, StringConstraints(min_length=1)]
    description: str = ""
    key_phrases: bool = False
    """Whether documents of this class get rows in `key_phrases`."""


@cache
def built_in_files(folder: str = "") -> dict[str, str]:
    files = sorted((_BUILT_IN / folder).rglob("*.yaml"))
    return {f"built-in {path.parent.name}/{path.name}": path.read_text("utf-8") for path in files}


def read_class_files(place: Path) -> dict[str, str]:
    """The text of a YAML file, or of all in a folder, by name."""
    paths = [place]
    if place.is_dir():
        found = sorted(place.rglob("[!.]*"))
        paths = [path for path in found if path.suffix.lower() in (".yaml", ".yml")]
    texts = {}
    for path in paths:
        try:
            name = path.relative_to(place).as_posix() if place.is_dir() else path.name
            texts[name] = path.read_text("utf-8-sig")
        except OSError as error:
            raise UsageError(f"Cannot read the classes in {path}: {error.strerror}.") from None
        except UnicodeDecodeError:
            raise UsageError(f"{path} is not UTF-8. Save it in that encoding.") from None
    return texts


def load_classes(files: Mapping[str, str]) -> dict[str, DocumentClass]:
    merged: dict[str, dict[str, Any]] = {}
    places: dict[str, list[_Source]] = {}
    for file, text in files.items():
        for node in _documents(file, unicodedata.normalize("NFC", text)):
            values = _plain(file, node)
            if not isinstance(values, dict) or not isinstance(values.get("name"), str):
                raise _mistake((file, node), "a class starts with `name: its name`")
            name = values["name"].strip()
            name = name.lower() if name.lower() in merged else name
            merged[name] = _added(merged.get(name, {}), values) | {"name": name}
            places.setdefault(name, []).append((file, node))
    return {name: _validated(values, places[name]) for name, values in merged.items()}


def _documents(file: str, text: str) -> list[yaml.Node]:
    try:
        nodes = yaml.compose_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return [node for node in nodes if node.value]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        written = "".join(text.splitlines()[line - 1 : line])
        raise UsageError(f"{file}, line {line}: {error.problem}, in {written[:60]!a}.") from None
    except yaml.YAMLError as error:
        raise UsageError(f"{file}: {' '.join(str(error).split())}") from None


def _plain(file: str, node: yaml.Node) -> Any:
    """Scalars stay text, so that `no` is Norwegian and `01` keeps its zero; the model converts."""
    if isinstance(node, yaml.SequenceNode):
        return [_plain(file, item) for item in node.value]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    values = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.value in values:
            raise _mistake((file, key), "each key must be a name, and stand once")
        values[key.value] = _plain(file, value)
    return values


def _added(old: Any, new: Any, path: tuple[str, ...] = ()) -> Any:
    """A short form adds to a long one, and the other way round. Only a single value replaces."""
    if old is None:
        return new
    if isinstance(old, dict) or isinstance(new, dict):
        is_typed = path[:-1] == ("fields",) or (path[:1], path[2:-1]) == (("tables",), ("columns",))
        long_form = typed_field if is_typed else by_language
        old, new = (long_form(form or {}) for form in (old, new))
        if isinstance(old, dict) and isinstance(new, dict):
            return old | {key: _added(old.get(key), new[key], (*path, key)) for key in new}
    elif isinstance(old, list) or isinstance(new, list):
        as_list = listed if path[-1] == "examples" else split_at_commas
        return as_list(old) + as_list(new)
    return new


def _validated(values: dict[str, Any], places: list[_Source]) -> DocumentClass:
    try:
        return DocumentClass.model_validate(values)
    except ValidationError as error:
        first = min(error.errors(), key=lambda problem: problem["type"] == "missing")
        path = first["loc"]
        found = [(*_deepest(node, path), file) for file, node in reversed(places)]
        _, node, file = max(
            found, key=lambda place: (not place[2].startswith("built-in"), place[0])
        )
        message = _PLAIN_WORDS.get(first["type"], first["msg"])
        where = "".join(f"{step}: " for step in path)
        raise _mistake((file, node), where + re.sub("^Value error, ", "", message)) from None


def _deepest(node: yaml.Node, path: Sequence[int | str]) -> tuple[int, yaml.Node]:
    """How far a path leads into a node, and the node that marks the place."""
    depth, marker = 0, node
    for step in path:
        if isinstance(node, yaml.MappingNode):
            children = {key.value: (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {index: (item, item) for index, item in enumerate(node.value)}
        else:
            break
        if step not in children:
            break
        depth += 1
        marker, node = children[step]
    return depth, marker


def _mistake(place: _Source, message: str) -> UsageError:
    file, node = place
    return UsageError(f"{file}, line {node.start_mark.line + 1}: {message.rstrip('.')}.")
