id: example-commercial-knee
title: Knee replacement (illustrative commercial policy)
version: 1
issuer: Example Commercial Health
illustrative: true
payers: example-commercial
requires_authorization: true
services:
  27447: total knee replacement
diagnoses: knee
site: knee

criteria:
  - id: diagnosis
    label: Osteoarthritis of the knee to be replaced
    find: {resource: Condition, codes: knee-osteoarthritis, same_side: true}
    section: diagnosis
    sentence: The patient has osteoarthritis of the {side} knee[ ({code})][, with onset {onset}].
    satisfy: An active, confirmed diagnosis of osteoarthritis that names this knee.

  - id: condition_severity
    label: The osteoarthritis is moderate or severe
    find:
      resource: Condition
      codes: knee-osteoarthritis
      same_side: true
      pick: latest
      field: severity
      one_of: moderate-or-severe
      contradicted_by: mild
    section: diagnosis
    sentence: The {side} knee's osteoarthritis is recorded as {value}.
    satisfy: Ask the clinician to record the severity on the diagnosis.

  - id: conservative_care
    label: 12 weeks of physical therapy
    find:
      resource: Procedure
      codes: physical-therapy
      about: knee
      same_side: true
      lasting: 12 weeks
    section: treatment
    sentence: The patient completed {duration} of {name} for the {side} knee, from {start} to {end}.
    satisfy: The therapist's record for this knee, with the first and last dates.

  - id: medication_failed
    label: A pain drug was tried and did not help
    find:
      resource: MedicationRequest
      codes: pain-drugs
      about: knee
      same_side: true
      status: completed
      field: statusReason
      one_of: ineffective
    section: treatment
    sentence: "{name} was prescribed for the {side} knee[ {when}], and was ended for {value}."
    satisfy: A finished course of an anti-inflammatory or analgesic, with the reason that it ended.

  - id: imaging
    label: Imaging shows advanced osteoarthritis (Kellgren-Lawrence grade 3 or 4)
    find:
      resource: Observation
      codes: kellgren-lawrence
      about: knee
      same_side: true
      pick: latest
      field: value
      at_least: 3
      plausible: [0, 4]
    sentence: Imaging of the {side} knee {when} showed Kellgren-Lawrence grade {value}.
    satisfy: An X-ray report of this knee that gives the Kellgren-Lawrence grade.

  - id: function
    label: Loss of function, measured in the last 6 months (KOOS JR of 60 or less)
    find:
      resource: Observation
      codes: koos-jr
      same_side: true
      within: 6 months
      pick: latest
      field: value
      at_most: 60
      plausible: [0, 100]
    sentence: The KOOS JR score for the {side} knee was {value} {when}.
    satisfy: A KOOS JR questionnaire for this knee, from the last 6 months.

---
chart:
  order: {side: right}
  arthritis: {Condition: icd10cm M17.11, severity: snomed 24484000, when: 3 years ago}
  therapy: {Procedure: snomed 91251008, reason: icd10cm M17.11, for: 12 weeks}
  drug:
    MedicationRequest: naproxen
    reason: icd10cm M17.11
    status: completed
    statusReason: snomed 58848006
  xray:
    Observation: https://chartproof.example/codes kellgren-lawrence
    site: snomed 6757004
    value: 3
  koos: {Observation: loinc 82332-8, side: right, value: 60}
cases:
  - {name: every criterion at its limit, expect: ready}
  - name: no severity recorded
    without: [arthritis]
    with: {diagnosis: {Condition: icd10cm M17.11}}
    expect: {decision: review, diagnosis: met, condition_severity: unknown}
  - name: mild osteoarthritis
    with: {arthritis: {severity: snomed 255604002}}
    expect: {decision: not_met, condition_severity: not_met}
  - name: an order for the other knee
    with: {order: {side: left}}
    expect: {decision: review, diagnosis: unknown, imaging: unknown}
  - name: therapy one day short of 12 weeks
    with: {therapy: {for: 83 days}}
    expect: {decision: review, conservative_care: unknown}
  - name: a prescription is not a failed trial
    without: [drug]
    with: {prescription: {MedicationRequest: naproxen, reason: icd10cm M17.11}}
    expect: {decision: review, medication_failed: unknown}
  - {name: grade 2, with: {xray: {value: 2}}, expect: {decision: not_met, imaging: not_met}}
  - {name: KOOS JR 61, with: {koos: {value: 61}}, expect: {decision: not_met, function: not_met}}
  - name: a score from 7 months ago
    with: {koos: {when: 7 months ago}}
    expect: {decision: review, function: unknown}
