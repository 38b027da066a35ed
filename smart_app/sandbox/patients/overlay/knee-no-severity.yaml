scenario: Right knee replacement, commercial plan. The diagnosis has no severity recorded.
resources:
  <<: *right_knee_workup
  order: *right_knee_order
  coverage: {<<: *commercial, subscriberId: ECH77310452}
  right_knee: {<<: *right_knee_arthritis, amends: "239873007"}
  consult:
    <<: *consult_note
    description: Orthopedic surgery consult
    author: [{reference: $orthopedist}]
    date: day(-12)T16:15:00Z
    prose: |
      ORTHOPEDIC SURGERY, day(-12)
      HPI: 58 y/o M w/ HTN and OSA, here for longstanding R knee pain. Can no longer stand through
      a shift or kneel. Held his Aleve for a 90-day trial of meloxicam 15 mg, which did not help;
      now back on Aleve PRN. Takes Tylenol #3 for his neck. Finished PT day(-48) w/o benefit.
      KOOS JR 36.9.
      Exam: R knee varus, small effusion, ROM 8-105, stable. No wounds or signs of infection.
      XR day(-33) reviewed with pt.
      A/P: Primary OA, R knee. Nonoperative options exhausted. Plan R TKA. Anesthesia to be told
      of OSA. Hold NSAIDs 7 days pre-op.
