id: lumbar-mri-l34220
title: "LCD L34220: lumbar MRI, with the limits of NCD 220.2"
version: 40
issuer: Noridian Healthcare Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=34220&ver=40
criteria_as_of: 2026-08-01
effective: 2025-10-23
payers: [medicare, medicare-advantage]
states: [WA, AK, AS, AZ, CA, GU, HI, ID, MP, MT, ND, NV, OR, SD, UT, WY]
services:
  72148: a lumbar MRI without contrast
  72149: a lumbar MRI with contrast
  72158: a lumbar MRI before and after contrast
diagnoses: [low-back-pain, lumbar-radiculopathy, sciatica, lumbar-stenosis, lumbar-spondylosis,
            lumbar-disc-disease, post-laminectomy-syndrome, cord-or-cauda-compression,
            spinal-infection, spinal-tumor, vertebral-fracture, cancer-that-may-spread]
notes_within: 2 years

criteria:
  - id: indication
    label: A red flag, or a month of symptoms despite treatment
    place: Coverage indications
    any:
      - id: persistent_symptoms
        label: Symptoms persist despite conservative care
        place: Coverage indications, conditions without a red flag
        all:
          - id: symptom_duration
            label: Symptoms for 4 weeks or more
            place: Coverage indications, conditions without a red flag
            find:
              resource: Condition
              codes: [low-back-pain, sciatica, neurogenic-claudication]
              notes: back-or-leg-pain
              lasting: 4 weeks
            section: diagnosis
            sentence: The patient's {name} began {when}.
            satisfy: A signed note that says how long the symptoms have lasted.
          - id: failed_care
            label: No response to 4 weeks of conservative care
            place: Coverage indications, conditions without a red flag
            find: {notes: back-failed-care, lasting: 4 weeks}
            section: treatment
            satisfy: A signed note that gives the care tried, its length and its result.
          # With a red flag the disc disease is not uncomplicated, so only this pathway asks.
          - id: procedure_considered
            label: Surgery or an injection is being considered
            place: Coverage indications, uncomplicated disc disease
            when:
              id: disc_disease
              label: Disc degeneration or herniation
              place: Coverage indications, uncomplicated disc disease
              find: {resource: Condition, codes: lumbar-disc-disease, notes: lumbar-disc-disease}
              section: diagnosis
              sentence: The patient has an active diagnosis of {name}[ ({code})].
              satisfy: A diagnosis of disc disease, if the patient has one.
            find: {notes: back-procedure-considered}
            section: treatment
            satisfy: A signed note that names the operation or injection in view.

      - id: red_flag
        label: A red flag, such as a nerve deficit, fever, trauma or immune suppression
        place: Coverage indications, red flags
        find:
          resource: Condition
          codes: [cord-or-cauda-compression, lumbar-radiculopathy, spinal-infection,
                  immune-suppression]
          notes: [lumbar-nerve-deficit, back-warning-signs, back-trauma, spinal-infection-risk]
        section: diagnosis
        sentence: The patient has an active diagnosis of {name}[ ({code})].
        satisfy: A signed history and examination that record the red flag, if there is one.

      - id: cancer_history
        label: A history of cancer
        place: Coverage indications, red flags
        find:
          resource: Condition
          codes: [cancer-that-may-spread, past-cancer-that-may-spread]
          notes: cancer-history
          ever: true
        section: diagnosis
        sentence: The patient has a history of {name}[ ({code})].
        satisfy: The cancer on the problem list or in a signed history, if the patient has had one.

  - id: affects_treatment
    label: The result will affect the choice of treatment
    place: Coverage indications, medical decision-making
    find: {notes: mri-guides-treatment}
    attest: true
    section: treatment
    satisfy: A signed note, or the ordering clinician's statement, of what depends on the result.

  # The determination sets no limit on how old the other study may be.
  - id: not_a_duplicate
    label: A reason for an MRI as well as a CT
    place: Coverage indications, duplicate studies
    when:
      id: earlier_ct
      label: An earlier CT of the lumbar spine
      place: Coverage indications, duplicate studies
      find: {resource: Procedure, codes: lumbar-ct, notes: lumbar-ct}
      sentence: The patient had {name} {when}.
      satisfy: The CT report, if there is one.
    find: {notes: ct-not-enough}
    satisfy: A signed note that says what the CT left unanswered, or what has changed since.

  - id: no_aneurysm_clip
    label: No metal clip on an aneurysm
    place: NCD 220.2, section C.2
    absent:
      resource: [Condition, Procedure]
      codes: aneurysm-clip
      notes: aneurysm-clip
      ever: true
    sentence: No aneurysm clip was found in the records searched.
    satisfy: Medicare does not cover MRI with a metal aneurysm clip.

  # The national rule excludes it and the local one leaves it to the doctor, so a person decides.
  - id: not_pregnant
    label: Not pregnant
    place: NCD 220.2, section C.1, and the LCD's contraindications
    missing: review
    absent:
      resource: Condition
      codes: current-pregnancy
      notes: pregnant-now
      stale_after: 10 months
    sentence: No current pregnancy was found in the records searched.
    satisfy: Ask the contractor. The national rule does not cover MRI during a viable pregnancy.

  - id: device_safe
    label: The heart device is labeled for MRI, or the scan follows Medicare's safeguards
    place: NCD 220.2, section B.3
    when:
      id: heart_device
      label: An implanted pacemaker or defibrillator
      place: NCD 220.2, section B.3
      find:
        resource: Condition
        codes: pacemaker-or-defibrillator-in-place
        notes: pacemaker-or-defibrillator-in-place
        status_optional: true
      sentence: The patient has {name}[ ({code})].
      satisfy: The device on the problem list, if the patient has one.
    find: {notes: device-safe-for-mri}
    attest: true
    satisfy: >-
      A record that the device is labeled for MRI. Otherwise, a statement that the scan is at 1.5 T
      in normal mode, that no lead is fractured, epicardial or abandoned, and that the facility
      follows the NCD's checklist.

  - id: no_contrast_allergy
    label: No allergy to contrast
    place: Contraindications and limitations
    only_for: [72149, 72158]
    missing: review
    absent: {resource: Condition, codes: contrast-allergy, status_optional: true}
    sentence: No diagnosis of an allergy to contrast was found in the records searched.
    satisfy: If the allergy is to another kind of contrast, dismiss the entry and say so.

  - id: no_claustrophobia
    label: No claustrophobia that would prevent the scan
    place: NCD 220.2, section C.1
    missing: advisory
    absent: {resource: Condition, codes: claustrophobia}
    sentence: No diagnosis of claustrophobia was found in the records searched.
    satisfy: Check how the patient will get through the scan.
---
chart:
  order: {code: 72148}
  pain: {Condition: icd10cm M54.50, when: 2 months ago}
  care:
    note: "Low back pain has not improved after 4 weeks of physical therapy and ibuprofen."
    confirm: failed_care
  plan: {note: "Will obtain a lumbar MRI to guide further treatment.", confirm: affects_treatment}
cases:
  - {name: four weeks of failed care, expect: {decision: ready, persistent_symptoms: met}}
  - name: three weeks of failed care
    with: {care: {note: "Low back pain has not improved after 3 weeks of physical therapy."}}
    expect: {decision: review, failed_care: unknown}
  - name: symptoms for 26 days
    with: {pain: {when: 26 days ago}}
    expect: {decision: review, symptom_duration: unknown, ready_on: in 2 days}
  - name: a referral is not therapy
    with: {care: {note: "Referred to physical therapy for 6 weeks for low back pain.", confirm: []}}
    expect: {decision: review, failed_care: unknown}
  - name: past cancer needs no wait
    without: [care]
    with: {pain: {when: 3 days ago}, cancer: {Condition: icd10cm Z85.3, when: 6 years ago}}
    expect: {decision: ready, cancer_history: met}
  - name: a basal cell skin cancer is no red flag
    without: [care]
    with: {cancer: {Condition: icd10cm C44.311}}
    expect: {decision: review, cancer_history: unknown}
  - name: a red flag in a note
    without: [care]
    with:
      exam: {note: "Low back pain with new saddle anesthesia. Denies fever.", confirm: red_flag}
    expect: {decision: ready, red_flag: met}
  - name: radiculopathy is nerve-root compromise
    without: [care]
    with:
      root: {Condition: snomed 128196005}
      exam: {note: "Low back pain. Denies fever, chills and IV drug use.", when: 2 days ago}
    expect: {decision: ready, red_flag: met}
  - name: nothing says what the result will change
    without: [plan]
    expect: {decision: review, affects_treatment: unknown}
  - name: disc disease with no procedure in view
    with: {disc: {Condition: icd10cm M51.26}}
    expect: {decision: review, procedure_considered: unknown}
  - name: disc disease with an injection in view
    with:
      disc: {Condition: icd10cm M51.26}
      next:
        note: "Considering a lumbar epidural injection."
        confirm: procedure_considered
    expect: ready
  - name: an earlier CT with no reason for both
    with: {ct: {Procedure: cpt 72131, when: 3 weeks ago}}
    expect: {decision: review, not_a_duplicate: unknown}
  - name: an inconclusive CT
    with:
      ct: {Procedure: cpt 72131, when: 3 weeks ago}
      why: {note: "The lumbar CT was inconclusive.", confirm: not_a_duplicate}
    expect: ready
  - name: an aneurysm clip
    with: {history: {note: "PSH: cerebral aneurysm clipping in 1994.", confirm: no_aneurysm_clip}}
    expect: {decision: not_met, no_aneurysm_clip: not_met}
  - name: a clean safety screen
    with: {screen: {note: "No pacemaker or aneurysm clips. She is not pregnant."}}
    expect: ready
  - name: pregnancy goes to a person
    with: {patient: {age: 34}, pregnancy: {Condition: snomed 72892002, when: 2 months ago}}
    expect: {decision: review, not_pregnant: not_met}
  - name: a pacemaker of unknown labeling
    with: {device: {Condition: icd10cm Z95.0}}
    expect: {decision: review, device_safe: unknown}
  - name: a pacemaker labeled for MRI
    with:
      device: {Condition: icd10cm Z95.0}
      check: {note: "Her pacemaker and leads are MRI conditional.", confirm: device_safe}
    expect: ready
  - name: a contrast allergy, without contrast
    with: {allergy: {Condition: icd10cm Z91.041}}
    expect: ready
  - name: a contrast allergy, with contrast
    with: {order: {code: 72158}, allergy: {Condition: icd10cm Z91.041}}
    expect: {decision: review, no_contrast_allergy: not_met}
