"""Tools for billing codes."""

from collections.abc import Callable

from mcp.server import MCPServer

from smart_app.core.errors import ChartproofError
from smart_app.desk.catalogue import Reply
from smart_app.desk.clinic import Clinic
from smart_app.desk.codes.audited import check_for
from smart_app.desk.desk import Desk
from smart_app.mcp.tools import READ_ONLY, explaining_errors, reply


def add_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    def check_codes(codes: list[str], date: str = "", note: str = "") -> Reply:
        """Whether each ICD-10-CM, CPT or HCPCS code can be billed on a date of service, and whether
        a note documents it. `unverifiable` never means that a code is wrong. A note is taken only
        if tools for patient data are on."""
        if note and not clinic.settings.mcp_patient_tools:
            message = "Leave out the note, or set CHARTPROOF_MCP_PATIENT_TOOLS=true."
            raise ChartproofError("patient_tools_off", message)
        return reply({"codes": check_for(clinic, desk().user, codes, date, note or None)})
