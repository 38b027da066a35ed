"""What people chose for a case's next packet. It outlives each reading of the chart."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from smart_app.core.chart.orders import Order
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.reworded import Reworded
from smart_app.core.tracking.steps import Step, Tracking

LONGEST = {"procedure": 200, "statement": 4000}
_RANGE = re.compile(r"([0-9]{1,3})(?:-([0-9]{1,3}))?")


class Occasion(Struct, frozen=True):
    """The letter that words were typed for. An empty part fits any letter."""

    code: str = ""
    side: str = ""
    request: str = ""  # which of the case's requests
    denial: str = ""  # the one that it appeals

    def fits(self, now: "Occasion") -> bool:
        parts = zip(astuple(self), astuple(now), strict=True)
        return all(then in ("", part) for then, part in parts)


_ANY_OCCASION = Occasion()


class Draft(Struct, frozen=True, kw_only=True):
    order: tuple[str, ...] = ()  # keys of sentences, and titles of sections
    dropped: tuple[str, ...] = ()
    procedure: str = ""  # empty: as the order words it
    statement: str = ""
    statement_by: str = ""
    typed_for: dict[str, Occasion] = {}  # of the procedure's name and the statement
    enclosed: tuple[str, ...] = ()
    pages: dict[str, str] = {}  # by reference, as typed
    appealing: str = ""  # a denial's id. The letter is an appeal only while that one stands
    reworded: tuple[Reworded, ...] = ()

    def swapping(self, shown: Sequence[str], one: str, other: str) -> "Draft":
        """`shown` is the order on the page. A colleague's moves since then are kept."""
        order = dict.fromkeys([*self.order, *shown, one, other])
        return replace(self, order=tuple({one: other, other: one}.get(key, key) for key in order))

    def denial_appealed(self, tracking: Tracking) -> Step | None:
        denial = tracking.denial
        return denial if denial and denial.id == self.appealing else None

    def occasion(self, tracking: Tracking, order: Order) -> Occasion:
        number = 1 + sum(step.kind == "reopened" for step in tracking.steps)
        denial = self.appealing if self.denial_appealed(tracking) else ""
        return Occasion(order.code, order.side or "", str(number), denial)

    def outdated_words(self, occasion: Occasion) -> dict[str, str]:
        """What was typed for another letter. It is kept until other words are typed."""
        outdated = (name for name, then in self.typed_for.items() if not then.fits(occasion))
        return {name: text for name in outdated if (text := getattr(self, name))}

    def on(self, occasion: Occasion) -> "Draft":
        return replace(self, **dict.fromkeys(self.outdated_words(occasion), ""))

    def worded(
        self,
        typed: Mapping[str, str],
        shown: Mapping[str, str],
        by: str,
        occasion: Occasion = _ANY_OCCASION,
    ) -> "Draft":
        """Only what differs from `shown` is changed, and never over a colleague's words."""
        draft = self
        for name, text in typed.items():
            new, now = tidy(text), getattr(self.on(occasion), name)
            seen = tidy(shown.get(name, now))
            if new in (seen, now):
                continue
            if len(new) > LONGEST[name]:
                message = f"The {name} can be at most {LONGEST[name]:,} characters long."
                raise ChartproofError("too_long", message)
            if now != seen:
                message = f"A colleague changed the {name} while you were typing."
                raise ChartproofError("edit_conflict", message)
            if name == "statement":
                draft, then = replace(draft, statement=new, statement_by=by), occasion
            else:  # a service has the same name in every letter
                draft, then = replace(draft, procedure=new), Occasion(occasion.code, occasion.side)
            draft = replace(draft, typed_for=draft.typed_for | {name: then})
        return draft


def tidy(typed: str) -> str:
    return "\n".join(typed.replace("\0", "").splitlines()).strip()


def pages_in(typed: str, count: int) -> set[int]:
    """Such as "1-3, 7", or "all"."""
    if typed.strip().casefold() == "all":
        return set(range(1, count + 1))
    pages: set[int] = set()
    for part in re.findall(r"[^,;\s]+", re.sub(r"\s*(?:[-\u2013\u2014]|to)\s*", "-", typed)):
        found = _RANGE.fullmatch(part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= count:
            message = f"Give pages from 1 to {count}, such as “1-2, 4”, or “all”."
            raise ChartproofError("bad_pages", message)
        pages.update(range(first, last + 1))
    return pages
