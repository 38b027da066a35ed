"""The shipped library, and a policy in a file of the user's."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from smart_app.adapters.documents import explained, parse_yaml, read_yaml
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library, Loaded, Payer
from smart_app.core.policy.value_sets import Definition
from smart_app.shipped import shipped

_DEFINITIONS = TypeAdapter(dict[str, Definition])


def policy_from_file(path: Path) -> Loaded:
    return policy_from_text(read_yaml(path), path.name)


def policy_from_text(text: str, name: str) -> Loaded:
    policy = _policy(parse_yaml(text, name), name, shipped_library().policies)
    return Loaded(policy, "file", text)


@cache
def shipped_library() -> Library:
    folder = shipped("policies")
    policies: dict[str, Loaded] = {}
    for path in sorted(set(folder.glob("*.yaml")) - {folder / "payers.yaml"}):
        policy = _policy(_parsed(path), path.name, policies)
        policies[policy.id] = Loaded(policy, "library", "")
    payers = [Payer.model_validate(payer) for payer in _parsed(folder / "payers.yaml")]
    return Library(policies, {payer.id: payer for payer in payers})


@cache
def _shipped_value_sets() -> dict[str, Definition]:
    paths = sorted(shipped("policies").glob("value_sets/*.yaml"))
    return {
        name: definition
        for path in paths
        for name, definition in _DEFINITIONS.validate_python(_parsed(path)).items()
    }


def _parsed(path: Path) -> Any:
    return parse_yaml(read_yaml(path), path.name)


def _policy(data: Any, name: str, others: dict[str, Loaded]) -> Policy:
    if not isinstance(data, dict):
        raise ChartproofError("bad_policy", f"{name} is not a policy: it has no keys such as 'id'.")
    with explained("bad_policy", f"{name}, under value_sets"):
        own = _DEFINITIONS.validate_python(data.get("value_sets", {}))
    context = {
        "value_sets": _shipped_value_sets() | own,
        "policies": {id_: loaded.policy for id_, loaded in others.items()},
    }
    with explained("bad_policy", name):
        return Policy.model_validate(data, context=context)
