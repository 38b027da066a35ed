scenario: Lung screening CT, Medicare. Age and pack-years are coded; the counseling is in a note.
resources:
  patient:
    <<: *patient
    name: [{given: [Bernice], family: Kowalczyk}]
    gender: female
    birthDate: day(-24700)
    address: *washington
  order:
    <<: *order
    code: {coding: [{system: *cpt, code: "71271"}], text: Lung screening CT}
    occurrenceDateTime: day(+13)
    requester: {reference: $internist}
  coverage: {<<: *medicare, subscriberId: 1XE8QF5GU26}
  smoking:
    <<: *smoking_status
    effectiveDateTime: day(-4)
    valueCodeableConcept: *daily_smoker
  pack_years:
    <<: *smoking_status
    code: {coding: [{system: *snomed, code: "401201003"}], text: Cigarette pack-years}
    effectiveDateTime: day(-4)
    valueQuantity: {value: 34, unit: pack-years, system: *ucum, code: "{pack-years}"}
  visit_note:
    <<: *progress_note
    description: Annual wellness visit
    author: [{reference: $internist}]
    date: day(-4)T18:15:00Z
    prose: |
      ANNUAL WELLNESS VISIT, day(-4)
      67 y/o F, current smoker, 34 pack-years. Feels well. No signs or symptoms of lung cancer.
      Shared decision making on lung cancer screening was done today with a decision aid. We covered
      false positives, radiation and the need for a yearly scan, and she would accept treatment.
      Counseled on quitting; she took the quitline card. LDCT ordered.
