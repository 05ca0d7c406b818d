import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.stages.ocr.ppocr.bands import STEP, features_of


@given(st.lists(st.integers(1, 120), min_size=1, max_size=40))
def test_each_line_gets_back_its_own_steps_however_it_was_cut_and_packed(lengths):
    def crop(line, steps):
        columns = [(line, step, 0) for step in range(steps) for _ in range(STEP)]
        return np.array([columns] * 2, np.uint8)

    def network(pixels, membership):
        assert membership.sum(axis=0).max() == 1, "no step belongs to two lines"
        return pixels[0, ::STEP, :2]

    found = features_of([crop(*line) for line in enumerate(lengths)], 32 * STEP, network)

    expected = [[[line, step] for step in range(steps)] for line, steps in enumerate(lengths)]
    assert [features.tolist() for features in found] == expected
