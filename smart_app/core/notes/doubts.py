"""The last look at a passage that would support: did its reading leave a telling word unexplained?

A cue has a reach, and wording that nobody foresaw slips past it. These checks look at the whole
clause or sentence instead. They only ever turn support into "unclear", so they can be blunt.
"""

import re

from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import AUXILIARIES, DEGREES, Cue
from smart_app.core.notes.lexicon import Hit
from smart_app.core.notes.places import is_place_word, names_a_side
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic
from smart_app.core.notes.words import Phrases, stems

_OF_ANYONE = "may be said of anyone"
_NOT_KNOWN = "not known"
_TAKEN_BACK = "may be taken back"

_IN_ANY_PASSAGE = Phrases(
    {
        _OF_ANYONE: """anyone, everyone, studies suggest|have-shown, research, literature, example,
            is|are normal after, is|are expected|common|typical|usual, not uncommon|unusual,
            is|are a common|typical, hallmark, refers to, is|are defined|called,
            is|are characterized by, is|are a condition|term, tend to, eligibility, to be eligible,
            coverage|approval|authorization requires, must have|show|document|include|be,
            is|are required|reserved, indications include, proof of, template, myth, all that apply,
            check if|one, circle, select one""",
        _TAKEN_BACK: """in error, erroneous, erroneously, incorrect, incorrectly, mistaken, mistake,
            mistakenly, misread, overcall, overcalled, artifactual, artefactual, projectional,
            is|was|be|represents artifact, wrong|another|different patient|chart, disregard, mimic,
            mimicking, simulating, not true|accurate|correct|the-case|convinced|convincing, untrue,
            retracted, disagree, not agree, not see|find|appreciate any|it|them|this|that,
            see|saw|find|found|shows|showed none, anything but, far from, turned out""",
        _NOT_KNOWN: """unknown, unclear if|whether, undetermined, indeterminate, tbd, n/a,
            unverified, unconfirmed, remains to be, yes no, y n, hard|difficult to say|tell|assess,
            not|not-been|not-yet|not-yet-been known|documented|assessed|evaluated|established,
            not|not-been|not-yet|not-yet-been verified|recorded|proven|shown|commented,
            not|cannot be assessed|evaluated|determined|confirmed|verified|judged,
            cannot|not|unable-to assess|evaluate|determine|confirm|verify|recall|remember|say""",
    }.items()
)
_IN_A_FAILURE = Phrases(
    {
        "may not have been tried": """noncompliant, non compliant|adherent|compliance|adherence,
            nonadherent, noncompliance, nonadherence, not compliant|adherent|consistent,
            poor compliance|adherence|attendance, skips, missed all|most|several|multiple|many,
            skipping, forgets, forgot,
            rarely|seldom|never does|uses|wears|takes|attends|goes|went|follows|wore,
            none tried|attempted|started|done, is broken, unused, unopened, unworn, unfilled,
            in its|the box|closet|package, sporadic, sporadically, inconsistent,
            inconsistently, only once, no|little time, no show|showed, waiting for|on|to, waitlist,
            wait list, not cover|covered, ran out of it|them,
            to attend|show|start|schedule|fill|follow|keep-appointments|pick|complete|comply,
            not been doing|following|wearing, not following|wearing|wear|follow,
            not doing her|his|the|them|it, not|never scheduled|gone|booked|called""",
        "may be too soon to tell": """too|this|so|still early|soon, just|only started|began|begun,
            early days, sessions|visits|weeks|days into,
            started|began|begun 1|2|3|a|one|two|three|a-few days|weeks ago, started last|this week,
            relief|difference|improvement|change|benefit|better|helped|loss|weight|in yet,
            needs more time, give it time|more, halfway, midway""",
        "it may have helped": """delighted, thrilled, is|was|very|quite pleased|happy|satisfied,
            now down, now|is|feels much better|improved, doing great, pain free, worked wonders,
            back to golf|work|running|normal|hiking|tennis|baseline""",
    }.items()
)

# What follows one of these is asked, wished, supposed or heard of, until something asserts it.
_NOT_ASSERTING = stems(
    """can should must shall before whenever suppose please why how what wonder wondered wondering
    ask asked asking inquired inquiring curious read heard googled researched explain explained
    explaining educated teach taught mean want wanted wanting requested requesting assess exclude
    comment determine clarify characterize quantify avoid delay slow believes thinks assumes assumed
    convinced imagine anticipate anticipated predict predicted doubt doubtful suspected claims re
    awaiting await pending ever little hardly scarcely check looking send obtain need eval evaluate
    q auth authorization criteria expect expected hope hoping"""
)
_ASSERTING = stems(
    "show showed shown reveal revealed demonstrate demonstrated confirmed found meet met"
)
_FORESEEN = stems("be show reveal demonstrate have see find develop get")
_BEFORE_A_FACT = DEGREES | stems(
    """a an the her his my me him us this our date clinic er ed whom discuss treat manage address
    continue increase decrease try"""
)
# After one of these, "to" leads to a fact.
_NO_PURPOSE = stems(
    """due secondary owing related compared addition prior progressed progression led leading mild
    moderate continue continued continuing found noted seen shown known appear appeared failed
    fails failure unable able not respond responded response refractory resistant unresponsive
    recalcitrant intolerant intolerance reaction went been gone going back switched changed admitted
    tried attempt attempted effort struggled had used started began adherence adherent little"""
)
_SEEKING = stems("check look assess evaluate examine screen search monitor inspect")
_OWNING = stems("meet i as")  # "meets criteria", "I believe", "as expected"
_ABILITY = stems("no only barely hardly not walk stand see")
_UNDONE = stems("being will need must yet")
_OBSERVED = stems("seen noted appreciated identified visualized felt")

_THE_PATIENT = stems("she he her his him patient pt i my me member mr mrs ms was were had did")
_HABITUAL = stems("usually typically often commonly generally frequently sometimes")
_TIMELESS = frozenset(
    """affects occur occurs happen happens develop develops arise arises fail leads involves
    eventually causes produces becomes""".split()
)
_ADVISED = stems("appropriate indicated covered option")
_MODALS = stems("form can may might should")
_CROWDS = frozenset("patients individuals adults candidates members persons".split())

_UNFILLED = re.compile(r"\*\*\*|___|\{.*\}")
_REQUESTS = Phrases(
    [(True, "indication, reason for, clinical question|query|history|information|indication")]
)
_FIRST_HAND = stems("pain visit procedure surgery operation")


def doubt_about(note: NoteText, place: int, term: Hit, topic: Topic) -> str | None:
    wording = note.wording(place)
    if _is_question(wording) and not is_answered_yes(note, place):
        return "only a question"
    if _is_left_blank(wording, term):
        return _NOT_KNOWN
    if topic.is_talk:  # counselling is made of such words
        return None
    if doubt := _said(_IN_ANY_PASSAGE, wording, term):
        return doubt
    if topic.kind == "failed_treatment" and (doubt := _said(_IN_A_FAILURE, wording, term)):
        return doubt
    if _is_of_anyone(wording, term):
        return _OF_ANYONE
    if topic.kind != "done" and _is_taught(note, place):
        return _OF_ANYONE
    if topic.kind == "no_finding":  # a denial has its own words, such as "any" and "ever"
        return None
    if not _is_asserted(wording, term) or _hangs_on_a_time(wording, term):
        return "not stated as a fact"
    if topic.kind == "finding" and _is_hedged_after(wording, term):
        return "not stated as a fact"
    if topic.kind == "finding" and _is_request(note, place):
        return "the reason for a study, not its result"
    return None


def doubt_about_outcome(wording: Wording, words: range) -> str | None:
    """Where it is told in a sentence of its own."""
    told = Hit("failure", (words,))
    if wording.text.endswith("?"):
        return "only a question"
    doubt = _said(_IN_ANY_PASSAGE, wording, told) or _said(_IN_A_FAILURE, wording, told)
    return doubt or (None if _is_asserted(wording, told) else "not stated as a fact")


def is_answered_yes(note: NoteText, place: int) -> bool:
    if place + 1 == len(note.sentences) or not note.wording(place).text.endswith("?"):
        return False
    answer = note.wording(place + 1)
    return answer.at(0) in ("yes", "y") and answer.at(1) not in ("no", "n")


def _is_question(wording: Wording) -> bool:
    """One without its mark is told by its first words: "Do you have", but not "Has had"."""
    inverted = wording.at(0) in AUXILIARIES and wording.at(1) in ("you", "there", "she", "he")
    return wording.text.endswith("?") or (inverted and wording.stems[-1] != "yes")


def _is_left_blank(wording: Wording, term: Hit) -> bool:
    """A field of a form that is as it was printed, or is filled in with a nought."""
    rest = wording.stems[term.after : term.after + 5]
    answer = rest[rest.index(":") + 1 :] if ":" in rest else []
    is_nought = answer in (["n"], ["0"], ["false"]) or wording.at(term.first - 1) == "0"
    return is_nought or bool(_UNFILLED.search(wording.text))


def _said(doubts: Phrases[str], wording: Wording, term: Hit) -> str | None:
    clause = wording.clause(term.first)
    for first, after, doubt in doubts.among(wording.stems):
        is_own = not term.places.isdisjoint(range(first, after))
        if not is_own and (first in clause or doubt != _NOT_KNOWN):
            return doubt
    return None


def _is_of_anyone(wording: Wording, term: Hit) -> bool:
    """A sentence that teaches names no patient and no side, and is in the timeless present."""
    written = [word.written.lower() for word in wording.words]
    outside = (word for n, word in enumerate(written) if n and not term.first <= n < term.after)
    # At the start, "patients" may have lost an apostrophe.
    if not _CROWDS.isdisjoint(written[1:]) or written[:2] == ["criteria", ":"]:
        return True
    if not _THE_PATIENT.isdisjoint(wording.stems) or names_a_side(wording):
        return False
    verb, complement, more = (wording.at(term.after + n) for n in range(3))
    if not _OBSERVED.isdisjoint([complement, more]):
        return False
    is_present = not {"is", "are"}.isdisjoint(written)
    is_past = not is_present and any(word.endswith("ed") for word in written)
    of_a_share = written[0] in ("most", "many") and written[1:2] != ["recent"]
    signs = [
        not is_past and (of_a_share or not _HABITUAL.isdisjoint(written)),
        verb in ("is", "are") and (complement in ("a", "an", "when") or "that" in written),
        written[0] in ("signs", "symptoms", "features", "hallmarks") and "include" in written,
        is_present and not _ADVISED.isdisjoint(written),
        verb in _MODALS or not _TIMELESS.isdisjoint(outside),
    ]
    return any(signs)


def _is_taught(note: NoteText, place: int) -> bool:
    """Under "Patient education", only what names the patient is about the patient."""
    labels = [note.wording(each).stems[:3] for each in (place, *note.sentences[place].leads)]
    is_lesson = any("education" in label for label in labels)
    return is_lesson and _THE_PATIENT.isdisjoint(note.wording(place).stems[2:])


def _is_asserted(wording: Wording, term: Hit) -> bool:
    """Walks back from the term, until a word either asserts it or puts it in doubt."""
    for place in range(term.first - 1, wording.clause(term.first).start - 1, -1):
        if _supposes(wording, place):
            return False
        if _asserts(wording, place):
            break
    return True


def _hangs_on_a_time(wording: Wording, term: Hit) -> bool:
    """As in "when drugs do not help", but not "when she walks" or "when I saw the films"."""
    for place in range(term.first - 1, wording.clause(term.first).start - 1, -1):
        if wording.stems[place] == ",":
            break
        is_dose = wording.at(place + 1) in ("a", "daily", "weekly", "again", "per")
        if wording.stems[place] in ("when", "once", "until") and not is_dose:
            return _THE_PATIENT.isdisjoint(wording.stems[place : term.after + 2])
    return False


def _is_hedged_after(wording: Wording, term: Hit) -> bool:
    """As in "narrowing could not be graded": the term is the subject, and its verb is no fact."""
    gaps = sorted(set(range(term.first, term.after)) - term.places)
    if not _UNDONE.isdisjoint(wording.stems[place] for place in gaps):
        return True  # "other causes need to be ruled out"
    after = term.after
    while wording.at(after) in ("of", "in", "the", "formation") or is_place_word(wording, after):
        after += 1
    is_passive = "be" in wording.stems[after + 1 : after + 3]
    return is_passive and wording.at(after) in ("could", "cannot", "would", "will")


def _supposes(wording: Wording, place: int) -> bool:
    before, word, following = (wording.at(place + n) for n in (-1, 0, 1))
    if before == "will":
        return word in _FORESEEN
    if before == "to":  # any purpose, whatever its verb: "to document spurs", "has to fail"
        is_noun = word in _BEFORE_A_FACT or word[0].isdigit() or is_place_word(wording, place)
        return not is_noun and _NO_PURPOSE.isdisjoint(wording.stems[max(0, place - 3) : place])
    if word == "read":  # by a radiologist, or by the patient on the internet
        return following != "as" and before not in ("radiology", "final", "official")
    if word == "any":  # it belongs to a denial or a question, unless of something else
        return before not in ("from", "on", "with", "by", "after", "missed")
    return word in _NOT_ASSERTING and following not in _ABILITY and before not in _OWNING


def _asserts(wording: Wording, place: int) -> bool:
    before, word = wording.at(place - 1), wording.stems[place]
    if word in ("failed", "tried") and before in ("has", "have", "already"):
        return True
    if word in _ASSERTING or wording.cues.get(place) in (Cue.REASON, Cue.DESPITE):
        return before not in ("can", "should", "must")
    if word in ("for", "with", "without", "from", "on"):  # "wants surgery for her pain"
        sought = word == "for" and not _SEEKING.isdisjoint(wording.stems[max(0, place - 6) : place])
        return before not in _NOT_ASSERTING and not sought
    starts_afresh = wording.is_subject(place) or wording.is_verb(place) or word == "the"
    return before in (",", "and") and starts_afresh


def _is_request(note: NoteText, place: int) -> bool:
    """In a report, what stands under "Indication" is the referrer's guess."""
    labels = (note.wording(each).stems[:4] for each in (place, *note.sentences[place].leads[:1]))
    asked = any(found.first == 0 for label in labels for found in _REQUESTS.among(label))
    words = note.wording(place).stems
    return asked and _ASSERTING.isdisjoint(words) and _FIRST_HAND.isdisjoint(words)
