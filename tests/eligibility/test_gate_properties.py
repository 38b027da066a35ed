import random
from decimal import Decimal

from smart_app.core.eligibility.gate import judge
from smart_app.core.eligibility.question import Question
from smart_app.core.eligibility.reply import read_reply
from smart_app.core.eligibility.verdict import Reason
from smart_app.core.errors import ChartproofError
from tests.eligibility.answers import ACTIVE, FREE, answer, swap


def verdicts(text, allowed=10000):
    question = Question(service_types=("2",), allowed=Decimal(allowed), network="in")
    try:
        reply = read_reply(text)
    except ChartproofError:
        return []
    return [judge(reply, person, question) for person in reply.people]


def cleared(text):
    return any(verdict.decision == "cleared" for verdict in verdicts(text))


def test_an_answer_that_is_cut_off_or_loses_or_repeats_a_segment_is_never_cleared():
    text = answer(patients=2)
    assert cleared(text)
    assert not any(cleared(text[:end]) for end in range(len(text)))
    parts = text.split("~")
    for n in range(len(parts) - 1):
        assert not cleared("~".join(parts[:n] + parts[n + 1 :])), n
        assert not cleared("~".join(parts[: n + 1] + parts[n:])), n


def test_an_estimate_exceeds_neither_the_allowed_amount_nor_the_cap():
    chance = random.Random(1)
    for _ in range(500):
        allowed, copay, deductible, cap = (Decimal(chance.randrange(10**6)) / 100 for _ in range(4))
        lines = [ACTIVE, FREE, f"EB*B**2****{copay}", f"EB*A**2*****.{chance.randrange(1000)}"]
        lines += [f"EB*C**30***29*{deductible}", f"EB*G**30***29*{cap}"]
        assert 0 <= verdicts(answer(lines), allowed)[0].estimate <= min(allowed, cap)


def test_fuzzing_finds_no_crash():
    chance = random.Random(2)
    pieces = [*"*~^:-.\n\0é²09YN", "", "~HL*", "~EB*", "~AAA", "~ST*271", "~LS", "9" * 50]
    decisions = set()
    for _ in range(3000):
        text = answer()
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.randrange(3) :]
        decisions |= {verdict.decision for verdict in verdicts(text)}
    assert "indeterminate" in decisions


def test_an_approval_leaves_every_other_doubt_standing():
    (verdict,) = verdicts(answer(swap(FREE, "EB*1*IND*2********Y")))
    assert (verdict.estimate, verdict.approved().estimate) == (None, 2600)
    assert verdict.held(Reason("expired", "Too old.")).approved().decision == "indeterminate"
