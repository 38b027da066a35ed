"""What a 270 needs from the chart, and how to mend each thing that is missing."""

import re
from collections.abc import Mapping
from datetime import date

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.codes import codes_in
from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, split_modifiers
from smart_app.core.chart.people import preferred_name, requester_link, requester_of
from smart_app.core.eligibility.inquiry import (
    Inquiry,
    Member,
    Name,
    is_identifier,
    is_npi,
    x12_text,
)
from smart_app.core.policy.choice import Choice

_PAYER_ID = re.compile(r"(?i)pay[eo]r[-_ ]?id|\bNIIP\b")
_MEDICARE_CARD = re.compile(r"[1-9][A-Z][A-Z0-9][0-9]-[A-Z][A-Z0-9][0-9]-[A-Z]{2}[0-9]{2}")


def inquiry_from(
    chart: Chart,
    order: Order,
    choice: Choice,
    service_types: tuple[str, ...],
    *,
    clinic: tuple[Name, str] | None,
    payer_ids: Mapping[str, str],
) -> Inquiry | list[str]:
    """Or what keeps us from asking. `clinic` is its own name and NPI."""
    if not choice.coverage and (choice.coverages or not choice.entered.member_id):
        return [_no_coverage(chart, choice)]
    resource = chart.records.get(choice.coverage.reference) if choice.coverage else None
    coverage = Field.root(resource or {"resourceType": "Coverage"})
    patient, payer = Field.root(chart.patient), payer_name(choice)
    name, born = _name(patient), _born(patient)
    id_, dependent = _membership(coverage, chart, choice)
    payer_id = _listed(payer, payer_ids) or _charted_payer_id(coverage, chart)
    provider, npi = clinic or _requester(chart, order)
    needs = {
        "The patient's family name is missing, or not in Latin letters. Record it in the EHR as "
        "the insurance card has it.": x12_text(name.family),
        "The patient's full birth date is missing. Record it in the EHR.": born,
        "The member ID is missing. Enter it from the insurance card.": id_,
        "The member ID holds a character that cannot be sent. Check it against the insurance "
        "card.": not id_ or is_identifier(id_),
        "The payer's ID is not known. Add the payer's name, with its ID from the clearinghouse's "
        "list, to CHARTPROOF_PAYER_IDS.": is_identifier(payer_id),
        "There is no NPI to ask under. Put the clinic's in letterhead.yaml.": npi,
        f"The NPI {'in letterhead.yaml' if clinic else 'of the ordering clinician'} is not valid. "
        "Check its ten digits.": not npi or is_npi(npi),
        "The provider's name is missing, or not in Latin letters. Put the clinic's name and NPI in "
        "letterhead.yaml.": not npi or x12_text(provider.family),
        "The order has no CPT or HCPCS code. Enter the code that will be billed.": split_modifiers(
            order.code
        ),
    }
    if (mends := [mend for mend, is_met in needs.items() if not is_met]) or not born:
        return mends
    holders = (
        chart.records.resolve(coverage.get("subscriber"), kind)
        for kind in ("RelatedPerson", "Patient")
    )
    holder = next(filter(None, holders), None) if dependent else None
    return Inquiry(
        member=Member(
            name=name,
            born=born,
            sex={"female": "F", "male": "M"}.get(patient.get("gender").text, ""),
            member_id=id_,
            dependent=dependent,
            subscriber=_name(holder) if holder and holder.value != chart.patient else Name(""),
        ),
        payer=payer,
        payer_id=payer_id,
        provider=provider,
        npi=npi,
        day=order.date_of_service,
        service_types=service_types,
        code=order.code,
    )


def payer_name(choice: Choice) -> str:
    return choice.entered.payer_name_with(choice.coverage)


def member_id(choice: Choice) -> str:
    return choice.entered.member_id_with(choice.coverage)


def _no_coverage(chart: Chart, choice: Choice) -> str:
    if choice.coverages:
        return "No one coverage is chosen. Choose the coverage to ask about."
    if chart.read(Search("Coverage")).outcome != "complete":
        return "The coverage could not be read. Try again, or enter the payer's name and member ID."
    return (
        "The chart shows no coverage that is active on the date of service. Record it in the EHR, "
        "or enter the payer's name and member ID."
    )


def _name(person: Field) -> Name:
    name = preferred_name(person)
    given = [part.text for part in name.each("given")]
    return Name(" ".join(part.text for part in name.each("family")), next(iter(given), ""))


def _born(patient: Field) -> date | None:
    span = span_of(patient.get("birthDate"))
    return span.first if span and span.first == span.last else None


def _membership(coverage: Field, chart: Chart, choice: Choice) -> tuple[str, bool]:
    """To X12, a dependent who has an ID of their own is a subscriber."""
    own = member_id(choice)
    related = coverage.get("relationship")
    ties = {code.code.lower() for code, _ in codes_in(related)} | {related.get("text").text.lower()}
    if ties - {""}:
        is_dependent = not ties & {"self", "18", "oneself", "sel"}
    else:
        holder = coverage.get("subscriber")
        is_patient = chart.records.target(holder, "Patient") == chart.reference
        is_dependent = bool(holder.get("reference")) and not is_patient
    id_ = "".join(own.split()).upper()
    if _MEDICARE_CARD.fullmatch(id_):  # the hyphens are only printed
        id_ = id_.replace("-", "")
    return id_, is_dependent and coverage.get("subscriberId").text in ("", own)


def _listed(payer: str, payer_ids: Mapping[str, str]) -> str:
    words = payer.casefold().split()
    return next((id_ for name, id_ in payer_ids.items() if name.casefold().split() == words), "")


def _charted_payer_id(coverage: Field, chart: Chart) -> str:
    """Only one that says what it is: an EHR's own number for a payer may be another's payer ID."""
    identifiers = coverage.each("payor", "identifier")
    for link in coverage.each("payor"):
        if payer := chart.records.resolve(link, "Organization"):
            identifiers += payer.each("identifier")
    found = {
        identifier.get("value").text
        for identifier in identifiers
        for label in (
            identifier.get("system"),
            identifier.get("type", "text"),
            *identifier.each("type", "coding", "code"),
        )
        if _PAYER_ID.search(label.text) and identifier.get("use").text != "old"
    }
    return found.pop() if len(found) == 1 else ""


def _requester(chart: Chart, order: Order) -> tuple[Name, str]:
    resource = chart.records.get(order.reference or "")
    link, clinician = requester_link(resource), requester_of(resource, chart.records)
    practitioner = chart.records.resolve(link, "Practitioner") if link else None
    return (_name(practitioner), clinician.npi) if practitioner and clinician else (Name(""), "")
