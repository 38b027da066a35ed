scenario: Gastric bypass under a payer that Chartproof does not know, with no date set.
trends:
  39156-5: [38.5, 42.0]  # BMI
resources:
  order: *bypass_order
  coverage: {<<: *lakeshore, subscriberId: LM-8817520}
  obesity: *obesity
  weight: {<<: *weight, effectiveDateTime: day(-8), valueQuantity: {<<: *kg, value: 103.3}}
  bmi: {<<: *bmi, effectiveDateTime: day(-8), valueQuantity: {<<: *kg_m2, value: 42.6}}
  consult:
    <<: *consult_note
    description: Bariatric surgery consult
    author: [{reference: $bariatric_surgeon}]
    date: day(-8)T16:00:00Z
    prose: |
      BARIATRIC SURGERY, day(-8)
      HPI: Class III obesity w/ OSA, HTN on lisinopril and HCTZ, and prediabetes. Last year did 9 mo
      of a supervised diet program at an outside clinic plus Contrave, without sustained wt loss.
      Those records are requested.
      Ht 155.7 cm, Wt 103.3 kg, BMI 42.6.
      A/P: Morbid obesity with OSA and HTN. Good candidate for lap RYGB. Will book the OR once
      insurance answers.
