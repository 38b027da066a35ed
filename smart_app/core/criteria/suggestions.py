"""Passages for a person to judge. Unconfirmed, they can only send a case to review."""

from collections.abc import Iterator
from datetime import date, timedelta

from msgspec.structs import replace

from smart_app.core.chart.codes import as_concept
from smart_app.core.chart.dates import Span, parse_span
from smart_app.core.chart.quantities import Measurement
from smart_app.core.chart.sides import Side, is_elsewhere, names_part, sides_in
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.confirmed import lasts
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.values import verdict_on
from smart_app.core.notes.note import Note
from smart_app.core.notes.passages import Passage, Stance, find_passages
from smart_app.core.notes.readings import dates_in, lengths_in
from smart_app.core.notes.topics import Topic
from smart_app.core.policy.finds import Find
from smart_app.core.prose import single_spaced
from smart_app.core.result import Suggestion

_SHOWN: dict[Stance, int] = {"supports": 4, "contradicts": 4, "unclear": 3}
_A_NOTE_MAY_SETTLE = ("not_documented", "too_few", "too_short", "out_of_date")
_ENOUGH = 24  # different passages of one stance: older notes are then left unread


def with_suggestions(finding: Finding, find: Find, assessment: Assessment) -> Finding:
    excludes = bool(finding.criterion.absent)
    offered = _best(_offers(finding, find, assessment), finding.status == "met" and not excludes)
    finding = replace(finding, suggestions=offered)
    is_open = finding.status == "unknown" and finding.reason in _A_NOTE_MAY_SETTLE
    if excludes and finding.status == "met" and finding.disputes:
        detail = "A note suggests this exclusion."
        return replace(
            finding, status="unknown", reason="suggested_by_note", detail=detail, facts=()
        )
    # A failing value may have been overtaken: only later notes were read for it.
    may_be_old = finding.failed_on and not excludes and not finding.ready_on
    if (is_open or may_be_old) and any(suggestion.stance == "supports" for suggestion in offered):
        return replace(
            finding,
            status="unknown",
            reason="unconfirmed",
            detail="A note seems to show this. It counts once a person confirms it.",
        )
    if assessment.has_unseen_notes and (is_open or (excludes and finding.status == "met")):
        detail = "It may be in a document that could not be read."
        return replace(finding, status="unknown", reason="could_not_read", detail=detail, facts=())
    return finding


def _best(offers: Iterator[tuple[int, Suggestion]], only_disputes: bool) -> tuple[Suggestion, ...]:
    """Notes come newest first, and a sentence that was copied forward is offered once."""
    by_stance: dict[Stance, dict[str, tuple[int, Suggestion]]] = {stance: {} for stance in _SHOWN}
    for strength, suggestion in offers:
        if suggestion.holds_case or not only_disputes:
            held = by_stance[suggestion.stance]
            held.setdefault(single_spaced(suggestion.quote).lower(), (strength, suggestion))
            if len(held) >= _ENOUGH and (suggestion.holds_case or suggestion.stance == "supports"):
                break
    return tuple(
        suggestion
        for stance, held in by_stance.items()
        for _, suggestion in sorted(
            held.values(),
            key=lambda pair: (not pair[1].holds_case, pair[1].signed is False, -pair[0]),
        )[: _SHOWN[stance]]
    )


def _offers(
    finding: Finding, find: Find, assessment: Assessment
) -> Iterator[tuple[int, Suggestion]]:
    side = assessment.order.side if find.same_side and assessment.order.side != "both" else None
    since, topics = _earliest(finding, find, assessment), _topics(finding, find)
    cited = {citation.reference for fact in finding.facts for citation in fact.citations}
    judged = [
        (single_spaced(act.quote).lower(), assessment.notes[act.reference])
        for kind in ("confirm", "dismiss")
        for act in assessment.acts_on(finding.criterion.id, kind)
        if act.reference in assessment.notes
    ]
    for note in assessment.chart.notes.values():
        if note.when and note.when.last < since:
            continue
        for topic in topics:
            for passage in find_passages(note.text, topic, side):
                quote = note.text.text[passage.start : passage.end]
                if any(_settles(*done, quote, note) for done in judged):
                    continue
                if why := _title_objection(note, quote, topic, side):
                    passage = passage._replace(stance="unclear", why=why)
                if suggestion := _suggestion(
                    passage, quote, note, finding, find, since, note.reference in cited
                ):
                    yield passage.strength, suggestion


def _title_objection(note: Note, quote: str, topic: Topic, side: Side | None) -> str:
    """A film's findings often name neither the side nor the joint: its title does."""
    titles = [
        note.record.get("type"),
        note.record.get("code"),
        as_concept(note.record.get("description").text),
    ]
    if is_elsewhere(titles, topic.site) and not names_part(quote, topic.site):
        return "the note's title names another part of the body"
    if side and (titled := sides_in(titles)):
        named = {stated.side for stated in titled + sides_in([as_concept(quote)])}
        return "" if named & {side, "both"} else "the note's title names the other side"
    return ""


def _settles(judged: str, judged_in: Note, quote: str, note: Note) -> bool:
    """A judgement covers earlier copies of its words. Written again later, they are news."""
    is_later = note.when and judged_in.when and judged_in.when.last < note.when.first
    return single_spaced(quote).lower() in judged and not is_later


def _earliest(finding: Finding, find: Find, assessment: Assessment) -> date:
    """No older note can matter."""
    order, days = assessment.order, [date.min]
    if find.stale_after:
        days.append(find.stale_after.before(min(assessment.today, order.date_of_service)))
    if find.within and not find.other_criterion and not find.dated_by_value:
        end = (parse_span(order.ordered or "") if find.before == "order" else None) or Span.of_day(
            order.date_of_service
        )
        days.append(find.within.before(end.first))
    if finding.criterion.find:  # what is proved is disputed only by something as new
        days += [fact.when.first for fact in finding.facts if fact.when and not find.dated_by_value]
        days += [finding.failed_on.last + timedelta(days=1)] if finding.failed_on else []
    return max(days)


def _topics(finding: Finding, find: Find) -> list[Topic]:
    """That there is no sleep apnea does not dispute a diagnosis of diabetes."""
    if len(find.notes) == 1 or not finding.facts or not finding.criterion.find:
        return list(find.notes.values())
    names = {fact.words.get("name") for fact in finding.facts}
    own = {c.topic for c in (find.codes.concepts if find.codes else ()) if c.name in names}
    return [topic for name, topic in find.notes.items() if name in own]


def _suggestion(
    passage: Passage,
    quote: str,
    note: Note,
    finding: Finding,
    find: Find,
    since: date,
    is_cited: bool,
) -> Suggestion | None:
    stance, why, value, length, when = passage.stance, passage.why, "", "", ""
    if "value" in find.needs and stance == "supports":
        stated = passage.value
        passes, _ = verdict_on(stated and Measurement(*stated, []), find)
        if passes is False and (find.pick == "any" or finding.criterion.absent):
            return None
        value = stated.words if stated else ""
        stance, why = _BY_VERDICT[passes] if stated else ("unclear", "gives no number")
    if find.lasting and stance == "supports":
        until = note.when.first if note.when else since.replace(year=2000)
        # "Pain for 6 months, 2 weeks of therapy": only the shortest is sure to be true of both.
        shortest = max(
            lengths_in(quote, note.day), key=lambda n: n.length.before(until), default=None
        )
        length = shortest.words if shortest else ""
        if not shortest or not lasts(shortest.length, find.lasting, until):
            stance, why = (
                "unclear",
                f"less than {find.lasting}" if shortest else "does not say how long",
            )
    if "date" in find.needs:
        dates = [
            d for d in dates_in(quote, note.day) if not note.when or d.span.first <= note.when.last
        ]
        if dates and all(d.span.last < since for d in dates) and (find.within or finding.facts):
            return None  # it tells of a time that does not matter
        when = dates[0].words if len(dates) == 1 else ""

    if finding.criterion.absent:
        if stance == "contradicts":
            return None  # "no infection" needs nobody's time
        holds = not find.allowed_days
        stance = "contradicts" if stance == "supports" else stance
    else:
        holds = finding.status == "met" and stance == "contradicts" and not is_cited
    return Suggestion(
        note.reference, quote, stance, why, note.heading, note.signed, holds, value, length, when
    )


_BY_VERDICT: dict[bool | None, tuple[Stance, str]] = {
    True: ("supports", "within the limit"),
    False: ("contradicts", "outside the limit"),
    None: ("unclear", "may lie on either side of the limit"),
}
