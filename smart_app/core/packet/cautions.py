"""What a person is told before a packet is built: what stops it, and what to look at."""

from collections.abc import Collection, Iterator, Mapping

from smart_app.core.criteria.lapses import NOTE_UNREAD
from smart_app.core.notes.context import wording_of
from smart_app.core.notes.places import sides_named
from smart_app.core.packet.exhibits import Exhibit
from smart_app.core.packet.letter import PacketLetter
from smart_app.core.prose import single_spaced
from smart_app.core.result import Citation, Result

MOST_PAGES = 100
_CHARACTERS_TO_A_PAGE = 3000
_OUTDATED = {
    "statement": "A paragraph that was written for an earlier request or appeal",
    "procedure": "A name that was given to another code or side",
}


def obstacles(
    letter: PacketLetter, exhibits: list[Exhibit], lost: Collection[str], saved: Result
) -> Iterator[str]:
    """`lost` are enclosures that cannot be sent, and `saved` is the result that the case has."""
    result, order = letter.result, letter.result.order
    failed = any(read.outcome == "failed" for read in result.reads)
    if failed or any(weighed.lapsed == NOTE_UNREAD for weighed in result.acts):
        yield "Part of the chart could not be read. Load this page again in a moment."
    if result.member.is_not(saved.member):
        yield "This patient id now belongs to someone with another name and birth date."
    if not order.code or order.code_assumed:
        yield "The request has no billing code of its own. Give it on the case's page."
    denial = letter.appeal.denial if letter.appeal else None
    if denial and (denial.code, denial.side) != (order.code, order.side):
        yield "The payer denied another code or side. Write a new request instead."
    named = sides_named(wording_of(letter.draft.procedure), None) & {"left", "right", "both"}
    if order.side in ("left", "right") and named and order.side not in named:
        yield f"The order is for the {order.side} side, and the procedure's name gives another."
    if lost:
        yield "An enclosure cannot be sent. Leave it out."
    if sum(len(e.pages) + len(e.text) // _CHARACTERS_TO_A_PAGE for e in exhibits) > MOST_PAGES:
        yield f"The exhibits have more than {MOST_PAGES} pages. Choose the pages that matter."


def warnings(
    letter: PacketLetter, exhibits: list[Exhibit], outdated_words: Mapping[str, str]
) -> Iterator[str]:
    yield from _of_the_appeal(letter)
    yield from _of_the_request(letter)
    for name, text in outdated_words.items():
        yield f"{_OUTDATED[name]} is left out. If it still holds, enter it again: “{text}”"
    yield from still_shown(letter, exhibits)
    for exhibit in exhibits:
        if exhibit.note and exhibit.note.signed is False:
            yield f"Exhibit {exhibit.number} is not signed."


def _of_the_appeal(letter: PacketLetter) -> Iterator[str]:
    if not letter.appeal:
        return
    denial = letter.appeal.denial
    if denial.payer not in ("", letter.result.payer_name):
        yield f"It was {denial.payer} that denied the request, and this appeal names another payer."
    if letter.appeal.sent is None:
        yield "Nothing is marked as new: not all that the payer had was a packet from here."
    if denial.criterion and not letter.answer:
        name = letter.disputed.label if letter.disputed else denial.criterion
        yield (
            f"The letter claims nothing for the disputed criterion, “{name}”: the chart does not "
            "show that it is met, or its sentences were dropped. Add evidence before you appeal."
        )


def _of_the_request(letter: PacketLetter) -> Iterator[str]:
    result = letter.result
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


def still_shown(letter: PacketLetter, exhibits: list[Exhibit]) -> Iterator[str]:
    """What a person took out of the letter, and the payer will see all the same."""
    passages = _taken_out(letter)
    dropped = (c for sentence in letter.dropped_sentences for c in sentence.citations)
    records = {citation.reference for citation in dropped if citation.path}
    for exhibit in exhibits:
        lead = f"Exhibit {exhibit.number}"
        shown = {single_spaced(p.quote or ""): how for p, how in passages if exhibit.shows(p)}
        for quote, how in shown.items():
            yield f"{lead} still shows a passage that was {how}: “{quote}”"
        if not exhibit.note and records & {exhibit.reference, *(n.name for n in exhibit.lines)}:
            yield f"{lead} still shows a record that a dropped sentence rests on."


def _taken_out(letter: PacketLetter) -> list[tuple[Citation, str]]:
    """Each passage, and how. One that the letter quotes elsewhere is meant to be seen."""
    passages = [(c, "dropped") for s in letter.dropped_sentences for c in s.citations if c.quote]
    passages += [
        (Citation(act.reference, quote=act.quote, page=act.page), "dismissed")
        for act in (weighed.act for weighed in letter.result.acts if not weighed.lapsed)
        if act.kind == "dismiss" and act.quote
    ]
    quoted = {
        single_spaced(c.quote) for sentence in letter.said for c in sentence.citations if c.quote
    }
    return [
        (passage, how)
        for passage, how in passages
        if single_spaced(passage.quote or "") not in quoted
    ]
