"""A payer's free text. It can raise a doubt, and never settles one."""

import re

from smart_app.core.eligibility.harmless import HARMLESS_PHRASE, has_only_harmless_words

_AUTH = (
    r"(?:(?:PRIOR|PRE)[- ]?)?(?:AUTH(?:ORI[SZ]\w+|S|ED)?|CERT(?:IF(?!ICATE)\w+|S|ED)?)\b"
    r"|(?:PRIOR|PRE|ADVANCE)[- ]?(?:APPROV|NOTIF|DETERMIN|(?:SERVICE |ADMISSION )?REVIEW)\w*"
    r"|(?:APPROVAL|NOTIFICATION|P[./]?A\.?|TAR|REVIEW)(?= (?:IS )?(?:NOT )?(?:REQ|NEEDED))"
    r"|(?:REQUIRES?|NEEDS?|MUST BE) (?:P[./]?A|APPROVAL|APPROVED|NOTIFICATION|REVIEW(?:ED)?)\b"
    r"|(?:UTILIZATION|NECESSITY|CLINICAL|MEDICAL) REVIEW|UTILIZATION MANAGEMENT"
)
_EITHER = rf"(?:{_AUTH}|REFERRALS?)(?:(?: OR | AND |/)(?:{_AUTH}|REFERRALS?))?"
_NEEDED = r"(?:REQUIRED|REQ'?D|REQ|NEEDED|NECESSARY)\b"
_DENIED = re.compile(
    rf"\b(?:NO {_EITHER}(?: IS| ARE)? {_NEEDED}|{_EITHER}(?: IS| ARE)? NOT {_NEEDED}"
    rf"|{_EITHER} {_NEEDED} ?[-:=?] ?NO?(?=$|[.,;])"
    rf"|NOT (?:REQUIRE|NEED) (?:AN? )?{_EITHER}|IS NOT AN? (?:GUARANTEE OR )?{_EITHER}"
    r"|NOT (?:REQUIRE|NEED) (?:PA|APPROVAL|NOTIFICATION)\b)"
)
_NO_GUARANTEE = re.compile(rf"\b(?:{_AUTH}) (?=(?:DOES NOT|IS NOT A|IS NO) GUARANTEE)")
_REFERRAL_NEEDED = re.compile(rf"\bREFERRALS?(?: IS| ARE)? {_NEEDED}|\bREQUIRES? (?:A )?REFERRAL")
_EXCEPTION = re.compile(r"\b(?:EXCEPT|UNLESS|BUT|ONLY|IF|UNTIL|AFTER|FIRST|OTHER THAN|UP TO)\b")
_MENTION = re.compile(rf"\b(?:{_AUTH})")
_DEMAND = re.compile(
    rf"\b(?:REQUIR\w*|MUST|NEED\w*|MANDATORY|{_NEEDED}"
    r"|(?:NO BENEFITS?|NO COVERAGE|NOT COVERED|DENIED) (?:WITHOUT|UNLESS))"
)
# A hedge counts where it bears on the demand, and not in "required, or benefits may be cut".
_HEDGED = re.compile(
    rf"\b(?:MAY|MIGHT|SOME|CERTAIN|WHETHER|IF)\b[^.;]{{0,80}}{_DEMAND.pattern}"
    rf"|{_DEMAND.pattern} (?:\w+ ){{0,4}}(?:IF|SOME|CERTAIN)\b"
)
_DOUBT = re.compile(
    r"\b(?:NOT (?:A )?COVERED|NON-? ?COVERED|NO COVERAGE|EXCLUDED|CARVE|TERMINATED|TERMED|INACTIVE"
    r"|(?:COVERAGE|ELIGIBILITY) END(?:ED|S)|NOT ELIGIBLE|SUSPENDED|GRACE PERIOD|DELINQUENT"
    r"|EXHAUSTED|SECONDARY|IS PRIMARY|OTHER INSURANCE|(?:MANAGED|ADMINISTERED|HANDLED) BY"
    r"|MEDICARE ADVANTAGE|WAITING PERIOD|EVICORE|CARELON|DECEASED"
    r"|(?:MAX|LIMIT)\w* (?:HAS BEEN |IS )?(?:REACHED|EXCEEDED))"
)
_QMB = re.compile(r"\bQMB\b|QUALIFIED MEDICARE BENEFICIARY")
_CHARGE = re.compile(r"\$ ?[1-9]|[0-9] ?%")
_WAIVER = re.compile(r"\bDED\w* (?:IS )?(?:WAIVED|DOES NOT APPLY)|\bNO DEDUCTIBLE")


def concerns(message: str) -> set[str]:
    """The codes of the reasons that it gives."""
    rest, denials = _without_the_harmless(message)
    found = set()
    if _MENTION.search(rest):
        plain = _DEMAND.search(_HEDGED.sub(" ", rest))
        found.add("authorization_required" if plain else "authorization_unclear")
    elif denials and (_EXCEPTION.search(rest) or _DEMAND.search(rest)):
        found.add("authorization_unclear")
    if "REFERRAL" in rest:
        found.add("referral")
    if _DOUBT.search(rest):
        found.add("message")
    if _QMB.search(rest):
        found.add("qualified_medicare_beneficiary")
    return found


def is_understood(message: str) -> bool:
    """Whether it surely leaves a flag that says "no authorization" standing."""
    rest, _ = _without_the_harmless(message)
    return has_only_harmless_words(_REFERRAL_NEEDED.sub(" ", rest))


def mentions_authorization(text: str) -> bool:
    return bool(_MENTION.search(_without_the_harmless(text)[0]))


def names_a_charge(message: str) -> bool:
    return bool(_CHARGE.search(message))


def waives_deductible(message: str) -> bool:
    return bool(_WAIVER.search(message.upper()))


def _without_the_harmless(message: str) -> tuple[str, int]:
    """What is left, in capitals, and how often it said that no authorization is needed."""
    text = _NO_GUARANTEE.sub("", " ".join(message.upper().split()))
    rest, denials = _DENIED.subn(" ", text)
    return HARMLESS_PHRASE.sub(" ", rest), denials
