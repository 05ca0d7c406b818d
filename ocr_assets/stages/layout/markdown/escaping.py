"""Keep a document's text from being read as markup, with no more backslashes than that takes."""

import re

_ALWAYS = re.compile(
    r"\\(?=[!-/:-@\[-`{-~]|$)|<(?=[A-Za-z/!?]|[^\s<>@]{1,64}@)|&(?=#?\w+;)|(?<=\])\(", re.MULTILINE
)
# These mark only in pairs: what may open, and what may close.
_PAIRED = {
    "*": (re.compile(r"\*(?=[^\s*])"), re.compile(r"(?<=[^\s*])\*")),
    "_": (re.compile(r"(?<!\w)_+(?=[^\s_])"), re.compile(r"(?<=[^\s_])_+(?!\w)")),
    "~": (re.compile(r"~(?=[^\s~])"), re.compile(r"(?<=[^\s~])~")),
    "`": (re.compile(r"`+"), re.compile(r"`")),
}
# Up to the sign that would start a heading, a quotation, a list, a rule, a fence, a table or a
# link's definition.
_BLOCK_START = re.compile(
    r"^(\d{1,9}(?=[.)](?: |$))"
    r"|(?=#{1,6}(?: |$)|>|[-+*](?: |$)|[-=*_|: ]+$|```|~~~|\[(?:[^\]]*$|.*\]:)))",
    re.MULTILINE,
)


def inline(text: str) -> str:
    """For a heading or a table's cell, where no block can start."""
    text = _ALWAYS.sub(r"\\\g<0>", text)
    for sign, (opening, closing) in _PAIRED.items():
        if sign in text and (first := opening.search(text)) and closing.search(text, first.end()):
            text = text.replace(sign, f"\\{sign}")
    return text


def paragraph(text: str) -> str:
    """Its line breaks are kept."""
    return _BLOCK_START.sub(r"\1\\", inline(text)).replace("\n", "  \n")
