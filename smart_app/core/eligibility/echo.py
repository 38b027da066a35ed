"""Whether a 271 answers our inquiry, about our patient."""

import re

from smart_app.core.eligibility.inquiry import Member, x12_text
from smart_app.core.eligibility.reasons import because
from smart_app.core.eligibility.reply import Person, Reply
from smart_app.core.eligibility.verdict import Reason

SIMULATED = "SIMULATEDPAYER"  # the sender's ID on each of its answers

_SUFFIXES = {"JR", "SR", "II", "III", "IV"}


def our_patient(reply: Reply, member: Member, trace: str) -> tuple[Person | None, list[Reason]]:
    """In either role: a payer may return a dependent as the subscriber."""
    ours = [person for person in reply.people if _is(person, member)]
    if len(ours) == 1 and trace.casefold() in map(str.casefold, ours[0].traces):
        return ours[0], []
    if not reply.people or (not ours and all(person.rejections for person in reply.people)):
        return None, []  # a refusal, which speaks for itself
    code = {0: "another_patient", 1: "trace_not_echoed"}.get(len(ours), "several_answers")
    cited = [segment for person in ours for segment in person.identity]
    return None, [because(code, segments=cited)]


def is_simulated(reply: Reply) -> bool:
    return any(segment[0] == "ISA" and segment[6] == SIMULATED for segment in reply.segments)


def _is(person: Person, member: Member) -> bool:
    """Twins share all but a given name, and a parent and child may share all but a birth date."""
    if person.birth_date:
        is_same = person.birth_date == member.born
    else:
        is_subscriber = person.role == "subscriber" and not member.dependent
        is_same = is_subscriber and person.member_id.upper() == member.member_id
    family, ours = _words(person.last_name), _words(x12_text(member.name.family))
    given, our_given = _words(person.first_name), _words(x12_text(member.name.given, 35))
    return (
        is_same
        and bool(family)
        and "".join(family) == "".join(ours)
        and "".join(_without_initial(given)) == "".join(_without_initial(our_given))
    )


def _words(name: str) -> list[str]:
    words = re.findall(r"[A-Z0-9']+", x12_text(name))
    return [w.replace("'", "") for n, w in enumerate(words) if not (n and w in _SUFFIXES)]


def _without_initial(given: list[str]) -> list[str]:
    return given[:-1] if len(given) > 1 and len(given[-1]) == 1 else given
