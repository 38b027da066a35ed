"""Filing a letter to the chart."""

from typing import Any

from flask import Blueprint, g, redirect, url_for
from flask.typing import ResponseReturnValue

from smart_app.adapters.store.filings import Filing
from smart_app.core.errors import ChartproofError
from smart_app.desk.packets import filing
from smart_app.web.launched import desk, live, must_be_live
from smart_app.web.packets import packet_page


def add_routes(blueprint: Blueprint) -> None:
    blueprint.post("/cases/<case_id>/packets/<packet_id>/file")(file_letter)
    blueprint.context_processor(_for_templates)


def file_letter(case_id: str, packet_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    try:
        filing.file_letter(desk(), case, packet_id, g.ehr, must_be_live(case), g.launch.fhir_user)
    except ChartproofError as problem:
        if problem.code not in ("not_filed", "cannot_file"):
            raise
        status = 502 if problem.code == "not_filed" else 403
        return packet_page(case, not_filed={packet_id: problem.message}), status
    return redirect(url_for(".packet", case_id=case.id, _anchor="built"), 303)


def _for_templates() -> dict[str, Any]:
    def filing_of(case_id: str, packet_id: str) -> tuple[Filing, str]:
        """With the reason, if there is one, why this launch cannot file."""
        case = desk().case(case_id)
        return filing.filing_of(desk(), case, packet_id), filing.why_not(g.ehr, live(case))

    return {"filing_of": filing_of}
