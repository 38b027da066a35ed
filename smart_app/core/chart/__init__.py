"""One patient's facts, read from raw FHIR R4 JSON."""
