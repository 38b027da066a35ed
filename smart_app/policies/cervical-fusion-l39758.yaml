id: cervical-fusion-l39758
title: "LCD L39758: cervical fusion"
version: 14
issuer: Noridian Healthcare Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=39758&ver=14
criteria_as_of: 2026-08-01
effective: 2025-09-11
payers: [medicare, medicare-advantage]
states: [WA, AK, AS, AZ, CA, GU, HI, ID, MP, MT, ND, NV, OR, SD, UT, WY]
services:
  22551: a neck fusion from the front, with decompression
  22552: a further level of a neck fusion from the front
  22554: a neck fusion from the front
  22548: a fusion of the top of the neck from the front
  22590: a fusion of the skull to the neck from behind
  22595: a fusion of the top two neck vertebrae from behind
  22600: a neck fusion from behind
diagnoses: [cervical-spine-disorders, cervical-fracture-or-dislocation, spinal-tumor,
            spinal-infection]
notes_within: 3 years

blocks:
  - id: daily_activities
    label: Daily activities are affected
    place: Sections A.2, B.2 and C.4
    find: {notes: neck-daily-life}
    satisfy: A signed note that says what the patient can no longer do.

  - id: root_stenosis
    label: MRI or CT shows central, lateral recess or foraminal stenosis at the level of the signs
    place: Section A.4
    find: {notes: cervical-root-stenosis}
    satisfy: The MRI or CT report, with stenosis at the level that the examination points to.

  - id: arm_pain_duration
    label: Arm pain for 12 weeks or more in this episode
    place: Sections A.1 and B.1
    find: {notes: arm-pain, lasting: 12 weeks}
    section: diagnosis
    satisfy: A signed note that says how long this episode of arm pain has lasted.

  - id: exception
    label: An exception to conservative care
    place: Sections A and B, exceptions
    any:
      - id: urgent_deficit
        label: A worsening deficit, disabling weakness, or lost bowel or bladder control
        place: Sections A and B, exceptions
        find: {notes: cervical-urgent-deficit}
        satisfy: A signed examination that records the deficit and its course.
      # The determination names no scale.
      - id: myelopathy_class
        label: Myelopathy of class III or worse
        place: Sections A and B, exceptions
        find: {notes: myelopathy-class, at_least: 3}
        satisfy: A signed note that gives the class and its scale.
      - id: severe_pain
        label: Severe radicular pain that limits daily activities, with imaging to match
        place: Sections A and B, exceptions
        all:
          - id: severe_pain_score
            label: Arm pain of 7 or more out of 10
            place: Sections A and B, exceptions
            find: {notes: arm-pain-score, at_least: 7}
            satisfy: A signed note that rates the arm pain.
          - use: daily_activities
          - use: root_stenosis

  - id: arm_pain
    label: Moderate or severe arm pain that outlasted conservative care
    place: Sections A.1 and B.1
    all:
      - id: arm_pain_score
        label: Arm pain of 4 or more out of 10
        place: Sections A.1 and B.1
        find: {notes: arm-pain-score, at_least: 4}
        section: diagnosis
        satisfy: A signed note that rates the arm pain apart from the neck pain.
      - id: conservative_care
        label: Twelve weeks of pain, and both a drug and a therapy failed
        place: Sections A.1 and B.1, and the definition of conservative therapy
        unless: {use: exception}
        all:
          - use: arm_pain_duration
          - id: failed_drug
            label: A drug failed
            place: Definition of conservative therapy
            find: {notes: neck-failed-drugs}
            section: treatment
            satisfy: A signed note that gives the drug tried and its result.
          - id: failed_therapy
            label: A therapy other than a drug failed
            place: Definition of conservative therapy
            find: {notes: neck-failed-therapy}
            section: treatment
            satisfy: A signed note that gives the therapy or home exercise tried and its result.
      # An exception plainly waives the care. That it waives the 12 weeks too is our reading.
      - id: early_surgery
        label: Under an exception, 12 weeks have passed or the surgeon says why not to wait
        place: Sections A and B, exceptions
        missing: review
        when: {use: exception}
        any:
          - id: cannot_wait
            label: The surgeon states that the exception also rules out waiting 12 weeks
            place: Sections A and B, exceptions
            attest: true
            satisfy: >-
              The surgeon's statement. The policy does not say that an exception waives the
              12 weeks of pain.
          - use: arm_pain_duration

  - id: other_causes_excluded
    label: Other sources of the pain or deficit are ruled out
    place: Sections A.3 and B.4
    find: {notes: other-causes-of-arm-symptoms}
    satisfy: A signed note that says which other causes were considered and ruled out.

  - id: structural_cause
    label: Imaging shows what causes the stenosis
    place: Sections A.4 and B.5
    any:
      - id: disc_or_lesion
        label: Degenerative disc disease, a tumor or changes after infection
        place: Sections A.4 and B.5
        find: {notes: cervical-cause-of-stenosis}
        satisfy: >-
          A report that shows a herniation, a narrowed disc, a disc spur, facet hypertrophy, a
          synovial cyst, a tumor or changes after infection.
      - id: translation
        label: Translation of more than 3.5 mm
        place: Sections A.4 and B.5
        find: {notes: cervical-translation, above: 3.5 mm}
        satisfy: A lateral or flexion-extension X-ray report with the measurement.
      - id: angulation
        label: Angulation of more than 11 degrees between adjacent segments
        place: Sections A.4 and B.5
        find: {notes: cervical-angulation, above: 11 deg}
        satisfy: A lateral or flexion-extension X-ray report with the measurement.

  - id: not_only_neck_pain
    label: The complaint is not axial neck pain alone
    place: Sections A and B, limitations
    absent: {notes: isolated-neck-pain, stale_after: 1 year}
    sentence: No mention of isolated axial neck pain was found in the records searched.
    satisfy: Fusion for chronic neck pain alone is not covered.

criteria:
  - id: indication
    label: A covered reason for fusion
    place: Covered indications
    any:
      - id: nerve_root
        label: Compression of a nerve root
        place: Section A
        all:
          - use: arm_pain
          - use: daily_activities
          - use: other_causes_excluded
          - use: root_stenosis
          - use: structural_cause
          - use: not_only_neck_pain

      # The text joins its five items with OR, OR, AND, AND. We read: one of the first three.
      - id: canal
        label: Stenosis of the spinal canal
        place: Section B
        all:
          - id: canal_symptoms
            label: The stenosis causes symptoms
            place: Sections B.1 to B.3
            any:
              - id: cord_signs
                label: Spastic gait, lost dexterity or trouble with sphincter control
                place: Section B.3
                find: {notes: myelopathy-signs}
                section: diagnosis
                satisfy: A signed examination of gait, hand function and continence.
              - use: daily_activities
              - use: arm_pain
          - use: other_causes_excluded
          - id: central_stenosis
            label: MRI or CT shows central stenosis at the level of the signs
            place: Section B.5
            find: {notes: cervical-canal-stenosis}
            satisfy: The MRI or CT report, with central stenosis at the level of the signs.
          - id: canal_cause
            label: Imaging shows what narrows the canal
            place: Section B.5
            any:
              - use: structural_cause
              - id: cord_or_canal_finding
                label: Cord compression, short pedicles or an ossified posterior ligament
                place: Section B.5
                find: {notes: cervical-cause-of-canal-stenosis}
                satisfy: An MRI or CT report that shows one of these.
          - use: not_only_neck_pain
          - id: not_without_symptoms
            label: The myelopathy is not without symptoms
            place: Section B, limitations
            absent: {notes: myelopathy-without-symptoms, stale_after: 1 year}
            sentence: No mention of myelopathy without symptoms was found in the records searched.
            satisfy: Fusion for myelopathy without symptoms is not covered, whatever the imaging.

      - id: trauma
        label: An injury that needs stabilizing
        place: Section C.1
        all:
          - id: injury
            label: A fracture, dislocation or torn ligament in the neck
            place: Section C.1
            find:
              resource: Condition
              codes: cervical-fracture-or-dislocation
              notes: cervical-injury
            section: diagnosis
            sentence: The patient has an active diagnosis of {name}[ ({code})].
            satisfy: The imaging report or the diagnosis of the injury.
          - id: injury_unstable
            label: It is or is likely to become unstable, or there is a deficit at that level
            place: Section C.1
            find: {notes: cervical-instability-or-deficit}
            satisfy: A signed note that records the instability or the deficit.

      - id: tumor
        label: A tumor that needs stabilizing
        place: Section C.2
        all:
          - id: spinal_tumor
            label: A tumor of the cervical spine or canal
            place: Section C.2
            find: {notes: cervical-tumor}
            section: diagnosis
            satisfy: The imaging or pathology report that places the tumor in the neck.
          - id: tumor_unstable
            label: It or its treatment causes, or is likely to cause, instability or a deficit
            place: Section C.2
            find: {notes: cervical-instability-or-deficit}
            satisfy: A signed note that records the instability or deficit, or why it is expected.

      - id: infection
        label: An infection that needs stabilizing
        place: Section C.3
        all:
          - id: proven_infection
            label: Imaging or a biopsy shows discitis, osteomyelitis or an epidural abscess
            place: Section C.3
            find: {notes: cervical-infection}
            section: diagnosis
            satisfy: The MRI, biopsy or aspirate report.
          - id: infection_unstable
            label: A vertebra is destroyed, or the spine is or will be unstable
            place: Section C.3
            find: {notes: cervical-instability-or-destruction}
            satisfy: A report of destruction, or a note that debridement will cause instability.

      # We read the closing "AND" of section C.4 as applying to every deformity listed.
      - id: deformity
        label: A deformity or failed fusion that limits function or is progressing
        place: Section C.4
        all:
          - id: deformity_kind
            label: A listed deformity, a non-union or failed hardware
            place: Section C.4
            any:
              - id: listed_deformity
                label: Kyphosis with cord compression, head drop, or another unstable deformity
                place: Section C.4
                find: {notes: cervical-deformity}
                section: diagnosis
                satisfy: The imaging report or signed note that describes the deformity.
              - id: late_nonunion
                label: Non-union 12 months or more after a fusion
                place: Section C.4
                all:
                  - id: nonunion
                    label: Imaging shows that the fusion has not united
                    place: Section C.4
                    find: {notes: cervical-nonunion}
                    section: diagnosis
                    satisfy: The CT or MRI report that shows the non-union.
                  - id: earlier_fusion
                    label: The fusion was 12 months ago or more
                    place: Section C.4
                    find:
                      resource: Procedure
                      codes: cervical-fusion
                      notes: cervical-fusion
                      pick: latest
                      wait: 12 months
                    section: treatment
                    sentence: The patient last had {name} {when}.
                    satisfy: The dated record of the earlier fusion.
              - id: hardware_failure
                label: Imaging shows broken or displaced hardware
                place: Section C.4
                find: {notes: cervical-hardware-failure}
                section: diagnosis
                satisfy: The X-ray or CT report that shows the failure.
          - id: deformity_effect
            label: It limits function substantially, or is progressing
            place: Section C.4
            any:
              - use: daily_activities
              - id: progression
                label: The deformity is progressing
                place: Section C.4
                find: {notes: cervical-deformity-progression}
                satisfy: Imaging or signed notes that show the change over time.
---
chart:
  order: {code: 22551}
  score: {note: "Right arm pain is 4/10 in a C6 pattern.", confirm: arm_pain_score}
  length: {note: "Neck pain radiating to the right arm for 12 weeks.", confirm: arm_pain_duration}
  drug: {note: "Gabapentin and naproxen have not helped her neck or arm.", confirm: failed_drug}
  therapy: {note: "No relief with PT or cervical traction.", confirm: failed_therapy}
  function: {note: "The neck and arm pain interferes with dressing.", confirm: daily_activities}
  workup:
    note: "Other causes of her arm symptoms have been ruled out by EMG."
    confirm: other_causes_excluded
  mri:
    note: "MRI cervical spine: C5-6 disc herniation with severe right foraminal stenosis."
    confirm: [root_stenosis, disc_or_lesion]
cases:
  - {name: arm pain of 4 for 12 weeks, expect: {decision: ready, nerve_root: met}}
  - name: arm pain of 3
    with: {score: {note: "Right arm pain is 3/10. Neck pain is 8/10.", confirm: []}}
    expect: {decision: review, arm_pain_score: unknown}
  - name: arm pain for 11 weeks
    with: {length: {note: "Neck pain radiating to the right arm for 11 weeks."}}
    expect: {decision: review, arm_pain_duration: unknown}
  - name: drugs alone are not multimodal care
    without: [therapy]
    expect: {decision: review, failed_therapy: unknown}
  - name: a prescription is not a failed trial
    without: [drug]
    with: {prescription: {MedicationRequest: gabapentin 300 mg}}
    expect: {decision: review, failed_drug: unknown}
  - name: a diagnosis is not an MRI
    without: [mri]
    with: {stenosis: {Condition: icd10cm M48.02}}
    expect: {decision: review, root_stenosis: unknown}
  - name: progressive weakness waives the care
    without: [drug, therapy]
    with: {exam: {note: "Progressive weakness of the right biceps (C6).", confirm: urgent_deficit}}
    expect: {decision: ready, conservative_care: not_applicable}
  - name: an exception before 12 weeks goes to a person
    without: [drug, therapy, length]
    with: {exam: {note: "Progressive weakness of the right biceps (C6).", confirm: urgent_deficit}}
    expect: {decision: review, nerve_root: met, early_surgery: unknown}
  - name: an exception before 12 weeks, with the surgeon's statement
    without: [drug, therapy, length]
    with:
      exam: {note: "Progressive weakness of the right biceps (C6).", confirm: urgent_deficit}
      attest: [cannot_wait]
    expect: ready
  - name: arm pain of 7 waives the care
    without: [drug, therapy]
    with: {score: {note: "Right arm pain is 7/10.", confirm: [arm_pain_score, severe_pain_score]}}
    expect: {decision: ready, severe_pain: met}
  - name: class III myelopathy waives the care
    without: [drug, therapy]
    with: {exam: {note: "Cervical myelopathy, Ranawat class III.", confirm: myelopathy_class}}
    expect: {decision: ready, conservative_care: not_applicable}
  - name: translation of 3.6 mm
    with:
      mri: {note: "Cervical CT: C5-6 foraminal stenosis.", confirm: root_stenosis}
      xray: {note: "There is 3.6 mm of translation at C5-6 on flexion.", confirm: translation}
    expect: ready
  - name: translation of 3.5 mm
    with:
      mri: {note: "Cervical CT: C5-6 foraminal stenosis.", confirm: root_stenosis}
      xray: {note: "There is 3.5 mm of translation at C5-6 on flexion."}
    expect: {decision: review, structural_cause: unknown}
  - name: angulation of 12 degrees
    with:
      mri: {note: "Cervical CT: C5-6 foraminal stenosis.", confirm: root_stenosis}
      xray: {note: "Angulation of 12 degrees at C5-6.", confirm: angulation}
    expect: ready
  - name: neck pain alone
    with: {visit: {note: "She now has isolated axial neck pain.", confirm: not_only_neck_pain}}
    expect: {decision: review, nerve_root: not_met, canal: not_met}
  - name: canal stenosis with signs of myelopathy
    without: [score, length, drug, therapy, function]
    with:
      exam: {note: "Spastic gait and loss of hand dexterity.", confirm: cord_signs}
      mri:
        note: "MRI cervical spine: severe central canal stenosis at C4-5 with cord compression."
        confirm: [central_stenosis, cord_or_canal_finding]
    expect: {decision: ready, canal: met}
  - name: myelopathy without symptoms
    without: [score, length, drug, therapy, function]
    with:
      exam: {note: "Asymptomatic cervical myelopathy.", confirm: not_without_symptoms}
      mri:
        note: "MRI cervical spine: severe central canal stenosis at C4-5 with cord compression."
        confirm: [central_stenosis, cord_or_canal_finding]
    expect: {decision: review, canal: not_met}
  - name: an unstable fracture
    without: [score, length, drug, therapy, function, workup, mri]
    with:
      fracture: {Condition: icd10cm S12.500A}
      consult: {note: "The C6 fracture is unstable.", confirm: injury_unstable}
    expect: {decision: ready, trauma: met}
  - name: a fracture alone
    without: [score, length, drug, therapy, function, workup, mri]
    with: {fracture: {Condition: icd10cm S12.500A}}
    expect: {decision: review, injury_unstable: unknown}
  - name: a tumor with instability
    without: [score, length, drug, therapy, function, workup, mri]
    with:
      consult:
        note: "Metastasis in the C5 vertebral body with mechanical instability."
        confirm: [spinal_tumor, tumor_unstable]
    expect: {decision: ready, tumor: met}
  - name: an infection with destruction
    without: [score, length, drug, therapy, function, workup, mri]
    with:
      scan:
        note: "MRI shows C5-6 discitis with vertebral body destruction."
        confirm: [proven_infection, infection_unstable]
    expect: {decision: ready, infection: met}
  - name: non-union after 12 months
    without: [score, length, drug, therapy, workup, mri]
    with:
      fusion: {Procedure: cpt 22551, when: 12 months ago}
      ct: {note: "CT shows pseudarthrosis at C5-6.", confirm: nonunion}
    expect: {decision: ready, late_nonunion: met}
  - name: non-union after 11 months
    without: [score, length, drug, therapy, workup, mri]
    with:
      fusion: {Procedure: cpt 22551, when: 11 months ago}
      ct: {note: "CT shows pseudarthrosis at C5-6.", confirm: nonunion}
    expect: {decision: review, earlier_fusion: not_met}
  - name: failed hardware needs no wait
    without: [score, length, drug, therapy, workup, mri]
    with: {xray: {note: "X-ray shows a broken screw at C6.", confirm: hardware_failure}}
    expect: ready
  - name: a progressing deformity
    without: [score, length, drug, therapy, function, workup, mri]
    with:
      consult:
        note: "Cervical post-laminectomy kyphosis. Films show progression of the deformity."
        confirm: [listed_deformity, progression]
    expect: {decision: ready, deformity: met}
