"""C-CDA. Its narrative is what the clinician attested, so the coded entries are left aside."""

from base64 import b64decode

from lxml import etree

from smart_app.adapters.attachments.layout import Role, lay_out
from smart_app.adapters.attachments.reading import Extracted, UnreadableError, check_tags

_V3 = "{urn:hl7-org:v3}"
_TAGS: dict[Role, str] = {
    "block": "section title text paragraph list item caption br footnote",
    "row": "table tr",
    "cell": "td th",
}
_ROLES = {_V3 + tag: role for role, tags in _TAGS.items() for tag in tags.split()}
_SECTION_PARTS = {_V3 + tag for tag in ("title", "text", "component")}


def read(data: bytes) -> Extracted:
    body = _parse(data).find(f"{_V3}component/{_V3}structuredBody")
    if body is None:
        return Extracted()
    shows_media = body.find(f".//{_V3}renderMultiMedia") is not None
    problem = "It holds a picture or a file that was not read." if shows_media else ""
    return Extracted(lay_out(body, _role), problem=problem)


def embedded(data: bytes) -> tuple[bytes, str] | None:
    """The bytes and type of the document in a nonXMLBody."""
    body = _parse(data).find(f"{_V3}component/{_V3}nonXMLBody/{_V3}text")
    if body is None:
        return None
    content = "".join([body.text or "", *(child.tail or "" for child in body)])
    if body.get("compression") or not content.strip():
        raise UnreadableError("The document that it wraps is compressed, or is kept elsewhere.")
    media_type = body.get("mediaType", "text/plain")
    if body.get("representation") == "B64":
        return b64decode("".join(content.split()), validate=True), media_type
    return content.encode(), media_type.partition(";")[0] + "; charset=utf-8"


def _parse(data: bytes) -> etree._Element:
    check_tags(data.count(b"<"))
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        huge_tree=True,  # an embedded scan is one text node, often past the usual 10 MB
    )
    root = etree.fromstring(data, parser)
    if root.tag != f"{_V3}ClinicalDocument":
        raise UnreadableError("It is XML, but not a C-CDA document.")
    if next(root.iter(etree.Entity), None) is not None:
        raise UnreadableError("It uses XML entities, which are not safe to read.")
    return root


def _role(element: etree._Element) -> Role:
    parent = element.getparent()
    if parent is not None and parent.tag == f"{_V3}section" and element.tag not in _SECTION_PARTS:
        return "hidden"
    if element.get("revised") == "delete":
        return "hidden"
    return _ROLES.get(str(element.tag), "inline")
