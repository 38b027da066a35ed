"""Reading the chart afresh for a packet."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from smart_app.adapters.store import cases, packets
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.codes import name_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.links import missing
from smart_app.core.chart.orders import service_of
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.criteria.lapses import NOTE_UNREAD, attached_notes
from smart_app.core.letter.composition import key_of
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.core.packet.appeal import appeal_of
from smart_app.core.packet.attached import unsupported
from smart_app.core.packet.exhibits import Exhibit, exhibits_of
from smart_app.core.packet.letter import PacketLetter
from smart_app.core.packet.names import links_to_name
from smart_app.core.packet.preview import Preview
from smart_app.core.tracking.steps import Step
from smart_app.desk.cases.judging import Judged, judge
from smart_app.desk.cases.saving import document_of
from smart_app.desk.desk import Desk
from smart_app.desk.packets.enclosures import read_enclosures
from smart_app.desk.sources import Source

MOST_PAGES = 100


def preview(desk: Desk, case: Case, source: Source) -> Preview:
    """From the chart as it is now. The saved case is left as it is."""
    shown, _ = evaluated(desk, case, source)
    desk.record(case, "Previewed the packet")
    return shown


def evaluated(desk: Desk, case: Case, source: Source) -> tuple[Preview, Judged]:
    request, acts = case.document.request, desk.acts(case.id)
    with transaction(desk.engine) as connection:
        draft, built = packets.draft_of(connection, case.id), packets.of_case(connection, case.id)
        tracking = cases.tracking(connection, case.id)
    judged = judge(desk, source, desk.latest_for(case), request, acts)
    result, chart = judged.result, judged.chart
    denial = tracking.denial if tracking.denial and tracking.denial.id == draft.appealing else None
    appeal = appeal_of(tracking, {p.id: p.keys for p in built}) if denial else None
    copies = document_of(judged).copies
    number = tracking.details.payer_case
    letter = _letter(judged, acts, partial(PacketLetter, result, copies, draft, appeal, number))

    cited = [each.reference for each in letter.cited if not each.searches]
    unopened = [r for r in cited if r.startswith(NOTE_TYPES) and r not in chart.notes]
    notes = chart.notes | read_enclosures(source, chart, [*draft.enclosed, *unopened])
    _read_names(source, chart, [*cited, *draft.enclosed])
    exhibits, lost = exhibits_of(letter, chart, notes | attached_notes(acts))
    order = chart.records.get(result.order.reference or "")
    ordered_as = name_of(service_of(Field.root(order), chart)) if order else ""
    preview = Preview(
        letter,
        exhibits,
        ordered_as or result.order.name,
        lost,
        list(_obstacles(case, letter, exhibits, lost, denial)),
        list(_warnings(letter, exhibits, denial)),
    )
    return preview, judged


def _letter(
    judged: Judged, acts: list[Act], without: Callable[[set[str]], PacketLetter]
) -> PacketLetter:
    """A sentence that holds only beside a dropped one goes with it."""
    result, chart, loaded, fallen = judged.result, judged.chart, judged.loaded, set[str]()
    letter = without(fallen)
    if loaded and letter.said != letter.sayable:
        inquiry = Inquiry(loaded.policy, chart, result.order, result.checked_on, acts)
        while more := unsupported(letter, inquiry):
            letter = without(fallen := fallen | set(map(key_of, more)))
    return letter


def _read_names(source: Source, chart: Chart, references: list[str]) -> None:
    resources = filter(None, map(chart.records.get, references))
    links = (pair for resource in resources for pair in links_to_name(resource))
    source.fetch(chart, [], [r for link, kind in links for r in missing([link], kind, chart)])


def _obstacles(
    case: Case,
    letter: PacketLetter,
    exhibits: list[Exhibit],
    lost: Collection[str],
    denial: Step | None,
) -> Iterator[str]:
    result = letter.result
    failed = any(read.outcome == "failed" for read in result.reads)
    if failed or any(weighed.lapsed == NOTE_UNREAD for weighed in result.acts):
        yield "Part of the chart could not be read. Load this page again in a moment."
    if result.member.is_not(case.document.result.member):
        yield "This patient id now belongs to someone with another name and birth date."
    if not result.order.code or result.order.code_assumed:
        yield "The request has no billing code of its own. Give it on the case's page."
    if denial and (denial.code, denial.side) != (result.order.code, result.order.side):
        yield "The payer denied another code or side. Write a new request instead."
    if lost:
        yield "An enclosure cannot be sent. Leave it out."
    if sum(len(e.pages) + len(e.text) // 3000 for e in exhibits) > MOST_PAGES:
        yield f"The exhibits have more than {MOST_PAGES} pages. Choose the pages that matter."


def _warnings(letter: PacketLetter, exhibits: list[Exhibit], denial: Step | None) -> Iterator[str]:
    result, appeal = letter.result, letter.appeal
    if denial and denial.payer not in ("", result.payer_name):
        yield f"It was {denial.payer} that denied the request, and this appeal names another payer."
    if appeal and appeal.sent is None:
        yield "Nothing is marked as new: not all that the payer had was a packet from here."
    if appeal and appeal.criterion and not letter.answer:
        name = letter.disputed.label if letter.disputed else appeal.criterion
        yield (
            f"The letter claims nothing for the disputed criterion, “{name}”: the chart does not "
            "show that it is met, or its sentences were dropped. Add evidence before you appeal."
        )
    if result.decision in ("review", "not_met"):
        yield "This case is not ready. Its letter claims only what is met, and shows no gaps."
    if not (letter.payer and result.member_id):
        yield "The payer's name or the member ID is missing. Enter it with “Edit the request”."
    if any(read.offered and read.outcome in ("partial", "refused") for read in result.reads):
        yield "The EHR gave only part of the chart. The case's page lists what is missing."
    if result.order.other_codes:
        yield f"The order has several codes. This packet asks only for {result.order.code}."
    if result.order.date_assumed:
        yield "No date of service is set, so the packet gives none."
    if not letter.said:
        yield "The letter has no sentence from the chart."
    dropped = (s for s in letter.sayable if s not in letter.said)
    quoted = {citation.reference for s in dropped for citation in s.citations if citation.quote}
    for exhibit in exhibits:
        if exhibit.reference in quoted:
            yield f"Exhibit {exhibit.number} is still sent, and may show a dropped passage."
        if exhibit.note and exhibit.note.signed is False:
            yield f"Exhibit {exhibit.number} is not signed."
