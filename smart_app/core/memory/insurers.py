"""Which payer a name stands for. Spellings of one name are one payer, and like names are not."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from smart_app.core.errors import ChartproofError
from smart_app.core.memory.outcomes import LONGEST_NAME
from smart_app.core.policy.library import Library
from smart_app.core.result import Result

# "Co" counts only after "Insurance": elsewhere it may be Colorado.
_LEGAL_FORM = re.compile(
    r"(?: (?:inc|incorporated|corp|corporation|company|llc|ltd)|(?<=insurance) co)+$"
)


class Insurer(NamedTuple):
    """The payer that answers. Many of them may follow one set of rules."""

    id: str
    title: str

    @property
    def key(self) -> str:
        return payer_key(self.id)


@lru_cache(maxsize=4096)
def payer_key(name: str) -> str:
    """The same for `UnitedHealthcare, Inc.` and `United Health Care`. Numbers stay apart."""
    return re.sub(r"(?<!\d)-|-(?!\d)", "", _id_for(name))


def insurer_named(name: str, library: Library) -> Insurer:
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    if not payer_key(name) or len(name) > LONGEST_NAME:
        raise ChartproofError("unknown_payer", f"Name the payer, in 1 to {LONGEST_NAME} letters.")
    for known in library.payers.values():
        if known.names and payer_key(name) in map(payer_key, (known.id, *known.names)):
            return Insurer(known.id, known.title)
    return Insurer(_id_for(name), name)


def insurer_of(result: Result, library: Library) -> Insurer | None:
    """`other` and `medicare-advantage` stand for many payers, and so have no memory."""
    if (payer := library.payers.get(result.payer or "")) and payer.names:
        return Insurer(payer.id, payer.title)
    name = result.payer_name[:LONGEST_NAME]
    if not payer_key(name):
        return None
    named = insurer_named(name, library)
    # A listed payer's name on a plan that is not judged as that payer's says little of who
    # answers, unless only its spelling kept the library from knowing it.
    listed = library.payers.get(named.id)
    if listed and (listed.is_named(name) or listed.except_plans or not listed.names):
        return None
    return named


def like_names(named: list[Insurer], remembered: list[Insurer], library: Library) -> list[str]:
    """A slip in a name would split a payer's memory unseen. Only a person can tell it for one."""
    listed = [
        Insurer(payer.id, payer.title)
        for payer in library.payers.values()
        if payer.names and payer.id in library.payer_titles
    ]
    known = {each.key: each for each in (*listed, *remembered)}
    told = {}
    for payer in named:
        close = get_close_matches(payer.key, known, n=4, cutoff=0.85)
        for key, other in sorted(known.items()):
            is_like = key in close or _is_short_for(payer, other) or _is_short_for(other, payer)
            if is_like and key != payer.key:
                told[frozenset((payer.key, key))] = (
                    f"“{payer.title}” is remembered apart from “{other.title}”. "
                    "If they are one payer, give them one name."
                )
    return list(told.values())


def _is_short_for(short: Insurer, long: Insurer) -> bool:
    """As `Acme` and `AHP` are for `Acme Health Plan`."""
    initials = "".join(word[:1] for word in long.id.split("-"))
    return len(short.key) > 2 and (long.key.startswith(short.key) or short.key == initials)


def _id_for(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold().replace("+", " plus ")
    words = re.findall(r"[^\W_]+", re.sub(r"(?<!\d)[.'\u2019]", "", plain))
    spaced = " ".join(word for word in words if word != "and").removeprefix("the ")
    return _LEGAL_FORM.sub("", spaced).replace(" ", "-")
