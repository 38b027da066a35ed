"""Tools that read a chart."""

from collections.abc import Callable
from typing import Any

from mcp.server import MCPServer

from smart_app.adapters.documents import encode, parse_json
from smart_app.core.request import read_request
from smart_app.desk.cases.checking import try_out
from smart_app.desk.catalogue import Reply
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.verify import result_from, verify_result
from smart_app.mcp.replies import READ_ONLY, chart_of, reply, told


def add_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    @server.tool(annotations=READ_ONLY)
    @told()
    def justify(
        bundle: dict[str, Any],
        patient: str = "",
        order: str = "",
        code: str = "",
        side: str = "",
        policy: str = "",
        date: str = "",
        ordered: str = "",
        payer: str = "",
        coverage: str = "",
        stage: str = "",
    ) -> Reply:
        """Check a FHIR R4 Bundle against a policy, given by its id. No case is stored."""
        options: dict[str, str | None] = {
            "patient": patient,
            "order": order,
            "code": code,
            "side": side,
            "policy": policy,
            "date": date,
            "ordered": ordered,
            "payer": payer,
            "coverage": coverage,
            "stage": stage,
        }
        return reply(try_out(desk(), chart_of(bundle), read_request(options)))

    @server.tool(annotations=READ_ONLY)
    @told()
    def verify(result: dict[str, Any], bundle: dict[str, Any]) -> Reply:
        """Check every citation of a result of `justify` against a FHIR R4 Bundle."""
        saved = result_from(parse_json(encode(result), "The result"), "The result")
        clinic.record(desk().user, "Verified a result", saved.patient)
        return reply(verify_result(saved, chart_of(bundle), clinic.library))
