"""Rewording a sentence without its values, and the guard on what comes back.

A list of allowed words is not enough: "No, infection was found" uses none that is new. So a wording
must be the plain sentence again once its connectives are taken away, each from a place where it
cannot change the meaning."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.evaluate import evaluate, flatten
from smart_app.core.criteria.findings import Fact
from smart_app.core.letter.reworded import Wording
from smart_app.core.letter.sentences import sentences_from
from smart_app.core.policy.language import SLOT, Criterion
from smart_app.core.prose import single_spaced, upper_first

OPENINGS = (
    "Additionally,",
    "Also,",
    "Furthermore,",
    "In addition,",
    "According to the chart,",
    "According to the medical record,",
    "The chart shows that",
    "The chart documents that",
    "The medical record shows that",
    "The medical record documents that",
)
ENDINGS = (", according to the chart.", ", according to the medical record.", ", as documented.")
NEGATION = re.compile(
    r"\b(?:no|not|non|none|nor|neither|never|without|cannot|den(?:y|ies|ied)|negative|absent"
    r"|unless|except|ruled? out|\w+n['\u2019]t)\b",
    re.IGNORECASE,
)

_LONGEST = 1000
_FILLER = re.compile(r"(?<![\w-])(?:the patient's|the|also) ")
_AS_RECORDED = re.compile(r"(?<=\bwas )(?:recorded|documented) as (?=\{)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_WORD = re.compile(r"\w+")
# With one clause and one time, the time may go first. Elsewhere it would date something else.
_ONE_TIME = re.compile(r"((?:(?! that | and | or )[^,;:()])*\}) \{when\}\.")
_CONNECTIVES = " ".join([*OPENINGS, *ENDINGS, "the patient's recorded documented as"])


class Frame(NamedTuple):
    """A sentence with slots. `text` and the criterion's label are the policy's own words."""

    criterion: Criterion
    fact: Fact

    @property
    def text(self) -> str:
        slots = {slot: f"{{{slot}}}" for slot in self.fact.words}
        return self._filled(self.fact._replace(words=slots, remark=""), self.criterion.sentence)

    @property
    def plain(self) -> str:
        return self._filled(self.fact, self.criterion.sentence)

    def worded(self, wording: str) -> Wording:
        """Only for a wording that passed the guard. What a person vouched for follows it."""
        text = SLOT.sub(lambda slot: self.fact.words.get(slot[1], slot[0]), single_spaced(wording))
        text = f"{upper_first(text)} {self.fact.remark}".strip()
        return Wording(self.criterion.id, self.criterion.label, self.plain, text)

    def _filled(self, fact: Fact, template: str) -> str:
        return sentences_from([fact], self.criterion.id, "findings", None, template)[0].text


def frames_of(assessment: Assessment) -> Iterator[Frame]:
    """Only a met finding has facts. A quotation or an attestation is never reworded."""
    for finding in flatten(evaluate(assessment)).values():
        yield from (Frame(finding.criterion, fact) for fact in finding.facts if not fact.text)


def why_discarded(wording: str, sentence: str, label: str) -> str:
    """`sentence` is the plain one, with its slots. Empty where the wording may be offered."""
    if len(wording) > _LONGEST:
        return "It is too long."
    new, old = single_spaced(wording).removeprefix(f"{label}: "), single_spaced(sentence)
    if _count(SLOT, new) != _count(SLOT, old):
        return "It loses, repeats or invents a value."
    if _count(NEGATION, new) != _count(NEGATION, old):
        return "It changes a negation."
    if _count(_NUMBER, new) != _count(_NUMBER, old):
        return "It brings or loses a number."
    if _count(_WORD, new).keys() - _count(_WORD, f"{old} {label} {_CONNECTIVES}").keys():
        return "It brings a word that is not in the sentence, the policy or the connectives."
    if not _says_the_same(new, old):
        return "It drops, adds or moves something, which may change the meaning."
    return "It is the plain sentence." if single_spaced(wording) == old else ""


def _count(pattern: re.Pattern[str], text: str) -> Counter[str]:
    return Counter(pattern.findall(text.lower()))


def _says_the_same(new: str, old: str) -> bool:
    body, wanted = _body(new), _body(old)
    if NEGATION.search(old):  # even "the" or "also" may move what is denied
        return body == wanted
    if _AS_RECORDED.search(old) and not _AS_RECORDED.search(new):
        return False
    forms = [wanted]
    if timed := _ONE_TIME.fullmatch(wanted):
        forms.append(f"{{when}}, {timed[1]}.")
    return _bare(body) in map(_bare, forms)


def _body(text: str) -> str:
    opening = next((each for each in OPENINGS if _small(text).startswith(_small(f"{each} "))), "")
    text = _small(text[len(opening) :].lstrip())
    ending = next((each for each in ENDINGS if text.endswith(each)), None)
    return f"{text.removesuffix(ending)}." if ending else text


def _bare(body: str) -> str:
    when = "{when}, " * body.startswith("{when}, ")
    rest = _small(body.removeprefix(when))
    return when + _small(_FILLER.sub("", _AS_RECORDED.sub("", rest)))


def _small(text: str) -> str:
    return text[:1].lower() + text[1:]
