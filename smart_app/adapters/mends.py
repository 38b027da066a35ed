"""What the YAML parser and the validator complain of, in the words of the file's author."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

Place = tuple[int | str, ...]

_VALUE = r"^\s*(?:- +)?[\w-]+: +"
# The first that fits the line is told.
_SYNTAX = {
    r"^ *\t|:\t": "there is a tab here: use spaces",
    r"^\s*```": "take out this line of backticks",
    r"^---": "a file holds one policy and, after one line ---, its cases",
    r"^\s*[\u2013\u2014\u2022]": "start an item with a plain hyphen (-), not a dash or a bullet",
    r"(?:: |[\[{,] ?)[\u201c\u2018]": (
        'these quotes are curly, as Word makes them: type straight ones (")'
    ),
    _VALUE + r"(?:\{\w+\}|\[[^\]]*\] *[^\s#]|[%@`*&!])": (
        "text that starts with a bracket or a sign needs quotes around all of it"
    ),
    _VALUE + r"[^\s\"'{\[][^#]*: ": "text that holds a colon needs quotes around all of it",
    r"^\s*(?:- +)?[a-z_]+:[^\s/]": "put a space after the colon",
    r"^\s*-[a-z]": "put a space after the hyphen",
}
_UNCLOSED = {
    "flow sequence": "close this [ with ], and put any text that holds a bracket in quotes",
    "flow mapping": "close this { with }, and put any text that holds a bracket in quotes",
    "quoted scalar": "close this quote; inside double quotes, write no backslash",
    "simple key": "write this line as 'key: value', or indent it to go on from the line above",
}
_KINDS = {
    "date": "write the date as 2026-03-15",
    "bool": "write true or false",
    "int": "write a whole number",
    "decimal": "write a number, with a point for decimals",
    "list": "write a list: [one, two], or each item on its own line after a hyphen",
    "tuple": "write a list of two: [least, most]",
    "dict": "write 'key: value' lines under it, indented",
    "model": "write 'key: value' lines under it, indented",
    "string": "write plain text, in quotes if it starts with { or [ or holds a colon",
}
_PATTERNS = {
    "[a-z0-9_]": "use small letters, digits and underscores, and start with a letter",
    "[a-z0-9.-]": "use small letters, digits, dots and hyphens",
    "[a-z0-9-]": "use small letters, digits and hyphens",
    "https?://[": "give an address such as https://ehr.example.org, with no path",
    "http": "give an address that starts with https:// and has no spaces",
}


def mend_for_syntax(error: yaml.YAMLError, text: str) -> tuple[int, str]:
    """With the index of the line."""
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        hidden = (n for n, line in enumerate(lines) if not line.replace("\t", "").isprintable())
        return next(hidden, 0), "there is an invisible character here: type the line again"
    here = min(error.problem_mark.line, len(lines) - 1)
    began = error.context_mark.line if error.context_mark else here
    unclosed = next((m for what, m in _UNCLOSED.items() if what in (error.context or "")), None)
    for index in (began, here) if unclosed else (here, max(here - 1, 0)):
        for pattern, mend in _SYNTAX.items():
            if re.search(pattern, lines[index]):
                return index, mend
    if unclosed:
        return began, unclosed
    return here, "line this up with the keys that it belongs with, and check its colon and quotes"


def mends_for(invalid: ValidationError, model: type[BaseModel]) -> Iterator[tuple[Place, str]]:
    errors = invalid.errors(include_url=False)
    if in_blocks := [error for error in errors if error["loc"][:1] == ("blocks",)]:
        # Whatever uses a broken block fails too, through no fault of its own.
        errors = [error for error in in_blocks if error["loc"][:2] == in_blocks[0]["loc"][:2]]
    strays = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
    for error in errors:
        if error["type"] != "missing" or error["loc"][:-1] not in strays:  # it may be misspelt
            yield error["loc"], _mend(error, model)


def _mend(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind, place, limits = error["type"], error["loc"], error.get("ctx", {})
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    if kind == "extra_forbidden":
        return _no_such_key(key, error["input"], _keys_at(model, place[:-1]))
    if kind == "missing":
        return f"add '{key}'" if key == place[-1] else f"for '{key}', {_KINDS['tuple']}"
    if error["input"] in ("", [], {}, None):
        return f"'{key}' is empty: fill it in" if key else "there is nothing here"
    if kind == "value_error":
        return str(limits["error"])
    if kind == "literal_error":
        mend = f"write {limits['expected']}".replace("'", "")
    elif kind == "string_pattern_mismatch":
        fitting = (mend for part, mend in _PATTERNS.items() if part in limits["pattern"])
        mend = next(fitting, "write it as the manual shows")
    elif kind in ("greater_than_equal", "less_than_equal"):
        mend = (
            f"write {limits['ge']} or more" if "ge" in limits else f"write {limits['le']} or less"
        )
    else:
        mend = _KINDS.get(kind.partition("_")[0], error["msg"].lower())
    return f"for '{key}', {mend}" if key else "write 'key: value' lines here"


def _no_such_key(key: str, value: Any, known: list[str]) -> str:
    if near := get_close_matches(key.lower(), known, 1, 0.7) or get_close_matches(key, known, 1):
        return f"there is no key '{key}'; did you mean {near[0]}?"
    if value == "":
        return f"'{key}' was read as a key: inside {{ }}, put text that holds a comma in quotes"
    return f"there is no key '{key}' here. The keys are: {', '.join(known)}"


def _keys_at(model: type[BaseModel], place: Place) -> list[str]:
    for step in place:
        fields = {
            field.alias or name: field.annotation for name, field in model.model_fields.items()
        }
        extras = model.__annotations__.get("__pydantic_extra__")
        model = next(_models_in(fields.get(str(step), extras)), model)
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
