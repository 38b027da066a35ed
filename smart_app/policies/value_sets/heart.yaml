# The code does not say how it was measured.
ejection-fraction:
  concepts:
    - {name: left ventricular ejection fraction, codes: {loinc: [10230-1]}}

ejection-fraction-by-imaging:
  concepts:
    - name: echocardiography
      codes: {loinc: [8806-2, 77892-8, 79990-8, 79991-6, 79992-4]}
    - {name: angiography, codes: {loinc: [8808-8]}}

nyha-class:
  concepts:
    - {name: NYHA class, codes: {loinc: [88020-3]}}
  inside: {loinc: [93124-6]}

nyha-1:
  concepts:
    - {name: I, codes: {loinc: [LA28404-4], snomed: [420300004]}}

nyha-2:
  concepts:
    - {name: II, codes: {loinc: [LA28405-1], snomed: [421704003]}}

nyha-3:
  concepts:
    - {name: III, codes: {loinc: [LA28406-9], snomed: [420913000]}}

nyha-4:
  concepts:
    - {name: IV, codes: {loinc: [LA28407-7], snomed: [422293003]}}

myocardial-infarction:
  concepts:
    - name: myocardial infarction
      codes: {icd10cm: [I21*, I22*], snomed: [22298006, 401303003, 401314000, 129574000]}

# Such an entry is often dated by the visit that listed it, not by the infarction.
old-myocardial-infarction:
  concepts:
    - name: an earlier myocardial infarction
      codes: {icd10cm: [I25.2], snomed: [399211009]}

coronary-revascularization:
  concepts:
    - name: coronary bypass surgery
      codes:
        cpt: [33509, 33510, 33511, 33512, 33513, 33514, 33516, 33533, 33534, 33535, 33536]
        snomed: [232717009, 414088005, 418824004]
    - name: a percutaneous coronary intervention
      codes:
        cpt: [92920, 92924, 92928, 92930, 92933, 92937, 92941, 92943, 92945]
        snomed: [415070008]

ischemic-cardiomyopathy:
  concepts:
    - {name: ischemic cardiomyopathy, codes: {icd10cm: [I25.5]}}

dilated-cardiomyopathy:
  concepts:
    - {name: dilated cardiomyopathy, codes: {icd10cm: [I42.0]}}

hypertrophic-cardiomyopathy:
  concepts:
    - name: hypertrophic cardiomyopathy
      codes: {icd10cm: [I42.1, I42.2], snomed: [233873004]}

dangerous-arrhythmia:
  concepts:
    - {name: ventricular tachycardia, codes: {icd10cm: [I47.2*]}}
    - {name: ventricular fibrillation or flutter, codes: {icd10cm: [I49.0*]}}
    - {name: cardiac arrest, codes: {icd10cm: [I46*], snomed: [410429000]}}
    - {name: complete heart block, codes: {icd10cm: [I44.2]}}

# Each may rule out a defibrillator, but its code gives neither severity nor prognosis.
defibrillator-cautions:
  concepts:
    - {name: anoxic brain damage, codes: {icd10cm: [G93.1]}}
    - {name: traumatic brain damage, codes: {snomed: [275272006]}}
    - {name: a persistent vegetative state, codes: {icd10cm: [R40.3]}}
    - {name: severe dementia, codes: {icd10cm: [F01.C*, F02.C*, F03.C*]}}
    - name: metastatic cancer
      codes: {icd10cm: [C78*, C79*, C80.0], snomed: [423121009, 67841000119103]}
    - {name: chronic liver failure, codes: {icd10cm: [K72.1*]}}
    - {name: shock, codes: {icd10cm: [R57*, R65.21], snomed: [27942005, 76571007]}}
