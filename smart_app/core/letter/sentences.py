"""The only place where a sentence is made: from a met finding's facts, with their sources."""

from re import Match

from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.criteria.findings import Fact, Finding
from smart_app.core.policy.language import OPTIONAL, SLOT
from smart_app.core.result import Citation, Sentence


def sentences_for(finding: Finding, base: str | None) -> list[Sentence]:
    """Facts that read alike share a sentence. `base` is the server's URL, if there is one."""
    criterion = finding.criterion
    cited: dict[str, dict[tuple[str | None, ...], Citation]] = {}
    for fact in finding.facts:
        said = [field for slot, field in fact.if_said if f"{{{slot}}}" in criterion.sentence]
        citations = [_cite(field, base) for field in fact.fields + said]
        citations += [Citation(search=search, found=0) for search in fact.searches]
        held = cited.setdefault(_fill(criterion.sentence, fact), {})
        held |= {(c.reference, c.path, c.search): c for c in citations}
    return [
        Sentence(criterion.id, text, tuple(citations.values()), criterion.section)
        for text, citations in cited.items()
    ]


def _cite(field: Field, base: str | None) -> Citation:
    reference = reference_to(field.resource)
    return Citation(reference, field.path, field.value, f"{base}/{reference}" if base else None)


def _fill(template: str, fact: Fact) -> str:
    def kept(part: Match[str]) -> str:
        return part[1] if all(slot in fact.words for slot in SLOT.findall(part[1])) else ""

    text = SLOT.sub(lambda slot: fact.words[slot[1]], OPTIONAL.sub(kept, template))
    return text[:1].upper() + text[1:]
