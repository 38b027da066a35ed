scenario: Left knee replacement, Medicare in Washington. The therapy record is a scanned fax.
resources:
  patient:
    <<: *patient
    name: [{given: [Walter], family: Ishikawa}]
    gender: male
    birthDate: day(-27500)
    address: *washington
  order: {<<: *left_knee_order, occurrenceDateTime: day(+27)}
  coverage: {<<: *medicare, subscriberId: 3RM5XE7QH60}
  left_knee: {<<: *left_knee_arthritis, onsetDateTime: day(-1900), recordedDate: day(-1850)}
  films:
    <<: *films
    effectiveDateTime: day(-21)
    conclusion: >-
      Left knee, three standing views. Marked narrowing of the lateral compartment of the left knee,
      with subchondral cysts and large osteophytes. No fracture.
  consult:
    <<: *consult_note
    description: Orthopedic surgery consult
    author: [{reference: $orthopedist}]
    date: day(-14)T18:00:00Z
    prose: |
      ORTHOPEDIC SURGERY, day(-14)
      HPI: 75 y/o M. Left knee pain for 5 yrs, now 7/10, with difficulty on stairs and getting out
      of his truck. Recently moved here; his earlier care was at an outside clinic.
      Exam: L knee lateral joint line TTP, ROM 5-105. Skin intact. NVI distally.
      A/P: Primary OA, L knee. He wishes to proceed with L TKA. Office to request outside records.
  # A picture's dates cannot move with the demo's, so it has none.
  outside_record:
    <<: *progress_note
    description: Outside records, received by fax
    date: day(-7)T21:15:00Z
    content: [{attachment: {contentType: image/tiff, url: $pages}}]
  pages: {resourceType: Binary, securityContext: {reference: $outside_record}, fax: knee-fax.tiff}
