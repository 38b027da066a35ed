"""One clinic's memory of one payer. Outcomes are read and written only through `Memory`."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    delete,
    extract,
    func,
    insert,
    literal,
    select,
    update,
)

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import load
from smart_app.adapters.store.memory_tables import changes, histories, memories, outcomes, shapes
from smart_app.core.memory.checklists import Change
from smart_app.core.memory.insurers import Insurer
from smart_app.core.memory.outcomes import Outcome, votes
from smart_app.core.memory.patterns import History, Shape, Trait, history_of
from smart_app.core.memory.rates import Tally

_T = TypeVar("_T")
_AT_ONCE = 500  # values in one IN
_NEWEST_FIRST = outcomes.c.decided.desc(), outcomes.c.id.desc()


@dataclass(frozen=True)
class Memory:
    connection: Connection
    user: User
    payer: Insurer

    def __post_init__(self) -> None:
        if not (self.user.ehr and self.payer.id):
            raise ValueError("A memory is one clinic's, of one payer.")

    @classmethod
    def of(cls, connection: Connection, user: User, payer: Insurer) -> "Memory":
        """Under the spelling that the clinic first gave this payer."""
        kept = (each for each in payers(connection, user) if each.key == payer.key)
        return cls(connection, user, min(kept, default=payer))

    def history(self, code: str) -> History:
        kept = self.connection.scalar(
            select(histories.c.history).where(*self._own(histories, code))
        )
        return load(kept or "{}", History)

    def shapes(self, code: str) -> list[Shape]:
        columns = shapes.c.documents, shapes.c.failed, shapes.c.cases, shapes.c.latest
        rows = self.connection.execute(select(*columns).where(*self._own(shapes, code)))
        return [Shape(_split(documents), *rest) for documents, *rest in rows]

    def cases_of(self, code: str, shape: Shape, limit: int) -> list[Outcome]:
        """Newest first."""
        alike = outcomes.c.documents == "|".join(shape.documents), outcomes.c.failed == shape.failed
        return self._read(self._select(code).where(*alike).order_by(*_NEWEST_FIRST).limit(limit))

    def all_cases_of(self, code: str, among: list[Shape]) -> list[Outcome]:
        queries = (self._select(code).where(*_among(some)) for some in _batches(among))
        return [outcome for query in queries for outcome in self._read(query)]

    def with_ids(self, code: str, ids: Sequence[str]) -> list[Outcome]:
        queries = (self._select(code).where(outcomes.c.id.in_(some)) for some in _batches(ids))
        return [outcome for query in queries for outcome in self._read(query)]

    def entries(
        self, code: str, among: list[Shape] | None = None, skip: int = 0, limit: int | None = None
    ) -> list[Outcome]:
        """Newest first."""
        query = self._select(code).order_by(*_NEWEST_FIRST).offset(skip).limit(limit)
        return self._read(query if among is None else query.where(*_among(among)))

    def recorded(self, id_: str) -> list[Outcome]:
        """The answer of that id, if it was recorded on a case and not imported."""
        on_a_case = outcomes.c.case_id.is_not(None)
        return self._read(self._select(None).where(outcomes.c.id == id_, on_a_case))

    def codes(self) -> list[str]:
        query = select(outcomes.c.code).where(*self._own(outcomes)).distinct()
        return list(self.connection.scalars(query))

    def tallies(self) -> list[Tally]:
        day = outcomes.c.decided
        groups = outcomes.c.code, extract("year", day), extract("month", day), outcomes.c.outcome
        query = select(*groups, func.count()).where(*self._own(outcomes), outcomes.c.struck == "")
        return [
            Tally(code, date(int(year), int(month), 1), answer, count)
            for code, year, month, answer, count in self.connection.execute(query.group_by(*groups))
        ]

    def top_reasons(self, code: str | None, limit: int) -> list[tuple[str, int]]:
        reason, failures = outcomes.c.reason, func.count()
        given = outcomes.c.struck == "", outcomes.c.outcome != "approved", reason != ""
        query = select(func.min(reason), failures).where(*self._own(outcomes, code), *given)
        query = query.group_by(func.rtrim(func.lower(reason), "."))
        query = query.order_by(failures.desc(), func.min(reason)).limit(limit)
        return [(text, count) for text, count in self.connection.execute(query)]

    def lock(self) -> None:
        """Whoever else writes to this memory waits, so that no count is lost."""
        upsert(self.connection, memories, self._key, self._key, title=self.payer.title)

    def add(self, code: str, added: Sequence[Outcome]) -> None:
        self.lock()
        if rows := [self._key | _row(outcome) for outcome in added]:
            self.connection.execute(insert(outcomes), rows)
            self._count_again(code, added)

    def remove(self, outcome: Outcome) -> None:
        self.lock()
        self.connection.execute(delete(outcomes).where(*self._the(outcome)))
        self._count_again(outcome.code, [outcome])

    def replace(self, outcome: Outcome) -> None:
        """The entry with that id, whose packet stays the same."""
        self.lock()
        self.connection.execute(update(outcomes).where(*self._the(outcome)).values(_row(outcome)))
        self._count_again(outcome.code, [outcome])

    def erase(self) -> None:
        for table in (outcomes, shapes, histories, changes, memories):
            self.connection.execute(delete(table).where(*self._own(table)))

    def changes(self, code: str) -> list[Change]:
        rows = self.connection.execute(select(changes).where(*self._own(changes, code)))
        return [
            Change(Trait(r.document, r.trait), r.in_force, r.declined_at, r.user_name, r.at)
            for r in rows
        ]

    def change(self, code: str, trait: Trait, in_force: bool | None, declined_at: int = 0) -> None:
        key = self._key | {"code": code, "document": trait.document, "trait": trait.when}
        who = {"user_name": self.user.name, "at": time.time()}
        upsert(
            self.connection, changes, key, {"in_force": in_force, "declined_at": declined_at, **who}
        )

    def undo_change(self, code: str, trait: Trait) -> None:
        this = changes.c.document == trait.document, changes.c.trait == trait.when
        self.connection.execute(delete(changes).where(*self._own(changes, code), *this))

    def _count_again(self, code: str, changed: Sequence[Outcome]) -> None:
        touched = list(changed)
        for case_id in {outcome.case_id for outcome in changed if outcome.case_id}:
            answers = self._read(self._select(code).where(outcomes.c.case_id == case_id))
            counted = votes(answers)
            for answer in answers:
                failed = answer.outcome != "approved" if answer.id in counted else None
                this = update(outcomes).where(*self._the(answer))
                self.connection.execute(this.values(failed=failed))
            touched += answers
        packets = sorted({"|".join(o.documents) for o in touched if o.documents is not None})
        groups = outcomes.c.documents, outcomes.c.failed
        owner = literal(self.user.ehr), literal(self.payer.id), literal(code)
        counts = select(*owner, *groups, func.count(), func.max(outcomes.c.decided))
        counts = counts.where(*self._own(outcomes, code), outcomes.c.failed.is_not(None))
        for some in _batches(packets):
            stale = delete(shapes).where(*self._own(shapes, code), shapes.c.documents.in_(some))
            fresh = counts.where(outcomes.c.documents.in_(some)).group_by(*groups)
            self.connection.execute(stale)
            self.connection.execute(insert(shapes).from_select(list(shapes.c), fresh))
        history = msgspec.json.encode(history_of(self.shapes(code))).decode()
        upsert(self.connection, histories, self._key | {"code": code}, {"history": history})

    @property
    def _key(self) -> dict[str, Any]:
        return {"ehr": self.user.ehr, "payer": self.payer.id}

    def _own(self, table: Table, code: str | None = None) -> list[ColumnElement[bool]]:
        key = self._key | ({} if code is None else {"code": code})
        return [table.c[name] == value for name, value in key.items()]

    def _the(self, outcome: Outcome) -> list[ColumnElement[bool]]:
        return [*self._own(outcomes, outcome.code), outcomes.c.id == outcome.id]

    def _select(self, code: str | None) -> Select[Any]:
        columns = (outcomes.c[name] for name in Outcome.__struct_fields__)
        return select(*columns).where(*self._own(outcomes, code))

    def _read(self, query: Select[Any]) -> list[Outcome]:
        rows: Iterable[Any] = self.connection.execute(query)
        return [
            Outcome(id_, code, day, answer, reason, None if held is None else _split(held), *rest)
            for id_, code, day, answer, reason, held, *rest in rows
        ]


def payers(connection: Connection, user: User) -> list[Insurer]:
    """Which memories the clinic has, and nothing that is in them."""
    query = select(memories.c.payer, memories.c.title).where(memories.c.ehr == user.ehr)
    return [Insurer(*row) for row in connection.execute(query)]


def _among(alike: Sequence[Shape]) -> list[ColumnElement[bool]]:
    """The shapes all failed, or were all approved."""
    packets = ["|".join(shape.documents) for shape in alike]
    return [outcomes.c.documents.in_(packets), outcomes.c.failed == any(s.failed for s in alike)]


def _row(outcome: Outcome) -> dict[str, Any]:
    row = msgspec.structs.asdict(outcome)
    held = outcome.documents
    return row | {
        "documents": None if held is None else "|".join(held),
        "failed": outcome.outcome != "approved" if votes([outcome]) else None,
    }


def _split(documents: str) -> tuple[str, ...]:
    return tuple(documents.split("|")) if documents else ()


def _batches(values: Sequence[_T]) -> Iterable[Sequence[_T]]:
    return (values[start : start + _AT_ONCE] for start in range(0, len(values), _AT_ONCE))
