"""Find in a page's pixels what later stages need: rules, tick boxes, pictures and its look."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from ocr_assets.geometry import Line
from ocr_assets.page import Marks


def find_marks(image: NDArray[Any], lines: Sequence[Line], *, has_text: bool = True) -> Marks:
    """`image` is the upright page, grey or BGR; `lines` and the result are in its pixels.

    A born-digital page comes without its text, which `has_text` then says.
    """
    return Marks()
