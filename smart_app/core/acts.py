"""What people do on a case. An act is kept for good, and counts for as long as it still applies."""

import hashlib
from datetime import datetime
from typing import Literal

import msgspec
from msgspec import Struct

from smart_app.core.chart.fields import Resource
from smart_app.core.chart.sides import Side
from smart_app.core.policy.language import Section

Kind = Literal[
    "confirm",  # this passage shows that the criterion is met or, with `rules_out`, that it is not
    "dismiss",  # this passage, or this problem-list entry, does not count against the case
    "tie",  # this treatment or test was for this problem and this side
    "attest",  # a clinician's word, where the policy accepts one
    "look",  # I have looked at this document, which could not be read
    "attach",  # an outside record, added to the case
    "pick",  # with no policy: the letter is to cite this record, or this passage
]


class Act(Struct, frozen=True, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    kind: Kind
    criterion: str = ""
    reference: str = ""
    quote: str = ""  # a passage, a transcription or an attestation
    page: int | None = None  # where the quote is transcribed from a scan
    rules_out: bool = False
    value: str = ""  # these three as typed; each must be in the quote
    length: str = ""
    date: str = ""
    signed: bool = False  # the person saw the signature, where the EHR does not say
    reason: str = ""
    clinician: str = ""
    title: str = ""  # of an attached record, as is `pages`
    pages: int = 0
    section: Section | None = None  # of the letter, for a picked passage

    # What the act rests on, filled in when it is made. If one of them changes, it lapses.
    policy: str = ""
    code: str = ""
    side: Side | None = None
    digest: str = ""

    id: str = ""
    by: str = ""
    at: datetime | None = None


class Weighed(Struct, frozen=True, omit_defaults=True):
    act: Act
    lapsed: str = ""  # why it does not count now


def digest_of(resource: Resource) -> str:
    content = {name: value for name, value in resource.items() if name not in ("meta", "text")}
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()
