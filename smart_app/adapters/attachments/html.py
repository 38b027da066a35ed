"""HTML and XHTML: only the words that a reader of the note would take as written."""

import re
from functools import partial

from lxml import etree
from w3lib.encoding import html_to_unicode

from smart_app.adapters.attachments.layout import Role, lay_out
from smart_app.adapters.attachments.reading import DAMAGED, Extracted, about_encoding, check_tags

_TAGS: dict[Role, str] = {
    "hidden": "title script style template del s strike",
    "block": "address article aside blockquote br caption center dd details div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p "
    "section summary ul",
    "preformatted": "pre textarea",
    "row": "table tr",
    "cell": "td th",
}
_ROLES = {tag: role for role, tags in _TAGS.items() for tag in tags.split()}
_STYLES: dict[Role, re.Pattern[str]] = {
    "hidden": re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.I),
    "preformatted": re.compile(r"white-space\s*:\s*pre", re.I),
}


def read(data: bytes, content_type: str) -> Extracted:
    check_tags(data.count(b"<") + data.count(b"{"))
    encoding, markup = html_to_unicode(content_type, data)
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # The parser drops whatever follows these, such as an addendum. A browser does not.
    root = etree.fromstring(re.sub(r"(?i)</(?:body|html)\s*>", "<br>", markup).encode(), parser)
    if root is None:
        return Extracted()
    text = lay_out(root, partial(_role, _looks_by_selector(root)))
    gave_up = parser.error_log.filter_from_fatals()
    return Extracted(text, problem=DAMAGED if gave_up else about_encoding(text, encoding))


def _role(looks: dict[str, set[Role]], element: etree._Element) -> Role:
    tag, classes = str(element.tag), element.get("class", "").split()
    by_class = (looks.get(f"{of}.{name}", ()) for name in classes for of in ("", tag))
    look = _look_of(element.get("style", "")).union(*by_class)
    if "hidden" in element.attrib or "hidden" in look:
        return "hidden"
    role = _ROLES.get(tag, "inline")
    return "preformatted" if role == "block" and "preformatted" in look else role


def _looks_by_selector(root: etree._Element) -> dict[str, set[Role]]:
    """Converters from RTF put each run's look, a strike-out too, in a class of its own."""
    sheet = " ".join(style.text or "" for style in root.iter("style"))
    sheet = re.sub(r"(?s)/\*.*?(?:\*/|\Z)|<!--|-->", " ", sheet)
    sheet = re.sub(r"(?s)@media\s+print.*?(?:\}\s*\}|\Z)", " ", sheet)
    looks: dict[str, set[Role]] = {}
    for rule in sheet.split("}"):
        selectors, _, style = rule.partition("{")
        if look := _look_of(style):
            for selector in selectors.split(","):
                looks.setdefault(selector.strip(), set()).update(look)
    return looks


def _look_of(style: str) -> set[Role]:
    return {role for role, pattern in _STYLES.items() if pattern.search(style)}
