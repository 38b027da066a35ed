"""Each search and read that the policies need, tried on a test patient."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from smart_app.adapters.clock import today
from smart_app.adapters.ehr.client import DOCTOR_CAN_SAY, UnreadError
from smart_app.adapters.ehr.habits import SearchHabits
from smart_app.adapters.ehr.live_chart import OPENING_TYPES
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.scopes import Granted, Needs, backend_scopes
from smart_app.core.chart.chart import Chart, Read, Search
from smart_app.core.chart.links import links_from, missing
from smart_app.core.chart.orders import ORDER_TYPES, Order
from smart_app.core.criteria.searches import searches_needed
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.library import Library
from smart_app.desk.doctor.checks import ASK, Examination
from smart_app.desk.sweep.listing import OPEN
from smart_app.desk.unattended import Server

# What US Core lets a server insist on.
_CATEGORIES = {
    "Observation": ["laboratory", "vital-signs", "social-history", "survey"],
    "Condition": ["problem-list-item", "encounter-diagnosis"],
    "DocumentReference": ["clinical-note"],
}
_SMALL_PAGE = 50
_INTENTS = {"MedicationRequest": "order,plan"}


def check_grant(exam: Examination, ehr: Registration, needs: Needs, granted: Granted) -> None:
    def is_short(scope: str) -> bool:
        kind = scope.removeprefix("system/").partition(".")[0]
        cannot_search = not granted.allows(kind, "s") or granted.limits(kind)
        return not granted.allows(kind, "r") or (kind in needs.searched and cannot_search)

    asked = backend_scopes(ehr, needs)
    if short := " ".join(filter(is_short, asked)):
        advice = f"{ASK} to grant these to {ehr.backend_client_id}, for all categories."
        exam.add("granted scopes", "failed", f"Asked for, and not granted in full: {short}", advice)
    else:
        exam.add("granted scopes", "ok", f"All that was asked for: {' '.join(asked)}")


def check_chart(exam: Examination, server: Server, library: Library, patient_id: str) -> None:
    try:
        chart = server.charts().open_chart(patient_id)
    except ChartproofError as error:
        is_absent = error.code in ("patient_not_found", "dangling_reference")  # may quote the id
        detail = "The server has no Patient with that id." if is_absent else error.message
        advice = f"{ASK} for a test patient's FHIR id, and that this token may read Patient."
        exam.add("read Patient", "failed", detail, advice)
        return
    exam.add("read Patient", "ok", "The test patient was read.")
    for kind, searches in sorted(_needed(library).items()):
        step = f"search {kind}"
        if kind in server.habits.unsupported:
            exam.add(step, "skipped", "It is listed under `reading.unsupported`.")
            continue
        server.charts().fetch(chart, searches, [])
        if failed := [s for s in searches if chart.read(s).outcome != "complete"]:
            read, names = chart.read(failed[0]), ["patient", *dict(failed[0].filters)]
            why = read.detail.replace(DOCTOR_CAN_SAY, "")
            detail = f"By {', '.join(names)}: {read.outcome}. {why}"
            exam.add(step, "failed", detail, _advice(server, chart, failed, read))
        else:
            count = f"All {len(searches)} searches are" if searches[1:] else "The search is"
            exam.add(step, "ok", f"{count} complete.")
    _check_reads(exam, server, chart)


def check_sweep(exam: Examination, server: Server) -> None:
    for kind in (kind for kind in ORDER_TYPES if kind not in server.habits.unsupported):
        step = f"sweep {kind}"
        try:
            for asked in server.habits.searches.get(kind, SearchHabits()).requests(OPEN):
                server.client().search(kind, asked | {"_count": "1"}, max_pages=1)
        except UnreadError as unread:
            advice = f"{ASK} to allow {kind}?status={OPEN['status']}, or give `sweep` --patients."
            exam.add(step, "warning", f"Across patients: {unread.detail}", advice)
        else:
            exam.add(step, "ok", "Orders can be searched across patients.")


def _needed(library: Library) -> dict[str, list[Search]]:
    order = Order(code="", date_of_service=today())
    searches = [*map(Search, OPENING_TYPES)]
    searches += (
        s for each in library.versions for s in searches_needed(each.policy, order).values()
    )
    by_type = defaultdict(list)
    for search in dict.fromkeys(searches):
        by_type[search.resource_type].append(search)
    return by_type


def _advice(server: Server, chart: Chart, failed: list[Search], read: Read) -> str:
    kind = failed[0].resource_type
    if read.outcome != "failed":
        for setting, changed in _changes(server, failed):
            trial = Chart(chart.records, chart.patient, read)
            changed.charts().fetch(trial, failed, [])
            if all(trial.read(search).outcome == "complete" for search in failed):
                return f"It works with this in the registration: reading: {setting}"
    if read.outcome == "refused":
        return (
            f"{ASK} to let this client search {kind} by patient. If the EHR has no {kind}, list "
            "it under `reading.unsupported`."
        )
    if "another address" in read.detail:
        return "Put the base URL that the server's own links use under `reading.base_aliases`."
    if read.outcome == "partial":
        return f"{ASK} to release every kind of {kind} to this client, on every page."
    return (
        "Try again, with a lower `reading.at_once` or a higher `reading.request_seconds`. "
        f"{ASK} to look into it if it stays."
    )


def _changes(server: Server, failed: list[Search]) -> Iterator[tuple[str, Server]]:
    """Settings that have mended such a refusal elsewhere: in YAML, and in effect."""
    kind, habits = failed[0].resource_type, server.habits
    now = habits.searches.get(kind, SearchHabits())
    names = dict.fromkeys(name for search in failed for name, _ in search.filters)
    edits: list[dict[str, object]] = [{"without": [*now.without, name]} for name in names]
    if kind in _INTENTS:
        edits.append({"send": now.send | {"intent": _INTENTS[kind]}})
    if kind in _CATEGORIES:
        each = now.each | {"category": _CATEGORIES[kind]}
        edits += [
            {"needs_one_of": ["code", "category"], "each": each},
            {"needs_one_of": [], "each": each},
        ]
    smaller = [{"page_size": _SMALL_PAGE}] * (habits.page_size > _SMALL_PAGE)
    for edit, paging in product([{}, *edits], [{}, *smaller]):
        edited = now.model_copy(update=edit)
        shown = {"searches": {kind: edited.model_dump(exclude_defaults=True)}} if edit else {}
        if edit or paging:
            changed = habits.model_copy(update={**paging, "searches": {kind: edited}})
            yield json.dumps({**paging, **shown}), replace(server, habits=changed)


def _check_reads(exam: Examination, server: Server, chart: Chart) -> None:
    """What the searches lead to. A type that this chart has no link to cannot be tried."""
    requesters = [order.get("requester") for kind in ORDER_TYPES for order in chart.of(kind)]
    links = [*links_from("Coverage", chart), *missing(requesters, "Practitioner", chart)[:1]]
    source = server.charts()
    source.fetch(chart, [], links)
    unread = {reference.partition("/")[0]: read.detail for reference, read in chart.unread.items()}
    tried = {reference.partition("/")[0] for reference in chart.asked}
    notes = chart.of("DocumentReference")
    urls = [url.text for note in notes for url in note.each("content", "attachment", "url")]
    if urls:
        tried.add("Binary")
        if isinstance(content := source.download(urls[:1])[urls[0]], str):
            unread["Binary"] = content
    for kind in sorted(tried - set(server.habits.unsupported)):
        if kind in unread:
            advice = f"{ASK} to let this client read {kind}. For a launch, see `user_scoped`."
            exam.add(f"read {kind}", "failed", unread[kind], advice)
        else:
            exam.add(f"read {kind}", "ok", "A link to one was followed.")
