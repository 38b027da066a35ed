"""The library as MCP tools and, where a setting allows it, the tools for patient data."""

from importlib.metadata import version
from socket import socket
from typing import Any

import uvicorn
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings

from smart_app.adapters.documents import MAX_JSON_BYTES
from smart_app.adapters.store.audit import User
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.mcp import codes, eligibility, library, patients

_INSTRUCTIONS = (
    "Prior-authorization criteria. No clinician has reviewed them. Finding no policy never means "
    "that no authorization is needed. Medicare's local rules differ by state, so give `state`."
)


class _ApiKeys:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic

    async def verify_token(self, token: str) -> AccessToken | None:
        try:
            return AccessToken(token=token, client_id=self._clinic.holder_of(token).id, scopes=[])
        except ChartproofError:
            return None


def create_server(clinic: Clinic, caller: User | str) -> MCPServer:
    """`caller` is the person at the terminal; or the server's URL, and then each sends an API
    key."""
    over_http: dict[str, Any] = {}
    if isinstance(caller, str):
        auth = AuthSettings.model_validate({"issuer_url": caller, "resource_server_url": None})
        over_http = {"auth": auth, "token_verifier": _ApiKeys(clinic)}
    # The SDK logs a tool's failure with its message, which may quote a chart.
    server = MCPServer(
        "chartproof",
        instructions=_INSTRUCTIONS,
        version=version("chartproof"),
        log_level="CRITICAL",
        **over_http,
    )

    def desk() -> Desk:
        key = get_access_token()
        return clinic.desk(
            caller if isinstance(caller, User) else clinic.holder_of(key.token if key else "")
        )

    library.add_tools(server, clinic, desk)
    codes.add_tools(server, clinic, desk)
    if clinic.settings.mcp_patient_tools:
        patients.add_tools(server, clinic, desk)
        eligibility.add_tools(server, clinic, desk)
    return server


def serve_http(server: MCPServer, listener: socket) -> None:
    app = server.streamable_http_app(
        json_response=True, stateless_http=True, max_request_body_size=MAX_JSON_BYTES
    )
    uvicorn.Server(uvicorn.Config(app, log_level="critical")).run([listener])
