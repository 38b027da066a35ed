"""A packet's letter: the case's letter as people edited it, and as an appeal."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from smart_app.core.chart.dates import day_in_words
from smart_app.core.chart.fields import Resource
from smart_app.core.letter.composition import Letter, Words, key_of
from smart_app.core.packet.appeal import Appeal
from smart_app.core.packet.draft import Draft
from smart_app.core.result import CriterionResult, Result, Sentence

STATEMENT = "Author's statement (not taken from the medical record)"


class PacketLetter(Letter):
    def __init__(
        self,
        result: Result,
        copies: Mapping[str, Resource],
        draft: Draft,
        appeal: Appeal | None = None,
        case_number: str = "",
        unsupported: Collection[str] = (),
    ) -> None:
        """`unsupported` holds the keys of sentences that hold only beside a dropped one."""
        dropped = {*draft.dropped, *unsupported}
        super().__init__(result, copies, draft.order, dropped, draft.reworded)
        self.draft, self.appeal, self.case_number = draft, appeal, case_number
        if self.appeal:
            self.closing = "Please reverse the denial, or call me before deciding otherwise."

    def without(self, sentences: Iterable[Sentence]) -> "PacketLetter":
        gone = {*self.dropped, *map(key_of, sentences)}
        return PacketLetter(
            self.result, self.copies, self.draft, self.appeal, self.case_number, gone
        )

    @property
    def title(self) -> str:
        return "Appeal of a denial" if self.appeal else "Prior authorization request"

    @property
    def disputed(self) -> CriterionResult | None:
        return self.criteria.get(self.appeal.denial.criterion) if self.appeal else None

    @cached_property
    def answer(self) -> list[Sentence]:
        """What shows that the disputed criterion is met or waived. Nothing, where it is not."""
        if not (disputed := self.disputed):
            return []
        if disputed.waived and disputed.unless:
            return self.whole_case_for(disputed.unless)
        return self.whole_case_for(disputed.id) if disputed.status == "met" else []

    @cached_property
    def sections(self) -> dict[str, list[Sentence]]:
        if not (self.disputed and self.answer):
            return super().sections
        title = f"The disputed criterion is {'waived' if self.disputed.waived else 'met'}"
        first = [sentence for group in self._grouped(self.answer).values() for sentence in group]
        rest = (s for s in self.said if all(s.text != said.text for said in first))
        return {f"{title}: {self.disputed.label}": first} | self._grouped(rest)

    @property
    def dropped_sentences(self) -> list[Sentence]:
        return [sentence for sentence in self.sayable if sentence not in self.said]

    @property
    def heading(self) -> dict[str, Words]:
        number = self.case_number
        return super().heading | ({"Your case": Words(number)} if number else {})

    @property
    def asking(self) -> str:
        if not self.appeal:
            return super().asking
        dated = day_in_words(self.appeal.denial.on)
        return f"I appeal your denial, dated {dated}, of prior authorization for"

    @property
    def _exceptions(self) -> str:
        if not self.draft.statement:
            return super()._exceptions
        lead = (
            f"{super()._exceptions} or" if super()._exceptions else ", except where it is labelled"
        )
        return f"{lead} as the author's own"

    @property
    def denial(self) -> str:
        if not self.appeal:
            return ""
        reason = self.appeal.denial.reason
        parts = [f"The reason given was: “{reason}”" + "." * (not reason.endswith((".", "?", "!")))]
        if any(self.is_new(key_of(sentence)) for sentence in self.said):
            parts.append("What the denied request did not hold is marked NEW.")
        return " ".join(parts)

    @property
    def statement(self) -> str:
        """Square brackets are the citations' alone."""
        return self.draft.statement.replace("[", "(").replace("]", ")")

    def is_new(self, key: str) -> bool:
        sent = self.appeal.sent if self.appeal else None
        return sent is not None and key not in sent
