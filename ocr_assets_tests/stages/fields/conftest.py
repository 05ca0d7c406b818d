import pytest


@pytest.fixture
def short_sections(monkeypatch):
    """A few small pages count as a very long document."""
    monkeypatch.setattr("ocr_assets.model.document._ALWAYS_WHOLE", 3)
    monkeypatch.setattr("ocr_assets.model.document._END_CHARACTERS", 200)
    monkeypatch.setattr("ocr_assets.stages.fields.repeating.sections._SECTION_CHARACTERS", 200)
