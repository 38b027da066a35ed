# Made up, to use every form that a table of cases can take.
id: every-feature
title: Every feature
version: 1
issuer: Acme
effective: 2090-01-01
states: [WA]
services: {27447: knee replacement, 27446: partial knee replacement}
stages: {first: {label: First}, repeat: {label: Repeat}}
usual_stage: first
value_sets:
  our-arthritis: {concepts: [{name: arthritis, codes: {icd10cm: [M17*]}}]}
  our-therapy: {concepts: [{name: therapy, codes: {snomed: [91251008]}}]}
  our-infection: {concepts: [{name: infection, codes: {icd10cm: [M00*]}}]}
  our-oxygen: {concepts: [{name: saturation, codes: {loinc: [59408-5]}}]}
  our-quit-date: {concepts: [{name: quit date, codes: {loinc: [74010-0]}}]}
  our-severe: {concepts: [{name: severe, codes: {snomed: [24484000]}}]}
  our-office: {concepts: [{name: an office visit, codes: {actcode: [AMB]}}]}
  our-drug: {concepts: [{name: naproxen, words: [naproxen]}]}
topics:
  our-infection: {terms: [septic arthritis], past: false}
  our-injection: {kind: done, terms: [injection]}
  our-oxygen: {kind: value, terms: [saturation], unit: "%"}
criteria:
  - id: age
    label: Aged 50 or more
    find: {computed: age, pick: latest, at_least: 50 years}
    sentence: The patient is {value}.
    satisfy: A date of birth.
  - id: arthritis
    label: Severe arthritis
    find: {resource: Condition, codes: our-arthritis, same_side: true, field: severity,
           one_of: our-severe}
    sentence: The patient has {value} {name}.
    satisfy: A diagnosis.
  - id: therapy
    label: Therapy for 12 weeks
    find: {resource: Procedure, codes: our-therapy, about: our-arthritis, lasting: 12 weeks}
    attest: true
    sentence: Therapy lasted {duration}.
    satisfy: Its dates.
  - id: oxygen
    label: Saturation of 90 % or more
    find: {resource: Observation, codes: our-oxygen, notes: our-oxygen, field: value,
           at_least: 90 %, pick: latest}
    sentence: Saturation was {value} {when}.
    satisfy: A reading.
  - id: quit
    label: Quit within 15 years
    find: {resource: Observation, codes: our-quit-date, field: value, dated_by_value: true,
           within: 15 years}
    sentence: The patient quit {value}.
    satisfy: The date.
  - id: visit
    label: An office visit in the 6 months before the order
    find: {resource: Encounter, about: our-arthritis, field: class, one_of: our-office,
           within: 6 months, before: order}
    sentence: The patient had {value} {when}.
    satisfy: A visit.
  - id: drug
    label: On naproxen
    find: {resource: [MedicationRequest, MedicationStatement], codes: our-drug}
    sentence: The patient takes {name}.
    satisfy: An order.
  - id: injection
    label: An injection at least 6 weeks ago
    stage: repeat
    find: {notes: our-injection, wait: 6 weeks}
    satisfy: Its date.
  - id: no_infection
    label: No infection
    absent: {resource: Condition, codes: our-infection, notes: our-infection}
    sentence: No infection was found.
    satisfy: Ask the surgeon.
---
chart:
  arthritis: {Condition: icd10cm M17.9, side: right, severity: snomed 24484000}
  therapy: {Procedure: snomed 91251008, reason: icd10cm M17.11, for: 12 weeks}
  oxygen: {Observation: loinc 59408-5, value: 90 %}
  quit: {Observation: loinc 74010-0, value: 14 years ago}
  visit: {Encounter: check-up, reason: icd10cm M17.11, class: actcode AMB, when: 6 months ago}
  drug: {MedicationRequest: naproxen 500 mg}
cases:
  - {name: everything, expect: ready}
  - {name: 50 today, with: {patient: {born: 50 years ago}}, expect: ready}
  - {name: aged 49, with: {patient: {age: 49}}, expect: {age: not_met}}
  - {name: another state, with: {patient: {state: OR}}, expect: review}
  - {name: the other side, with: {order: {side: left}}, expect: {arthritis: unknown}}
  - {name: provisional, with: {arthritis: {status: provisional}}, expect: {arthritis: unknown}}
  - {name: short therapy, with: {therapy: {for: 83 days}}, expect: {therapy: unknown}}
  - {name: attested, without: therapy, with: {attest: [therapy]}, expect: ready}
  - name: tied by a person
    without: therapy
    with: {bare: {Procedure: snomed 91251008, for: 12 weeks, tie: therapy}}
    expect: ready
  - {name: a range, with: {oxygen: {value: 88-92 %}}, expect: {oxygen: unknown}}
  - {name: a comparator, with: {oxygen: {value: <90 %}}, expect: {oxygen: not_met}}
  - {name: from a note, with: {oxygen: {note: Saturation 95%., confirm: oxygen}}, expect: ready}
  - {name: low in a note, with: {oxygen: {note: Saturation 85%., confirm: oxygen}}, expect: not_met}
  - {name: not clicked, with: {oxygen: {note: Saturation 95%., confirm: []}}, expect: review}
  - {name: quit long ago, with: {quit: {value: 15 years 1 day ago}}, expect: {quit: unknown}}
  - {name: old visit, with: {visit: {when: 6 months 1 day ago}}, expect: {visit: unknown}}
  - name: old visit, earlier order
    with: {visit: {when: 6 months 1 day ago}, order: {placed: 5 days ago}}
    expect: ready
  - {name: a listed drug, with: {drug: {MedicationStatement: naproxen}}, expect: ready}
  - {name: a stopped drug, with: {drug: {status: stopped}}, expect: {drug: unknown}}
  - name: too soon
    with:
      order: {stage: repeat}
      shot: {note: "Injection was given on {ago: 40 days}.", confirm: injection}
    expect: {decision: review, ready_on: in 2 days}
  - {name: infected, with: {bug: {Condition: icd10cm M00.9}}, expect: not_met}
  - {name: stale, with: {bug: {Condition: icd10cm M00.9, dismiss: no_infection}}, expect: ready}
  - {name: suggested, with: {bug: {note: Has septic arthritis.}}, expect: review}
  - {name: dismissed, with: {bug: {note: Has septic arthritis., dismiss: no_infection}}, expect: ready}
  - {name: confirmed, with: {bug: {note: Has septic arthritis., confirm: no_infection}}, expect: not_met}
