import pytest

from ocr_assets_tests.docs.outputs import is_as_shown

PRINTED = """sender,date,total,confidence,needs_review
Corner Cafe,2025-03-14,44.500,0.97,false
Willowmere Grocers,2025-04-22,-20.050,0.91,true
"""


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        (",", "   ", True),
        ("Cafe", "Café", True),
        ("0.97", "0.99", True),
        ("Corner Cafe,2025-03-14,44.500,0.97,false", "…", True),
        ("Corner Cafe,2025-03-14,44.500,0.97,false", "", False),
        ("true", "true\nA third row", False),
        ("44.500", "44.600", False),
        ("-20.050", "20.050", False),
        ("03-14", "03-15", False),
        ("0.97", "0.5", False),
        ("false", "true", False),
        ("Corner", "Harbour", False),
    ],
)
def test_only_layout_and_the_noise_of_ocr_may_differ(old, new, fits):
    assert is_as_shown(PRINTED, PRINTED.replace(old, new)) == fits


def test_a_runs_counts_are_compared_and_its_time_is_not():
    printed = "3 read, 0 failed; 4 pages in 19.2 s (0.2 pages a second)."
    assert is_as_shown(printed, "3 read, 0 failed; 4 pages in 2.0 s (2.0 pages a second).")
    assert not is_as_shown(printed, "2 read, 1 failed; 4 pages in 19.2 s (0.2 pages a second).")
