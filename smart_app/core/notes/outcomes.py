"""What came of a treatment. "No relief with therapy" is therapy that was tried, and failed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from smart_app.core.notes.context import Wording, cues_over
from smart_app.core.notes.cues import LIGHT, SUBJECTS, Cue
from smart_app.core.notes.lexicon import Hit, Lexicon, hits_in, mentions
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.places import is_place_word
from smart_app.core.notes.words import stems

Result = Literal["failed", "not tolerated", "persists", "helped", "not failed", "unsure"]

_DENYING = stems(
    """no not cannot never without wo o none neither nor nothing denies denied unable failed fails
    lack s unsuccessful"""
)
_BELITTLING = stems(
    """little min minimal minimally only poor poorly temporary temporarily transient brief briefly
    partial partially limited inadequate inadequately insufficient incomplete marginal negligible
    barely hardly short suboptimal unsatisfactory disappointing underwhelming unimpressive scant
    fleeting zero less difficulty"""
)
_LUKEWARM = stems(
    "some somewhat mild mildly modest slight slightly initially initial moderate week"
)
# Words that may stand between "no" and "relief".
_BETWEEN = LIGHT | _LUKEWARM | stems(
    """much sig significant significantly meaningful lasting long term sustained durable adequate
    adequately sufficient substantial real appreciable noticeable notable satisfactory further
    good great very well too particularly of which one them it provide provided providing give gave
    given giving get got gotten getting seem seemed experience experienced notice noticed see
    seen make made bring brought offer offered achieve achieved produce produced obtain obtained
    find found feel felt show shown report led lead result resulted in pain symptom symptomatic
    clinical functional longer or complete much him day week wk < hour few couple about for
    one two three four five six maintain sustain keep measure treatment thing help helped net
    maintaining achieving keeping"""
)  # fmt: skip
_IS = stems(": was is for very")
_OTHER_SENSES = stems("work working result effect control progress")
_COMPLAINTS = stems(
    """pain painful hurt hurting ache aching symptom symptomatic limp limping swelling swell
    struggle struggling suffer difficulty trouble unable not cannot limited bother bothering worsen
    weigh weight gain bmi obese obesity housebound homebound bad terrible awful unbearable killing
    agony worse wheelchair miserable disabled disabling debilitating severe remain remained
    progressive progression progressed progressing decline declining declined deteriorated
    deteriorating deterioration limitation limit limiting stiff stiffness sore discomfort wake
    waking barely only uncontrolled elevated high recurrent ongoing struggled lb pound wt"""
)
_URGING = stems("advice recommendation encouragement urging referral order prescription offer")
_ONCE_TREATED = stems("after with on following through throughout")
_LINKING = stems(", and made with without then")
_TOLERATING = stems("tolerate tolerated tolerating")
_CAUSING = stems(
    """caused causes causing gave gives due because secondary developed developing d 2 led from
    stopped discontinued"""
)
_AGENTS = stems(
    "with w from to after following on by despite using since s through via during attempt trial"
)
_TRANSITIVE = stems("failed fails fail failing failure exhausted exhausting maximized maxed")
_PRONOUNS = stems("it this that these them those either any both all such which date")
# A clause of only these words is still about the treatment that was named before it.
_SAME_SUBJECT = _BETWEEN | _DENYING | _BELITTLING | SUBJECTS | _PRONOUNS | stems(
    """, ; : ( ) and but with w however unfortunately though although overall says said states
    stated reports reported notes noted describes believes thinks symptoms weight discomfort so far
    at first eventually ultimately quickly soon always each time every afterward afterwards after
    despite above efforts attempts interventions modalities options proved proven steadily gradually
    progressively continued yes mr mrs ms just stop stopped discontinued quit because due could
    would then anything wt max loss most last recent latest saw or took edge off lose lost lb lbs
    pound kg"""
)  # fmt: skip


class Outcome(NamedTuple):
    first: int
    after: int
    result: Result


@remembered
def outcomes_in(wording: Wording, lexicon: Lexicon) -> list[Outcome]:
    hits = hits_in(wording, lexicon)
    terms = {place for hit in mentions(wording, lexicon) for place in hit.places}
    failures = (hit for hit in hits if hit.role == "failure" and not _spans_a_success(hit, hits))
    said = [(hit.first, hit.after, Cue.FAILED) for hit in failures]
    said += [(hit.first, hit.after, Cue.HELPED) for hit in hits if hit.role == "success"]
    said += [(m.first, m.after, m.cue) for m in wording.marks]
    said += [(n, n + 1, Cue.HELPED) for n, word in enumerate(wording.stems) if word in _TOLERATING]
    doubts = (Cue.IF, Cue.POSSIBLE, Cue.IN_GENERAL, Cue.GOAL)
    doubted = [at for m, at in wording.scopes if m.cue in doubts and wording.at(m.first) != "?"]
    outcomes: list[Outcome] = []
    for first, after, cue in sorted(said, key=lambda each: (each[0], -each[1])):
        if first in terms or (outcomes and first < outcomes[-1].after):
            continue
        if outcome := _outcome(wording, first, after, cue):
            unsure = any(first in covers for covers in doubted)
            outcomes.append(outcome._replace(result="unsure") if unsure else outcome)
    return outcomes


def _spans_a_success(failure: Hit, hits: list[Hit]) -> bool:
    """ "Gained ... lb" is not in "gained confidence and lost 30 lb"."""
    gaps = set(range(failure.first, failure.after)) - failure.places
    return any(hit.role == "success" and hit.places <= gaps for hit in hits)


def _outcome(wording: Wording, first: int, after: int, cue: Cue) -> Outcome | None:
    start = first
    while start > max(0, first - 7) and _may_qualify(wording, start - 1):
        start -= 1
        if wording.stems[start] in _DENYING:
            break
    denied = start < first and wording.stems[start] in _DENYING
    if cue is Cue.HELPED:
        return _benefit(wording, start, first, after, denied)
    if cue is Cue.FAILED:
        denial = cues_over(wording, [first], set(range(first, after))).get(Cue.NO)
        if denied or (denial and _is_one_item(wording, denial.after, first)):
            return Outcome(start, after, "not failed")
        return Outcome(first, after, "failed")
    if cue is Cue.PERSISTS and not denied and _is_of_the_complaint(wording, first):
        return Outcome(first, after, "persists")
    if cue is Cue.HARMED and _is_harm(wording, first):
        return Outcome(first, after, "not tolerated")
    return None


def _benefit(wording: Wording, start: int, first: int, after: int, denied: bool) -> Outcome | None:
    before, word = wording.stems[start:first], wording.stems[first]
    behind = [each for each in wording.stems[after : after + 3] if each not in _IS]
    belittled = not _BELITTLING.isdisjoint(before) and before[-2:] != ["a", "little"]
    if behind[:2] not in (["only", "with"], ["only", "from"], ["only", "on"]):
        belittled |= not _BELITTLING.isdisjoint(behind[:1]) or behind in (["none"], ["no"])
    belittled |= not {"day", "hour", "<"}.isdisjoint(before) or _is_a_small_share(wording, first)
    if wording.at(after) in ("x", "for"):  # "helped for 3 days"
        belittled |= not {"day", "hour"}.isdisjoint(wording.stems[after : after + 4])
    earlier = wording.stems[wording.clause(first).start : first]
    if word == "working" and wording.at(start - 2) in ("she", "he", "and", "patient"):
        return None  # at a job
    denial = cues_over(wording, [first], set()).get(Cue.NO)
    if denial and wording.at(denial.after) in ("find", "found"):  # "did not find it helpful"
        return Outcome(denial.first, after, "failed")
    since = earlier[earlier.index("none") :] if "none" in earlier else []
    if since[1:2] == ["of"] and "," not in since:
        return Outcome(first - len(since), after, "failed")  # "none of the injections worked"
    if denied and wording.at(start - 1) in ("never", "not"):
        return Outcome(start, after, "unsure")
    if denied or belittled or "neither" in earlier or _is_answered_no(wording, first):
        result: Result = "not tolerated" if word in _TOLERATING else "failed"
        return Outcome(start if denied else first, after, result)
    is_purpose = wording.at(first - 1) in ("to", "for", "at") or before[-2:] == ["for", "pain"]
    if is_purpose or word in _TOLERATING or (word in _OTHER_SENSES and not before):
        return None
    is_plain = _LUKEWARM.isdisjoint(before + behind) and not _is_denied(wording, first)
    return Outcome(first, after, "helped" if is_plain else "unsure")


def _is_a_small_share(wording: Wording, place: int) -> bool:
    """As in "0% relief" and "less than 2% weight loss"."""
    while wording.at(place - 1) in ("total", "body", "excess", "pain"):
        place -= 1
    share = wording.at(place - 2) if wording.at(place - 1) == "%" else ""
    return share.isdigit() and (int(share) < 3 or wording.at(place - 3) in ("than", "<", "only"))


def _is_one_item(wording: Wording, first: int, after: int) -> bool:
    return _LINKING.isdisjoint(wording.stems[first:after])


def _is_answered_no(wording: Wording, place: int) -> bool:
    return any(m.cue is Cue.NO and m.first > place and place in at for m, at in wording.scopes)


def _is_harm(wording: Wording, place: int) -> bool:
    word = wording.stems[place]
    caused = not _CAUSING.isdisjoint(wording.stems[max(0, place - 6) : place])
    plain = word.startswith("intoler") or word in ("side", "adverse", "upset", "allergic", "too")
    caused |= wording.at(place + 1) == "from"
    return (caused or plain) and not _is_denied(wording, place)


def _is_denied(wording: Wording, place: int) -> bool:
    return Cue.NO in cues_over(wording, [place], set())


def _is_of_the_complaint(wording: Wording, place: int) -> bool:
    """ "Still hurts" is an outcome, and "still takes it" is none."""
    clause = wording.clause(place)
    return wording.stems[place] not in ("still", "continue", "continued") or _complains(
        wording, range(max(clause.start, place - 3), clause.stop)
    )


def _may_qualify(wording: Wording, place: int) -> bool:
    word = wording.stems[place]
    return word in _BETWEEN or word in _DENYING or word in _BELITTLING or word.isdigit()


def outcome_of(
    wording: Wording, term: Hit, terms: list[Hit], all_: list[Outcome]
) -> Outcome | None:
    """The last word that a sentence has on one treatment: it may help, and then wear off."""
    earlier = [o for o in all_ if o.after <= term.first and _governs(wording, o, term)]
    earlier += [o for o in all_ if o.first < term.after and term.first < o.after]  # interwoven
    later = list(_following(wording, term, terms, all_))
    told = earlier[-1:] + later
    if not earlier and (despite := _despite(wording, term)) is not None:
        return Outcome(despite, despite + 1, _in_spite(wording, range(despite, term.first), all_))
    if told and told[-1].result == "persists" and any(o.result == "helped" for o in told):
        recurred = wording.stems[told[-1].first] in ("returned", "recurred", "came")
        return told[-1]._replace(result="failed" if recurred else "unsure")
    return told[-1] if told else None


def outcome_after(wording: Wording, terms: list[Hit], all_: list[Outcome]) -> Outcome | None:
    """What a sentence says of the treatments in the one before it: "Neither helped."."""
    if terms or not all_ or not _refers_back(wording, 0, all_[0]):
        return None
    return [o for o in all_ if o is all_[0] or _refers_back(wording, None, o)][-1]


def _following(
    wording: Wording, term: Hit, terms: list[Hit], outcomes: list[Outcome]
) -> Iterator[Outcome]:
    clause, told = wording.clause(term.first), False
    for outcome in outcomes:
        if outcome.first < term.after:
            continue
        others = [other for other in terms if term.after <= other.first < outcome.first]
        if others and (told or others[-1].first not in clause):
            return
        between = wording.stems[(others[-1] if others else term).after : outcome.first]
        if outcome.first in clause and sum(map(str.isalpha, between)) < 16:
            # "Takes naproxen for worsening pain" tells why, not what came of it.
            words = [*between, wording.stems[outcome.first]]
            linked = outcome.result != "persists" or not _LINKING.isdisjoint(words)
            if not linked or _names_its_own(wording, outcome):
                continue
        elif not _refers_back(wording, None, outcome):
            continue
        told = True
        yield outcome


def _governs(wording: Wording, outcome: Outcome, term: Hit) -> bool:
    """As in "no relief with therapy" and "failed therapy"."""
    between = range(outcome.after, term.first)
    if outcome.first not in wording.clause(term.first) or len(between) > 30:
        return False
    words = wording.stems[outcome.after : term.first]
    for place in between:
        resumed = wording.is_verb(place) and wording.at(place - 1) in (",", "and")
        if resumed or wording.is_subject(place) or wording.at(place) == "now":
            return False
    if outcome.result == "persists":
        link = next((n for n, word in enumerate(words[:8]) if word in _ONCE_TREATED), None)
        return link is not None and "," not in words[:link] and len(words) - link < 7
    head = wording.stems[outcome.after - 1]
    if (
        head in _TRANSITIVE
        or head in _TOLERATING
        or head.startswith("intoler")
        or head in ("to", "of", "reaction")
    ):
        return words[:1] != [","]
    item = words[: words.index(",")] if "," in words else words
    return (
        not words
        or words[:2] == [",", "including"]
        or ":" in item
        or not _AGENTS.isdisjoint(item[:8])
    )


def _despite(wording: Wording, term: Hit) -> int | None:
    is_subject = term.after < len(wording.stems) and wording.is_verb(term.after)
    for place in range(term.first - 1, max(-1, term.first - 30), -1):
        if wording.cues.get(place) is Cue.DESPITE:
            return place
        resumes = wording.is_subject(place) and wording.at(place - 1) != "though"
        resumes |= wording.at(place) == "," and is_subject  # "despite her doubts, the brace has"
        if resumes or wording.cues.get(place) is Cue.TURN:
            break
    return None


def _in_spite(wording: Wording, lead_up: range, outcomes: list[Outcome]) -> Result:
    """ "Despite" tells of a failure only where the sentence also says that something is wrong."""
    results = {outcome.result for outcome in outcomes}
    is_wrong = results & {"failed", "persists"} or _complains(wording, range(len(wording.stems)))
    only_urged = any(wording.stems[place] in _URGING for place in lead_up)
    is_good = results & {"helped", "not failed"}
    return "failed" if is_wrong and not only_urged and not is_good else "unsure"


def _complains(wording: Wording, places: range) -> bool:
    return any(
        wording.stems[place] in _COMPLAINTS
        or wording.text.startswith("/10", wording.words[place].end)
        for place in places
    )


def _names_its_own(wording: Wording, outcome: Outcome) -> bool:
    """Whether it goes on to say what it is the outcome of."""
    following, then = wording.at(outcome.after), wording.at(outcome.after + 1)
    if wording.stems[outcome.after - 1] in _TRANSITIVE:
        ends = following in ("", ",", ";", ")", "and", "in", "on", "for", "after", "as")
        return not ends and following not in _PRONOUNS and not following.isdigit()
    takes_over = following in ("with", "from", "to", "by") and then not in _PRONOUNS
    return takes_over and outcome.result != "persists" and then not in ("the", "her", "his")


def _refers_back(wording: Wording, start: int | None, outcome: Outcome) -> bool:
    first = wording.clause(outcome.first).start if start is None else start
    last = outcome.first
    if outcome.result == "not tolerated":
        last = next((p for p in range(first, last) if wording.stems[p] in _CAUSING), last)
    if wording.at(first) == "which" and first:
        return not _names_its_own(wording, outcome)
    return not _names_its_own(wording, outcome) and all(
        wording.stems[place] in _SAME_SUBJECT
        or wording.stems[place].isdigit()
        or wording.cues.get(place) is Cue.HELPED
        or is_place_word(wording, place)
        for place in range(first, last)
    )
