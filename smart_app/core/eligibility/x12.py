"""X12 text as numbered segments, and what is wrong with its envelopes."""

import re
from collections.abc import Iterator

from msgspec import Struct

from smart_app.core.errors import ChartproofError

MAX_CHARACTERS = 8 * 2**20
_MOST_SEGMENTS = 500_000

# A file that was wrapped to a width can break anywhere, so `_` stands for line ends here.
_ISA = re.compile(
    r"I_S_A_(?P<element>[^A-Za-z0-9 \r\n])_\d_\d_(?P=element)"
    r"(?:(?:(?!(?P=element)).){0,40}(?P=element)){14}_(?P<component>[^\r\n])"
    r"(?:[ \r\n]*(?P<end>[^A-Za-z0-9 \r\n])|\ *[\r\n])".replace("_", r"[\r\n]{0,4}"),
    re.DOTALL,
)
_BARE = re.compile(r"(?m)^\W{0,8}?(?=(?:GS\*H[BS]|ST\*(?:271|99[79]))\*)")
_LINE_END = re.compile(r"[\r\n]+")
_ENVELOPES = (("ISA", "IEA", 13), ("GS", "GE", 6), ("ST", "SE", 2))  # and the control number
_OPENS = {opener: depth for depth, (opener, _, _) in enumerate(_ENVELOPES)}
_CLOSES = {closer: depth for depth, (_, closer, _) in enumerate(_ENVELOPES)}


class CitedSegment(Struct, frozen=True):
    number: int  # the segment's place in the file, from 1
    text: str


class Delimiters(Struct, frozen=True):
    element: str = "*"
    repetition: str = ""
    component: str = ":"


class Segment(Struct, frozen=True):
    number: int
    elements: list[str]  # the first is the segment's id
    delimiters: Delimiters

    def __getitem__(self, position: int) -> str:
        return self.elements[position] if position < len(self.elements) else ""

    def repeats(self, position: int) -> list[str]:
        text, mark = self[position], self.delimiters.repetition
        return [each for each in (text.split(mark) if mark else [text]) if each]

    def components(self, position: int) -> list[str]:
        return self[position].split(self.delimiters.component)

    def cited(self) -> CitedSegment:
        return CitedSegment(self.number, self.delimiters.element.join(self.elements))


def read_segments(text: str) -> tuple[list[Segment], list[str]]:
    """The segments, and the defects of their envelopes in words that quote no patient."""
    if len(text) > MAX_CHARACTERS:
        raise ChartproofError("too_large", f"The reply is over {MAX_CHARACTERS // 2**20} MB.")
    segments: list[Segment] = []
    defects = []
    for body, delimiters, end in _interchanges(text):
        pieces = _LINE_END.sub("", body).split(end) if end else _LINE_END.split(body)
        if len(segments) + len(pieces) > _MOST_SEGMENTS:
            raise ChartproofError("too_large", f"The reply has over {_MOST_SEGMENTS:,} segments.")
        closed = False
        for place, piece in enumerate(pieces, 1):
            unpadded = piece.lstrip("\0")  # as a fixed-width export fills its lines
            elements = [each.strip() for each in unpadded.split(delimiters.element)]
            is_segment = len(elements) > 1 and elements[0].isalnum() and len(elements[0]) <= 3
            if elements == [""] or (closed and not is_segment):  # such as a mail's footer
                continue
            segments.append(Segment(len(segments) + 1, elements, delimiters))
            closed = closed or elements[0] == "IEA"
            if end and place == len(pieces):
                defects.append("The last segment has no terminator.")
    return segments, defects + list(_envelope_defects(segments))


def _interchanges(text: str) -> Iterator[tuple[str, Delimiters, str | None]]:
    """Each with its own delimiters. With no terminator, a segment ends with its line."""
    headers = list(_ISA.finditer(text))
    before = text[: headers[0].start()] if headers else text
    if bare := _BARE.search(before):  # the usual delimiters, as its lack of an ISA is a defect
        yield before[bare.end() :], Delimiters(repetition="^"), "~" if "~" in before else None
    elif not headers:
        raise ChartproofError("not_x12", "This is not X12: it has no whole ISA segment.")
    stops = [*(header.start() for header in headers), len(text)][1:]
    for header, stop in zip(headers, stops, strict=True):
        mark = "".join(_LINE_END.sub("", header[0]).split(header["element"])[11:12])
        repetition = mark if len(mark) == 1 and not mark.isalnum() else ""  # in 4010 it is "U"
        delimiters = Delimiters(header["element"], repetition, header["component"])
        yield text[header.start() : stop], delimiters, header["end"]


def _envelope_defects(segments: list[Segment]) -> Iterator[str]:
    opened: dict[int, Segment] = {}
    held = [0, 0, 0]  # the envelopes inside each open one

    def abandon(depth: int) -> Iterator[str]:
        for inner in (2, 1, 0):
            if inner >= depth and (opener := opened.pop(inner, None)):
                yield f"The {opener[0]} at segment {opener.number} has no {_ENVELOPES[inner][1]}."

    for segment in segments:
        kind = segment.elements[0]
        if (depth := _OPENS.get(kind)) is not None:
            yield from abandon(depth)
            if depth and depth - 1 not in opened:
                yield f"The {kind} at segment {segment.number} has no {_ENVELOPES[depth - 1][0]}."
            opened[depth], held[depth] = segment, 0
            held[depth - 1] += 1  # an ISA's goes to the last place, which nothing reads
        elif (depth := _CLOSES.get(kind)) is not None:
            yield from abandon(depth + 1)
            name, _, control = _ENVELOPES[depth]
            if not (opener := opened.pop(depth, None)):
                yield f"The {kind} at segment {segment.number} has no {name}."
                continue
            count = segment.number - opener.number + 1 if kind == "SE" else held[depth]
            if not _same_number(segment[1], str(count)):
                yield f"{kind}01 at segment {segment.number} should be {count}."
            if not _same_number(segment[2], opener[control]):
                yield f"{kind}02 at segment {segment.number} differs from {name}{control:02}."
        elif 2 not in opened and kind != "TA1":
            yield f"Segment {segment.number} is outside any transaction."
    yield from abandon(0)


def _same_number(one: str, other: str) -> bool:
    return bool(one and other) and one.lstrip("0") == other.lstrip("0")
