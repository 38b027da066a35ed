"""The packet's own pages: the cover sheet, the letter and the criteria."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportlab.platypus import (
    Flowable,
    HRFlowable,
    Image,
    KeepTogether,
    PageBreak,
    Paragraph,
    Spacer,
    Table,
)

from smart_app.adapters.pdf.exhibits import Pictures, exhibit_pages, place_of
from smart_app.adapters.pdf.letterhead import Letterhead
from smart_app.adapters.pdf.sheets import WIDTH, Layout, place, printed, table
from smart_app.adapters.pdf.typesetting import (
    BODY,
    CLINIC,
    HEADING,
    LEAD_IN,
    PLAIN,
    SMALL,
    TITLE,
    Typesetter,
)
from smart_app.core.chart.dates import day_in_words
from smart_app.core.letter.composition import Claim, Words, cited_by, key_of
from smart_app.core.packet.letter import STATEMENT
from smart_app.core.packet.preview import Preview

_NOTICE = (
    "This packet holds protected health information, for the payer named above alone. "
    "If it reached you by mistake, tell the sender and destroy it."
)
_CHECKING = (
    "The PDF holds the letter's sentences and what they cite as data, and is signed with the "
    "clinic's key. To check that nothing in it has changed, ask the clinic for its public key and "
    "run:<br/>chartproof verify PACKET.pdf --key KEY.pem"
)


def packet_pdf(preview: Preview, head: Letterhead | None, pictures: Pictures) -> tuple[bytes, int]:
    """Also its number of pages."""

    def story(pages: _Pages) -> Iterator[Flowable]:
        yield from pages.cover()
        yield PageBreak()
        yield from pages.letter()
        if preview.letter.claims:
            yield PageBreak()
            yield from pages.criteria()
        if preview.exhibits:
            yield from exhibit_pages(preview, pictures, pages.text)

    return _printed(preview, head, story, linked=True)


def letter_pdf(preview: Preview, head: Letterhead | None) -> bytes:
    return _printed(preview, head, _Pages.letter_alone, linked=False)[0]


def _printed(
    preview: Preview,
    head: Letterhead | None,
    story: Callable[["_Pages"], Iterable[Flowable]],
    linked: bool,
) -> tuple[bytes, int]:
    text, result, letter = Typesetter(head.font if head else ""), preview.result, preview.letter
    member = [result.member.name[:60], result.member_id and f"member {result.member_id[:40]}"]
    return printed(
        lambda layout: list(story(_Pages(preview, head, text, layout, linked))),
        letter.title,
        letter.stamp,
        text(", ".join(filter(None, member))),
    )


@dataclass(frozen=True)
class _Pages:
    preview: Preview
    head: Letterhead | None
    text: Typesetter
    layout: Layout
    linked: bool  # the exhibits are in the same file

    def cover(self) -> Iterator[Flowable]:
        preview, text, letter = self.preview, self.text, self.preview.letter
        yield from self._letterhead()
        yield Paragraph(letter.title, TITLE)
        fields = {"Date": day_in_words(preview.result.checked_on)} | preview.cover
        fields["Pages"] = f"{self.layout.pages}, with this one"
        yield table([(f"<b>{text(n)}</b>", text(value)) for n, value in fields.items()], [140, 0])
        yield from (Paragraph(_NOTICE, SMALL), Spacer(0, 5), Paragraph(_CHECKING, SMALL))
        parts = {"letter": "Letter of appeal" if letter.appeal else "Letter of medical necessity"}
        if letter.claims:
            parts["criteria"] = "The criteria that are met, each with its exhibit and page"
        for exhibit in preview.exhibits:
            new = " <b>NEW</b>" * (not exhibit.is_search and letter.is_new(exhibit.key))
            parts[place_of(exhibit)] = f"Exhibit {exhibit.number}. {text(exhibit.description)}{new}"
        rows = [
            (self._link(name, title), self._link(name, self._page(name)))
            for name, title in parts.items()
        ]
        yield Spacer(0, 8)
        yield table([("<b>Contents</b>", "<b>Page</b>"), *rows], [0, 44], head=True)

    def letter(self) -> Iterator[Flowable]:
        letter, text = self.preview.letter, self.text
        yield from self._letterhead()
        yield Paragraph(place("letter") + day_in_words(letter.result.checked_on), BODY)
        heading = [(f"<b>{name}</b>", self._words(line)) for name, line in letter.heading.items()]
        yield table(heading, [80, 0], ruled=False)
        yield Paragraph("Dear reviewer,", BODY)
        yield Paragraph("".join(map(self._words, letter.opening)), BODY)
        if letter.denial:
            yield Paragraph(text(letter.denial), BODY)
        for title, sentences in letter.sections.items():
            said = [
                "<b>NEW:</b> " * letter.is_new(key_of(s))
                + self._words(Words(letter.text_of(s), cited_by([s])))
                for s in sentences
            ]
            yield Paragraph(" ".join([f"<b>{text(title)}.</b>", *said]), BODY)
        if letter.draft.statement:
            yield self._statement()
        if letter.claims and self.linked:
            where = self._link("criteria", f"page {self._page('criteria')}")
            met = (
                "The record meets the policy's criteria, as set out"
                if letter.meets_all
                else "These facts meet the criteria listed"
            )
            yield Paragraph(f"{met} on {where}.", BODY)
        elif letter.claims:
            yield Paragraph(f"{letter.conclusion}:", LEAD_IN)
            claims = [self._claim(c) + self._cite(cited_by(c.sentences)) for c in letter.claims]
            yield table([("•", claim) for claim in claims], [14, 0], ruled=False)
        line = HRFlowable(width=300, color="black", thickness=0.7, hAlign="LEFT", spaceAfter=3)
        signer = Paragraph(f"{text(letter.signer)}<br/>Signature and date", PLAIN)
        yield KeepTogether([Paragraph(letter.closing, BODY), Spacer(0, 30), line, signer])

    def letter_alone(self) -> Iterator[Flowable]:
        yield from self.letter()
        rows = [
            (f"{s.number}.", self.text(s.description + f" ({s.reference})" * (not s.searches)))
            for s in self.preview.letter.cited
        ]
        if rows:
            yield Paragraph("Sources", HEADING)
            yield table(rows, [24, 0], ruled=False)

    def criteria(self) -> Iterator[Flowable]:
        letter, text = self.preview.letter, self.text
        yield Paragraph(place("criteria") + "Criteria", TITLE)
        yield Paragraph(f"{text(letter.heading['Policy'].text)}. {letter.conclusion}:", BODY)
        rows = [("<b>Criterion</b>", "<b>What the record shows</b>", "<b>Where</b>")]
        for claim in sorted(letter.claims, key=lambda c: c.sentences[0] not in letter.answer):
            said = dict.fromkeys(text(sentence.text) for sentence in claim.sentences)
            rows.append((self._claim(claim), "<br/>".join(said), self._where(claim)))
        yield table(rows, [180, 0, 104], head=True)

    def _claim(self, claim: Claim) -> str:
        return self.text(claim.title) + f", <b>{self.text(claim.how)}</b>" * bool(claim.how)

    def _where(self, claim: Claim) -> str:
        exhibits = {exhibit.reference: exhibit for exhibit in self.preview.exhibits}
        links: dict[str, str] = {}
        for exhibit in map(exhibits.__getitem__, cited_by(claim.sentences)):
            cited = (c for sentence in claim.sentences for c in sentence.citations)
            quotes = [c for c in cited if c.quote and c.reference == exhibit.reference]
            for name in [place_of(exhibit, quote) for quote in quotes] or [place_of(exhibit)]:
                there = name if name in self.layout.places else place_of(exhibit)
                links.setdefault(f"Exhibit {exhibit.number}, page {self._page(there)}", there)
        return "<br/>".join(self._link(n, words) for words, n in links.items()) or "The letter"

    def _statement(self) -> Flowable:
        letter = self.preview.letter
        by = f" Written by {self.text(letter.draft.statement_by)}."
        label = Paragraph(f"<b>{STATEMENT}.</b>{by}", PLAIN)
        box: list[Any] = [("BOX", (0, 0), (-1, -1), 0.7, "black")]
        rows = [[label], [Paragraph(self.text(letter.statement), PLAIN)]]
        return Table(rows, [WIDTH], style=box, repeatRows=1, splitInRow=1, spaceAfter=8)

    def _letterhead(self) -> Iterator[Flowable]:
        if not (head := self.head):
            return
        if head.logo:
            yield Image(Path(head.logo), 180, 44, kind="proportional", hAlign="LEFT")
            yield Spacer(0, 4)
        yield Paragraph(self.text(head.name), CLINIC)
        yield from (Paragraph(self.text(line), SMALL) for line in head.lines)
        yield HRFlowable(width="100%", color="black", thickness=1, spaceBefore=5, spaceAfter=12)

    def _words(self, words: Words) -> str:
        return self.text(words.text) + self._cite(words.sources)

    def _cite(self, references: Iterable[str]) -> str:
        numbers = [self.preview.letter.sources[reference].number for reference in references]
        links = ", ".join(self._link(f"exhibit-{number}", str(number)) for number in numbers)
        return f"&nbsp;<b>[{links}]</b>" if links else ""

    def _link(self, name: str, markup: str) -> str:
        return f'<a href="#{name}">{markup}</a>' if name in self.layout.places else markup

    def _page(self, name: str) -> str:
        return str(self.layout.places.get(name, 0))
