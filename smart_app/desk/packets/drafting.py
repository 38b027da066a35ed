"""What people choose for a case's packet: its sentences, enclosures and own words."""

import uuid
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from smart_app.adapters.store import audit, cases, packets
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.criteria.lapses import attached_notes
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.reworded import Reworded, Wording
from smart_app.core.packet.draft import Draft, pages_in
from smart_app.core.packet.exhibits import why_not_enclosable
from smart_app.core.tracking.steps import refused
from smart_app.desk.desk import Desk
from smart_app.desk.packets.enclosures import read_enclosures
from smart_app.desk.sources import Source


def enclose(desk: Desk, case: Case, source: Source, reference: str) -> None:
    chart = source.open_chart(case.patient_id)
    notes = read_enclosures(source, chart, [reference]) | attached_notes(desk.acts(case.id))
    if why := why_not_enclosable(reference, chart, notes):
        raise ChartproofError("cannot_enclose", why)

    def change(draft: Draft) -> Draft:
        return replace(draft, enclosed=tuple(dict.fromkeys([*draft.enclosed, reference])))

    _edit(desk, case, change, "Enclosed a record", reference)


def leave_out(desk: Desk, case: Case, reference: str) -> None:
    """A record that the letter cites stays until its sentences are dropped."""

    def change(draft: Draft) -> Draft:
        return replace(draft, enclosed=tuple(r for r in draft.enclosed if r != reference))

    _edit(desk, case, change, "Left out a record", reference)


def choose_pages(desk: Desk, case: Case, reference: str, typed: str, count: int) -> None:
    """The pages that the letter cites are sent whatever is chosen."""
    pages_in(typed, count)

    def change(draft: Draft) -> Draft:
        return replace(draft, pages=draft.pages | {reference: typed.strip()})

    _edit(desk, case, change, "Chose an exhibit's pages", f"{reference}: {typed or 'as cited'}")


def name_procedure(desk: Desk, case: Case, name: str) -> None:
    reword(desk, case, {"procedure": name}, {})


def reword(desk: Desk, case: Case, typed: Mapping[str, str], shown: Mapping[str, str]) -> None:
    """`typed` holds the procedure's name, the author's statement, or both."""
    tracking = desk.tracking(case.id)

    def change(draft: Draft) -> Draft:
        occasion = draft.occasion(tracking, case.document.result.order)
        return draft.worded(typed, shown, desk.user.name, occasion)

    _edit(desk, case, change, "Edited the packet's words")


def drop(desk: Desk, case: Case, keys: Sequence[str]) -> None:
    def change(draft: Draft) -> Draft:
        return replace(draft, dropped=tuple(dict.fromkeys([*draft.dropped, *keys])))

    _edit(desk, case, change, "Dropped a sentence", " ".join(keys))


def restore(desk: Desk, case: Case, keys: Sequence[str]) -> None:
    def change(draft: Draft) -> Draft:
        return replace(draft, dropped=tuple(key for key in draft.dropped if key not in keys))

    _edit(desk, case, change, "Restored a sentence", " ".join(keys))


def swap(desk: Desk, case: Case, shown: Sequence[str], one: str, other: str) -> None:
    _edit(desk, case, lambda draft: draft.swapping(shown, one, other), "Reordered the letter")


def reworded_in(desk: Desk, case_id: str) -> tuple[Reworded, ...]:
    """Those that have lapsed too."""
    with transaction(desk.engine) as connection:
        return packets.draft_of(connection, case_id).reworded


def accept_wording(desk: Desk, case: Case, wording: Wording, model: str) -> None:
    accepted = Reworded(uuid.uuid4().hex, wording, model, desk.user.name, datetime.now(UTC))

    def change(draft: Draft) -> Draft:
        if any(each.wording == wording for each in draft.reworded):  # a second click
            return draft
        others = (each for each in draft.reworded if not each.wording.rivals(wording))
        return replace(draft, reworded=(*others, accepted))

    _edit(desk, case, change, "Accepted a model's wording", f"{wording.criterion}; {wording.text}")


def undo_wording(desk: Desk, case: Case, id_: str) -> None:
    def change(draft: Draft) -> Draft:
        return replace(draft, reworded=tuple(each for each in draft.reworded if each.id != id_))

    texts = (each.wording.text for each in reworded_in(desk, case.id) if each.id == id_)
    _edit(desk, case, change, "Undid a model's wording", next(texts, ""))


def start_appeal(desk: Desk, case: Case) -> None:
    if not (denial := desk.tracking(case.id).denial):
        raise refused("There is no denial to appeal.")
    _edit(desk, case, lambda draft: replace(draft, appealing=denial.id), "Drafted the appeal")


def start_request(desk: Desk, case: Case) -> None:
    _edit(desk, case, lambda draft: replace(draft, appealing=""), "Drafted a new request")


def _edit(
    desk: Desk, case: Case, change: Callable[[Draft], Draft], action: str, detail: str = ""
) -> None:
    """Each edit is made to the draft as it is now, so that two people at once lose nothing."""
    with transaction(desk.engine) as connection:
        cases.lock(connection, desk.user, case.id)
        before = packets.draft_of(connection, case.id)
        if (after := change(before)) != before:
            packets.save_draft(connection, case.id, after)
            patient = case.document.result.patient
            audit.record(connection, desk.user, action, patient, case.id, detail)
