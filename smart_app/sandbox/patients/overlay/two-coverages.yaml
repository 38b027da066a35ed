scenario: Glucose monitor with two active coverages. Someone must say which one to ask.
trends:
  4548-4: [7.6, 8.3]  # HbA1c
resources:
  order: *monitor_order
  # Neither has an `order` of benefits, which would settle the question.
  coverage: {<<: *medicare, subscriberId: 5HN2EK8TC96}
  second_coverage: {<<: *lakeshore, subscriberId: LM-3306184}
  diabetes: *diabetes
  visit: {<<: *diabetes_visit, period: {start: day(-11)T18:00:00Z, end: day(-11)T18:30:00Z}}
  visit_note:
    <<: *diabetes_visit_note
    date: day(-11)T18:40:00Z
    prose: |
      ENDOCRINOLOGY, in person, day(-11)
      S: 73 y/o F w/ T2DM, HTN and early CKD, on metformin ER and Humulin 70/30 BID. Finds
      fingersticks painful and often skips them. No lows. Has Medicare and a plan through family.
      O: A1c 8.3%.
      A/P: Insulin-treated T2DM, above goal. Too few readings to titrate safely. Start CGM (Libre 3
      with reader); pt trained in clinic today. RTC 3 mo.
