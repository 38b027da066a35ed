"""What stands behind the letter: each record in plain words, or the pages of it that matter."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.codes import name_of
from smart_app.core.chart.dates import day_in_words, span_of
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.kinds import KINDS, dated
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.composition import REQUESTED, NumberedSource, cited_by, short_digest
from smart_app.core.letter.evidence import locate, slimmed
from smart_app.core.letter.plain_words import Line, describe, describe_searches, in_words, lines_of
from smart_app.core.notes.note import NOTE_TYPES, Note, date_field_of, is_withdrawn
from smart_app.core.packet.contents import Enclosure
from smart_app.core.packet.draft import pages_in
from smart_app.core.packet.excerpts import excerpts
from smart_app.core.packet.letter import PacketLetter
from smart_app.core.packet.names import links_to_name, with_names
from smart_app.core.packet.sensitive import why_sensitive
from smart_app.core.prose import upper_first
from smart_app.core.result import Citation

_SHORT_PAGES, _SHORT_CHARACTERS = 2, 6000  # a document this short is sent whole
# Beside the cited fields: what the record is, and its site, date, standing and author.
_IDENTIFYING = re.compile(
    r"code|medication|status$|clinicalStatus|verificationStatus|effective|performed|period$"
    r"|bodySite|abatement|authoredOn|recordedDate|occurrence|requester|recorder|asserter|performer"
)
_BARE_LINK = re.compile(r"\S*[/:]\S+")
_OF_A_RESULT = re.compile(r"value|component|interpretation|referenceRange|dataAbsentReason")


@dataclass(frozen=True)
class Exhibit:
    number: int
    reference: str
    title: str
    description: str
    day: date | None = None
    cited: bool = True
    is_search: bool = False
    lines: Sequence[Line] = ()
    note: Note | None = None
    quotes: Sequence[Citation] = ()
    pages: Sequence[int] = ()  # of the source document
    text: str = ""  # what is shown of a note, other than by its pages
    sensitive: str = ""

    @property
    def enclosure(self) -> Enclosure:
        return Enclosure(self.reference, self.title, self.day, self.cited)

    @property
    def key(self) -> str:
        """The same for as long as a reviewer would see the same record."""
        shown = [line.text for line in self.lines], self.note and self.note.digest
        return short_digest(self.reference, shown, self.pages, self.text)

    @property
    def extent(self) -> str:
        if not self.note:
            return ""
        if not self.pages:
            return "Whole text" if self.text == self.note.text.text else "Excerpts"
        if len(self.pages) == self.note.pages:
            return "Whole document"
        listed = ", ".join(map(str, self.pages))
        return f"Page{'s' * (len(self.pages) > 1)} {listed} of {self.note.pages}"

    def shows(self, passage: Citation) -> bool:
        """Its words count wherever they stand: notes are copied forward."""
        if passage.page and passage.reference == self.reference:  # transcribed from a scan
            return passage.page in self.pages
        pages = self.note.text.text.split("\f") if self.note and self.pages else []
        if self.note and not _is_in_parts(self.note):
            if passage.reference == self.reference and {*pages_of(passage, self.note)} & {
                *self.pages
            }:
                return True
            pages = [text for number, text in enumerate(pages, 1) if number in self.pages]
        texts = [self.text, *pages, *(line.text for line in self.lines)]
        return any(locate(passage.quote or "", text) for text in texts)


def exhibits_of(
    letter: PacketLetter, chart: Chart, notes: Mapping[str, Note]
) -> tuple[list[Exhibit], dict[str, str]]:
    """Also the chosen enclosures that cannot be sent, each with the reason."""
    exhibits = [_exhibit(source, letter, chart, notes) for source in letter.cited]
    lost, cited = {}, {exhibit.reference for exhibit in exhibits}
    for reference in (r for r in letter.draft.enclosed if r not in cited):
        if why := why_not_enclosable(reference, chart, notes):
            lost[reference] = why
            continue
        note = notes.get(reference)
        resource = note.record.resource if note else chart.records.get(reference) or {}
        source = NumberedSource(len(exhibits) + 1, reference, describe(resource))
        exhibits.append(_exhibit(source, letter, chart, notes, resource))
    return exhibits, lost


def why_not_enclosable(reference: str, chart: Chart, notes: Mapping[str, Note]) -> str:
    if note := notes.get(reference):
        return "" if note.pages or not note.problem else f"It could not be read. {note.problem}"
    if reference in chart.unread:
        return f"It could not be read. {chart.unread[reference].detail}"
    resource = chart.records.get(reference)
    if not (resource and chart.owns(resource)) or is_withdrawn(Field.root(resource)):
        return "It is not in this patient's chart or on this case, or it was withdrawn."
    is_result = resource["resourceType"] in ("Observation", "DiagnosticReport")
    return "" if is_result else "Only a note, a report or a result can be enclosed."


def results_in(resources: Iterable[Resource | None], chart: Chart) -> list[str]:
    """The results that a report or a panel is made of."""
    records = [Field.root(resource) for resource in resources if resource]
    links = [link for r in records for name in ("result", "hasMember") for link in r.each(name)]
    return list(filter(None, (chart.records.target(link, "Observation") for link in links)))


def _exhibit(
    source: NumberedSource,
    letter: PacketLetter,
    chart: Chart,
    notes: Mapping[str, Note],
    uncited: Resource | None = None,
) -> Exhibit:
    if source.searches:
        return _search(source, letter)
    reference = source.reference
    record = Field.root(uncited or letter.copies[reference])
    cited = [c for s in letter.said for c in s.citations if c.reference == reference]
    paths = [citation.path for citation in cited if citation.path]
    if reference == letter.result.order.reference:
        paths += [f"{record.path}.{name}" for name in REQUESTED]
    quotes = list({c.place: c for c in cited if c.quote}.values())
    note = notes.get(reference)
    pages, text = _shown(note, quotes, letter.draft.pages.get(reference, "")) if note else ([], "")
    named = with_names(record.resource, chart)
    lines = [] if pages or text else _lines(named, paths)
    if reference in letter.draft.enclosed or (record.path == "DiagnosticReport" and not quotes):
        lines += _results(record.resource, chart)
    linked = (chart.records.resolve(link, kind) for link, kind in links_to_name(record.resource))
    whys = [why_sensitive(record, note.text.text if note else "")]
    whys += [why_sensitive(other) for other in linked if other]
    listed = (chart.records.get(line.name) for line in lines)  # a report's results
    whys += [why_sensitive(Field.root(result)) for result in listed if result]
    return Exhibit(
        source.number,
        reference,
        title_of(record),
        describe(named) if record.path in NOTE_TYPES else source.description,
        day_of(record),
        cited=not uncited,
        lines=lines,
        note=note if pages or text else None,
        quotes=quotes,
        pages=pages,
        text=text,
        sensitive=next(filter(None, whys), ""),
    )


def _search(source: NumberedSource, letter: PacketLetter) -> Exhibit:
    said = (s for s in letter.said if source.reference in cited_by([s]))
    labels = dict.fromkeys(letter.criteria[sentence.criterion].label for sentence in said)
    lines = [Line("", "Criterion", label, False) for label in labels]
    for search in source.searches:
        what = describe_searches([search.search or ""])
        found = f"{upper_first(what)}: {search.found or 'none'} that count"
        lines.append(Line("", "Searched", found, False))
    return Exhibit(*source[:2], "Search", source.description, is_search=True, lines=lines)


def title_of(record: Field) -> str:
    kind = KINDS.get(record.path)
    fields = [kind.code] if kind else []
    concepts = (c for name in (*fields, "type", "code") for c in record.each(name))
    name = record.get("description").text or next(filter(None, map(name_of, concepts)), "")
    if record.path in ("ServiceRequest", "DeviceRequest"):
        return f"Order: {name}" if name else "Order"
    return name or describe(record.resource)


def day_of(record: Field) -> date | None:
    found = dated(record) if record.path in KINDS and record.path not in NOTE_TYPES else None
    when = found[1] if found else span_of(date_field_of(record) or record.get("authoredOn"))
    return when.first if when and when.first == when.last else None


def _lines(resource: Resource, paths: Sequence[str]) -> list[Line]:
    """Of a record that is cited, no value that is not: a panel holds many."""
    is_whole = resource["resourceType"] == "Observation" and not paths
    return [
        line
        for line in lines_of(resource if paths else slimmed(resource), paths)
        if line.cited
        or (_IDENTIFYING.match(line.name) and not _BARE_LINK.fullmatch(line.text))
        or (is_whole and _OF_A_RESULT.match(line.name))
    ]


def _results(report: Resource, chart: Chart) -> list[Line]:
    lines = []
    for reference in results_in([report], chart):
        if reference in chart.unread:
            message = f"A result of {reference_to(report)} could not be read. Try again."
            raise ChartproofError("could_not_read", message)
        result = chart.records.get(reference)
        if result and chart.owns(result) and not is_withdrawn(record := Field.root(result)):
            held = [f for name in result if _OF_A_RESULT.match(name) for f in record.each(name)]
            said = [in_words(field, False) for field in [*held, *record.each("bodySite")]]
            if (status := record.get("status").text) != "final":
                said.append(f"status: {status or 'not given'}")
            if (day := day_of(record)) and day != day_of(Field.root(report)):
                said.append(day_in_words(day))
            words = "; ".join(filter(None, said))
            lines.append(Line(reference, name_of(record.get("code")), words, False))
    return lines


def _shown(note: Note, quotes: Sequence[Citation], typed: str) -> tuple[list[int], str]:
    """The pages, and any text that is on none of them."""
    text, whole = note.text.text, typed.casefold() == "all"
    if not note.pages:
        if whole or not quotes or len(text) <= _SHORT_CHARACTERS:
            return [], text
        return [], excerpts(note.text, [citation.quote or "" for citation in quotes])
    try:
        pages = pages_in(typed, note.pages)
    except ChartproofError:  # the document has fewer pages than when they were chosen
        pages = set()
    if not pages and (not quotes or note.pages <= _SHORT_PAGES or _is_in_parts(note)):
        pages = set(range(1, note.pages + 1))
    apart = []
    for citation in quotes:
        pages.update(found := pages_of(citation, note))
        if not found:
            apart.append(citation.quote or "")
    return sorted(pages), excerpts(note.text, apart) if apart else ""


def pages_of(citation: Citation, note: Note) -> range:
    """Empty where its words are on no page, as with a report's conclusion."""
    if citation.page:
        return range(citation.page, citation.page + 1)
    start, end = locate(citation.quote or "", note.text.text) or (0, 0)
    text, conclusion = note.text.text, note.record.get("conclusion").value
    # A conclusion that the pages do not hold follows their text.
    is_apart = isinstance(conclusion, str) and text.endswith(f"\n\n{conclusion}")
    if not end or (is_apart and start >= len(text) - len(conclusion)) or text == conclusion:
        return range(0)
    if _is_in_parts(note):
        return range(0)
    return range(text.count("\f", 0, start) + 1, text.count("\f", 0, end) + 2)


def _is_in_parts(note: Note) -> bool:
    """Where one file's text ends and the next begins is not kept."""
    return bool(note.text.text) and max(len(note.scans), len(note.record.each("presentedForm"))) > 1
