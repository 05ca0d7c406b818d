"""Made-up words, names and figures, and a page to set them on that OCR then damages."""

import random
import re
from datetime import date, timedelta
from decimal import Decimal

from babel.dates import format_date
from stdnum import iban
from stdnum.de import vat

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, Line, Word, in_rows
from ocr_assets.model.page import Page
from ocr_assets.text.vocabulary import word_list

CENT = Decimal("0.01")
WIDE, HIGH, PITCH = 10, 18, 24
"""A letter's width and height, and the distance between rows."""
STREETS = {
    "en": ["{n} {w} Street", "{n} {w} Rd", "{n}{n} N {w} Ave, Suite {n}", "{n} {w} Close"],
    "de": ["{w}straße {n}", "{w}weg {n}", "Am {w} {n}"],
    "it": ["Via {w} {n}", "Piazza {w}, {n}"],
    "fr": ["{n} rue {w}", "{n}, avenue de {w}"],
    "es": ["Calle {w} {n}", "Avda. {w}, {n}"],
    "nl": ["{w}straat {n}", "{w}laan {n}"],
    "pt": ["Rua {w} {n}"],
}
CREDIT_TITLES = word_list("credit_titles") | word_list("weak_credit_titles")
CONFUSIONS = dict(zip("OolIeEMtaSBnrcu", "0a1lcFHfo58mtev", strict=True))
DIGIT_CONFUSIONS = dict(zip("0135689", "8786535", strict=True))


class Printer:
    """The keys come from the class's own words; those that it lacks are played by nonsense."""

    def __init__(self, seed, intents):
        self.random = random.Random(seed)
        self.language = self.pick("en", "en", "en", *STREETS)
        self.intents = intents
        self.day = date(2012, 1, 1) + timedelta(self.random.randrange(5000))
        styles = "d MMM yyyy", "d MMMM yyyy", "yyyy-MM-dd", "dd.MM.yyyy", "dd.MM.yy", "dd/MM/yyyy"
        self.date_style = self.pick(
            *styles, *["MMMdd''yy", "MMM d, yyyy"] * (self.language == "en")
        )
        self.sign = self.pick("", "", "", "$" if self.language == "en" else "€")
        self.unknown_share = self.pick(0, 0, 0.02, 0.02, 0.05, 0.1, 0.5)
        self.cells = []
        self.row = 0.0

    def pick(self, *options):
        return self.random.choice(options)

    def maybe(self, probability):
        return self.random.random() < probability

    def number(self, low, high):
        return self.random.randint(low, high)

    def word(self):
        syllables = (self.pick(*"bdfgklmnprstvz") + self.pick(*"aeiou") for _ in range(3))
        return "".join(syllables)[: self.number(4, 6)].title()

    def words(self, low, high):
        return " ".join(self.word() for _ in range(self.number(low, high)))

    def sentence(self):
        return self.words(3, 7).capitalize() + self.pick("", ".", "!")

    def key(self, intent, level="keywords"):
        lists = [getattr(words, level) for name, words in self.intents if name == intent]
        own = [word for by_language in lists for word in by_language.get(self.language, ())]
        mixed = [word for by_language in lists for words in by_language.values() for word in words]
        known = [word for word in own or mixed if word.isascii() or own]
        known = [word for word in known if word not in CREDIT_TITLES]
        if not known or self.maybe(self.unknown_share):
            return self.words(1, 2)
        # The commonest words stand first in their lists.
        return self.pick(*known[: self.pick(2, len(known))]).title()

    def name(self, form_share):
        trade = self.pick(*sorted(word_list("trades") | word_list("business_words"))).title()
        name = self.words(1, 2)
        name = self.pick(name, name, f"{name} {trade}", f"{trade} {name}")
        form = self.pick("Ltd", "Inc.", "LLC", "GmbH", "S.r.l.", "SARL", "B.V.", "S.A.", "AG")
        return f"{name} {form}" if self.maybe(form_share) else name

    def person(self):
        return f"{self.pick(*sorted(word_list('given_names'))).title()} {self.word()}"

    def address(self):
        street = self.pick(*STREETS[self.language]).format(n=self.number(1, 99), w=self.word())
        code, town = self.number(10000, 99999), self.word()
        english = f"{town}, {self.pick('CA', 'TX')} {code}", f"{town} LS{code % 9} 4QT", town
        return [street, self.pick(*english) if self.language == "en" else f"{code} {town}"]

    def phone(self):
        digits = f"{self.number(200, 999)} {self.number(200, 999)} {self.number(1000, 9999)}"
        return self.pick("Tel. 0", "Tel: +31 ", "Phone ", "") + digits

    def code(self):
        serial = self.number(1, 10 ** self.number(2, 7))
        year = self.day.year
        return self.pick(f"{serial}", f"{serial:06}", f"{year}/{serial}", f"KX-{year}-{serial}")

    def tax_id(self):
        digits = str(self.number(10**7, 10**8 - 1))
        checked = next(f"DE{digits}{last}" for last in range(10) if vat.is_valid(f"{digits}{last}"))
        return self.pick(checked, digits + "123")

    def iban(self):
        account = f"37040044{self.number(10**9, 10**10 - 1)}"
        return iban.format(f"DE{iban.calc_check_digits(f'DE00{account}')}{account}")

    def price(self, most):
        return self.number(50, most * 100) // (step := self.pick(1, 5, 50)) * step * CENT

    def money(self, value):
        text = f"{value:,.2f}"
        if self.language == "en":
            return self.sign + text
        return f"{text.translate(str.maketrans(',.', '.,'))} {self.sign}".strip()

    def date(self, days_later=0):
        return format_date(self.day + timedelta(days_later), self.date_style, self.language)

    def put(self, text, column, *, align=0.0, size=1.0, confidence=None, rows_down=0.0):
        """`align` is the share of the text that lies left of the column."""
        if text:
            left = column - align * len(text) * size
            self.cells.append((text, left, self.row + rows_down, size, confidence))

    def line(self, text, column=0, **options):
        self.put(text, column, **options)
        self.row += options.get("size", 1) if text else 0

    def set_in_capitals(self):
        """All but what has a confidence of its own, which no till printed."""
        self.cells = [(text if rest[-1] else text.upper(), *rest) for text, *rest in self.cells]

    def document(self, label, width, damage):
        """`damage` is the share of letters that are misread; 0 for a born-digital page."""
        lines = [self._line(*cell, damage) for cell in self.cells if not self.maybe(damage / 2)]
        lines = [line for row in in_rows(lines) for line in row]
        height = max(line.box.y1 for line in lines) + 2 * PITCH
        page = Page(1, (width + 4) * WIDE, height, lines, "ppocr" if damage else "pdf_text")
        rows = {
            "ocr_text": [page.to_row()],
            "form_pairs": [],
            "language_tags": [{"language": self.language, "score": 1.0}],
            "classified_docs": [{"label": label}],
        }
        return Document("made up", rows)

    def _line(self, text, left, row, size, confidence, damage):
        top = (row + 2) * PITCH
        bottom = top + HIGH * size * self.random.uniform(1 - 2 * damage, 1 + 2 * damage)
        words = []
        for match in re.finditer(r"\S+", text):
            x0, x1 = ((left + 2 + edge * size) * WIDE for edge in match.span())
            read = "".join(self._read(letter, damage) for letter in match[0])
            exponent = self.random.uniform(*((-4.5, -1.6) if read == match[0] else (-2.3, -0.6)))
            read_so = confidence or (1 - 10**exponent if damage else 1.0)
            words.append(Word(read or match[0], Box(x0, top, x1, bottom), read_so))
        return Line.of(words)

    def _read(self, letter, damage):
        if letter.isdigit():
            return DIGIT_CONFUSIONS.get(letter, letter) if self.maybe(damage / 4) else letter
        if letter in ".,/'":
            return "" if self.maybe(damage / 4) else letter
        return CONFUSIONS.get(letter, letter) if self.maybe(damage) else letter
