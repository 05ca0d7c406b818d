"""Describe segments of text by their shape and their surroundings. Lengths are in text heights."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from ocr_assets.model.geometry import Line
from ocr_assets.stages.layout.forms.trees import Features, Numbers
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.text.vocabulary import word_list

FAR = 60.0  # Stands for the distance to something that is not there.
COLONS = (":", "：")


_WORD_CLASSES = {
    "key": ("form_keys",),
    "weak_key": ("form_keys", "weak_form_keys"),
    "name": ("given_names", "titles", "legal_forms", "street_words"),
    "joining": ("joining_words", "determiners", "links"),
}
_PUNCTUATION = ":：.,;#()?*"


@cache
def _classes_by_word() -> dict[str, set[str]]:
    classes: dict[str, set[str]] = {}
    for name, kinds in _WORD_CLASSES.items():
        for word in frozenset().union(*map(word_list, kinds)):
            classes.setdefault(word, set()).add(name)
    return classes


def _bare(word: str) -> str:
    return word.lower().removesuffix("(s)").strip(_PUNCTUATION)


def has_key_word(text: str) -> bool:
    return not word_list("form_keys").isdisjoint(map(_bare, text.split()))


@lru_cache(maxsize=8192)  # Most texts are described as a word, as a phrase and as a block.
def _shape(text: str) -> dict[str, float]:
    words, known = text.split(" "), _classes_by_word()
    letters = sum(map(str.isalpha, text))
    classes = [known.get(_bare(word).rpartition("/")[2], ()) for word in words]
    counts = [name for of_word in classes for name in of_word]
    return {
        "words": len(words),
        "characters": len(text),
        "letters": letters / len(text),
        "digits": sum(map(str.isdigit, text)) / len(text),
        "capitals": sum(map(str.isupper, text)) / max(letters, 1),
        "starts_small": text[0].islower(),
        "starts_digit": text[0].isdigit(),
        "starts_bracket": text[0] == "(",
        "ends_colon": text.endswith(COLONS),
        "ends_sign": text[-1] in "#?",
        "ends_stop": text[-1] == ".",
        "ends_open": text[-1] in ",-&/",
        "ends_bracket": text[-1] == ")",
        "ends_digit": text[-1].isdigit(),
        "has_initial": any(word[1:2] == "." and word[0].isupper() for word in words),
        "key_words": counts.count("key") / len(words),
        "weak_key_words": counts.count("weak_key") / len(words),
        "name_words": counts.count("name") / len(words),
        "joining_words": counts.count("joining") / len(words),
        "starts_key": "weak_key" in classes[0],
        "ends_key": "key" in classes[-1],
        "ends_joining": "joining" in classes[-1],
    }


def prefixed(prefix: str, features: Features, indexes: Numbers) -> Features:
    return {f"{prefix}_{name}": values[indexes] for name, values in features.items()}


class Segments:
    """Words, phrases, or blocks of so many `rows` of phrases."""

    def __init__(
        self, segments: Sequence[Line], rulings: Rulings, rows: Sequence[int] = ()
    ) -> None:
        self._rows = np.array(rows or [1] * len(segments), float)
        self.segments, self._unit = segments, rulings.text_height
        self.x0, self.y0, self.x1, self.y1 = (
            np.array([segment.box for segment in segments]).T / self._unit
        )
        self.middle, self.centre = (self.y0 + self.y1) / 2, (self.x0 + self.x1) / 2
        self._across = rulings.across.as_arrays() / self._unit
        self._down = rulings.down.as_arrays() / self._unit

    @cached_property
    def own(self) -> Features:
        """What each is like by itself."""
        shapes = [_shape(segment.text) for segment in self.segments]
        columns = np.array([list(shape.values()) for shape in shapes], float).T
        shape = dict(zip(shapes[0], columns, strict=True))
        shape["rows"] = self._rows
        shape["confidence"] = np.array(
            [min([word.confidence for word in segment.words]) for segment in self.segments]
        )
        level, start, end = self._across
        is_under = (start < self.centre[:, None]) & (self.centre[:, None] < end)
        drop = level - self.y1[:, None]
        is_on_line = (abs(drop) < 0.6) & (end > self.x1[:, None])
        return shape | {
            "width": self.x1 - self.x0,
            "size": (self.y1 - self.y0) / shape["rows"],
            "pitch": (self.x1 - self.x0) * shape["rows"] / shape["characters"],
            "ruling_below": _least(drop, is_under & (drop > -0.5)),
            "ruling_above": _least(
                self.y0[:, None] - level, is_under & (level < self.middle[:, None])
            ),
            "line_before": _least(self.x0[:, None] - start, is_under & (abs(drop) < 0.6)),
            "line_after": _least(end - self.x1[:, None], is_under & (abs(drop) < 0.6)),
            "blank_after": _least(start - self.x1[:, None], is_on_line & ~is_under),
        }

    @cached_property
    def gaps_right(self) -> Numbers:
        """From each to every other that lies to its right in the same row; else FAR."""
        shared = np.minimum.outer(self.y1, self.y1) - np.maximum.outer(self.y0, self.y0)
        is_right = (shared > 0.1) & (self.x0 > self.x1[:, None] - 1.5)
        is_right &= self.centre > self.centre[:, None]
        return np.where(is_right, np.minimum(self.x0 - self.x1[:, None], FAR - 1), FAR)

    @cached_property
    def gaps_below(self) -> Numbers:
        """From each to every other that lies below it, or nearly so; else FAR."""
        shared = np.minimum.outer(self.x1, self.x1) - np.maximum.outer(self.x0, self.x0)
        is_below = (shared > -0.5) & (self.y0 > self.y1[:, None] - 0.6)
        is_below &= self.middle > self.middle[:, None]
        return np.where(is_below, np.minimum(self.y0 - self.y1[:, None], FAR - 1), FAR)

    @cached_property
    def _nearest(self) -> dict[str, tuple[Numbers, Numbers]]:
        """On each side, the nearest neighbour and the gap to it."""
        right, below = self.gaps_right, self.gaps_below
        sides = {"right": right, "left": right.T, "below": below, "above": below.T}
        return {side: (gaps.argmin(axis=1), gaps.min(axis=1)) for side, gaps in sides.items()}

    @cached_property
    def _weights(self) -> dict[str, Numbers]:
        """For a mean over the others in its column or row, in which the near ones count most."""
        found = {}
        for side, gaps in ("column", self.gaps_below), ("row", self.gaps_right):
            weights = (gaps < FAR) / (2 + abs(gaps))
            weights = weights + weights.T
            found[side] = weights / (weights.sum(axis=1, keepdims=True) + 1e-9)
        return found

    @cached_property
    def place(self) -> Features:
        """Where each lies on the page and among the others."""
        features = {
            "indent": self.x0 - self.x0.min(),
            "from_top": self.y0 - self.y0.min(),
            "from_bottom": self.y1.max() - self.y1,
            "off_centre": abs(self.centre - (self.x0.min() + self.x1.max()) / 2),
        }
        is_right, is_below = self.gaps_right < FAR, self.gaps_below < FAR
        features |= {"right_count": is_right.sum(axis=1), "left_count": is_right.sum(axis=0)}
        features |= {"below_count": is_below.sum(axis=1), "above_count": is_below.sum(axis=0)}
        features |= {f"{side}_gap": gap for side, (_, gap) in self._nearest.items()}
        for side in "below", "above":
            nearest = self._nearest[side][0]
            features[f"{side}_left_shift"] = abs(self.x0[nearest] - self.x0)
            features[f"{side}_centre_shift"] = abs(self.centre[nearest] - self.centre)
        return features

    def in_context(self, described: Features) -> Features:
        """Its place, with the `described` features of its neighbours, its row and its column."""
        table = np.array(list(described.values()))
        around = {
            side: np.where(gap < FAR, table[:, nearest], -1)
            for side, (nearest, gap) in self._nearest.items()
        }
        around |= {side: table @ weights.T for side, weights in self._weights.items()}
        return self.place | {
            f"{side}_{name}": values
            for side, rows in around.items()
            for name, values in zip(described, rows, strict=True)
        }

    def between(self, first: Numbers, second: Numbers) -> Features:
        """How the second of each pair lies to the first."""
        level, start, end = self._across
        x = (np.maximum(self.x0[first], self.x0[second]) + 0.5)[:, None]
        is_between_rows = (self.middle[first, None] < level) & (level < self.middle[second, None])
        horizontal = (is_between_rows & (start < x) & (x < end)).sum(axis=1)
        level, start, end = self._down
        y = self.middle[second, None]
        is_between_columns = (self.centre[first, None] < level) != (
            self.centre[second, None] < level
        )
        shared = np.minimum(self.x1[first], self.x1[second])
        shared -= np.maximum(self.x0[first], self.x0[second])
        width = self.x1 - self.x0 + 1e-9
        own = self.own
        return {
            "gap_x": self.x0[second] - self.x1[first],
            "gap_y": self.y0[second] - self.y1[first],
            "left_shift": self.x0[second] - self.x0[first],
            "centre_shift": abs(self.centre[second] - self.centre[first]),
            "right_shift": self.x1[second] - self.x1[first],
            "overlap": shared / np.minimum(width[first], width[second]),
            "top_shift": abs(self.y0[second] - self.y0[first]),
            "bottom_shift": abs(self.y1[second] - self.y1[first]),
            "size_change": abs(own["size"][second] - own["size"][first]),
            "pitch_change": abs(own["pitch"][second] - own["pitch"][first]),
            "capitals_change": abs(own["capitals"][second] - own["capitals"][first]),
            "horizontal_rulings": horizontal,
            "vertical_rulings": (is_between_columns & (start < y) & (y < end)).sum(axis=1),
            **prefixed("first", own, first),
            **prefixed("second", own, second),
        }


def _least(values: Numbers, is_counted: Numbers) -> Numbers:
    least: Numbers = values.min(axis=1, where=is_counted, initial=FAR)
    return least
