"""Tools for eligibility."""

from collections.abc import Callable
from typing import Any

from mcp.server import MCPServer

from smart_app.core.request import read_request
from smart_app.desk.catalogue import Reply
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.eligibility import checking, reading
from smart_app.mcp.replies import READ_ONLY, SENDS, chart_of, reply, told


def add_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    @server.tool(annotations=READ_ONLY)
    @told()
    def eligibility_read(
        x12: str,
        date: str = "",
        service_type: str = "",
        code: str = "",
        allowed: str = "",
        network: str = "",
    ) -> Reply:
        """Judge the text of a saved X12 271 on its content alone. It clears no booking."""
        options: dict[str, str | None] = {
            "date": date,
            "service_type": service_type,
            "code": code,
            "allowed": allowed,
            "network": network,
        }
        data = x12.encode(errors="replace")
        return reply(checking.read_271(clinic, desk(), data, reading.read_question(options)))

    @server.tool(annotations=SENDS)
    @told()
    def eligibility_check(
        bundle: dict[str, Any],
        patient: str = "",
        order: str = "",
        code: str = "",
        side: str = "",
        billed_as: str = "",
        date: str = "",
        coverage: str = "",
        member_id: str = "",
        payer_name: str = "",
        payer: str = "",
        policy: str = "",
        service_type: str = "",
        allowed: str = "",
        network: str = "",
    ) -> Reply:
        """Send a 270 about a FHIR R4 Bundle's patient to the clearinghouse, and judge the answer.
        Unless the decision is `cleared`, never tell a patient that they are covered."""
        options: dict[str, str | None] = {
            "patient": patient,
            "order": order,
            "code": code,
            "side": side,
            "billed_as": billed_as,
            "date": date,
            "coverage": coverage,
            "member_id": member_id,
            "payer_name": payer_name,
            "payer": payer,
            "policy": policy,
            "service_type": service_type,
            "allowed": allowed,
            "network": network,
        }
        asked, given = read_request(options), reading.read_question(options)
        return reply(checking.check(clinic, desk(), chart_of(bundle), asked, given).as_json())
