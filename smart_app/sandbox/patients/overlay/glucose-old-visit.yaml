scenario: Glucose monitor, Medicare. On insulin, but the last diabetes visit was eight months ago.
trends:
  4548-4: [7.5, 8.1]  # HbA1c
resources:
  order: *monitor_order
  coverage: {<<: *medicare, subscriberId: 9CY4JU6DA03}
  diabetes: *diabetes
  visit: {<<: *diabetes_visit, period: {start: day(-248)T15:00:00Z, end: day(-248)T15:30:00Z}}
  visit_note:
    <<: *diabetes_visit_note
    date: day(-248)T15:45:00Z
    prose: |
      ENDOCRINOLOGY, in person, day(-248)
      S: 70 y/o M w/ longstanding T2DM, s/p renal txp on tacrolimus, CAD s/p CABG. On Humulin 70/30
      BID. Checks BG most mornings, 130s-170s. Denies hypoglycemia.
      A/P: Insulin-treated T2DM, fair control. Same doses. Offered CGM; he declines for now.
      RTC 4 mo.
  message:
    <<: *progress_note
    description: Reply to a portal message
    author: [{reference: $endocrinologist}]
    date: day(-4)T20:05:00Z
    prose: |
      PORTAL MESSAGE, day(-4). Not a visit.
      Pt now wants a FreeStyle Libre 3 after PCP's labs showed A1c 8.1%. Still on 70/30 BID. Last
      seen here day(-248); missed his f/u. CGM ordered. Front desk to call and rebook.
