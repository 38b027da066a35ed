scenario: Right knee replacement, Medicare in Ohio. This contractor asks what was done about smoking.
resources:
  patient:
    <<: *patient
    name: [{given: [Curtis], family: Bellamy}]
    gender: male
    birthDate: day(-24950)
    address: [{city: Dayton, state: OH, postalCode: "45402", country: US}]
  order: {<<: *right_knee_order, occurrenceDateTime: day(+35)}
  coverage: {<<: *medicare, subscriberId: 8NC2UY4KP37}
  right_knee: {<<: *right_knee_arthritis, onsetDateTime: day(-2200), recordedDate: day(-2150)}
  <<: *right_knee_workup
  smoking:
    <<: *smoking_status
    effectiveDateTime: day(-12)
    valueCodeableConcept: *daily_smoker
  consult:
    <<: *consult_note
    description: Orthopedic surgery consult
    author: [{reference: $orthopedist}]
    date: day(-12)T15:00:00Z
    prose: |
      ORTHOPEDIC SURGERY, day(-12)
      HPI: 68 y/o M, retired machinist. Right knee pain is 8/10 and wakes him at night. No relief
      from 16 wks of PT or from meloxicam. Smokes half a pack a day.
      Exam: BMI 26.1. R knee varus, ROM 8-105. Skin intact. Pedal pulses palpable.
      A/P: End-stage OA, R knee. Schedule R TKA.
