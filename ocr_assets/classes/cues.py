"""The part of a class that says how to recognise it."""

from difflib import get_close_matches
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from ocr_assets.classes.short_forms import by_language, split_at_commas

Signal = Literal[
    "always",
    # The page.
    "paper_size", "long_page", "phone_shape", "landscape", "many_pages", "screen",
    "born_digital", "pictures", "rules", "tick_boxes", "hard_to_read",
    # How the text is set.
    "narrow", "columns", "two_sides", "large_type", "short_lines", "prose", "little_text",
    "much_text", "capitals", "lower_case", "long_words", "turns", "listed",
    # What it holds.
    "amounts", "amount_rows", "figures", "labels", "blanks", "clock_time", "message_times",
    "dated_time", "date_line", "postal_address", "year_ranges", "numbered_clauses", "citations",
    "quotations", "byline", "exclamations", "ellipses", "speakers", "code", "dated_amounts",
    # The rows of a bill.
    "total", "taxes", "payments", "no_sums", "no_date",
    # Its entities.
    "people", "organisations", "mail_addresses", "iban", "vat_number",
]  # fmt: skip
SIGNALS: tuple[Signal, ...] = get_args(Signal)


def _with_words(phrase: str) -> str:
    if not any(map(str.isalnum, phrase)):
        raise ValueError("a cue needs a letter or a digit")
    return phrase.strip()


def _not_a_mapping(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError("put a cue that holds a colon in quotes")
    return value


def _known(name: str) -> str:
    if name not in SIGNALS:
        meant = get_close_matches(name, SIGNALS, 1)
        raise ValueError("no such signal" + "".join(f"; did you mean {signal}" for signal in meant))
    return name


_Phrase = Annotated[str, BeforeValidator(_not_a_mapping), AfterValidator(_with_words)]
Phrases = Annotated[
    dict[str, Annotated[list[_Phrase], BeforeValidator(split_at_commas)]],
    BeforeValidator(by_language),
]


class ClassCues(BaseModel):
    cues: Phrases = {}
    """Phrases that speak for the class, by language."""
    strong_cues: Phrases = {}
    weak_cues: Phrases = {}
    titles: Phrases = {}
    """Phrases that count only in a short line near the top of the first page."""
    headings: Phrases = {}
    """Phrases that count only as a whole line of the first page."""
    signals: dict[
        Annotated[Signal, BeforeValidator(_known)], Annotated[float, Field(ge=-100, le=100)]
    ] = {}
    """The points for each sign in the layout or the entities, where it shows in full."""
    general: bool = False
    """General classes compete for the documents that no specific class claims."""
