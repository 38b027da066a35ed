id: operators
title: Each operator, in a stage of its own
version: 1
issuer: The tests
services: {27447: a service}
site: knee
stages:
  count: {label: At least two of three}
  condition: {label: A condition}
  waiver: {label: A waiver}
  exclusion: {label: An exclusion}
  limit: {label: A limit}
  wait: {label: A wait}
  sequence: {label: A sequence}
  every: {label: A test on each}
  course: {label: A course}
  computed: {label: Computed values}
  word: {label: An attestation}
value_sets:
  a: {concepts: [{name: A, codes: {icd10cm: [A00*]}}]}
  b: {concepts: [{name: B, codes: {icd10cm: [B00*]}}]}
  c: {concepts: [{name: C, codes: {icd10cm: [C00*]}}]}
  shot: {concepts: [{name: an injection, codes: {cpt: [20610]}}]}
  score: {concepts: [{name: score, codes: {loinc: [72514-3]}}]}
  heat: {concepts: [{name: temperature, codes: {loinc: [8310-5]}}]}
topics:
  gout: {terms: [gout], past: false}
  relief: {kind: value, terms: [relief], unit: "%"}
blocks:
  - {id: a, label: A, find: {resource: Condition, codes: a}, sentence: Has A., satisfy: A.}
  - {id: b, label: B, find: {resource: Condition, codes: b, notes: gout}, sentence: Has B., satisfy: B.}
  - id: score
    label: A score of 5
    find: {resource: Observation, codes: score, pick: latest, field: value, at_least: 5}
    sentence: The score was {value}.
    satisfy: A score.
criteria:
  - {id: two, label: Two, stage: count, at_least: 2, of: [use: a, use: b, use: score]}
  - {id: if_b, label: If B, stage: condition, when: {use: b}, all: [use: score]}
  - {id: unless_b, label: Unless B, stage: waiver, unless: {use: b}, all: [use: score]}
  - id: also
    label: Always
    stage: condition
    all: [use: a]
  - id: no_c
    label: No C
    stage: exclusion
    absent: {resource: Condition, codes: c, notes: gout, stale_after: 3 months}
    sentence: No C was found.
    satisfy: Ask.
  - id: few_shots
    label: At most three in a year, with this one
    stage: limit
    absent: {resource: Procedure, codes: shot, within: 12 months, allowed_days: 2}
    sentence: "Earlier days found: {count}."
    satisfy: Wait.
  - id: no_recent_c
    label: No C in 40 days
    stage: wait
    absent: {resource: Condition, codes: c, ever: true, within: 40 days}
    sentence: No recent C was found.
    satisfy: Wait.
  - id: long_a
    label: A for 4 weeks
    stage: wait
    find: {resource: Condition, codes: a, lasting: 4 weeks}
    sentence: A began {when}.
    satisfy: Wait.
  - id: shot
    label: An injection
    stage: sequence
    find: {resource: Procedure, codes: shot}
    sentence: Injected {when}.
    satisfy: Inject.
  - id: follow_up
    label: A fever on day 31 to 91 after it
    stage: sequence
    find: {resource: Observation, codes: heat, field: value, above: 38 °C, after: shot, wait: 31 days, within: 91 days}
    sentence: It was {value} {when}.
    satisfy: Measure.
  - id: reliefs
    label: Two blocks, each with 80% relief
    stage: every
    find: {notes: relief, pick: every, on_days: 2, at_least: 80 %}
    satisfy: Ask.
  - id: therapy
    label: 3 months of therapy
    stage: course
    find: {resource: Procedure, codes: physical-therapy, about: knee, same_side: true, notes: knee-failed-care, lasting: 3 months}
    sentence: It lasted {duration}.
    satisfy: Ask.
  - id: age
    label: Age 50 to 77
    stage: computed
    find: {computed: age, pick: latest, at_least: 50, at_most: 77}
    sentence: The patient is {value}.
    satisfy: Ask.
  - {use: bariatric-ncd-100.1/bmi, stage: computed}
  - {id: trained, label: Trained, stage: word, attest: true, satisfy: Ask.}
---
chart:
  order: {side: right}
  a: {Condition: icd10cm A00.1, when: 2 years ago}
cases:
  - {name: one of three, with: {order: {stage: count}}, expect: {two: unknown}}
  - name: two of three
    with: {order: {stage: count}, s: {Observation: loinc 72514-3, value: 5}}
    expect: ready
  - name: one failed leaves two that may hold
    with: {order: {stage: count}, s: {Observation: loinc 72514-3, value: 4}}
    expect: {decision: review, score: not_met}

  - {name: no sign of the trigger, with: {order: {stage: condition}}, expect: {decision: ready, if_b: not_applicable}}
  - name: triggered and failed
    with: {order: {stage: condition}, b: {Condition: icd10cm B00.1}, s: {Observation: loinc 72514-3, value: 4}}
    expect: not_met
  - name: a note hints at the trigger, so it cannot be called failed or passed
    with: {order: {stage: condition}, n: {note: She has gout.}, s: {Observation: loinc 72514-3, value: 4}}
    expect: {decision: review, if_b: unknown}
  - name: the hint is dismissed
    with: {order: {stage: condition}, n: {note: She has gout., dismiss: b}}
    expect: ready

  - {name: not waived, with: {order: {stage: waiver}, s: {Observation: loinc 72514-3, value: 4}}, expect: not_met}
  - name: waived
    with: {order: {stage: waiver}, b: {Condition: icd10cm B00.1}, s: {Observation: loinc 72514-3, value: 4}}
    expect: {decision: ready, unless_b: not_applicable, b: met}
  - name: an unconfirmed waiver only sends it to review
    with: {order: {stage: waiver}, n: {note: She has gout.}, s: {Observation: loinc 72514-3, value: 4}}
    expect: review

  - {name: nothing excludes, with: {order: {stage: exclusion}, n: {note: No gout.}}, expect: ready}
  - {name: excluded, with: {order: {stage: exclusion}, c: {Condition: icd10cm C00.1}}, expect: not_met}
  - {name: a stale entry, with: {order: {stage: exclusion}, c: {Condition: icd10cm C00.1, when: 2 years ago}}, expect: review}
  - name: a stale entry, dismissed
    with: {order: {stage: exclusion}, c: {Condition: icd10cm C00.1, when: 2 years ago, dismiss: no_c}}
    expect: ready
  - {name: a note suggests it, with: {order: {stage: exclusion}, n: {note: She has gout.}}, expect: {no_c: unknown}}
  - {name: and is confirmed, with: {order: {stage: exclusion}, n: {note: She has gout., confirm: no_c}}, expect: not_met}
  - name: a dismissal covers earlier copies
    with: {order: {stage: exclusion}, n: {note: She has gout., dismiss: no_c}, old: {note: She has gout., when: 20 days ago}}
    expect: ready

  - name: three records on two days
    with:
      order: {stage: limit}
      s1: {Procedure: cpt 20610, when: 30 days ago}
      s2: {Procedure: cpt 20610, when: 30 days ago}
      s3: {Procedure: cpt 20610, when: 200 days ago}
      s4: {Procedure: cpt 20610, when: 13 months ago}
    expect: ready
  - name: three days
    with:
      order: {stage: limit}
      s1: {Procedure: cpt 20610, when: 30 days ago}
      s2: {Procedure: cpt 20610, when: 60 days ago}
      s3: {Procedure: cpt 20610, when: 12 months ago}
    expect: {decision: not_met, ready_on: in 1 day}

  - {name: 41 days on, with: {order: {stage: wait}, c: {Condition: icd10cm C00.1, when: 41 days ago}}, expect: ready}
  - name: 39 days on, though resolved
    with: {order: {stage: wait}, c: {Condition: icd10cm C00.1, when: 39 days ago, status: resolved}}
    expect: {decision: not_met, ready_on: in 2 days}
  - {name: four weeks to the day, with: {order: {stage: wait}, a: {when: 28 days ago}}, expect: ready}
  - {name: three weeks, with: {order: {stage: wait}, a: {when: 21 days ago}}, expect: {long_a: unknown, ready_on: in 7 days}}

  - name: day 31, in another unit
    with: {order: {stage: sequence}, s: {Procedure: cpt 20610, when: 38 days ago}, t: {Observation: loinc 8310-5, value: 100.5 °F}}
    expect: ready
  - name: 100.4 °F is 38 °C exactly
    with: {order: {stage: sequence}, s: {Procedure: cpt 20610, when: 38 days ago}, t: {Observation: loinc 8310-5, value: 100.4 °F}}
    expect: review
  - name: day 30
    with: {order: {stage: sequence}, s: {Procedure: cpt 20610, when: 37 days ago}, t: {Observation: loinc 8310-5, value: 39 °C}}
    expect: review
  - name: day 92
    with: {order: {stage: sequence}, s: {Procedure: cpt 20610, when: 99 days ago}, t: {Observation: loinc 8310-5, value: 39 °C}}
    expect: review
  - {name: nothing to count from, with: {order: {stage: sequence}, t: {Observation: loinc 8310-5, value: 39 °C}}, expect: {follow_up: unknown}}

  - name: 80 and 85
    with:
      order: {stage: every}
      n1: {note: She had 80% relief., when: 30 days ago, confirm: reliefs}
      n2: {note: She had 85% relief., confirm: reliefs}
    expect: ready
  - name: 90 and 70
    with:
      order: {stage: every}
      n1: {note: She had 90% relief., when: 30 days ago, confirm: reliefs}
      n2: {note: She had 70% relief., confirm: reliefs}
    expect: not_met
  - name: one block is not two
    with: {order: {stage: every}, n1: {note: She had 90% relief., confirm: reliefs}}
    expect: review

  - name: 12 weeks is not 3 months
    with: {order: {stage: course}, t: {Procedure: snomed 91251008, for: 12 weeks, site: snomed 6757004}}
    expect: review
  - name: a coded course
    with: {order: {stage: course}, t: {Procedure: snomed 91251008, for: 14 weeks, site: snomed 6757004}}
    expect: ready
  - {name: tied to nothing, with: {order: {stage: course}, t: {Procedure: snomed 91251008, for: 14 weeks}}, expect: review}
  - name: a record that cannot be placed is dismissed
    with:
      order: {stage: limit}
      s1: {Procedure: cpt 20610, when: 30 days ago}
      s2: {Procedure: cpt 20610, when: 60 days ago}
      s3: {Procedure: cpt 20610, when: 90 days ago, status: unknown, dismiss: few_shots}
    expect: ready
  - name: a course told in a note
    with: {order: {stage: course}, n: {note: No relief of right knee pain after 4 months of physical therapy., confirm: therapy}}
    expect: ready

  - name: 77, and a body mass index from pounds and inches
    with:
      order: {stage: computed}
      patient: {age: 77}
      w: {Observation: loinc 29463-7, value: 250 lb}
      h: {Observation: loinc 8302-2, value: 66 in, when: 3 years ago}
    expect: ready
  - {name: "78", with: {order: {stage: computed}, patient: {age: 78}}, expect: {age: not_met}}
  - name: 34.996 is not rounded up
    with: {order: {stage: computed}, w: {Observation: loinc 29463-7, value: 101.14 kg}, h: {Observation: loinc 8302-2, value: 170 cm}}
    expect: {bmi: not_met}
  - name: a newer weight overtakes a recorded index
    with:
      order: {stage: computed}
      b: {Observation: loinc 39156-5, value: 41 kg/m2, when: 1 year ago}
      w: {Observation: loinc 29463-7, value: 80 kg}
      h: {Observation: loinc 8302-2, value: 170 cm, when: 1 year ago}
    expect: {bmi: not_met}

  - {name: nobody attests, with: {order: {stage: word}}, expect: review}
  - {name: attested, with: {order: {stage: word}, attest: [trained]}, expect: ready}
  - {name: no stage is never ready or failed, with: {s: {Observation: loinc 72514-3, value: 5}}, expect: review}
