"""The same words for the same things, on every page."""

DECISIONS = {
    "ready": "Ready",
    "review": "Needs review",
    "not_met": "Not met",
    "no_policy": "No policy",
}
STATUSES = {
    "met": "Met",
    "not_met": "Not met",
    "unknown": "Unknown",
    "not_applicable": "Not applicable",
}
MARKS = {"met": "✓", "not_met": "✕", "unknown": "?", "not_applicable": "·"}
SECTIONS = {"diagnosis": "Diagnosis", "treatment": "Treatment", "findings": "Findings"}
SUBJECTS = {
    "order": "The order",
    "coverage": "The coverage",
    "policy": "The policy",
    "patient": "The patient",
}
SIDES = {"left": "Left", "right": "Right", "both": "Both sides"}
REASONS = {
    "not_documented": "Not documented",
    "could_not_read": "Could not read",
    "ambiguous": "Unclear",
    "contradicted": "Contradicted",
    "conflicting": "Records conflict",
    "in_notes": "Look in the notes",
    "too_short": "Too short",
}
FAILURES = {
    "gone": "Gone",
    "changed": "Changed",
    "overtaken": "Overtaken",
    "not_accepted": "No longer accepted",
    "could_not_read": "Could not read",
}
ERRORS = {
    "relaunch": "Launch Chartproof from the patient's chart",
    "not_authorized": "Launch Chartproof again from the patient's chart",
    "unknown_issuer": "This EHR is not registered",
    "not_staff": "For clinic staff only",
    "dangling_reference": "The EHR has no such patient",
    "could_not_read": "The chart could not be read",
    "case_not_found": "Not found",
    "not_found": "Not found",
}
