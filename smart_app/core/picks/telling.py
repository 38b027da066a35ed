"""A picked record in words. With no policy to name things, the chart's own names are quoted."""

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.codes import SYSTEM_TITLES, codes_in, wordings_in
from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.kinds import KINDS, dated
from smart_app.core.chart.quantities import measurement_in
from smart_app.core.chart.sides import agreed, sides_in
from smart_app.core.criteria.candidates import pointer
from smart_app.core.criteria.reasons import linked_reasons
from smart_app.core.criteria.values import tested_field
from smart_app.core.prose import single_spaced

NO_VALUE = "has no value"
_LONGEST = 300  # characters. More is a narrative, from which a passage should be taken
_MOST_REASONS = 3
_INNER_QUOTES = str.maketrans("“”", '""')


class UntoldError(Exception):
    """Why a record cannot be put in words. It completes "The record ..."."""


def concept_of(record: Field, chart: Chart) -> Field:
    """What the record is. A drug may be named in a resource of its own."""
    drug = chart.records.resolve(record.get("medicationReference"), "Medication")
    if drug and drug.get("status").text != "entered-in-error":
        return drug.get("code")
    name = KINDS[record.path].code
    return next(iter(record.each(name)), record.get(name))


class Telling:
    """Each method gives words, and adds the fields that they come from to `fields`."""

    def __init__(self, record: Field, chart: Chart) -> None:
        self.record, self.chart = record, chart
        self.fields: list[Field] = []

    def statement(self, is_over: bool, is_planned: bool) -> str:
        match self.record.path:
            case "Condition":
                return self._diagnosis(is_over)
            case "Observation":
                return f"The result of {self._name()}{self.result()}."
            case "Procedure":
                return self._procedure()
            case "Encounter":
                return self._visit()
        return self._medicine(is_planned)

    def result(self) -> str:
        """Such as " on 3 May 2026 was below 50 mg/dL"."""
        when_and_where = f"{self._site()}{self.date(' ')}"
        return f"{when_and_where} was {self.value()}"

    def value(self) -> str:
        values = [self._value(self.record)]
        for part in self.record.each("component"):
            if value := self._value(part):
                name = self._concept(part.get("code"))
                if not name:
                    raise UntoldError("has a part that does not say what it is")
                values.append(f"{value} for {name}")
        if not any(values):
            raise UntoldError(NO_VALUE)
        return ", and ".join(filter(None, values))

    def date(self, lead: str) -> str:
        field, when = dated(self.record) or (None, None)
        if not (field and when):
            return ""
        self.fields.append(field)
        return f"{lead}{when.phrase}"

    def _diagnosis(self, is_over: bool) -> str:
        record = self.record
        text = f"The chart records a {'past ' * is_over}diagnosis of {self._name()}{self._site()}"
        if severity := self._concept(record.get("severity")):
            text += f", rated {severity}"
        onset = record.get("onsetDateTime") or record.get("onsetPeriod", "start")
        text += self._at(", with onset ", onset) or self.date(", entered ")
        abated = record.get("abatementDateTime") or record.get("abatementPeriod", "end")
        return f"{text}{self._at(', ending ', abated)}."

    def _medicine(self, is_planned: bool) -> str:
        record, name = self.record, self._name()
        if is_planned:
            text = f"The chart lists {name} only as planned{self.date(', ')}"
        elif record.path == "MedicationRequest":
            text = f"The chart records a prescription of {name}{self.date(', written ')}"
        else:
            text = f"The medication list holds {name}{self.date(', as it stood ')}"
        text += self._reasons()
        doses = record.each("dosageInstruction") + record.each("dosage")
        if len(doses) == 1 and len(doses[0].get("text").text) <= _LONGEST:
            directions = self._quoted(doses[0].get("text"))
            text += f", with the directions {directions}" * bool(directions)
        return f"{text}."

    def why_it_ended(self) -> str:
        reasons = self.record.each("statusReason")[:_MOST_REASONS]
        said = " and ".join(filter(None, map(self._concept, reasons)))
        return f", for the reason {said}" * bool(said)

    def _procedure(self) -> str:
        record, name = self.record, self._name() + self._site()
        start, end = (record.get("performedPeriod", name) for name in ("start", "end"))
        first, last = span_of(start), span_of(end)
        if record.get("status").text == "in-progress":
            when = f" as in progress{self._at(', begun ', start) or self.date(' ')}"
        elif first and last and str(first) != str(last):
            self.fields += [start, end]
            when = f", performed from {first} to {last}"
        else:
            when = self.date(", begun " if first and not last else ", performed ")
        return f"The chart records {name}{when}{self._reasons()}."

    def _visit(self) -> str:
        when, kind = self.date(" "), self._concept(concept_of(self.record, self.chart))
        return f"The chart records a visit{when}{f', as {kind}' * bool(kind)}{self._reasons()}."

    def _name(self) -> str:
        concept, link = concept_of(self.record, self.chart), self.record.get("medicationReference")
        if name := self._concept(concept, with_code=True):
            self.fields += [pointer(link)] * bool(pointer(link))
            return name
        raise UntoldError(
            "names a drug that could not be looked up" if link else "does not say what it is"
        )

    def _concept(self, concept: Field, with_code: bool = False) -> str:
        name = self._quoted(next(iter(wordings_in(concept)), None))
        known = [pair for pair in codes_in(concept) if pair[0].system in SYSTEM_TITLES]
        if not known or (name and not with_code):
            return name
        code, field = min(known, key=lambda pair: pair[0].system == "snomed")  # as payers read it
        self.fields.append(field)
        return f"{name} ({code})" if name else str(code)

    def _site(self) -> str:
        sites = self.record.each("bodySite")
        if sites and not all(map(wordings_in, sites)) and (stated := agreed(sides_in(sites))):
            self.fields.append(stated.field)
            return " (both sides)" if stated.side == "both" else f" ({stated.side} side)"
        said = " and ".join(filter(None, map(self._concept, sites)))
        return f" at the site {said}" * bool(said)

    def _reasons(self) -> str:
        own = [(concept, list[Field]()) for concept in self.record.each("reasonCode")]
        linked = [
            r for r in linked_reasons(self.record, self.chart) if r.concept.path.endswith(".code")
        ]
        said: list[str] = []
        for concept, links in [*own, *linked][:_MOST_REASONS]:
            # A visit's diagnoses are listed at it, and need not be what it was for.
            if all(link.resource is self.record.resource for link in links):
                said.append(self._concept(concept))
                self.fields += links
        names = " and ".join(filter(None, dict.fromkeys(said)))
        return f", for {names}" * bool(names)

    def _value(self, holder: Field) -> str:
        if not (value := tested_field(holder, "value")):
            return ""
        if measurement := measurement_in(value):
            self.fields += measurement.fields
            return measurement.words
        if isinstance(value.value, bool):
            self.fields.append(value)
            return "yes" if value.value else "no"
        if value.path.endswith("DateTime") and (when := span_of(value)):
            self.fields.append(value)
            return str(when)
        is_concept = value.path.endswith("CodeableConcept")
        if words := self._concept(value) if is_concept else self._quoted(value):
            return words
        raise UntoldError("has a value that cannot be read")

    def _at(self, lead: str, field: Field) -> str:
        if not (when := span_of(field)):
            return ""
        self.fields.append(field)
        return f"{lead}{when.phrase}"

    def _quoted(self, field: Field | None) -> str:
        if not (field and field.text):
            return ""
        if len(field.text) > _LONGEST:
            raise UntoldError("has wording that is too long to quote")
        self.fields.append(field)
        # The chart's own quotation marks must not end ours, and speak as the letter.
        return f"“{single_spaced(field.text).translate(_INNER_QUOTES)}”"
