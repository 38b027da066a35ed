id: lung-screening-ncd-210.14
title: "NCD 210.14: lung cancer screening with low-dose CT"
version: 2
issuer: Centers for Medicare & Medicaid Services
source: https://www.cms.gov/medicare-coverage-database/view/ncd.aspx?ncdid=364
criteria_as_of: 2026-08-01
effective: 2022-02-10
payers: [medicare, medicare-advantage]
services:
  71271: a lung screening CT
stages:
  first: {label: The first screening}
  repeat: {label: A later yearly screening}
usual_stage: first  # it asks for all that a later one does
notes_within: 2 years

criteria:
  - id: age
    label: Aged 50 to 77
    place: Section B, eligibility, first item
    find: {computed: age, pick: latest, at_least: 50 years, at_most: 77 years}
    section: diagnosis
    sentence: The patient's age on the date of service is {value}.
    satisfy: A full date of birth in the chart.

  - id: asymptomatic
    label: No signs or symptoms of lung cancer
    place: Section B, eligibility, second item
    find: {notes: no-lung-cancer-signs}
    satisfy: A signed note that says that the patient has no signs or symptoms of lung cancer.

  # The determination lists no signs, so a person judges these.
  - id: no_coded_signs
    label: No diagnosis that points to lung cancer
    place: Section B, eligibility, second item
    missing: review
    absent: {resource: Condition, codes: lung-cancer-or-its-signs}
    sentence: >-
      No active diagnosis of lung cancer, hemoptysis or abnormal weight loss was found in the
      records searched.
    satisfy: >-
      Set the entry aside if it is out of date. Otherwise a diagnostic CT may be the right order.

  - id: pack_years
    label: Smoked at least 20 pack-years
    place: Section B, eligibility, third item
    find:
      resource: Observation
      codes: pack-years
      computed: pack_years
      notes: pack-years
      pick: latest
      field: value
      at_least: [20 pack-years, 20]  # the code itself names the unit
      plausible: [0 pack-years, 300 pack-years]
    section: diagnosis
    sentence: The smoking history was recorded as {value} {when}.
    satisfy: The pack-years, or the packs a day and the years smoked, recorded in the chart.

  - id: recent_smoking
    label: Smokes now, or quit within the last 15 years
    place: Section B, eligibility, fourth item
    any:
      - id: current_smoker
        label: Smokes now
        place: Section B, eligibility, fourth item
        find:
          resource: Observation
          codes: tobacco-smoking-status
          notes: smokes-now
          pick: latest
          within: 15 years  # whoever smoked then cannot have quit earlier
          field: value
          one_of: smokes-now
          contradicted_by: does-not-smoke-now
        section: diagnosis
        sentence: Smoking status was recorded as {value} {when}.
        satisfy: A current smoking status in the chart.
      - id: quit_date
        label: Quit within the last 15 years
        place: Section B, eligibility, fourth item
        find:
          resource: Observation
          codes: smoking-quit-date
          notes: quit-smoking
          pick: latest
          field: value
          dated_by_value: true
          within: 15 years
        section: diagnosis
        sentence: The patient quit smoking {value}.
        satisfy: The date or year of quitting, in the social history or a signed note.

  - id: screening_order
    label: An order for the screening
    place: Section B, eligibility, fifth item
    missing: advisory  # an order that is typed in goes with the request in any event
    order: true
    section: treatment
    sentence: The screening was ordered[ {when}].
    satisfy: Enclose the signed order.

  - id: counseling
    label: A counseling and shared-decision visit before the first screening
    place: Section B, counseling visit
    stage: first
    find: {notes: lung-screening-decision}
    section: treatment
    satisfy: >-
      A signed note that covers eligibility, a decision aid, yearly screening, other illnesses,
      willingness to be treated, and stopping smoking or staying stopped.

  # The determination says only "annual". Claims are counted from the month of the last scan, so
  # one between 11 and 12 months ago may or may not be too recent.
  - id: yearly
    label: No screening in the last 11 months
    place: Section B, first paragraph
    absent: {resource: Procedure, codes: lung-screening-ct, within: 11 months}
    sentence: No lung screening CT in the last 11 months was found in the records searched.
    satisfy: Book the screening for a year after the last one.

  - id: full_year
    label: No low-dose chest CT less than a year ago
    place: Section B, first paragraph
    missing: review
    absent: {resource: Procedure, codes: [lung-screening-ct, low-dose-chest-ct], within: 364 days}
    sentence: No low-dose chest CT less than a year ago was found in the records searched.
    satisfy: If that scan was a screening, book this one for a year after it.

  - id: facility
    label: A board-certified or board-eligible radiologist, and standard nodule reporting
    place: Section B, radiologist and facility
    missing: advisory
    attest: true
    satisfy: Ask the imaging facility to confirm both.

---
chart:
  patient: {age: 66}
  packs: {Observation: snomed 401201003, value: 30 pack-years}
  status: {Observation: loinc 72166-2, value: snomed 449868002}
  well: {note: "No signs or symptoms of lung cancer.", confirm: asymptomatic}
  visit:
    note: Shared decision making on lung cancer screening was done today with a decision aid.
    confirm: counseling
cases:
  - {name: a current smoker with 30 pack-years, expect: ready}
  - {name: age 49, with: {patient: {age: 49}}, expect: {decision: not_met, age: not_met}}
  - {name: age 50, with: {patient: {age: 50}}, expect: ready}
  - {name: age 77, with: {patient: {age: 77}}, expect: ready}
  - {name: age 78, with: {patient: {age: 78}}, expect: {decision: not_met, age: not_met}}
  - {name: 20 pack-years, with: {packs: {value: 20 pack-years}}, expect: ready}
  - name: 19.9 pack-years
    with: {packs: {value: 19.9 pack-years}}
    expect: {decision: not_met, pack_years: not_met}
  - {name: no pack-years, without: [packs], expect: {decision: review, pack_years: unknown}}
  - name: half a pack a day for 40 years
    without: [packs]
    with:
      rate: {Observation: loinc 8663-7, value: 0.5 /day}
      years: {Observation: loinc 88029-4, value: 40 years}
    expect: ready
  - name: 10 cigarettes a day for 39 years
    without: [packs]
    with:
      rate: {Observation: loinc 63640-7, value: 10 /day}
      years: {Observation: loinc 88029-4, value: 39 years}
    expect: {decision: not_met, pack_years: not_met}
  - name: no packs a day now says nothing of 40 years of smoking
    without: [packs]
    with:
      rate: {Observation: loinc 8663-7, value: 0 /day}
      years: {Observation: loinc 88029-4, value: 40 years}
    expect: {decision: review, pack_years: unknown}
  - name: pack-years and smoking only in a note
    without: [packs, status]
    with:
      history:
        note: Current smoker with a 35 pack-year history.
        confirm: [pack_years, current_smoker]
    expect: ready
  - name: quit 14 years ago
    with:
      status: {value: snomed 8517006}
      quit: {Observation: loinc 74010-0, value: 14 years ago}
    expect: ready
  - name: quit 16 years ago
    with:
      status: {value: snomed 8517006}
      quit: {Observation: loinc 74010-0, value: 16 years ago}
    expect: {decision: not_met, quit_date: not_met}
  - name: the quit date is in a note
    with:
      status: {value: snomed 8517006}
      quit: {note: "Former smoker, quit on {ago: 14 years}.", confirm: quit_date}
    expect: ready
  - name: a former smoker with no quit date
    with: {status: {value: snomed 8517006}}
    expect: {decision: review, quit_date: unknown}
  - {name: silence about symptoms, without: [well], expect: {decision: review, asymptomatic: unknown}}
  - {name: hemoptysis, with: {blood: {Condition: icd10cm R04.2}}, expect: review}
  - {name: no counseling, without: [visit], expect: {decision: review, counseling: unknown}}
  - name: a later screening needs no counseling
    without: [visit]
    with: {order: {stage: repeat}, scan: {Procedure: cpt 71271, when: 12 months ago}}
    expect: ready
  - name: screened 6 months ago
    without: [visit]
    with: {order: {stage: repeat}, scan: {Procedure: cpt 71271, when: 6 months ago}}
    expect: {decision: not_met, yearly: not_met}
  - name: screened 50 weeks ago
    without: [visit]
    with: {order: {stage: repeat}, scan: {Procedure: cpt 71271, when: 50 weeks ago}}
    expect: review
