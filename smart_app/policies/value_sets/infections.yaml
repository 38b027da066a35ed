# Infections that rule out an operation while they are active.
systemic-infection:
  concepts:
    - name: sepsis
      codes:
        icd10cm: [A40*, A41*, R65.2*, T81.44XA]
        snomed: [91302008, 76571007, 448417001, 448813005, 698819004, 721104000]
    - name: bacteremia
      codes: {icd10cm: [R78.81], snomed: [5758002]}

# Of the hip or the knee, or of a joint that the code does not name.
joint-infection:
  concepts:
    - name: infectious arthritis
      codes:
        icd10cm: [M00.00, M00.05*, M00.06*, M00.09, M00.10, M00.15*, M00.16*, M00.19,
                  M00.20, M00.25*, M00.26*, M00.29, M00.80, M00.85*, M00.86*, M00.89, M00.9,
                  M01.X0, M01.X5*, M01.X6*, M01.X9]
        snomed: [396234004, 48245008, 372940009, 239777004]
    - name: infection of a joint prosthesis
      codes:
        icd10cm: [T84.50XA, T84.51XA, T84.52XA, T84.53XA, T84.54XA,
                  T84.50XD, T84.51XD, T84.52XD, T84.53XD, T84.54XD]

# A tendency to recurrent infections is not an infection now, and is left out.
urinary-infection:
  concepts:
    - name: urinary tract infection
      codes:
        icd10cm: [N39.0]
        snomed: [68566005, 4009004, 431309003, 431737008, 197926005, 197928006, 307426000]
    - name: cystitis
      codes: {icd10cm: [N30.0*, N30.9*], snomed: [38822007, 68226007]}
    - name: pyelonephritis
      codes: {icd10cm: [N10], snomed: [45816000, 36689008]}

dental-infection:
  concepts:
    - name: dental infection
      codes:
        icd10cm: [K04.4, K04.6, K04.7]
        snomed: [427898007, 299709002, 196341005, 74598008]
    - name: cellulitis or abscess of the mouth
      codes: {icd10cm: [K12.2]}

knee-skin-infection:
  concepts:
    - name: a skin infection of the knee
      codes: {snomed: [13301002, 26883000, 87269006]}
    - name: an open wound of the knee
      codes: {icd10cm: [S81.0*], snomed: [125660006]}

hip-skin-infection:
  concepts:
    - name: an open wound of the hip
      codes: {icd10cm: [S71.0*]}
    - name: an open pressure ulcer of the hip
      codes: {icd10cm: [L89.202, L89.203, L89.204, L89.212, L89.213, L89.214,
                        L89.222, L89.223, L89.224]}

# These name the limb, but not the place on it.
leg-skin-infection:
  concepts:
    - name: cellulitis of the leg
      codes: {icd10cm: [L03.115, L03.116], snomed: [449710006, 449711005, 287001000]}
    - name: an abscess or boil of the leg
      codes: {icd10cm: [L02.415, L02.416, L02.425, L02.426, L02.435, L02.436]}
    - name: an ulcer or open wound of the leg
      codes:
        icd10cm: [L97.1*, L97.2*, L97.8*, L97.9*, S71.1*, S81.8*]
        snomed: [210661006, 210682000]
