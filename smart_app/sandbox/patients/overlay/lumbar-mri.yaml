scenario: Lumbar MRI, Medicare. No red flag, so four weeks of failed care must be shown.
resources:
  patient:
    <<: *patient
    name: [{given: [Dennis], family: Marchetti}]
    gender: male
    birthDate: day(-24400)
    address: *washington
  order:
    <<: *order
    code: {coding: [{system: *cpt, code: "72148"}], text: Lumbar MRI without contrast}
    occurrenceDateTime: day(+8)
    requester: {reference: $pain_physician}
    reasonReference: [{reference: $back_pain}]
  coverage: {<<: *medicare, subscriberId: 7GJ4RT6MC15}
  back_pain:
    <<: *condition
    code: {coding: [{system: *icd10, code: M54.50}], text: Low back pain}
    onsetDateTime: day(-74)
    recordedDate: day(-60)
  consult:
    <<: *consult_note
    description: Spine clinic consult
    author: [{reference: $pain_physician}]
    date: day(-4)T17:30:00Z
    prose: |
      SPINE CLINIC, day(-4)
      HPI: 66 y/o M w/ 10 wks of low back pain since stacking firewood, 6/10, worse with sitting.
      Back pain has not improved after 6 weeks of PT and naproxen. Denies fever, weight loss,
      saddle anesthesia and bladder symptoms. No history of cancer. No pacemaker.
      Exam: Lumbar paraspinals TTP. Strength 5/5, reflexes symmetric. SLR negative.
      A/P: Persistent LBP. Will obtain a lumbar MRI to guide further treatment. RTC with results.
