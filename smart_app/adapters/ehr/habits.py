"""How one EHR must be read. Vendors differ by these settings, never by a branch in code."""

from collections.abc import Iterator
from itertools import product

from pydantic import Field

from smart_app.core.policy.value_sets import Strict

# What an OperationOutcome's own code means. These are Epic's, and clash with no other vendor's.
OUTCOME_CODES = {
    "59204": "The EHR withheld some kinds of these records.",
    "4119": "The EHR says that this user's view of the records may be incomplete.",
    "4107": "This patient's record was merged into another. Launch from the current chart.",
    "4130": "The chart is restricted: open it in the EHR and give your reason there first.",
    "4131": "The chart is restricted, and this user may not open it.",
    "4134": "The chart is restricted, and the EHR does not release it to apps.",
    "4135": "The EHR's daily limit on reading documents is used up. Try again tomorrow.",
}
WITHHOLDING_CODES = ("59204", "4119")  # by the EHR's rule, so asking again brings no more


class SearchHabits(Strict):
    needs_one_of: list[str] = []  # with none of these parameters, `each` is added. None: always
    each: dict[str, list[str]] = {}  # one request for each value
    send: dict[str, str] = {}  # added, or in the place of ours
    without: list[str] = []  # ours that it refuses. Every filter is repeated locally anyway

    def requests(self, filters: dict[str, str]) -> Iterator[dict[str, str]]:
        kept = {name: value for name, value in filters.items() if name not in self.without}
        each = {} if kept.keys() & self.needs_one_of else self.each
        for values in product(*each.values()):
            yield kept | self.send | dict(zip(each, values, strict=True))


class Habits(Strict):
    page_size: int = Field(500, ge=1)
    at_once: int = Field(6, ge=1, le=32)  # some EHRs answer 429 from eight
    deadline_seconds: float = Field(60, gt=0)
    request_seconds: float = Field(15, gt=0)
    unsupported: list[str] = []  # types that it does not have, which are then never asked for
    searches: dict[str, SearchHabits] = {}  # by type
    base_aliases: list[str] = []  # how its links spell the base, from behind a proxy
    code_systems: dict[str, str] = {}  # a tenant's own address for a standard system: the real one
    outcome_codes: dict[str, str] = {}  # further codes that mean "not all of it", with their words
