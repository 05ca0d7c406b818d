"""The postcodes of many countries, each with the first letters of its town."""

import re

from ocr_assets.text.countries import countries_by_code
from ocr_assets.text.vocabulary import word_list

UK_POSTCODE = r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
_TOWN = r"[^\W\d_]{2}"
_AFTER_NO_PLOT = "".join(f"(?<!(?i:{word}) )" for word in sorted(word_list("plot_words")))
POSTCODE = re.compile(
    rf"(?<![\d/#])(?<!\d-)(?=\d){_AFTER_NO_PLOT}"
    rf"(?:\d{{5}}|\d{{4}}-\d{{3}}|\d\d-\d{{3}})[ ,.-]{{0,3}}{_TOWN}"
    rf"|(?:^|[,·•|] ?|(?<!\d)- ?|\b[A-Z]{{1,2}}-)(?:\d{{4}}|\d{{3}} \d\d),? {_TOWN}"
    rf"|{_TOWN}(?<!No)(?<!Nr)(?<!NO)(?:[,.~ ] ?\d{{5}}|[, -]+\d{{6}})"
    r"(?:[- ]\d{4})?(?:,|\.?$)"
    rf"|{UK_POSTCODE}|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b"
)
TOWN_LINE = r", [A-Z][A-Za-z. ]{1,15} \d{5}(?:-\d{4})?$|^\d{4,5} [A-Z]\D{1,30}$"
"""A whole line that holds a town and its postcode, which is seldom anything else."""
_DIGITS = re.compile(r"\d(?:\d\d|[A-Z])")
US_ADDRESS = countries_by_code()["US"].marks


def find_postcode(text: str, *, in_sentence: bool = False) -> bool:
    """On a line of an address it stands first or last; in a sentence, anywhere."""
    return bool(_DIGITS.search(text) and (in_sentence or POSTCODE.search(text)))
