"""Made-up documents in the layouts that tills and accounting programs print."""

from pathlib import Path

import pytest

from ocr_assets_tests.stages.fields.support import values_of

CASES = Path(__file__).with_name("layouts.txt").read_text("utf-8").split("=== ")[1:]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.split(" | ")[0])
def test_the_fields_are_found(case):
    heading, text = case.split("\n", 1)
    _, kind, *pairs = heading.split(" | ")
    expected = dict(pair.split("=") for pair in pairs)
    found = values_of(text, *kind.split())
    assert {name: found.get(name) for name in expected} == expected
