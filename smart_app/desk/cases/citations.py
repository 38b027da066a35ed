"""Comparing what a case cites with the chart as it is now."""

from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.store.cases import Case
from smart_app.core.chart.chart import Chart, Read
from smart_app.core.chart.fields import Resource, reference_to
from smart_app.core.chart.records import Records
from smart_app.core.criteria.lapses import ATTACHED
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import Evidence, compare, with_text
from smart_app.core.letter.verify import Verification
from smart_app.core.packet.names import unread_names, with_names
from smart_app.desk.cases.notes import chart_with_note
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source
from smart_app.desk.verify import verify_result


def evidence(desk: Desk, case: Case, reference: str, source: LiveChart | None) -> Evidence:
    """Without a source, as for a patient whom the launch does not cover, the saved copy."""
    if not (copy := case.document.copies.get(reference)):
        raise ChartproofError("case_not_found", "This case does not cite that resource.")
    if reference in case.document.notes:
        found = _note_evidence(case, reference, source)
    else:
        found = compare(copy, case.document.result, source.read(reference) if source else None)
    desk.record(case, "Opened a citation", f"{reference}: {found.state}")
    return found


def named(case: Case, found: Evidence, source: LiveChart | None) -> Resource:
    """The record with names for its links. They are read live if the record itself was."""
    result, record = case.document.result, found.shown
    records = Records(source.client.base if source else None)
    chart = Chart(records, {"resourceType": "Patient", "id": case.patient_id}, Read("", "complete"))
    names = {"subject": result.member.name} if "subject" in record and chart.owns(record) else {}
    if source and found.state in ("unchanged", "changed") and not found.note:
        source.fetch(chart, [], unread_names([record], chart))
    else:
        records.add((None, copy) for copy in case.document.copies.values())
        if (
            result.requester
            and "requester" in record
            and reference_to(record) == result.order.reference
        ):
            names["requester"] = result.requester.name
    return with_names(record, chart) | {
        field: {"display": name} for field, name in names.items() if name
    }


def _note_evidence(case: Case, reference: str, source: Source | None) -> Evidence:
    document, result = case.document, case.document.result
    copy, kept = document.copies[reference], document.notes[reference]
    if not source or copy["resourceType"] == ATTACHED:  # an attached record is in no chart
        return compare(copy, result, None, kept)
    try:
        chart = chart_with_note(case, source, reference)
    except ChartproofError as error:
        if error.code != "could_not_read":
            raise
        return compare(copy, result, Read(reference, "failed", error.message), kept)
    live = chart.unread.get(reference) or chart.records.get(reference)
    is_theirs = live and (isinstance(live, Read) or chart.owns(live))
    found = compare(copy, result, live if is_theirs else "gone", kept)
    note = chart.notes.get(reference)
    return with_text(found, kept, note) if note else found


def verify(desk: Desk, case: Case, source: Source) -> Verification:
    verification = verify_result(case.document.result, source, desk.library)
    outcome = ", ".join(f"{f.criterion} {f.reason}" for f in verification.failures)
    desk.record(case, "Verified the citations", outcome or "all hold")
    return verification
