"""Describe segments of text by their shape and their surroundings. Lengths are in text heights."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from ocr_assets.model.geometry import Line
from ocr_assets.stages.layout.forms.trees import Features, Numbers
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.text.vocabulary import word_list

FAR = 60.0  # Stands for the distance to something that is not there.
COLONS = (":", "：")


def is_key_word(word: str) -> bool:
    return word.lower().strip(":：.,#()") in word_list("form_keys")


@lru_cache(maxsize=4096)  # Most texts are described as a word, as a phrase and as a block.
def _shape(text: str) -> dict[str, float]:
    words = text.split(" ")
    letters = sum(map(str.isalpha, text))
    is_key = [is_key_word(word) for word in words]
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
        "has_initial": any(word[1:] == "." for word in words),
        "key_words": sum(is_key) / len(is_key),
        "ends_key": is_key[-1],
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
            "size": (self.y1 - self.y0) / shape["rows"],
            "pitch": (self.x1 - self.x0) * shape["rows"] / shape["characters"],
            "ruling_below": _least(drop, is_under & (drop > -0.5)),
            "ruling_above": _least(
                self.y0[:, None] - level, is_under & (level < self.middle[:, None])
            ),
            "line_before": _least(self.x0[:, None] - start, is_under & (abs(drop) < 0.6)),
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

    def in_context(self, described: Features) -> Features:
        """Where each lies, with the `described` features of its nearest neighbour on each side."""
        features = {
            "indent": self.x0 - self.x0.min(),
            "from_top": self.y0 - self.y0.min(),
            "from_bottom": self.y1.max() - self.y1,
            "off_centre": abs(self.centre - (self.x0.min() + self.x1.max()) / 2),
        }
        right, below = self.gaps_right, self.gaps_below
        sides = {"right": right, "left": right.T, "below": below, "above": below.T}
        for side, gaps in sides.items():
            nearest, gap = gaps.argmin(axis=1), gaps.min(axis=1)
            features |= {f"{side}_gap": gap, f"{side}_count": (gaps < FAR).sum(axis=1)}
            for name, values in prefixed(side, described, nearest).items():
                features[name] = np.where(gap < FAR, values, -1)
        for side, gaps in (
            ("column", np.minimum(below, below.T)),
            ("row", np.minimum(right, right.T)),
        ):
            weights = (gaps < FAR) / (2 + abs(gaps))
            weights /= weights.sum(axis=1, keepdims=True) + 1e-9
            features |= {f"{side}_{name}": weights @ values for name, values in described.items()}
        return features

    def between(self, first: Numbers, second: Numbers) -> Features:
        """How the second of each pair lies to the first."""
        level, start, end = self._across
        x = (np.maximum(self.x0[first], self.x0[second]) + 0.5)[:, None]
        is_between_rows = (self.middle[first, None] < level) & (level < self.middle[second, None])
        horizontal = (is_between_rows & (start < x) & (x < end)).sum(axis=1)
        level, start, end = self._down
        y = self.middle[second, None]
        is_between_columns = (self.centre[first, None] < level) & (
            level < self.centre[second, None]
        )
        own = self.own
        return {
            "gap_x": self.x0[second] - self.x1[first],
            "gap_y": self.y0[second] - self.y1[first],
            "left_shift": self.x0[second] - self.x0[first],
            "centre_shift": abs(self.centre[second] - self.centre[first]),
            "right_shift": self.x1[second] - self.x1[first],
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
