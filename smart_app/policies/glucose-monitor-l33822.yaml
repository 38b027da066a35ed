id: glucose-monitor-l33822
title: "LCD L33822: continuous glucose monitors"
version: 70
issuer: Medicare's equipment contractors (CGS and Noridian)
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=33822&ver=70
criteria_as_of: 2026-08-01
effective: 2024-10-01
payers: [medicare, medicare-advantage]
services:
  E2103: a non-adjunctive continuous glucose monitor
  E2102: an adjunctive continuous glucose monitor
  A4239: supplies for a non-adjunctive continuous glucose monitor
  A4238: supplies for an adjunctive continuous glucose monitor
diagnoses: [type-2-diabetes, other-diabetes]
stages:
  initial: {label: Initial coverage}
  continued: {label: Continued coverage}
usual_stage: initial
notes_within: 1 year

topics:
  monitor-adherence:
    kind: current_treatment
    terms: [CGM, continuous glucose monitor, Dexcom, Libre]

criteria:
  - id: diabetes
    label: Diabetes mellitus
    place: Initial criterion 1
    find:
      resource: Condition
      codes: [type-2-diabetes, other-diabetes]
      notes: diabetes
      status_optional: true  # it is lifelong, and some EHRs send no clinical status
    section: diagnosis
    sentence: The patient has a diagnosis of {name}[ ({code})][, with onset {onset}].
    satisfy: A confirmed diagnosis of diabetes on the problem list, if the patient has one.

  # The determination takes the prescription as proof of training. It goes to the supplier in any
  # event, so its absence from the chart is only noted.
  - id: prescription
    label: Trained to use the monitor, as shown by its prescription
    place: Initial criterion 2
    missing: advisory
    order: true
    section: treatment
    sentence: The monitor or its supplies were prescribed[ {when}].
    satisfy: Enclose the signed prescription.

  - id: labeled_use
    label: Prescribed within the device's FDA indications
    place: Initial criterion 3
    missing: advisory
    attest: true
    satisfy: Check the model's labeling against the patient's age and condition.

  - id: need
    label: Treated with insulin, or has problematic hypoglycemia
    place: Initial criterion 4
    any:
      - id: insulin
        label: Treated with insulin
        place: Initial criterion 4, first item
        find:
          resource: [MedicationRequest, MedicationStatement]
          codes: insulin
          notes: on-insulin
        section: treatment
        sentence: The patient's active medications include {name}[, recorded {when}].
        satisfy: An active insulin order, if the patient uses insulin.

      - id: recurrent_lows
        label: Repeated hypoglycemia despite changes in treatment
        place: Initial criterion 4, second item
        all:
          - id: low_readings
            label: Glucose below 54 mg/dL on two different days
            find:
              resource: Observation
              codes: blood-glucose
              notes: glucose
              field: value
              below: [54 mg/dL, 3.0 mmol/L]
              plausible: [5 mg/dL, 3000 mg/dL]
              on_days: 2
            sentence: Blood glucose was {value} {when}.
            satisfy: Two dated readings below 54 mg/dL, from the laboratory or the patient's meter.
          - id: treatment_changes
            label: The lows went on despite two or more changes in treatment
            find: {notes: diabetes-treatment-changes}
            satisfy: A signed note that gives each change of drug or plan, with its date.

      - id: severe_low
        label: One episode below 54 mg/dL that needed another person's help
        place: Initial criterion 4, second item
        find: {notes: severe-hypoglycemia}
        satisfy: A signed note that gives the reading, the patient's state and who helped.

  - id: visit
    label: A diabetes visit in the 6 months before the order
    place: Initial criterion 5
    stage: initial
    find:
      resource: Encounter
      about: [type-2-diabetes, other-diabetes]
      within: 6 months
      before: order
      field: class
      one_of: office-or-telehealth
    section: findings
    sentence: The patient had {value} for {reason} {when}.
    satisfy: >-
      An in-person or telehealth visit that evaluates diabetes control, and an order
      placed within 6 months after it.

  - id: adherence_visit
    label: A visit in the last 6 months that records use of the monitor
    place: Continued coverage
    stage: continued
    find: {notes: monitor-adherence, within: 6 months}
    satisfy: A signed visit note that records adherence to the monitor and the treatment plan.

  - id: supply_limit
    label: At most 3 units of supplies in 90 days
    place: Continued coverage
    only_for: [A4238, A4239]
    missing: advisory
    attest: true
    satisfy: Check the supplier's last delivery.
---
chart:
  order: {placed: 0 days ago}
  diabetes: {Condition: icd10cm E11.9, when: 5 years ago}
  insulin: {MedicationRequest: rxnorm 311041, when: 3 months ago}
  visit: {Encounter: Office visit, class: actcode AMB, reason: icd10cm E11.9, when: 5 months ago}
cases:
  - {name: insulin and a visit 5 months before the order, expect: ready}
  - {name: the latest visit is 7 months old, with: {visit: {when: 7 months ago}}, expect: {decision: review, visit: unknown}}
  # Neither reading counts. It is for review, and not failed, as lows at home are seldom charted.
  - name: no insulin, and both lows exactly 54
    with:
      first: {Observation: loinc 2339-0, value: 54 mg/dL, when: 2 months ago}
      second: {Observation: loinc 2339-0, value: 54 mg/dL}
      changes: {note: Glipizide was reduced and then stopped because of hypoglycemia., confirm: treatment_changes}
    without: [insulin]
    expect: {decision: review, low_readings: unknown}
  - name: no insulin, and two lows of 53 despite changes
    with:
      first: {Observation: loinc 2339-0, value: 53 mg/dL, when: 2 months ago}
      second: {Observation: loinc 2339-0, value: 53 mg/dL}
      changes: {note: Glipizide was reduced and then stopped because of hypoglycemia., confirm: treatment_changes}
    without: [insulin]
    expect: ready
  - name: syringes are not insulin
    with: {insulin: {MedicationRequest: Insulin syringe 0.5 mL}}
    expect: {decision: review, insulin: unknown}
  - name: a later note says that insulin was stopped
    with: {stop: {note: Insulin was discontinued.}}
    expect: {decision: review, insulin: met}
  - name: continued, with adherence recorded
    with:
      order: {code: A4239, stage: continued}
      follow_up: {note: She continues to wear her Dexcom daily., confirm: adherence_visit}
    expect: ready
  - {name: continued with no such visit, with: {order: {stage: continued}}, expect: review}
