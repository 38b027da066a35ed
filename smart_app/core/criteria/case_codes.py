"""A case's own codes: its service, and the diagnoses that the request goes out with."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict, replace

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.codes import Code, codes_in, normal_code
from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.chart.orders import Order
from smart_app.core.coding.agreement import disagreements
from smart_app.core.coding.documented import Documented
from smart_app.core.coding.status import CodeStatus
from smart_app.core.coding.terminology import Terminology
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.pathway import Pathway
from smart_app.core.policy.language import Policy
from smart_app.core.result import CheckedCode, Citation, Gap

_OFFERED = 6
# Symptoms, statuses and obesity are mostly charted as observations, not as diagnoses.
_SELDOM_LISTED = ("R", "Z", "E66")
_CORRECT = "Have it corrected on the order in the EHR, then check again."


def billed_diagnoses(order: Order) -> list[Code]:
    """SNOMED CT codes say what the patient has, but go on no claim."""
    return [code for code in order.diagnoses if code.system == "icd10cm"]


def rests_on_notes(order: Order, chart: Chart) -> bool:
    """Whether the problem list alone would hold a diagnosis that a note may still support."""
    concepts = (Field.root(record).get("code") for record in chart.among("Condition"))
    coded = [{code for code, _ in codes_in(c) if code.system == "icd10cm"} for c in concepts]
    listed = {code for codes in coded for code in codes}
    wanted = {code for code in billed_diagnoses(order) if not code.code.startswith(_SELDOM_LISTED)}
    categories = {code.code[:3] for code in listed}
    # Beside a Condition in another system, a missing code is only unclear, and holds nothing.
    return any(all(coded) or code.code[:3] in categories for code in wanted - listed)


def case_codes(
    order: Order,
    terminology: Terminology,
    assessment: Assessment | None,
    findings: Sequence[Finding],
) -> list[CheckedCode]:
    """With no policy the chart is not read, so support is not checked."""
    day, checked = order.date_of_service, []
    for code in billed_diagnoses(order):
        answer = terminology.status(code.code, day, "icd10cm")
        fields = asdict(answer)
        if assessment and answer.label:
            fields |= asdict(_support(answer, terminology, assessment, findings))
        checked.append(CheckedCode(**fields))
    if not order.code:
        return checked
    service = terminology.status(order.code, day, "cpt")
    if not service.system:  # an order's own check has let it pass, so the form is no fault
        service = replace(service, status="unverifiable")
    clashes = disagreements({c.code: c.label for c in checked}, order.code, order.side)
    return [CheckedCode(**asdict(service), disagreements=tuple(clashes)), *checked]


def code_gaps(codes: Sequence[CheckedCode], others: Sequence[Gap]) -> Iterator[Gap]:
    """`others` may have said already that the diagnosis does not go with the order."""
    said = any(gap.reason in ("side_mismatch", "diagnosis_mismatch") for gap in others)
    for code in codes:
        if code.fault:
            yield _fault_gap(code)
        elif code.support == "not_supported":
            next_step = (
                "Ask the clinician to record the diagnosis, or to correct the order's code, "
                "in the EHR. Then check again."
            )
            yield Gap("codes", "code_not_supported", f"{code.code}: {code.why}", next_step)
        if code.disagreements and not said:
            yield Gap("codes", "codes_disagree", " ".join(code.disagreements), _CORRECT)


def _fault_gap(code: CheckedCode) -> Gap:
    detail = f"{code.code}: {code.detail}"
    if code.children:
        offered = ", ".join(child.code for child in code.children[:_OFFERED])
        more = " and others" * (len(code.children) > _OFFERED)
        detail = f"{code.code} cannot be billed in {code.source}. Under it are {offered}{more}."
    elif code.newest:
        detail = f"{code.code} is not a current code in {code.source}."
    next_step = _CORRECT
    if code.newest:
        detail += " That is the newest release here, and it does not cover the date of service."
        next_step += " If the code is right for that date, update the code sets first."
    return Gap("codes", f"code_{code.fault}", detail, next_step)


def _support(
    answer: CodeStatus,
    terminology: Terminology,
    assessment: Assessment,
    findings: Sequence[Finding],
) -> Documented:
    found = _already_cited(answer, findings) or _in_conditions(answer, assessment)
    if found.support == "not_supported" and all(citation.search for citation in found.citations):
        found = (
            _beyond_conditions(answer, terminology.wordings(answer), assessment, findings) or found
        )
    if not (base := assessment.chart.records.base):
        return found
    linked = (replace(c, url=c.reference and f"{base}/{c.reference}") for c in found.citations)
    return replace(found, citations=tuple(linked))


def _already_cited(answer: CodeStatus, findings: Sequence[Finding]) -> Documented | None:
    """A criterion has mostly accepted a Condition with this very code. Such a case need not wait
    for the reader of codes' meanings, which is why that is imported late."""
    asked = normal_code("icd10cm", answer.code)
    met = (each for f in findings for each in f.walk() if not each.criterion.absent)
    cited = (field.resource for f in met for fact in f.facts for field in fact.fields)
    for record in (resource for resource in cited if resource.get("resourceType") == "Condition"):
        for code, field in codes_in(Field.root(record).get("code")):
            if code == asked:
                citation = Citation(reference_to(record), field.path, field.value)
                return Documented("supported", "The chart has this diagnosis.", (citation,))
    return None


def _in_conditions(answer: CodeStatus, assessment: Assessment) -> Documented:
    from smart_app.core.coding.support_chart import support_in_chart

    policy, day = assessment.policy, assessment.order.date_of_service
    sets = [policy.diagnoses, *(f.codes for f in policy.finds if "Condition" in f.resource)]
    named = {name: each for s in sets if s for name, each in s.definitions.items()}
    return support_in_chart(answer.code, answer.label, assessment.chart, day, named.values())


def _beyond_conditions(
    answer: CodeStatus, wordings: Sequence[str], assessment: Assessment, findings: Sequence[Finding]
) -> Documented | None:
    """No Condition has it. That holds a case only if nothing else may document it."""
    from smart_app.core.coding.assertion import ONLY_HISTORY
    from smart_app.core.coding.support import support_in_note

    listed = None
    for reference, note in assessment.notes.items():
        if note.signed is False:
            continue
        found = support_in_note(answer.code, answer.label, note.text, wordings)
        quotes = tuple(replace(citation, reference=reference) for citation in found.citations)
        if found.support == "supported":
            return replace(found, citations=quotes)
        if (found.support, found.why) == ("unclear", ONLY_HISTORY):  # "PMH: hypertension"
            listed = listed or replace(found, citations=quotes)
    if listed:
        return listed
    if assessment.has_unseen_notes:
        return Documented("unclear", "No Condition has it, but some notes could not be read.")
    if answer.code.startswith(_SELDOM_LISTED) or "pain" in answer.label.lower().split():
        return Documented("unclear", "No Condition has it, as is usual for a symptom or a status.")
    if _is_left_to_criteria(normal_code("icd10cm", answer.code), assessment.policy, findings):
        return Documented("unclear", "No Condition has it. The policy's criteria decide.")
    return None


def _is_left_to_criteria(code: Code, policy: Policy, findings: Sequence[Finding]) -> bool:
    """One that asks for it has a gap of its own, or a confirmed passage. Where none asks for it,
    the policy shows it by measurements. But one may have been met by another diagnosis."""
    asking = [
        finding
        for finding in Pathway(findings).findings
        if (find := finding.criterion.find) and find.codes and find.codes.name_for(code)
    ]
    if not asking:
        return bool(policy.diagnoses and policy.diagnoses.name_for(code))
    return any(all(fact.citations for fact in finding.facts) for finding in asking)
