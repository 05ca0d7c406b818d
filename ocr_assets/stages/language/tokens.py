"""Cut text into words, numbers, addresses and punctuation marks."""

import regex

from ocr_assets.stages.language.identifiers import find_urls

_BROKEN_WORD = regex.compile(r"(?<=\p{Ll}\p{Ll})[-\u00ad]\n(?=\p{Ll})|\u00ad")
_IDEOGRAPH = r"\p{Han}"
# Clitics are cut off as spaCy's stop words spell them: l', n't, 's.
_TOKEN = regex.compile(
    rf"""(?V1x)
      \w[\w.+\-]{{0,63}}@[\w\-]+(?:\.[\w\-]+)+
    | \d+(?:[.,:/\-]\d+)+
    | {_IDEOGRAPH}
    | (?i:\p{{L}}{{1,10}}?(?=n't\b) | n't\b | (?<=\p{{L}})'(?:s|m|d|re|ve|ll)\b)
    | (?i:(?:[cdjlmnst]|qu|un|[dnas][aeu]?ll)'(?=[aeiouhyàâéèêîô]))
    | [\w--{_IDEOGRAPH}]+(?:-[\w--{_IDEOGRAPH}]+)*
    | \S
    """
)


def tokenise(text: str) -> list[str]:
    """Words that a hyphen breaks at the end of a line are joined."""
    text = _BROKEN_WORD.sub("", text).replace("’", "'")
    tokens: list[str] = []
    position = 0
    for url in find_urls(text):
        tokens += [*_TOKEN.findall(text, position, url.start), text[url.start : url.end]]
        position = url.end
    return [*tokens, *_TOKEN.findall(text, position)]
