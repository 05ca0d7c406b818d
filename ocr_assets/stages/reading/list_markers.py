"""What stands before the items of a list."""

from string import ascii_lowercase

BULLET = "•"
_ROMAN = (
    *((1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l")),
    *((40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")),
)
_MAX_IN_LETTERS = 4000


def numeral(number: int, style: str) -> str:
    """The styles have Word's names, such as `lowerLetter`. Any other gives digits."""
    if not (style.endswith(("Letter", "Roman")) and 0 < number < _MAX_IN_LETTERS):
        return f"{number:02}" if style == "decimalZero" else str(number)
    if style.endswith("Letter"):
        rounds, index = divmod(number - 1, len(ascii_lowercase))
        text = ascii_lowercase[index] * (rounds + 1)
    else:
        text = ""
        for value, letters in _ROMAN:
            count, number = divmod(number, value)
            text += letters * count
    return text.upper() if style.startswith("upper") else text


LETTER_STYLES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
"""As HTML and OpenDocument name them."""
