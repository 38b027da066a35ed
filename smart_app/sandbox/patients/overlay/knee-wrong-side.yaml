scenario: Left knee replacement, but the films, therapy, drug and score are the right knee's.
resources:
  <<: *right_knee_workup
  order: *left_knee_order
  coverage: {<<: *commercial, subscriberId: ECH15583026}
  right_knee: {<<: *right_knee_arthritis, amends: "239873007", severity: *severe}
  left_knee: {<<: *left_knee_arthritis, severity: *severe, onsetDateTime: day(-100), recordedDate: day(-12)}
  consult:
    <<: *consult_note
    description: Orthopedic surgery follow-up
    author: [{reference: $orthopedist}]
    date: day(-12)T18:20:00Z
    prose: |
      ORTHOPEDIC SURGERY, day(-12)
      HPI: 66 y/o F, still working, followed for severe R knee OA (KL 4; failed Mobic and 16 wks of
      PT; R KOOS JR today 36.9). Takes Aleve PRN. For about 3 mo the L knee has hurt more than the
      R, and it gives way on stairs.
      Exam: Bilateral varus. L knee: marked crepitus, ROM 10-95. R knee: ROM 8-105.
      No films of the L knee on file here. No PT to the L knee so far.
      A/P: Severe OA, L knee, on clinical grounds. She wants the L done first. Plan L TKA, R to
      follow. Needs standing L knee XR.
