"""What is remembered of one answer from a payer."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from typing import Literal

from msgspec import Struct

from smart_app.core.chart.orders import split_modifiers

Answer = Literal["approved", "queried", "denied"]
ANSWERS: tuple[Answer, ...] = ("approved", "queried", "denied")
LONGEST_NAME = 120

# Only names that can mean nothing else: a consent need not be a signed one.
_ALSO_WRITTEN = {
    "cbc": "complete-blood-count full-blood-count",
    "history-and-physical": "h&p h-&-p history-&-physical",
    "itemised-estimate": "itemized-estimate",
    "photo-identity": "photo-id photo-identification",
    "policy-e-card": "policy-ecard",
    "x-ray": "xray",
}
_USUAL = {other: name for name, others in _ALSO_WRITTEN.items() for other in others.split()}


class Snapshot(Struct, frozen=True):
    """A packet as it was sent. `payer` is empty where none was known."""

    payer: str
    code: str
    documents: tuple[str, ...]
    payer_title: str = ""
    format: int = 1


class Outcome(Struct, frozen=True):
    id: str
    code: str
    decided: date
    outcome: Answer
    reason: str
    documents: tuple[str, ...] | None  # None where nobody knows what was sent
    case_id: str | None = None  # None in an imported history
    struck: str = ""  # by whom, and why


def service_code(text: str) -> str:
    """Without its modifiers, and with the zeros that a spreadsheet drops."""
    text = re.sub(r"^(\d{3,5})(\.0+)?$", lambda number: number[1].zfill(5), text.strip())
    return split[0] if (split := split_modifiers(text)) else text.upper()


def document_key(name: str) -> str:
    """`Signed consent` is `signed-consent`, and `Photo ID` is `photo-identity`."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    key = re.sub(r"[\s_|\u2010-\u2015-]+", "-", plain).strip("-.")
    return _USUAL.get(key, key)


def document_names(names: Iterable[str]) -> tuple[str, ...]:
    """Each once, spelled as given, in one order."""
    spelled = {document_key(name): " ".join(name.replace("|", " ").split()) for name in names}
    return tuple(spelled[key] for key in sorted(spelled) if key)


def votes(answers: Iterable[Outcome]) -> set[str]:
    """The ids of those of one case's answers that count in patterns: one failure, one approval.

    A packet that was queried or denied is no witness against the pattern when it is approved in
    the end, as something else must have been said or sent.
    """
    known = [a for a in answers if a.documents is not None and not a.struck]
    known.sort(key=lambda answer: (answer.decided, answer.outcome == "denied", answer.id))
    failures = [a for a in known if a.outcome != "approved"]
    failed = {a.documents for a in failures}
    approvals = [a for a in known if a.outcome == "approved" and a.documents not in failed]
    return {answer.id for answer in (*failures[:1], *approvals[:1])}
