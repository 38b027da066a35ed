"""FHIR resources as plain JSON, and whose they are."""

from decimal import Decimal
from typing import Any

import msgspec

from smart_app.core.chart.fields import reference_to

Resource = dict[str, Any]

FHIR_JSON = "application/fhir+json"

# These belong to the clinic and not to any one chart.
SHARED_TYPES = ("Practitioner", "PractitionerRole", "Organization", "Location", "Medication")

# In FHIR 7.10 is more precise than 7.1, and a float would forget that.
decode = msgspec.json.Decoder(Resource, float_hook=Decimal).decode
encode = msgspec.json.Encoder(decimal_format="number").encode


def owner(resource: Resource) -> str | None:
    """A reference to the patient in whose chart the resource is."""
    if resource["resourceType"] == "Patient":
        return reference_to(resource)
    links = (resource.get(field) for field in ("subject", "patient", "beneficiary"))
    return next((link.get("reference") for link in links if isinstance(link, dict)), None)


def values(resource: Resource, *fields: str) -> list[Any]:
    """All that these fields hold, whether they repeat or not."""
    held = (resource[field] for field in fields if field in resource)
    return [item for value in held for item in (value if isinstance(value, list) else [value])]
