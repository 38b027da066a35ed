"""A passage that a person confirmed, put to the same tests as a record."""

from datetime import date

from smart_app.core.acts import Act
from smart_app.core.chart.dates import Length, Span
from smart_app.core.chart.statuses import Objection, Standing
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.criteria.lapses import ATTACHED
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.typed import read_typed
from smart_app.core.criteria.values import try_measurement
from smart_app.core.criteria.windows import place
from smart_app.core.notes.note import Note
from smart_app.core.policy.finds import Find
from smart_app.core.prose import single_spaced
from smart_app.core.result import Citation

_CALLED = {
    "DocumentReference": "A note",
    "DiagnosticReport": "A report",
    ATTACHED: "An outside record",
}


def screen_confirmed(act: Act, find: Find, assessment: Assessment) -> Screened:
    note = assessment.notes[act.reference]
    value, length, when = read_typed(act, find, note)
    screened = quoted(act, note, when)
    if value:  # the number decides, whatever the person took it to show
        try_measurement(screened, value, find)
    elif act.rules_out:
        screened.object(Objection(Standing.DENIED, "rules it out"))
    if length and note.when and find.lasting and not lasts(length, find.lasting, note.when.first):
        screened.object(
            Objection(Standing.VOID, f"gives {length}; the policy asks for {find.lasting}")
        )
    if when and find.is_timed:
        place(screened, when, find, find.wait, assessment)
    return screened


def quoted(act: Act, note: Note, when: Span | None) -> Screened:
    screened = Screened(Candidate(note.record, note.date_field, when), "confirmed passage", act=act)
    screened.text = _quotation(act, note)
    screened.citations.append(Citation(note.reference, quote=act.quote, page=act.page))
    if note.date_field and note.record.path != ATTACHED:
        screened.fields.append(note.date_field)
    return screened


def lasts(length: Length, needed: Length, until: date) -> bool:
    """Weeks and months can be compared only on the calendar."""
    return length.before(until) <= needed.before(until)


def _quotation(act: Act, note: Note) -> str:
    how = "states" if act.page is None else f"reads, as transcribed from page {act.page}"
    quote = single_spaced(act.quote)
    return (
        f"{_CALLED[note.record.path]} of {note.when} {how}: "
        f"“{quote}”{'' if quote[-1] in '.!?' else '.'}"
    )
