pack-years:
  concepts:
    - {name: pack-years, codes: {snomed: [401201003, 782516008], loinc: [8664-5]}}
  inside: {loinc: [72166-2, 11367-0]}

smoking-quit-date:
  concepts:
    - {name: the date of quitting, codes: {loinc: [74010-0], snomed: [160625004]}}
  inside: {loinc: [72166-2, 11367-0]}

tobacco-smoking-status:
  concepts:
    - {name: smoking status, codes: {loinc: [72166-2]}}

# 77176002 is in neither answer: many EHRs use it for "smoker, current status unknown".
smokes-now:
  concepts:
    - name: current smoker
      codes:
        snomed: [449868002, 428041000124106, 428071000124103, 428061000124105, 65568007]
        loinc: [LA18976-3, LA18977-1, LA18981-3, LA18982-1]

does-not-smoke-now:
  concepts:
    - {name: former smoker, codes: {snomed: [8517006], loinc: [LA15920-4]}}
    - {name: never smoked, codes: {snomed: [266919005], loinc: [LA18978-9]}}

lung-cancer-or-its-signs:
  concepts:
    - name: cancer of the lung or trachea
      codes:
        icd10cm: [C33, C34*]
        snomed: [254637007, 254632001, 424132000, 425048006, 422968005, 423121009,
                 67811000119102, 67821000119109, 67831000119107, 67841000119103]
    - {name: suspected lung cancer, codes: {snomed: [162573006]}}
    - {name: hemoptysis, codes: {icd10cm: [R04.2], snomed: [66857006]}}
    - {name: abnormal weight loss, codes: {icd10cm: [R63.4], snomed: [448765001]}}

lung-screening-ct:
  concepts:
    - {name: a lung screening CT, codes: {cpt: [71271]}}

# The code does not say whether it screened or followed up a finding.
low-dose-chest-ct:
  concepts:
    - {name: a low-dose chest CT, codes: {snomed: [16334891000119106]}}

# These do not say whether the patient was at rest, asleep or walking.
oxygen-saturation:
  concepts:
    - {name: oxygen saturation, codes: {loinc: [59408-5, 2708-6, 59410-1]}}

resting-saturation:
  concepts:
    - {name: oxygen saturation at rest, codes: {loinc: [59417-6]}}

exercise-saturation:
  concepts:
    - {name: oxygen saturation during exercise, codes: {loinc: [89276-0]}}

arterial-po2:
  concepts:
    - {name: arterial PO2, codes: {loinc: [2703-7, 19255-9]}}

hematocrit:
  concepts:
    - {name: hematocrit, codes: {loinc: [4544-3, 20570-8, 32354-3]}}

cluster-headache:
  concepts:
    - name: cluster headache
      codes: {icd10cm: [G44.00*, G44.01*, G44.02*], snomed: [193031009]}
