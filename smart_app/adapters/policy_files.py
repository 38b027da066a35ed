"""The shipped library, and a policy in a file of the user's. Only what is used is parsed."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from smart_app.adapters.yaml_files import Document, read_yaml
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.topics import Topic, completed
from smart_app.core.policy.finds import look_up
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library, Loaded, Payer, Source
from smart_app.core.policy.value_sets import Definition, Strict
from smart_app.shipped import shipped

_KEY = re.compile(r"^([\w.-]+):", re.MULTILINE)
_DIVIDER = re.compile(r"^---(?!\S)", re.MULTILINE)

_Item = TypeVar("_Item", bound=Strict)


@cache
def shipped_library() -> Library:
    paths = {path.stem: path for path in sorted(shipped("policies").glob("*.yaml"))}
    listed = Document(read_yaml(paths.pop("payers")), "payers.yaml", "bad_policy")
    payers = [listed.read(Payer, (number,)) for number in range(len(listed.data))]
    versions = []
    for id_, path in paths.items():
        rules, cases = _halves(read_yaml(path))
        read = partial(_policy, rules, path.name)
        versions.append(Loaded(id_, "library", path.name, rules, read, cases))
    return Library(tuple(versions), {payer.id: payer for payer in payers})


def policy_from_file(path: Path) -> Loaded:
    return policy_from_text(read_yaml(path), path.name)


def policy_from_text(text: str, file: str, source: Source = "file") -> Loaded:
    rules, cases = _halves(text)
    policy = _policy(rules, file)
    return Loaded(policy.id, source, file, rules, lambda: policy, cases)


class OnDemand(Mapping[str, _Item], Generic[_Item]):
    """Named things, each made when it is first asked for."""

    def __init__(self, makers: Mapping[str, Callable[[], _Item]]) -> None:
        self._makers = makers
        self._made: dict[str, _Item] = {}

    def __getitem__(self, name: str) -> _Item:
        if name not in self._made:
            self._made[name] = self._makers[name]()
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


@cache
def shared_value_sets() -> OnDemand[Definition]:
    return _in_folder("value_sets", Definition)


@cache
def shared_topics() -> OnDemand[Topic]:
    return _completed(_written_topics())


@cache
def _written_topics() -> OnDemand[Topic]:
    return _in_folder("topics", Topic)


def _in_folder(folder: str, model: type[_Item]) -> OnDemand[_Item]:
    """The files are cut at their outermost keys, so that one entry can be parsed alone."""

    def read(name: str, file: str, text: str, start: int, end: int) -> _Item:
        document = Document(text[start:end], file, "bad_policy", text.count("\n", 0, start))
        return document.read(model, (name,))

    makers: dict[str, Callable[[], _Item]] = {}
    for path in sorted(shipped("policies").glob(f"{folder}/*.yaml")):
        keys = list(_KEY.finditer(text := read_yaml(path)))
        for key, end in zip(keys, [*(key.start() for key in keys[1:]), len(text)], strict=False):
            if key[1] in makers:
                raise ChartproofError("bad_policy", f"{path.name}: '{key[1]}' is defined twice.")
            makers[key[1]] = partial(read, key[1], path.name, text, key.start(), end)
    return OnDemand(makers)


def _completed(written: Mapping[str, Topic]) -> OnDemand[Topic]:
    def complete(name: str) -> Topic:
        line = {name: (topic := written[name])}
        while topic.like and topic.like not in line:
            line[topic.like] = look_up(topic.like, written, "topic")
            topic = line[topic.like]
        return completed(line)[name]

    return OnDemand({name: partial(complete, name) for name in written})


def _halves(text: str) -> tuple[str, str]:
    """The rules, and the cases that follow as a second document."""
    first_key = _KEY.search(text)
    divider = _DIVIDER.search(text, first_key.end()) if first_key else None
    return (text[: divider.start()], text[divider.start() :]) if divider else (text, "")


def _policy(rules: str, file: str) -> Policy:
    document = Document(rules, file, "bad_policy")
    value_sets = _own(document, "value_sets", Definition)
    topics = shared_topics()
    if own_topics := _own(document, "topics", Topic):
        topics = _completed(ChainMap(own_topics, _written_topics()))  # type: ignore[arg-type]
        for name in own_topics:
            with document.mistakes_at(("topics", name)):
                topics[name]
    library = shipped_library()
    context: dict[str, Any] = {
        "value_sets": ChainMap(value_sets, shared_value_sets()),  # type: ignore[arg-type]
        "topics": topics,
        "policy": lambda id_: look_up(id_, library.policies, "policy in the library named").policy,
    }
    policy = document.read(Policy, context=context)
    with document.mistakes_at(("payers",)):
        for payer in policy.payers:
            if payer not in library.payers:
                raise ValueError(
                    f"there is no payer '{payer}': write one of {', '.join(library.payers)}, "
                    "or give the name under payer_names"
                )
    with document.mistakes_at(("retired",)):
        if policy.effective and policy.retired and policy.retired <= policy.effective:
            raise ValueError("write a date for retired that is later than effective")
    payers = dict.fromkeys([*policy.payers, *map(library.payer_id, policy.payer_names)])
    return policy.model_copy(update={"payers": list(payers)})


def _own(document: Document, key: str, model: type[_Item]) -> dict[str, _Item]:
    names = document.data.get(key) if isinstance(document.data, dict) else None
    return {n: document.read(model, (key, n)) for n in (names if isinstance(names, dict) else ())}
