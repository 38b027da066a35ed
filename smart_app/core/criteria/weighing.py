"""Evidence that must be there: the latest value, any record, every record, or a whole course."""

from smart_app.core.chart.dates import Length, Span
from smart_app.core.chart.statuses import Standing
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.criteria.courses import longest_course
from smart_app.core.criteria.dossier import Dossier
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.screening import vouch

_OUT_OF_DATE = Length(3, "year")  # a measurement so old does not show that a patient fails now


def weigh(dossier: Dossier) -> Finding:
    find = dossier.find
    if find.pick == "latest":
        return _latest(dossier)
    if find.pick == "every":
        return _every(dossier)
    if find.lasting and find.resource == ["Procedure"]:
        return _course(dossier)
    return _any(dossier, sorted(dossier.candidates, key=lambda c: _preference(c, dossier)))


def newest_in(dossier: Dossier) -> list[Screened]:
    """The latest that may be true, with all that cannot be put before it."""
    newest: list[Screened] = []
    latest: dict[Span | None, Candidate] = {}  # one of each date: a monitor gives hundreds
    for candidate in dossier.candidates:
        if not any(map(candidate.precedes, latest.values())):
            screened = dossier.screened(candidate)
            if screened.standing in (None, Standing.DOUBTED):
                newest.append(vouch(screened, dossier.assessment))
                latest = {when: c for when, c in latest.items() if not c.precedes(candidate)}
                latest[candidate.when] = candidate
    return [screened for screened in newest if screened.candidate.when in latest]


def on_different_days(chosen: list[Screened], candidate: Candidate) -> bool:
    """Whether it lies on an earlier day than all that were chosen, newest first."""
    when = candidate.when
    return all(when and s.candidate.when and when.last < s.candidate.when.first for s in chosen)


def _latest(dossier: Dossier) -> Finding:
    newest = newest_in(dossier)
    if not (sound := [screened for screened in newest if not screened.objection]):
        return dossier.unproved(newest)
    latest = sound[0]
    if rivals := [screened for screened in newest if screened.passes != latest.passes]:
        detail = f"{latest.why} {rivals[0].why} Neither is clearly the later."
        return dossier.answer("unknown", "conflicting", detail, sound)
    when, day = latest.candidate.when, dossier.assessment.order.date_of_service
    if not latest.passes and latest.measurement and when and when.last < _OUT_OF_DATE.before(day):
        detail = f"{latest.why} That falls short, but is over {_OUT_OF_DATE} old."
        return dossier.answer("unknown", "out_of_date", detail, sound)
    if not latest.passes:
        reason = "too_soon" if latest.ready_on else "contradicted"
        detail = latest.why + " It is the latest." * bool(latest.candidate.when)
        return dossier.answer("not_met", reason, detail, sound, latest.ready_on)
    if conflict := next(filter(None, (_conflict(dossier, held) for held in sound)), ""):
        return dossier.answer("unknown", "conflicting", conflict)
    return dossier.met(screened.fact for screened in sound)


def _every(dossier: Dossier) -> Finding:
    everything = [
        vouch(s, dossier.assessment)
        for s in dossier.everything()
        if s.standing is not Standing.VOID
    ]
    if failed := [s for s in everything if not s.objection and not s.passes]:
        return dossier.answer("not_met", "contradicted", failed[0].why, failed)
    if any(screened.standing is Standing.DOUBTED for screened in everything):
        return dossier.unproved()
    return _any(dossier, dossier.candidates)


def _any(dossier: Dossier, candidates: list[Candidate]) -> Finding:
    chosen: list[Screened] = []
    conflicts = []
    for candidate in candidates:
        if not on_different_days(chosen, candidate):
            continue
        screened = dossier.screened(candidate)
        if not screened.is_sound or vouch(screened, dossier.assessment).objection:
            continue
        if conflict := _conflict(dossier, screened):
            conflicts.append(conflict)
            continue
        chosen.append(screened)
        if len(chosen) == dossier.find.on_days:
            return dossier.met(screened.fact for screened in reversed(chosen))
    if chosen:
        detail = f"It is documented on {len(chosen)} of the {dossier.find.on_days} days needed."
        return dossier.answer("unknown", "too_few", detail, chosen)
    return (
        dossier.answer("unknown", "conflicting", conflicts[0]) if conflicts else dossier.unproved()
    )


def _preference(candidate: Candidate, dossier: Dossier) -> tuple[bool, bool, int]:
    """Of several diagnoses, the order's own; then a billable one; then the first listed."""
    match, find = candidate.match, dossier.find
    is_one_diagnosis = candidate.record.path == "Condition" and find.on_days == 1
    if not (is_one_diagnosis and find.codes and match) or match.is_guess:
        return True, True, 0
    billable = match.code and match.code.system == "icd10cm"
    ordered = match.code in dossier.assessment.order.diagnoses
    return not ordered, not billable, find.codes.names.index(match.name)


def _course(dossier: Dossier) -> Finding:
    sessions = [s for s in dossier.everything() if s.is_sound and not s.act]
    course = longest_course(
        [s for s in sessions if not vouch(s, dossier.assessment).objection], dossier.find
    )
    if course and course.is_long_enough:
        return dossier.met([course.fact])
    told = _any(dossier, [s.candidate for s in dossier.everything() if s.act])
    if not course or not course.days or told.status != "unknown":
        return told
    detail = (
        f"The longest course documented is {course.duration}; "
        f"the policy asks for {dossier.find.lasting}."
    )
    return dossier.answer("unknown", "too_short", detail)


def _conflict(dossier: Dossier, held: Screened) -> str:
    for later in dossier.endings_since(held.candidate.when):
        if _undoes(later, held, dossier):
            return f"{later.why} It conflicts with {held.candidate.reference}."
    return ""


def _undoes(later: Screened, held: Screened, dossier: Dossier) -> bool:
    """What is said to be true now falls to a record, no older, that ends or denies it."""
    kind = later.candidate.record.path
    # Stopping "insulin" stops insulin glargine; stopping insulin lispro does not.
    if later.candidate.match and later.candidate.match.is_guess:
        return False
    same = bool(held.act or later.act) or later.words.get("name", "") in held.words.get("name", "")
    is_history = bool(dossier.find.status or dossier.find.ever)
    if later.standing is Standing.DENIED:
        return not is_history if kind.startswith("Medication") else same
    # An order is often stopped on the day on which it is written again.
    is_later = kind != "MedicationRequest" or held.candidate.precedes(later.candidate)
    return later.standing is Standing.ENDED and same and is_later and not is_history
