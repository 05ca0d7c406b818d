"""Take the files out of a holder. They are written under numbers, never under their names."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ocr_assets.errors import DocumentError
from ocr_assets.model.files import EMPTY, MAX_FILE, TOO_LARGE
from ocr_assets.stages.reading.holders.kinds import kind_of_file
from ocr_assets.stages.reading.holders.members import Allowance, Contents, Member

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MAX_NAME = 500


class Unpacked(NamedTuple):
    name: str
    """To show. It may have folders, and no other file of its holder has it."""
    size: int
    doc_id: str | None = None
    copy: str | None = None
    problem: str | None = None


def unpack(
    path: Path, passwords: Sequence[str], allowance: Allowance, prefix: str
) -> list[Unpacked]:
    """Each copy's path is `prefix` and eight hex digits, and the caller has to remove them all.

    Past the allowance it raises DocumentError. With files, it also writes `remainder_at(prefix)`.
    """
    with _contents(path, passwords) as (members, write_remainder):
        allowance.check(len(members), sum(member.size for member in members))
        files: dict[int, Unpacked] = {}
        written = 0
        for index, member in enumerate(members):
            copy = Path(f"{prefix}{index + 1:08x}")
            file = _write(member, copy, allowance.size - written)
            written += copy.stat().st_size
            allowance.check(0, written)
            if not (member.may_be_logo and file.copy and _is_logo(copy)):
                files[index] = file
        if files:
            left = [index for index, file in files.items() if file.problem not in (None, EMPTY)]
            write_remainder(remainder_at(prefix), left)
    return list(_with_shown_names(files.values()))


def _is_logo(copy: Path) -> bool:
    from ocr_assets.stages.reading.holders.logos import is_logo  # Slow to import.

    return is_logo(copy)


def remainder_at(prefix: str) -> Path:
    return Path(f"{prefix}{0:08x}")


def _contents(path: Path, passwords: Sequence[str]) -> AbstractContextManager[Contents]:
    """Each kind's library waits for its first file."""
    match kind := kind_of_file(path):
        case "zip":
            from ocr_assets.stages.reading.holders.zips import zip_contents

            return zip_contents(path, passwords)
        case "mbox":
            from ocr_assets.stages.reading.holders.mime import mbox_contents

            return mbox_contents(path)
        case "tnef":
            from ocr_assets.stages.reading.holders.tnef import tnef_contents

            return nullcontext(tnef_contents(path.read_bytes()))
        case "eml" | "msg":
            from ocr_assets.stages.reading.holders.mail_source import mail_contents

            return nullcontext(mail_contents(path, kind))
        case None:
            from ocr_assets.stages.reading.holders.pdf_files import pdf_contents

            return pdf_contents(path, passwords)


def _write(member: Member, copy: Path, most: int) -> Unpacked:
    """It stops once it has written more than `most` bytes, whatever size the member claims."""
    name, digest, size = member.name, hashlib.sha256(), 0
    with copy.open("wb") as target:
        try:
            for block in member.blocks() if member.size <= MAX_FILE else ():
                digest.update(block)
                size += target.write(block)
                if size > most:
                    break
        except DocumentError as error:
            return Unpacked(name, member.size, problem=str(error))
    if member.size > MAX_FILE:
        return Unpacked(name, member.size, problem=TOO_LARGE)
    if not size:
        return Unpacked(name, 0, digest.hexdigest(), problem=EMPTY)
    return Unpacked(name, size, digest.hexdigest(), str(copy))


def _with_shown_names(files: Iterable[Unpacked]) -> Iterator[Unpacked]:
    """Of two with one name, the second is `scan (2).pdf`."""
    uses: Counter[str] = Counter()
    for file in files:
        text = _UNPRINTABLE.sub("_", unicodedata.normalize("NFC", file.name[-_MAX_NAME:]))
        steps = [step.strip() for step in re.split(r"[/\\]", text) if step.strip(". ")]
        name = wanted = "/".join(steps) or "unnamed"
        while uses[name]:
            uses[wanted] += 1
            suffix = PurePosixPath(wanted).suffix
            name = f"{wanted.removesuffix(suffix)} ({uses[wanted]}){suffix}"
        uses[name] += 1
        yield file._replace(name=name)
