"""Packet checklists: the examples that are shipped, and the clinic's own, which replace them."""

from functools import cache, lru_cache

from smart_app.adapters.home import home_folder
from smart_app.adapters.yaml_files import Document, read_yaml, yaml_files_in
from smart_app.core.memory.checklists import Checklist, Kind
from smart_app.core.memory.insurers import insurer_named
from smart_app.core.policy.library import Library
from smart_app.shipped import shipped

_FOLDER = shipped("policies") / "checklists"
_KINDS = _FOLDER / "documents.yaml"


@cache
def document_kinds() -> dict[str, Kind]:
    document = Document(read_yaml(_KINDS), _KINDS.name, "bad_checklist")
    return {name: document.read(Kind, (name,)) for name in document.data}


def checklists(library: Library) -> dict[str, Checklist]:
    """By the payer's key. A file that does not load is an error: it may hold the packet."""
    folder = home_folder() / "checklists"
    own: dict[str, Checklist] = {}
    for path in yaml_files_in(folder):
        document, checklist = _read(read_yaml(path), path.name)
        if (payer := insurer_named(checklist.payer, library).key) in own:
            raise document.mistake(("payer",), "another file is this payer's too: join the two")
        own[payer] = checklist
    return {insurer_named(each.payer, library).key: each for each in _examples()} | own


@cache
def _examples() -> list[Checklist]:
    paths = sorted(set(_FOLDER.glob("*.yaml")) - {_KINDS})
    return [_read(read_yaml(path), path.name)[1] for path in paths]


@lru_cache(maxsize=256)
def _read(text: str, file: str) -> tuple[Document, Checklist]:
    document = Document(text, file, "bad_checklist")
    return document, document.read(Checklist)
