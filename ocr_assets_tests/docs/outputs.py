"""Whether a command printed what its page shows.

Words and numbers are compared in order, so a page may lay a table out as it likes, and `…` stands
for anything that it leaves out. OCR differs a little between CPUs, so a word may be one letter off,
and a score or a box a tenth. Amounts, dates and counts must be exact.
"""

import re
from functools import cache

from rapidfuzz.distance import Levenshtein

_TOKEN = re.compile(r"…|(?<![\w-])-\d[\d.]*\d|\d+(?:\.\d+)?|[^\W\d_]+")
_TIMING = re.compile(r" in [\d.]+ s\b( \([\d.]+ pages a second\))?")
_FRACTION = re.compile(r"0\.\d+|1\.0+")


def is_as_shown(printed, shown):
    got, wanted = _tokens(printed), _tokens(shown)

    @cache
    def rest_fits(at, wanted_at):
        while wanted_at < len(wanted) and wanted[wanted_at] != "…":
            if at == len(got) or not _alike(got[at], wanted[wanted_at]):
                return False
            at, wanted_at = at + 1, wanted_at + 1
        if wanted_at == len(wanted):
            return at == len(got)
        return any(rest_fits(later, wanted_at + 1) for later in range(at, len(got) + 1))

    return rest_fits(0, 0)


def _tokens(text):
    return _TOKEN.findall(_TIMING.sub("", text).casefold())


def _alike(got, wanted):
    if _FRACTION.fullmatch(got) and _FRACTION.fullmatch(wanted):
        return abs(float(got) - float(wanted)) <= 0.1
    if wanted.isalpha() and len(wanted) > 3:
        return Levenshtein.distance(got, wanted) <= 1
    return got == wanted
