"""The wording job. It sends no value, so it needs no masking."""

from msgspec import Struct

from smart_app.adapters.llm.conversation import Conversation
from smart_app.adapters.llm.endpoint import Endpoint
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.letter.composition import Letter
from smart_app.core.model.proposals import Discard, Wordings
from smart_app.core.model.transcript import Transcript
from smart_app.core.model.visible import Data, Job, Published
from smart_app.core.model.wording import ENDINGS, OPENINGS, Frame, frames_of, why_discarded
from smart_app.desk.justify import Justified

WORDING = Job(
    "wording",
    "You polish sentences for a letter to a health insurer. For each numbered sentence, give one "
    "wording that reads well after the one before. Keep every slot, such as {value}, and keep the "
    "sentence's words, punctuation and order. You may only: begin with the requirement and a "
    "colon; begin with one of the openings; end with one of the endings; move a final {when} to "
    "the front, with a comma; and, where nothing is negated, add or drop 'the', \"the patient's\" "
    "and 'also', or write 'was recorded as' for 'was'. Any other wording is discarded. Reply in "
    "JSON.",
)


class _Worded(Struct):
    number: int
    wording: str


class _Reply(Struct):
    sentences: list[_Worded]


def propose_wordings(endpoint: Endpoint, justified: Justified) -> tuple[Wordings, Transcript]:
    frames = _frames(justified)
    given: dict[int, str] = {}
    with Conversation(endpoint, WORDING) as talk:
        if frames:
            reply = talk.ask(_shown(frames), _Reply)
            given = {each.number: each.wording for each in reversed(reply.sentences)}
    offers, discarded, transcript = [], [], talk.transcript
    for number, frame in enumerate([] if transcript.fallback else frames, 1):
        wording, label = given.get(number), frame.criterion.label
        if wording is None:
            discarded.append(Discard(label, "The model gave no wording."))
        elif why := why_discarded(wording, frame.text, label):
            discarded.append(Discard(label, why))
        else:
            offers.append(frame.worded(wording))
    outcome = Wordings(
        model=endpoint.name,
        asked=len(frames),
        offers=tuple(offers),
        discarded=tuple(discarded),
        fallback=transcript.fallback,
    )
    return outcome, transcript


def _frames(justified: Justified) -> list[Frame]:
    """In the letter's order."""
    result, chart, loaded = justified
    if not loaded:
        return []
    acts = [weighed.act for weighed in result.acts]
    assessment = Assessment(loaded.policy, chart, result.order, result.checked_on, acts)
    frames = {(frame.criterion.id, frame.plain): frame for frame in frames_of(assessment)}
    said = (s for group in Letter(result, {}).sections.values() for s in group)
    return [frame for s in said if (frame := frames.get((s.criterion, s.text)))]


def _shown(frames: list[Frame]) -> Data:
    return {
        "openings": list(map(Published, OPENINGS)),
        "endings": list(map(Published, ENDINGS)),
        "sentences": [
            {
                "number": number,
                "requirement": Published(frame.criterion.label),
                "sentence": Published(frame.text),
            }
            for number, frame in enumerate(frames, 1)
        ],
    }
