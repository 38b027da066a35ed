id: example-medicare-advantage-knee
title: Knee replacement (illustrative Medicare Advantage policy)
version: 1
issuer: Example Medicare Advantage
illustrative: true
payers: example-medicare-advantage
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
