gallbladder-disease:
  concepts:
    - name: gallbladder or bile duct disease
      codes:
        icd10cm: [K80*, K81*, K82*, K85.1*]
        snomed: [235919008, 25924004, 197377009, 76581006, 65275009, 20824003, 396335001,
                 37389005, 39621005, 197432008, 197433003, 95563007, 307132003, 4661003, 312110005]

biliary-colic:
  concepts:
    - {name: biliary colic, codes: {snomed: [37389005]}}

gallstone-complication:
  concepts:
    - name: gallstone pancreatitis
      codes: {icd10cm: [K85.1*], snomed: [95563007]}
    # K80.5 is left out: it is also the code for biliary colic with no stone in the duct.
    - name: a stone in the bile duct
      codes: {icd10cm: [K80.3*, K80.4*, K80.6*, K80.7*], snomed: [307132003, 4661003, 312110005]}

body-temperature:
  concepts:
    - {name: body temperature, codes: {loinc: [8310-5, 8331-1]}}

white-cell-count:
  concepts:
    - {name: white cell count, codes: {loinc: [6690-2, 26464-8]}}

above-normal:
  concepts:
    - name: above the laboratory's range
      codes: {"http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation": [H, HH, HU]}
