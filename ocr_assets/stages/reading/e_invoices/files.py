"""Find the e-invoices in a file: bare XML, or XML that is signed as `.p7m`."""

import base64
import re
from collections.abc import Iterator
from io import BytesIO

from asn1crypto import cms
from lxml import etree

from ocr_assets.errors import DocumentError
from ocr_assets.model.e_invoice import EInvoice
from ocr_assets.stages.reading.e_invoices.values import invoices_in, standards

MAX_BYTES = 64 * 2**20
_MAX_SIGNATURES = 8
_HEAD = 2**16
_ENVELOPE = "StandardBusinessDocument"
_ARMOUR = re.compile(rb"-----[A-Z0-9 ]+-----")


def e_invoices_in(content: bytes) -> list[EInvoice]:
    """Empty for any other content; DocumentError for an e-invoice that is damaged."""
    for _ in range(_MAX_SIGNATURES):
        if (signed := signed_content(content)) is None:
            break
        content = signed
    root = _root(content.lstrip(b" \t\r\n"))
    return [] if root is None else invoices_in(root)


def signed_content(content: bytes) -> bytes | None:
    """What a CMS signature wraps. The signature is not verified."""
    try:
        if content.lstrip().startswith((b"MI", b"-----BEGIN")):
            content = base64.b64decode(_ARMOUR.sub(b"", content))
        wrapped = cms.ContentInfo.load(content)["content"]["encap_content_info"]["content"].native
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return wrapped if isinstance(wrapped, bytes) else None


def _started(content: bytes) -> Iterator[etree._Element]:
    """Each element as it starts. An embedded PDF makes a text longer than libxml2 allows."""
    events = etree.iterparse(
        BytesIO(content),
        events=("start",),
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
    )
    return (element for _, element in events)


def _root(content: bytes) -> etree._Element | None:
    """Other XML is read no further than its first element."""
    elements = _started(content)
    try:
        root = next(elements)
    except etree.XMLSyntaxError as error:  # A wrong encoding fails before the first element.
        namespaces = (etree.QName(name).namespace or "" for name in standards())
        if any(namespace.encode() in content[:_HEAD] for namespace in namespaces):
            raise _damaged(error) from None
        return None
    if root.tag not in standards() and not root.tag.endswith(_ENVELOPE):
        return None
    if root.getroottree().docinfo.doctype:
        raise DocumentError("The e-invoice has a DOCTYPE, which is refused. Remove that.")
    try:
        for _ in elements:
            pass
    except etree.XMLSyntaxError as error:
        raise _damaged(error) from None
    return next((element for element in (root, *root) if element.tag in standards()), None)


def _damaged(error: etree.XMLSyntaxError) -> DocumentError:
    return DocumentError(f"The e-invoice's XML is cut off or damaged: {error.msg}")
