# A starting point, written from public reports and never tried against athenahealth.
# Copy it into $CHARTPROOF_HOME/launch/ and put in your organization's values.
id: athena
name: athenahealth
fhir_base: https://athena.example.org/fhir/r4
client_id: your-client-id
client_secret_variable: ATHENA_CLIENT_SECRET
scopes: v1
reading:
  at_once: 4  # athenaPractice has answered 429 to eight
  searches:
    MedicationRequest: {send: {intent: "order,plan"}}  # without one, it answers 403
