"""Mails, archives and PDFs that hold other files."""

import io
import struct
import warnings
import zipfile
from email.message import EmailMessage

from PIL import Image, ImageDraw, ImageFont
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

from ocr_assets_tests.support import picture

END, FREE, FAT = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """Of names with their contents, as a dictionary or as pairs."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive, warnings.catch_warnings(action="ignore"):
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def locked_zip(files, password, open_files=None):
    import pyzipper

    buffer = io.BytesIO()
    with pyzipper.AESZipFile(buffer, "w", encryption=pyzipper.WZ_AES) as archive:
        archive.setpassword(password.encode())
        for name, content in files.items():
            archive.writestr(name, content)
    with pyzipper.AESZipFile(buffer, "a") as archive:
        for name, content in (open_files or {}).items():
            archive.writestr(name, content)
    return buffer.getvalue()


def message(text="Please see the attached.", files=None, subject="Papers", html=None, inline=None):
    mail = EmailMessage()
    mail["From"] = "Märta Lindqvist <marta@sender.example>"
    mail["To"] = "accounts@receiver.example"
    mail["Date"] = "Mon, 17 Mar 2025 10:00:00 +0000"
    mail["Subject"] = subject
    mail.set_content(text, cte="base64")
    if html:
        mail.add_alternative(html, subtype="html")
        for content_id, content in (inline or {}).items():
            mail.get_payload()[1].add_related(content, "image", "png", cid=f"<{content_id}>")
    for name, content in (files or {}).items():
        mail.add_attachment(as_bytes(content), "application", "octet-stream", filename=name)
    for number, part in enumerate(mail.walk()):
        if part.is_multipart():
            part.set_boundary(f"part-{number}-of-{len(subject)}")
    return mail


def eml(*arguments, **options):
    return message(*arguments, **options).as_bytes()


def forwarding(mail):
    head = b"From: a@b.example\nTo: c@d.example\nSubject: Fwd\nMIME-Version: 1.0\n"
    return (
        head + b'Content-Type: multipart/mixed; boundary="outer"\n\n--outer\n\nSee below.\n'
        b"--outer\nContent-Type: message/rfc822\n\n" + mail + b"\n--outer--\n"
    )


def mbox(*mails):
    return b"".join(b"From a@b.example Mon Mar 17 10:00:00 2025\n%s\n" % mail for mail in mails)


def pdf(text, files=None):
    buffer = io.BytesIO()
    canvas = Canvas(buffer, invariant=True)
    canvas.drawString(50, 700, text)
    canvas.save()
    return attached(buffer.getvalue(), files) if files else buffer.getvalue()


def attached(content, files, password=None):
    writer, buffer = PdfWriter(clone_from=io.BytesIO(content)), io.BytesIO()
    for name, attachment in files.items():
        writer.add_attachment(name, as_bytes(attachment))
    if password:
        writer.encrypt(password, algorithm="AES-256")
    writer.write(buffer)
    return buffer.getvalue()


def png(image):
    image.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def logo(width, height):
    image = Image.new("RGB", (width, height), "white")
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, height // 2, height // 2), "navy")
    font = ImageFont.load_default(min(width // 12, height // 4))
    draw.text((4, height * 0.55), "Lindqvist & Sons", "navy", font)
    return png(image)


def pasted_receipt():
    return png(picture("CORNER CAFE", "Coffee 3.20", "Scone 2.10", "TOTAL 5.30", width=420))


def winmail(files):
    def attribute(kind, value):
        return (
            struct.pack("<BII", 2, kind, len(value)) + value + struct.pack("<H", sum(value) % 2**16)
        )

    content = b"\x78\x9f\x3e\x22\1\0"
    for name, data in files.items():
        wide = f"{name}\0".encode("utf-16-le")
        content += attribute(0x69002, bytes(14)) + attribute(0x18010, b"SHORT~1.TXT\0")
        content += attribute(0x6800F, as_bytes(data))
        content += attribute(0x69005, struct.pack("<IHHII", 1, 0x1F, 0x3707, 1, len(wide)) + wide)
    return content


def outlook_storage(values, header=8, children=None):
    """Properties by their tags: text, bytes, a number, or an attached mail."""
    storage, numbers = dict(children or {}), bytes(header)
    for tag, value in values.items():
        if isinstance(value, int):
            numbers += struct.pack("<HHIQ", 0x40 if value >> 32 else 3, tag, 6, value)
        elif isinstance(value, str):
            storage[f"__substg1.0_{tag:04X}001F"] = value.encode("utf-16-le")
        else:
            storage[f"__substg1.0_{tag:04X}{'000D' if isinstance(value, dict) else '0102'}"] = value
    return storage | {"__properties_version1.0": numbers}


def outlook_mail(subject, text, files=None, header=32):
    children = {
        f"__attach_version1.0_#{number:08X}": outlook_storage({0x3707: name, 0x3701: content})
        for number, (name, content) in enumerate((files or {}).items())
    }
    recipient = {0x3001: "Accounts", 0x39FE: "accounts@receiver.example", 0x0C15: 1}
    children["__recip_version1.0_#00000000"] = outlook_storage(recipient)
    sender = {0x0C1A: "Märta Lindqvist", 0x0C1F: "/O=EXCHANGE", 0x5D01: "marta@sender.example"}
    values = {0x37: subject, 0x1000: text, 0x39: 133_866_792_000_000_000}
    return outlook_storage(values | sender, header, children)


def compound_file(root):
    """OLE, of up to 60 kB, with every stream under 4 kB and so in the mini stream."""
    entries, mini, mini_table = [], bytearray(), []

    def add(name, value):
        entries.append(
            entry := {"name": name, "next": FREE, "child": FREE, "start": END, "size": 0}
        )
        index = len(entries) - 1
        entry["kind"] = 1 if isinstance(value, dict) else 2
        if isinstance(value, dict):
            for child_name, child in value.items():
                added = add(child_name, child)
                entries[added]["next"], entry["child"] = entry["child"], added
        elif value:
            entry["start"], entry["size"] = len(mini_table), len(value)
            mini.extend(value + bytes(-len(value) % 64))
            mini_table.extend([*range(len(mini_table) + 1, len(mini) // 64), END])
        return index

    add("Root Entry", root)
    table, body = [FAT], bytearray()

    def place(content):
        start = len(table)
        body.extend(content + bytes(-len(content) % 512))
        table.extend([*range(start + 1, len(body) // 512 + 1), END])
        return start

    def numbers(values, count):
        return struct.pack(f"<{count}I", *values, *[FREE] * (count - len(values)))

    entries[0] |= {"kind": 5, "start": place(mini), "size": len(mini)}
    mini_sectors = len(mini_table) // 128 + 1
    mini_start = place(numbers(mini_table, 128 * mini_sectors))
    directory = place(
        b"".join(
            struct.pack(
                "<64sHBBIII36xIQ",
                *(entry["name"].encode("utf-16-le"), 2 * len(entry["name"]) + 2, entry["kind"], 1),
                *(FREE, entry["next"], entry["child"], entry["start"], entry["size"]),
            )
            for entry in entries
        )
    )
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x8I",
        0x3E,
        3,
        0xFFFE,
        9,
        6,
        1,
        directory,
        0,
        4096,
        mini_start,
        mini_sectors,
        END,
        0,
    )
    return header + numbers([0], 109) + numbers(table, 128) + body
