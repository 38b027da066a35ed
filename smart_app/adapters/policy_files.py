"""The shipped library, and a policy in a file of the user's."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from smart_app.adapters.documents import explained, parse_yaml, read_yaml
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.topics import Topic, completed
from smart_app.core.policy.finds import look_up
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library, Loaded, Payer
from smart_app.core.policy.value_sets import Definition
from smart_app.shipped import shipped

_DEFINITIONS = TypeAdapter(dict[str, Definition])
_TOPICS = TypeAdapter(dict[str, Topic])


@cache
def shipped_library() -> Library:
    payers = [Payer.model_validate(payer) for payer in _parsed(shipped("policies") / "payers.yaml")]
    policies = {id_: Loaded(_shipped_policy(id_), "library", "") for id_ in _shipped_files()}
    return Library(policies, {payer.id: payer for payer in payers})


def policy_from_file(path: Path) -> Loaded:
    return policy_from_text(read_yaml(path), path.name)


def policy_from_text(text: str, name: str) -> Loaded:
    rules = text.partition("\n---")[0]  # its cases follow, as a second document
    return Loaded(_policy(parse_yaml(rules, name), name), "file", rules)


@cache
def _shipped_files() -> dict[str, Path]:
    paths = sorted(shipped("policies").glob("*.yaml"))
    return {path.stem: path for path in paths if path.stem != "payers"}


@cache
def _shipped_policy(id_: str) -> Policy:
    return policy_from_file(look_up(id_, _shipped_files(), "policy")).policy


@cache
def _shipped_value_sets() -> dict[str, Definition]:
    return _gathered("value_sets", _DEFINITIONS)


@cache
def _shipped_topics() -> dict[str, Topic]:
    return completed(_gathered("topics", _TOPICS))


def _gathered(folder: str, adapter: TypeAdapter[dict[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for path in sorted(shipped("policies").glob(f"{folder}/*.yaml")):
        with explained("bad_policy", path.name):
            new = adapter.validate_python(_parsed(path))
        if repeated := found.keys() & new.keys():
            raise ChartproofError(
                "bad_policy", f"{path.name}: '{repeated.pop()}' is defined twice."
            )
        found |= new
    return found


def _parsed(path: Path) -> Any:
    return parse_yaml(read_yaml(path), path.name)


def _policy(data: Any, name: str) -> Policy:
    if not isinstance(data, dict):
        raise ChartproofError("bad_policy", f"{name} is not a policy: it has no keys such as 'id'.")
    with explained("bad_policy", name):
        value_sets = _DEFINITIONS.validate_python(data.get("value_sets", {}))
        topics = _TOPICS.validate_python(data.get("topics", {}))
        context = {
            "value_sets": _shipped_value_sets() | value_sets,
            "topics": completed(_shipped_topics() | topics) if topics else _shipped_topics(),
            "policy": _shipped_policy,
        }
        return Policy.model_validate(data, context=context)
