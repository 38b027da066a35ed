scenario: Left hip replacement, Medicare. An old urinary infection is still open on the problem list.
resources:
  patient:
    <<: *patient
    name: [{given: [Geraldine], family: Pruitt}]
    gender: female
    birthDate: day(-28300)
    address: *washington
  order:
    <<: *order
    code: {coding: [{system: *cpt, code: "27130"}], text: Total hip replacement}
    occurrenceDateTime: day(+30)
    requester: {reference: $orthopedist}
    bodySite: &left_hip [{coding: [{system: *snomed, code: "287679003"}], text: Left hip}]
    reasonReference: [{reference: $arthritis}]
  coverage: {<<: *medicare, subscriberId: 5HV9AD3WN82}
  arthritis:
    <<: *condition
    code: {coding: [{system: *icd10, code: M16.12}], text: Primary osteoarthritis of the left hip}
    bodySite: *left_hip
    onsetDateTime: day(-1500)
  infection:
    <<: *condition
    code: {coding: [{system: *icd10, code: N39.0}], text: Urinary tract infection}
    onsetDateTime: day(-790)
    recordedDate: day(-790)
  therapy:
    <<: *physical_therapy
    bodySite: *left_hip
    reasonReference: [{reference: $arthritis}]
    performedPeriod: {start: day(-130), end: day(-60)}
  films:
    <<: *report
    code: {coding: *imaging, text: Pelvis and hip X-ray}
    effectiveDateTime: day(-25)
    conclusion: >-
      Severe superior joint space narrowing of the left hip, with acetabular cysts and femoral head
      osteophytes. The right hip joint space is preserved. No fracture.
  consult:
    <<: *consult_note
    description: Orthopedic surgery consult
    author: [{reference: $orthopedist}]
    date: day(-11)T16:40:00Z
    prose: |
      ORTHOPEDIC SURGERY, day(-11)
      HPI: 77 y/o F. Left hip and groin pain is constant despite Tylenol and 10 wks of PT, and she
      has difficulty with shoes and socks. Denies dysuria and fever.
      Exam: L hip flexion 80, IR 0 deg. Abductors 5/5. Skin intact. UA today is clean.
      A/P: Primary OA, L hip. Plan L THA, anterior approach.
