import re

import pytest

from ocr_assets.classes.cues import SIGNALS
from ocr_assets.classes.loading import built_in_files, load_classes
from ocr_assets.errors import UsageError
from ocr_assets_tests.support import ROOT


def test_thirteen_classes_have_cues_in_six_languages():
    general = [each for each in load_classes(built_in_files()).values() if each.general]
    assert len(general) == 13
    assert all({"en", "it", "de", "fr", "es", "nl"} <= set(each.cues) for each in general)
    assert [each.name for each in general if each.key_phrases] == ["contract"]


@pytest.mark.parametrize(
    "cues", ["{en: [net pay, tax code]}", "[net pay, tax code]", "net pay, tax code"]
)
def test_cues_may_be_written_in_several_ways(cues):
    [phrases] = load_classes({"a": f"name: slip\ncues: {cues}"})["slip"].cues.values()
    assert phrases == ["net pay", "tax code"]


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("signals:\n  amount: 1", "line 3: .*did you mean amounts"),
        ("signals:\n  amounts: many", "line 3: .*number"),
        ("signals:\n  amounts: nan", "line 3: "),
        ("cues:\n  en:\n  - pay\n  - Subject: pay", "line 5: .*in quotes"),
        ("cues:\n  en:\n  - '%'", "line 4: .*a letter or a digit"),
    ],
)
def test_a_mistake_is_named_with_its_line(yaml, message):
    with pytest.raises(UsageError, match=f"mine.yaml, {message}"):
        load_classes({"mine.yaml": f"name: slip\n{yaml}"})


def test_the_manual_names_every_signal():
    named = re.findall(r"`(\w+)`", (ROOT / "docs/classes.md").read_text("utf-8"))
    assert set(SIGNALS) <= set(named)
