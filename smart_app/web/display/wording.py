"""The same words for the same things, on every page."""

import re
from datetime import UTC, datetime

from markupsafe import Markup, escape

from smart_app.core.chart.dates import day_in_words

DECISIONS = {
    "ready": "Ready",
    "review": "Needs review",
    "not_met": "Not met",
    "no_policy": "No policy",
    "asking": "Needs an answer",
}
STATES = {
    "gathering": "Gathering",
    "ready": "Ready",
    "submitted": "Submitted",
    "queried": "Queried",
    "approved": "Approved",
    "denied": "Denied",
    "appealed": "Appealed",
    "withdrawn": "Withdrawn",
    "not_required": "Not required",
}
# A page that shows a held booking must not say "approved", even in a menu.
FILTERS = {
    "open": "All that are open",
    **{state: name for state, name in STATES.items() if state != "approved"},
    "approval": "Approval recorded",
    "ticket": "With a ticket",
    "all": "Open and closed",
}
BOOKINGS = {
    "unchecked": "The payer has not been asked yet",
    "cleared": "The plan is active, and nothing holds the booking",
    "resolved": "Resolved by a call to the payer",
    "needs_authorization": "Needs authorization",
    "inactive": "The plan is not active",
    "indeterminate": "The payer's answer does not settle it",
    "denied": "Authorization denied",
    "outdated": "Needs a new check",
}
CAVEATS = {
    "simulated": "A simulated payer gave this answer. It says nothing of any real plan.",
    "test mode": "Eligibility is in test mode, where an answer says nothing of the real plan.",
}
# What opens the form, and what sends it.
STEPS = {
    "appealed": ("I sent the appeal", "Record the appeal"),
    "submitted": ("I sent the request", "Record the submission"),
    "approved": ("The payer gave its approval", "Record the approval"),
    "denied": ("The payer denied it", "Record the denial"),
    "queried": ("The payer asked for more", "Record the query"),
    "not_required": ("The payer says that no authorization is required", "Close as not required"),
    "reopened": ("The service needs a new request", "Start a new request"),
    "withdrawn": ("It is no longer wanted", "Withdraw the case"),
    "noted": ("", "Add the note"),
}
SENT_AGAIN = {"queried": "I sent what the payer asked for", "denied": "I sent a corrected request"}
AWAITED = {
    "send": "Send by",
    "decision": "Decision due",
    "reply": "Answer by",
    "appeal": "Appeal by",
    "expiry": "Valid until",
    "follow_up": "Follow up on",
}
REFERENCES = {
    "approved": "Authorization",
    "not_required": "Call reference",
    "reopened": "The case number was",
}
CHANNELS = ("portal", "fax", "phone", "mail", "electronic exchange")
QUEUES = {
    "cases.show_worklist": "Worklist",
    "cases.queue": "Review queue",
    "cases.counsellors_queue": "Tickets",
}
LOOK_UPS = {
    "cases.ledger": "Payers",
    "cases.policies": "Policies",
    "cases.codes": "Codes",
}
TABS = {
    "cases.show_case": "Criteria and letter",
    "cases.show_eligibility": "Eligibility",
    "cases.packet": "Packet",
    "cases.show_tracking": "Tracking",
}
ENDINGS = {"complete": "Complete", "partial": "Partial", "refused": "Refused", "failed": "Failed"}
STATUSES = {
    "met": "Met",
    "not_met": "Not met",
    "unknown": "Unknown",
    "not_applicable": "Not applicable",
}
MARKS = {"met": "✓", "not_met": "✕", "unknown": "?", "not_applicable": "·"}
SUBJECTS = {
    "order": "The order",
    "coverage": "The coverage",
    "policy": "The policy",
    "patient": "The patient",
    "documents": "Documents",
    "rules_server": "The rules server",
    "codes": "The codes",
    "picked": "Picked evidence",
}
ONE_SIDE = {"left": "Left", "right": "Right"}
SIDES = ONE_SIDE | {"both": "Both sides"}
REASONS = {
    "not_documented": "Not documented",
    "could_not_read": "Could not read",
    "ambiguous": "Unclear",
    "contradicted": "Contradicted",
    "conflicting": "Records conflict",
    "too_short": "Too short",
    "too_few": "Too few",
    "too_soon": "Too soon",
    "unconfirmed": "To confirm",
    "suggested_by_note": "Possible exclusion",
    "disputed_by_note": "A note disagrees",
    "waived": "Waived",
    "deceased": "Deceased",
    "inactive": "Inactive record",
    "order_not_open": "Not open",
    "ordered_after_service": "Dates conflict",
    "unreadable_date": "Bad date",
    "side_missing": "Which side?",
    "order_date_missing": "Ordered when?",
    "side_mismatch": "Sides conflict",
    "bilateral": "Both sides",
    "several_codes": "Several codes",
    "no_billing_code": "Which code?",
    "stage_missing": "Which stage?",
    "payer_unknown": "Whose rules?",
    "no_policy": "No policy",
    "code_mismatch": "Another code",
    "payer_mismatch": "Another payer",
    "diagnosis_mismatch": "Another diagnosis",
    "state_mismatch": "Another state",
    "state_unknown": "Which state?",
    "not_in_force": "Not in force",
    "code_not_found": "No such code",
    "code_not_billable": "Not billable",
    "code_not_supported": "Not supported",
    "codes_disagree": "Codes conflict",
}
CODE_STATUSES = {
    "valid": "Valid",
    "not_billable": "Not billable",
    "not_found": "Not found",
    "unverifiable": "Unverifiable",
}
SUPPORTS = {
    "supported": "Supported",
    "not_supported": "Not supported",
    "unclear": "Unclear",
    "not_checked": "No note",
}
STANCES = {"supports": "Supporting", "contradicts": "Contradicting", "unclear": "Unclear"}
SIGNATURES = {True: "", False: "not signed", None: "signature not recorded"}
NEEDS = {"value": "Value", "length": "How long", "date": "Date"}
ACTS = {
    "confirm": "Confirmed",
    "dismiss": "Dismissed",
    "tie": "Tied to this problem",
    "attest": "Attestation recorded",
    "look": "Looked at",
    "attach": "Attached",
    "pick": "Picked",
}
FAILURES = {
    "gone": "Gone",
    "changed": "Changed",
    "overtaken": "Overtaken",
    "not_accepted": "No longer accepted",
    "could_not_read": "Could not read",
    "lapsed": "Lapsed",
    "no_longer_absent": "No longer absent",
    "another_patient": "Another patient's",
    "misstated": "Misstated",
    "uncited": "Not cited",
    "unproved": "Not proved",
}
TOO_LARGE = "A file may have 25 MB. Scan it in black and white, or attach only the pages you need."
UPLOADS = {
    "cases.attach": TOO_LARGE,
    "cases.upload_history": "A file may have 25 MB here. Split it, or use `outcomes import`.",
}
ERRORS = {
    "relaunch": "Launch Chartproof from the patient's chart",
    "not_authorized": "Launch Chartproof again from the patient's chart",
    "unknown_issuer": "This EHR is not registered",
    "not_staff": "For clinic staff only",
    "dangling_reference": "The EHR has no such patient",
    "could_not_read": "The chart could not be read",
    "case_not_found": "Not found",
    "note_not_found": "Not found",
    "too_large": "The file is too large",
    "not_found": "Not found",
}
# In place of words that are meant for a programmer.
CAUSES = {
    "internal_error": "Chartproof failed. Try again, and if it fails again tell whoever runs it.",
    "not_found": "Chartproof has no page at this address.",
    "method_not_allowed": "This address is reached by pressing a button, and cannot be reloaded.",
}


def moment(at: float | datetime) -> str:
    local = (at if isinstance(at, datetime) else datetime.fromtimestamp(at, UTC)).astimezone()
    return f"{day_in_words(local.date())}, {local:%H:%M %Z}"


def message(text: str) -> Markup:
    """Messages are shared with the command line, and put what is to be typed between backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))  # noqa: S704
