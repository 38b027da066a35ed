"""What the simulated payer asks of a 270. It shares no code with the reader of its answers."""

import re
from datetime import date

_ISA_WIDTHS = [3, 2, 10, 2, 10, 2, 15, 2, 15, 6, 4, 1, 5, 9, 1, 1, 1]
_ORDER = "ST BHT HL20 NM1PR HL21 NM11P HL22 (TRN )?NM1IL (HL23 (TRN )?NM103 )?DMG (DTP )?(EQ )+SE"
_SHAPES = {
    "ST": r"270\*\w{4,9}\*005010X279A1",
    "BHT": r"0022\*13\*[^*]{1,50}\*\d{8}\*\d{4,8}",
    "HL": r"1\*\*20\*1|2\*1\*21\*1|3\*2\*22\*[01]|4\*3\*23\*0",
    "NM1": r"PR\*2\*[^*]{1,60}\*{5}PI\*[^*]{2,80}"
    r"|1P\*[12]\*[^*]{1,60}(\*[^*]{0,35}){4}\*XX\*\d{10}"
    r"|IL\*1\*[^*]{0,60}(\*[^*]{0,35}){4}\*MI\*[^*]{2,80}"
    r"|03\*1\*[^*]{1,60}(\*[^*]{0,35}){0,4}",
    "TRN": r"1\*[^*]{1,50}\*[139]\w{9}",
    "DMG": r"D8\*\d{8}(\*[FM])?",
    "DTP": r"291\*D8\*\d{8}",
    "EQ": r"\w\w?(\^\w\w?)*|\*HC:\w{5}",
    "SE": r"\d+\*\w{4,9}",
}


class Segment(tuple[str, ...]):
    """Its elements, and empty ones past its end."""

    __slots__ = ()

    def __getitem__(self, place: int) -> str:  # type: ignore[override]
        return super().__getitem__(place) if place < len(self) else ""


def segments_of(x12: str) -> list[Segment]:
    """In the usual delimiters. Empty where the ISA is not 106 characters in its fixed places."""
    if len(x12) < 106 or not x12.startswith("ISA"):
        return []
    if [len(element) for element in x12[:105].split(x12[3])] != _ISA_WIDTHS:
        return []
    usual = str.maketrans({"*": " ", "^": " ", ":": " "} | {x12[82]: "^", x12[104]: ":"})
    return [
        Segment(element.translate(usual) for element in text.strip("\r\n").split(x12[3]))
        for text in x12.split(x12[105])
        if text.strip()
    ]


def envelope_fault(segments: list[Segment]) -> str:
    """A TA1's note code."""
    isa, iea = segments[0], segments[-1]
    if iea[0] != "IEA":
        return "023"  # it ends too soon
    if (iea[1], iea[2]) != ("1", isa[13]):
        return "001"  # its header and trailer disagree
    tags = [each[0] for each in (*segments[1:3], *segments[-3:-1])]
    is_whole = tags == ["GS", "ST", "SE", "GE"] and segments[1][1] == "HS"
    return "" if is_whole and tuple(segments[-2]) == ("GE", "1", segments[1][6]) else "024"


def faults(segments: list[Segment]) -> list[tuple[str, int]]:
    """The faulty segments of the transaction, each with its place."""
    body = segments[2:-2]
    found = [(each[0], place) for place, each in enumerate(body, 1) if not _is_sound(each)]
    if tuple(body[-1]) != ("SE", str(len(body)), body[0][2]):
        found.append(("SE", len(body)))
    order = " ".join(each[0] + {"HL": each[3], "NM1": each[1]}.get(each[0], "") for each in body)
    return found or ([] if re.fullmatch(_ORDER, order) else [("ST", 1)])


def day_of(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


def _is_sound(segment: Segment) -> bool:
    tag, *elements = segment
    if tag in ("DMG", "DTP") and not day_of(segment[2 if tag == "DMG" else 3]):
        return False
    return tag in _SHAPES and bool(re.fullmatch(_SHAPES[tag], "*".join(elements)))
