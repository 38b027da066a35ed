sleep-apnea:
  concepts:
    - {name: obstructive sleep apnea, codes: {icd10cm: [G47.33], snomed: [78275009]}}
    - {name: sleep apnea, codes: {icd10cm: [G47.30], snomed: [73430006]}}

snoring:
  concepts:
    - {name: snoring, codes: {icd10cm: [R06.83]}}

daytime-sleepiness:
  concepts:
    - {name: hypersomnia, codes: {icd10cm: [G47.1*, F51.11, F51.13, F51.19]}}

apnea-index:
  concepts:
    - {name: apnea-hypopnea index, codes: {loinc: [69990-0]}}

in-person-visit:
  concepts:
    - {name: an outpatient visit, codes: {actcode: [AMB]}}
    - {name: a home visit, codes: {actcode: [HH]}}

# With daytime-sleepiness and stroke, what makes mild sleep apnea worth treating.
sleep-apnea-comorbidities:
  concepts:
    - name: hypertension
      codes: {icd10cm: [I10, I11*, I12*, I13*, I15*, I1A.0], snomed: [38341003, 59621000]}
    - name: ischemic heart disease
      codes: {icd10cm: [I20*, I21*, I22*, I25.1*, I25.2, I25.5, I25.7*, I25.9], snomed: [414545008]}
    - name: insomnia
      codes: {icd10cm: [G47.0*, F51.0*], snomed: [193462001]}
    - name: a mood disorder
      codes: {icd10cm: [F31*, F32*, F33*, F34*, F39], snomed: [46206005, 370143000, 36923009]}
    - name: impaired cognition
      codes: {icd10cm: [G31.84, F01*, F02*, F03*, G30*], snomed: [26929004, 230265002]}

# Z86.73 is left out: it also stands for a transient ischemic attack.
stroke:
  concepts:
    - name: stroke
      codes: {icd10cm: [I61*, I63*, I69.1*, I69.3*], snomed: [230690007]}

polysomnography:
  concepts:
    - {name: polysomnography, codes: {cpt: [95808, 95810, 95811], snomed: [60554003]}}

neuromuscular-disease:
  concepts:
    - name: a motor neuron disease or spinal muscular atrophy
      codes: {icd10cm: [G12*], snomed: [86044005]}
    - {name: myasthenia gravis, codes: {icd10cm: [G70.0*], snomed: [91637004]}}
    - {name: a primary muscle disorder, codes: {icd10cm: [G71*]}}

# Each may rule out a hypoglossal stimulator, but its code does not say how severe it is.
stimulator-cautions:
  concepts:
    - {name: a disorder of the hypoglossal nerve, codes: {icd10cm: [G52.3]}}
    - {name: pulmonary arterial hypertension, codes: {icd10cm: [I27.0, I27.21]}}
    - {name: chronic respiratory failure, codes: {icd10cm: [J96.1*, J96.2*]}}
    - {name: resistant hypertension, codes: {icd10cm: [I1A.0]}}
    - {name: schizophrenia or schizoaffective disorder, codes: {icd10cm: [F20*, F25*]}}
    - {name: narcolepsy, codes: {icd10cm: [G47.4*]}}
    - {name: an implanted pacemaker or defibrillator, codes: {icd10cm: [Z95.0, Z95.810]}}
    - {name: an implanted nerve stimulator, codes: {icd10cm: [Z96.82]}}
    - {name: pregnancy, codes: {icd10cm: [Z33.1, Z33.3, Z34*], snomed: [72892002]}}
