scenario: Gastric bypass, Medicare. The BMI was over 35 for years, but the newest is 33.8.
trends:
  39156-5: [39.6, 33.8]  # BMI
resources:
  order: {<<: *bypass_order, occurrenceDateTime: day(+29)}
  coverage: {<<: *medicare, subscriberId: 7KD3VA9NE24}
  obesity: *obesity
  diabetes: *diabetes
  consult:
    <<: *consult_note
    description: Bariatric surgery consult, by video
    author: [{reference: $bariatric_surgeon}]
    date: day(-19)T19:10:00Z
    prose: |
      BARIATRIC SURGERY (video visit), day(-19)
      HPI: 69 y/o M w/ obesity for 25 yrs, T2DM, HTN on HCTZ and lisinopril, hip OA. Has lost
      weight slowly with a dietitian-led program but feels he has stalled. Could not afford Wegovy.
      Not weighed today. Last BMI on file is 35.2, from a year ago; thinks he is lighter now.
      A/P: Obesity with T2DM and HTN. Discussed lap RYGB vs sleeve; he prefers bypass. Will be
      weighed at his PCP's annual visit in 2 wks.
