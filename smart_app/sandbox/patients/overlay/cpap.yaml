scenario: CPAP, Medicare. The index and its scoring rule are in the sleep laboratory's report.
resources:
  patient:
    <<: *patient
    name: [{given: [Raymond], family: Oyelaran}]
    gender: male
    birthDate: day(-25300)
    address: *washington
  order:
    <<: *order
    resourceType: DeviceRequest
    codeCodeableConcept: {coding: [{system: *hcpcs, code: E0601}], text: CPAP device}
    occurrenceDateTime: day(+10)
    requester: {reference: $pulmonologist}
    reasonReference: [{reference: $apnea}]
  coverage: {<<: *medicare, subscriberId: 9PA6KW2DY43}
  apnea:
    <<: *condition
    code: {coding: [{system: *icd10, code: G47.33}], text: Obstructive sleep apnea}
    recordedDate: day(-16)
  visit:
    <<: *office_visit
    period: {start: day(-45)T17:00:00Z, end: day(-45)T17:40:00Z}
    participant: [{individual: {reference: $pulmonologist}}]
    reasonCode: [{coding: [{system: *icd10, code: R06.83}], text: Snoring}]
  consult:
    <<: *consult_note
    description: Sleep medicine consult
    author: [{reference: $pulmonologist}]
    date: day(-45)T17:50:00Z
    context: {encounter: [{reference: $visit}]}
    prose: |
      SLEEP MEDICINE, in person, day(-45)
      HPI: 69 y/o M. Wife reports loud snoring and pauses in breathing. Dozes off reading. Epworth 14.
      Exam: BMI 32.8, neck 45 cm, Mallampati III. Lungs clear.
      A/P: Suspected OSA. Ordered an in-lab PSG.
  study:
    <<: *progress_note
    description: Polysomnography report
    author: [{reference: $pulmonologist}]
    date: day(-18)T16:00:00Z
    prose: |
      DIAGNOSTIC POLYSOMNOGRAPHY
      Attended study. Total sleep time 348 minutes, sleep efficiency 79%.
      Hypopneas were scored with a 4% desaturation. Nadir SpO2 81%.
      The overall AHI was 27.4/h, from 159 events.
      Impression: Moderate obstructive sleep apnea. Recommend CPAP.
