"""Validation of the few resources that a finding rests on, one at a time.

Validating a whole chart is thirty times slower than parsing it, and one stray field would refuse
it all.
"""

import re

from pydantic import ValidationError

from smart_app.core.chart.dates import parse_span
from smart_app.core.chart.fields import Resource
from smart_app.core.chart.kinds import KINDS


def defects_in(resource: Resource) -> list[str]:
    """The paths of the fields that are not valid FHIR."""
    from fhir.resources.R4B import get_fhir_model_class  # slow to import

    kind = resource["resourceType"]
    try:
        get_fhir_model_class(kind).model_validate(resource)
    except ValidationError as invalid:
        return sorted(
            {
                kind + path
                for error in invalid.errors(include_url=False, include_context=False)
                # A time without a zone is invalid, but common, and its day is still clear.
                if not (isinstance(error["input"], str) and _is_zoneless(error["input"]))
                for path in _paths(error["loc"], error["msg"], resource)
            }
        )
    except (LookupError, ValueError, TypeError, AttributeError):
        # The library trips over a contained resource of a type that it does not know.
        if "contained" not in resource:
            return [kind]
        rest = {name: value for name, value in resource.items() if name != "contained"}
        return [f"{kind}.contained", *defects_in(rest)]
    return []


def warm_up() -> None:
    """Load the models now, so that a server's first user does not wait for them."""
    for kind in KINDS:
        defects_in({"resourceType": kind, "code": {"coding": [{}]}, "subject": {}, "meta": {}})


def _is_zoneless(text: str) -> bool:
    span = parse_span(text)
    return "T" in text and span is not None and span.instant is None


def _paths(location: tuple[int | str, ...], message: str, resource: Resource) -> list[str]:
    if location:
        return ["".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)]
    # A choice such as value[x] given twice: only the message names the fields.
    return [f".{name}" for name in re.findall(r"'(\w+)'", message) if name in resource] or [""]


def touches(defect: str, path: str) -> bool:
    """Whether one of two paths lies within the other."""
    shorter, longer = sorted((defect, path), key=len)
    return longer == shorter or longer.startswith((f"{shorter}.", f"{shorter}["))
