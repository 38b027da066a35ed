scenario: Neck fusion. The plan is active, but its deductible is unmet and surgery needs authorization.
resources:
  patient:
    <<: *patient
    name: [{given: [Corinne], family: Halvorsen}]
    gender: female
    birthDate: day(-19100)
    address: *washington
  order:
    <<: *order
    code: {coding: [{system: *cpt, code: "22551"}], text: Neck fusion at C5-C6}
    occurrenceDateTime: day(+12)
    requester: {reference: $orthopedist}
    reasonReference: [{reference: $disc}]
  coverage: {<<: *commercial, subscriberId: ECH26604173}
  disc:
    <<: *condition
    code: {coding: [{system: *icd10, code: M50.122}], text: C5-C6 disc disorder with radiculopathy}
    recordedDate: day(-95)
