id: hip-l34163
title: "LCD L34163: total hip replacement (Noridian)"
version: 33
issuer: Noridian Healthcare Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=34163&ver=33
criteria_as_of: 2026-08-01
effective: 2025-11-06
payers: [medicare, medicare-advantage]
states: [WA, AK, AS, AZ, CA, GU, HI, ID, MP, MT, ND, NV, OR, SD, UT, WY]
services:
  27130: total hip replacement  # a revision has criteria of its own, which are not here
  27132: total hip replacement after an earlier hip operation
diagnoses: [hip, fracture-at-hip, femoral-head-necrosis, joint-replacement-reasons]
site: hip

criteria:
  - id: indication
    label: Advanced joint disease, or another listed reason to replace the hip
    place: Indications
    any:
      - id: advanced_disease
        label: Advanced joint disease
        place: Indications, advanced joint disease
        all:
          - id: imaging
            label: Imaging shows severe narrowing, spurs, cysts, sclerosis, subluxation or necrosis
            place: Indications, advanced joint disease, first item
            find: {notes: hip-imaging, same_side: true}
            satisfy: >-
              The X-ray report of this hip. An MRI counts where the X-ray is not adequate,
              and a CT where the MRI is not.

          - id: pain_or_disability
            label: Pain that the best conservative care does not control, or loss of function
            place: Indications, advanced joint disease, second item
            find: {notes: hip-pain-or-disability, same_side: true}
            section: diagnosis
            satisfy: A signed note that describes this hip's pain, or what it prevents.

          - id: failed_conservative_care
            label: At least one treatment short of surgery was unsuccessful
            place: Indications, advanced joint disease, third item
            find:
              resource: Procedure
              codes: physical-therapy
              about: hip
              same_side: true
              field: outcome
              one_of: unsuccessful
              notes: hip-failed-care
            unless:
              id: care_unsuitable
              label: The record says why treatment short of surgery is not appropriate
              place: Indications, advanced joint disease, third item
              find: {notes: hip-care-unsuitable, same_side: true}
              section: treatment
              satisfy: The surgeon's reason, such as bone on bone or a severe deformity.
            section: treatment
            sentence: A course of {name} for the {side} hip, dated {when}, was recorded as {value}.
            satisfy: >-
              A signed note that gives what was tried for this hip and its result: a pain drug,
              exercise, therapy, a cane or walker, weight loss or an injection.

      - id: malignancy
        label: A malignancy of the joint, in the pelvis or the proximal femur
        place: Indications, other listed conditions
        find: {notes: hip-cancer, same_side: true}
        section: diagnosis
        satisfy: The pathology or imaging report that places the tumor at this hip.

      - id: osteonecrosis
        label: Osteonecrosis of the femoral head
        place: Indications, other listed conditions
        find:
          resource: Condition
          codes: femoral-head-necrosis
          notes: hip-necrosis
          same_side: true
        section: diagnosis
        sentence: The patient has {name} on the {side} side[, with onset {onset}].
        satisfy: The imaging report or a signed note that gives this diagnosis for this hip.

      # The year is our limit, not the contractor's: healed fractures stay on problem lists.
      - id: fracture
        label: A fracture of the femoral neck or acetabulum, documented in the last year
        place: Indications, other listed conditions
        find:
          resource: Condition
          codes: fracture-at-hip
          notes: fracture-at-hip
          same_side: true
          within: 1 year
        section: diagnosis
        sentence: The patient has {name} on the {side} side[ ({code})][, with onset {onset}].
        satisfy: The diagnosis or the imaging report of the fracture, with its side.

      - id: failed_fracture_care
        label: A hip fracture did not unite, united badly, or its surgery failed
        place: Indications, other listed conditions
        find: {notes: failed-hip-fracture-care, same_side: true}
        section: diagnosis
        satisfy: The imaging report or a signed note that says how the repair failed.

  - use: knee-l36575/no_joint_infection
  - use: knee-l36575/no_urinary_or_dental_infection

  - id: no_skin_infection
    label: No skin infection or open wound at the site, recurrent staph infections apart
    place: Limitations, third item
    absent:
      resource: Condition
      codes: hip-skin-infection
      notes: skin-infection
      same_side: true
      stale_after: 3 months
    sentence: No active skin infection or open wound at this hip was found in the records searched.
    satisfy: Let the skin heal first. If it has healed, have the entry marked as resolved.

  - use: knee-l36575/no_leg_infection

  - id: neurological_limitation
    label: No rapidly progressive neurological disease, unless the femoral neck is displaced
    place: Limitations, fourth item
    all:
      - use: knee-l36575/no_neurological_disease
    unless:
      id: displaced_fracture
      label: A displaced fracture of the femoral neck, documented in the last year
      place: Limitations, fourth item
      find:
        resource: Condition
        codes: displaced-femoral-neck-fracture
        notes: displaced-femoral-neck-fracture
        same_side: true
        within: 1 year
      section: diagnosis
      sentence: The patient has {name} on the {side} side[ ({code})].
      satisfy: The imaging report that calls the fracture displaced.

  - id: caution
    label: Any relative contraindication is explained
    place: Limitations, relative contraindications
    when:
      id: relative_contraindication
      label: Absent or insufficient abductors, rapid bone destruction or neuropathic arthritis
      place: Limitations, relative contraindications
      find:
        resource: Condition
        codes: neuropathic-arthritis
        notes: hip-relative-contraindication
        same_side: true
      section: diagnosis
      sentence: The patient has {name} on the {side} side[ ({code})].
      satisfy: Nothing is needed unless the patient has one of these.
    all:
      - use: knee-l36575/rationale

---
chart:
  order: {side: left}
  xray: {note: "X-ray, left hip: severe joint space narrowing.", confirm: imaging}
  pain: {note: "Left hip pain makes it hard to put on socks.", confirm: pain_or_disability}
  care:
    note: "Left hip: no relief from Celebrex or a cortisone injection."
    confirm: failed_conservative_care
cases:
  - {name: severe narrowing with pain and failed care, expect: ready}
  - name: mild narrowing
    with: {xray: {note: "X-ray, left hip: mild joint space narrowing.", confirm: []}}
    expect: {decision: review, imaging: unknown}
  - name: therapy recorded as unsuccessful
    without: [care]
    with: {therapy: {Procedure: cpt 97110, reason: icd10cm M16.12, outcome: snomed 385671000}}
    expect: ready
  - name: therapy for the knee
    without: [care]
    with: {therapy: {Procedure: cpt 97110, reason: icd10cm M17.12, outcome: snomed 385671000}}
    expect: {decision: review, failed_conservative_care: unknown}
  - name: a femoral neck fracture is enough by itself
    without: [xray, pain, care]
    with: {fracture: {Condition: icd10cm S72.002A, side: left}}
    expect: ready
  - name: a fracture of the other hip
    without: [xray, pain, care]
    with: {fracture: {Condition: icd10cm S72.001A, side: right}}
    expect: review
  - name: osteonecrosis is enough by itself
    without: [xray, pain, care]
    with: {mri: {note: "MRI: AVN of the left femoral head.", confirm: osteonecrosis}}
    expect: ready
  - name: a metastasis is enough by itself
    without: [xray, pain, care]
    with: {ct: {note: "CT: lytic metastasis in the left acetabulum.", confirm: malignancy}}
    expect: ready
  - name: a non-union is enough by itself
    without: [xray, pain, care]
    with: {ct: {note: "Nonunion of the left femoral neck.", confirm: failed_fracture_care}}
    expect: ready
  - {name: active urinary infection, with: {uti: {Condition: icd10cm N39.0}}, expect: not_met}
  - name: a note tells of a wound at the site
    with: {skin: {note: "There is an open wound over the left hip."}}
    expect: {decision: review, no_skin_infection: unknown}
  - {name: ALS, with: {als: {Condition: icd10cm G12.21}}, expect: not_met}
  - name: ALS with a displaced femoral neck fracture
    with: {als: {Condition: icd10cm G12.21}, fracture: {Condition: icd10cm S72.032A, side: left}}
    expect: {decision: ready, neurological_limitation: not_applicable}
  - name: ALS with a fracture that is not displaced
    with: {als: {Condition: icd10cm G12.21}, fracture: {Condition: icd10cm S72.035A, side: left}}
    expect: not_met
  - name: insufficient abductors with no rationale
    with: {exam: {note: "Left hip abductor insufficiency.", confirm: relative_contraindication}}
    expect: {decision: review, rationale: unknown}
