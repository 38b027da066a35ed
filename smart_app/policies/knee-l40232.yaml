id: knee-l40232
title: "LCD L40232: total knee replacement (CGS)"
version: 5
issuer: CGS Administrators
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=40232&ver=5
criteria_as_of: 2026-08-01
effective: 2026-03-15
payers: [medicare, medicare-advantage]
states: [OH, KY]
services:
  27447: total knee replacement  # the determination's hip and revision criteria are not here
diagnoses: [knee, fracture-at-knee, joint-replacement-reasons]
site: knee

topics:
  smokes:
    any_side: true
    past: false
    terms: [smoker, smokes, smoking, tobacco, cigarette, PPD, nicotine dependence]
    except_terms: [never smoker, non-smoker, nonsmoker, former smoker, ex-smoker, quit smoking,
                   stopped smoking, never smoked tobacco, smoking status, smoking history,
                   tobacco history, smokeless tobacco, smoking cessation, tobacco cessation]
  does-not-smoke:
    kind: no_finding
    any_side: true
    terms: [smoke, smoked, smoking, smoker, tobacco, cigarette]
    opposites: [never smoker, non-smoker, nonsmoker, former smoker, ex-smoker, quit smoking,
                stopped smoking, quit tobacco]
  obese:
    any_side: true
    past: false
    terms: [obesity, obese]

blocks:
  - id: smoking
    label: The patient smokes
    place: Knee criterion 5
    find:
      resource: Observation
      codes: tobacco-smoking-status
      notes: smokes
      pick: latest
      field: value
      one_of: smokes-now
      contradicted_by: does-not-smoke-now
    sentence: Smoking status was recorded as {value} {when}.
    satisfy: Have the smoking status recorded.

criteria:
  - id: advanced_disease
    label: Advanced joint disease
    place: Knee criterion 1
    any:
      - id: osteoarthritis
        label: Osteoarthritis of this knee (imaging must show the damage)
        place: Knee criterion 1
        find:
          resource: Condition
          codes: knee-osteoarthritis
          notes: knee-osteoarthritis
          same_side: true
        section: diagnosis
        sentence: >-
          The patient has osteoarthritis of the {side} knee[ ({code})][, with onset {onset}].
        satisfy: An active, confirmed diagnosis that names this knee.
      - {use: knee-l36575/osteonecrosis, place: Knee criterion 1}
      - id: inflammatory_arthritis
        label: Inflammatory arthritis that drugs have not controlled
        place: Knee criterion 1
        find: {notes: resistant-inflammatory-arthritis}
        section: diagnosis
        satisfy: The rheumatologist's note, with the drugs tried and their result.
      - {use: knee-l36575/fracture, place: Knee criterion 1}
      - id: tumor
        label: A tumor, malignant or not, that is destroying the joint
        place: Knee criterion 1
        find: {notes: knee-tumor, same_side: true}
        section: diagnosis
        satisfy: The pathology or imaging report that places the tumor at this knee.
      - {use: knee-l36575/failed_earlier_surgery, place: Knee criterion 1}

  # The determination gives no cut-off for any scale. Moderate pain is taken to start at 4 of 10.
  - id: pain
    label: Moderate to severe pain, on a standardized scale
    place: Knee criterion 2
    any:
      - id: pain_score
        label: Knee pain of 4 or more out of 10
        place: Knee criterion 2
        find:
          resource: Observation
          codes: pain-score
          about: knee
          notes: knee-pain-score
          same_side: true
          field: value
          at_least: 4
          plausible: [0, 10]
        sentence: Pain in the {side} knee was rated {value} out of 10 {when}.
        satisfy: A pain score for this knee, such as a rating from 0 to 10 or the KOOS pain scale.
      - id: pain_scale
        label: Moderate to severe pain on another scale
        place: Knee criterion 2
        find: {notes: knee-pain-scale, same_side: true}
        satisfy: A pain score for this knee, such as a rating from 0 to 10 or the KOOS pain scale.

  - id: function
    label: Loss of function, on a standardized scale
    place: Knee criterion 2
    any:
      - id: function_scale
        label: A note gives a score that shows lost function
        place: Knee criterion 2
        find: {notes: knee-function-scale, same_side: true}
        satisfy: A KOOS, WOMAC, Oxford or similar score for this knee.
      - id: koos_score
        label: The latest KOOS JR score shows lost function
        place: Knee criterion 2
        find:
          resource: Observation
          codes: koos-jr
          same_side: true
          pick: latest
          field: value
          below: 100
          plausible: [0, 100]
        sentence: The KOOS JR score for the {side} knee was {value} {when}; 100 is full function.
        satisfy: A KOOS, WOMAC, Oxford or similar score for this knee.

  - id: arthritic_changes
    label: Imaging shows advanced arthritic changes
    place: Knee criterion 3
    any:
      - id: xray_grade
        label: An X-ray of Kellgren-Lawrence grade 2 or more
        place: Knee criterion 3
        find:
          resource: Observation
          codes: kellgren-lawrence
          about: knee
          notes: kellgren-lawrence
          same_side: true
          pick: latest
          field: value
          at_least: 2
          plausible: [0, 4]
        sentence: X-ray of the {side} knee {when} showed Kellgren-Lawrence grade {value}.
        satisfy: An X-ray report of this knee that gives the Kellgren-Lawrence grade.
      - id: mri_or_ct
        label: An MRI or CT shows them, where the X-ray is not adequate
        place: Knee criterion 3
        find: {notes: knee-mri-or-ct, same_side: true}
        satisfy: The MRI or CT report, and why the X-ray was not enough.

  - id: conservative_care
    label: Conservative care failed, or the record says why it is not appropriate
    place: Knee criterion 4
    all:
      # The 3 months are typical and no hard limit, so a shorter trial goes to review.
      - id: three_months_of_care
        label: Conservative care brought no improvement, typically over 3 months or more
        place: Knee criterion 4
        find:
          resource: Procedure
          codes: physical-therapy
          about: knee
          notes: knee-failed-care
          same_side: true
          field: outcome
          one_of: unsuccessful
          lasting: 3 months
        section: treatment
        sentence: >-
          The patient had {duration} of {name} for the {side} knee, from {start} to {end},
          which was recorded as {value}.
        satisfy: A signed note that gives what was tried for this knee, how long, and its result.
    unless:
      id: care_ruled_out
      label: The record says why conservative care is, by exception, not appropriate
      place: Knee criterion 4
      find: {notes: knee-care-ruled-out, same_side: true}
      section: treatment
      satisfy: The surgeon's signed reason.

  - id: smoking_history
    label: The smoking history is recorded
    place: Knee criterion 5
    any:
      - id: not_smoking
        label: The patient does not smoke
        place: Knee criterion 5
        find:
          resource: Observation
          codes: tobacco-smoking-status
          notes: does-not-smoke
          pick: latest
          field: value
          one_of: does-not-smoke-now
          contradicted_by: smokes-now
        sentence: Smoking status was recorded as {value} {when}.
        satisfy: Have the smoking status recorded.
      - use: smoking

  - id: smoking_addressed
    label: If the patient smokes, that has been addressed
    place: Knee criterion 5
    when: {use: smoking}
    all:
      - id: smoking_counseling
        label: Counseling on smoking and healing, with the treatment to stop and its outcome
        place: Knee criterion 5
        find: {notes: smoking-risk-counseling}
        section: treatment
        satisfy: A signed note of the counseling, the treatment offered and what came of it.

  - id: diabetes_addressed
    label: If the patient has diabetes, that has been addressed
    place: Knee criterion 5
    when: {use: glucose-monitor-l33822/diabetes, place: Knee criterion 5}
    all:
      - id: diabetes_counseling
        label: Counseling on the risk of diabetes, and efforts to lower blood sugar
        place: Knee criterion 5
        find: {notes: diabetes-risk-counseling}
        section: treatment
        satisfy: A signed note of the counseling, and of what was done to lower blood sugar.

  - id: obesity_addressed
    label: If the patient has obesity, that has been addressed
    place: Knee criterion 5
    when:
      id: obesity
      label: Obesity
      place: Knee criterion 5
      any:
        - id: obesity_diagnosis
          label: A diagnosis of obesity
          place: Knee criterion 5
          find: {resource: Condition, codes: obesity, notes: obese}
          sentence: The patient has a diagnosis of {name}[ ({code})].
          satisfy: Nothing is needed unless the patient has obesity.
        - id: high_bmi
          label: Body mass index of 30 or more
          place: Knee criterion 5
          find:
            resource: Observation
            codes: bmi
            computed: bmi
            notes: bmi
            pick: latest
            field: value
            at_least: 30 kg/m2
            plausible: [10 kg/m2, 200 kg/m2]
          sentence: Body mass index was {value} {when}.
          satisfy: A current height and weight.
    all:
      - id: obesity_counseling
        label: Counseling on the risk of obesity, and efforts to lose weight
        place: Knee criterion 5
        find: {notes: obesity-risk-counseling}
        section: treatment
        satisfy: A signed note of the counseling, and of what was done to lose weight.

  # The determination excludes a "local or systemic" infection. These four are taken to be meant.
  - {use: knee-l36575/no_joint_infection, place: Limitations}
  - {use: knee-l36575/no_urinary_or_dental_infection, place: Limitations}
  - use: knee-l36575/no_skin_infection
    label: No skin infection or open wound at the site
    place: Limitations
  - {use: knee-l36575/no_leg_infection, place: Limitations}
  - {use: knee-l36575/no_neurological_disease, place: Limitations}

  - id: no_neuropathic_arthritis
    label: No neuropathic arthritis
    place: Limitations
    absent: {resource: Condition, codes: neuropathic-arthritis, notes: neuropathic-arthritis}
    sentence: No neuropathic arthritis of the hip or knee was found in the records searched.
    satisfy: If the entry is wrong or concerns another joint, dismiss it and say so.

  - id: no_paralysis
    label: No quadriplegia, lasting weakness without pain, or immature skeleton
    place: Limitations
    absent: {resource: Condition, codes: quadriplegia, notes: paralysis-or-immature-skeleton}
    sentence: >-
      No quadriplegia, permanent muscle weakness or skeletal immaturity was found in the records
      searched.
    satisfy: If the entry is wrong or out of date, dismiss it and say so.

---
chart:
  order: {side: right}
  arthritis: {Condition: icd10cm M17.11, when: 3 years ago}
  pain: {note: "Right knee pain is 7/10.", confirm: pain_score}
  function: {note: "Right knee: KOOS JR score 42.", confirm: function_scale}
  xray: {note: "X-ray, right knee: Kellgren-Lawrence grade 2.", confirm: xray_grade}
  care:
    note: "Right knee: no relief after 3 months of physical therapy and naproxen."
    confirm: three_months_of_care
  smoking: {Observation: loinc 72166-2, value: snomed 266919005}
cases:
  - {name: grade 2 and 3 months of failed care, expect: ready}
  - name: 6 weeks of failed care
    with: {care: {note: "Right knee: no relief after 6 weeks of physical therapy.", confirm: []}}
    expect: {decision: review, three_months_of_care: unknown}
  - name: 3 months of therapy, recorded as unsuccessful
    without: [care]
    with:
      therapy:
        {Procedure: cpt 97110, reason: icd10cm M17.11, outcome: snomed 385671000, for: 3 months}
    expect: ready
  - name: 12 weeks are not 3 months
    without: [care]
    with:
      therapy:
        {Procedure: cpt 97110, reason: icd10cm M17.11, outcome: snomed 385671000, for: 12 weeks}
    expect: {decision: review, three_months_of_care: unknown}
  - name: 6 weeks of therapy, recorded as unsuccessful
    without: [care]
    with:
      therapy:
        {Procedure: cpt 97110, reason: icd10cm M17.11, outcome: snomed 385671000, for: 6 weeks}
    expect: {decision: review, three_months_of_care: unknown}
  - name: a reason to skip conservative care
    with:
      care:
        note: "Right knee has collapsed, so conservative care is not appropriate."
        confirm: care_ruled_out
    expect: ready
  - name: grade 1, and no other imaging
    with: {xray: {note: "X-ray, right knee: Kellgren-Lawrence grade 1."}}
    expect: {decision: review, xray_grade: not_met}
  - name: an MRI in place of the X-ray
    with:
      xray: {note: "MRI right knee: subchondral cysts and large osteophytes.", confirm: mri_or_ct}
    expect: ready
  - name: pain with no scale
    with: {pain: {note: "Right knee pain is severe.", confirm: []}}
    expect: {decision: review, pain: unknown}
  - name: coded scores
    without: [pain, function]
    with:
      rating: {Observation: loinc 72514-3, value: 4, site: snomed 6757004}
      koos: {Observation: loinc 82332-8, value: 42, side: right}
    expect: ready
  - name: a pain score that is not tied to the knee
    without: [pain]
    with: {rating: {Observation: loinc 72514-3, value: 8}}
    expect: {decision: review, pain_score: unknown}
  - name: rheumatoid arthritis that drugs did not control
    without: [arthritis]
    with:
      rheumatology:
        note: "Rheumatoid arthritis has failed methotrexate and Humira."
        confirm: inflammatory_arthritis
    expect: ready
  - {name: no smoking history, without: [smoking], expect: {decision: review, not_smoking: unknown}}
  - name: a note says never smoker
    without: [smoking]
    with: {history: {note: "Social history: never smoker.", confirm: not_smoking}}
    expect: ready
  - name: a note denies tobacco
    without: [smoking]
    with: {history: {note: "Denies tobacco use.", confirm: not_smoking}}
    expect: ready
  - name: a smoker, not counseled
    with: {smoking: {value: snomed 449868002}}
    expect: {decision: review, smoking_counseling: unknown}
  - name: a smoker, counseled
    with:
      smoking: {value: snomed 449868002}
      talk:
        note: "Counseled on smoking and wound healing; down to 2 a day on Chantix."
        confirm: smoking_counseling
    expect: ready
  - name: diabetes, not counseled
    with: {diabetes: {Condition: icd10cm E11.9}}
    expect: {decision: review, diabetes_counseling: unknown}
  - name: diabetes, counseled
    with:
      diabetes: {Condition: icd10cm E11.9}
      talk:
        note: "Discussed the infection risk with diabetes; metformin was increased."
        confirm: diabetes_counseling
    expect: ready
  - {name: BMI 29.9, with: {bmi: {Observation: loinc 39156-5, value: 29.9 kg/m2}}, expect: ready}
  - name: BMI 30, not counseled
    with: {bmi: {Observation: loinc 39156-5, value: 30 kg/m2}}
    expect: {decision: review, obesity_counseling: unknown}
  - name: BMI 45 is no bar, once counseled
    with:
      bmi: {Observation: loinc 39156-5, value: 45 kg/m2}
      talk:
        note: "Counseled on the surgical risks of obesity; she has lost 6 kg."
        confirm: obesity_counseling
    expect: ready
  - {name: active urinary infection, with: {uti: {Condition: icd10cm N39.0}}, expect: not_met}
  - {name: neuropathic arthritis, with: {charcot: {Condition: icd10cm M14.661}}, expect: not_met}
  - {name: quadriplegia, with: {paralysis: {Condition: icd10cm G82.50}}, expect: not_met}
