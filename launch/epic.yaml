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
reading:
  unsupported: [MedicationStatement]
  searches:
    # It refuses a search with neither, and any category that it does not know or did not grant.
    Observation:
      needs_one_of: [code, category]
      each: {category: [laboratory, vital-signs, social-history, survey, exam, imaging]}
    MedicationRequest: {without: [code]}
