"""The people one can sign in as. The sandbox has no passwords: choosing is signing in."""

from dataclasses import dataclass

from werkzeug.exceptions import BadRequest

from smart_app.sandbox.patients import DemoPatient

ROLES = {
    "specialist": "The specialist",
    "colleague": "A colleague",
    "patient": "The patient",
    "relative": "A relative",
}


@dataclass
class Visit:
    """One user in one patient's chart. Every code and token leads back to a visit."""

    patient_id: str
    user: str  # a reference, such as Practitioner/123
    user_name: str
    revoked: bool = False


def sign_in(role: str, patient: DemoPatient) -> Visit:
    match role:
        case "specialist":
            return Visit(patient.id, "Practitioner/specialist", "Dana Whitlock")
        case "colleague":
            return Visit(patient.id, "Practitioner/colleague", "Robin Castellanos")
        case "patient":
            return Visit(patient.id, f"Patient/{patient.id}", patient.name)
        case "relative":
            return Visit(
                patient.id, f"RelatedPerson/{patient.id}-relative", f"Relative of {patient.name}"
            )
    raise BadRequest(f"The user must be one of: {', '.join(ROLES)}.")
