id: bariatric-ncd-100.1
title: "NCD 100.1: bariatric surgery"
version: 5
issuer: Centers for Medicare & Medicaid Services
source: https://www.cms.gov/medicare-coverage-database/view/ncd.aspx?ncdid=57
criteria_as_of: 2026-08-01
effective: 2013-09-24
payers: [medicare, medicare-advantage]
services:
  43644: laparoscopic gastric bypass
  43645: laparoscopic gastric bypass with a longer bypass
  43770: laparoscopic gastric banding
  43775: laparoscopic sleeve gastrectomy
  43845: duodenal switch
  43846: open gastric bypass
  43847: open gastric bypass with a longer bypass
diagnoses: [obesity, type-2-diabetes, obesity-comorbidities]

topics:
  sleep-apnea-diagnosis: {terms: [sleep apnea, sleep apnoea, OSA]}
  hypertension-diagnosis:
    terms: [hypertension, HTN, high blood pressure]
    except_terms: [pulmonary hypertension, portal hypertension, ocular hypertension]

criteria:
  - id: bmi
    label: Body mass index of 35 or more
    place: Section B
    find:
      resource: Observation
      codes: bmi
      computed: bmi
      notes: bmi
      pick: latest
      field: value
      at_least: 35 kg/m2
      plausible: [10 kg/m2, 200 kg/m2]
    section: findings
    sentence: Body mass index was {value} {when}.
    satisfy: A current height, weight and body mass index, recorded in the chart.

  # A body mass index of 40 does not qualify by itself: obesity alone is not covered.
  - id: comorbidity
    label: At least one condition related to obesity
    place: Section B
    find:
      resource: Condition
      codes: [type-2-diabetes, obesity-comorbidities]
      notes: [diabetes, sleep-apnea-diagnosis, hypertension-diagnosis, obesity-comorbidity]
    section: diagnosis
    sentence: The patient has an active diagnosis of {name}[ ({code})][, with onset {onset}].
    satisfy: >-
      An active, confirmed diagnosis such as type 2 diabetes, sleep apnea or hypertension,
      if the patient has one.

  - id: prior_treatment
    label: Earlier medical treatment of obesity was unsuccessful
    place: Section B
    find: {notes: failed-weight-loss}
    section: treatment
    satisfy: A signed note that gives the weight-loss treatment tried, its dates and its result.

  - id: contractor_allows_sleeve
    label: The local contractor covers a stand-alone sleeve gastrectomy
    place: Section D
    only_for: 43775
    missing: review
    attest: true
    satisfy: The contractor's own determination for this state, which may add criteria.
---
chart:
  bmi: {Observation: loinc 39156-5, value: 35.0 kg/m2}
  diabetes: {Condition: icd10cm E11.9, when: 5 years ago}
  diet: {note: Failed a 6-month supervised diet program., when: 1 month ago, confirm: prior_treatment}
cases:
  - {name: BMI 35.0 with type 2 diabetes, expect: ready}
  - {name: BMI 34.99, with: {bmi: {value: 34.99 kg/m2}}, expect: {decision: not_met, bmi: not_met}}
  - name: BMI 45 with no comorbidity found
    with: {bmi: {value: 45 kg/m2}}
    without: [diabetes]
    expect: {decision: review, comorbidity: unknown}
  - name: a passage that nobody has confirmed
    with: {diet: {confirm: []}}
    expect: {decision: review, prior_treatment: unknown}
  - name: BMI from height and weight
    with:
      weight: {Observation: loinc 29463-7, value: 112 kg}
      height: {Observation: loinc 8302-2, value: 168 cm}
    without: [bmi]
    expect: ready
  - {name: a sleeve waits for the contractor's word, with: {order: {code: 43775}}, expect: review}
  - name: a sleeve that the contractor covers
    with: {order: {code: 43775}, attest: [contractor_allows_sleeve]}
    expect: ready
