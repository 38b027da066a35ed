"""How each request to the EHR ended, for a person who does not read FHIR."""

from collections.abc import Iterable

from smart_app.core.chart.chart import Read
from smart_app.core.letter.plain_words import describe_searches
from smart_app.core.prose import upper_first

_SEARCHES = {"ServiceRequest": "Orders", "DeviceRequest": "Equipment orders"}
_RECORDS = {
    "Organization": "The payer's record",
    "Practitioner": "The ordering clinician's record",
    "Medication": "A prescribed drug",
    "Device": "The ordered equipment",
}
_WORST_FIRST = ("failed", "partial", "refused", "complete")


def what_was_read(read: Read) -> str:
    if "?" not in read.search:
        return _RECORDS.get(read.search.partition("/")[0], "One record")
    words = _SEARCHES.get(read.search.partition("?")[0]) or describe_searches([read.search])
    which = " that the policy names" if "&code=" in read.search else ""
    return upper_first(words) + which


def worst_first(reads: Iterable[Read]) -> list[Read]:
    return sorted(reads, key=lambda read: (_WORST_FIRST.index(read.outcome), not read.offered))
