id: cpap-l33718
title: "LCD L33718: positive airway pressure for obstructive sleep apnea"
version: 52
issuer: Medicare's equipment contractors (CGS and Noridian)
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=33718&ver=52
criteria_as_of: 2026-08-01
effective: 2024-01-01
payers: [medicare, medicare-advantage]
# E0471 is not here: it is never covered for sleep apnea, and has other rules for other diseases.
services:
  E0601: a CPAP device
  E0470: a bilevel device with no backup rate
diagnoses: sleep-apnea
stages:
  first: {label: The first 12 weeks}
  continued: {label: Beyond the first three months}
  second_trial: {label: A new trial after a failed one}
  replacement: {label: A replacement device}
  new_to_medicare: {label: A device from before Medicare}
usual_stage: first

blocks:
  - id: symptoms
    label: >-
      Sleepiness, impaired cognition, a mood disorder, insomnia, hypertension, ischemic heart
      disease or a stroke
    place: Initial coverage, B.2
    find:
      resource: Condition
      codes: [sleep-apnea-comorbidities, daytime-sleepiness, stroke]
      notes: sleep-apnea-symptoms
    section: diagnosis
    sentence: The patient has a diagnosis of {name}[ ({code})].
    satisfy: A diagnosis or a signed note that shows one of these, if the patient has one.
  - id: short_test
    label: Less than two hours of sleep or recording
    place: Definitions
    find: {notes: sleep-time, below: [120 min, 2 h]}
    satisfy: The sleep or recording time, from the test's report.

criteria:
  - id: apnea_index
    label: A sleep test with an AHI or RDI of at least 5 an hour
    place: Initial coverage, B
    stage: first
    find:
      resource: Observation
      codes: apnea-index
      notes: apnea-index
      pick: latest
      field: value
      at_least: 5 /h
      plausible: [0 /h, 200 /h]
    sentence: The apnea-hypopnea index was {value} {when}.
    satisfy: >-
      The sleep test's own report, with the index off treatment. The visit before the test is
      judged by this date.

  - id: evaluation
    label: An in-person evaluation for sleep apnea before the test
    place: Initial coverage, A
    stage: first
    find:
      resource: Encounter
      about: [sleep-apnea, snoring, daytime-sleepiness]
      notes: sleep-apnea-evaluation
      before: apnea_index
      wait: 2 days  # the night in the laboratory is a visit too, and begins the day before
      field: class
      one_of: in-person-visit
    sentence: The patient had {value} for {reason} {when}, before the sleep test.
    satisfy: The treating practitioner's note of an in-person visit that came before the test.

  - id: severity
    label: An index of 15 or more, or of 5 to 14 with a symptom or related illness
    place: Initial coverage, B
    stage: first
    any:
      - id: moderate
        label: An index of 15 or more
        place: Initial coverage, B.1
        all:
          - id: index_15
            label: An AHI or RDI of at least 15 an hour
            place: Initial coverage, B.1
            find:
              resource: Observation
              codes: apnea-index
              notes: apnea-index
              pick: latest
              field: value
              at_least: 15 /h
              plausible: [0 /h, 200 /h]
            sentence: That index, {value}, is at least 15 an hour.
            satisfy: The sleep test's report.
          # Over two hours or more, the index itself proves the number of events.
          - id: events_30
            label: At least 30 events, in a test of under two hours
            place: Definitions; Initial coverage, B.1
            when: {use: short_test}
            find: {notes: respiratory-events, at_least: 30, pick: latest}
            satisfy: The number of apneas and hypopneas, from the test's report.
      - id: mild
        label: An index of 5 to 14 with a symptom or related illness
        place: Initial coverage, B.2
        all:
          - use: symptoms
          - id: events_10
            label: At least 10 events, in a test of under two hours
            place: Definitions; Initial coverage, B.2
            when: {use: short_test}
            find: {notes: respiratory-events, at_least: 10, pick: latest}
            satisfy: The number of apneas and hypopneas, from the test's report.
          - id: not_between
            label: The index does not lie between 14 and 15
            place: Initial coverage, B.1 and B.2
            missing: review
            absent:
              resource: Observation
              codes: apnea-index
              notes: apnea-index
              pick: latest
              field: value
              above: 14 /h
              below: 15 /h
            sentence: No current index between 14 and 15 an hour was found in the records searched.
            satisfy: >-
              The determination covers 5 to 14, and 15 or more. Ask the contractor, and do not
              round.

  - id: scoring
    label: Hypopneas were scored by a fall in saturation of at least 4%
    place: Definitions
    stage: [first, new_to_medicare]
    find: {notes: four-percent-rule}
    satisfy: The report's scoring rule. If it used 3% or arousals, ask the laboratory to rescore it.

  - id: valid_test
    label: An approved test, ordered by the treating practitioner and done by a Medicare provider
    place: Sleep tests
    stage: [first, second_trial]
    missing: advisory
    attest: true
    satisfy: Enclose the order for the test and its full report.

  # The supplier does this on delivery, which comes after the request.
  - id: instruction
    label: The supplier has taught the use and care of the device
    place: Initial coverage, C
    stage: first
    missing: advisory
    find: {notes: pap-instruction}
    section: treatment
    satisfy: The supplier keeps this record.

  - id: cpap_ineffective
    label: CPAP was tried and proved ineffective
    place: Initial coverage, D
    only_for: E0470
    stage: [first, second_trial]
    find: {notes: cpap-failed}
    section: treatment
    satisfy: >-
      A note or titration report that shows failure despite a fitted mask and proper pressures.

  - id: therapy_start
    label: Therapy began at least 31 days ago
    place: Continued coverage
    stage: continued
    find: {notes: pap-started, dated_by_value: true, wait: 31 days, pick: latest}
    section: treatment
    satisfy: A signed note or the supplier's record that gives the date on which therapy began.

  # A visit after day 91 still counts, but only from its own date.
  - id: reevaluation
    label: An in-person visit, on day 31 or later, found the symptoms improved
    place: Continued coverage, 1
    stage: continued
    find: {notes: pap-benefit, after: therapy_start, wait: 31 days}
    satisfy: >-
      The treating practitioner's note from day 31 to 91. After a later visit, coverage resumes
      on the day of that visit.

  - id: adherence
    label: Used 4 hours a night on 21 of 30 nights (70%) in the first three months
    place: Continued coverage, 2
    stage: continued
    find:
      notes: pap-adherence
      pick: latest
      at_least: [21 days, 70 %]
      after: therapy_start
      within: 3 months
    section: treatment
    satisfy: The device's download for the best 30 days in a row, with their dates.

  - id: failure_reviewed
    label: An in-person visit looked for the cause of the failed trial
    place: Continued coverage, after a failed trial
    stage: second_trial
    find: {notes: [cpap-failed, cpap-intolerance]}
    section: treatment
    satisfy: The treating practitioner's note on why the trial failed.

  - id: repeat_test
    label: A new sleep test in a facility
    place: Continued coverage, after a failed trial
    stage: second_trial
    find:
      resource: Procedure
      codes: polysomnography
      notes: polysomnography
      after: failure_reviewed
    sentence: The patient had {name} {when}.
    satisfy: The report of a diagnostic, titration or split-night study, done in a facility.

  - id: replacement
    label: The device still helps, or was lost, stolen or ruined
    place: Replacement
    stage: replacement
    any:
      - id: still_benefits
        label: An in-person visit shows that the patient still uses the device and benefits
        place: Replacement
        find: {notes: pap-benefit, within: 12 months}  # timely, by article A55426
        section: treatment
        satisfy: The treating practitioner's note of use and benefit, from the last 12 months.
      - id: lost_or_ruined
        label: The device was lost, stolen or ruined in one incident
        place: Replacement
        find: {notes: pap-lost-or-ruined}
        section: treatment
        satisfy: A record of the incident.

  - id: device_age
    label: The device is five years old, or was lost, stolen or ruined
    place: Replacement
    stage: replacement
    missing: advisory
    attest: true
    satisfy: The supplier holds the date of delivery.

  # Only the report counts here: a coded index may be the device's own reading, on treatment.
  - id: earlier_test
    label: A test from before Medicare meets today's criteria
    place: Beneficiaries entering Medicare, 1
    stage: new_to_medicare
    any:
      - id: earlier_index_15
        label: An AHI or RDI of at least 15 an hour
        place: Beneficiaries entering Medicare, 1
        find: {notes: apnea-index, at_least: 15 /h}
        satisfy: The earlier test's report. Attach it if it is more than five years old.
      - id: earlier_mild
        label: An index of 5 to 14 with a symptom or related illness
        place: Beneficiaries entering Medicare, 1
        all:
          - id: earlier_index_5
            label: An AHI or RDI of 5 to 14 an hour
            place: Beneficiaries entering Medicare, 1
            find: {notes: apnea-index, at_least: 5 /h, at_most: 14 /h}
            satisfy: The earlier test's report. Attach it if it is more than five years old.
          - use: symptoms

  - id: still_uses
    label: An in-person visit since enrollment records sleep apnea and use of the device
    place: Beneficiaries entering Medicare, 2
    stage: new_to_medicare
    find: {notes: pap-in-use}
    section: treatment
    satisfy: The treating practitioner's note, dated after Medicare began.

---
chart:
  visit: {Encounter: cpt 99214, class: actcode AMB, reason: icd10cm R06.83, when: 2 months ago}
  index: {Observation: loinc 69990-0, value: 15 /h, when: 1 month ago}
  report:
    note: Hypopneas were scored with a 4% desaturation. Total sleep time 372 minutes.
    when: 1 month ago
    confirm: scoring
cases:
  - {name: AHI 15, expect: ready}
  - name: AHI 5 with hypertension
    with: {index: {value: 5 /h}, pressure: {Condition: icd10cm I10}}
    expect: ready
  - name: AHI 4.9
    with: {index: {value: 4.9 /h}, pressure: {Condition: icd10cm I10}}
    expect: {decision: not_met, apnea_index: not_met}
  - name: AHI 14 and no symptom found
    with: {index: {value: 14 /h}}
    expect: {decision: review, symptoms: unknown}
  - {name: AHI 14.5, with: {index: {value: 14.5 /h}}, expect: review}
  - name: AHI 14.5 with hypertension
    with: {index: {value: 14.5 /h}, pressure: {Condition: icd10cm I10}}
    expect: review
  - name: the only visit is after the test
    with: {visit: {when: 7 days ago}}
    expect: {decision: review, evaluation: unknown}
  - name: everything is in notes
    without: [visit, index]
    with:
      consult:
        note: Seen in clinic for loud snoring and witnessed apneas. Epworth 14.
        when: 2 months ago
        confirm: evaluation
      result: {note: "Overall AHI was 22.4 events/hour.", when: 1 month ago, confirm: [apnea_index, index_15]}
    expect: ready
  - name: scored by the 3% rule
    with: {report: {note: Hypopneas were scored with a 3% desaturation or an arousal., confirm: []}}
    expect: {decision: review, scoring: unknown}
  - name: 24 events in a short test
    with:
      short:
        note: "Diagnostic sleep time: 90 minutes. Total respiratory events: 24."
        when: 1 month ago
        confirm: [short_test, events_30]
    expect: {decision: review, events_30: not_met}
  - name: bilevel with no trial of CPAP
    with: {order: {code: E0470}}
    expect: {decision: review, cpap_ineffective: unknown}
  - name: bilevel after CPAP failed
    with:
      order: {code: E0470}
      trial: {note: CPAP was ineffective despite mask refitting., confirm: cpap_ineffective}
    expect: ready
  - name: 21 of 30 nights
    without: [report]
    with:
      order: {stage: continued}
      start: {note: "Started CPAP on {ago: 80 days}.", when: 70 days ago, confirm: therapy_start}
      better: {note: Daytime sleepiness has improved on CPAP., confirm: reevaluation}
      use: {note: Used CPAP at least 4 hours on 21 of 30 nights., confirm: adherence}
    expect: ready
  - name: 20 of 30 nights
    without: [report]
    with:
      order: {stage: continued}
      start: {note: "Started CPAP on {ago: 80 days}.", when: 70 days ago, confirm: therapy_start}
      better: {note: Daytime sleepiness has improved on CPAP., confirm: reevaluation}
      use: {note: Used CPAP at least 4 hours on 20 of 30 nights., confirm: adherence}
    expect: {decision: not_met, adherence: not_met}
  - name: 70% of nights
    without: [report]
    with:
      order: {stage: continued}
      start: {note: "Started CPAP on {ago: 80 days}.", when: 70 days ago, confirm: therapy_start}
      better: {note: Daytime sleepiness has improved on CPAP., confirm: reevaluation}
      use: {note: "CPAP download for 30 days. Usage >= 4 hours: 70%.", confirm: adherence}
    expect: ready
  - name: seen again on day 30
    without: [report]
    with:
      order: {stage: continued}
      start: {note: "Started CPAP on {ago: 80 days}.", when: 70 days ago, confirm: therapy_start}
      better: {note: Daytime sleepiness has improved on CPAP., when: 50 days ago, confirm: reevaluation}
      use: {note: Used CPAP at least 4 hours on 21 of 30 nights., confirm: adherence}
    expect: {decision: review, reevaluation: unknown}
  - name: a second trial after a new study
    without: [report]
    with:
      order: {stage: second_trial}
      why: {note: Failed CPAP because of mask leak., when: 1 month ago, confirm: failure_reviewed}
      study: {Procedure: cpt 95811}
    expect: ready
  - name: a replacement
    without: [report, index, visit]
    with:
      order: {stage: replacement}
      use: {note: Uses CPAP nightly and benefits from it., confirm: still_benefits}
    expect: ready
  - name: a stolen device needs no visit
    without: [report, index, visit]
    with:
      order: {stage: replacement}
      theft: {note: His CPAP was stolen from his car., confirm: lost_or_ruined}
    expect: ready
  - name: new to Medicare, with a low index on treatment
    with:
      order: {stage: new_to_medicare}
      index: {value: 2 /h}
      old: {note: Diagnostic AHI 31., when: 4 years ago, confirm: earlier_index_15}
      use: {note: She uses CPAP every night for OSA., confirm: still_uses}
    expect: ready
