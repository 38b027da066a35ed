"""The ledger: seeing all that is remembered, striking out, and deciding on a checklist's rules."""

from datetime import date
from typing import Literal, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from smart_app.adapters.checklist_files import checklists
from smart_app.adapters.store import audit, outcomes
from smart_app.adapters.store.outcomes import Memory
from smart_app.core.errors import ChartproofError
from smart_app.core.memory.advice import Lessons
from smart_app.core.memory.insurers import Insurer, insurer_named
from smart_app.core.memory.outcomes import Outcome
from smart_app.core.memory.patterns import Trait, having
from smart_app.core.memory.rates import Rate, quarter_of, rate_of, rates_by
from smart_app.core.memory.reasons import without_identifiers
from smart_app.desk.desk import Desk
from smart_app.desk.memory.advising import lessons_of
from smart_app.desk.memory.assigning import memory_transaction

PAGE = 50
_TOP_REASONS = 6

Decision = Literal["accept", "decline", "undo"]


class Listed(NamedTuple):
    payer: Insurer
    rate: Rate
    has_checklist: bool


class Ledger(NamedTuple):
    """One payer's, for one service."""

    lessons: Lessons
    by_code: dict[str, Rate]
    by_quarter: dict[date, Rate]
    reasons: list[tuple[str, int]]
    entries: list[Outcome]
    more: bool


class Shown(NamedTuple):
    """Which entries: a page of all, one by its id, or a page of those on one side of a trait."""

    page: int = 1
    entry: str = ""
    trait: Trait | None = None
    failed: bool = True


def payers(desk: Desk) -> list[Listed]:
    written = checklists(desk.library)
    with memory_transaction(desk) as connection:
        audit.record(connection, desk.user, "Viewed the payers")
        return [
            Listed(p, rate_of(Memory(connection, desk.user, p).tallies()), p.key in written)
            for p in sorted(_known(desk, connection).values())
        ]


def ledger(desk: Desk, payer_id: str, code: str | None, shown: Shown) -> Ledger:
    """With no code, of the service with the most answers."""
    with memory_transaction(desk) as connection:
        memory = _memory(desk, connection, payer_id)
        checklist, tallies = checklists(desk.library).get(memory.payer.key), memory.tallies()
        listed = [*memory.codes(), *(checklist.all_codes if checklist else [])]
        by_code = dict.fromkeys(sorted(listed), rate_of([])) | rates_by(tallies, lambda t: t.code)
        code = code or max(by_code, key=lambda each: by_code[each].total, default="")
        lessons = lessons_of(memory, code, desk.library)
        if shown.entry:
            entries = memory.with_ids(code, [shown.entry])
        else:
            shapes = shown.trait and list(having(memory.shapes(code), shown.trait, shown.failed))
            entries = memory.entries(code, shapes, (shown.page - 1) * PAGE, PAGE + 1)
        by_quarter = rates_by((tally for tally in tallies if tally.code == code), quarter_of)
        reasons = memory.top_reasons(code, _TOP_REASONS)
        audit.record(connection, desk.user, "Viewed a payer's ledger", detail=f"{payer_id} {code}")
    return Ledger(lessons, by_code, by_quarter, reasons, entries[:PAGE], len(entries) > PAGE)


def strike(desk: Desk, payer_id: str, code: str, id_: str, why: str) -> None:
    """It stays in the ledger, and counts in nothing."""
    if not why.strip():
        raise ChartproofError("no_reason", "Say what is wrong with the entry.")
    struck = f"{desk.user.name}: {without_identifiers(why)}"
    _mark(desk, payer_id, code, id_, struck, "Struck out a payer's answer")


def restore(desk: Desk, payer_id: str, code: str, id_: str) -> None:
    _mark(desk, payer_id, code, id_, "", "Restored a payer's answer")


def decide(
    desk: Desk, payer_id: str, code: str, trait: Trait, change: str, decision: Decision
) -> None:
    """`change` is the offer as the person saw it, so that a second click cannot undo the first."""
    with memory_transaction(desk) as connection:
        memory = _memory(desk, connection, payer_id)
        memory.lock()
        lessons = lessons_of(memory, code, desk.library)
        was = next((each for each in lessons.changes if each.trait == trait), None)
        offers = {(offer.evidence.count.trait, offer.change): offer for offer in lessons.offers}
        if decision == "undo" and was:
            memory.undo_change(code, trait)
        elif decision == "undo" or not (offer := offers.get((trait, change))):
            raise ChartproofError("stale_offer", "That has been decided, or is no longer offered.")
        elif decision == "accept":
            memory.change(code, trait, offer.change == "add")
        else:
            memory.change(code, trait, was.in_force if was else None, offer.cases)
        detail = f"{payer_id} {code}: {decision} {change}, {trait.document} {trait.when}"
        audit.record(connection, desk.user, "Decided on a checklist's rule", detail=detail)


def _mark(desk: Desk, payer_id: str, code: str, id_: str, struck: str, action: str) -> None:
    with memory_transaction(desk) as connection:
        memory = _memory(desk, connection, payer_id)
        memory.lock()
        if not (found := memory.with_ids(code, [id_])):
            raise ChartproofError("case_not_found", "This payer's ledger has no such entry.")
        memory.replace(replace(found[0], struck=struck))
        detail = f"{payer_id} {code} {id_} {struck}".strip()
        audit.record(connection, desk.user, action, case_id=found[0].case_id, detail=detail)


def _known(desk: Desk, connection: Connection) -> dict[str, Insurer]:
    """By id: those that are remembered, and those that have only a checklist."""
    known = outcomes.payers(connection, desk.user)
    remembered = {payer.key for payer in known}
    for key, checklist in checklists(desk.library).items():
        if key not in remembered and (desk.library.demo or not checklist.illustrative):
            known.append(insurer_named(checklist.payer, desk.library))
    return {payer.id: payer for payer in known}


def _memory(desk: Desk, connection: Connection, payer_id: str) -> Memory:
    if payer := _known(desk, connection).get(payer_id):
        return Memory(connection, desk.user, payer)
    return Memory.of(connection, desk.user, insurer_named(payer_id, desk.library))
