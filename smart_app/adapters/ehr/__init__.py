"""A live EHR: its registration, its login and its FHIR server."""
