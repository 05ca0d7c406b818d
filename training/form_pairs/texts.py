"""The keys, values and sentences of generated forms."""

import random
import string
from pathlib import Path

import yaml

from ocr_assets.text.vocabulary import word_list

_LISTS = yaml.safe_load(Path(__file__).with_name("words.yaml").read_text("utf-8"))
KEYS = {kind: keys.split(", ") for kind, keys in _LISTS.pop("keys").items()}
WORDS = {kind: words.split(", ") for kind, words in _LISTS.items()}
GIVEN_NAMES = sorted(name.title() for name in word_list("given_names"))
KEY_WORDS = sorted(word_list("form_keys", "en") | word_list("weak_form_keys"))
KEY_KINDS = {
    "person": 6,
    "thing": 7,
    "date": 4,
    "code": 4,
    "firm": 2.5,
    "count": 2.5,
    "money": 2,
    "measure": 3,
    "place": 2,
    "phone": 1.5,
    "address": 1,
    "answer": 1,
    "sentence": 1,
    "time": 0.4,
    "email": 0.3,
}

# 9 is a digit and A a capital. A name in braces is a word of that kind.
_FORMATS = {
    "person": "{given} {name}|{given} {name}|{given} A. {name}|A. A. {name}|A. {name}|A.A. {name}"
    "|Mr. {given} {name}|Dr. A. {name}|{name}, {given}|{given} {name}, Esq.|{name}|AAA"
    "|A. {name}/A. {name}|{given} {name}, {given} {name}|Ms. {given} A. {name}",
    "firm": "{name} {trade}|{name} {Noun} {trade}|{name} & {name}|{name}|AAA|{name}'s|AA {trade}"
    "|{Noun} {trade}|{name}, {name} & {name}|The {name} {trade}|{Noun} {Noun}",
    "date": "9/99/99|99/99/99|9/9/99|99/99/2099|99-99-99|{month} 99, 1999|{month} 9, 2099|9/99"
    "|99 {month} 2099|2099-99-99|99.99.2099|{month} 1999|{mon}. 99, 1999|99-{mon}-99|9/99 - 9/99"
    "|9/99/99 99:99:99|{mon} 99 1999 9:99 PM",
    "time": "9:99|99:99|9:99 PM|99:99 a.m.|9:99pm",
    "phone": "(999) 999-9999|999-999-9999|999/999-9999|999-9999|999 999 9999|+99 99 9999 9999",
    "code": "9999|99999|999-99|AA-9999|A999|99-9999-99|9999999|AA 999|#999|999A|99/999|9999-AA|A-9",
    "count": "9|9|9|99|99|99|999|999|9,999|99,999|9999|99/9|999/99",
    "money": "$999.99|$9,999|$99,999.99|99.99|9.99|999.99|9,999.99|$ 9,999|$9.99|99,99|€99.99|-0-",
    "measure": "9.9|99.9|.999|9.99|999|99|99 {unit}|9.9 {unit}|999{unit}|99%|99.9%|99-99|<9.9"
    "|99.9 ± 9.9|9 x 99|(9.9)",
    "place": "{name}|{name}|{name}, AA|AA|{Noun} {name}|{name}, A.A.|New {name}|{name}, {name}",
    "street": "999 {name} {street}|99 {Noun} {street}|P.O. Box 9999|9999 A. {name} {street}",
    "town": "{name}, AA 99999|{name}, {name} 99999|99999 {name}|{name} AA9 9AA",
    "email": "{noun}@{noun}.com|{noun}.{noun}@{noun}.org|www.{noun}.com",
    "thing": "{Noun}|{Noun}|{name}|{Noun} {Noun}|{Noun} {noun}|{name} {Noun}|{name} {Noun} 999"
    "|{Noun} {Noun} {Noun}|{name} {Noun} {Noun} {Noun}|{Noun} {filler} {noun} {noun}|{answer}"
    "|99 {unit} {noun}|{Noun} - {Noun} {noun}|{Noun} ({name})|AAA {Noun}|{noun} {noun}"
    "|{Noun}/{Noun}"
    "|{Noun} {term}|{name} {term} {Noun}|{Noun}, {noun}, {noun} and {noun}|{name} 999's {Noun}"
    "|{Noun} {noun} {filler} {verb} {noun} {filler} {noun}|$9.99 {noun} {noun}|99% {noun}",
    "answer": "{answer}",
    "key": "{name}|{name} {noun}|{Noun} {noun}|{Noun}|AAA|{name} {term}|{Noun} {term}|{term}|A.A. #"
    "|{term} {filler} {noun}|{name} ({unit})|% {Noun}|{name}. {term}|AAA {term}|{term}/{term}"
    "|{Noun} 9|{Noun}|{name}|2099 {term}",
    "title": "{Noun} {title}|{Noun} {Noun} {title}|{name} {Noun} {title}|{title} for {Noun} {Noun}",
    "stray": "99999999|999999999|Form 999 (Rev. 9/99)|AA-999|- 9 -|Page 9 of 9|Confidential|Copy|9"
    "|Received|{mon} 99 1999|A|Draft|(over)|{name}|*|P.99|For office use only",
}
FORMATS = {kind: formats.split("|") for kind, formats in _FORMATS.items()}


class Texts(dict):
    """Also the mapping that fills in a format's braces."""

    def __init__(self, generator: random.Random):
        self.random = generator
        # Real forms ask for much that no list has.
        self.made_up_keys = generator.choice([0.1, 0.2, 0.3, 0.4, 0.7])

    def __missing__(self, kind):
        if kind == "name":
            syllables = self.random.choices(WORDS["syllables"], k=self.random.choice([2, 2, 3]))
            return "".join(syllables).title()
        if kind == "given":
            return self.random.choice(GIVEN_NAMES) if self.random.random() < 0.75 else self["name"]
        if kind == "term":
            return self.random.choice(KEY_WORDS).title()
        if kind == "mon":
            return self["month"][:3]
        if kind == "Noun":
            return self["noun"].title()
        return self.random.choice(WORDS.get(kind) or WORDS[f"{kind}s"])

    def kind(self):
        return self.random.choices(list(KEY_KINDS), list(KEY_KINDS.values()))[0]

    def key(self, kind):
        key, draw = self.random.choice(KEYS[kind]), self.random.random()
        if self.random.random() < self.made_up_keys:
            return self.value("key")
        if " " in key or len(key) < 4 or draw > 0.4:
            return key
        longer = ["{qualifier} %s"] * 3 + ["{Noun} %s", "%s of {noun}", "%s {hint}", "%s/{Noun}"]
        text = self.random.choice(longer).format_map(self).replace("%s", key.lower())
        return text[0].upper() + text[1:]

    def format_of(self, kind):
        """For a column, whose values look alike."""
        return self.random.choice(FORMATS[kind]) if kind in FORMATS else None

    def value(self, kind, form=None):
        if kind == "sentence":
            return self.sentence(self.random.randint(3, 12))
        if kind == "address":
            return f"{self.value('street')}, {self.value('town')}"
        signs = {"9": string.digits, "A": string.ascii_uppercase}
        form = form or self.format_of(kind)
        filled = (self.random.choice(signs[sign]) if sign in signs else sign for sign in form)
        return "".join(filled).format_map(self)

    def sentence(self, length):
        kinds = self.random.choices(["filler", "noun", "verb", "other"], [9, 6, 4, 1], k=length)
        words = [
            self.value(self.random.choice(["count", "thing", "measure", "firm"]))
            if kind == "other"
            else self[kind] + "," * (self.random.random() < 0.04)
            for kind in kinds
        ]
        text = " ".join(words).rstrip(",")
        return text[0].upper() + text[1:] + "." * (self.random.random() < 0.8)

    def paragraph(self, length):
        count = 1 + length // 16
        return " ".join(self.sentence(max(length // count, 2)) for _ in range(count))
