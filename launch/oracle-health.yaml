# A starting point, written from public reports and never tried against Oracle Health.
# Copy it into $CHARTPROOF_HOME/launch/ and put in your organization's values.
id: oracle-health
name: Oracle Health
fhir_base: https://fhir-ehr.cerner.com/r4/your-tenant-id
client_id: your-client-id
client_secret_variable: ORACLE_HEALTH_CLIENT_SECRET
scopes: v1
user_scoped: [Organization, Practitioner]
reading:
  page_size: 100  # the most that it gives of documents and reports
  unsupported: [DeviceRequest, MedicationStatement]
  searches:
    # Its documentation has no `code` for these, and only these two intents.
    Condition: {without: [code]}
    Procedure: {without: [code]}
    MedicationRequest: {without: [code], send: {intent: "order,plan"}}
    Encounter: {without: [date]}  # documented only with a time of day
