scenario: Glucose monitor, Medicare. On insulin and seen recently, in a chart of over 3,000 entries.
trends:
  4548-4: [7.4, 8.6]  # HbA1c
resources:
  order: *monitor_order
  coverage: {<<: *medicare, subscriberId: 2WF8PG5XM71}
  diabetes: *diabetes
  visit: {<<: *diabetes_visit, period: {start: day(-9)T14:00:00Z, end: day(-9)T14:30:00Z}}
  visit_note:
    <<: *diabetes_visit_note
    date: day(-9)T14:40:00Z
    prose: |
      ENDOCRINOLOGY, in person, day(-9)
      S: 69 y/o F w/ T2DM c/b neuropathy and CKD 2, on Humulin 70/30 BID. Fingersticks 2-3x/day,
      range 70s-260s. Felt shaky twice before lunch last month; treated herself with juice. No
      severe lows.
      O: A1c 8.6%. Monofilament reduced bilaterally, no ulcers.
      A/P: Insulin-treated T2DM, above goal with wide swings. Continue 70/30. Start CGM (Dexcom G7
      with receiver). Trained today on sensor placement and alarms, with good teach-back. RTC 3 mo.
