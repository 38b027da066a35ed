"""What a policy file may say. The text under each key is what editors show for it."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from smart_app.core.chart.dates import Length
from smart_app.core.chart.sides import BodyPart
from smart_app.core.notes.topics import Topic
from smart_app.core.policy.finds import Codes, Find, Time, Words, look_up
from smart_app.core.policy.value_sets import Definition, Strict

Effect = Literal["withhold", "review", "advisory"]
CriterionKind = Literal["group", "find", "absent", "order", "attest"]
Section = Literal["diagnosis", "treatment", "findings"]

SLOT = re.compile(r"\{(\w+)\}")
OPTIONAL = re.compile(r"\[([^\[\]]*)\]")

MAY_DIFFER = {"label", "place", "missing", "stage", "only_for"}
PICKED = "picked"  # in place of a criterion's id, for a sentence that no policy asked for
_RESERVED = (
    PICKED,
    "service",
    "order",
    "coverage",
    "policy",
    "patient",
    "documents",
    "rules_server",
    "codes",
)


def _borrowed(item: Any, info: ValidationInfo) -> Any:
    """`use: block` and `use: policy/criterion` stand for one written elsewhere: none is copied."""
    if not isinstance(item, dict) or "use" not in item:
        return item
    context = info.context or {}
    policy_id, _, id_ = str(item["use"]).rpartition("/")
    known = context["policy"](policy_id).by_id if policy_id else context.get("blocks", {})
    criterion: Criterion = look_up(
        id_, known, f"criterion of {policy_id} named" if policy_id else "block"
    )
    changes = {key: value for key, value in item.items() if key != "use"}
    if stray := set(changes) - MAY_DIFFER:
        raise ValueError(
            f"'{stray.pop()}' cannot go with 'use'; {', '.join(sorted(MAY_DIFFER))} can"
        )
    if not changes:
        return criterion
    checked = Criterion.model_validate(
        {"id": id_, "label": "-", "all": [criterion.model_copy(update={"missing": "withhold"})]}
        | changes
    )
    return criterion.model_copy(update={key: getattr(checked, key) for key in changes})


Part = Annotated["Criterion", BeforeValidator(_borrowed)]


class Criterion(Strict):
    """One requirement. Give exactly one of all, any, of, find, absent and order, or attest
    alone."""

    id: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    """Small letters, digits and underscores. Confirmations are kept under it."""
    label: str = Field(min_length=1)
    """The requirement in plain words."""
    place: str = ""
    """Where the source states it."""
    missing: Effect = "withhold"
    """If it is not met. withhold: it is required. review: a person must look. advisory: only
    noted."""
    only_for: Words = []
    """It applies only to these service codes."""
    stage: Words = []
    """It applies only in these stages."""
    when: Part | None = None
    """It applies only if this other criterion is met."""
    unless: Part | None = None
    """It is waived if this other criterion is met."""

    all: list[Part] = []
    """Every one of these."""
    any: list[Part] = []
    """One of these. Each is a pathway."""
    of: list[Part] = []
    """`at_least` so many of these."""
    at_least: int = Field(0, ge=0)
    find: Find | None = None
    """Evidence that must be there."""
    absent: Find | None = None
    """An exclusion: a complete search must find none of this."""
    order: bool = False
    """The order in the chart is itself the evidence."""
    attest: bool = False
    """A clinician's attestation is accepted where the chart shows nothing."""

    section: Section = "findings"
    """The paragraph of the letter."""
    sentence: str = ""
    """What the letter says when coded data meets this. A passage is quoted instead."""
    satisfy: str = ""
    """What a person should get if this is missing."""

    @property
    def parts(self) -> list["Criterion"]:
        return self.all or self.any or self.of

    @property
    def search(self) -> Find | None:
        return self.find or self.absent

    @property
    def kind(self) -> CriterionKind:
        if self.search:
            return "find" if self.find else "absent"
        return "group" if self.parts else "order" if self.order else "attest"

    def walk(self) -> Iterator["Criterion"]:
        yield self
        for inner in filter(None, [self.when, *self.parts, self.unless]):
            yield from inner.walk()

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        ways = sum(map(bool, [self.all, self.any, self.of, self.find, self.absent, self.order]))
        find, absent = self.find, self.absent
        coded = self.order or absent or (find and (find.resource or find.computed))
        for is_wrong, mend in (
            (self.id in _RESERVED, f"the id '{self.id}' is taken: choose another"),
            (
                ways > 1 or not (ways or self.attest),
                "give exactly one of all, any, of, find, absent and order",
            ),
            (
                bool(self.of) != bool(self.at_least),
                "'at_least' (a number) and 'of' (a list) go together",
            ),
            (
                self.parts and max(self.at_least, 1) > _count_required(self.parts),
                "too few of its parts are required (missing: withhold)",
            ),
            (
                self.attest and (self.parts or absent),
                "'attest' goes alone, or with 'find' or 'order'",
            ),
            (
                not self.parts and not self.satisfy,
                "add 'satisfy': what a person should get if this is missing",
            ),
            (coded and not self.sentence, "add 'sentence': what the letter says when this is met"),
            (
                absent
                and (
                    absent.lasting
                    or absent.wait
                    or absent.computed
                    or absent.on_days > 1
                    or absent.pick == "every"
                ),
                "'absent' takes none of lasting, wait, computed, on_days and 'pick: every'",
            ),
            (
                find and (find.allowed_days or find.stale_after),
                "'allowed_days' and 'stale_after' go under 'absent'",
            ),
        ):
            if is_wrong:
                raise ValueError(mend)
        self._check_slots()
        return self

    def _check_slots(self) -> None:
        always = {"count"} if self.absent and self.absent.allowed_days else set()
        sometimes = {"when"} if self.order else set()
        if self.find:
            always, sometimes = self.find.slots
        if unknown := set(SLOT.findall(self.sentence)) - always - sometimes:
            known = ", ".join(f"{{{slot}}}" for slot in sorted(always | sometimes)) or "none"
            raise ValueError(f"the sentence cannot use {{{unknown.pop()}}}; it can use: {known}")
        if unsure := set(SLOT.findall(OPTIONAL.sub("", self.sentence))) - always:
            raise ValueError(f"a record may lack {{{unsure.pop()}}}: put that part in [brackets]")


def _count_required(criteria: list[Criterion]) -> int:
    return sum(criterion.missing == "withhold" for criterion in criteria)


class Stage(Strict):
    label: str
    codes: Words = []
    """The service codes that it is for. None: all of them."""


class Policy(Strict):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9.-]*$")
    """Small letters, digits, dots and hyphens."""
    title: str = Field(min_length=1)
    version: str = Field(min_length=1)
    issuer: str = Field(min_length=1)
    illustrative: bool = False
    """It is an example, and no real payer's."""
    source: str = Field("", pattern=r"^(https?://\S+)?$")
    """The address of the payer's own text."""
    criteria_as_of: date | None = None
    """When the criteria were last compared with that text."""
    effective: date | None = None
    """The first date of service that it covers."""
    retired: date | None = None
    """The first date of service that it no longer covers."""
    payers: Words = []
    """The ids of the payers that follow it."""
    payer_names: Words = []
    """Payers of your own that follow it, each by its whole name as the chart's coverage has it."""
    requires_authorization: bool = False
    """These payers require prior authorization for its services. False: that is not known."""
    states: Words = []
    """Two-letter codes of the states where it binds. None: every state."""
    services: dict[str, str] = Field(min_length=1)
    """Each CPT or HCPCS code, with a name of your own."""
    diagnoses: Codes | None = None
    """An order for none of these goes to review."""
    site: BodyPart | None = None
    """The joint or limb. An order or a record for another one does not count."""
    stages: dict[str, Stage] = {}
    """Such as first and repeat. A request says which it is."""
    usual_stage: str | None = None
    """Assumed, and said to be, where a request names none. Without it the page asks."""
    notes_within: Time = Length(5, "year")
    """How far back notes are read."""
    value_sets: dict[str, Definition] = {}
    """Value sets of this policy's own."""
    topics: dict[str, Topic] = {}
    """Note topics of this policy's own."""
    blocks: list[Part] = []
    """Criteria that several places share, with `use: id`. A block may use those above it."""
    criteria: list[Part]
    """All of these must hold."""

    @field_validator("blocks", mode="before")
    @classmethod
    def _blocks_are_offered(cls, blocks: Any, info: ValidationInfo) -> Any:
        context = info.context or {}
        known = context["blocks"] = {}
        for block in blocks if isinstance(blocks, list) else []:
            try:
                criterion = Criterion.model_validate(_borrowed(block, info), context=context)
            except ValueError:
                break  # told with its place when the list itself is validated
            known |= {inner.id: inner for inner in criterion.walk()}
        return blocks

    @cached_property
    def by_id(self) -> dict[str, Criterion]:
        """Every criterion, nested ones too, in the order written."""
        return {criterion.id: criterion for top in self.criteria for criterion in top.walk()}

    @cached_property
    def finds(self) -> list[Find]:
        return [find for criterion in self.by_id.values() if (find := criterion.search)]

    @cached_property
    def needs_side(self) -> bool:
        return any(find.same_side for find in self.finds)

    @cached_property
    def reads_notes(self) -> bool:
        return any(find.notes for find in self.finds)

    def stages_for(self, code: str) -> dict[str, str]:
        return {id_: s.label for id_, s in self.stages.items() if code in (s.codes or [code])}

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if not _count_required(self.criteria):
            raise ValueError("at least one criterion must be required (missing: withhold)")
        for code in self.services:
            if not re.fullmatch(r"[A-Z0-9]\d{3}[A-Z0-9]", code):
                raise ValueError(f"under 'services', '{code}' is not a code such as 27447 or E2103")
        if stray := [state for state in self.states if not re.fullmatch("[A-Z]{2}", state)]:
            raise ValueError(f"under 'states', write '{stray[0]}' as two capitals, such as WA")
        for stage in filter(None, [self.usual_stage]):
            look_up(stage, self.stages, "stage")
        for criterion in (inner for top in self.criteria for inner in top.walk()):
            if criterion != self.by_id[criterion.id]:
                raise ValueError(f"the id '{criterion.id}' is used twice, for different criteria")
            for code in criterion.only_for:
                look_up(code, self.services, f"service, for '{criterion.id}', coded")
            for stage in criterion.stage:
                look_up(stage, self.stages, f"stage, for '{criterion.id}', named")
            self._check_sequence(criterion, [criterion.id])
        return self

    def _check_sequence(self, criterion: Criterion, chain: list[str]) -> None:
        for other in (c.search.other_criterion for c in criterion.walk() if c.search):
            if other in chain:
                raise ValueError(f"'{other}' is dated by itself, through 'before' or 'after'")
            if other:
                anchor = look_up(
                    other, self.by_id, f"criterion, to date '{criterion.id}' by, named"
                )
                if not anchor.find:
                    raise ValueError(f"'{other}' has no 'find', so nothing can be dated by it")
                self._check_sequence(anchor, [*chain, other])
