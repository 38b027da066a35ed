"""The policies at hand, and the payers that they belong to."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Literal, NamedTuple

from smart_app.core.chart.coverage import Coverage
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.language import Policy
from smart_app.core.policy.rules import RulesServer
from smart_app.core.policy.value_sets import Strict, words_pattern

Source = Literal["library", "clinic", "file"]


class Payer(Strict):
    """Whose rules a plan follows. One with no `names` is never assumed: a person must choose it."""

    id: str
    title: str
    illustrative: bool = False
    names: list[str] = []  # the payer's whole name, in any letter case
    except_plans: list[str] = []  # words in the plan or its type that mark another kind of plan
    notice: str = ""

    @cached_property
    def _exception(self) -> re.Pattern[str]:
        return words_pattern(self.except_plans)

    def is_named(self, name: str) -> bool:
        return any(name.casefold().split() == known.casefold().split() for known in self.names)

    def recognizes(self, coverage: Coverage) -> bool:
        return self.is_named(coverage.payer_name) and not self._exception.search(
            f"{coverage.plan} {coverage.kind} {coverage.groups}"
        )


@dataclass(frozen=True)
class Loaded:
    """A policy with where it came from. It is parsed only when it is needed."""

    id: str
    source: Source
    file: str
    text: str  # outside the library, it travels with the policy's results
    read: Callable[[], Policy] = field(compare=False)
    cases: str = ""  # the rest of the file

    @cached_property
    def policy(self) -> Policy:
        return self.read()

    def covers(self, code: str) -> bool:
        return bool(code) and code in self.text and code in self.policy.services


class Broken(NamedTuple):
    """A file of the clinic's that does not load."""

    file: str
    text: str | None  # None where not even that can be read
    message: str

    def may_cover(self, code: str) -> bool:
        return bool(code) and (self.text is None or code in self.text)

    def may_be(self, id_: str) -> bool:
        line = rf"(?im)^\W*id\W+{re.escape(id_)}(?![\w.-])"
        return self.file.rpartition(".")[0] == id_ or bool(re.search(line, self.text or ""))


@dataclass(frozen=True)
class Library:
    versions: tuple[Loaded, ...]  # those of one id, oldest first
    payers: dict[str, Payer]
    broken: tuple[Broken, ...] = ()
    rules_server: RulesServer | None = None
    demo: bool = False  # only there is something illustrative chosen without being named

    @cached_property
    def policies(self) -> dict[str, Loaded]:
        """The latest version of each."""
        return {loaded.id: loaded for loaded in self.versions}

    def policy(self, id_: str, day: date | None = None) -> Loaded:
        """The version for that date of service, or the latest."""
        id_ = id_.strip().lower()
        if id_ not in self.policies or self.policies[id_].source == "clinic":
            _refuse(broken for broken in self.broken if broken.may_be(id_))
        if id_ not in self.policies:
            known = ", ".join(self.policies)
            raise ChartproofError("unknown_policy", f"There is no such policy. There are: {known}.")
        return self._in_force(id_, day)

    def including(self, loaded: Loaded) -> "Library":
        """With this one in the place of every version of its id."""
        others = tuple(other for other in self.versions if other.id != loaded.id)
        broken = tuple(b for b in self.broken if not b.may_be(loaded.id))
        return replace(self, versions=others, broken=broken).plus(loaded)

    def plus(self, *added: Loaded) -> "Library":
        payers = dict(self.payers)
        for name in (name for loaded in added for name in loaded.policy.payer_names):
            id_ = self.payer_id(name)
            payer = payers.get(id_) or Payer(id=id_, title=name)
            payers[id_] = payer.model_copy(update={"names": [*payer.names, name]})
        last = {"other": payers.pop("other")}  # as a person reads the list
        return replace(self, versions=(*self.versions, *added), payers=payers | last)

    def payer_id(self, name: str) -> str:
        known = (payer.id for payer in self.payers.values() if payer.is_named(name))
        return next(known, "-".join(re.findall(r"\w+", name.lower())) or name)

    def payer(self, id_: str) -> Payer:
        if id_.strip().lower() not in self.payers:
            known = ", ".join(self.payers)
            raise ChartproofError("unknown_payer", f"There is no such payer. There are: {known}.")
        return self.payers[id_.strip().lower()]

    @property
    def payer_titles(self) -> dict[str, str]:
        return {p.id: p.title for p in self.payers.values() if self.demo or not p.illustrative}

    @property
    def policy_titles(self) -> dict[str, str]:
        return {id_: loaded.policy.title for id_, loaded in self.policies.items()}

    @property
    def notices(self) -> list[str]:
        return [f"The clinic's policy file {b.file} does not load." for b in self.broken]

    def for_code(self, code: str, day: date | None = None) -> list[Loaded]:
        _refuse(broken for broken in self.broken if broken.may_cover(code))
        covering = {loaded.id for loaded in self.versions if loaded.covers(code)}
        in_force = (self._in_force(id_, day) for id_ in self.policies if id_ in covering)
        return [
            loaded
            for loaded in in_force
            if loaded.covers(code) and (self.demo or not loaded.policy.illustrative)
        ]

    def knows(self, code: str) -> bool:
        return any(loaded.covers(code) for loaded in self.versions) or any(
            broken.may_cover(code) for broken in self.broken
        )

    def _in_force(self, id_: str, day: date | None) -> Loaded:
        """A version holds until the next one takes effect."""
        first, *later = (loaded for loaded in self.versions if loaded.id == id_)
        begun = [v for v in later if (v.policy.effective or date.min) <= (day or date.max)]
        return begun[-1] if begun else first


def _refuse(broken: Iterable[Broken]) -> None:
    """No other policy answers in the place of one that does not load."""
    if messages := "\n".join(each.message for each in broken):
        message = f"A policy of the clinic's may apply, but does not load. {messages}"
        raise ChartproofError("bad_policy", message)
