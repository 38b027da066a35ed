"""The chart as a list to pick from: repeats folded, and what bears on the order first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from smart_app.core.chart.codes import codes_in, name_of, wordings_in
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import reasons_for
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.picks.records import RecordPicks
from smart_app.core.picks.sides import sides_of, why_other_side
from smart_app.core.picks.telling import concept_of

# Why a record is listed early, the nearest first.
BEARINGS = ("Named in the order", "For the order's diagnosis", "Worded like the order", "")
_WORD = re.compile(r"[a-z]{3,}")
_TELLS_NOTHING = frozenset(
    """and the for with without not non due per left right both bilateral unilateral total partial
    primary secondary acute chronic unspecified other disorder disease finding procedure situation
    type history removal replacement contrast complications mass body severe mild moderate
    """.split()
)


class Repeats(NamedTuple):
    """The records of one thing, the newest first."""

    name: str
    records: list[Candidate]
    bearing: str


def repeats_in(picks: RecordPicks, kinds: Iterable[str], words: Sequence[str]) -> list[Repeats]:
    """Those that hold all of `words`, in a name, a code, a site, a reason or a date."""
    bearings, found = _Bearings(picks), []
    wanted = [word.casefold() for word in words]
    for kind in kinds:
        for alike in picks.by_concept(kind):
            concept = concept_of(alike[0].record, picks.chart)
            name, said = name_of(concept), _text([concept])
            by_purpose = defaultdict[str, list[Candidate]](list)
            for candidate in alike:
                by_purpose[_text(_purposes(candidate.record, picks))].append(candidate)
            for purpose, records in by_purpose.items():
                if rest := [word for word in wanted if word not in f"{said} {purpose}"]:
                    records = [c for c in records if all(w in _date(c) for w in rest)]
                if records:
                    records.sort(key=lambda candidate: candidate.recency, reverse=True)
                    found.append(Repeats(name, records, bearings.of(records, f"{said} {purpose}")))
    found.sort(key=lambda repeats: repeats.records[0].recency, reverse=True)
    return sorted(found, key=lambda repeats: BEARINGS.index(repeats.bearing))


class _Bearings:
    def __init__(self, picks: RecordPicks) -> None:
        self.picks, chart, order = picks, picks.chart, picks.order
        request = Field.root(chart.records.get(order.reference or "") or {"resourceType": ""})
        links = request.each("reasonReference") + request.each("supportingInfo")
        self.named = {chart.records.target(link, "Condition") for link in links}
        self.codes = set(order.diagnoses)
        concepts = [*reasons_for(request, chart), *request.each("bodySite")]
        names = " ".join([order.name, *(f.text for c in concepts for f in wordings_in(c))])
        self.words = set(_WORD.findall(names.casefold())) - _TELLS_NOTHING

    def of(self, records: list[Candidate], text: str) -> str:
        picks, record = self.picks, records[0].record
        if any(candidate.reference in self.named for candidate in records):
            return BEARINGS[0]
        concepts = [concept_of(record, picks.chart), *_purposes(record, picks)]
        if any(code in self.codes for concept in concepts for code, _ in codes_in(concept)):
            bearing = BEARINGS[1]
        elif not self.words.isdisjoint(_WORD.findall(text)):
            bearing = BEARINGS[2]
        else:
            return ""
        sides = sides_of(record, picks.chart, picks.part)
        return "" if why_other_side(sides, picks.order) else bearing


def _purposes(record: Field, picks: RecordPicks) -> list[Field]:
    return record.each("bodySite") + reasons_for(record, picks.chart)


def _text(concepts: list[Field]) -> str:
    names = [field.text for concept in concepts for field in wordings_in(concept)]
    codes = [f"{code} {code.code}" for concept in concepts for code, _ in codes_in(concept)]
    return " ".join(names + codes).casefold()


def _date(candidate: Candidate) -> str:
    field = candidate.date_field
    return f"{candidate.when} {field.text[:10]}".casefold() if field and candidate.when else ""
