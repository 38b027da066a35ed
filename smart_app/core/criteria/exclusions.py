"""What must not be there, or not too often. Only a complete search can show that."""

from datetime import timedelta

from smart_app.core.chart.dates import day_in_words
from smart_app.core.chart.statuses import Objection, Standing
from smart_app.core.criteria.dossier import Dossier, may_be_dismissed
from smart_app.core.criteria.findings import Fact, Finding
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.screening import vouch
from smart_app.core.criteria.weighing import newest_in, on_different_days
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.core.prose import single_spaced
from smart_app.core.result import Citation


def exclude(dossier: Dossier) -> Finding:
    find, assessment = dossier.find, dossier.assessment
    dismissals = {act.reference: act for act in assessment.acts_on(dossier.criterion.id, "dismiss")}
    counted: list[Screened] = []
    doubted: list[Screened] = []
    dismissed: list[Fact] = []
    for screened in newest_in(dossier) if find.pick == "latest" else dossier.everything():
        if screened.standing not in (None, Standing.DOUBTED) or screened.passes is False:
            continue
        vouch(_with_age(screened, dossier), assessment)
        if may_be_dismissed(screened) and (act := dismissals.get(screened.candidate.reference)):
            reason = single_spaced(act.reason)
            text = f"The {screened.what} was reviewed by {act.by} and set aside: “{reason}”"
            dismissed.append(Fact({}, screened.fields, text=text))
        elif screened.objection:
            doubted.append(screened)
        elif on_different_days(counted, screened.candidate):  # a limit counts days, not records
            counted.append(screened)

    if len(counted) > find.allowed_days:
        return _found(dossier, counted)
    if len(counted) + len(doubted) > find.allowed_days:
        return dossier.unproved(doubted)
    kinds = [*find.resource, *(NOTE_TYPES if find.notes else ())]
    patient_id = assessment.chart.patient["id"]
    searches = [
        Citation(
            search=assessment.searches[kind].describe(patient_id),
            found=sum(s.candidate.record.path == kind for s in counted),
        )
        for kind in kinds
    ]
    count = f"at most {len(counted) + len(doubted)}" if doubted else str(len(counted))
    fields = [field for screened in counted for field in screened.fields]
    passages = [citation for screened in counted for citation in screened.citations]
    return dossier.met([Fact({"count": count}, fields, (*searches, *passages)), *dismissed])


def _with_age(screened: Screened, dossier: Dossier) -> Screened:
    """Problem lists are full of infections that nobody closed."""
    stale_after, when = dossier.find.stale_after, screened.candidate.when
    day = min(dossier.assessment.today, dossier.assessment.order.date_of_service)
    if stale_after and not screened.act and (not when or when.last < stale_after.before(day)):
        screened.object(
            Objection(Standing.DOUBTED, "is still marked active, but may be out of date")
        )
    return screened


def _found(dossier: Dossier, counted: list[Screened]) -> Finding:
    find = dossier.find
    detail, ready_on = counted[0].why, None
    if find.allowed_days:
        detail = (
            f"It is documented on {len(counted)} earlier days; "
            f"the policy allows {find.allowed_days}."
        )
    # Once this one has left the window, few enough remain.
    last_too_many = counted[find.allowed_days].candidate.when
    if find.within and find.anchor == "service" and last_too_many:
        ready_on = find.within.after(last_too_many.last) + timedelta(days=1)
        while find.within.before(ready_on) <= last_too_many.last:  # months differ in length
            ready_on += timedelta(days=1)
        detail += f" The wait is over on {day_in_words(ready_on)}."
    return dossier.answer(
        "not_met", "too_soon" if ready_on else "contradicted", detail, counted, ready_on
    )
