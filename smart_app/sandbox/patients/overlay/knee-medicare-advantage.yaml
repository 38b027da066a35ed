scenario: Left knee replacement, Medicare Advantage. Same code, stricter policy, all of it met.
resources:
  order: {<<: *left_knee_order, occurrenceDateTime: day(+20)}
  coverage: {<<: *medicare_advantage, subscriberId: EMA90264418}
  left_knee: {<<: *left_knee_arthritis, amends: "239873007", severity: *severe}
  films:
    <<: *knee_films
    effectiveDateTime: day(-27)
    conclusion: >-
      Left knee, standing AP, lateral and sunrise views. The lateral joint space is obliterated,
      with sclerosis, subchondral cysts and bulky osteophytes. Valgus alignment. Kellgren-Lawrence
      grade 4.
  grade: {<<: *knee_grade, bodySite: *left, effectiveDateTime: day(-27), valueInteger: 4}
  therapy:
    <<: *physical_therapy
    bodySite: [*left]
    reasonReference: [{reference: $left_knee}]
    performedPeriod: {start: day(-236), end: day(-40)}
  nsaid:
    <<: *failed_drug
    reasonReference: [{reference: $left_knee}]
    authoredOn: day(-190)
    medicationCodeableConcept:
      text: Celecoxib 200 mg capsule
      coding:
        - {system: *rxnorm, code: "205323", display: celecoxib 200 MG Oral Capsule}
        - {system: *rxnorm, code: "140587", display: celecoxib}
    dosageInstruction: [{text: One capsule daily for 120 days}]
  asa_class:
    <<: *observation
    category: [{coding: [{system: *category, code: exam}]}]
    code:
      coding: [{system: *snomed, code: "302132005", display: American Society of Anesthesiologists physical status class}]
      text: ASA physical status
    effectiveDateTime: day(-6)
    performer: [{reference: $anesthesiologist}]
    valueCodeableConcept:
      coding: [{system: *snomed, code: "413496000", display: ASA physical status class 2}]
      text: ASA class 2
  consult:
    <<: *consult_note
    description: Orthopedic surgery consult
    author: [{reference: $orthopedist}]
    date: day(-15)T14:45:00Z
    prose: |
      ORTHOPEDIC SURGERY, day(-15)
      HPI: 7 yrs of L knee pain, now constant. Uses a rollator outdoors and needs help with
      shopping and getting out of the tub. 28 wks of supervised PT (day(-236) to day(-40)) was
      unsuccessful. Celebrex 200 mg daily x 4 mo, no relief. No R knee complaints.
      Exam: L knee valgus, lateral joint line TTP, ROM 5-100. Skin intact. 2+ DP pulses.
      XR day(-27): lateral compartment bone-on-bone, KL 4.
      A/P: Severe primary OA, L knee. Recommend L TKA; she agrees. Refer to pre-op clinic.
  anesthesia_note:
    <<: *consult_note
    description: Pre-anesthesia evaluation
    author: [{reference: $anesthesiologist}]
    date: day(-6)T17:00:00Z
    prose: |
      PRE-ANESTHESIA EVALUATION, day(-6)
      For L TKA. PMH: obesity (BMI 31), chronic sinusitis. No cardiac or pulmonary hx. Denies CP
      and SOB. NKDA. EtOH use discussed; she will cut back before surgery.
      Mallampati II. RRR, lungs CTAB.
      ASA II. Acceptable risk. Plan spinal w/ adductor canal block.
