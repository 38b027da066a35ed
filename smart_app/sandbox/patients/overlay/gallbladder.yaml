scenario: Gallbladder removal, commercial plan. Of six pathways, the notes point to one.
resources:
  patient:
    <<: *patient
    name: [{given: [Marisol], family: Quintero}]
    gender: female
    birthDate: day(-16200)
    address: *washington
  order:
    <<: *order
    code: {coding: [{system: *cpt, code: "47562"}], text: Laparoscopic gallbladder removal}
    occurrenceDateTime: day(+15)
    requester: {reference: $bariatric_surgeon}
    reasonReference: [{reference: $stones}]
  coverage: {<<: *commercial, subscriberId: ECH73310582}
  stones:
    <<: *condition
    code: {coding: [{system: *icd10, code: K80.20}], text: Gallstones}
    recordedDate: day(-20)
  ultrasound:
    <<: *report
    code: {coding: *imaging, text: Right upper quadrant ultrasound}
    effectiveDateTime: day(-20)
    conclusion: >-
      Multiple mobile, shadowing gallstones, the largest 14 mm. No wall thickening or
      pericholecystic fluid. Common duct 4 mm, without choledocholithiasis.
  consult:
    <<: *consult_note
    description: General surgery consult
    author: [{reference: $bariatric_surgeon}]
    date: day(-6)T20:00:00Z
    prose: |
      GENERAL SURGERY, day(-6)
      HPI: 44 y/o F w/ five attacks of RUQ pain in 2 mo, each after a fatty meal, radiating to the
      scapula and lasting 2-3 hrs. No fever or jaundice. Mother had gallstone pancreatitis.
      Exam: Afebrile. Abd soft, nontender. Negative Murphy's sign. LFTs and lipase normal.
      A/P: Biliary colic. Elective lap chole; risks incl. bile duct injury reviewed.
