"""Every reason that a 271 can give, by its stable code: the words and the next step."""

from collections.abc import Iterable

from smart_app.core.eligibility.benefits import Benefit
from smart_app.core.eligibility.reply import Rejection
from smart_app.core.eligibility.verdict import Decision, Reason
from smart_app.core.eligibility.x12 import CitedSegment

REQUEST_AUTHORIZATION = "Request authorization, and record the approval before booking."
_CALL = "Call the payer, and record the call's reference."
_AGAIN = "Check again. If the answer is the same, call the payer."
_OTHER_COVER = "Ask the patient for their current insurance."
_WHO_PAYS = "Find out who pays first for this service, and check with them."
_COST = "Ask the payer what the patient owes for this service."

_WORDS = {
    "plan_active": ("The plan is active on the date of service.", ""),
    "no_authorization_needed": ("The payer says that no authorization is needed.", ""),
    "plan_inactive": ("The payer says that the plan is not active.", _OTHER_COVER),
    "service_inactive": ("The payer says that cover for this service is not active.", _OTHER_COVER),
    "outside_plan_dates": ("The date of service is outside the plan's dates.", _OTHER_COVER),
    "authorization_required": (
        "The payer says that this service needs prior authorization.",
        REQUEST_AUTHORIZATION,
    ),
    "authorization_not_stated": ("The payer does not say whether authorization is needed.", _CALL),
    "authorization_unclear": ("The answer leaves open whether authorization is needed.", _CALL),
    "message_not_understood": (
        "A flag says that no authorization is needed, but a message beside it may say otherwise.",
        "Read the message, ask the payer, and record the call's reference.",
    ),
    "service_not_named": (
        "Some services have rules of their own, and this one was not named closely enough.",
        "Give the service type and the procedure code.",
    ),
    "setting_not_named": (
        "Surgery in some settings needs authorization, and the setting was not named.",
        "Ask the payer whether it is needed where this surgery will be done.",
    ),
    "network_not_given": (
        "The answer is stricter out of network, and the provider's network status was not given.",
        "Say whether the provider is in this plan's network.",
    ),
    "damaged": ("The answer is damaged or cut off.", _AGAIN),
    "malformed_line": ("A benefit line has a value in the wrong place or form.", _AGAIN),
    "unreadable_date": ("A date in the answer is missing or cannot be read.", _AGAIN),
    "inquiry_refused": (
        "The clearinghouse refused the inquiry, so the payer gave no answer.",
        "Check the clinic's clearinghouse settings and the patient's details, then check again.",
    ),
    "no_answer": ("The reply holds no answer about a patient.", _AGAIN),
    "trace_not_echoed": (
        "The answer does not repeat our trace number, so it may be to another inquiry.",
        _AGAIN,
    ),
    "another_patient": (
        "The answer does not give this patient's name and birth date.",
        "Compare the chart with the insurance card, then check again or call the payer.",
    ),
    "several_answers": (
        "The payer answered more than once for this patient.",
        "Call the payer, and ask which plan pays for this service.",
    ),
    "plan_not_stated": ("The payer does not say that the medical plan is active.", _CALL),
    "plan_contradictory": ("The answer says both active and inactive.", _CALL),
    "date_not_answered": ("The answer is about a later day than the date of service.", _AGAIN),
    "service_not_stated": ("The payer does not say that this service is covered that day.", _CALL),
    "under_investigation": ("The plan is active, but the payer is investigating it.", _CALL),
    "not_covered": ("The payer lists this service as not covered or excluded.", _CALL),
    "limit_reached": ("A limit on this benefit is used up, or too little of it remains.", _CALL),
    "other_payer": ("The answer names another payer.", _WHO_PAYS),
    "several_plans": ("More than one plan is active.", _WHO_PAYS),
    "managed_elsewhere": (
        "The payer points to another organization for this benefit.",
        "Check with the organization that the answer names.",
    ),
    "restricted_provider": ("The benefit is restricted to a named provider.", _CALL),
    "spend_down": ("Cover starts only once the patient has met a spend-down.", _CALL),
    "cannot_process": ("The payer could not process the inquiry.", _AGAIN),
    "other_condition": ("The answer sets a condition that Chartproof cannot judge.", _CALL),
    "referral": ("A message says that a referral may be needed.", "Confirm the referral."),
    "message": ("A message casts doubt on the cover.", _CALL),
    "qualified_medicare_beneficiary": (
        "The patient is a Qualified Medicare Beneficiary.",
        "Do not bill them for Medicare's deductible, copay or coinsurance. Check with Medicaid.",
    ),
    "deductible_not_stated": ("The patient's own remaining deductible is not stated.", _COST),
    "several_amounts": ("The answer gives different amounts for one term.", _COST),
    "amount_not_stated": ("A copay or coinsurance line has no usable figure.", _COST),
    "amount_for_unknown_network": ("The payer does not say which network a charge is for.", _COST),
    "copay_per_period": ("The copay is charged by the day or by another period.", _COST),
    "patient_pays_all": ("The patient's share is 100%, which the cap may not limit.", _COST),
    "no_out_of_network_cover": ("Zero amounts out of network can mean no cover at all.", _CALL),
    "other_plan_year": (
        "The balances are for another plan year than the date of service.",
        "Check again in the plan year of the service.",
    ),
}
_LEADS_TO: dict[str, Decision] = {
    "plan_active": "cleared",
    "no_authorization_needed": "cleared",
    "plan_inactive": "inactive",
    "service_inactive": "inactive",
    "outside_plan_dates": "inactive",
    "authorization_required": "needs_authorization",
}
_VOIDING = """
    inquiry_refused no_answer trace_not_echoed another_patient several_answers cannot_process
    plan_not_stated plan_contradictory
""".split()
_REJECTED = {
    code: words
    for codes, words in {
        "15": "the inquiry lacks something that it needs",
        "41 43 44 45 46 47 48 50 51 97": "it does not accept the provider's details",
        "42 80": "it is unavailable",
        "56 57 62 63": "it does not accept the date of service",
        "58 71": "the birth date is missing or does not match",
        "64 72": "the member ID is missing or wrong",
        "65 73": "the name is missing or does not match",
        "67 75 77 78": "it did not find the patient",
        "68 76": "more than one member matches",
        "79": "it does not know the payer ID or the sender",
    }.items()
    for code in codes.split()
}
_FOLLOW_UP = {"C": "Correct the details and check again.", "R": "Check again later."}


def because(
    code: str,
    lines: Iterable[Benefit] = (),
    segments: Iterable[CitedSegment] = (),
    detail: str = "",
) -> Reason:
    text, next_step = _WORDS[code]
    cited = list(dict.fromkeys([*(each for line in lines for each in line.cited()), *segments]))
    leads_to = _LEADS_TO.get(code, "indeterminate")
    return Reason(code, f"{text} {detail}".strip(), next_step, cited, leads_to, code in _VOIDING)


def rejected(aaa: Rejection) -> Reason:
    why = _REJECTED.get(aaa.code, "it refused the inquiry")
    text = f"The payer gave no answer: {why}. That does not mean that the plan is inactive."
    return Reason("rejected", text, _FOLLOW_UP.get(aaa.follow_up, _CALL), [aaa.segment], voids=True)
