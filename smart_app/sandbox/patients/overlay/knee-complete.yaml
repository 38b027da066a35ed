scenario: Right knee replacement, commercial plan. The chart proves every criterion.
resources:
  <<: *right_knee_workup
  order: *right_knee_order
  coverage: {<<: *commercial, subscriberId: ECH48201937}
  right_knee: {<<: *right_knee_arthritis, amends: "239873007", severity: *severe}
  consult:
    <<: *consult_note
    description: Orthopedic surgery consult
    author: [{reference: $orthopedist}]
    date: day(-12)T15:30:00Z
    prose: |
      ORTHOPEDIC SURGERY, day(-12)
      CC: R knee pain.
      HPI: 61 y/o M w/ R knee OA for over 10 yrs, much worse this past year. Pain 8/10 with
      weight bearing, wakes him most nights. Walks 1 block with a cane; takes stairs one at a time.
      Mobic 15 mg daily x 3 mo from day(-170) without relief. Completed 16 wks of PT, no
      improvement. L knee asymptomatic. KOOS JR today 36.9, down from 52.5.
      Exam: Antalgic gait, varus thrust. R knee: medial joint line TTP, crepitus, ROM 8-105.
      Ligaments stable. Skin intact, no warmth or erythema. NVI distally.
      XR day(-33): bone-on-bone medially, KL 4.
      A/P: Severe primary OA, R knee, failed conservative mgmt. Risks, benefits and alternatives
      reviewed. He wishes to proceed with R TKA. Office to obtain prior auth.
