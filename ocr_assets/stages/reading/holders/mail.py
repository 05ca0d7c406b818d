"""A mail, whichever way it was saved."""

import re
from dataclasses import dataclass, field
from email.header import Header
from email.message import EmailMessage
from typing import NamedTuple

SHOWN_HEADERS = ("From", "To", "Cc", "Bcc", "Date", "Subject")
FORWARDED = "message/rfc822"
TAKEN_OUT = "X-Attachments-Taken-Out"


class Body(NamedTuple):
    text: str
    is_html: bool


class Attachment(NamedTuple):
    name: str
    content: bytes
    content_type: str = "application/octet-stream"
    content_id: str = ""
    is_inline: bool = False
    """It is meant to show within the text."""


@dataclass
class Mail:
    headers: dict[str, str] = field(default_factory=dict)
    bodies: list[Body] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    problem: str | None = None
    """Why this may not be all of it."""
    taken_out: int = 0
    """How many attachments it had, if it is the remainder of a mail."""

    def as_eml(self) -> bytes:
        """The same mail always gives the same bytes."""
        message = EmailMessage()
        message["MIME-Version"] = "1.0"
        message.make_mixed(boundary="=_part_=")  # Base64 cannot hold it.
        if self.taken_out:
            message[TAKEN_OUT] = str(self.taken_out)
        for text, is_html in self.bodies:
            subtype = "html" if is_html else "plain"
            message.add_attachment(text, subtype, cte="base64", disposition="inline")
        for name, content, content_type, content_id, is_inline in self.attachments:
            is_picture = re.fullmatch(r"image/[\w.+-]+", content_type)
            message.add_attachment(
                content,
                *(content_type if is_picture else "application/octet-stream").split("/"),
                filename=one_line(name),
                disposition="inline" if is_inline else "attachment",
                cid=f"<{one_line(content_id)}>" if content_id else None,
            )
        # Encoded whole, as Outlook's names and addresses need not be valid in a header.
        headers = (
            f"{name}: {Header(value, 'utf-8').encode()}\n" for name, value in self.headers.items()
        )
        return "".join(headers).encode() + message.as_bytes()


def one_line(text: str) -> str:
    return " ".join(text.split())


def mail_name(subject: str) -> str:
    """For a mail inside another file, where it has none."""
    return f"{subject.replace('/', '_')[:100].strip('. ') or 'mail'}.eml"
