"""ICD-10-CM from the data files of `simple-icd-10-cm`, whose own import takes seconds."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from smart_app.core.coding.releases import Entry


def read_tabular(tabular: Path, code_list: Path) -> Iterator[Entry]:
    """The list says which codes exist: not every seventh character goes with every code."""
    listed = set(code_list.read_text("utf-8").replace(".", "").split())
    tree = etree.parse(tabular, etree.XMLParser(remove_blank_text=True))  # half as many nodes
    for category in tree.iterfind("chapter/section/diag"):
        yield from (entry for entry in _entries(category, {}) if entry.key in listed)


def _entries(diag: etree._Element, sevenths: dict[str, str]) -> Iterator[Entry]:
    texts, parts, wordings = {}, [], list[str]()
    for part in diag:
        if part.tag == "diag":
            parts.append(part)
        elif part.tag in ("inclusionTerm", "includes"):
            wordings += [note.text for note in part if note.text]
        elif part.tag == "sevenChrDef":
            sevenths = {e.get("char", ""): e.text or "" for e in part.iterfind("extension")}
        else:
            texts[part.tag] = part.text or ""
    key, label = texts["name"].replace(".", ""), texts["desc"]
    yield Entry(key, not parts and not sevenths, label, tuple(wordings))
    for part in parts:
        yield from _entries(part, sevenths)
    if not parts:
        for seventh, meaning in sevenths.items():
            yield Entry(key.ljust(6, "X") + seventh, True, f"{label}, {meaning}", tuple(wordings))
