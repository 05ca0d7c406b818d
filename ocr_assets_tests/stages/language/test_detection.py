import pytest

from ocr_assets.stages.language.detection import LanguageTagger

ENGLISH = "The parcel will be delivered to your home on the next working day. "
GERMAN = "Das Paket wird am nächsten Werktag zu Ihnen nach Hause geliefert. "


@pytest.fixture(scope="module")
def detector():
    return LanguageTagger()


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (ENGLISH, "en"),
        (GERMAN, "de"),
        (GERMAN.upper(), "de"),
        ("Le colis sera livré chez vous le prochain jour ouvrable.", "fr"),
        ("Посылка будет доставлена вам домой завтра утром.", "ru"),
        ("包裹将在明天送到您家。", "zh"),
        ("DOCUMENTO COMMERCIALE\nTOTALE COMPLESSIVO 12,50\nPAGAMENTO CONTANTE 20,00", "it"),
        ("KEDAI MAJU\nQTY PRICE\nTOTAL 12.50\nCASH 20.00\nCHANGE 7.50\nTHANK YOU", "en"),
        ("Good Food\nEnjoy the day with us\nAantal Prijs\nTotaal te betalen 9,50\nBTW", "nl"),
        ("SPORTS DAY 中 REGISTRATION\nNAME OF THE TEAM\nPLEASE RETURN THIS FORM", "en"),
    ],
)
def test_languages(detector, text, language):
    found, score = detector.detect(text)
    assert found == language
    assert 0 < score <= 1


@pytest.mark.parametrize(
    "text", ["", "OK", "12.50 13.10 2024-03-01 A-4471-BX", "https://example.org/a/long/address"]
)
def test_too_little_text_is_undetermined(detector, text):
    assert detector.detect(text) == ("und", 0)


def test_a_cover_page_does_not_decide(detector):
    assert detector.detect(ENGLISH * 40 + GERMAN * 400)[0] == "de"


def test_the_answer_never_changes(detector):
    doubtful = "Hotel Central Restaurant Menu"
    first = detector.detect(doubtful)
    for other in (GERMAN, ENGLISH, "", "Ciao a tutti quanti"):
        detector.detect(other)
        assert detector.detect(doubtful) == first
