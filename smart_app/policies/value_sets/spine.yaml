# Starting points, not the billing articles' lists. No clinician or coder has reviewed them.

# The low back

low-back-pain:
  concepts:
    - name: low back pain
      codes:
        icd10cm: [M54.5*, M54.4*]
        snomed: [279039007, 278860009]

lumbar-radiculopathy:
  concepts:
    - name: lumbar or lumbosacral radiculopathy
      codes:
        icd10cm: [M54.16, M54.17, M51.16, M51.17, M47.26, M47.27]
        snomed: [128196005]
      topic: lumbar-nerve-deficit

neurogenic-claudication:
  concepts:
    - {name: lumbar stenosis with neurogenic claudication, codes: {icd10cm: [M48.062]}}

sciatica:
  concepts:
    - {name: sciatica, codes: {icd10cm: [M54.3*, M54.4*], snomed: [23056005]}}

lumbar-spondylosis:
  concepts:
    - name: lumbar or lumbosacral spondylosis
      codes:
        icd10cm: [M47.816, M47.817, M47.896, M47.897]
        snomed: [239880009]

lumbar-disc-disease:
  concepts:
    - name: lumbar or lumbosacral disc displacement or degeneration
      codes: {icd10cm: [M51.26, M51.27, M51.36*, M51.37*]}

lumbar-stenosis:
  concepts:
    - name: lumbar or lumbosacral spinal stenosis
      codes: {icd10cm: [M48.06*, M48.07], snomed: [18347007]}

post-laminectomy-syndrome:
  concepts:
    - {name: post-laminectomy syndrome, codes: {icd10cm: [M96.1]}}

# Only for an order's diagnosis: no code says that zoster is acute, painful and lumbar.
herpes-zoster:
  concepts:
    - {name: herpes zoster, codes: {icd10cm: [B02.23, B02.24, B02.29, B02.7, B02.8, B02.9]}}

# Only for an order's diagnosis: a facet cyst has no code of its own.
synovial-cyst:
  concepts:
    - {name: a bursal or synovial cyst, codes: {icd10cm: [M71.30, M71.38]}}

# What ties a score to the low back: its site.
low-back:
  concepts:
    - name: the low back
      codes: {snomed: [122496007]}
      exactly: [low back, lower back, lumbar, lumbar spine, lumbar region]

# The neck

cervical-spine-disorders:
  concepts:
    - name: a disorder of the spine or spinal cord
      codes:
        icd10cm: [M50*, M54.11, M54.12, M54.13, M48.01, M48.02, M48.03, M47.11, M47.12, M47.13,
                  M47.21, M47.22, M47.23, M47.811, M47.812, M47.813, M43.11, M43.12, M43.13, M43.3,
                  M43.4, M43.5X2, M43.5X3, M53.2X1, M53.2X2, M53.2X3, M40.03, M40.12, M40.13,
                  M40.202, M40.203, M40.292, M40.293, M48.8X2, M96.0, M96.1, M96.3, M99.31, M99.41,
                  M99.51, M99.61, M99.71, G95.2*, G99.2, S14*, T84.216*, T84.226*, T84.296*]
        snomed: [54404000, 83561009, 387800004, 71286001]

cervical-fracture-or-dislocation:
  concepts:
    - name: a fracture of a cervical vertebra
      codes: {icd10cm: [S12.0*, S12.1*, S12.2*, S12.3*, S12.4*, S12.5*, S12.6*]}
    - name: a subluxation or dislocation of cervical vertebrae
      codes: {icd10cm: [S13.1*]}

cervical-fusion:
  concepts:
    - {name: a cervical fusion, codes: {cpt: [22548, 22551, 22554, 22590, 22595, 22600]}}

# Serious causes of spinal pain

spinal-infection:
  concepts:
    - name: vertebral osteomyelitis
      codes: {icd10cm: [M46.2*]}
    - name: a disc infection or discitis
      codes: {icd10cm: [M46.3*, M46.4*]}
    - name: an infection of the spine
      codes: {icd10cm: [M46.5*, G06.1, A18.01]}

cord-or-cauda-compression:
  concepts:
    - name: cauda equina syndrome
      codes: {icd10cm: [G83.4], snomed: [192970008]}
    - name: spinal cord compression
      codes: {icd10cm: [G95.2*], snomed: [71286001]}
    - name: conus medullaris syndrome
      codes: {icd10cm: [G95.81]}

spinal-tumor:
  concepts:
    - name: a tumor of the spine, spinal cord or its coverings
      codes: {icd10cm: [C41.2, C70.1, C72.0, C72.1, D16.6, D32.1, D33.4]}
    - name: cancer that has spread to bone
      codes: {icd10cm: [C79.51]}

vertebral-fracture:
  concepts:
    - name: a vertebral fracture or collapse
      codes:
        icd10cm: [S32.0*, S22.08*, M48.45*, M48.46*, M48.47*, M48.55*, M48.56*, M48.57*, M80.08*,
                  M80.88*]
        snomed: [15724005]

# Basal and squamous cell skin cancers are left out: they seldom reach the spine.
cancer-that-may-spread:
  concepts:
    - name: cancer
      codes:
        icd10cm: [C0*, C1*, C2*, C3*, C40*, C41*, C43*, C45*, C46*, C47*, C48*, C49*, C4A*, C5*,
                  C6*, C7*, C8*, C9*]
        snomed: [363346000, 254837009, 109838007]

past-cancer-that-may-spread:
  concepts:
    - name: cancer
      codes:
        icd10cm: [Z85.0*, Z85.1*, Z85.2*, Z85.3, Z85.4*, Z85.5*, Z85.6, Z85.7*, Z85.81*, Z85.820,
                  Z85.821, Z85.83*, Z85.84*, Z85.85*, Z85.89, Z85.9]

immune-suppression:
  concepts:
    - name: immunodeficiency
      codes: {icd10cm: [D81.0, D81.1, D81.2, D81.9, D83*, D84.8*, D84.9]}
    - name: long-term use of an immunosuppressant
      codes: {icd10cm: [Z79.62*]}

widespread-pain:
  concepts:
    - {name: fibromyalgia, codes: {icd10cm: [M79.7], snomed: [203082005]}}
    - {name: central pain syndrome, codes: {icd10cm: [G89.0]}}

complex-regional-pain:
  concepts:
    - {name: complex regional pain syndrome, codes: {icd10cm: [G90.5*, G56.4*, G57.7*]}}

# Scores

pain-score:
  concepts:
    - {name: pain on a scale of 0 to 10, codes: {loinc: [72514-3]}}

oswestry:
  concepts:
    - {name: Oswestry Disability Index, codes: {loinc: [97909-6]}}

# Earlier procedures. The code, or the wording, gives the region.

lumbar-epidural-injection:
  concepts:
    - name: a lumbar or sacral epidural injection
      codes: {cpt: [62322, 62323, 64483, 64484]}
      words: [lumbar epidural steroid, lumbar transforaminal epidural, lumbar interlaminar epidural,
              caudal epidural steroid, lumbar esi, lumbar tfesi, caudal esi, lesi]

lumbar-facet-injection:
  concepts:
    - name: a lumbar or sacral facet injection or block
      codes: {cpt: [64493, 64494, 64495]}
      words: [lumbar medial branch block, lumbar medial branch blocks, lumbar mbb,
              lumbar facet injection, lumbar facet joint injection, lumbar facet block]

lumbar-facet-ablation:
  concepts:
    - name: a lumbar or sacral facet nerve ablation
      codes: {cpt: [64635, 64636]}
      words: [lumbar radiofrequency ablation, lumbar radiofrequency neurotomy, lumbar rfa,
              lumbar facet denervation]

anterior-lumbar-fusion:
  concepts:
    - name: an anterior lumbar interbody fusion
      codes: {cpt: [22558]}
      words: [anterior lumbar interbody fusion, alif]

lumbar-ct:
  concepts:
    - {name: a CT of the lumbar spine, codes: {cpt: [72131, 72132, 72133]}}

# Safety in the magnet

pacemaker-or-defibrillator-in-place:
  concepts:
    - {name: a pacemaker, codes: {icd10cm: [Z95.0], snomed: [441509002]}}
    - {name: an implanted defibrillator, codes: {icd10cm: [Z95.810], snomed: [443325000]}}

# ICD-10-CM has no code for a clip.
aneurysm-clip:
  concepts:
    - name: an aneurysm clip
      words: [aneurysm clip, aneurysm clips, aneurysm clipping, clipping of aneurysm,
              clipping of cerebral aneurysm, clipping of intracranial aneurysm]

current-pregnancy:
  concepts:
    - name: pregnancy
      codes:
        icd10cm: [Z33.1, Z33.3, Z34*, Z3A*, O09*]
        snomed: [77386006, 72892002]

contrast-allergy:
  concepts:
    - {name: an allergy to contrast, codes: {icd10cm: [Z91.041]}}

claustrophobia:
  concepts:
    - {name: claustrophobia, codes: {icd10cm: [F40.240]}}
