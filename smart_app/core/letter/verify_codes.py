"""Checking what a saved result says of its codes."""

from msgspec.structs import replace

from smart_app.core.coding.terminology import Terminology
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.case_codes import case_codes, code_gaps
from smart_app.core.criteria.evaluate import evaluate
from smart_app.core.letter.claims import Failure
from smart_app.core.letter.verify import Verification, citation_failure
from smart_app.core.result import Result, Sentence


def verify_codes(result: Result, assessment: Assessment, terminology: Terminology) -> Verification:
    """For a result whose sentences hold. Its writer may have had a release that is not here."""
    failures, unchecked = list[Failure](), []
    for code in result.codes:
        said = Sentence("codes", code.why, code.citations)
        checked = (
            citation_failure(said, c, assessment.chart, assessment.notes) for c in code.citations
        )
        failures += filter(None, checked)
    if result.decision == "ready":
        vouched = {code.code: code.source for code in result.codes if code.status == "valid"}
        now = []
        for code in case_codes(result.order, terminology, assessment, evaluate(assessment)):
            if is_vouched := code.status == "unverifiable" and code.code in vouched:
                unchecked.append(f"{code.code} rests on {vouched[code.code]}, which is not loaded.")
            now.append(replace(code, newest=None) if is_vouched else code)
        failures += (Failure("codes", None, "not_ready", gap.detail) for gap in code_gaps(now, ()))
    verification = Verification.of(result, failures)
    return replace(verification, unchecked=verification.unchecked + unchecked)
