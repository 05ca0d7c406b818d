"""Write the font of a searchable PDF's invisible words. Install `fonttools` first.

python -m training.blank_font
"""

from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ocr_assets.tools.export.hidden_text import ADVANCE, DESCENT, EM, FONT

ASCENT = EM - DESCENT
EPOCH = timestampSinceEpoch(0)  # So that each run gives the same bytes.


def main() -> None:
    # Viewers take a selection's extent from the outline, so it has one, of no area.
    pen = TTGlyphPen(None)
    pen.moveTo((0, -DESCENT))
    pen.lineTo((ADVANCE, ASCENT))
    pen.closePath()
    names = [".notdef", "blank"]
    builder = FontBuilder(EM)
    builder.updateHead(created=EPOCH, modified=EPOCH)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(" "): "blank"})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (ADVANCE, 0)))
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable({"familyName": "Hidden", "styleName": "Regular", "psName": "Hidden"})
    builder.setupOS2(fsType=0, usWinAscent=ASCENT, usWinDescent=DESCENT)
    builder.setupPost()
    builder.save(FONT)


if __name__ == "__main__":
    main()
