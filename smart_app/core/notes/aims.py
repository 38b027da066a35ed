"""What a treatment was for. Other ailments are too many to list, so the right ones are listed."""

from itertools import takewhile

from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import AUXILIARIES, DEGREES, LIGHT
from smart_app.core.notes.lexicon import Hit
from smart_app.core.notes.places import is_place_word
from smart_app.core.notes.topics import Topic
from smart_app.core.notes.words import stems

_ACTING_ON = stems(
    "help helped helping relieve improve control touch ease fix settle prevent lower treat reduce"
)
_FARING = stems(
    """improve improved improving respond responded responding better persist persisted refractory
    unresponsive uncontrolled unchanged worse remain"""
)
_AFTER_A_SUBJECT = _FARING | AUXILIARIES | {"not", "no"}
_WHOSE = stems("her his the my their")
_ENDS = AUXILIARIES | stems(
    """, ; : ( ) and but or with w without wo in at on since which that so from despite after for
    no not failed gave by"""
)
_OF_ANY_TOPIC = stems(
    """pain symptom discomfort ache aching problem condition complaint relief support comfort it
    them him me patient pt function much either surgery day week wk month mo mos year yr hour while
    time long period session visit course life most decade now good lack side intolerance nausea
    gi ineffectiveness inefficacy failure cost consideration evaluation consult consultation
    she he i we they there mr mrs ms member thing sx unfortunately however overall still , :"""
)
_OF_ANY_PAIN = DEGREES | stems(
    """chronic ongoing persistent worsening daily night nighttime breakthrough constant acute
    arthritic medial lateral anterior posterior mechanical axial better adequate"""
)
_OF_A_BODY_PART = stems(
    """arthritis osteoarthritis oa djd joint arthralgia flare swelling effusion stiffness walking
    gait ambulation mobility motion rom strength strengthening quadriceps quad stability balance
    instability inflammation stair limp radiculopathy radicular stenosis spondylosis spasm
    numbness weakness claudication myelopathy back replacement arthroplasty"""
)


def is_for_something_else(wording: Wording, term: Hit, topic: Topic) -> bool:
    """Only a topic that has a site, or says what success is, shows what its own problem is."""
    if topic.kind != "failed_treatment" or not (topic.site or topic.successes):
        return False
    fitting = _OF_ANY_TOPIC | (_OF_A_BODY_PART if topic.site else topic.lexicon.words)
    aim = _aim(wording, term)
    if aim[1:] and wording.stems[aim[-1]] == "pain":  # "her kidney stone pain" is not any pain
        aim, fitting = aim[:-1], fitting | _OF_ANY_PAIN
    return bool(aim) and not any(
        wording.stems[place] in fitting
        or wording.stems[place][0].isdigit()
        or (topic.site and is_place_word(wording, place))
        for place in aim
    )


def _aim(wording: Wording, term: Hit) -> list[int]:
    """The words after the first "for" or "helped her"."""
    for place, word in enumerate(wording.stems):
        acts = word in _ACTING_ON and not _WHOSE.isdisjoint(wording.stems[place + 1 : place + 3])
        is_purpose = word == "for" and (not place or term.after <= place < term.after + 8)
        if acts or is_purpose:
            start = place + 1 + (wording.at(place + 1) == "with")
            ahead = range(start, min(start + 6, len(wording.stems)))
            words = takewhile(lambda each: wording.stems[each] not in _ENDS, ahead)
            if aim := [each for each in words if wording.stems[each] not in LIGHT]:
                return aim
    return _sufferer(wording, term)


def _sufferer(wording: Wording, term: Hit) -> list[int]:
    """The subject of "her cholesterol did not improve with diet"."""
    verb = next((n for n, word in enumerate(wording.stems[:5]) if word in _AFTER_A_SUBJECT), 0)
    fares = not _FARING.isdisjoint(wording.stems[verb : verb + 3])
    subject = [place for place in range(verb) if wording.stems[place] not in LIGHT]
    return subject if fares and verb < term.first else []
