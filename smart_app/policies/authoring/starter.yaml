# A working policy to start from. Edit it, then run:
#   chartproof policy check ID
#   chartproof policy test ID
id: my-policy
title: "Acme Health: gastric bypass"  # text that holds a colon needs quotes
version: 1
issuer: Acme Health
# source: https://acme.example/policies/bypass
# effective: 2026-03-15  # the first date of service that it covers
# states: [WA, OR]

# The payer's whole name, as the chart's coverage gives it.
payer_names: [Acme Health]

# Each CPT or HCPCS code, with a name of your own.
services:
  43644: laparoscopic gastric bypass

# Your own codes and phrases. `chartproof policy terms` lists those that you can use as they are.
value_sets:
  our-hypertension:
    concepts:
      - name: hypertension
        codes: {icd10cm: [I10, I11*], snomed: [38341003, 59621000]}
topics:
  our-dietitian-visit:
    kind: done
    terms: [dietitian visit, nutrition evaluation]

# All of these must hold.
criteria:
  # A number in the chart.
  - id: bmi
    label: Body mass index of 40 or more in the last 6 months
    place: Section 2a  # where the payer's text says so
    find:
      resource: Observation
      codes: bmi
      pick: latest
      field: value
      at_least: 40 kg/m2
      within: 6 months
    sentence: Body mass index was {value} {when}.  # what the letter says when it is met
    satisfy: A current body mass index.  # what staff are told when it is missing

  # A diagnosis.
  - id: comorbidity
    label: Hypertension or type 2 diabetes
    place: Section 2b
    find:
      resource: Condition
      codes: [our-hypertension, type-2-diabetes]
    section: diagnosis
    sentence: The patient has an active diagnosis of {name}.
    satisfy: The diagnosis on the problem list, if the patient has it.

  # Something that only a note says. It is met once a person confirms the passage.
  - id: dietitian
    label: Seen by a dietitian
    place: Section 2c
    find: {notes: our-dietitian-visit}
    section: treatment
    satisfy: A signed note of the visit.

# Its cases: a made-up chart, and the answer that each change to it must get.
---
chart:
  bmi: {Observation: loinc 39156-5, value: 40.0 kg/m2, when: 7 days ago}
  pressure: {Condition: icd10cm I10, when: 5 years ago}
  visit: {note: "Nutrition evaluation completed today.", confirm: dietitian}
cases:
  - {name: BMI of exactly 40, expect: ready}
  - name: BMI just under 40
    with: {bmi: {value: 39.9 kg/m2}}
    expect: {decision: not_met, bmi: not_met}
  - name: No diagnosis
    without: [pressure]
    expect: {decision: review, comorbidity: unknown}
  - name: Nobody has confirmed the note
    with: {visit: {confirm: []}}
    expect: {decision: review, dietitian: unknown}
