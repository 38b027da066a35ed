"""Which kind of document each enclosure is, and which of the chart's could end a hold."""

from typing import NamedTuple

from smart_app.adapters.store import audit, labels
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.chart import Search
from smart_app.core.criteria.lapses import attached_notes
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.composition import short_digest
from smart_app.core.memory.advice import Advice
from smart_app.core.memory.checklists import Item
from smart_app.core.memory.judging import suggested
from smart_app.core.memory.outcomes import LONGEST_NAME, document_key
from smart_app.core.notes.note import NOTE_TYPES, Note
from smart_app.core.packet.exhibits import Exhibit
from smart_app.core.packet.preview import Preview
from smart_app.desk.cases.notes import unopened
from smart_app.desk.desk import Desk
from smart_app.desk.memory.advising import advice_on
from smart_app.desk.packets import drafting
from smart_app.desk.sources import Source

_OFFERED = 3


class Panel(NamedTuple):
    advice: Advice
    others: list[tuple[Note, str]]  # not enclosed, newest first, each with its kind
    is_complete: bool = True  # all of the chart's documents could be listed

    def candidates(self, item: Item) -> list[Note]:
        kind = self.advice.lessons and self.advice.lessons.kinds.get(item.require or "")
        wanted = {item.require, kind and kind.counts_as} - {None}
        return [note for note, document in self.others if document in wanted][:_OFFERED]


def panel(desk: Desk, case: Case, source: Source, preview: Preview) -> Panel:
    """The chart's documents are listed only where one is wanted."""
    contents = preview.contents
    advice = advice_on(desk, case, contents)
    if _lapse_labels(desk, case, preview.exhibits, advice):
        advice = advice_on(desk, case, contents)
    lessons = advice.lessons
    if not lessons or not any(c.item.require and c.status != "met" for c in advice.checks):
        return Panel(advice, [])
    with transaction(desk.engine) as connection:
        said = labels.of_case(connection, desk.user, case.id)
    found, is_complete = _documents(desk, case, source)
    enclosed, asked = {each.reference for each in contents.enclosures}, lessons.documents

    def kind_of(note: Note) -> str:
        if note.reference in said:
            return said[note.reference].document
        return suggested(note.reference, note.title, lessons.kinds, asked)

    others = [(note, kind_of(note)) for note in found if note.reference not in enclosed]
    return Panel(advice, others, is_complete)


def label(desk: Desk, case: Case, kinds: dict[str, str]) -> None:
    """A person says which kind of document each of these references is."""
    if any(len(kind) > LONGEST_NAME for kind in kinds.values()):
        raise ChartproofError("too_long", f"Name a document in at most {LONGEST_NAME} letters.")
    patient = case.document.result.patient
    with transaction(desk.engine) as connection:
        for reference, kind in kinds.items():
            labels.save(connection, desk.user, case.id, reference, document_key(kind))
            detail = f"{reference}: {document_key(kind) or 'none that a payer asks for'}"
            audit.record(connection, desk.user, "Said what a document is", patient, case.id, detail)


def enclose_as(desk: Desk, case: Case, source: Source, reference: str, kind: str) -> None:
    drafting.enclose(desk, case, source, reference)
    label(desk, case, {reference: kind})


def _lapse_labels(desk: Desk, case: Case, exhibits: list[Exhibit], advice: Advice) -> bool:
    """Nobody has vouched for a document that changed. What is to be left out stays so."""
    unwanted = {check.item.leave_out for check in advice.checks}
    patient, lapsed = case.document.result.patient, False
    with transaction(desk.engine) as connection:
        said = labels.of_case(connection, desk.user, case.id)
        for each in (exhibit for exhibit in exhibits if exhibit.reference in said):
            given = said[each.reference]
            content = (each.note and each.note.digest) or [line.text for line in each.lines]
            digest = short_digest(content)
            if not given.digest:
                labels.tie(connection, desk.user, case.id, each.reference, digest)
            elif given.digest != digest and given.document not in unwanted:
                labels.remove(connection, desk.user, case.id, each.reference)
                action, lapsed = "Found a labelled document changed", True
                audit.record(connection, desk.user, action, patient, case.id, each.reference)
    return lapsed


def _documents(desk: Desk, case: Case, source: Source) -> tuple[list[Note], bool]:
    """The case's and the chart's, unopened, and whether these are all of them."""
    chart = source.open_chart(case.document.result.patient.removeprefix("Patient/"))
    searches = [Search(kind) for kind in NOTE_TYPES]
    source.fetch(chart, searches, [])
    desk.record(case, "Listed the notes")
    is_complete = all(chart.read(search).outcome == "complete" for search in searches)
    return [*attached_notes(desk.acts(case.id)).values(), *unopened(chart)], is_complete
