from pathlib import Path

import pytest

from ocr_assets.errors import UsageError
from ocr_assets.settings import SETTINGS_FILE, load_settings

pytestmark = pytest.mark.usefixtures("project")


def test_flags_win_over_variables_and_those_over_the_file(monkeypatch):
    SETTINGS_FILE.write_text('inbox = "file"\nstore = "file"\nworkers = 1')
    monkeypatch.setenv("OCR_ASSETS_STORE", "variable")
    monkeypatch.setenv("OCR_ASSETS_WORKERS", "2")
    settings = load_settings(workers=3, inbox=None)
    assert (settings.inbox, settings.store, settings.workers) == ("file", "variable", 3)


def test_a_file_saved_on_windows_or_typed_loosely_means_the_same():
    SETTINGS_FILE.write_bytes(
        b'\xef\xbb\xbfEngine = "Tesseract"\r\n\r\nclean-steps = "Lowercase, stem"\r\n'
    )
    settings = load_settings()
    assert (settings.engine, settings.clean_steps) == ("tesseract", ["lowercase", "stem"])


@pytest.mark.parametrize(
    ("value", "passwords"),
    [("a,b", ["a,b"]), ("1234", ["1234"]), ('["a", "b"]', ["a", "b"]), ("[x", ["[x"])],
)
def test_a_variable_holds_one_password_or_a_list(monkeypatch, value, passwords):
    monkeypatch.setenv("OCR_ASSETS_PDF_PASSWORDS", value)
    settings = load_settings()
    assert [each.get_secret_value() for each in settings.pdf_passwords] == passwords
    assert value not in repr(settings.pdf_passwords)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("stoer = 1", r"no setting stoer. Did you mean store\?"),
        ("workers = 0", "workers"),
        ("store = data", "line 1.*in quotes"),
    ],
)
def test_a_mistake_is_named(content, message):
    SETTINGS_FILE.write_text(content)
    with pytest.raises(UsageError, match=message):
        load_settings()


@pytest.mark.parametrize(
    ("variable", "meant"),
    [("STOR", "STORE"), ("PDF_PASSWORD", "PDF_PASSWORDS"), ("Worker", "WORKERS")],
)
def test_a_misspelt_variable_is_refused(monkeypatch, variable, meant):
    monkeypatch.setenv(f"OCR_ASSETS_{variable}", "1")
    with pytest.raises(UsageError, match=f"Did you mean OCR_ASSETS_{meant}"):
        load_settings()


def test_the_variables_of_a_kubernetes_service_are_passed_over(monkeypatch):
    for name in ("SERVICE_HOST", "SERVICE_PORT", "PORT", "PORT_80_TCP_ADDR", "WORKER_PORT"):
        monkeypatch.setenv(f"OCR_ASSETS_{name}", "1")
    assert load_settings().workers is None


def test_a_place_may_be_a_path():
    assert load_settings(inbox=Path("scans")).inbox == "scans"


def test_a_tilde_that_names_no_user_is_part_of_the_name():
    assert load_settings(classes="~mine.yaml").classes == Path("~mine.yaml")
