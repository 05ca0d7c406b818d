"""Made-up lines of text: words of many languages, figures, and letters at random."""

import random
import string
from functools import cache
from itertools import accumulate

import wordfreq

LANGUAGES = ["en"] * 16 + ["de", "fr", "es", "it"] * 2
LANGUAGES += ["pt", "nl", "ms", "pl", "cs", "sv", "nb", "ro", "hu", "tr", "vi", "lt"]
OTHER_SCRIPTS = ["ru", "ru", "el", "zh", "ja", "ko", "ar", "he", "hi"]
# 9 is a digit, A a capital, a a small letter, W a word and C a currency.
_FIGURES = """9 9 99 99 999 9999 99999 999999999 9.99 9.99 99.99 99.99 999.99 9,99 99,99 999,99
9,999.99 9.999,99 9'999.99 999,999 -9.99 9,99- (9.99) C9.99 C99.99 C9,999 99,99C C 9% 9.9% 9x x9
99/99/9999 99-99-99 9/99/99 99.99.9999 9999-99-99 99:99 99:99:99 (999) 999-9999 99-9999999 +99 9. 9)
(9) [99] #9999 AA9999 A9A9 AA-99999 9AA 999a 99th A. A.A. AAA AA A a (a) W@W.com www.W.com
W/W W-W W-W W_W http://W.org/W W's W’s W.W W&W W=9 <W> {W} & - – * : = / @ | + ... *** ---
___"""
FIGURES = _FIGURES.split()
ENDINGS = [",", ",", ",", ".", ".", ".", ":", ":", ";", "!", "?", "-", ".,", "*", ")", ")."]
PAIRS = ["()", "()", '""', "“”", "''", "‘’", "[]", "«»"]
RARE_SIGNS = "°°°§§½½¼¾²²³±×÷≤≥≠≈©®™¥¢₹₽₺‰µ•·—…→✓□†¶¡¿"
ACCENTED = {
    "a": "âãåăąāàáä", "c": "čćç", "d": "ďđ", "e": "êëěęėēéè", "g": "ğ", "i": "îïıìí", "l": "łľ",
    "n": "ńňñ", "o": "ôõøőòóö", "r": "ř", "s": "šśşș", "t": "ťț", "u": "ûůűùúü",
    "y": "ýÿ", "z": "žżź",
}  # fmt: skip
SIGNS = string.punctuation + RARE_SIGNS


@cache
def _vocabulary(language: str) -> tuple[list[str], list[float]]:
    """Rare words come up more often than in real text, so that letters are read, not guessed."""
    words = [word for word in wordfreq.top_n_list(language, 30_000) if word.isalpha()]
    if language == "de":  # The lists are case-folded.
        words += [word.replace("ss", "ß") for word in words[:9000] if "ss" in word] * 8
    return words, list(accumulate((rank + 8) ** -0.75 for rank in range(len(words))))


def _word(language: str) -> str:
    words, weights = _vocabulary(language)
    return random.choices(words, cum_weights=weights)[0]


def _figure(language: str) -> str:
    sets = {
        "9": "000112" + string.digits,
        "A": string.ascii_uppercase,
        "a": string.ascii_lowercase,
        "C": ["$", "$", "€", "€", "£", "RM", "¥"],
    }
    return "".join(
        _word(language) if sign == "W" else random.choice(sets.get(sign, sign))
        for sign in random.choice(FIGURES)
    )


def _token(language: str, figures: float, capitals: float) -> str:
    if random.random() < figures:
        return _figure(language)
    if random.random() < 0.03:
        letters = random.choice([string.ascii_letters + string.digits, SIGNS])
        return "".join(random.choices(letters, k=random.randint(1, 2 if letters is SIGNS else 7)))
    word = _word(language)
    word = word.capitalize() if random.random() < capitals else word
    if random.random() < 0.04:
        word = word.join(random.choice(PAIRS))
    return word + random.choice(ENDINGS) if random.random() < 0.15 else word


def _with_oddity(token: str) -> str:
    """Where no context foretells it, so that the network must look for it."""
    probability, at = random.random(), random.randrange(len(token))
    if probability < 0.06:
        at, sign = random.choice([0, at, len(token)]), random.choice(RARE_SIGNS)
        return token[:at] + random.choice([sign, sign, f" {sign} "]) + token[at:]
    if probability < 0.2 and (letters := ACCENTED.get(token[at].lower())):
        letter = random.choice(letters)
        return token[:at] + (letter if token[at].islower() else letter.upper()) + token[at + 1 :]
    return token


def made_up_text(language: str) -> str:
    figures, capitals = random.choice([0.03, 0.1, 0.3, 0.85]), random.choice([0.1, 0.2, 0.9])
    count = random.choice([1, 1, 1, 2, 2, 3, 4, 6, 7])
    text = " ".join(_with_oddity(_token(language, figures, capitals)).strip() for _ in range(count))
    return text.upper() if random.random() < 0.25 else text
