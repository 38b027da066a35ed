id: example-medicare-advantage-knee
title: Knee replacement (illustrative Medicare Advantage policy)
version: 1
issuer: Example Medicare Advantage
illustrative: true
payers: example-medicare-advantage
requires_authorization: true
services:
  27447: total knee replacement
diagnoses: knee
site: knee

criteria:
  - use: example-commercial-knee/diagnosis
  - use: example-commercial-knee/condition_severity

  - id: conservative_care
    label: 24 weeks of conservative care
    find:
      resource: Procedure
      codes: physical-therapy
      about: knee
      same_side: true
      lasting: 24 weeks
    section: treatment
    sentence: The patient completed {duration} of {name} for the {side} knee, from {start} to {end}.
    satisfy: The therapist's record for this knee, with the first and last dates.

  - id: therapy_failed
    label: Physical therapy did not help
    find:
      resource: Procedure
      codes: physical-therapy
      about: knee
      same_side: true
      pick: latest
      field: outcome
      one_of: unsuccessful
      contradicted_by: successful
    section: treatment
    sentence: The therapy for the {side} knee that ended {when} was recorded as {value}.
    satisfy: The therapist's discharge record, with the outcome.

  - use: example-commercial-knee/medication_failed
  - use: example-commercial-knee/imaging

  - id: surgical_risk
    label: Surgical risk was assessed in the last 6 months
    find:
      resource: Observation
      codes: asa-class
      within: 6 months
      pick: latest
      field: value
      one_of: asa-classes
    sentence: Surgical risk was assessed {when} as ASA physical status {value}.
    satisfy: A preoperative assessment that gives the ASA class.

---
chart:
  order: {side: left}
  arthritis: {Condition: icd10cm M17.12, severity: snomed 6736007, when: 3 years ago}
  therapy:
    {Procedure: snomed 91251008, reason: icd10cm M17.12, for: 24 weeks, outcome: snomed 385671000}
  drug:
    MedicationRequest: celecoxib
    reason: icd10cm M17.12
    status: completed
    statusReason: snomed 58848006
  xray:
    Observation: https://chartproof.example/codes kellgren-lawrence
    site: snomed 82169009
    value: 4
  risk: {Observation: snomed 302132005, value: snomed 413496000}
cases:
  - {name: 24 weeks of unsuccessful therapy, expect: ready}
  - name: the 12 weeks that the commercial plan accepts
    with: {therapy: {for: 12 weeks}}
    expect: {decision: review, conservative_care: unknown}
  - name: therapy that worked
    with: {therapy: {outcome: snomed 385669000}}
    expect: {decision: not_met, therapy_failed: not_met}
  - name: no severity recorded
    without: [arthritis]
    with: {diagnosis: {Condition: icd10cm M17.12}}
    expect: {decision: review, condition_severity: unknown}
  - name: risk assessed 7 months ago
    with: {risk: {when: 7 months ago}}
    expect: {decision: review, surgical_risk: unknown}
