"""Reading the chart afresh for a packet."""

from smart_app.adapters.store import cases, packets
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.codes import name_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import service_of
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.lapses import attached_notes
from smart_app.core.notes.note import NOTE_TYPES, Note
from smart_app.core.packet import cautions
from smart_app.core.packet.appeal import appeal_of
from smart_app.core.packet.attached import unsupported
from smart_app.core.packet.exhibits import exhibits_of
from smart_app.core.packet.letter import PacketLetter
from smart_app.core.packet.names import unread_names
from smart_app.core.packet.preview import Preview
from smart_app.desk.cases.judging import Judged, judge
from smart_app.desk.cases.saving import document_of
from smart_app.desk.desk import Desk
from smart_app.desk.packets.enclosures import read_enclosures
from smart_app.desk.sources import Source


def preview(desk: Desk, case: Case, source: Source) -> Preview:
    """From the chart as it is now. The saved case is left as it is."""
    shown = preview_of(desk, case, judge_afresh(desk, case, source))
    desk.record(case, "Previewed the packet")
    return shown


def judge_afresh(desk: Desk, case: Case, source: Source) -> Judged:
    return judge(desk, source, desk.latest_for(case), case.document.request, desk.acts(case.id))


def preview_of(desk: Desk, case: Case, judged: Judged) -> Preview:
    result, saved = judged.result, case.document.result
    with transaction(desk.engine) as connection:
        draft, built = packets.draft_of(connection, case.id), packets.of_case(connection, case.id)
        tracking = cases.tracking(connection, case.id)
    denial, occasion = draft.denial_appealed(tracking), draft.occasion(tracking, result.order)
    appeal = appeal_of(denial, tracking, {p.id: p.keys for p in built}) if denial else None
    copies, number = document_of(judged).copies, tracking.details.payer_case
    letter = PacketLetter(result, copies, draft.on(occasion), appeal, number)
    if judged.loaded and letter.dropped_sentences:
        policy = judged.loaded.policy
        assessment = Assessment(policy, judged.chart, result.order, result.checked_on, judged.acts)
        # A sentence that holds only beside a dropped one goes with it.
        while more := unsupported(letter, assessment):
            letter = letter.without(more)

    exhibits, lost = exhibits_of(letter, judged.chart, _read_exhibits(letter, judged))
    obstacles = list(cautions.obstacles(letter, exhibits, lost, saved))
    outdated = draft.outdated_words(occasion)
    if outdated.keys() - draft.outdated_words(draft.occasion(tracking, saved.order)).keys():
        # Words are typed for the saved case, so new ones would be left out as well.
        obstacles.append("The order's code or side has changed. Check the case again first.")
    order = judged.chart.records.get(result.order.reference or "")
    ordered_as = name_of(service_of(Field.root(order), judged.chart)) if order else ""
    warnings = list(cautions.warnings(letter, exhibits, outdated))
    return Preview(letter, exhibits, ordered_as or result.order.name, lost, obstacles, warnings)


def _read_exhibits(letter: PacketLetter, judged: Judged) -> dict[str, Note]:
    """Adds what the exhibits need to the chart, and gives the notes among it."""
    source, chart, enclosed = judged.source, judged.chart, letter.draft.enclosed
    cited = [each.reference for each in letter.cited if not each.searches]
    unopened = [r for r in cited if r.startswith(NOTE_TYPES) and r not in chart.notes]
    notes = chart.notes | read_enclosures(source, chart, [*enclosed, *unopened])
    resources = filter(None, map(chart.records.get, [*cited, *enclosed]))
    source.fetch(chart, [], unread_names(resources, chart))
    return notes | attached_notes(judged.acts)
