scenario: The criteria are met, and Meridian's checklist still holds the packet. Three clicks mend it.
resources:
  patient:
    <<: *patient
    name: [{given: [Noreen], family: Achterberg}]
    gender: female
    birthDate: day(-18900)
    address: *washington
  order:
    <<: *order
    code: {coding: [{system: *cpt, code: "47562"}], text: Gallstone management}
    occurrenceDateTime: day(+9)
    requester: {reference: $bariatric_surgeon}
    reasonReference: [{reference: $stones}]
  payer: {<<: *payer, name: Meridian}
  coverage:
    <<: *coverage
    payor: [{reference: $payer, display: Meridian}]
    subscriberId: MER40917735
  stones:
    <<: *condition
    code: {coding: [{system: *icd10, code: K80.20}], text: Gallstones}
    recordedDate: day(-18)
  ultrasound:
    <<: *report
    code: {coding: *imaging, text: Right upper quadrant ultrasound}
    effectiveDateTime: day(-18)
    conclusion: Multiple mobile, shadowing gallstones, the largest 11 mm. The wall is thin. Common duct 5 mm.
  consult:
    <<: *consult_note
    description: General surgery consult
    author: [{reference: $bariatric_surgeon}]
    date: day(-8)T20:00:00Z
    prose: |
      GENERAL SURGERY, day(-8)
      HPI: Four attacks of RUQ pain since the spring, each after dinner and lasting about two hours.
      Exam: Afebrile. Abdomen soft.
      A/P: Biliary colic. Elective laparoscopic cholecystectomy.
  letterhead:
    <<: *progress_note
    type: {coding: *imaging}
    description: Ultrasound report, the hospital's printed copy
    author: [{reference: $radiologist}]
    date: day(-17)T20:00:00Z
    prose: |
      EXAMPLE GENERAL HOSPITAL, DEPARTMENT OF RADIOLOGY
      100 Example Street, Spokane WA
      Date of study: day(-18)
      Several shadowing gallstones, up to 11 mm. The wall is thin. Common duct 5 mm.
  stool_culture: &laboratory
    <<: *report
    category: [{coding: [{system: "http://terminology.hl7.org/CodeSystem/v2-0074", code: LAB}]}]
    performer: [{reference: $internist}]
    code: {text: Stool culture}
    effectiveDateTime: day(-40)
    conclusion: Campylobacter jejuni was isolated. Enteritis may account for the symptoms.
  blood_culture:
    <<: *laboratory
    code: {text: Blood culture}
    effectiveDateTime: day(-12)
    conclusion: No growth after five days.
  blood_count:
    <<: *laboratory
    code: {text: Complete blood count}
    effectiveDateTime: day(-5)
    conclusion: All values are within the laboratory's ranges.
  fitness:
    <<: *progress_note
    description: Fitness certificate
    author: [{reference: $anesthesiologist}]
    date: day(-2)T20:00:00Z
    prose: Examined on day(-2). Fit for an elective operation under general anesthesia.
