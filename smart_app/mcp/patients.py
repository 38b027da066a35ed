"""Tools that read a chart."""

from collections.abc import Callable

from mcp.server import MCPServer

from smart_app.adapters.documents import parse_json
from smart_app.core.request import OPTIONS, read_request
from smart_app.desk.cases.checking import try_out
from smart_app.desk.catalogue import Reply
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.verify import result_from, verify_result
from smart_app.mcp.tools import READ_ONLY, Json, chart_of, explaining_errors, reply, with_options


def add_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    @with_options(*OPTIONS)
    def justify(bundle: Json, **options: str) -> Reply:
        """Check a FHIR R4 Bundle against a policy, given by its id. No case is stored."""
        return reply(try_out(desk(), chart_of(bundle), read_request(dict(options))))

    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    def verify(result: Json, bundle: Json) -> Reply:
        """Check every citation of a result of `justify` against a FHIR R4 Bundle."""
        saved = result_from(parse_json(result.encode(), "The result"), "The result")
        clinic.record(desk().user, "Verified a result", saved.patient)
        return reply(verify_result(saved, chart_of(bundle), clinic.library))
