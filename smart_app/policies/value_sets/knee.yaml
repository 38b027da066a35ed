knee-osteoarthritis:
  concepts:
    - name: osteoarthritis
      codes:
        icd10cm: [M17*]
        snomed: [239873007, 323301000119109, 323321000119100, 112981000119107]

# What ties a treatment or a finding to the knee: its site, or the diagnosis that it was for.
knee:
  concepts:
    - name: knee
      codes:
        snomed: [72696002, 49076000, 6757004, 82169009, 36701003,
                 239873007, 323301000119109, 323321000119100, 112981000119107]
        icd10cm: [M17*, M25.56*]
      exactly: [knee, left knee, right knee, both knees]

moderate-or-severe:
  concepts:
    - {name: severe, codes: {snomed: [24484000]}, exactly: [severe]}
    - {name: moderate to severe, codes: {snomed: [371924009]}, exactly: [moderate to severe]}
    - {name: moderate, codes: {snomed: [6736007]}, exactly: [moderate]}

mild:
  concepts:
    - {name: mild, codes: {snomed: [255604002]}, exactly: [mild]}

# EHRs have no common code for this grade. The demo uses one of its own.
kellgren-lawrence:
  concepts:
    - name: Kellgren-Lawrence grade
      codes: {"https://chartproof.example/codes": [kellgren-lawrence]}

koos-jr:
  concepts:
    - {name: KOOS JR score, codes: {loinc: [82332-8]}}

physical-therapy:
  concepts:
    - {name: physical therapy, codes: {snomed: [91251008], cpt: [97110]}}

unsuccessful:
  concepts:
    - {name: unsuccessful, codes: {snomed: [385671000]}}

successful:
  concepts:
    - {name: successful, codes: {snomed: [385669000]}}

ineffective:
  concepts:
    - {name: lack of effect, codes: {snomed: [58848006]}}

asa-class:
  concepts:
    - {name: ASA physical status, codes: {snomed: [302132005]}}

asa-classes:
  concepts:
    - {name: class 1, codes: {snomed: [413495001]}}
    - {name: class 2, codes: {snomed: [413496000]}}
    - {name: class 3, codes: {snomed: [413497009]}}
    - {name: class 4, codes: {snomed: [413498004]}}
