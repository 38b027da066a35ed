scenario: Right knee replacement, Medicare in Washington. The evidence is only in notes.
resources:
  patient:
    <<: *patient
    name: [{given: [Lorraine], family: Halvorsen}]
    gender: female
    birthDate: day(-26400)
    address: *washington
  order: *right_knee_order
  coverage: {<<: *medicare, subscriberId: 6KD3NV8TA24}
  right_knee: {<<: *right_knee_arthritis, onsetDateTime: day(-1130), recordedDate: day(-1100)}
  films:
    <<: *films
    effectiveDateTime: day(-66)
    conclusion: >-
      Right knee, standing AP, lateral and sunrise views. The right knee shows severe medial joint
      space narrowing with subchondral sclerosis and marginal osteophytes. Kellgren-Lawrence
      grade 3. Small effusion. No fracture or suspicious bone lesion.
  primary_care_note:
    <<: *progress_note
    description: Primary care visit
    author: [{reference: $internist}]
    date: day(-68)T17:20:00Z
    prose: |
      INTERNAL MEDICINE, day(-68)
      S: 72 y/o F, retired teacher. R knee aching for 3 yrs, worse since she moved house. No injury.
      Her sister had a hip replaced after cortisone shots failed. Never smoker. No dysuria.
      O: BP 128/76, BMI 27.4. R knee crepitus, small effusion, no warmth. L knee normal.
      A/P: R knee OA. Get standing films. Start meloxicam 15 mg daily and refer to PT. If no better,
      consider an injection or ortho referral.
  therapy_note:
    <<: *progress_note
    description: Physical therapy discharge summary
    author: [{reference: $therapist}]
    date: day(-18)T19:00:00Z
    prose: |
      PT DISCHARGE SUMMARY, day(-18)
      Dx: R knee OA. Start of care day(-60); attended 12 of 12 visits.
      Completed 6 weeks of physical therapy for the right knee with no improvement.
      Status: AROM 5-110 deg, as at eval. Quad 4/5. KOOS JR 42.3 (eval 44.9).
      D/C, f/u with ortho.
  consult:
    <<: *consult_note
    description: Orthopedic surgery consult
    author: [{reference: $orthopedist}]
    date: day(-9)T16:10:00Z
    content: [{attachment: {contentType: text/html, url: $consult_text}}]
  consult_text:
    resourceType: Binary
    securityContext: {reference: $consult}
    html: |
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><title>Consult</title></head><body>
      <h1>Orthopedic surgery consult, day(-9)</h1>
      <h2>History</h2>
      <p>Right knee pain is 8/10 with weight bearing and limits walking to half a block. She takes
      stairs one at a time and has given up her garden. She had no relief of the right knee from
      6 weeks of Mobic and supervised PT.</p>
      <p>The left knee does not bother her. No fever, UTI symptoms or dental infection.</p>
      <h2>Examination</h2>
      <table>
      <tr><th>Right knee</th><td>Medial joint line tender, ROM 5&ndash;110&deg;, skin intact</td></tr>
      <tr><th>Left knee</th><td>Nontender, ROM 0&ndash;130&deg;</td></tr>
      </table>
      <h2>Assessment and plan</h2>
      <p>Primary osteoarthritis of the right knee. We went over the operation, its risks and the
      alternatives. She wishes to proceed with right TKA.</p>
      </body></html>
