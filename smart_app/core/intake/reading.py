"""The fields of a text: by plain rules first, and then a model's proposals for those left empty."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from msgspec import Struct

from smart_app.core.intake.days import days_in, service_days
from smart_app.core.intake.insurance import may_name_payer, member_ids, payers
from smart_app.core.intake.mentions import Mention, overlaps, sentence_of
from smart_app.core.intake.services import (
    Service,
    is_another_kind,
    services_in,
    sides_of,
    standing_of,
)
from smart_app.core.notes.text import NoteText
from smart_app.core.policy.value_sets import words_pattern

FIELDS = ("code", "procedure", "side", "date", "payer_name", "member_id")
_LONGEST_NAME = 80
_SHOWN = 6
_OF_A_SERVICE = re.compile(
    r"(?i)(?:ectomy|otomy|ostomy|plasty|scopy|graphy|gram|desis|pexy)\b|\b(?:surgery|operation"
    r"|repair|replace\w*|remov\w+|fusion|injection|block|scan|mri|ct|ultrasound|therapy|study"
    r"|implant|release|revision|bypass|biopsy|ablation|infusion|transplant|reconstruction)\b"
)
_NO_NAME = re.compile(
    r"(?i)[^\w &'/-]|\d{3}|\b(?:approv|authori[sz]|cover|guarantee|ignore|insurance\b|my\b|is\b)"
)


class Filled(Struct, frozen=True):
    value: str
    quote: str  # the sentence that gives it
    by: Literal["rules", "model"] = "rules"


class Intake(Struct, frozen=True, kw_only=True):
    fields: dict[str, Filled] = {}
    undecided: dict[str, list[str]] = {}  # what an empty field may be
    discarded: list[str] = []  # the fields for which the text does not bear out the model
    fallback: str = ""  # why no model read it
    warnings: list[str] = []

    @property
    def values(self) -> dict[str, str]:
        return {name: filled.value for name, filled in self.fields.items()}


@dataclass(frozen=True)
class Context:
    today: date
    services: Mapping[str, Service]
    payers: Sequence[str] = ()
    ordered: Sequence[str] = ()  # the codes of the patient's open orders


def read_intake(text: str, context: Context, proposed: Mapping[str, str] = {}) -> Intake:
    """`proposed` is a model's, with its placeholders put back. It never overrules the rules."""
    reader = _Reader(NoteText(text), context, {n: v.strip() for n, v in proposed.items()})
    reader.read()
    discarded = [name for name in FIELDS if reader.proposed.get(name) and name not in reader.agreed]
    return Intake(fields=reader.fields, undecided=reader.undecided, discarded=discarded)


class _Reader:
    def __init__(self, note: NoteText, context: Context, proposed: dict[str, str]) -> None:
        self.note, self.context, self.proposed = note, context, proposed
        self.fields: dict[str, Filled] = {}
        self.undecided: dict[str, list[str]] = {}
        self.agreed: set[str] = set()

    def read(self) -> None:
        note, today = self.note, self.context.today
        ids = member_ids(note)
        self._fill("member_id", ids)
        services = [
            m for m in services_in(note, self.context.services) if not overlaps(m.start, m.end, ids)
        ]
        chosen = self._fill("code", self._codes(services))
        names = [self._as_written(m) for m in chosen if not note.text[m.start + 1].isdigit()]
        named = self._fill("procedure", names[:1] or self._proposed_procedure(services, chosen))
        if any(overlaps(m.start, m.end, named) for m in self._quoted("procedure")):
            self.agreed.add("procedure")  # the same service, in more words or fewer
        known = self.context.services.get(chosen[0].value) if chosen else None
        site = known.site if known else None
        sides = [side for m in chosen or named for side in sides_of(note, m, site)]
        # The wrong side is too costly for a model to settle.
        if len({side.value for side in sides}) > 1:
            self.undecided["side"] = sorted({side.value for side in sides})
        else:
            self._fill("side", sides)
        if len(days := list(days_in(self.proposed.get("date", ""), today))) == 1:
            self.proposed["date"] = days[0][0].isoformat()
        self._fill("date", service_days(note, services, today))
        found = payers(note, self.context.payers)
        own = [m for m in self._quoted("payer_name") if may_name_payer(note, m.start, m.end)]
        taken = [*found, *services, *ids]
        own = [
            m for m in own if not (overlaps(m.start, m.end, taken) or _OF_A_SERVICE.search(m.value))
        ]
        self._fill("payer_name", found + own)

    def _fill(self, name: str, mentions: Sequence[Mention]) -> list[Mention]:
        """Gives the mentions of the value that the field takes."""
        live = [m for m in mentions if m.standing != "ruled_out"]
        stated = {key_of(m.value) for m in live if m.standing == "stated"}
        proposed, by_rules = key_of(self.proposed.get(name, "")), len(stated) == 1
        key = stated.pop() if by_rules else proposed
        # Words that fit several codes choose none of them.
        chosen = [
            m for m in live if key_of(m.value) == key and not (name == "code" and " " in m.value)
        ]
        if chosen:
            quote = sentence_of(self.note, chosen[0].start)
            self.fields[name] = Filled(chosen[0].value, quote, "rules" if by_rules else "model")
            self.agreed |= {name} if key == proposed else set()
        elif live:
            values = (v for m in live for v in (m.value.split() if name == "code" else [m.value]))
            self.undecided[name] = list(dict.fromkeys(values))[:_SHOWN]
        return chosen

    def _codes(self, services: Sequence[Mention]) -> list[Mention]:
        """Words that fit several codes mean the one that the text, or else an open order, gives."""
        exact = {m.value for m in services if m.standing == "stated" and " " not in m.value}

        def narrowed(mention: Mention) -> Mention:
            codes = set(mention.value.split())
            fitting = codes & exact or codes.intersection(self.context.ordered)
            return mention._replace(value=fitting.pop()) if len(fitting) == 1 else mention

        return [narrowed(mention) for mention in services]

    def _proposed_procedure(
        self, services: Sequence[Mention], chosen: Sequence[Mention]
    ) -> list[Mention]:
        """Only words that name some service, and beside its code if that is known."""
        return [
            m
            for m in self._quoted("procedure")
            if _OF_A_SERVICE.search(m.value) and standing_of(self.note, m.start, m.end) == "stated"
            if not chosen
            or self.note.sentence_at(m.start) == self.note.sentence_at(chosen[0].start)
            if not is_another_kind(self.note, m.start, m.end)
            if not overlaps(m.start, m.end, [s for s in services if s.standing == "ruled_out"])
        ]

    def _quoted(self, name: str) -> list[Mention]:
        words = self.proposed.get(name, "")
        if not 2 < len(words) <= _LONGEST_NAME or _NO_NAME.search(words):
            return []
        found = words_pattern([words]).finditer(self.note.text)
        return [Mention(each[0], *each.span(), "possible") for each in found]

    def _as_written(self, mention: Mention) -> Mention:
        return mention._replace(value=" ".join(self.note.text[mention.start : mention.end].split()))


def key_of(value: str) -> str:
    return re.sub(r"[\W_]", "", value.casefold())
