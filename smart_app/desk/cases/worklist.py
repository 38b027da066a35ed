"""The worklist: a page of it, and all of it as a spreadsheet."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from smart_app.adapters.csv_lines import csv_line
from smart_app.adapters.store import audit, worklist
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.worklist import Filter
from smart_app.core.tracking.standing import Standing
from smart_app.core.tracking.steps import SENDINGS
from smart_app.desk.desk import Desk

PAGE = 50
_FORMAT = 1  # of the spreadsheet's columns
_COLUMNS = (
    "date_of_service patient born record_number member_id payer service code side state decision "
    "owner missing deadline awaited alerts sent payer_case authorization call_reference "
    "valid_from valid_until units_asked units_approved booking eligibility eligibility_checked "
    "eligibility_caveat estimate ticket case format"
).split()


class Listed(NamedTuple):
    cases: dict[str, Standing]
    total: int  # it stops counting past worklist.MOST_COUNTED
    more: bool
    staff: dict[str, str]


def page_of(desk: Desk, wanted: Filter, page: int) -> Listed:
    with transaction(desk.engine) as connection:
        audit.record(connection, desk.user, "Viewed the worklist", detail=wanted.q)
        ids = worklist.ids(connection, desk.user, wanted, (page - 1) * PAGE, PAGE + 1)
        return Listed(
            desk.standings(worklist.rows(connection, desk.user, ids[:PAGE])),
            worklist.count(connection, desk.user, wanted),
            len(ids) > PAGE,
            worklist.enrol(connection, desk.user),
        )


def staff(desk: Desk) -> dict[str, str]:
    with transaction(desk.engine) as connection:
        return worklist.enrol(connection, desk.user)


def export(desk: Desk, wanted: Filter, now: datetime) -> Iterator[str]:
    """It is read in parts, so that nobody waits for the database meanwhile."""
    with transaction(desk.engine) as connection:
        ids = worklist.ids(connection, desk.user, wanted)
        names = worklist.enrol(connection, desk.user)
        audit.record(connection, desk.user, "Exported the worklist", detail=f"{len(ids)} cases")

    def lines() -> Iterator[str]:
        yield "\ufeff" + csv_line(_COLUMNS)  # without the mark, Excel garbles accents
        for start in range(0, len(ids), worklist.AT_ONCE):
            with transaction(desk.engine) as connection:
                rows = worklist.rows(connection, desk.user, ids[start : start + worklist.AT_ONCE])
            cells = (_cells(id_, case, names, now) for id_, case in desk.standings(rows).items())
            yield "".join(csv_line(str(row.get(n) or "") for n in _COLUMNS) for row in cells)

    return lines()


def _cells(id_: str, case: Standing, names: dict[str, str], now: datetime) -> dict[str, object]:
    summary, tracking, order = case.summary, case.tracking, case.summary.order
    cells: dict[str, object] = {
        "date_of_service": None if order.date_assumed else order.date_of_service,
        "patient": summary.member.name,
        "born": summary.member.born,
        "record_number": summary.member.record_number,
        "member_id": summary.member_id,
        "payer": summary.plan,
        "service": order.name,
        "code": order.code,
        "side": order.side,
        "state": case.state,
        "decision": summary.decision,
        "owner": names.get(tracking.details.owner),
        "missing": "; ".join(summary.blockers.values()),
        "alerts": " ".join(case.alerts(now)),
        "payer_case": tracking.details.payer_case,
        "case": id_,
        "format": _FORMAT,
    }
    for deadline in case.deadlines[:1]:
        cells |= {"deadline": deadline.day, "awaited": deadline.awaited}
    if check := tracking.booking.check:
        found = case.clearance(now.date())
        cells |= {
            "booking": "pending verification" if found.is_held else "cleared",
            "eligibility": found.status,
            "eligibility_checked": check.at.date(),
            "eligibility_caveat": check.caveat,
            "estimate": None if found.estimate is None else f"{found.estimate:.2f}",
            "ticket": found.ticket,
        }
    if sent := tracking.latest(*SENDINGS):
        cells |= {"sent": sent.on, "units_asked": tracking.units_asked}
    if (last := tracking.latest()) and last.kind == "approved":
        cells |= {"authorization": last.reference, "units_approved": last.units}
        cells |= {"valid_from": last.first, "valid_until": last.last}
    elif last and last.kind == "not_required":
        cells["call_reference"] = last.reference
    return cells
