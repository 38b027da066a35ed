"""The library as MCP tools and, where a setting allows it, the tools for patient data."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from socket import socket
from typing import Any

import uvicorn
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from msgspec.json import decode

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.clinic_policies import vocabulary_at
from smart_app.adapters.documents import MAX_JSON_BYTES, encode, parse_json
from smart_app.adapters.store.audit import User
from smart_app.core.errors import ChartproofError
from smart_app.core.request import read_request
from smart_app.desk.cases import Desk
from smart_app.desk.catalogue import Catalogue, Reply
from smart_app.desk.clinic import Clinic
from smart_app.desk.eligibility import checking, reading
from smart_app.desk.justify import today
from smart_app.desk.verify import result_from, verify_result

_READ_ONLY = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_SENDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=True)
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

    _library_tools(server, clinic, desk)
    if clinic.settings.mcp_patient_tools:
        _patient_tools(server, clinic, desk)
        _eligibility_tools(server, clinic, desk)
    return server


def serve_http(server: MCPServer, listener: socket) -> None:
    app = server.streamable_http_app(
        json_response=True, stateless_http=True, max_request_body_size=MAX_JSON_BYTES
    )
    uvicorn.Server(uvicorn.Config(app, log_level="critical")).run([listener])


def _library_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    def catalogue() -> Catalogue:
        return Catalogue(clinic.library, vocabulary_at(clinic.policies), today())

    @server.tool(annotations=_READ_ONLY)
    @_told()
    def list_payers() -> Reply:
        """The payers that have policies here, with their plan types and codes."""
        return catalogue().payers()

    @server.tool(annotations=_READ_ONLY)
    @_told()
    def get_coverage_policy(cpt_code: str, payer_id: str, state: str = "") -> Reply:
        """The policies in force for a CPT or HCPCS code, with their versions and sources."""
        return catalogue().coverage_policy(cpt_code, payer_id, state)

    @server.tool(annotations=_READ_ONLY)
    @_told()
    def check_auth_requirements(
        procedure_code: str, diagnosis_group: str, plan_type: str, payer_id: str, state: str = ""
    ) -> Reply:
        """The required criteria. `diagnosis_group` is a group's name or an ICD-10-CM code."""
        return catalogue().requirements(procedure_code, diagnosis_group, plan_type, payer_id, state)

    @server.tool(annotations=_READ_ONLY)
    @_told()
    def flag_documentation_gaps(
        clinical_notes: str, procedure_code: str, payer_id: str, state: str = ""
    ) -> Reply:
        """What must be documented. The note is read only if tools for patient data are on."""
        notes = clinical_notes if clinic.settings.mcp_patient_tools else None
        if notes is not None:
            clinic.record(desk().user, "Checked a note")
        return catalogue().documentation_gaps(notes, procedure_code, payer_id, state)


def _patient_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    @server.tool(annotations=_READ_ONLY)
    @_told()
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
        return _reply(desk().try_out(_chart(bundle), read_request(options)))

    @server.tool(annotations=_READ_ONLY)
    @_told()
    def verify(result: dict[str, Any], bundle: dict[str, Any]) -> Reply:
        """Check every citation of a result of `justify` against a FHIR R4 Bundle."""
        saved = result_from(parse_json(encode(result), "The result"), "The result")
        clinic.record(desk().user, "Verified a result", saved.patient)
        return _reply(verify_result(saved, _chart(bundle), clinic.library))


def _eligibility_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    @server.tool(annotations=_READ_ONLY)
    @_told()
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
        return _reply(checking.read_271(clinic, desk(), data, reading.read_question(options)))

    @server.tool(annotations=_SENDS)
    @_told()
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
        return _reply(checking.check(clinic, desk(), _chart(bundle), asked, given).as_json())


def _chart(bundle: dict[str, Any]) -> ChartFile:
    return ChartFile.from_bytes(encode(bundle), "The bundle")


def _reply(value: object) -> Reply:
    return decode(encode(value), type=Reply)


@contextmanager
def _told() -> Iterator[None]:
    try:
        yield
    except ChartproofError as error:
        raise ToolError(f"{error.code}: {error.message}") from None
