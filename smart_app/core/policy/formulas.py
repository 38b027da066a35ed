"""The records that each computed value is made from."""

from smart_app.core.policy.finds import Find, Formula
from smart_app.core.policy.value_sets import Concept, Definition

_SMOKING_STATUS = {"loinc": ["72166-2", "11367-0"]}


def _input(
    name: str, least: str, most: str, inside: dict[str, list[str]] | None = None, **codes: str
) -> Find:
    concept = Concept(name=name, codes={system: held.split() for system, held in codes.items()})
    find = {"resource": "Observation", "codes": name, "field": "value", "pick": "latest"}
    return Find.model_validate(
        find | {"at_least": least, "plausible": [least, most]},
        context={"value_sets": {name: Definition(concepts=[concept], inside=inside or {})}},
    )


INPUTS: dict[Formula, dict[str, Find]] = {
    "age": {},
    "bmi": {
        "weight": _input("weight", "1 kg", "650 kg", loinc="29463-7 3141-9"),
        "height": _input("height", "0.4 m", "2.6 m", loinc="8302-2 3137-7 8308-9"),
    },
    "pack_years": {
        # A rate of nought is that of someone who has quit, and says nothing of the years smoked.
        "packs": _input("packs", "0.01 /day", "10 /day", _SMOKING_STATUS, loinc="8663-7"),
        "cigarettes": _input(
            "cigarettes",
            "0.1 /day",
            "200 /day",
            _SMOKING_STATUS,
            loinc="63640-7",
            snomed="230056004",
        ),
        "years": _input(
            "years smoked",
            "0 years",
            "90 years",
            _SMOKING_STATUS,
            loinc="88029-4 67741-9",
            snomed="228487000",
        ),
    },
}
