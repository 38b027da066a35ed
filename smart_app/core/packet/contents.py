"""What a packet holds, as a payer's checklist sees it."""

from datetime import date

from msgspec import Struct


class Enclosure(Struct, frozen=True):
    reference: str
    title: str
    day: date | None
    cited: bool  # the letter rests on it, so it leaves the packet only with its sentences


class Contents(Struct, frozen=True):
    procedure: str  # the name on the cover sheet
    enclosures: tuple[Enclosure, ...]
