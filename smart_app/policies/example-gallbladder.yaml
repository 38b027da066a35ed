# Medicare covers this operation and sets no clinical criteria for it. These are no payer's.
id: example-gallbladder
title: Gallbladder removal (illustrative commercial policy)
version: 1
issuer: Example Commercial Health
illustrative: true
payers: [example-commercial, meridian, northline, harbour, sable]
requires_authorization: true
services:
  47562: laparoscopic gallbladder removal
  47563: laparoscopic gallbladder removal with an X-ray of the bile ducts
diagnoses: gallbladder-disease
notes_within: 2 years

blocks:
  - id: fever
    label: A temperature above 38.0 °C in the last 14 days
    place: Pathways 2 and 3
    find:
      resource: Observation
      codes: body-temperature
      notes: measured-temperature
      within: 14 days
      field: value
      above: [100.4 °F, 38.0 °C]  # a bare number is read in the first unit
      plausible: [30 °C, 45 °C]
    sentence: The temperature was {value} {when}.
    satisfy: The temperature recorded during this illness.

  - id: white_count
    label: A white cell count above the laboratory's range in the last 14 days
    place: Pathways 2 and 3
    find:
      resource: Observation
      codes: white-cell-count
      notes: high-white-count
      within: 14 days
      field: interpretation
      one_of: above-normal
    sentence: The white cell count {when} was {value}.
    satisfy: A white cell count from this illness that the laboratory flags as high.

  - id: no_stones
    label: Imaging shows no stones or sludge
    place: Pathways 3 and 5
    find: {notes: no-gallstones-on-imaging}
    satisfy: An ultrasound report that says so. Silence about stones is not enough.

criteria:
  # Stones with neither symptoms nor a risk factor are on no pathway.
  - id: indication
    label: One of the listed reasons to remove the gallbladder
    place: Pathways 1 to 6
    any:
      - id: symptomatic_stones
        label: Gallstones that cause pain
        place: Pathway 1
        all:
          - id: biliary_pain
            label: Biliary pain
            place: Pathway 1
            find: {resource: Condition, codes: biliary-colic, notes: biliary-pain}
            section: diagnosis
            sentence: The patient has {name}[, with onset {onset}].
            satisfy: A signed note that describes the attacks.
          - id: stones
            label: Imaging shows stones or sludge
            place: Pathway 1
            find: {notes: gallstones-on-imaging}
            satisfy: The ultrasound report.

      - id: acute_cholecystitis
        label: Acute cholecystitis
        place: Pathway 2
        all:
          - id: local_signs
            label: Murphy's sign, or tenderness or a mass in the right upper quadrant
            place: Pathway 2
            find: {notes: gallbladder-signs}
            satisfy: A signed note of the abdominal examination.
          - id: inflammation
            label: Fever or a raised white cell count
            place: Pathway 2
            any: [{use: fever}, {use: white_count}]
          - id: inflamed_on_imaging
            label: Imaging shows an inflamed gallbladder
            place: Pathway 2
            find: {notes: inflamed-gallbladder}
            satisfy: The ultrasound, CT or HIDA report.

      - id: acalculous_cholecystitis
        label: Cholecystitis without stones
        place: Pathway 3
        all:
          - use: fever
          - use: white_count
          - use: no_stones
          - id: acalculous_imaging
            label: A thick wall with fluid around it, or no gallbladder on a HIDA scan
            place: Pathway 3
            find: {notes: [thick-wall-with-fluid, gallbladder-not-seen]}
            satisfy: The ultrasound or HIDA report.
          - id: symptom
            label: Abdominal pain, nausea or vomiting
            place: Pathway 3
            find: {notes: abdominal-symptom}
            section: diagnosis
            satisfy: A signed note of the symptoms.
          - id: drain_considered
            label: A drainage tube was considered
            place: Pathway 3
            find: {notes: gallbladder-drain-considered}
            section: treatment
            satisfy: The surgeon's signed note of why a tube is not the choice.

      - id: complication
        label: Gallstone pancreatitis, or a stone in the bile duct
        place: Pathway 4
        find: {resource: Condition, codes: gallstone-complication, notes: gallstone-complication}
        section: diagnosis
        sentence: The patient has a diagnosis of {name}[ ({code})][, with onset {onset}].
        satisfy: The diagnosis, or the report that shows it.

      - id: dyskinesia
        label: Biliary dyskinesia
        place: Pathway 5
        all:
          - id: lasting_pain
            label: Biliary pain for 3 months or more
            place: Pathway 5
            find: {notes: biliary-pain, lasting: 3 months}
            section: diagnosis
            satisfy: A signed note that says how long the attacks have gone on.
          - use: no_stones
          - id: ejection_fraction
            label: A gallbladder ejection fraction below 35%
            place: Pathway 5
            find: {notes: gallbladder-ejection-fraction, pick: latest, below: 35 %}
            satisfy: The report of a HIDA scan with stimulation.

      - id: cancer_risk
        label: A finding that raises the risk of cancer
        place: Pathway 6
        any:
          - id: polyp
            label: A polyp of 10 mm or more
            place: Pathway 6
            find: {notes: gallbladder-polyp-size, pick: latest, at_least: [10 mm, 1 cm]}
            satisfy: The imaging report that measures the polyp.
          - id: porcelain
            label: A porcelain gallbladder
            place: Pathway 6
            find: {notes: porcelain-gallbladder}
            satisfy: The imaging report.
          - id: large_stone
            label: A stone larger than 3 cm
            place: Pathway 6
            find: {notes: gallstone-size, pick: latest, above: [3 cm, 30 mm]}
            satisfy: The imaging report that measures the stone.

---
chart:
  history: {note: "Recurrent RUQ pain after fatty meals.", confirm: biliary_pain}
  scan: {note: "Ultrasound shows multiple gallstones.", confirm: stones}
cases:
  - {name: biliary pain with stones, expect: ready}
  - {name: stones without symptoms, without: [history], expect: review}
  - name: a diagnosis is not an ultrasound
    without: [scan]
    with: {diagnosis: {Condition: icd10cm K80.20}}
    expect: {decision: review, stones: unknown}
  - name: acute cholecystitis at 38.1 degrees
    with:
      history: {note: "Abdomen: positive Murphy's sign.", confirm: local_signs}
      scan: {note: "Ultrasound shows pericholecystic fluid.", confirm: inflamed_on_imaging}
      temperature: {Observation: loinc 8310-5, value: 38.1 Cel}
    expect: {decision: ready, acute_cholecystitis: met}
  - name: 38.0 degrees is no fever
    with:
      history: {note: "Abdomen: positive Murphy's sign.", confirm: local_signs}
      scan: {note: "Ultrasound shows pericholecystic fluid.", confirm: inflamed_on_imaging}
      temperature: {Observation: loinc 8310-5, value: 38.0 Cel}
    expect: {decision: review, fever: unknown}
  - name: a white count that is flagged as high
    with:
      count:
        Observation: loinc 6690-2
        value: 15
        interpretation: http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation H
    expect: {white_count: met}
  - name: cholecystitis without stones
    with:
      history: {note: "Nausea and vomiting. Has leukocytosis.", confirm: [symptom, white_count]}
      scan: {note: "Ultrasound: no gallstones or sludge.", confirm: no_stones}
      hida: {note: "HIDA: nonvisualization of the gallbladder.", confirm: acalculous_imaging}
      vitals: {note: "Temp 101.8 F.", confirm: fever}
      plan: {note: "Discussed a cholecystostomy tube with radiology.", confirm: drain_considered}
    expect: {decision: ready, acalculous_cholecystitis: met}
  - name: gallstone pancreatitis
    without: [history, scan]
    with: {pancreatitis: {Condition: icd10cm K85.10}}
    expect: ready
  - name: dyskinesia at 34%
    with:
      history: {note: "Biliary colic for 5 months.", confirm: lasting_pain}
      scan: {note: "Ultrasound: no gallstones or sludge.", confirm: no_stones}
      hida: {note: "HIDA: gallbladder ejection fraction 34%.", confirm: ejection_fraction}
    expect: {decision: ready, dyskinesia: met}
  - name: dyskinesia at 35%
    with:
      history: {note: "Biliary colic for 5 months.", confirm: lasting_pain}
      scan: {note: "Ultrasound: no gallstones or sludge.", confirm: no_stones}
      hida: {note: "HIDA: gallbladder ejection fraction 35%.", confirm: ejection_fraction}
    expect: {decision: review, dyskinesia: not_met}
  - name: a polyp of 10 mm
    without: [history]
    with: {scan: {note: "Gallbladder polyp measuring 10 mm.", confirm: polyp}}
    expect: ready
  - name: a polyp of 9 mm
    without: [history]
    with: {scan: {note: "There is a 9 mm gallbladder polyp.", confirm: polyp}}
    expect: {decision: review, polyp: not_met}
  - name: a stone of 3.1 cm
    without: [history]
    with: {scan: {note: "A single gallstone measures 3.1 cm.", confirm: large_stone}}
    expect: ready
  - name: a stone of 3 cm
    without: [history]
    with: {scan: {note: "A single gallstone measures 3 cm.", confirm: large_stone}}
    expect: {decision: review, large_stone: not_met}
  - name: a porcelain gallbladder
    without: [history]
    with: {scan: {note: "CT shows a porcelain gallbladder.", confirm: porcelain}}
    expect: ready
