"""The cases of one EHR as a list. Every query takes an index, so that its time does not grow."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Select, delete, exists, func, insert, select

from smart_app.adapters.clock import now
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import load
from smart_app.adapters.store.tables import case_words, cases, staff
from smart_app.core.tracking.standing import Summary
from smart_app.core.tracking.steps import State, Tracking

MOST_COUNTED = 1000
AT_ONCE = 500
NOBODY = "nobody"
_MOST_WORDS = 8
_LONGEST_WORD = 60


class Row(NamedTuple):
    id: str
    summary: Summary
    tracking: Tracking


class Filter(Struct, frozen=True, omit_defaults=True):
    state: State | Literal["open", "all", "ticket"] = "open"
    owner: str = ""  # a user's id, or NOBODY
    q: str = ""
    first: date | None = None  # of the dates of service
    last: date | None = None
    sort: Literal["service", "deadline"] = "service"


def ids(
    connection: Connection, user: User, wanted: Filter, skip: int = 0, limit: int | None = None
) -> list[str]:
    by = cases.c.deadline if wanted.sort == "deadline" else cases.c.date_of_service
    query = _matching(connection, user, wanted).order_by(by, cases.c.id)
    return list(connection.scalars(query.offset(skip).limit(limit)))


def count(connection: Connection, user: User, wanted: Filter) -> int:
    """It stops at one more than MOST_COUNTED."""
    return _count(connection, _matching(connection, user, wanted))


def rows(connection: Connection, user: User, wanted: list[str]) -> list[Row]:
    query = select(cases.c.id, cases.c.ehr, cases.c.summary, cases.c.tracking)
    # The EHR is compared here, or SQLite would walk its index and not the ids'.
    found = {
        row.id: Row(
            row.id,
            load(row.summary, Summary),
            load(row.tracking, Tracking),
        )
        for start in range(0, len(wanted), AT_ONCE)
        for row in connection.execute(query.where(cases.c.id.in_(wanted[start : start + AT_ONCE])))
        if row.ehr == user.ehr
    }
    return [found[id_] for id_ in wanted if id_ in found]


def of_patient(connection: Connection, user: User, patient: str) -> list[Row]:
    theirs = select(cases.c.id).where(cases.c.ehr == user.ehr, cases.c.patient == patient)
    found = rows(connection, user, list(connection.scalars(theirs)))
    return sorted(found, key=lambda row: (row.summary.order.date_of_service, row.id))


def index(connection: Connection, user: User, case_id: str, texts: Iterable[str]) -> None:
    """Makes the case findable by the start of any of these words, and by no others."""
    # A number is also found without its dashes, as it is read out on the telephone.
    words = {
        w for each in map(_words, texts) if each for w in (*each, "".join(each)[:_LONGEST_WORD])
    }
    held = set(connection.scalars(select(case_words.c.word).filter_by(case_id=case_id)))
    if gone := held - words:
        of_case = delete(case_words).filter_by(case_id=case_id)
        connection.execute(of_case.where(case_words.c.word.in_(gone)))
    if new := [{"ehr": user.ehr, "word": word, "case_id": case_id} for word in words - held]:
        connection.execute(insert(case_words), new)


def enrol(connection: Connection, user: User) -> dict[str, str]:
    """Adds this user to those who can own a case, and gives their names by id."""
    query = select(staff.c.user_id, staff.c.name).where(staff.c.ehr == user.ehr)
    names = {row.user_id: row.name for row in connection.execute(query)}
    if names.get(user.id) != user.name:
        upsert(connection, staff, {"ehr": user.ehr, "user_id": user.id}, {"name": user.name})
    return dict(sorted((names | {user.id: user.name}).items(), key=lambda pair: pair[1]))


def _matching(connection: Connection, user: User, wanted: Filter) -> Select[Any]:
    # A search for signs alone finds nothing, and not everything.
    words = list(dict.fromkeys(_words(wanted.q) or wanted.q.split()))[:_MOST_WORDS]
    having = {w: select(case_words.c.case_id).where(*_starts(user, w)) for w in words}
    rare = next((w for w in words if _count(connection, having[w]) <= MOST_COUNTED), None)
    # A rare word gives the few cases to look at. Common ones are met early in the list anyway.
    conditions = [cases.c.id.in_(having.pop(rare)) if rare else cases.c.ehr == user.ehr]
    conditions += [exists(q.where(case_words.c.case_id == cases.c.id)) for q in having.values()]
    return select(cases.c.id).where(*conditions, *_narrowing(wanted))


def _narrowing(wanted: Filter) -> Iterator[ColumnElement[bool]]:
    if wanted.state == "open":
        yield cases.c.is_open == True  # noqa: E712 (SQLite takes an index only for a comparison)
    elif wanted.state == "ticket":  # whatever has become of the request
        yield cases.c.has_ticket == True  # noqa: E712
        yield cases.c.ticket_from <= now().date()
    elif wanted.state != "all":
        yield cases.c.state == wanted.state
    if wanted.owner:
        yield cases.c.owner == ("" if wanted.owner == NOBODY else wanted.owner)
    if wanted.first:
        yield cases.c.date_of_service >= wanted.first
    if wanted.last:
        yield cases.c.date_of_service <= wanted.last


def _starts(user: User, word: str) -> list[ColumnElement[bool]]:
    held = case_words.c.word
    return [case_words.c.ehr == user.ehr, held >= word, held < word + "\U0010ffff"]


def _count(connection: Connection, query: Select[Any]) -> int:
    capped = query.limit(MOST_COUNTED + 1).subquery()
    return connection.scalar(select(func.count()).select_from(capped)) or 0


def _words(text: str) -> list[str]:
    """Without accents or letter case: Nunez finds Núñez."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return [word[:_LONGEST_WORD] for word in re.findall(r"[^\W_]+", "".join(letters).casefold())]
