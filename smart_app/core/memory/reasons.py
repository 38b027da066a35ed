"""A payer's reason, without what names the patient: it is shown beside other patients' cases."""

import re
from collections.abc import Iterable

LONGEST_REASON = 2000

_CAPITALIZED = r"[A-Z][a-zà-ÿ'\u2019]+(?:-?[A-Z][a-zà-ÿ]+)*"
_TITLED = re.compile(rf"\b(?:Mr|Mrs|Ms|Miss|Mx)\.? {_CAPITALIZED}(?: {_CAPITALIZED})?")
_INTRODUCED = re.compile(
    rf"\b((?i:patient|pt|member|beneficiary)(?i: name)?(?:: ?| )){_CAPITALIZED},? "
    rf"(?:[A-Z]\.? )?{_CAPITALIZED}"
)
_LABELLED = re.compile(
    r"(?i)\b((?:MRN|SSN|MBI|(?:record|member|subscriber) (?:id|no|number))[ :#.]+)"
    r"(?=[\w-]{0,40}\d)[\w-]+"
)
_BORN = re.compile(r"(?i)\b((?:DOB|born|date of birth)[ :]+)(?:\w+[ ,/.-]+){2}\d{2,4}")
_GROUPED = re.compile(r"\(?\b\d{3,4}\)?(?:[ .-]\d{2,4}){2,}\b")
_WORD = re.compile(r"\w[\w-]*")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def without_identifiers(reason: str, names: Iterable[str] = (), numbers: Iterable[str] = ()) -> str:
    text = " ".join(reason.split())[: 2 * LONGEST_REASON]
    for number in filter(None, numbers):
        text = re.sub(rf"(?i)(?<![^\W_]){re.escape(number)}(?![^\W_])", "[number]", text)
    text = _INTRODUCED.sub(r"\1[name]", _TITLED.sub("[name]", text))
    # Some charts number their names, and a payer's letter does not.
    parts = {p for name in names for p in re.findall(r"[^\W\d_]{2,}", name)}
    if parts:
        part = rf"\b(?:{'|'.join(sorted(parts))})\d*\b"
        text = re.sub(rf"(?i)(?<!\[){part}(?:[ ,'-]+{part})*", "[name]", text)
    text = _LABELLED.sub(r"\1[number]", _BORN.sub(r"\1[date]", text))
    text = _GROUPED.sub(_masked, text)
    return _WORD.sub(_masked, text)[:LONGEST_REASON]


def _masked(found: re.Match[str]) -> str:
    """Billing codes and the ids of policies have at most five digits."""
    is_long = sum(map(str.isdigit, found[0])) > 5 and not _DAY.fullmatch(found[0])
    return "[number]" if is_long else found[0]
