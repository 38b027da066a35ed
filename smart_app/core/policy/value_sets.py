"""Named sets of codes. A sentence uses the set's name for a code, never the chart's wording."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, Self

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, model_validator
from pydantic import Field as Attribute

from smart_app.core.chart.codes import SYSTEM_NAMES, Code, codes_in, normal_code, wordings_in
from smart_app.core.chart.fields import Field, Resource


class Strict(BaseModel):
    """A misspelt key in a policy must be an error, not a rule that silently does nothing."""

    model_config = ConfigDict(extra="forbid", frozen=True, arbitrary_types_allowed=True)


class Concept(Strict):
    name: str
    """What a sentence calls it."""
    codes: dict[str, list[str]] = {}
    """By system. A final * matches every code that starts so."""
    words: list[str] = []
    """Found anywhere in the chart's wording, as whole words."""
    exactly: list[str] = []
    """The whole of the chart's wording."""
    passes: bool = False
    """It is not lifelong, so it needs a clinical status even under `status_optional`."""
    topic: str = ""
    """Where a criterion reads several note topics: the one that can dispute this concept."""

    @model_validator(mode="after")
    def _systems_are_known(self) -> Self:
        for system in self.codes:
            if system not in SYSTEM_NAMES and ":" not in system:
                known = ", ".join(sorted(SYSTEM_NAMES))
                raise ValueError(f"'{system}' is no code system: give its URL, or one of {known}")
        return self


class Definition(Strict):
    concepts: list[Concept] = Attribute(min_length=1)
    except_words: list[str] = []
    """Wording that holds one of these matches no word."""
    looks_like: list[str] = []
    """A record with no standard code, but one of these as its name, is shown to a person."""
    inside: dict[str, list[str]] = {}
    """The codes of panels, such as blood pressure, that may hold these as components."""


class Match(Struct, frozen=True):
    name: str
    code: Code | None  # None where only the wording matched
    field: Field
    is_guess: bool = False

    def again_in(self, resource: Resource) -> "Match":
        """For a record with the very same concept."""
        return Match(self.name, self.code, Field(resource, self.field.path, self.field.value))


def words_pattern(words: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    either = "|".join(map(re.escape, longest_first)) or "(?!)"
    return re.compile(rf"(?<![^\W_])(?:{either})(?![^\W_])", re.IGNORECASE)


_TAKEN_BACK = words_pattern(
    (
        "no not stop stopped discontinue discontinued d/c hold held off replaces instead allergy"
    ).split()
)


class ValueSet:
    def __init__(self, definitions: dict[str, Definition]) -> None:
        self.definitions = definitions
        self.concepts = [c for definition in definitions.values() for c in definition.concepts]
        self.names = list(dict.fromkeys(concept.name for concept in self.concepts))
        self._words = {word.lower(): c.name for c in self.concepts for word in c.words}
        self._exactly = {word.lower(): c.name for c in self.concepts for word in c.exactly}
        self._looks = {
            w.lower(): d.concepts[0].name for d in definitions.values() for w in d.looks_like
        }
        self._reads_wording = bool(self._words or self._exactly)
        # A chart repeats the same few hundred codes and names thousands of times.
        self._written = lru_cache(maxsize=4096)(self._name_for_written)
        self._worded = lru_cache(maxsize=1024)(self._name_for_wording)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ValueSet) and self.definitions == other.definitions

    def __hash__(self) -> int:
        return hash(tuple(self.definitions))

    @cached_property
    def _codes(self) -> dict[Code, str]:
        return {
            normal_code(system, code): concept.name
            for concept in self.concepts
            for system, codes in concept.codes.items()
            for code in codes
        }

    @cached_property
    def _word(self) -> re.Pattern[str]:
        return words_pattern(self._words)

    @cached_property
    def _name(self) -> re.Pattern[str]:
        return words_pattern(re.sub("^an? ", "", name) for name in self.names)

    @cached_property
    def _exception(self) -> re.Pattern[str]:
        return words_pattern(w for d in self.definitions.values() for w in d.except_words)

    @cached_property
    def panels(self) -> "ValueSet | None":
        insides = [
            Concept(name="panel", codes=d.inside) for d in self.definitions.values() if d.inside
        ]
        return ValueSet({"panels": Definition(concepts=insides)}) if insides else None

    @cached_property
    def search_codes(self) -> frozenset[str] | None:
        """The codes to ask a server for, or None where no list of codes finds every match."""
        codes = frozenset(c.code for held in (self, self.panels) if held for c in held._codes)
        return None if self._reads_wording or any("*" in code for code in codes) else codes

    def name_for(self, code: Code) -> str | None:
        if code.system in ("cpt", "hcpcs"):  # without its modifiers
            code = code._replace(code=code.code[:5])
        starts = (f"{code.code[:n]}*" for n in range(len(code.code), 0, -1))
        names = (self._codes.get(Code(code.system, form)) for form in (code.code, *starts))
        return next(filter(None, names), None)

    def match(self, concept: Field) -> Match | None:
        if not self.may_match(concept.value):
            return None
        # A payer reads ICD-10-CM.
        for code, field in sorted(codes_in(concept), key=lambda pair: pair[0].system != "icd10cm"):
            if name := self.name_for(code):
                return Match(name, code, field)
        if not self._reads_wording:
            return None
        # RxNorm's own name for a code outranks whatever was typed beside it.
        named = [
            c.get("display")
            for c in concept.each("coding")
            if normal_code(c.get("system").text, "").system == "rxnorm"
        ]
        wordings = wordings_in(concept)
        if any(self._exception.search(f.text) or _TAKEN_BACK.search(f.text) for f in wordings):
            return None
        wordings = [field for field in named if field.text] or wordings
        return next((Match(n, None, f) for f in wordings if (n := self._worded(f.text))), None)

    def is_named_in(self, wording: str) -> bool:
        return bool(self._name.search(wording))

    def resembles(self, concept: Any) -> str | None:
        """The name, for a record that lacks a standard system, and is coded or worded alike."""
        try:  # the quick way out, for most records
            if concept["coding"][0]["system"] == "http://loinc.org":
                return None
        except (LookupError, TypeError):
            pass
        field = Field({}, "", concept)
        codes = [code for code, _ in codes_in(field)]
        if any(code.system in SYSTEM_NAMES for code in codes):
            return None
        names = [self.name_for(Code("loinc", code.code)) for code in codes]
        names += [self._looks.get(wording.text.lower()) for wording in wordings_in(field)]
        return next(filter(None, names), None)

    def may_match(self, concept: Any) -> bool:
        """A quick look at raw JSON. It errs towards yes: `match` decides."""
        try:
            for coding in concept["coding"]:
                if self._written(coding["system"], coding["code"]):
                    return True
                if self._reads_wording and self._worded(coding["display"]):
                    return True
            return self._reads_wording and bool(self._worded(concept.get("text", "")))
        except (KeyError, TypeError, AttributeError):
            return concept is not None

    def _name_for_written(self, system: str, code: str) -> str | None:
        return self.name_for(normal_code(system, code))

    def _name_for_wording(self, wording: str) -> str | None:
        if found := self._word.search(wording):
            is_accessory = wording[: found.start()].lower().endswith(("for ", "with "))
            return None if is_accessory else self._words.get(found[0].lower())
        return self._exactly.get(wording.strip().lower())
