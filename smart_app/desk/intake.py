"""Reading a question or an admission note, and opening the case with the fields as confirmed."""

from collections.abc import Mapping, Sequence
from datetime import date

from msgspec.structs import replace

from smart_app.adapters.clock import today
from smart_app.core.chart.orders import open_orders
from smart_app.core.errors import ChartproofError
from smart_app.core.intake.reading import Context, Intake, read_intake
from smart_app.core.intake.services import Service
from smart_app.core.intake.warnings import warnings_for
from smart_app.core.notes.pasted import readable
from smart_app.core.packet.draft import Draft
from smart_app.core.policy.library import Library
from smart_app.core.request import read_request
from smart_app.desk.cases import checking
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.packets import drafting
from smart_app.desk.sources import Source


def context_of(library: Library, day: date, ordered: Sequence[str] = ()) -> Context:
    policies = [loaded.policy for loaded in library.policies.values()]
    services = {
        code: Service(label, policy.site)
        for policy in policies
        for code, label in policy.services.items()
    }
    names = [name for payer in library.payers.values() for name in payer.names]
    return Context(day, services, names, ordered)


def read(
    clinic: Clinic, desk: Desk, source: Source, patient: str, text: str
) -> tuple[Intake, str | None]:
    """With the id of what a model was sent, if one was asked. No case is touched."""
    text, chart = readable(text), source.open_chart(patient.removeprefix("Patient/"))
    ordered = [order.code for order in open_orders(chart, today())]
    context, sent = context_of(desk.library, today(), ordered), None
    intake = replace(read_intake(text, context), fallback="No model is configured.")
    if clinic.settings.model_url:
        from smart_app.desk.model.door import configured_model, keep

        try:
            endpoint = configured_model(clinic.settings)
        except ChartproofError as problem:
            intake = replace(intake, fallback=problem.message)
        else:
            from smart_app.desk.model.intake import read_with_model
            from smart_app.desk.model.known import known_around

            intake, transcript = read_with_model(
                endpoint, text, context, known_around(source, chart)
            )
            sent = keep(desk, transcript, patient)
    how = f"By plain rules. {intake.fallback}" if intake.fallback else "With the model."
    clinic.record(desk.user, "Read a text for intake", patient, how)
    return replace(intake, warnings=list(warnings_for(text, intake, chart, today()))), sent


def open_case(desk: Desk, source: Source, patient: str, typed: Mapping[str, str]) -> str:
    """`typed` holds the fields as a person left them. A name that is left out changes nothing."""
    options = {
        name: typed.get(name) for name in ("code", "side", "date", "payer_name", "member_id")
    }
    if not (code := typed.get("code", "").strip()):
        raise ChartproofError("no_order", "Enter the service's CPT or HCPCS code.")
    if options["side"] == "both":
        options |= {"code": f"{code}-50", "side": None}
    request = read_request(options | {"patient": patient})
    # Refused now if it is too long, rather than after the case is opened.
    name = Draft().worded({"procedure": typed.get("procedure", "")}, {}, desk.user.name).procedure
    case_id, _ = checking.open_case(desk, source, request)
    try:
        if name:  # as if the cover sheet were blank, so that no one's words are lost
            drafting.reword(desk, desk.case(case_id), {"procedure": name}, {"procedure": ""})
    except ChartproofError as problem:
        if problem.code != "edit_conflict":
            raise
        message = "This case's cover sheet has a name already. Empty that field here to keep it."
        raise ChartproofError(problem.code, message) from None
    return case_id
