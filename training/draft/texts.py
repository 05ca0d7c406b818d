"""Generated lines of text: prose, names and addresses, receipts, figures, letters at random."""

import random
import re
import string
from functools import cache
from importlib import import_module

from faker import Faker

from training.draft.alphabet import ACCENTED
from training.draft.packages import unpacked

LOCALES = ["en_US"] * 40 + ["de_DE", "fr_FR", "es_ES"] * 3 + ["it_IT", "id_ID", "pt_BR"] * 2
LOCALES += ["nl_NL", "pl_PL", "cs_CZ", "sv_SE", "da_DK", "ro_RO", "hu_HU", "tr_TR", "lt_LT"]
LOCALES += ["hr_HR", "lv_LV", "sk_SK", "fi_FI", "is_IS"]
OTHER_SCRIPTS = ["ru_RU"] * 4 + ["el_GR", "zh_CN", "ja_JP", "ko_KR", "ar_AA", "he_IL", "hi_IN"]
OTHER_SCRIPTS += ["th_TH", "vi_VN"]
# 9 is a digit, A a capital, a a small letter, W a word and C a currency.
_FIGURES = """9 9 9 99 99 999 9999 99999 999999 999999999999 9.99 9.99 9.99 99.99 99.99 99.99 999.99
0.00 9.00 99.00 9,99 99,99 999,99 9.9 .99 9.999 9,999.99 9.999,99 9'999.99 999,999 9,999,999 -9.99
9,99- (9.99) (999) C9.99 C9.99 C99.99 C99.99 C999.00 C9,999 99,99C C 9% 99% 9.99% 9x x9 @9.99 9.99A
99/99/9999 99/99/2099 99-99-99 9/99/99 99.99.2099 2099-99-99 1999 2099 99:99 9:99 99:99:99 9:99PM
999-9999 999-999-9999 (999)999-9999 99-9999999 +99 9. 9) (9) [99] #9999 #99 AA9999 A9A9 AA-99999 9AA
999a 999ml 9.9kg 99oz 99th 9/9 XXXXXXXX9999 ******9999 A. A.A. AAA AA A A a (a) W@W.com www.W.com
W/W W-W W-W W_W http://W.org/W W's W’s W.W W&W W=9 W:9999 W#99 <W> {W} & & - - – — * : : = / @ # |
+ • ... ***** ---- ==== 99° §9 © W® W™ 9.9±9.9 ± ± × 9×9 ≤9 ≥99 <0.001 0.999 0.99 (99.9) 99.9% (9%)
9µg 9½ ¼ ¾ 99¢ W(AA) (AAA) W:W W:9.99 W#:999 AA999999999999 9999999999999 99-9999999-A (999999-A)
9999-9999 99999-9999 A-99 9AAA99A 9A 9.99* *9.99 9*9.99 9.9999 99.999 1 1 1 2 0 0.00 1.00 C0.00
W(s) W.W. W,W W/9 9/9 9–99 9999–9999 W—W W's W't I'm <<W>> *** ** -- 9" 9' 9:99am 99AAA2099
9x9.99 C9.00"""
FIGURES = _FIGURES.split()
_COMMON = """the the the the the the of of of of and and and to to to in in a a is for for that on
with as by be at or this are from was it not an will have we you your our all no if I"""
_TRADE = """total total total subtotal sub tax tax sales vat gst cash change due balance amount paid
payment card credit debit visa mastercard tender tendered tip gratuity service charge discount
savings coupon rounding net gross incl excl qty quantity price unit item items description code no
ref auth approved approval terminal trans transaction invoice receipt bill order check table guest
guests server cashier register store tel phone fax date time thank you please come again visit
customer copy member account number name address city state zip street road ave blvd suite inc ltd
co corp company to from subject cc re attn page signature title dept project brand product type
comments yes other cost rate per each ea lb oz pk pcs reg lg sm med chicken beef pork fish shrimp
cheese salad soup rice noodle burger pizza fries sandwich bread egg milk coffee tea water soda coke
beer wine juice iced hot sauce grill cafe restaurant bar market organic fresh green red white
jan feb mar apr may jun jul aug sep oct nov dec mon tue wed thu fri sat sun am pm mr ms dr id"""
COMMON, TRADE = _COMMON.split(), _TRADE.split()
ENDINGS = [",", ",", ",", ",", ".", ".", ".", ":", ":", ":", ";", "!", "?", "-", ".,", "*", ")"]
PAIRS = ["()", "()", "()", '""', '""', "“”", "“”", "''", "‘’", "[]", "«»", "„“"]
RARE_SIGNS = "²²³÷≠≈₹₽₺₩‰·→✓□□□■†¶¡¿ªºαβΔΩ"  # The network must call these unknown.
_SIGN_SETS = {
    "9": "000112" + string.digits,
    "A": string.ascii_uppercase,
    "a": string.ascii_lowercase,
    "C": ["$"] * 7 + ["€", "€", "£", "£", "RM", "RM", "¥", "Rs."],
}


@cache
def _phrases(locale: str) -> list[str]:
    """Names, firms and lines of addresses."""
    fake = Faker(locale)
    fake.seed_instance(0)
    count = 4000 if locale == "en_US" else 400
    made = [make() for make in (fake.name, fake.company, fake.address) for _ in range(count)]
    return [line.strip() for phrase in made for line in phrase.splitlines() if line.strip()]


@cache
def _word_lists(locale: str) -> list[list[str]]:
    """Each is drawn from as often as the next, so rare words are read and not guessed."""
    names = [word for phrase in _phrases(locale) for word in phrase.split() if word.isalpha()]
    if locale == "en_US":
        folder = unpacked("scowl") / "usr/share/dict/scowl"
        basic, usual, rare, proper = (
            [word for word in (folder / name).read_text().split() if word.isalpha()]
            for name in (
                "english-words.10",
                "english-words.20",
                "english-words.35",
                "english-upper.50",
            )
        )
        return [COMMON, COMMON, COMMON, TRADE, basic, basic, basic, usual, rare, proper + names]
    stop_words = sorted(import_module(f"spacy.lang.{locale[:2]}.stop_words").STOP_WORDS)
    words = Faker(locale).get_words_list()
    return [names, *([word for word in some if word.isalpha()] for some in (stop_words, words))]


@cache
def _prose() -> list[str]:
    """The words of WordNet's definitions and examples, in their order."""
    folder = unpacked("wordnet-base") / "usr/share/wordnet"
    text = "".join(path.read_text() for path in sorted(folder.glob("data.*")))
    glosses = (gloss.replace('"', "").split("; ") for gloss in re.findall(r"\| (.*?) *\n", text))
    sentences = (part for parts in glosses for part in parts if part)
    return " ".join(
        part[0].upper() + part[1:] + "." if len(part) % 3 == 0 else part + "," * (len(part) % 2)
        for part in sentences
    ).split()


def _word(locale: str) -> str:
    return random.choice(random.choice(_word_lists(locale)))


def figure() -> str:
    return "".join(
        _word("en_US") if sign == "W" else random.choice(_SIGN_SETS.get(sign, sign))
        for sign in random.choice(FIGURES)
    )


def _token(locale: str, figures: float, capitals: float, trade: float) -> str:
    if random.random() < figures:
        return figure()
    if random.random() < 0.02:
        signs = random.choice([string.ascii_letters, string.ascii_uppercase + string.digits])
        return "".join(random.choices(signs, k=random.randint(1, 7)))
    if random.random() < 0.01:
        return random.choice(string.punctuation)
    word = random.choice(TRADE) if random.random() < trade else _word(locale)
    if trade and random.random() < 0.1:  # Tills drop vowels.
        word = word[0] + "".join(letter for letter in word[1:] if letter not in "aeiou")
    word = word.capitalize() if random.random() < capitals else word
    if random.random() < 0.03:
        word = word.join(random.choice(PAIRS))
    return word + random.choice(ENDINGS) if random.random() < 0.15 else word


def _with_surprise(token: str, accents: float) -> str:
    """A sign or an accent that no context foretells, so that the network must look for it."""
    draw, at = random.random(), random.randrange(len(token))
    if draw < 0.005:
        at, sign = random.choice([0, at, len(token)]), random.choice(RARE_SIGNS)
        return token[:at] + random.choice([sign, sign, f" {sign} "]) + token[at:]
    if draw < accents:
        for at in random.sample(range(len(token)), len(token)):
            if letters := ACCENTED.get(token[at]):
                return token[:at] + random.choice(letters) + token[at + 1 :]
    return token


def latin_text(*, is_receipt: bool = False, accents: float = 0.03) -> str:
    locale, draw = random.choice(LOCALES), random.random()
    if draw < 0.008:  # A rule of signs.
        signs = random.choice(["-", "-", "=", "*", ".", "- ", ". ", "* ", "~"])
        return (signs * random.randint(4, 24)).strip()
    if draw < 0.12:
        tokens = random.choice(_phrases(locale)).split()
    elif draw < (0.2 if is_receipt else 0.45):
        start = random.randrange(len(_prose()) - 9)
        tokens = _prose()[start : start + random.randint(2, 9)]
        tokens = [token.capitalize() for token in tokens] if random.random() < 0.15 else tokens
    else:
        figures = random.choice([0.15, 0.3, 0.5, 0.9] if is_receipt else [0.02, 0.05, 0.2, 0.8])
        capitals = random.choice([0.3, 0.95] if is_receipt else [0.08, 0.15, 0.9])
        trade = 0.4 * (locale == "en_US" and (is_receipt or capitals > 0.5))
        count = random.choice([1, 1, 1, 2, 2, 3, 4, 5 if is_receipt else 7])
        tokens = [_token(locale, figures, capitals, trade) for _ in range(count)]
    if random.random() < (0.45 if is_receipt else 0.25):
        tokens = [token.upper() for token in tokens]
    return " ".join(_with_surprise(token, accents).strip() for token in tokens)[:48].strip()


def foreign_words() -> str:
    locale = random.choice(OTHER_SCRIPTS)
    words = [_word(locale) for _ in range(random.randint(1, 3))]
    text = " ".join(word for word in words if not word.isascii())[:24].strip()
    return (text.upper() if random.random() < 0.2 else text) or foreign_words()
