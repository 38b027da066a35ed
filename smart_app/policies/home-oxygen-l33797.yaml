id: home-oxygen-l33797
title: "LCD L33797: home oxygen, initial coverage"
version: 50
issuer: Medicare's equipment contractors (CGS and Noridian)
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=33797&ver=50
criteria_as_of: 2026-08-01
effective: 2023-04-01
payers: [medicare, medicare-advantage]
services:
  E1390: an oxygen concentrator
  E1391: an oxygen concentrator with two outlets
  E0424: a stationary gas system
  E0439: a stationary liquid system
  E0431: a portable gas system
  E0433: a portable liquid system that is filled at home
  E0434: a portable liquid system
  E1392: a portable concentrator
  K0738: a portable gas system that is filled at home
# None is assumed: a normal reading at rest must not fail a request for oxygen on exertion.
stages:
  rest: {label: Low oxygen at rest}
  exercise: {label: Low oxygen only on exertion}
  sleep: {label: Low oxygen only in sleep, codes: [E1390, E1391, E0424, E0439]}
  other: {label: "Normal oxygen, with a condition such as cluster headache"}
# The determination asks for a test "at the time of need" and sets no limit. The year, here and
# under `within`, is Chartproof's own: an older test goes to review and never fails a case.
notes_within: 1 year

criteria:
  - id: latest_saturation
    label: The latest saturation in the vital signs is 89% or less (a lead, not proof)
    place: Groups I and II
    stage: rest
    missing: advisory
    find:
      resource: Observation
      codes: oxygen-saturation
      pick: latest
      within: 1 year
      field: value
      at_most: 89 %
      plausible: [40 %, 100 %]
    sentence: Oxygen saturation was {value} {when}.
    satisfy: Check that the qualifying test still describes the patient.

  - id: low_at_rest
    label: Low oxygen while awake and at rest
    place: Groups I and II
    stage: rest
    any:
      - id: oximetry
        label: Group I, by oximetry
        place: Group I, first item
        all:
          - id: saturation_88
            label: Saturation of 88% or less at rest
            place: Group I, first item
            find:
              resource: Observation
              codes: resting-saturation
              notes: resting-saturation
              pick: latest
              within: 1 year
              field: value
              at_most: 88 %
              plausible: [40 %, 100 %]
            sentence: Oxygen saturation at rest was {value} {when}.
            satisfy: >-
              A reading from the last year, recorded as taken awake and at rest, with the room air
              or oxygen flow.
          - id: no_gas_above_55
            label: No blood gas above 55 mmHg on the same day
            place: Testing specifications, general
            absent:
              resource: Observation
              codes: arterial-po2
              notes: arterial-po2
              before: saturation_88
              within: 0 days
              field: value
              above: 55 mmHg
            sentence: No arterial PO2 above 55 mmHg on that day was found in the records searched.
            satisfy: On the same day and under the same conditions, the blood gas decides.
      - id: blood_gas
        label: Group I, by blood gas
        place: Group I, first item
        all:
          - id: po2_55
            label: Arterial PO2 of 55 mmHg or less
            place: Group I, first item
            find:
              resource: Observation
              codes: arterial-po2
              notes: arterial-po2
              pick: latest
              within: 1 year
              field: value
              at_most: 55 mmHg
              plausible: [20 mmHg, 700 mmHg]
            sentence: Arterial PO2 was {value} {when}.
            satisfy: An arterial blood gas from the last year.
          - id: po2_55_at_rest
            label: That blood gas was drawn at rest
            place: Group I, first item
            find: {notes: blood-gas-at-rest, after: po2_55}
            satisfy: The report or a signed note that says so.
      - id: group_2
        label: Group II
        place: Group II
        all:
          - id: borderline
            label: A saturation of 89%, or an arterial PO2 of 56 to 59 mmHg
            place: Group II, first item
            any:
              - id: borderline_oximetry
                label: By oximetry
                place: Group II, first item
                all:
                  - id: saturation_89
                    label: Saturation of 89% or less at rest
                    place: Group II, first item
                    find:
                      resource: Observation
                      codes: resting-saturation
                      notes: resting-saturation
                      pick: latest
                      within: 1 year
                      field: value
                      at_most: 89 %
                      plausible: [40 %, 100 %]
                    sentence: At rest, saturation was {value} {when}, within the limit for Group II.
                    satisfy: A reading from the last year, recorded as taken awake and at rest.
                  - id: no_gas_above_59
                    label: No blood gas above 59 mmHg on the same day
                    place: Testing specifications, general
                    absent:
                      resource: Observation
                      codes: arterial-po2
                      notes: arterial-po2
                      before: saturation_89
                      within: 0 days
                      field: value
                      above: 59 mmHg
                    sentence: >-
                      No arterial PO2 above 59 mmHg on that day was found in the records searched.
                    satisfy: On the same day and under the same conditions, the blood gas decides.
              - id: po2_59
                label: Arterial PO2 of 59 mmHg or less
                place: Group II, first item
                find:
                  resource: Observation
                  codes: arterial-po2
                  notes: arterial-po2
                  pick: latest
                  within: 1 year
                  field: value
                  at_most: 59 mmHg
                  plausible: [20 mmHg, 700 mmHg]
                sentence: Arterial PO2 was {value} {when}, within the limit for Group II.
                satisfy: An arterial blood gas from the last year.
          - id: strain
            label: A sign of strain from low oxygen
            place: Group II, second item
            any:
              - id: hematocrit
                label: Hematocrit above 56%
                place: Group II, second item
                find:
                  resource: Observation
                  codes: hematocrit
                  notes: hematocrit
                  pick: latest
                  field: value
                  above: 56 %
                  plausible: [10 %, 85 %]
                sentence: Hematocrit was {value} {when}.
                satisfy: A blood count.
              - id: edema
                label: Dependent edema that suggests heart failure
                place: Group II, second item
                find: {notes: heart-failure-edema}
                satisfy: A signed examination that records it, if the patient has it.
              - id: pulmonary_hypertension
                label: Measured pulmonary hypertension or cor pulmonale
                place: Group II, second item
                find: {notes: measured-pulmonary-hypertension}
                satisfy: The report of an echocardiogram, catheterization, blood pool scan or ECG.

  - id: low_on_exertion
    label: Three readings in one session show low oxygen on exertion
    place: Group I, fourth item; Exercise testing
    stage: exercise
    all:
      - id: exertion_88
        label: Saturation of 88% or less during exercise, without oxygen
        place: Group I, fourth item
        find:
          resource: Observation
          codes: exercise-saturation
          notes: exercise-saturation
          within: 1 year
          field: value
          at_most: 88 %
          plausible: [40 %, 100 %]
        sentence: Oxygen saturation during exercise was {value} {when}.
        satisfy: >-
          A supervised walk test from the last year. A reading during recovery does not count.
      - id: rest_89
        label: Saturation of 89% or more at rest, that same day
        place: Exercise testing, 1
        find:
          resource: Observation
          codes: resting-saturation
          notes: resting-saturation
          before: exertion_88
          within: 0 days
          field: value
          at_least: 89 %
          plausible: [40 %, 100 %]
        sentence: Oxygen saturation at rest was {value} {when}.
        satisfy: The same session's reading at rest, without oxygen.
      - id: better_on_oxygen
        label: Saturation during exercise improved with oxygen, that same day
        place: Exercise testing, 3
        find: {notes: exercise-on-oxygen, after: exertion_88, within: 0 days}
        satisfy: The same session's reading during exercise, with oxygen.

  - id: low_in_sleep
    label: Low oxygen in sleep, which qualifies for use in sleep only
    place: Group I, second and third items
    stage: sleep
    any:
      - id: sleep_88
        label: Saturation of 88% or less while asleep
        place: Group I, second item
        find: {notes: sleep-saturation, at_most: 88 %}
        satisfy: >-
          The report of a stand-alone overnight oximetry. One from a home sleep test does not count.
      - id: sleep_fall
        label: A fall in sleep, with symptoms
        place: Group I, third item
        all:
          - id: fall_from_baseline
            label: Saturation fell by more than 5%, or PO2 by more than 10 mmHg
            place: Group I, third item
            find: {notes: sleep-desaturation}
            satisfy: The overnight report, with the mean and the lowest saturation.
          - id: night_symptoms
            label: Symptoms of low oxygen, such as insomnia or impaired thinking
            place: Group I, third item
            find: {notes: night-hypoxemia-symptoms}
            satisfy: A signed note that gives the symptoms.
          - id: two_hours
            label: At least two hours were recorded
            place: Overnight oximetry studies
            find: {notes: recording-time, at_least: [120 min, 2 h]}
            satisfy: The recording time, from the overnight report.

  - id: apnea_treated
    label: The reading is from a titration study of two hours or more, with the apnea controlled
    place: Obstructive sleep apnea, polysomnography and home sleep tests
    stage: sleep
    when:
      id: sleep_apnea
      label: Obstructive sleep apnea
      place: Obstructive sleep apnea, polysomnography and home sleep tests
      find: {resource: Condition, codes: sleep-apnea, status_optional: true}
      section: diagnosis
      sentence: The patient has a diagnosis of {name}[ ({code})].
      satisfy: Confirm or remove the diagnosis in the chart.
    find: {notes: oximetry-on-pap}
    satisfy: >-
      A titration report with an AHI of 10 or less (or lower than before, if it was under 10) and a
      saturation of 88% or less at the best pressure.

  - id: responsive_condition
    label: A condition that good published evidence shows oxygen to improve
    place: Group III
    stage: other
    find: {resource: Condition, codes: cluster-headache, notes: oxygen-responsive-condition}
    section: diagnosis
    sentence: The patient has an active diagnosis of {name}[ ({code})].
    satisfy: >-
      A signed note of the condition, with the evidence. Angina, breathlessness, peripheral
      vascular disease and terminal illness do not qualify without low oxygen (Group IV).

  - id: benefit
    label: The treating practitioner has weighed the test, and oxygen at home will help
    place: Initial coverage, first and fourth conditions
    stage: [rest, exercise, sleep]
    find: {notes: home-oxygen-benefit}
    section: treatment
    satisfy: The treating practitioner's signed note on the result and the need for oxygen.

  - id: qualified_test
    label: Tested at the time of need, and not by the equipment supplier
    place: Initial coverage, first and third conditions
    missing: advisory
    attest: true
    satisfy: >-
      Check who did the test. For an inpatient, it must be from the two days before discharge.

  - id: mobile
    label: Mobile within the home
    place: Portable oxygen systems
    only_for: [E0431, E0433, E0434, E1392, K0738]
    stage: [rest, exercise]
    find: {notes: mobile-at-home}
    satisfy: A signed note that says that the patient moves about the home.

---
chart:
  order: {stage: rest}
  reading: {note: SpO2 88% at rest on room air., confirm: saturation_88}
  plan: {note: She will benefit from home oxygen at 2 L/min., confirm: benefit}
cases:
  - {name: 88% at rest on room air, expect: ready}
  - name: 88% coded as at rest
    without: [reading]
    with: {coded: {Observation: loinc 59417-6, value: 88 %}}
    expect: ready
  - name: 87%, conditions unknown
    without: [reading]
    with: {vitals: {Observation: loinc 59408-5, value: 87 %}}
    expect: {decision: review, latest_saturation: met, saturation_88: unknown}
  - name: 89% with hematocrit 57%
    with:
      reading: {note: Resting SpO2 89% on room air., confirm: saturation_89}
      blood: {Observation: loinc 4544-3, value: 57 %}
    expect: ready
  - name: 89% with hematocrit 56%
    with:
      reading: {note: Resting SpO2 89% on room air., confirm: saturation_89}
      blood: {Observation: loinc 4544-3, value: 56 %}
    expect: {decision: review, hematocrit: not_met}
  - name: oximetry 87%, but a resting PaO2 of 62 on the same day
    without: [reading]
    with:
      coded: {Observation: loinc 59417-6, value: 87 %}
      gas: {Observation: loinc 2703-7, value: 62 mmHg}
    expect: {decision: not_met, no_gas_above_55: not_met}
  - name: the same, with the oximetry in a note
    with:
      reading: {note: SpO2 87% at rest on room air., confirm: [saturation_88, saturation_89]}
      gas: {Observation: loinc 2703-7, value: 62 mmHg}
    expect: {decision: not_met, no_gas_above_55: not_met}
  - name: a PaO2 of 62 a month before does not override
    with: {gas: {Observation: loinc 2703-7, value: 62 mmHg, when: 1 month ago}}
    expect: ready
  - name: PaO2 55 at rest
    with: {reading: {note: "ABG at rest on room air: PaO2 55 mmHg.", confirm: [po2_55, po2_55_at_rest]}}
    expect: ready
  - name: a reading from two years ago
    without: [reading]
    with: {coded: {Observation: loinc 59417-6, value: 85 %, when: 2 years ago}}
    expect: {decision: review, saturation_88: unknown}
  - name: three readings in a walk test
    with:
      order: {stage: exercise}
      reading:
        note: >-
          SpO2 93% at rest on room air. SpO2 85% with ambulation on room air.
          SpO2 improved to 94% walking on 2 L oxygen.
        confirm: [exertion_88, rest_89, better_on_oxygen]
    expect: ready
  - name: a walk test with no reading on oxygen
    with:
      order: {stage: exercise}
      reading:
        note: SpO2 93% at rest on room air. SpO2 85% with ambulation on room air.
        confirm: [exertion_88, rest_89]
    expect: {decision: review, better_on_oxygen: unknown}
  - name: 84% asleep
    with:
      order: {stage: sleep}
      reading: {note: Overnight oximetry on room air showed a nadir of 84%., confirm: sleep_88}
    expect: ready
  - name: 84% asleep, with untreated sleep apnea
    with:
      order: {stage: sleep}
      reading: {note: Overnight oximetry on room air showed a nadir of 84%., confirm: sleep_88}
      apnea: {Condition: icd10cm G47.33}
    expect: {decision: review, apnea_treated: unknown}
  - name: a reading in sleep does not qualify for a portable system
    without: [reading, plan]
    with:
      order: {code: E1392, stage: sleep}
      night: {note: Overnight oximetry on room air showed a nadir of 84%.}
    expect: {decision: review, low_in_sleep: not_applicable}
  - name: portable, with nothing on mobility
    with: {order: {code: E1392}}
    expect: {decision: review, mobile: unknown}
  - name: portable and mobile
    with: {order: {code: E1392}, walks: {note: She is mobile within the home., confirm: mobile}}
    expect: ready
  - name: cluster headache
    without: [reading, plan]
    with: {order: {stage: other}, headache: {Condition: icd10cm G44.019}}
    expect: ready
  - name: breathlessness alone
    without: [reading, plan]
    with: {order: {stage: other}, breath: {Condition: icd10cm R06.02}}
    expect: {decision: review, responsive_condition: unknown}
