"""Starting a policy, and checking it."""

import re
import shutil
from itertools import count
from pathlib import Path

from msgspec import Struct

from smart_app.adapters.clinic_policies import clinic_folder, refuse_clash
from smart_app.adapters.policy_cases import examples_of
from smart_app.adapters.policy_files import policy_from_file, shared_topics, shared_value_sets
from smart_app.adapters.yaml_files import Mistake, MistakesError, is_yaml_file, read_yaml
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.explained import Terms, codes_of, phrases_of
from smart_app.core.policy.library import Library, Loaded
from smart_app.shipped import shipped

SCHEMA = shipped("policies") / "authoring" / "policy.schema.json"
_STARTER = SCHEMA.with_name("starter.yaml")
_STARTER_ID = "my-policy"


class Checked(Struct, frozen=True):
    ok: bool
    policies: list[str]
    cases: int
    mistakes: list[Mistake]
    notices: list[str]


def start_policy(name: str | None, library: Library) -> tuple[str, Path]:
    """`name` is an id, for a file in the clinic's folder, or a path."""
    folder = clinic_folder()

    def is_free(id_: str) -> bool:
        return id_ not in library.policies and not (folder / f"{id_}.yaml").exists()

    numbered = (_STARTER_ID + f"-{number}" * (number > 1) for number in count(1))
    path = Path(name or next(filter(is_free, numbered)))
    is_path = is_yaml_file(path)
    words = re.findall(r"[a-z0-9]+(?:\.[a-z0-9]+)*", (path.stem if is_path else str(path)).lower())
    id_ = "-".join(words) or _STARTER_ID
    path = path if is_path else folder / f"{id_}.yaml"
    if path.exists() or id_ in library.policies:
        taken = path if path.exists() else f"The policy {id_}"
        raise ChartproofError("policy_exists", f"{taken} is there already. Choose another name.")

    text = read_yaml(_STARTER).replace(_STARTER_ID, id_)
    text = text.replace(" ID\n", f" {'FILE' if is_path else id_}\n")
    if not is_path:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it will hold patient data
        folder.mkdir(exist_ok=True)
        shutil.copyfile(SCHEMA, folder / SCHEMA.name)
        text = f"# yaml-language-server: $schema={SCHEMA.name}\n{text}"
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return id_, path


def named(name: str | None, library: Library) -> list[Loaded | Path]:
    """Every version of that id, or that file; with no name, all. A path is yet to be loaded."""
    folder = clinic_folder()
    if name and name.lower() not in library.policies:
        for path in (Path(name), folder / name):
            if path.is_file():
                return [path]
        if is_yaml_file(Path(name)):
            return [Path(name)]
    id_ = name and name.lower()
    found: list[Loaded | Path] = [v for v in library.versions if not id_ or v.id == id_]
    found += [folder / b.file for b in library.broken if not id_ or b.may_be(id_)]
    return found or [library.policy(name or "")]


def load(found: Loaded | Path, library: Library) -> Loaded:
    if isinstance(found, Loaded):
        return found
    loaded = policy_from_file(found)
    if found.absolute().parent.resolve() == clinic_folder().resolve():
        refuse_clash(loaded, library.versions)
    return loaded


def check(name: str | None, library: Library) -> Checked:
    ids, cases, mistakes, notices = [], 0, [], []
    for found in named(name, library):
        try:
            loaded = load(found, library)
            examples = examples_of(loaded)
        except MistakesError as error:
            mistakes += error.mistakes
            continue
        ids.append(loaded.id)
        cases += len(examples)
        if not examples:
            notices.append(f"{loaded.file} has no cases, so nothing tests it.")
        if not loaded.policy.payers:
            notices.append(
                f"{loaded.file} has no 'payer_names' or 'payers', "
                "so it is used only when a person chooses it."
            )
    return Checked(not mistakes, ids, cases, mistakes, notices)


def shared_terms(word: str) -> list[Terms]:
    """The library's value sets and topics that hold the word."""
    every = [codes_of(*entry) for entry in shared_value_sets().items()]
    every += [phrases_of(*entry) for entry in shared_topics().items()]
    return [t for t in every if word.lower() in " ".join([t.name, *t.lines]).lower()]
