scenario: Gastric bypass, Medicare. BMI 41 with diabetes; the failed diet program is only in notes.
trends:
  39156-5: [37.4, 40.3]  # BMI
resources:
  order: {<<: *bypass_order, occurrenceDateTime: day(+32)}
  coverage: {<<: *medicare, subscriberId: 4TQ7HC2RW58}
  obesity: *obesity
  diabetes: *diabetes
  weight: {<<: *weight, effectiveDateTime: day(-10), valueQuantity: {<<: *kg, value: 112.3}}
  bmi: {<<: *bmi, effectiveDateTime: day(-10), valueQuantity: {<<: *kg_m2, value: 41.2}}
  diet_note:
    <<: *progress_note
    description: Medical weight management, final visit
    author: [{reference: $dietitian}]
    date: day(-45)T15:00:00Z
    prose: |
      MEDICAL WEIGHT MANAGEMENT, visit 7 of 7, day(-45)
      Pt has completed our 6-month physician-supervised weight loss program, begun day(-228), and
      kept every monthly visit. 1,300 kcal/day plan w/ Optifast for one meal, food logs, water
      aerobics 3x/wk. Good adherence throughout.
      Lost 3 kg by month 3 and has regained all of it. Program unsuccessful.
      Referred to bariatric surgery.
  consult:
    <<: *consult_note
    description: Bariatric surgery consult
    author: [{reference: $bariatric_surgeon}]
    date: day(-10)T14:30:00Z
    prose: |
      BARIATRIC SURGERY, day(-10)
      HPI: 67 y/o F w/ class III obesity, T2DM on metformin ER c/b neuropathy and NPDR, HTN, stable
      CAD on Plavix. Failed 6 mo of medically supervised diet and exercise, ending day(-45).
      Earlier tried WW twice. Stopped Ozempic after 10 wks for vomiting. Phentermine not tried
      given CAD. No prior bariatric surgery.
      Ht 165.1 cm, Wt 112.3 kg, BMI 41.2.
      A/P: Morbid obesity with T2DM, refractory to medical mgmt. Recommend lap RYGB. Needs cardiac
      clearance and a plan for holding Plavix. Psych eval is scheduled.
