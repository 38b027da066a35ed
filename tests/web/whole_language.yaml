id: whole-language
title: One of each kind of criterion
version: 1
issuer: The tests
services: {27447: total knee replacement}
stages:
  first: {label: A first operation}
  repeat: {label: A repeat}

blocks:
  - id: pain
    label: The knee hurts
    find: {notes: knee-pain-or-disability, same_side: true}
    satisfy: A note.

criteria:
  - id: reason
    label: A reason to operate
    any:
      - id: tumor_way
        label: The way of a tumor
        all:
          - {id: tumor, label: A tumor, find: {notes: knee-cancer}, satisfy: A report.}
          - use: pain
      - id: wear_way
        label: The way of wear
        all:
          - {id: imaging, label: Films show wear, find: {notes: knee-imaging}, satisfy: A report.}
          - use: pain

  - id: therapy
    label: Therapy for this knee
    find: {resource: Procedure, codes: physical-therapy, about: knee, same_side: true}
    sentence: The patient had {name}.
    satisfy: A record of it.

  - id: rested
    label: No therapy in the last 60 days
    stage: repeat
    absent: {resource: Procedure, codes: physical-therapy, within: 60 days}
    sentence: No recent therapy was found.
    satisfy: Wait.

  - id: consent
    label: The risks were discussed
    attest: true
    satisfy: The surgeon's word.
    when:
      id: arthritis
      label: There is arthritis
      find: {resource: Condition, codes: knee-osteoarthritis}
      sentence: The patient has {name}.
      satisfy: Nothing.

  - id: second_opinion
    label: A second opinion
    attest: true
    satisfy: Another surgeon's word.
    unless:
      id: elderly
      label: The patient is 70 or older
      find: {computed: age, pick: latest, at_least: 70}
      sentence: The patient is {value}.
      satisfy: Nothing.

  - id: no_infection
    label: No joint infection
    absent: {resource: Condition, codes: joint-infection, notes: joint-infection}
    sentence: No joint infection was found.
    satisfy: Treat it.
