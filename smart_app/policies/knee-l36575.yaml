id: knee-l36575
title: "LCD L36575: total knee replacement (Noridian)"
version: 21
issuer: Noridian Healthcare Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=36575&ver=21
criteria_as_of: 2026-08-01
effective: 2025-11-06
payers: [medicare, medicare-advantage]
states: [WA, AK, AS, AZ, CA, GU, HI, ID, MP, MT, ND, NV, OR, SD, UT, WY]
services:
  27447: total knee replacement  # a revision has criteria of its own, which are not here
diagnoses: [knee, fracture-at-knee, joint-replacement-reasons]
site: knee

criteria:
  - id: indication
    label: Advanced joint disease, or another listed reason to replace the knee
    place: Indications
    any:
      - id: advanced_disease
        label: Advanced joint disease
        place: Indications, advanced joint disease
        all:
          - id: imaging
            label: Imaging shows narrowing, spurs, cysts, sclerosis, subluxation or necrosis
            place: Indications, advanced joint disease, first item
            find: {notes: knee-imaging, same_side: true}
            satisfy: >-
              The X-ray report of this knee. An MRI counts where the X-ray is not adequate,
              and a CT where the MRI is not.

          - id: pain_or_disability
            label: Pain or loss of function, from arthritis or an injury
            place: Indications, advanced joint disease, second item
            find: {notes: knee-pain-or-disability, same_side: true}
            section: diagnosis
            satisfy: A signed note that describes this knee's pain, or what it prevents.

          # The determination sets no least length.
          - id: failed_conservative_care
            label: At least one treatment short of surgery was unsuccessful
            place: Indications, advanced joint disease, third item
            find:
              resource: Procedure
              codes: physical-therapy
              about: knee
              same_side: true
              field: outcome
              one_of: unsuccessful
              notes: knee-failed-care
            unless:
              id: care_unsuitable
              label: The record says why treatment short of surgery is not appropriate
              place: Indications, advanced joint disease, third item
              find: {notes: knee-care-unsuitable, same_side: true}
              section: treatment
              satisfy: The surgeon's reason, such as bone on bone or a severe deformity.
            section: treatment
            sentence: A course of {name} for the {side} knee, dated {when}, was recorded as {value}.
            satisfy: >-
              A signed note that gives what was tried for this knee and its result: a pain drug,
              exercise, therapy, a cane or brace, weight loss or an injection.

      - id: failed_earlier_surgery
        label: An osteotomy or a partial knee replacement has failed
        place: Indications, other listed conditions
        find: {notes: failed-knee-surgery, same_side: true}
        section: diagnosis
        satisfy: A signed note that names the earlier operation on this knee, and how it failed.

      # The year is our limit, not the contractor's: healed fractures stay on problem lists.
      - id: fracture
        label: A fracture of the distal femur or proximal tibia, documented in the last year
        place: Indications, other listed conditions
        find:
          resource: Condition
          codes: fracture-at-knee
          notes: fracture-at-knee
          same_side: true
          within: 1 year
        section: diagnosis
        sentence: The patient has {name} on the {side} side[ ({code})][, with onset {onset}].
        satisfy: The diagnosis or the imaging report of the fracture, with its side.

      # The codes for these two name a bone or a limb, and never the knee.
      - id: malignancy
        label: A malignancy in or next to the knee
        place: Indications, other listed conditions
        find: {notes: knee-cancer, same_side: true}
        section: diagnosis
        satisfy: The pathology or imaging report that places the tumor at this knee.

      - id: osteonecrosis
        label: Avascular necrosis of the knee
        place: Indications, other listed conditions
        find: {notes: knee-necrosis, same_side: true}
        section: diagnosis
        satisfy: The imaging report or a signed note that gives this diagnosis for this knee.

  # The 3 months are our limit: an older infection that is still marked active goes to a person.
  - id: no_joint_infection
    label: No active infection of the joint or the blood
    place: Limitations, first item
    absent:
      resource: Condition
      codes: [joint-infection, systemic-infection]
      notes: joint-infection
      stale_after: 3 months
    sentence: No active joint infection or bacteremia was found in the records searched.
    satisfy: Treat the infection first. If it is over, have it marked as resolved.

  - id: no_urinary_or_dental_infection
    label: No active urinary or dental infection
    place: Limitations, second item
    absent:
      resource: Condition
      codes: [urinary-infection, dental-infection]
      notes: urinary-or-dental-infection
      stale_after: 3 months
    sentence: No active urinary or dental infection was found in the records searched.
    satisfy: Treat the infection first. If it is over, have it marked as resolved.

  - id: no_skin_infection
    label: No skin infection or open wound at the site, recurrent staph infections apart
    place: Limitations, third item
    absent:
      resource: Condition
      codes: knee-skin-infection
      notes: skin-infection
      same_side: true
      stale_after: 3 months
    sentence: >-
      No active skin infection or open wound at this knee was found in the records searched.
    satisfy: Let the skin heal first. If it has healed, have the entry marked as resolved.

  - id: no_leg_infection
    label: No diagnosis of a skin infection or wound on this leg that may lie at the site
    place: Limitations, third item
    missing: review
    absent: {resource: Condition, codes: leg-skin-infection, same_side: true, stale_after: 3 months}
    sentence: >-
      No active diagnosis of cellulitis, abscess or ulcer of this leg was found in the records
      searched.
    satisfy: Ask the surgeon whether it lies at the site. If it does not, dismiss it and say so.

  - id: no_neurological_disease
    label: No rapidly progressive neurological disease
    place: Limitations, fourth item
    absent:
      resource: Condition
      codes: rapid-neurological-disease
      notes: progressive-neurological-disease
    sentence: No rapidly progressive neurological disease was found in the records searched.
    satisfy: If the disease is slow or stable, have the clinician record that, and dismiss it.

  - id: caution
    label: Any relative contraindication is explained
    place: Limitations, relative contraindications
    when:
      id: relative_contraindication
      label: An insufficient extensor mechanism, rapid bone destruction or neuropathic arthritis
      place: Limitations, relative contraindications
      find:
        resource: Condition
        codes: neuropathic-arthritis
        notes: knee-relative-contraindication
        same_side: true
      section: diagnosis
      sentence: The patient has {name} on the {side} side[ ({code})].
      satisfy: Nothing is needed unless the patient has one of these.
    all:
      - id: rationale
        label: The record says why surgery goes ahead despite a relative contraindication
        place: Limitations, relative contraindications
        find: {notes: reason-to-operate-anyway}
        satisfy: The surgeon's signed reason for operating despite it.

---
chart:
  order: {side: right}
  xray:
    note: "X-ray, right knee: medial joint space narrowing with osteophytes."
    confirm: imaging
  pain: {note: "Right knee pain limits walking to one block.", confirm: pain_or_disability}
  care:
    note: "Right knee: no relief after 6 weeks of physical therapy and naproxen."
    confirm: failed_conservative_care
cases:
  - {name: 6 weeks of failed care, expect: ready}
  - name: nothing counts until it is confirmed
    with: {xray: {confirm: []}, pain: {confirm: []}, care: {confirm: []}}
    expect: {decision: review, imaging: unknown, failed_conservative_care: unknown}
  - name: a diagnosis is not an X-ray
    without: [xray]
    with: {arthritis: {Condition: icd10cm M17.11}}
    expect: {decision: review, imaging: unknown}
  - name: a prescription is not a failed trial
    without: [care]
    with: {drug: {MedicationRequest: naproxen, reason: icd10cm M17.11}}
    expect: {decision: review, failed_conservative_care: unknown}
  - name: therapy recorded as unsuccessful
    without: [care]
    with:
      therapy: {Procedure: snomed 91251008, reason: icd10cm M17.11, outcome: snomed 385671000}
    expect: ready
  - name: therapy with no outcome
    without: [care]
    with: {therapy: {Procedure: snomed 91251008, reason: icd10cm M17.11, for: 12 weeks}}
    expect: {decision: review, failed_conservative_care: unknown}
  - name: therapy for the other knee
    without: [care]
    with:
      therapy: {Procedure: snomed 91251008, reason: icd10cm M17.12, outcome: snomed 385671000}
    expect: {decision: review, failed_conservative_care: unknown}
  - name: a reason to skip conservative care
    with:
      care:
        note: "Right knee is bone on bone, so conservative care is not appropriate."
        confirm: care_unsuitable
    expect: {decision: ready, failed_conservative_care: not_applicable}
  - name: a fracture is enough by itself
    without: [xray, pain, care]
    with: {fracture: {Condition: icd10cm S82.141A, side: right}}
    expect: {decision: ready, fracture: met}
  - name: an old fracture left on the problem list
    without: [xray, pain, care]
    with: {fracture: {Condition: icd10cm S82.141A, side: right, when: 6 years ago}}
    expect: review
  - name: a failed partial replacement is enough by itself
    without: [xray, pain, care]
    with: {uka: {note: "Failed medial UKA of the right knee.", confirm: failed_earlier_surgery}}
    expect: ready
  - name: a malignancy is enough by itself
    without: [xray, pain, care]
    with: {biopsy: {note: "Osteosarcoma of the right distal femur.", confirm: malignancy}}
    expect: ready
  - name: osteonecrosis is enough by itself
    without: [xray, pain, care]
    with: {mri: {note: "MRI right knee: AVN of the medial condyle.", confirm: osteonecrosis}}
    expect: ready
  - name: active urinary infection
    with: {infection: {Condition: icd10cm N39.0}}
    expect: {decision: not_met, no_urinary_or_dental_infection: not_met}
  - name: resolved urinary infection
    with: {infection: {Condition: icd10cm N39.0, status: resolved}}
    expect: ready
  - name: an old urinary infection that nobody closed
    with: {infection: {Condition: icd10cm N39.0, when: 2 years ago}}
    expect: {decision: review, no_urinary_or_dental_infection: unknown}
  - name: that entry, dismissed
    with:
      infection:
        {Condition: icd10cm N39.0, when: 2 years ago, dismiss: no_urinary_or_dental_infection}
    expect: ready
  - name: a note suggests a dental infection
    with: {dentist: {note: "Has a dental abscess, on amoxicillin."}}
    expect: {decision: review, no_urinary_or_dental_infection: unknown}
  - name: an ordinary examination raises no exclusion
    with: {exam: {note: "No UTI symptoms. Right knee: skin intact, quadriceps weakness 4/5."}}
    expect: ready
  - {name: bacteremia, with: {infection: {Condition: icd10cm R78.81}}, expect: not_met}
  - name: an open wound on this knee
    with: {wound: {Condition: icd10cm S81.001A, side: right}}
    expect: {decision: not_met, no_skin_infection: not_met}
  - name: an open wound on the other knee
    with: {wound: {Condition: icd10cm S81.002A, side: left}}
    expect: ready
  - name: cellulitis somewhere on this leg
    with: {infection: {Condition: icd10cm L03.115, side: right}}
    expect: review
  - {name: ALS, with: {als: {Condition: icd10cm G12.21, when: 1 year ago}}, expect: not_met}
  - name: a relative contraindication with no rationale
    with: {charcot: {Condition: icd10cm M14.661, side: right}}
    expect: {decision: review, rationale: unknown}
  - name: a relative contraindication with a rationale
    with:
      charcot: {Condition: icd10cm M14.661, side: right}
      plan: {note: "The benefits of a hinged implant outweigh the risks.", confirm: rationale}
    expect: {decision: ready, rationale: met}
