id: knee-l36007
title: "LCD L36007: total knee replacement (Novitas)"
version: 65
issuer: Novitas Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=36007&ver=65
criteria_as_of: 2026-08-01
effective: 2019-11-14
payers: [medicare, medicare-advantage]
states: [PA, AR, CO, DC, DE, LA, MD, MS, NJ, NM, OK, TX]
services:
  27447: total knee replacement  # the determination's hip criteria are not here
diagnoses: [knee, fracture-at-knee, joint-replacement-reasons]
site: knee

criteria:
  - id: indications
    label: Three or more of the five indications
    place: Covered indications, knee
    at_least: 3
    of:
      - {use: knee-l36575/imaging, place: "Covered indications, knee, first item"}
      - {use: knee-l40232/three_months_of_care, place: "Covered indications, knee, second item"}

      - id: pain_with_disability
        label: Pain that limits daily activities, though the plan of care is followed
        place: Covered indications, knee, third item
        find: {notes: knee-disability, same_side: true}
        section: diagnosis
        satisfy: A signed note of the daily activities that this knee's pain limits despite care.

      - id: structural_abnormality
        label: A distinct structural abnormality
        place: Covered indications, knee, fourth item
        any:
          - {use: knee-l36575/fracture, place: "Covered indications, knee, fourth item"}
          - {use: knee-l36575/malignancy, place: "Covered indications, knee, fourth item"}
          - {use: knee-l36575/osteonecrosis, place: "Covered indications, knee, fourth item"}
          - id: rheumatic_damage
            label: Rheumatologic changes that rule out rehabilitation
            place: Covered indications, knee, fourth item
            find: {notes: rheumatic-knee-damage, same_side: true}
            section: diagnosis
            satisfy: A signed note of the changes, and of why rehabilitation cannot help.

      - id: failed_replacement
        label: An earlier replacement or osteotomy of this knee has failed
        place: Covered indications, knee, fifth item
        find: {notes: failed-knee-replacement, same_side: true}
        section: diagnosis
        satisfy: A signed note that names the earlier operation on this knee, and how it failed.

  - {use: knee-l36575/no_joint_infection, place: Limitations}
  - use: knee-l40232/no_skin_infection
  - {use: knee-l36575/no_leg_infection, place: Limitations}

  # A diagnosis does not show that it causes the symptoms, so a person decides.
  - id: no_neurological_cause
    label: No progressive neurological disease that causes the pain, instability or disability
    place: Limitations
    missing: review
    absent:
      resource: Condition
      codes: [rapid-neurological-disease, progressive-neurological-disease]
      notes: progressive-neurological-disease
    sentence: No progressive neurological disease was found in the records searched.
    satisfy: Ask the surgeon whether it causes the symptoms. If it does not, dismiss it and say so.

  - id: surgeon_qualified
    label: The surgeon is trained in the operation, and board certified or eligible
    place: Provider qualifications
    missing: advisory
    attest: true
    satisfy: Keep the surgeon's credentials on file.

---
chart:
  order: {side: right}
  xray:
    note: "X-ray, right knee: medial joint space narrowing with osteophytes."
    confirm: imaging
  pain:
    note: "Right knee pain limits daily activities despite a cane."
    confirm: pain_with_disability
  care:
    note: "Right knee: no relief after 4 months of physical therapy and naproxen."
    confirm: three_months_of_care
cases:
  - {name: three of five, expect: ready}
  - {name: two of five, without: [care], expect: {decision: review, indications: unknown}}
  - name: 6 weeks of failed care
    with: {care: {note: "Right knee: no relief after 6 weeks of physical therapy.", confirm: []}}
    expect: {decision: review, three_months_of_care: unknown}
  - name: a fracture as the third
    without: [care]
    with: {fracture: {Condition: icd10cm S72.401A, side: right}}
    expect: {decision: ready, structural_abnormality: met}
  - name: a fracture alone is not enough
    without: [xray, pain, care]
    with: {fracture: {Condition: icd10cm S72.401A, side: right}}
    expect: review
  - name: two structural abnormalities count as one
    without: [pain, care]
    with:
      fracture: {Condition: icd10cm S72.401A, side: right}
      mri: {note: "MRI right knee: osteonecrosis of the medial condyle.", confirm: osteonecrosis}
    expect: {decision: review, indications: unknown}
  - name: a failed partial replacement as the third
    without: [care]
    with: {uka: {note: "Failed medial UKA of the right knee.", confirm: failed_replacement}}
    expect: ready
  - {name: septic arthritis, with: {infection: {Condition: icd10cm M00.861}}, expect: not_met}
  - name: this contractor does not list urinary infection
    with: {infection: {Condition: icd10cm N39.0}}
    expect: ready
  - {name: Parkinson's disease, with: {disease: {Condition: icd10cm G20.A1}}, expect: review}
  - name: Parkinson's disease that is not the cause
    with: {disease: {Condition: icd10cm G20.A1, dismiss: no_neurological_cause}}
    expect: ready
