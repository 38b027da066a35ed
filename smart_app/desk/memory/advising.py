"""What a payer's checklist and history say of a packet."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from smart_app.adapters.checklist_files import checklists, document_kinds
from smart_app.adapters.store import audit, labels, outcomes
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.outcomes import Memory
from smart_app.core.memory.advice import Advice, Lessons, TraitHistory, traits_to_weigh
from smart_app.core.memory.checklists import in_force
from smart_app.core.memory.insurers import Insurer, insurer_of, like_names
from smart_app.core.memory.judging import Packet, Paper, check, documents_in, suggested
from smart_app.core.memory.outcomes import Outcome
from smart_app.core.memory.patterns import SHOWN, Shape, having
from smart_app.core.packet.contents import Contents
from smart_app.core.policy.library import Library
from smart_app.desk.desk import Desk
from smart_app.desk.memory.assigning import memory_transaction


def advise(
    desk: Desk, payer: Insurer, code: str, packet: Packet, every_case: bool = False
) -> Advice:
    """`every_case` lists all that are for and against the patterns that the packet runs into."""
    with memory_transaction(desk) as connection:
        memory = Memory.of(connection, desk.user, payer)
        audit.record(connection, desk.user, "Asked a payer's memory", detail=f"{payer.id} {code}")
        lessons = lessons_of(memory, code, desk.library)
        advice = _advice(memory, lessons, packet)
        return _with_every_case(memory, lessons, advice) if every_case else advice


def advice_on(desk: Desk, case: Case, contents: Contents) -> Advice:
    result = case.document.result
    if not (payer := insurer_of(result, desk.library)):
        return Advice(None, [], [], set(), [])
    with memory_transaction(desk) as connection:
        memory = Memory.of(connection, desk.user, payer)
        lessons = lessons_of(memory, result.order.code, desk.library)
        said, papers = labels.of_case(connection, desk.user, case.id), []
        for each in contents.enclosures:
            guess = suggested(each.reference, each.title, lessons.kinds, lessons.documents)
            document, by, _ = said.get(each.reference, labels.Label(guess, ""))
            papers.append(Paper(document, each.day, each.reference, by))
        packet = Packet(papers, contents.procedure, result.order.date_of_service)
        return _advice(memory, lessons, packet)


def names_like(desk: Desk, payer: Insurer) -> list[str]:
    with memory_transaction(desk) as connection:
        return like_names([payer], outcomes.payers(connection, desk.user), desk.library)


def lessons_of(memory: Memory, code: str, library: Library) -> Lessons:
    checklist = checklists(library).get(memory.payer.key)
    written = checklist.for_code(code) if checklist else []
    changes, history = memory.changes(code), memory.history(code)
    items = in_force(written, changes)
    evidence = [
        TraitHistory(
            history.count(trait),
            history.names.get(trait.document, trait.document),
            _newest(memory, code, having(history.sample, trait, True)),
            _newest(memory, code, having(history.sample, trait, False)),
            next((item for item in items if item.trait == trait), None),
        )
        for trait in traits_to_weigh(history, items)
    ]
    illustrative = bool(checklist and checklist.illustrative)
    kinds = document_kinds()
    return Lessons(
        memory.payer, code, illustrative, kinds, written, items, changes, history, evidence
    )


def _advice(memory: Memory, lessons: Lessons, packet: Packet) -> Advice:
    checks = [check(item, packet, lessons.kinds) for item in lessons.items]
    documents = documents_in(packet, [*lessons.written, *lessons.items], lessons.kinds)
    nearest = lessons.history.nearest(documents)
    similar = (case for shape in nearest for case in memory.cases_of(lessons.code, shape, 2))
    return Advice(lessons, checks, packet.papers, documents, list(islice(similar, SHOWN)))


def _with_every_case(memory: Memory, lessons: Lessons, advice: Advice) -> Advice:
    shapes, shown = memory.shapes(lessons.code), advice.patterns

    def side(evidence: TraitHistory, failed: bool) -> list[Outcome]:
        among = list(having(shapes, evidence.count.trait, failed))
        return _newest_first(memory.all_cases_of(lessons.code, among))

    evidence = [
        replace(e, agreeing=side(e, True), against=side(e, False)) if e in shown else e
        for e in lessons.evidence
    ]
    return replace(advice, lessons=replace(lessons, evidence=evidence))


def _newest(memory: Memory, code: str, shapes: Iterable[Shape]) -> list[Outcome]:
    """Where the shapes come newest first, the newest few cases are in the first few of them."""
    cases = (c for shape in islice(shapes, SHOWN) for c in memory.cases_of(code, shape, SHOWN))
    return _newest_first(cases)[:SHOWN]


def _newest_first(cases: Iterable[Outcome]) -> list[Outcome]:
    return sorted(cases, key=lambda case: (case.decided, case.id), reverse=True)
