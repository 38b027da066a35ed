"""The only place where a sentence is made: from facts, with their sources."""

from collections.abc import Iterable
from re import Match

from msgspec.structs import replace

from smart_app.core.chart.fields import reference_to
from smart_app.core.criteria.findings import Fact, Finding
from smart_app.core.criteria.lapses import ATTACHED
from smart_app.core.policy.language import OPTIONAL, SLOT, Section
from smart_app.core.prose import upper_first
from smart_app.core.result import Citation, Sentence


def sentences_for(finding: Finding, base: str | None) -> list[Sentence]:
    criterion = finding.criterion
    return sentences_from(finding.facts, criterion.id, criterion.section, base, criterion.sentence)


def sentences_from(
    facts: Iterable[Fact], criterion: str, section: Section, base: str | None, template: str = ""
) -> list[Sentence]:
    """Facts that read alike share a sentence. `base` is the server's URL, if there is one."""
    cited: dict[str, list[Citation]] = {}
    for fact in facts:
        said = [field for slot, field in fact.if_said if f"{{{slot}}}" in template]
        fields = [Citation(reference_to(f.resource), f.path, f.value) for f in fact.fields + said]
        text = f"{fact.text or _fill(template, fact)} {fact.remark}".strip()
        cited.setdefault(text, []).extend(
            [*fact.citations, *fields] if fact.text else [*fields, *fact.citations]
        )
    return [
        Sentence(
            criterion,
            text,
            tuple({c.place: _linked(c, base) for c in citations}.values()),
            section,
        )
        for text, citations in cited.items()
    ]


def _linked(citation: Citation, base: str | None) -> Citation:
    if not (base and citation.reference) or citation.reference.startswith(ATTACHED):
        return citation
    return replace(citation, url=f"{base}/{citation.reference}")


def _fill(template: str, fact: Fact) -> str:
    def kept(part: Match[str]) -> str:
        return part[1] if all(slot in fact.words for slot in SLOT.findall(part[1])) else ""

    text = SLOT.sub(lambda slot: fact.words[slot[1]], OPTIONAL.sub(kept, template))
    return upper_first(text)
