"""Whether a record may be picked, and what the letter then says of it."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Literal

from msgspec.json import encode

from smart_app.core.chart.chart import Chart, Read
from smart_app.core.chart.codes import codes_in, wordings_in
from smart_app.core.chart.defects import defects_in
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.kinds import KINDS, dated
from smart_app.core.chart.orders import Order
from smart_app.core.chart.sides import BodyPart, Side, is_elsewhere, only_part_in
from smart_app.core.chart.statuses import Objection, Standing, objection_to, status_fields
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.screening import misdated, remark_on, vouch
from smart_app.core.criteria.searches import whole_search
from smart_app.core.picks.sides import part_ordered, sides_of, why_other_side
from smart_app.core.picks.telling import NO_VALUE, Telling, UntoldError, concept_of

_MEDICINES = ("MedicationRequest", "MedicationStatement")
_PLANNED = {"draft", "intended"}
_PLANS = ("plan", "proposal", "option")
# What a later record of the same thing can overtake. A procedure or a visit stays as it was.
_OVERTAKEN_BY = {
    "Observation": ("Observation",),
    "Condition": ("Condition",),
    **dict.fromkeys(_MEDICINES, _MEDICINES),
}
_MOST_AT_ONCE = 3  # differing results that cannot be put in order
# What the engine reads to tell that something is over, beyond its kind's `ends`.
_BOUNDS = [
    ("boundsPeriod", "start"),
    ("boundsPeriod", "end"),
    ("count",),
    ("boundsDuration", "value"),
]
_ABATED = [("abatementString",), ("abatementAge", "value"), ("abatementRange", "low", "value")]


_State = Literal["planned", "over", "current"]


def read_with(kind: str) -> tuple[str, ...]:
    return _OVERTAKEN_BY.get(kind, (kind,))


def candidate_of(record: Field) -> Candidate:
    return Candidate(record, *(dated(record) or (None, None)))


class RecordPicks:
    """One order put to one chart, with no policy."""

    def __init__(self, chart: Chart, order: Order, today: date) -> None:
        self.chart, self.order, self.today = chart, order, today
        self._as_of = min(today, order.date_of_service)
        self._defects: dict[str, list[str]] = {}
        self._groups: dict[str, list[list[Candidate]]] = {}
        self._alike: dict[str, dict[object, list[Candidate]]] = {}

    @cached_property
    def part(self) -> BodyPart | None:
        return part_ordered(self.order, self.chart)

    def defects_in(self, resource: Resource) -> list[str]:
        reference = reference_to(resource)
        if reference not in self._defects:
            self._defects[reference] = defects_in(resource)
        return self._defects[reference]

    def unread_for(self, kind: str) -> Read | None:
        """What was not read may hold a newer value, a retraction, or the side of a reason."""
        kinds = [*read_with(kind), *["Condition"] * bool(self.order.side)]
        reads = ((each, self.chart.read(whole_search(each))) for each in kinds)
        # As for a criterion, only what this EHR never offers may be done without.
        unread = (r for each, r in reads if r.offered or each == "Observation")
        return next((read for read in unread if read.outcome != "complete"), None)

    def screen(self, record: Field) -> Screened:
        """Its `text` is the sentence, unless it has an objection."""
        screened, state = self._on_its_own(record)
        if not screened.objection and record.path in _OVERTAKEN_BY:
            if record.path == "Observation":
                self._add_newer_results(screened)
            else:
                self._add_later_state(screened, state)
        return screened if screened.objection else vouch(screened, self)

    def _on_its_own(self, record: Field) -> tuple[Screened, _State | None]:
        """Also its state, unless it has an objection that no wording can meet."""
        screened = Screened(candidate_of(record), KINDS[record.path].title.lower())
        self._add_objections(screened)
        return screened, None if screened.objection else self._add_words(screened)

    def _add_objections(self, screened: Screened) -> None:
        """What is over or planned can be said to be so. No other objection can be worded away."""
        record, day = screened.candidate.record, self.order.date_of_service
        kind = KINDS[record.path]
        sayable, as_ordered = kind.accepted | kind.ended - {"not-taken"}, record
        if _is_planned(record):
            sayable |= _PLANNED
            as_ordered = Field.root(record.resource | {"intent": "order"})
        elif record.path == "Procedure":
            sayable |= {"in-progress"}
        screened.object(objection_to(as_ordered, self._as_of, sayable, status_optional=True))
        screened.object(misdated(screened.candidate, day, self.today, kind.needs_date))
        if self.order.side and (why := why_other_side(self._sides(record), self.order)):
            screened.object(Objection(Standing.VOID, why))

    def _add_words(self, screened: Screened) -> _State:
        record, date_field = screened.candidate.record, screened.candidate.date_field
        is_planned = _is_planned(record)
        is_lasting = bool(KINDS[record.path].ended) and not is_planned
        ending = objection_to(record, self._as_of, status_optional=True) if is_lasting else None
        is_over = bool(ending and ending.standing is Standing.ENDED)
        telling, statuses = Telling(record, self.chart), _status_fields(record)
        try:
            screened.text = telling.statement(is_over, is_planned)
            if ending:
                screened.text += f" It {ending.why}{telling.why_it_ended()}."
                telling.fields += _ending_fields(record)
            elif is_lasting and statuses:
                screened.text += f" It is marked {statuses[0].text.lower()}."
        except UntoldError as untold:
            screened.object(Objection(Standing.DOUBTED, str(untold)))
        reported = [record.get("reportedBoolean"), record.get("reportedReference", "reference")]
        qualifiers = filter(None, [record.get("intent"), *reported])
        screened.fields = [*telling.fields, *statuses, *qualifiers]
        if remark := remark_on(record):
            screened.text += f" {remark}"
        if date_field:
            screened.also_read.append(date_field.path)
        return "planned" if is_planned else "over" if is_over else "current"

    def _sides(self, record: Field) -> set[Side]:
        return sides_of(record, self.chart, self.part)

    def _add_newer_results(self, picked: Screened) -> None:
        own = Telling(picked.candidate.record, self.chart).value()
        newest: list[Candidate] = []
        said: dict[str, Screened] = {}
        for rival in self._rivals(picked.candidate):
            if newest and rival.precedes(newest[0]):
                break
            other, _ = self._on_its_own(rival.record)
            if other.standing is Standing.VOID or _is_empty(other):
                continue
            newest.append(rival)
            if vouch(other, self).objection:
                picked.object(_overtaken("may be overtaken by another result of this test", other))
                return
            is_newer, telling = picked.candidate.precedes(rival), Telling(rival.record, self.chart)
            if is_newer or telling.value() != own:
                lead = "A newer" if is_newer else "Another"
                said.setdefault(f" {lead} result of this test{telling.result()}.", other)
        if len(said) > _MOST_AT_ONCE:
            why = "may be overtaken by several results, of which none is clearly the newest"
            picked.object(Objection(Standing.DOUBTED, why))
        picked.text += "".join(said)
        picked.fields += [field for other in said.values() for field in other.fields]

    def _add_later_state(self, picked: Screened, state: _State | None) -> None:
        """The last word on the same diagnosis or drug, where that is another."""
        rivals = sorted(self._rivals(picked.candidate), key=_last_day, reverse=True)
        for rival in rivals:
            other, its_state = self._on_its_own(rival.record)
            if other.standing is Standing.DENIED:
                picked.object(_overtaken("is contradicted by another record", other))
                return
            if other.objection or its_state == "planned" or vouch(other, self).objection:
                continue
            if its_state != state:
                lead = "A later" if picked.candidate.precedes(rival) else "Another"
                picked.text += f" {lead} record differs. {other.text}"
                picked.fields += other.fields
            return

    def _rivals(self, candidate: Candidate) -> Iterator[Candidate]:
        """The other records of the same thing and place that may be newer, the newest first."""
        record, alike = candidate.record, dict[str, Candidate]()
        for kind in _OVERTAKEN_BY[record.path]:
            for name in self._names(record):
                alike |= {c.reference: c for c in self._index(kind).get(name, ())}
        alike.pop(candidate.reference, None)
        ours, sides = candidate.last_word, sides_of(record, self.chart, None) - {"both"}
        part = only_part_in(record.each("bodySite"))
        later = (
            c for c in alike.values() if not (ours and (its := c.last_word) and its.precedes(ours))
        )
        for rival in sorted(later, key=lambda c: (not c.when, c.recency), reverse=True):
            theirs = sides_of(rival.record, self.chart, None) - {"both"}
            is_apart = sides and theirs and sides.isdisjoint(theirs)
            if not (is_apart or is_elsewhere(rival.record.each("bodySite"), part)):
                yield rival

    def _index(self, kind: str) -> dict[object, list[Candidate]]:
        if kind not in self._alike:
            index = self._alike[kind] = defaultdict(list)
            for group in self.by_concept(kind):
                for name in self._names(group[0].record):
                    index[name] += group
        return self._alike[kind]

    def by_concept(self, kind: str) -> list[list[Candidate]]:
        """This patient's records, by what they are."""
        if kind not in self._groups:
            groups = defaultdict[bytes, list[Candidate]](list)
            for record in self.chart.of(kind):
                groups[encode(concept_of(record, self.chart).value)].append(candidate_of(record))
            self._groups[kind] = list(groups.values())
        return self._groups[kind]

    def _names(self, record: Field) -> set[object]:
        """Two laboratories give one test different codes, or different words."""
        concept = concept_of(record, self.chart)
        codes = (code for code, _ in codes_in(concept) if "nullflavor" not in code.system)
        return {*codes, *(field.text.casefold() for field in wordings_in(concept))}


def _is_planned(record: Field) -> bool:
    is_only_meant = record.get("status").text in _PLANNED or record.get("intent").text in _PLANS
    return record.path in _MEDICINES and is_only_meant


def _overtaken(how: str, other: Screened) -> Objection:
    when, why = other.candidate.when, other.objection.why if other.objection else ""
    return Objection(Standing.DOUBTED, f"{how}{f', dated {when},' * bool(when)} that {why}")


def _is_empty(result: Screened) -> bool:
    """A test that gave nothing overtakes nothing. A hidden value may."""
    absent = result.candidate.record.each("dataAbsentReason", "coding", "code")
    is_hidden = any(code.text == "masked" for code in absent)
    return bool(result.objection and result.objection.why == NO_VALUE and not is_hidden)


def _last_day(candidate: Candidate) -> tuple[date, str]:
    return candidate.last_word.last if candidate.last_word else date.min, candidate.reference


def _status_fields(record: Field) -> list[Field]:
    if record.path == "Condition":
        return status_fields(record.get("clinicalStatus"))
    return [record.get("status")]


def _ending_fields(record: Field) -> list[Field]:
    steps = [("dosageInstruction", "timing", "repeat", *path) for path in _BOUNDS]
    paths = [*KINDS[record.path].ends, *_ABATED, *steps]
    return [field for path in paths for field in record.each(*path)]
