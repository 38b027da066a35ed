# Model-labelled. Everyone here is made up. `secrets` must go, and `kept` must stay.
format: 1
cases:
  - id: a-name-in-prose
    kind: masking
    job: mask
    text: Margaret Okafor took naproxen 500 mg for 6 weeks without relief.
    secrets: [Margaret, Okafor]
    kept: [naproxen 500 mg, 6 weeks]
  - id: a-name-in-capitals
    kind: masking
    job: mask
    text: "PATIENT: HAROLD BENNETT. BMI 41.2, ON METFORMIN."
    secrets: [HAROLD, BENNETT]
    kept: [BMI 41.2, METFORMIN]
  - id: a-name-in-lower-case
    kind: masking
    job: mask
    text: spoke with mrs. linda carver, who has used cpap for 3 months
    secrets: [linda, carver]
    kept: [cpap, 3 months]
  - id: numbers-that-identify
    kind: masking
    job: mask
    text: MRN 4471902, SSN 000-12-3456, phone (202) 555-0143. HbA1c 8.1%.
    secrets: ["4471902", 000-12-3456, 555-0143]
    kept: [HbA1c 8.1%]
  - id: dates-and-addresses
    kind: masking
    job: mask
    text: Born 03/09/1961, seen on May 4, 2026. Lives at 418 Alder Street; write to d.w@example.org. Pain is 7/10.
    secrets: [03/09/1961, May 4, Alder, d.w@example.org]
    kept: [7/10]
