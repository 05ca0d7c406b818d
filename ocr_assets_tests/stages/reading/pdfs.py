"""PDFs written operator by operator, for what PDF libraries will not make."""

_FONT = "/Type /Font /Subtype /Type1 /BaseFont /Helvetica"


def text(words, x=40, y=200, size=12, font="F"):
    return f"BT /{font} {size} Tf {x} {y} Td ({words}) Tj ET\n"


def stream(content, entries=""):
    return f"<< {entries} /Length {len(content)} >>\nstream\n{content}\nendstream"


def write_pdf(path, *pages, form="", form_entries="", annotations="", to_unicode=None, turn=0):
    """Each page is 400 by 300 points, and may use these resources:

    /F is Helvetica in Windows-1252, and /G is Helvetica in Adobe's standard encoding, whose codes
    mean what `to_unicode` says, as do those of /Symbol.
    /Faint and /Clear set the opacity, /Off and /On are layers, /Form
    draws `form`, /Masked masks with it, and /Absent is a Chinese font that is not embedded.
    """
    pairs = " ".join(
        f"<{code:02x}> <{letter.encode('utf-16-be').hex()}>"
        for code, letter in (to_unicode or {}).items()
    )
    cmap = "1 begincodespacerange <00> <FF> endcodespacerange "
    cmap += f"{len(to_unicode or {})} beginbfchar {pairs} endbfchar"
    absent = (
        "/Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H "
        "/DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light "
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >> >>]"
    )
    kids = " ".join(f"{8 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R /OCProperties "
        "<< /OCGs [4 0 R 5 0 R] /D << /OFF [4 0 R] >> >> >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>",
        f"<< /Font << /F << {_FONT} /Encoding /WinAnsiEncoding >> /Absent << {absent} >> "
        "/Symbol << /Type /Font /Subtype /Type1 /BaseFont /Symbol /ToUnicode 7 0 R >> "
        f"/G << {_FONT} /Encoding /StandardEncoding /ToUnicode 7 0 R >> >> "
        "/ExtGState << /Faint << /ca 0.3 >> /Clear << /ca 0 >> /Multiply << /BM /Multiply >> "
        "/Masked << /SMask << /S /Luminosity /G 6 0 R >> >> >> "
        "/Properties << /Off 4 0 R /On 5 0 R >> /XObject << /Form 6 0 R >> >>",
        "<< /Type /OCG /Name (Off) >>",
        "<< /Type /OCG /Name (On) >>",
        stream(form, f"/Subtype /Form /BBox [0 0 400 300] /Resources 3 0 R {form_entries}"),
        stream(cmap),
    ]
    for content in pages:
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 400 300] /Rotate {turn} "
            f"/Resources 3 0 R /Contents {len(objects) + 2} 0 R /Annots [{annotations}] >>",
            stream(content),
        ]
    return write_objects(path, objects)


def write_objects(path, objects):
    """They are numbered from 1, and the first is the catalogue."""
    body, table = "%PDF-1.7\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer << /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF"
    path.write_bytes((body + table + trailer).encode("latin-1"))
    return path
