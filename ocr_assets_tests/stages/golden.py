"""Each stage's expected rows on `samples/`, and the command that refreshes them."""

import argparse
import hashlib
import json
import math
from decimal import Decimal
from pathlib import Path

import polars as pl

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.settings import Settings
from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.support import SAMPLES

COMMAND = "python -m ocr_assets_tests.stages.golden"
EXPECTED = Path(__file__).parent / "expected"
FILES = sorted(path.name for path in SAMPLES.glob("[!.]*.*") if path.name != "truth.jsonl")
DIGITS = 4


class UnversionedChangeError(Exception):
    def __init__(self, stage):
        super().__init__(
            f"The rows of {stage.name} changed, but stores would keep the old ones. "
            f"Undo the change, or raise the stage's `version` and run `{COMMAND}`."
        )


def default_config():
    """Whatever the developer's own settings are, apart from where the models lie."""
    return PipelineConfig(Settings.model_construct(models_dir=Settings().models_dir))


def fingerprint(stage, config):
    """What makes a store compute a stage again, apart from its inputs."""
    digest = hashlib.blake2b(repr(stage.affected_by(config)).encode(), digest_size=4)
    return f"{stage.code_version} {digest.hexdigest()}"


def read(name, folder=EXPECTED):
    path = folder / f"{name}.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def rows_now(stage, config, folder=EXPECTED, *, ocr=False):
    """By file, from the expected rows of the stage's inputs.

    OCR differs a little between CPUs, so a scan keeps its stored text unless `ocr` is set.
    """
    stored = {} if ocr or stage.name != "ocr_text" else read(stage.name, folder)
    rows = {file: pages for file, pages in stored.items() if file.endswith((".png", ".jpg"))}
    inputs = {name: read(name, folder) for name in stage.inputs}
    stage.prepare(config)
    compute = stage.load(config)
    for file in (file for file in FILES if file not in rows):
        given = {name: _as_stored(STAGES[name], table[file]) for name, table in inputs.items()}
        (found,) = compute([Document(file, given, SAMPLES / file)])
        rows[file] = _plain(_as_stored(stage, found))
    return {file: rows[file] for file in FILES}


def _as_stored(stage, rows):
    return pl.DataFrame(rows, {column.name: column.dtype for column in stage.columns}).to_dicts()


def _plain(value):
    match value:
        case dict():
            return {name: _plain(item) for name, item in value.items()}
        case list():
            return [_plain(item) for item in value]
        case float():
            return round(value, DIGITS)
        case Decimal():
            return str(value)
    return value


def snapped(value, expected):
    """The value, with each number that differs only by rounding replaced by the expected one."""
    match value, expected:
        case dict(), dict():
            return {name: snapped(item, expected.get(name)) for name, item in value.items()}
        case list(), list():
            return [*map(snapped, value, expected), *value[len(expected) :]]
        case float(), float() if math.isclose(value, expected, abs_tol=1.5 * 10**-DIGITS):
            return expected
    return value


def formatted(value, indent=""):
    """JSON with one line for each row or word."""
    line = json.dumps(value, ensure_ascii=False)
    if "[{" not in line:
        return line
    inner = indent + " "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + formatted(item, inner) for item in value) + "]"
    if isinstance(value, dict):
        items = (f'{inner}"{name}": {formatted(item, inner)}' for name, item in value.items())
        return "{\n" + ",\n".join(items) + "}"
    return line


def refresh(stages, folder=EXPECTED, *, ocr=False):
    """Returns the stages whose rows changed. After a refusal the folder is as it was."""
    config, fingerprints = default_config(), read("fingerprints", folder)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    changed = []
    try:
        for stage in stages:
            expected = read(stage.name, folder)
            rows = snapped(rows_now(stage, config, folder, ocr=ocr), expected)
            differs = any(rows[file] != expected[file] for file in rows.keys() & expected.keys())
            has_new_input = set(stage.inputs) & set(changed) or (ocr and stage.reads_original)
            is_same_code = fingerprints.get(stage.name) == fingerprint(stage, config)
            if differs and is_same_code and not has_new_input:
                raise UnversionedChangeError(stage)
            if rows != expected:
                changed.append(stage.name)
                (folder / f"{stage.name}.json").write_text(formatted(rows) + "\n", "utf-8")
            fingerprints[stage.name] = fingerprint(stage, config)
    except BaseException:
        for path, content in before.items():
            path.write_bytes(content)
        raise
    (folder / "fingerprints.json").write_text(json.dumps(fingerprints, indent=1) + "\n")
    return changed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(COMMAND, description="Refresh the stages' expected rows.")
    parser.add_argument("--ocr", action="store_true", help="read all the samples anew")
    try:
        print(
            "New rows:", ", ".join(refresh(STAGES.values(), **vars(parser.parse_args()))) or "none"
        )
    except UnversionedChangeError as error:
        raise SystemExit(error) from None
