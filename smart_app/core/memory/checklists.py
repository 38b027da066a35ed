"""A payer's packet checklist and the kinds of document, as they are written in YAML."""

import re
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from smart_app.core.chart.dates import Length
from smart_app.core.memory.outcomes import document_key, service_code
from smart_app.core.memory.patterns import Trait
from smart_app.core.policy.value_sets import Strict, words_pattern

# What is true of a packet is named like a document, so that a history can count it.
EXACT_NAME = "exact-procedure-name"
_IN_DATE = re.compile(r"(.+)-within-(\d+-(?:day|week|month|year)s?)")

_Name = Annotated[str, AfterValidator(document_key), Field(min_length=1)]
_Code = Annotated[str, AfterValidator(service_code)]
_Length = Annotated[Length, PlainValidator(lambda text: Length.parse(str(text)))]


class Kind(Strict):
    title: str
    titled: list[str] = []  # words in a document's title that suggest it
    counts_as: _Name | None = None  # it is one of these too
    may_be: _Name | None = None  # what only a person can tell it from

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return words_pattern(self.titled)


class Item(Strict):
    """One line of a checklist."""

    require: _Name | None = None
    within: _Length | None = None  # before the date of service
    leave_out: _Name | None = None
    procedure_name: str | None = None
    codes: list[_Code] = []  # with none, every service
    policy_says: str = ""  # where the payer's written policy asks for less

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if sum(map(bool, (self.require, self.leave_out, self.procedure_name))) != 1:
            raise ValueError("give each item one of require, leave_out and procedure_name")
        if self.within and not self.require:
            raise ValueError("write within only beside require")
        if self.procedure_name and not self.codes:
            raise ValueError("add the codes that this procedure_name is for")
        return self

    @property
    def trait(self) -> Trait:
        """What a packet that breaks it has."""
        if self.leave_out:
            return Trait(self.leave_out, "present")
        age = f"-within-{document_key(str(self.within))}" if self.within else ""
        return Trait(f"{self.require or EXACT_NAME}{age}", "missing")


class Checklist(Strict):
    payer: Annotated[str, Field(pattern=r"\w", max_length=120)]
    illustrative: bool = False
    codes: list[_Code] = []  # with none, every service
    items: list[Item]

    @property
    def all_codes(self) -> list[str]:
        return [*self.codes, *(code for item in self.items for code in item.codes)]

    def for_code(self, code: str) -> list[Item]:
        return [item for item in self.items if code in (item.codes or self.codes or [code])]


class Change(NamedTuple):
    """What a person decided about one rule, for one payer and service."""

    trait: Trait
    in_force: bool | None  # None: as the written checklist has it
    declined_at: int  # how many cases spoke for the offer that was declined
    by: str
    at: float


def item_for(trait: Trait) -> Item:
    if trait.when == "present":
        return Item(leave_out=trait.document)
    if aged := _IN_DATE.fullmatch(trait.document):
        return Item.model_validate({"require": aged[1], "within": aged[2].replace("-", " ")})
    return Item(require=trait.document)


def in_force(written: list[Item], changes: list[Change]) -> list[Item]:
    retired = {change.trait for change in changes if change.in_force is False}
    added = {change.trait for change in changes if change.in_force} - {i.trait for i in written}
    return [item for item in written if item.trait not in retired] + [*map(item_for, sorted(added))]


def is_quality(document: str) -> bool:
    """Worked out from the packet. An imported history that never names it says nothing of it."""
    return document == EXACT_NAME or bool(_IN_DATE.fullmatch(document))


def title_of(document: str, kinds: dict[str, Kind]) -> str:
    if aged := _IN_DATE.fullmatch(document):
        return f"{title_of(aged[1], kinds)}, at most {aged[2].replace('-', ' ')} old"
    return kinds[document].title if document in kinds else document.replace("-", " ").capitalize()
