# What ties a treatment or a finding to the hip: its site, or the diagnosis that it was for.
hip:
  concepts:
    - name: hip
      codes:
        snomed: [24136001, 29836001, 287579007, 287679003, 239872002, 49218002]
        icd10cm: [M16*, M25.55*]
      exactly: [hip, left hip, right hip, both hips]

fracture-at-knee:
  concepts:
    - name: a fracture of the distal femur
      codes: {icd10cm: [S72.4*], snomed: [263233008, 30905007, 66926007]}
    - name: a fracture of the proximal tibia
      codes: {icd10cm: [S82.1*], snomed: [428257007, 428798001]}

fracture-at-hip:
  concepts:
    - name: a fracture of the femoral neck
      codes:
        icd10cm: [S72.00*, S72.01*, S72.03*, S72.04*]
        snomed: [5913000, 359820003, 1705000, 20100009, 79484004, 409666003]
    - name: a fracture of the acetabulum
      codes: {icd10cm: [S32.4*], snomed: [64455005, 33118001]}

displaced-femoral-neck-fracture:
  concepts:
    - name: a displaced fracture of the femoral neck
      codes: {icd10cm: [S72.031*, S72.032*, S72.033*, S72.041*, S72.042*, S72.043*]}

# ICD-10-CM names only the femur, which has two ends.
femoral-head-necrosis:
  concepts:
    - {name: osteonecrosis of the femoral head, codes: {snomed: [203476003]}}

# An order may give these as its reason. They do not say enough to meet a criterion.
joint-replacement-reasons:
  concepts:
    - name: inflammatory arthritis
      codes:
        icd10cm: [M05*, M06*, M08*, L40.5*, M45*]
        snomed: [69896004, 33339001, 399112009, 410502007]
    - name: traumatic arthropathy
      codes: {icd10cm: [M12.55*, M12.56*], snomed: [58188004]}
    - name: osteonecrosis
      codes: {icd10cm: [M87*, M90.5*], snomed: [29281007]}
    - name: a cancer
      codes: {icd10cm: [C40.2*, C41.4, C49.2*, C49.5, C79.51], snomed: [187999008]}
    - name: a fracture of the femur
      codes: {icd10cm: [S72*], snomed: [359817006, 263225007, 71620000]}
    - name: a complication of an orthopedic implant
      codes: {icd10cm: [T84.0*, T84.1*]}

neuropathic-arthritis:
  concepts:
    - name: neuropathic arthritis of the hip or knee
      codes: {icd10cm: [M14.65*, M14.66*]}

rapid-neurological-disease:
  concepts:
    - name: amyotrophic lateral sclerosis
      codes: {icd10cm: [G12.21], snomed: [86044005]}
    - name: progressive bulbar palsy
      codes: {icd10cm: [G12.22]}
    - name: Creutzfeldt-Jakob disease
      codes: {icd10cm: [A81.0*]}

# These progress, but the code does not say how fast.
progressive-neurological-disease:
  concepts:
    - name: motor neuron disease
      codes: {icd10cm: [G12.20, G12.23, G12.24, G12.25, G12.29], snomed: [37340000]}
    - name: Huntington's disease
      codes: {icd10cm: [G10], snomed: [58756001]}
    - name: progressive supranuclear palsy
      codes: {icd10cm: [G23.1], snomed: [28978003]}
    - name: multiple system atrophy
      codes: {icd10cm: [G90.3], snomed: [230297002, 444197004]}
    - name: Parkinson's disease
      codes: {icd10cm: [G20*], snomed: [49049000]}
    - name: multiple sclerosis
      codes: {icd10cm: [G35*], snomed: [24700007]}

quadriplegia:
  concepts:
    - name: quadriplegia
      codes:
        icd10cm: [G82.5*, G80.0]
        snomed: [11538006, 48721008, 275468009, 441688003, 441705005, 441794001, 441980007]
