# A starting point, written from public reports and never tried against Epic.
# Copy it into $CHARTPROOF_HOME/launch/ and put in your organization's values.
id: epic
name: Epic
fhir_base: https://epic.example.org/api/FHIR/R4
client_id: your-client-id
client_secret_variable: EPIC_CLIENT_SECRET
scopes: v2
user_scoped: [Medication, Organization, Practitioner]
frame_ancestors: [https://epic.example.org]
