id: hypoglossal-l38310
title: "LCD L38310: hypoglossal nerve stimulation for obstructive sleep apnea"
version: 11
issuer: Noridian Healthcare Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=38310&ver=11
criteria_as_of: 2026-08-01
effective: 2025-10-16
payers: [medicare, medicare-advantage]
states: [AK, AS, AZ, CA, GU, HI, ID, MP, MT, ND, NV, OR, SD, UT, WA, WY]
services:
  64582: a hypoglossal nerve stimulator
  C8007: a hypoglossal nerve stimulator with no separate breathing sensor
diagnoses: sleep-apnea
notes_within: 3 years

criteria:
  - id: age
    label: Aged 22 or more
    place: Covered indications, 1
    find: {computed: age, pick: latest, at_least: 22 years}
    section: diagnosis
    sentence: The patient's age on the date of service is {value}.
    satisfy: A full date of birth in the chart.

  - id: bmi
    label: Body mass index below 35
    place: Covered indications, 2
    find:
      resource: Observation
      codes: bmi
      computed: bmi
      notes: bmi
      pick: latest
      field: value
      below: 35 kg/m2
      plausible: [10 kg/m2, 200 kg/m2]
    sentence: Body mass index was {value} {when}.
    satisfy: A current height, weight and body mass index, recorded in the chart.

  - id: consultation
    label: The first consultation for the implant
    place: Covered indications, 3
    find: {notes: stimulator-consultation}
    section: treatment
    satisfy: The note of the first consultation. The sleep study is judged by its date.

  - id: recent_study
    label: Polysomnography within 24 months of that consultation
    place: Covered indications, 3
    any:
      - id: study_before
        label: Polysomnography in the 24 months before it
        place: Covered indications, 3
        find:
          resource: Procedure
          codes: polysomnography
          notes: polysomnography
          before: consultation
          within: 24 months
        sentence: The patient had {name} {when}, in the 24 months before the consultation.
        satisfy: The report of a study in a sleep laboratory, with its date.
      - id: study_after
        label: Polysomnography in the 24 months after it
        place: Covered indications, 3
        find:
          resource: Procedure
          codes: polysomnography
          notes: polysomnography
          after: consultation
          within: 24 months
        sentence: The patient had {name} {when}, in the 24 months after the consultation.
        satisfy: The report of a study in a sleep laboratory, with its date.

  - id: mostly_obstructive
    label: Central and mixed apneas are less than 25% of the AHI
    place: Covered indications, 4
    find: {notes: central-apnea-share, below: 25 %, pick: latest}
    satisfy: The share as a percentage, in the study's report or a signed note.

  # Only the report counts: a coded index may be the CPAP device's own reading.
  - id: apnea_index
    label: An AHI of 15 to 65 an hour
    place: Covered indications, 5
    find: {notes: apnea-index, at_least: 15 /h, at_most: 65 /h, pick: latest}
    satisfy: The study's report, with the index off treatment.

  - id: cpap
    label: CPAP failed or was not tolerated
    place: Covered indications, 6
    any:
      - id: cpap_intolerance
        label: CPAP was used under 4 hours a night, 5 nights a week, or was returned
        place: Covered indications, 6
        find: {notes: cpap-intolerance}
        section: treatment
        satisfy: A signed note that gives the hours of use, or says that the device was returned.
      - id: cpap_failure
        label: An AHI above 15 despite CPAP
        place: Covered indications, 6
        find: {notes: apnea-index-on-cpap, above: 15 /h}
        section: treatment
        satisfy: The device's download or a titration report.

  - id: shared_decision
    label: A shared decision, which records intolerance despite a sleep specialist's help
    place: Covered indications, 6; Limitations, 5
    find: {notes: stimulator-decision}
    section: treatment
    satisfy: A signed note of the conversation between the attending provider and the patient.

  - id: endoscopy
    label: Sleep endoscopy shows no complete concentric collapse at the soft palate
    place: Covered indications, 7
    find: {notes: no-concentric-collapse}
    satisfy: The report of a drug-induced sleep endoscopy that says so. Silence is not enough.

  - id: anatomy
    label: No anatomy that would defeat the device, such as tonsils of size 3 or 4
    place: Covered indications, 8
    find: {notes: no-obstructing-anatomy}
    satisfy: A signed examination of the airway that gives the size of the tonsils.

  - id: no_nerve_or_muscle_disease
    label: No neuromuscular disease, hypoglossal palsy or loss of nerve control of the airway
    place: Limitations, 3
    absent: {resource: Condition, codes: neuromuscular-disease, notes: nerve-or-muscle-disease}
    sentence: >-
      No neuromuscular disease, hypoglossal palsy or loss of nerve control of the airway was found
      in the records searched.
    satisfy: Set the entry aside if it is wrong or out of date.

  - id: no_severe_disease
    label: >-
      No severe lung or valve disease, marked pulmonary hypertension, or hypertension that resists
      drugs
    place: Limitations, 3
    absent: {notes: [severe-heart-or-lung-disease, resistant-hypertension]}
    sentence: >-
      No severe lung or valve disease, moderate or severe pulmonary arterial hypertension, or
      hypertension uncontrolled on treatment was found in the notes searched.
    satisfy: Dismiss the passage if the disease is milder, or now controlled.

  - id: no_heart_failure
    label: Not in NYHA class III or IV
    place: Limitations, 3
    absent:
      resource: Observation
      codes: nyha-class
      notes: nyha-class
      pick: latest
      stale_after: 1 year
      field: value
      one_of: [nyha-3, nyha-4]
      contradicted_by: [nyha-1, nyha-2]
      at_least: 3
    sentence: No current NYHA class III or IV was found in the records searched.
    satisfy: Record the current class, if it has changed.

  - id: no_recent_heart_event
    label: No myocardial infarction or severe arrhythmia in the last 6 months
    place: Limitations, 3
    absent:
      resource: Condition
      codes: [myocardial-infarction, dangerous-arrhythmia]
      notes: [recent-infarction, recent-severe-arrhythmia]
      ever: true
      within: 6 months
    sentence: >-
      No myocardial infarction or severe arrhythmia in the last 6 months was found in the records
      searched.
    satisfy: Book the implant for more than 6 months after the event.

  - id: no_other_barrier
    label: >-
      No pregnancy, disabling mental illness, confounding sleep disorder, interacting implant,
      need for MRI or inability to work the remote
    place: Limitations, 3
    absent: {notes: other-stimulator-barriers, stale_after: 1 year}
    sentence: >-
      No current or planned pregnancy, disabling mental illness, confounding sleep disorder,
      interacting implant, need for MRI or inability to work the remote was found in the notes
      searched.
    satisfy: Ask the surgeon whether it rules the implant out, and dismiss the passage if not.

  - id: no_coded_cautions
    label: No diagnosis that suggests one of the contraindications
    place: Limitations, 3
    missing: review
    absent: {resource: Condition, codes: stimulator-cautions}
    sentence: >-
      No active diagnosis that suggests another contraindication was found in the records searched.
    satisfy: Ask the surgeon whether it rules the implant out, and set the entry aside if not.

  - id: qualifications
    label: An FDA-approved device, and an otolaryngologist trained and certified by its maker
    place: Limitations, 2 and 4; Provider qualifications
    missing: advisory
    attest: true
    satisfy: Keep the surgeon's certificates for the implant and for reading the endoscopy.

---
chart:
  patient: {age: 66}
  bmi: {Observation: loinc 39156-5, value: 34.9 kg/m2}
  study: {Procedure: cpt 95810, when: 8 months ago}
  index: {note: AHI 32 events/hour., when: 8 months ago, confirm: apnea_index}
  central:
    note: Central and mixed apneas were 4% of the total AHI.
    when: 8 months ago
    confirm: mostly_obstructive
  consult:
    note: >-
      Initial consultation for Inspire. She is intolerant of CPAP and has returned it.
      Shared decision making was completed after her visits with the sleep physician. Tonsils 1+.
    when: 2 months ago
    confirm: [consultation, cpap_intolerance, shared_decision, anatomy]
  scope: {note: DISE showed no complete concentric collapse at the velum., confirm: endoscopy}
cases:
  - {name: BMI 34.9, expect: ready}
  - {name: BMI 35.0, with: {bmi: {value: 35.0 kg/m2}}, expect: {decision: not_met, bmi: not_met}}
  - {name: age 22, with: {patient: {age: 22}}, expect: ready}
  - {name: age 21, with: {patient: {age: 21}}, expect: {decision: not_met, age: not_met}}
  - {name: AHI 15, with: {index: {note: AHI 15 events/hour.}}, expect: ready}
  - {name: AHI 65, with: {index: {note: AHI 65 events/hour.}}, expect: ready}
  - {name: AHI 14.9, with: {index: {note: AHI 14.9 events/hour.}}, expect: not_met}
  - {name: AHI 66, with: {index: {note: AHI 66 events/hour.}}, expect: not_met}
  - name: central share 25%
    with: {central: {note: Central and mixed apneas were 25% of the total AHI.}}
    expect: {decision: not_met, mostly_obstructive: not_met}
  - {name: no endoscopy found, without: [scope], expect: {decision: review, endoscopy: unknown}}
  - name: complete concentric collapse
    with: {scope: {note: DISE showed complete concentric collapse at the velum.}}
    expect: {decision: not_met, endoscopy: not_met}
  - name: the study was 25 months before the consultation
    with: {study: {when: 27 months ago}}
    expect: {decision: review, recent_study: unknown}
  - {name: the study followed the consultation, with: {study: {when: 1 month ago}}, expect: ready}
  - name: CPAP failed
    with:
      consult: {confirm: [consultation, shared_decision, anatomy]}
      download: {note: Residual AHI 21 on CPAP., confirm: cpap_failure}
    expect: ready
  - name: myasthenia gravis
    with: {muscle: {Condition: icd10cm G70.00}}
    expect: {decision: not_met, no_nerve_or_muscle_disease: not_met}
  - name: an infarction 5 months ago
    with: {heart: {Condition: icd10cm I21.4, when: 5 months ago}}
    expect: {decision: not_met, no_recent_heart_event: not_met}
  - name: an infarction 7 months ago
    with: {heart: {Condition: icd10cm I21.4, when: 7 months ago}}
    expect: ready
  - name: a note suggests severe lung disease
    with: {lungs: {note: Severe COPD on triple therapy.}}
    expect: {decision: review, no_severe_disease: unknown}
  - {name: a pacemaker, with: {device: {Condition: icd10cm Z95.0}}, expect: review}
