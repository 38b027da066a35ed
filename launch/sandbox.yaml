# The demo's own EHR. `chartproof demo` puts in the port that it really uses.
id: sandbox
name: Sandbox EHR
fhir_base: http://127.0.0.1:8001/fhir
client_id: chartproof
backend_client_id: chartproof-backend
filing: true
test_patient: knee-complete
frame_ancestors: [http://127.0.0.1:8001, http://localhost:8001]
