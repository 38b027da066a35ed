"""What a clearinghouse sent back: a 271's patients, or a 999's or a TA1's acknowledgment."""

from datetime import date
from typing import Literal, TypeVar

from msgspec import Struct

from smart_app.core.eligibility.benefits import (
    Benefit,
    Period,
    read_benefit,
    read_day,
    read_period,
)
from smart_app.core.eligibility.x12 import CitedSegment, Segment, read_segments
from smart_app.core.errors import ChartproofError

Role = Literal["subscriber", "dependent"]
T = TypeVar("T")

_ROLES: dict[str, Role] = {"22": "subscriber", "23": "dependent"}
_ABOVE = {"20": "", "21": "20", "22": "21", "23": "22"}
_PASSED_OVER = frozenset("NM1 DMG TRN REF N2 N3 N4 PER PRV INS HI MPI HSD III SE GE IEA".split())
_MOST = 100  # AAA or DTP segments in one loop. The guide allows 9 and 20.


class Rejection(Struct, frozen=True):
    code: str  # AAA03
    follow_up: str  # AAA04
    segment: CitedSegment


class Acknowledgment(Struct, frozen=True):
    kind: str  # TA1, 999 or 997
    accepted: bool
    segments: list[CitedSegment]  # those that name an error, then the one that decides


class Person(Struct):
    """One HL loop. A dependent has the subscriber's member id, and none of their benefits."""

    role: Role = "subscriber"
    last_name: str = ""
    first_name: str = ""
    birth_date: date | None = None
    member_id: str = ""
    traces: list[str] = []  # the TRN02 values that are echoed back to the sender
    payer: str = ""
    payer_id: str = ""
    answered: date | None = None  # when the payer wrote the answer
    asked_for: date | None = None  # the date of service, where the answer repeats it
    rejections: list[Rejection] = []  # those of higher levels first
    periods: list[Period] = []
    benefits: list[Benefit] = []
    identity: list[CitedSegment] = []  # the TRN, NM1 and DMG segments

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


class Reply(Struct):
    segments: list[Segment]
    defects: list[str]
    test_mode: bool = False  # any ISA15 that is not P
    acknowledgments: list[Acknowledgment] = []
    refusal: Acknowledgment | None = None  # the first of them that does not accept
    rejections: list[Rejection] = []  # every AAA, also where no patient follows
    people: list[Person] = []


def read_reply(text: str) -> Reply:
    """Whatever can be read is read. Only text that is no reply at all is refused."""
    reply = Reply(*read_segments(text))
    transactions = _transactions(reply.segments)
    for segment in reply.segments:
        if segment.elements[0] == "ISA":
            reply.test_mode |= segment[15] != "P"
        elif segment.elements[0] == "TA1":
            accepted = segment[4] in ("A", "E")
            reply.acknowledgments.append(Acknowledgment("TA1", accepted, [segment.cited()]))
    kinds = {st[1] for _, st, *_ in transactions}
    if not (kinds & {"271", "999", "997"} or reply.acknowledgments):
        found = "a 270, which is the question" if "270" in kinds else "no 271, 999 or TA1"
        raise ChartproofError("not_a_271", f"This holds {found}. Give the payer's answer, a 271.")
    for group, st, *body in transactions:
        if st[1] == "271":
            if group[0] == "GS" and group[1] != "HB":
                reply.defects.append(f"GS01 at segment {group.number} should be HB.")
            _read_271(body, reply, read_day(group[4]))
        elif st[1] in ("999", "997"):
            reply.acknowledgments.append(_acknowledgment(st[1], body))
    reply.defects = list(dict.fromkeys(reply.defects))
    reply.refusal = next((each for each in reply.acknowledgments if not each.accepted), None)
    return reply


def _transactions(segments: list[Segment]) -> list[list[Segment]]:
    """Each is its GS (or, with none, its ST), its ST, and then its body."""
    transactions: list[list[Segment]] = []
    group = None
    for segment in segments:
        kind = segment.elements[0]
        if kind == "GS":
            group = segment
        elif kind == "ST":
            transactions.append([group or segment, segment])
        elif transactions and kind not in ("ISA", "TA1"):
            transactions[-1].append(segment)
    return transactions


def _acknowledgment(kind: str, body: list[Segment]) -> Acknowledgment:
    told = [s for s in body if s[0] in ("IK3", "IK4", "IK5", "AK3", "AK4", "AK5", "AK9")]
    results = {s[1] for s in told if s[0] in ("IK5", "AK5", "AK9")}
    return Acknowledgment(kind, bool(results) and results <= {"A", "E"}, [s.cited() for s in told])


def _read_271(body: list[Segment], reply: Reply, sent: date | None) -> None:
    starts = [place for place, segment in enumerate(body) if segment.elements[0] == "HL"]
    header, *loops = (body[a:b] for a, b in zip([0, *starts], [*starts, len(body)], strict=True))
    top = _read_loop(header, Person(answered=sent), "", reply)
    latest = {"": top}
    by_id: dict[tuple[str, str], Person] = {}  # by level and HL01
    patients, parents = [], set()
    for hl, *loop in loops:
        level = hl[3]
        above = _ABOVE.get(level, "")
        parent = by_id.get((above, hl[2]))
        if level not in _ABOVE or (above and not parent) or (level, hl[1]) in by_id:
            reply.defects.append(f"The HL at segment {hl.number} is out of place.")
        parent = parent or latest.get(above) or latest.get("20", top)
        person = latest[level] = by_id[level, hl[1]] = _read_loop(loop, parent, level, reply)
        parents.add(id(parent))
        if level in _ROLES:
            patients.append(person)
    # A subscriber who is named only to lead to a dependent was not answered.
    reply.people += [each for each in patients if each.benefits or id(each) not in parents]


def _read_loop(loop: list[Segment], above: Person, level: str, reply: Reply) -> Person:
    person = Person(
        _ROLES.get(level, "subscriber"),
        member_id=above.member_id,
        payer=above.payer,
        payer_id=above.payer_id,
        answered=above.answered,
        rejections=list(above.rejections),
    )
    related = False  # between LS and LE, a name is someone else's
    for segment in loop:
        match kind := segment.elements[0]:
            case "EB" | "MSG" if level not in _ROLES:
                reply.defects.append(f"The {kind} at segment {segment.number} has no patient.")
            case "EB" | "MSG" | "DTP":
                _add_to_benefits(person, segment)
            case "AAA":
                _add(person.rejections, Rejection(segment[3], segment[4], segment.cited()))
                reply.rejections.append(person.rejections[-1])
            case "LS" | "LE":
                related = kind == "LS"
            case "NM1" | "DMG" | "TRN" if not (person.benefits or related):
                _identify(person, segment, level)
            case "NM1" if not related and segment[1] in ("IL", "03", "QC"):
                reply.defects.append(f"The patient at segment {segment.number} has no HL.")
            case "BHT":
                person.answered = read_day(segment[4]) or person.answered
            case _ if kind not in _PASSED_OVER:
                reply.defects.append(f"Segment {segment.number} is not one that a 271 has.")
    person.periods = person.periods or above.periods
    person.traces = person.traces or above.traces
    return person


def _add_to_benefits(person: Person, segment: Segment) -> None:
    """An EB starts a line, which owns the messages and dates after it."""
    kind, lines = segment.elements[0], person.benefits
    if kind == "EB":
        lines.append(read_benefit(segment))
    elif kind == "MSG":
        if not lines:  # out of place, yet it may still say that authorization is needed
            lines.append(Benefit(segment, "D"))
        lines[-1].messages.append(segment)
    elif period := read_period(segment):
        _add((lines[-1] if lines else person).periods, period)
    elif segment[1] == "472" and not lines:
        person.asked_for = read_day(segment[3])


def _identify(person: Person, segment: Segment, level: str) -> None:
    person.identity.append(segment.cited())
    if segment[0] == "TRN":
        person.traces += [segment[2]] if segment[1] == "2" else []
    elif segment[0] == "DMG":
        person.birth_date = read_day(segment[2])
    elif level == "20":
        person.payer, person.payer_id = segment[3], segment[9]
    elif level in _ROLES:
        person.last_name, person.first_name = segment[3], segment[4]
        person.member_id = segment[9] or person.member_id


def _add(items: list[T], item: T) -> None:
    """Every patient or line below inherits these, so their number is bounded."""
    if len(items) == _MOST:
        raise ChartproofError("too_large", f"A loop has over {_MOST} AAA or DTP segments.")
    items.append(item)
