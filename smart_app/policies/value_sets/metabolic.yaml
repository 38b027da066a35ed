bmi:
  concepts:
    - {name: body mass index, codes: {loinc: [39156-5], snomed: [60621009]}}
  looks_like: [bmi, body mass index, body mass index (bmi), bmi (calculated), body mass index measured]

blood-glucose:
  concepts:
    - name: blood glucose
      codes:
        loinc: [2339-0, 2345-7, 2340-8, 41653-7, 32016-8, 1558-6,
                15074-8, 14749-6, 14743-9, 14771-0]

obesity:
  concepts:
    - name: obesity
      codes:
        icd10cm: [E66*, Z68.3*, Z68.4*]
        snomed: [414916001, 238136002, 162864005, 408512008, 83911000119104]

type-2-diabetes:
  concepts:
    - name: type 2 diabetes mellitus
      codes: {icd10cm: [E11, E11.9], snomed: [44054006, 313436004, 237599002, 443694000]}
      topic: diabetes
    # Named apart, because such a record's onset is that of the complication.
    - name: type 2 diabetes mellitus with a complication
      codes:
        icd10cm: [E11.0*, E11.1*, E11.2*, E11.3*, E11.4*, E11.5*, E11.6*, E11.8]
        snomed: [422034002, 368581000119106, 1551000119108, 1501000119109, 97331000119101,
                 90781000119102, 157141000119108, 420279001, 421326000,
                 368051000119109, 713706002]
      topic: diabetes

# With type-2-diabetes, every kind of diabetes mellitus. Prediabetes is none of them.
other-diabetes:
  concepts:
    - name: type 1 diabetes mellitus
      codes: {icd10cm: [E10, E10.9], snomed: [46635009, 313435000]}
    - name: type 1 diabetes mellitus with a complication
      codes: {icd10cm: [E10.1*, E10.2*, E10.3*, E10.4*, E10.5*, E10.6*, E10.8], snomed: [190368000]}
    - name: diabetes mellitus
      codes:
        icd10cm: [E08*, E09*, E13*, O24.0*, O24.1*, O24.3*, O24.8*, O24.9*]
        snomed: [73211009, 8801005, 111552007]
    - name: diabetes mellitus with kidney disease
      codes: {snomed: [127013003]}
    - name: gestational diabetes
      passes: true
      codes: {icd10cm: [O24.4*], snomed: [11687002]}

# The determination names only type 2 diabetes. These are conditions that its contractors list.
obesity-comorbidities:
  concepts:
    - name: obstructive sleep apnea
      codes: {icd10cm: [G47.33], snomed: [78275009]}
      topic: sleep-apnea-diagnosis
    - name: obesity hypoventilation syndrome
      codes: {icd10cm: [E66.2], snomed: [190966007]}
    - name: hypertension
      codes: {icd10cm: [I10, I11*, I12*, I13*, I1A.0], snomed: [38341003, 59621000]}
      topic: hypertension-diagnosis
    - name: hyperlipidemia
      codes: {icd10cm: [E78.0*, E78.1, E78.2, E78.4*, E78.5], snomed: [55822004]}
    - name: idiopathic intracranial hypertension
      codes: {icd10cm: [G93.2], snomed: [68267002]}
    - name: fatty liver disease
      codes: {icd10cm: [K76.0], snomed: [197321007]}

office-or-telehealth:
  concepts:
    - {name: an outpatient visit, codes: {actcode: [AMB]}, exactly: [ambulatory, outpatient]}
    - {name: a telehealth visit, codes: {actcode: [VR]}, exactly: [virtual, telehealth]}
    - {name: a home visit, codes: {actcode: [HH]}}
