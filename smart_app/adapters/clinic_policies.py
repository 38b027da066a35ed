"""The clinic's own folder of policies, laid over the shipped library."""

import os
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import lru_cache
from pathlib import Path

from smart_app.adapters.home import home_folder
from smart_app.adapters.policy_files import policy_from_text, shipped_library
from smart_app.adapters.yaml_files import Document, MistakesError, read_yaml, yaml_files_in
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.library import Broken, Library, Loaded
from smart_app.core.policy.rules import Vocabulary
from smart_app.shipped import shipped


def clinic_folder() -> Path:
    return home_folder() / "policies"


def library_at(folder: Path | None = None) -> Library:
    """The files are read on every call, and parsed again when one has changed."""
    folder = folder or clinic_folder()
    texts, unreadable = [], []
    for path in yaml_files_in(folder):
        try:
            texts.append((path.name, read_yaml(path)))
        except MistakesError as error:  # in another encoding, where its codes still show
            unreadable.append(Broken(path.name, path.read_text("latin-1"), error.message))
        except ChartproofError as error:
            unreadable.append(Broken(path.name, None, error.message))
    library = _library(tuple(texts), tuple(unreadable))
    if not os.environ.get("CHARTPROOF_RULES_SERVER"):
        return library
    from smart_app.adapters.rules_server import configured  # the SDK is slow to import

    return replace(library, rules_server=configured(vocabulary_at(folder)))


def vocabulary_at(folder: Path) -> Vocabulary:
    own = folder.with_name("rules-server.yaml")
    path = own if own.exists() else shipped("policies") / "rules_server" / "names.yaml"
    return Document(read_yaml(path), path.name, "bad_setting").read(Vocabulary, ())


def refuse_clash(loaded: Loaded, others: Iterable[Loaded]) -> None:
    for other in (other for other in others if other.id == loaded.id):
        if other.source == "library":
            mend = f"the library has a policy '{loaded.id}': give yours an id of its own"
        elif other.file != loaded.file and other.policy.effective == loaded.policy.effective:
            mend = (
                f"{other.file} has the id '{loaded.id}' too: "
                "give each version its own effective date, or each policy its own id"
            )
        else:
            continue
        raise Document(loaded.text, loaded.file, "bad_policy").mistake(("id",), mend)


@lru_cache(maxsize=4)
def _library(texts: tuple[tuple[str, str], ...], unreadable: tuple[Broken, ...]) -> Library:
    library, own, broken = shipped_library(), list[Loaded](), list(unreadable)
    for file, text in texts:
        try:
            loaded = policy_from_text(text, file, "clinic")
            refuse_clash(loaded, (*library.versions, *own))
            own.append(loaded)
        except ChartproofError as error:
            broken.append(Broken(file, text, error.message))
    own.sort(key=lambda loaded: (loaded.id, loaded.policy.effective or date.min))
    return replace(library.plus(*own), broken=tuple(broken))
