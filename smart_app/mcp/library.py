"""Tools for the policy library."""

from collections.abc import Callable

from mcp.server import MCPServer

from smart_app.adapters.clinic_policies import vocabulary_at
from smart_app.adapters.clock import today
from smart_app.desk.catalogue import Catalogue, Reply
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.mcp.tools import READ_ONLY, explaining_errors


def add_tools(server: MCPServer, clinic: Clinic, desk: Callable[[], Desk]) -> None:
    def catalogue() -> Catalogue:
        return Catalogue(clinic.library, vocabulary_at(clinic.policies), today())

    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    def list_payers() -> Reply:
        """The payers that have policies here, with their plan types and codes."""
        return catalogue().payers()

    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    def get_coverage_policy(cpt_code: str, payer_id: str, state: str = "") -> Reply:
        """The policies in force for a CPT or HCPCS code, with their versions and sources."""
        return catalogue().coverage_policy(cpt_code, payer_id, state)

    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    def check_auth_requirements(
        procedure_code: str, diagnosis_group: str, plan_type: str, payer_id: str, state: str = ""
    ) -> Reply:
        """The required criteria. `diagnosis_group` is a group's name or an ICD-10-CM code."""
        return catalogue().requirements(procedure_code, diagnosis_group, plan_type, payer_id, state)

    @server.tool(annotations=READ_ONLY)
    @explaining_errors()
    def flag_documentation_gaps(
        clinical_notes: str, procedure_code: str, payer_id: str, state: str = ""
    ) -> Reply:
        """What must be documented. The note is read only if tools for patient data are on."""
        notes = clinical_notes if clinic.settings.mcp_patient_tools else None
        if notes is not None:
            clinic.record(desk().user, "Checked a note")
        return catalogue().documentation_gaps(notes, procedure_code, payer_id, state)
