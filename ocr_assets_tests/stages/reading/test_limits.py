import resource
import struct
import subprocess
import sys
import zlib

import pypdfium2 as pdfium
import pytest

from ocr_assets.model.files import MAX_FILE
from ocr_assets_tests.stages.reading.office_files import with_part, word_invoice


def png_that_claims(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(bytes(10**6)))
        + chunk(b"IEND", b"")
    )


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (2**31, 2**31))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore the cap on memory")
def test_files_past_a_limit_are_refused_under_a_cap_on_memory_and_time(project):
    project.add("huge.png", png_that_claims(60_000, 60_000))
    with (project.inbox / "huge.bin").open("wb") as sparse:
        sparse.truncate(50 * MAX_FILE)
    document = pdfium.PdfDocument.new()
    for _ in range(5001):
        document.new_page(100, 100).close()
    document.save(project.inbox / "long.pdf")
    word_invoice(bomb := project.inbox / "bomb.docx")
    with_part(bomb, "word/document.xml", lambda xml: xml + b"<a/>" * 20_000_000)
    project.add("deep.html", "<div>" * 1_000_000)
    project.add("huge.html", "<p>words " * 3_000_000)
    project.add("fine.txt", "This one is read.")

    command = [sys.executable, "-m", "ocr_assets", "run", "--until", "ocr_text"]
    done = subprocess.run(
        command, env=project.environment(), preexec_fn=capped, capture_output=True
    )

    assert done.returncode == 3, done.stderr
    reasons = dict(project.sql("select name, reason from files where status = 'failed'"))
    assert sorted(reasons) == [
        *("bomb.docx", "deep.html", "huge.bin", "huge.html", "huge.png", "long.pdf")
    ]
    assert "more XML than the limit" in reasons["bomb.docx"]
    assert "nested too deeply" in reasons["deep.html"]
    assert "20 MiB" in reasons["huge.html"]
    assert "1 GiB" in reasons["huge.bin"]
    assert "250 megapixels" in reasons["huge.png"]
    assert "5,000" in reasons["long.pdf"]
