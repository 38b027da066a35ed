"""Tools for eligibility."""

from collections.abc import Callable

from mcp.server import MCPServer

from smart_app.core.request import OPTIONS, read_request
from smart_app.desk.catalogue import Reply
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.eligibility import checking, reading
from smart_app.mcp.tools import (
    READ_ONLY,
    SENDS,
    Json,
    chart_of,
    explaining_errors,
    reply,
    with_options,
)

_OF_THE_BENEFIT = ("service_type", "allowed", "network")


def add_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    @with_options("date", "code", *_OF_THE_BENEFIT)
    def eligibility_read(x12: str, **options: str) -> Reply:
        """Judge the text of a saved X12 271 on its content alone. It clears no booking."""
        data = x12.encode(errors="replace")
        return reply(checking.read_271(clinic, desk(), data, reading.read_question(options)))

    @server.tool(annotations=SENDS)
    @explaining_errors()
    @with_options(*OPTIONS, *_OF_THE_BENEFIT)
    def eligibility_check(bundle: Json, **options: str) -> Reply:
        """Send a 270 about a FHIR R4 Bundle's patient to the clearinghouse, and judge the answer.
        Unless the decision is `cleared`, never tell a patient that they are covered."""
        asked, given = read_request(dict(options)), reading.read_question(options)
        return reply(checking.check(clinic, desk(), chart_of(bundle), asked, given).as_json())
