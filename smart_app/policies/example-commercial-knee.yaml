id: example-commercial-knee
title: Knee replacement (illustrative commercial policy)
version: 1
issuer: Example Commercial Health
illustrative: true
payers: example-commercial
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
    label: 12 weeks of supervised conservative care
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
    label: An X-ray shows advanced osteoarthritis (Kellgren-Lawrence grade 3 or 4)
    find:
      resource: Observation
      codes: kellgren-lawrence
      about: knee
      same_side: true
      pick: latest
      field: value
      at_least: 3
      plausible: [0, 4]
    sentence: X-ray of the {side} knee {when} showed Kellgren-Lawrence grade {value}.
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
