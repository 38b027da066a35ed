"""What to look for in notes, in words that a specialist can write."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from smart_app.core.chart.quantities import normal_unit
from smart_app.core.notes.lexicon import Lexicon
from smart_app.core.policy.value_sets import Strict

Kind = Literal["finding", "no_finding", "failed_treatment", "done", "current_treatment", "value"]
Site = Literal[
    "knee", "hip", "shoulder", "elbow", "hand", "foot", "neck", "mid_back", "low_back",
    "leg", "arm", "spine", "head", "chest", "abdomen",
]  # fmt: skip


_TALK = ("counsel", "discuss", "educat", "decision", "advi", "instruct", "consent")


class Topic(Strict):
    """Phrases to find in notes, and how to read what is said about them."""

    like: str | None = Field(
        None,
        description="The name of a topic to start from. Lists written here are added to its "
        "lists, and other keys replace its keys.",
    )
    kind: Kind = Field(
        "finding",
        description="What supports the criterion. finding: it is present. no_finding: it is said "
        "to be absent. failed_treatment: it was tried and failed, or was not tolerated. done: it "
        "took place. current_treatment: the patient is on it. value: a number goes with it.",
    )
    terms: list[str] = Field(
        [],
        description="Plain phrases. Plurals, hyphens and letter case do not matter, but an "
        "abbreviation of two capitals, such as PT, is found only in capitals. Three dots stand "
        "for a few other words: 'joint space ... narrowed'.",
    )
    weak_terms: list[str] = Field(
        [], description="Phrases that only hint at it. At best they are offered as unclear."
    )
    opposites: list[str] = Field(
        [],
        description="Phrases that deny the terms by themselves: 'joint spaces preserved'. They "
        "contradict, except under no_finding, which they support.",
    )
    except_terms: list[str] = Field(
        [], description="Longer phrases inside which a term does not count: 'insulin resistance'."
    )
    near: list[str] = Field(
        [], description="If given, one of these must be in the passage or in its section."
    )
    not_near: list[str] = Field(
        [], description="A sentence that holds one of these is about something else."
    )
    failures: list[str] = Field(
        [], description="For a treatment: further ways to say that it failed, such as 'regained'."
    )
    successes: list[str] = Field(
        [], description="For a treatment: further ways to say that it worked, such as 'lost'."
    )
    site: Site | None = Field(
        None, description="The body part. A passage about another part is not offered."
    )
    any_side: bool = Field(
        False, description="Write true if it matters on either side, as an infection may."
    )
    past: bool = Field(
        True, description="Whether one that is over counts. Write false for an active infection."
    )
    unit: str = Field("", description="For a value: its unit, assumed where none is written.")
    other_units: list[str] = Field([], description="For a value: other units that it may have.")
    out_of: int | None = Field(None, description="For a score: the top of its scale, as in 7/10.")
    between: tuple[Decimal, Decimal] | None = Field(
        None, description="For a value: the least and the most that it can be, in its unit."
    )

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(
            {
                "term": self.terms,
                "weak": self.weak_terms,
                "opposite": self.opposites,
                "except": self.except_terms,
                "near": self.near,
                "not_near": self.not_near,
                "failure": self.failures,
                "success": self.successes,
            }
        )

    @cached_property
    def is_talk(self) -> bool:
        """Counselling is done by discussing it, where a treatment that is discussed is not."""
        terms = " ".join(self.terms).lower()
        return self.kind == "done" and any(word in terms for word in _TALK)

    @field_validator("unit")
    @classmethod
    def _unit_is_normal(cls, unit: str) -> str:
        return normal_unit(unit)

    @field_validator(
        "terms",
        "weak_terms",
        "opposites",
        "except_terms",
        "near",
        "not_near",
        "failures",
        "successes",
    )
    @classmethod
    def _phrases_hold_words(cls, phrases: list[str]) -> list[str]:
        for phrase in phrases:
            parts = phrase.split("...")
            if not all(any(c.isascii() and c.isalpha() for c in part) for part in parts):
                raise ValueError(f"'{phrase}' needs a word, and one on each side of any three dots")
        return phrases

    @model_validator(mode="after")
    def _has_terms(self) -> Self:
        if not self.terms and not self.like:
            raise ValueError("give the phrases to look for under 'terms', or a topic under 'like'")
        return self


def completed(topics: Mapping[str, Topic]) -> dict[str, Topic]:
    """The same topics, each holding what it takes from the one that it is `like`."""

    def complete(name: str, waiting: tuple[str, ...]) -> Topic:
        topic = topics[name]
        if topic.like is None:
            return topic
        if topic.like not in topics:
            raise ValueError(f"topic '{name}' is like '{topic.like}', but there is no such topic")
        if topic.like in waiting:
            raise ValueError(f"topics '{name}' and '{topic.like}' are each like the other")
        keys = complete(topic.like, (*waiting, name)).model_dump()
        for key, own in topic.model_dump(exclude_unset=True, exclude={"like"}).items():
            keys[key] = keys[key] + own if isinstance(own, list) else own
        return Topic.model_validate(keys)

    return {name: complete(name, ()) for name in topics}
