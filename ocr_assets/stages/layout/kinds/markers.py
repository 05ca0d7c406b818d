"""What the first and last signs of a text say: bullets, numbering, captions and full stops."""

import re

from ocr_assets.text.vocabulary import any_of

_ROMAN = r"(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"
_COUNTER = rf"(?:\d{{1,3}}|[^\W\d_]|(?i:{_ROMAN}))"
BULLET = re.compile(r"(?:[•●○◦▪▫■◆◇♦❖►▶▸‣⁃➢➤➔→✓✔✦★・]\s*|[-–—−*·∙]\s+)(?=\S)")
SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z]|[IVX]{1,4})(?:\.\d{1,2})+\.?(?=\s|[A-Z])")
ENUMERATOR = re.compile(
    rf"(?:\(?{_COUNTER}\)|{_COUNTER}\.|\[\d{{1,4}}\]|{SECTION_NUMBER.pattern})\s+(?=\S)"
    r"|\d{1,2}[.、](?=[^\W\d_]{2})|[（(]\d{1,3}[）)]|[①-⑳]"
)
HEADING_NUMBER = re.compile(
    rf"(?:{SECTION_NUMBER.pattern}|(?:\d{{1,2}}|[IVX]{{1,5}})\.?\s|[A-H]\.\s)\s*(?=[^\W\d_])"
)
DIVISION = re.compile(rf"(?i:{any_of('division_words')})\s?(?:\d+|[IVXL]+|[A-Z])\b")
NOTE_MARK = re.compile(r"\d{1,3}(?:[ )]\s*|(?=[^\W\d_]{2}))(?=\D)|[*∗†‡§¶⋆¹²³⁴-⁹]|[a-f][ )] ?[A-Z]")

_CAPTION_NUMBER = r"\.?\s?[A-Z]?[-.]?(?:\d+|[IVXL]+\b)(?:[-–.]\d+)*[a-zA-Z]?\b"
# A sentence about a figure goes on in lower case, or with a comma or a bracket.
_CAPTION_END = r"(?![-–.]\d)(?:\s*[.:|–—】-]|\s*$|\s+[^\sa-zа-я,)])"
FIGURE_CAPTION, TABLE_CAPTION = (
    re.compile(
        rf"(?=.{{1,14}}[\dIVXL])[【\[]?(?![a-z])(?i:{any_of(words)}){_CAPTION_NUMBER}{_CAPTION_END}"
    )
    for words in ("figure_words", "table_words")
)

_PAGE, _OF = any_of("page_words"), rf"\s?(?:/|{any_of('page_of_words')})\s?\d{{1,4}}"
NAMED_PAGE_NUMBER = re.compile(
    rf"(?<![\w.]){_PAGE}[.:]?\s?\d{{1,4}}(?:{_OF})?\b|\b\d+ ?\| ?p ?a ?g ?e|第.{{1,9}}[页頁]", re.I
)
_PREFIX = r"(?:[A-Z]{1,2}-?|\d{1,2}[-–]|[pPS]\. ?)"
_BARE_NUMBER = re.compile(rf"\W{{0,3}}(?:{_PREFIX}?\d{{1,4}}(?:{_OF})?|[ivx]{{1,5}})[^\w.%]{{0,3}}")
_LETTERS = re.compile(r"[^\W\d_]{2}")
_SENTENCE_END = re.compile(r"[.!?:;。！？：；][\"'”’»)\]]*$|[a-z][.!?][”’)]?[\d,–]{1,5}$")


def is_page_number(text: str) -> bool:
    return bool(
        _BARE_NUMBER.fullmatch(text) or NAMED_PAGE_NUMBER.fullmatch(text.strip("-–—|[]() "))
    )


def is_caption(text: str) -> bool:
    return bool(FIGURE_CAPTION.match(text) or TABLE_CAPTION.match(text))


def list_marker(text: str) -> re.Match[str] | None:
    return BULLET.match(text) or ENUMERATOR.match(text)


def item_marker(text: str) -> re.Match[str] | None:
    """One that a word follows. A dash before a number is its sign."""
    marker = list_marker(text)
    if marker and marker[0][0] in "-–—−" and text[marker.end()].isdigit():
        return None
    return marker if marker and _LETTERS.search(text, marker.end()) else None


def is_list_marker(word: str) -> bool:
    marker = list_marker(f"{word} item")
    return marker is not None and marker.end() > len(word)


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-12:]) is not None
