"""Writing the 270 (005010X279A1)."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime

from msgspec import Struct

VERSION = "005010X279A1"

# Letters that Unicode does not take apart into a plain letter and an accent.
_SPELLED = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "\u2019": "'"}
)


class Name(Struct, frozen=True):
    """With no given name, an organization's."""

    family: str
    given: str = ""


class Member(Struct, frozen=True, kw_only=True):
    """Whom the payer is asked about. A dependent's `member_id` is their subscriber's."""

    name: Name
    born: date
    sex: str = ""  # F or M
    member_id: str
    dependent: bool = False
    subscriber: Name = Name("")


class Inquiry(Struct, frozen=True, kw_only=True):
    member: Member
    payer: str
    payer_id: str
    provider: Name
    npi: str
    day: date
    service_types: tuple[str, ...]
    code: str | None


class Envelope(Struct, frozen=True, kw_only=True):
    sender: str
    receiver: str
    control: int
    at: datetime
    test: bool = True


def write_270(inquiry: Inquiry, envelope: Envelope, trace: str) -> str:
    member, provider, at = inquiry.member, inquiry.provider, envelope.at
    traced = ["TRN", "1", trace, f"9{inquiry.npi[:9]}"]  # 9: an originator of our own choosing
    kind = "1" if provider.given else "2"
    body = [
        ["BHT", "0022", "13", trace, f"{at:%Y%m%d}", f"{at:%H%M}"],
        ["HL", "1", "", "20", "1"],
        _named("PR", "2", Name(inquiry.payer or inquiry.payer_id), "PI", inquiry.payer_id),
        ["HL", "2", "1", "21", "1"],
        _named("1P", kind, provider, "XX", inquiry.npi),
        ["HL", "3", "2", "22", "1" if member.dependent else "0"],
    ]
    if member.dependent:
        body += [
            _named("IL", "1", member.subscriber, "MI", member.member_id),
            ["HL", "4", "3", "23", "0"],
            traced,
            _named("03", "1", member.name),
        ]
    else:
        body += [traced, _named("IL", "1", member.name, "MI", member.member_id)]
    body += [
        ["DMG", "D8", f"{member.born:%Y%m%d}", member.sex],
        ["DTP", "291", "D8", f"{inquiry.day:%Y%m%d}"],
        # One to a segment: not every payer reads a repeated element.
        *(["EQ", x12_text(service_type)] for service_type in inquiry.service_types),
    ]
    if inquiry.code:
        body.append(["EQ", "", f"HC:{inquiry.code}"])
    return interchange(envelope, "HS", "270", body)


def interchange(
    envelope: Envelope, group: str, kind: str, body: Sequence[Sequence[str]], version: str = VERSION
) -> str:
    """One transaction in its envelopes. Its elements must be free of delimiters."""
    at, control = envelope.at, str(envelope.control)
    segments = [
        [
            "GS",
            group,
            envelope.sender,
            envelope.receiver,
            f"{at:%Y%m%d*%H%M}",
            control,
            "X",
            version,
        ],
        ["ST", kind, "0001", version],
        *body,
        ["SE", str(len(body) + 2), "0001"],
        ["GE", "1", control],
        ["IEA", "1", control.zfill(9)],
    ]
    return header(envelope) + "".join("*".join(each).rstrip("*") + "~" for each in segments)


def header(envelope: Envelope) -> str:
    return (
        f"ISA*00*{'':10}*00*{'':10}*ZZ*{envelope.sender:15}*ZZ*{envelope.receiver:15}*"
        f"{envelope.at:%y%m%d*%H%M}*^*00501*{envelope.control:09}*0*"
        f"{'T' if envelope.test else 'P'}*:~"
    )


def x12_text(text: str, longest: int = 60) -> str:
    """In X12's basic characters, so with none of our delimiters."""
    letters = unicodedata.normalize("NFKD", text.upper().translate(_SPELLED)).upper()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[A-Z0-9&'(),./-]+", bare))[:longest].rstrip()


def is_npi(text: str) -> bool:
    """Luhn's check, over the prefix 80840 and the number."""
    if not re.fullmatch(r"[12][0-9]{9}", text):
        return False
    digits = [int(digit) for digit in reversed(f"80840{text}")]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def is_identifier(text: str) -> bool:
    """An ID is sent as it is or not at all: a changed one may be someone else's."""
    return bool(re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9._/#-]{1,79}", text))


def _named(role: str, kind: str, name: Name, qualifier: str = "", id_: str = "") -> list[str]:
    return [
        "NM1",
        role,
        kind,
        x12_text(name.family),
        x12_text(name.given, 35),
        "",
        "",
        "",
        qualifier,
        id_,
    ]
