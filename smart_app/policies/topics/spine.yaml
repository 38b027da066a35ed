# What to look for in notes before spine imaging, injections and surgery. No clinician has reviewed
# these lists.

# Care short of a procedure. Injections are left out: the policies ask for noninvasive care.

spine-failed-drugs:
  kind: failed_treatment
  terms: [
    NSAID, anti-inflammatory, antiinflammatory, nonsteroidal, non-steroidal, analgesic,
    pain medication, pain medicine, pain med, pain pill, pain reliever, painkiller, OTC med,
    over-the-counter medication, OTC medication, oral medication, medication management, ibuprofen,
    Advil, Motrin, naproxen, Aleve, Naprosyn, meloxicam, Mobic, celecoxib, Celebrex, diclofenac,
    Voltaren, etodolac, nabumetone, ketorolac, Toradol, acetaminophen, Tylenol, APAP, gabapentin,
    Neurontin, pregabalin, Lyrica, duloxetine, Cymbalta, amitriptyline, Elavil, nortriptyline,
    Pamelor, muscle relaxant, muscle relaxer, cyclobenzaprine, Flexeril, methocarbamol, Robaxin,
    tizanidine, Zanaflex, baclofen, metaxalone, Skelaxin, carisoprodol, oral steroid, steroid taper,
    steroid pack, prednisone, Medrol, dose pack, dosepak, tramadol, Ultram, hydrocodone, Norco,
    Vicodin, oxycodone, Percocet, opioid, narcotic, lidocaine patch, Lidoderm,
  ]
  except_terms: [Depo-Medrol]

spine-failed-therapy:
  kind: failed_treatment
  terms: [
    physical therapy, physiotherapy, physio, PT, P.T., occupational therapy, aquatic therapy,
    pool therapy, manual therapy, rehab, rehabilitation, home exercise, exercise program, exercises,
    HEP, core strengthening, stretching, McKenzie, traction, chiropractic, chiropractor, chiro,
    spinal manipulation, osteopathic manipulation, OMT, acupuncture, dry needling, massage,
    TENS unit, cognitive behavioral therapy, CBT, yoga, activity modification,
  ]
  except_terms: [hep B, hep C, cardiac rehab, pulmonary rehab, breathing exercises]

spine-failed-drugs-or-therapy:
  like: spine-failed-drugs
  terms: [
    physical therapy, physiotherapy, physio, PT, P.T., occupational therapy, aquatic therapy,
    pool therapy, manual therapy, rehab, rehabilitation, home exercise, exercise program, exercises,
    HEP, core strengthening, stretching, McKenzie, traction, chiropractic, chiropractor, chiro,
    spinal manipulation, osteopathic manipulation, OMT, acupuncture, dry needling, massage,
    TENS unit, cognitive behavioral therapy, CBT, yoga, activity modification,
  ]
  except_terms: [hep B, hep C, cardiac rehab, pulmonary rehab, breathing exercises]

back-failed-care:
  like: spine-failed-drugs-or-therapy
  site: low_back
  terms: [
    conservative, conservative care, conservative treatment, conservative therapy,
    conservative management, conservatively, nonoperative, non-operative, nonsurgical, non-surgical,
    noninvasive, non-invasive,
  ]

neck-failed-drugs:
  like: spine-failed-drugs
  site: neck

neck-failed-therapy:
  like: spine-failed-therapy
  site: neck
  terms: [cervical collar, soft collar]

back-care-not-tolerated:
  site: low_back
  terms: [
    unable to tolerate ... therapy, unable to tolerate ... PT, unable to tolerate ... conservative,
    could not tolerate ... therapy, could not tolerate ... PT, could not tolerate ... conservative,
    not tolerate ... therapy, not tolerate ... PT, not tolerate ... conservative,
    intolerant of ... therapy, intolerant of ... conservative, therapy ... not tolerated,
    PT ... not tolerated, conservative ... not tolerated, unable to participate in ... therapy,
    unable to participate in ... PT, too painful ... therapy, too painful ... PT,
  ]

back-exercise-program:
  kind: current_treatment
  site: low_back
  terms: [
    home exercise, exercise program, HEP, physical therapy, physiotherapy, PT, rehab,
    rehabilitation, functional restoration, core strengthening, aquatic therapy,
  ]
  except_terms: [hep B, hep C, cardiac rehab, pulmonary rehab, breathing exercises]

# Symptoms and scores

daily-life-limited:
  terms: [
    interferes with, interfering with, limits ... activities, limiting ... activities,
    limits ... ADL, limiting ... ADL, limits ... walking, limits ... ability, limiting ... ability,
    affects ... ADL, affecting ... ADL, affects ... activities, affecting ... activities,
    affects ... quality of life, affecting ... quality of life, impacts ... quality of life,
    impacting ... quality of life, impacts ... ADL, ADL ... limited, activities ... limited,
    difficulty ... ADL, difficulty ... daily activities, difficulty dressing, difficulty bathing,
    difficulty driving, difficulty walking, difficulty standing, trouble dressing, trouble walking,
    unable to work, unable to walk, unable to stand, unable to drive, unable to dress,
    unable to perform, cannot work, cannot walk, cannot stand, can only walk, can no longer,
    functional limitation, functional impairment, functional deficit, disabling, debilitating,
  ]
  opposites: [ADL ... unaffected, without limitation]

back-daily-life:
  like: daily-life-limited
  site: low_back

neck-daily-life:
  like: daily-life-limited
  site: neck
  terms: [unable to ... forward gaze, unable to ... horizontal gaze, unable to hold ... head up]

back-or-leg-pain:
  site: low_back
  terms: [
    back pain, LBP, CLBP, lumbar pain, lumbosacral pain, lumbago, backache, pain in ... back,
    sciatica, radicular pain, radicular symptom, radiculopathy, pain ... down ... leg,
    neurogenic claudication,
  ]
  weak_terms: [leg pain, buttock pain]
  opposites: [pain free, pain ... resolved]

back-pain:
  site: low_back
  terms: [back pain, LBP, CLBP, lumbar pain, lumbosacral pain, lumbago, backache, pain in ... back]
  opposites: [pain free, pain ... resolved]

axial-back-pain:
  site: low_back
  terms: [
    axial ... pain, axial LBP, pain ... axial, facetogenic, facet-mediated, facet pain,
    facet joint pain, facet syndrome, facet joint syndrome, nonradiating, non-radiating,
    nonradicular, non-radicular, pain ... not radiate, pain ... without radiation,
    pain ... localized to ... back, pain ... confined to ... back,
  ]
  weak_terms: [facet loading, mechanical ... back pain, Kemp test]

back-pain-score:
  kind: value
  site: low_back
  out_of: 10
  terms: [pain, LBP, NRS, NPRS, VAS, numeric rating scale, visual analog scale]

oswestry:
  kind: value
  between: [0, 100]
  other_units: ["%"]
  terms: [Oswestry, Oswestry Disability Index, ODI]
  not_near: [oxygen desaturation, AHI, apnea, sleep study]  # ODI is also a sleep index

back-disability-score:
  like: oswestry
  out_of: 24  # Roland-Morris
  terms: [
    Roland-Morris, RMDQ, Quebec Back Pain Disability Scale, QBPDS, Pain Disability Assessment Scale,
    PDAS, Pain Disability Index, Back Pain Functional Scale, BPFS, PROMIS,
  ]

back-scores-compared:
  site: low_back
  terms: [
    decreased from ... to, improved from ... to, fell from ... to, dropped from ... to,
    reduced from ... to, went from ... to, down from, compared to ... baseline,
    compared with ... baseline,
  ]
  near: [NRS, NPRS, VAS, pain, Oswestry, ODI, Roland-Morris, RMDQ, PROMIS, PDAS, BPFS]
  not_near: [weight, blood pressure, A1c, mg]

arm-pain:
  site: neck
  terms: [
    arm pain, upper extremity pain, RUE pain, LUE pain, radicular pain, radicular symptom,
    cervical radiculopathy, brachialgia, pain ... arm, radiating ... arm, radiates ... arm,
    radiating ... upper extremity, radiates ... upper extremity,
  ]
  not_near: [chest pain, angina]

arm-pain-score:
  kind: value
  site: neck
  out_of: 10
  terms: [
    arm pain, upper extremity pain, RUE pain, LUE pain, radicular pain, radicular symptom,
    cervical radiculopathy, brachialgia, pain ... arm, radiating ... arm, radiates ... arm,
    radiating ... upper extremity, radiates ... upper extremity,
  ]

# The low back: diagnoses and imaging

lumbar-radicular-pain:
  site: low_back
  past: false
  terms: [
    radiculopathy, radiculitis, radicular pain, radicular symptom, radicular leg pain, sciatica,
    neurogenic claudication, pseudoclaudication,
  ]
  except_terms: [non-radicular pain, non-radicular symptom, without myelopathy or radiculopathy]

lumbar-root-imaging:
  site: low_back
  terms: [
    herniation, herniated, HNP, extrusion, extruded, protrusion, disc osteophyte,
    osteophyte complex, foraminal stenosis, neuroforaminal stenosis, foraminal narrowing,
    neuroforaminal narrowing, canal stenosis, central stenosis, canal narrowing, recess stenosis,
    recess narrowing, subarticular stenosis, root ... compression, root ... impingement,
    compressing ... root, impinging ... root, impingement of ... root,
  ]
  weak_terms: [disc bulge, bulging disc, spinal stenosis, lumbar stenosis, degenerative disc, DDD]
  near: [MRI, MR, CT, myelogram, magnetic resonance, computed tomography, imaging]

lumbar-post-laminectomy:
  site: low_back
  terms: [
    post-laminectomy syndrome, postlaminectomy syndrome, post-laminectomy pain, failed back, FBSS,
    persistent spinal pain syndrome,
  ]

lumbar-surgery-imaging:
  like: lumbar-root-imaging
  terms: [
    postoperative change, postsurgical change, post-surgical change, laminectomy change,
    laminectomy defect, epidural fibrosis, epidural scar, granulation tissue, arachnoiditis,
  ]

acute-zoster-pain:
  past: false
  terms: [acute ... zoster, zoster ... pain, painful ... zoster, shingles ... pain, acute shingles]
  weak_terms: [zoster, shingles]
  not_near: [vaccine, vaccination, vaccinated, Shingrix, Zostavax, immunization]

zoster-failed-care:
  like: spine-failed-drugs
  terms: [conservative, antiviral, acyclovir, valacyclovir, Valtrex, famciclovir, Famvir]
  near: [zoster, shingles]

lumbar-disc-disease:
  site: low_back
  terms: [
    degenerative disc, degenerative disk, DDD, disc degeneration, disc herniation, disk herniation,
    herniated disc, herniated disk, herniated nucleus pulposus, HNP,
  ]

facet-cyst-on-root:
  site: low_back
  terms: [
    cyst ... compressing, cyst ... compresses, cyst ... displacing, cyst ... displaces,
    cyst ... impinging, cyst ... impinges, cyst ... root compression, cyst ... root impingement,
    compression ... by ... cyst, compressed by ... cyst, displaced by ... cyst,
  ]
  weak_terms: [facet cyst, synovial cyst]
  near: [MRI, MR, CT, myelogram, magnetic resonance, computed tomography, imaging]

# Red flags

cancer-history:
  terms: [
    cancer, carcinoma, adenocarcinoma, malignancy, lymphoma, leukemia, myeloma, melanoma, sarcoma,
    metastatic, metastasis, metastases, breast CA, prostate CA, lung CA, colon CA,
  ]
  except_terms: [skin cancer, basal cell carcinoma, cancer center, cancer society]
  not_near: [screening, screen, mammogram, colonoscopy, Cologuard]

lumbar-nerve-deficit:
  site: low_back
  past: false
  terms: [
    saddle anesthesia, saddle numbness, saddle paresthesia, perineal numbness, perianal numbness,
    perineal sensory loss, perianal sensory loss, urinary retention, new ... incontinence,
    loss of ... bladder control, bladder dysfunction, fecal incontinence, bowel incontinence,
    decreased ... rectal tone, reduced ... rectal tone, lax ... sphincter, cauda equina syndrome,
    foot drop, footdrop, leg weakness, lower extremity weakness, weakness ... leg,
    weakness ... lower extremity, weakness ... dorsiflexion, dorsiflexion weakness, EHL weakness,
    motor weakness, motor deficit, progressive ... weakness, progressive ... deficit, radiculopathy,
    root compression, root impingement, root compromise,
  ]
  weak_terms: [
    sciatica, radicular pain, positive straight leg raise, positive SLR, urinary incontinence,
  ]

back-warning-signs:
  site: low_back
  past: false
  terms: [
    fever, febrile, chills, rigors, unexplained weight loss, unintentional weight loss, night pain,
    nocturnal pain, pain ... worse at night, pain ... worse ... lying, pain ... worse ... supine,
    pain ... wakes, pain ... awakens,
  ]
  except_terms: [hay fever, rheumatic fever, scarlet fever]

back-trauma:
  site: low_back
  terms: [
    major trauma, motor vehicle accident, motor vehicle collision, car accident, MVA, MVC,
    fell from, fell off, fall from, fall ... osteoporosis, fell ... osteoporosis,
    osteoporosis ... fall, osteoporosis ... fell,
  ]
  weak_terms: [recent fall, ground-level fall]
  not_near: [A1c, blood pressure, ODI, NRS, VAS, score]  # numbers fall too

spinal-infection-risk:
  terms: [
    IV drug, intravenous drug, injection drug, IVDU, IVDA, injects heroin, immunosuppressed,
    immunosuppression, immunosuppressant, immunocompromised, recent ... bacteremia,
    recent ... sepsis, recent ... bacterial infection, recent ... UTI, recent ... cellulitis,
    recent ... pyelonephritis,
  ]
  weak_terms: [
    chronic steroid, chronic prednisone, chemotherapy, methotrexate, tacrolimus, mycophenolate,
    adalimumab, Humira, infliximab, Remicade, etanercept, Enbrel,
  ]

# Why an MRI, and whether it is safe

mri-guides-treatment:
  site: low_back
  terms: [
    MRI ... guide, MRI ... planning, MRI ... to plan, MRI ... to determine, MRI ... to decide,
    MRI ... will determine, MRI ... candidacy, MRI ... candidate, MRI ... before ... injection,
    MRI ... before ... surgery, MRI ... prior to ... injection, MRI ... prior to ... surgery,
    MRI ... in anticipation of, MRI ... in preparation for, depending on ... MRI, based on ... MRI,
    pending ... MRI,
  ]
  weak_terms: [MRI ... to evaluate, MRI ... to assess, MRI ... rule out]

back-procedure-considered:
  site: low_back
  terms: [
    consider ... surgery, considering ... surgery, consider ... injection,
    considering ... injection, consider ... epidural, considering ... epidural, consider ... ESI,
    considering ... ESI, candidate for ... surgery, candidate for ... injection,
    candidate for ... epidural, surgical candidate, surgical planning, injection planning,
    surgery ... considered, injection ... considered, epidural ... considered, guide ... injection,
    guide ... surgery, plan ... epidural, plan ... injection,
  ]
  weak_terms: [discectomy, microdiscectomy, laminectomy, neurosurgery, spine surgeon]

lumbar-ct:
  kind: done
  terms: [
    lumbar CT, lumbar spine CT, CT lumbar, CT L-spine, CT of ... lumbar, CT scan of ... lumbar,
    CT of ... L-spine,
  ]

ct-not-enough:
  terms: [
    CT ... inconclusive, CT ... nondiagnostic, CT ... non-diagnostic, CT ... equivocal,
    CT ... indeterminate, CT ... limited, CT ... not explain, inconclusive CT, MRI ... characterize,
    MRI ... further evaluation, further evaluation with MRI, new symptoms since ... CT,
  ]

aneurysm-clip:
  terms: [
    aneurysm ... clip, aneurysm ... clipping, aneurysm ... clipped, clipping of ... aneurysm,
    clipped ... aneurysm,
  ]

pregnant-now:
  past: false
  terms: [
    is pregnant, currently pregnant, weeks pregnant, months pregnant, weeks gestation,
    intrauterine pregnancy, positive pregnancy test, pregnancy test ... positive,
  ]
  not_near: [born, delivered, birth]

pacemaker-or-defibrillator-in-place:
  terms: [
    pacemaker, PPM, AICD, defibrillator, CRT-D, CRT-P, Micra, ICD in place, ICD in situ,
    ICD implant, ICD placement, biventricular ICD,
  ]
  except_terms: [external defibrillator, atrial pacemaker]

device-safe-for-mri:
  terms: [
    MRI conditional, MR conditional, MRI compatible, MR compatible, MRI safe, SureScan, ImageReady,
    ProMRI, cleared for ... MRI,
  ]
  opposites: [MR unsafe, MRI unsafe, abandoned lead, fractured lead, epicardial lead]

# Injections and ablation

lumbar-epidural-injection:
  kind: done
  site: low_back
  terms: [
    epidural steroid, epidural injection, epidural, ESI, LESI, TFESI, ILESI, caudal injection,
    transforaminal injection, interlaminar injection,
  ]
  except_terms: [
    epidural abscess, epidural hematoma, epidural fibrosis, epidural lipomatosis, epidural space,
    epidural fat, epidural anesthesia, labor epidural, epidural scar, ESI level,
  ]

lumbar-facet-block:
  kind: done
  site: low_back
  terms: [
    medial branch block, medial branch nerve block, MBB, LMBB, facet block, facet joint block,
    facet injection, facet joint injection, diagnostic block, confirmatory block, first block,
    second block,
  ]

lumbar-facet-ablation:
  kind: done
  site: low_back
  terms: [
    radiofrequency ablation, radiofrequency neurotomy, radiofrequency denervation, RFA, RFN,
    RF ablation, rhizotomy, facet denervation, medial branch ablation, medial branch neurotomy,
  ]
  not_near: [atrial, cardiac, SVT, vein, saphenous, genicular, liver, Barrett]

# For exclusions, where the plan for the very procedure requested must not count.
earlier-lumbar-epidural:
  site: low_back
  terms: [
    prior ... epidural, previous ... epidural, last ... epidural, s/p ... epidural,
    status post ... epidural, underwent ... epidural, received ... epidural, had ... epidural,
    repeat ... epidural, prior ... ESI, previous ... ESI, last ... ESI, s/p ... ESI,
    underwent ... ESI, had ... ESI, repeat ... ESI, prior ... TFESI, s/p ... TFESI,
    repeat ... TFESI, prior LESI, s/p ... LESI, repeat ... LESI,
  ]
  not_near: [labor, anesthesia, abscess, hematoma, lipomatosis]

earlier-lumbar-ablation:
  site: low_back
  terms: [
    prior RFA, prior lumbar RFA, previous RFA, previous lumbar RFA, last RFA, last lumbar RFA,
    s/p ... RFA, status post ... RFA, underwent ... RFA, repeat RFA, repeat lumbar RFA, RFA gave,
    RFA provided, relief from ... RFA, prior radiofrequency, previous radiofrequency,
    s/p ... radiofrequency, underwent ... radiofrequency, repeat radiofrequency, prior rhizotomy,
    s/p ... rhizotomy, underwent ... rhizotomy,
  ]
  not_near: [atrial, cardiac, SVT, vein, saphenous, genicular, liver, Barrett]

facet-cyst-treatment:
  kind: done
  site: low_back
  terms: [cyst aspiration, cyst rupture, aspiration of ... cyst, rupture of ... cyst]

percent-relief:
  kind: value
  site: low_back
  unit: "%"
  between: [0, 100]
  terms: [
    relief, pain relief, improvement, pain reduction, reduction in ... pain, reduced ... pain,
    pain ... reduced, pain ... decreased, pain ... improved, better, benefit,
  ]
  except_terms: [
    PT ... relief, therapy ... relief, medication ... relief, ADL improvement,
    functional improvement, improvement in function,
  ]

epidural-relief:
  like: percent-relief
  near: [
    epidural steroid, epidural injection, epidural, ESI, LESI, TFESI, ILESI, caudal injection,
    transforaminal injection, interlaminar injection,
  ]
  except_terms: [
    block ... relief, MBB ... relief, RFA ... relief, ablation ... relief, relief ... block,
    relief ... MBB, relief ... RFA, relief ... ablation,
  ]

facet-block-relief:
  like: percent-relief
  near: [
    medial branch block, medial branch nerve block, MBB, LMBB, facet block, facet joint block,
    facet injection, facet joint injection, diagnostic block, confirmatory block, first block,
    second block,
  ]
  except_terms: [
    RFA ... relief, ablation ... relief, epidural ... relief, ESI ... relief, relief from ... RFA,
    relief after ... RFA, relief from ... ablation, relief after ... ablation, relief ... epidural,
    relief ... ESI,
  ]

ablation-relief:
  like: percent-relief
  near: [
    radiofrequency ablation, radiofrequency neurotomy, radiofrequency denervation, RFA, RFN,
    RF ablation, rhizotomy, facet denervation, medial branch ablation, medial branch neurotomy,
  ]
  except_terms: [
    block ... relief, MBB ... relief, epidural ... relief, ESI ... relief, relief ... block,
    relief ... MBB, relief ... epidural, relief ... ESI,
  ]

cyst-relief:
  like: percent-relief
  near: [cyst aspiration, cyst rupture, aspiration of ... cyst, rupture of ... cyst]

percent-better-function:
  kind: value
  site: low_back
  unit: "%"
  between: [0, 100]
  terms: [
    functional improvement, improvement in function, improvement in ... ADL, ADL improvement,
    improvement in ... activities, improvement in ... ability, improvement in ... ODI,
    function improved by, ADL improved by, ODI improved by, Oswestry improved by,
  ]

epidural-function:
  like: percent-better-function
  near: [
    epidural steroid, epidural injection, epidural, ESI, LESI, TFESI, ILESI, caudal injection,
    transforaminal injection, interlaminar injection,
  ]

facet-block-function:
  like: percent-better-function
  near: [
    medial branch block, medial branch nerve block, MBB, LMBB, facet block, facet joint block,
    facet injection, facet joint injection, diagnostic block, confirmatory block, first block,
    second block,
  ]

ablation-function:
  like: percent-better-function
  near: [
    radiofrequency ablation, radiofrequency neurotomy, radiofrequency denervation, RFA, RFN,
    RF ablation, rhizotomy, facet denervation, medial branch ablation, medial branch neurotomy,
  ]

epidural-failed:
  like: lumbar-epidural-injection
  kind: failed_treatment

epidural-changed:
  site: low_back
  terms: [
    different approach, different level, different steroid, different medication, another level,
    alternate approach, alternative approach, change ... approach, changing ... approach,
    switch to ... transforaminal, switch to ... interlaminar, switch to ... caudal,
    transforaminal ... instead, interlaminar ... instead, caudal ... instead,
  ]
  near: [
    epidural steroid, epidural injection, epidural, ESI, LESI, TFESI, ILESI, caudal injection,
    transforaminal injection, interlaminar injection,
  ]

epidural-reason-to-continue:
  terms: [
    not a surgical candidate, poor surgical candidate, high-risk surgical candidate,
    high surgical risk, not a candidate for surgery, not want surgery, not desire surgery,
    declines surgery, declined surgery, avoid surgery, not interested in surgery, pain ... recurred,
    recurrence of ... pain, pain ... returned,
  ]

primary-care-told:
  kind: done
  terms: [
    PCP ... notified, PCP ... informed, PCP ... aware, notified ... PCP, informed ... PCP,
    letter ... PCP, copy ... PCP, primary care ... notified, primary care ... informed,
    notified ... primary care, informed ... primary care, letter ... primary care,
  ]

ablation-intended:
  site: low_back
  terms: [
    proceed ... RFA, proceed ... ablation, candidate for ... RFA, candidate for ... ablation,
    anticipation of ... RFA, anticipation of ... ablation, followed by ... RFA,
    followed by ... ablation, plan ... RFA, plan ... ablation, consider ... RFA,
    consider ... ablation,
  ]

ablation-unsuitable:
  terms: [
    not ... candidate for ... RFA, not ... candidate for ... ablation, RFA ... contraindicated,
    ablation ... contraindicated, RFA ... not an option, ablation ... not an option, cannot ... RFA,
    cannot ... ablation, unable to undergo ... RFA, unable to undergo ... ablation,
    precludes ... RFA, precludes ... ablation,
  ]
  weak_terms: [pseudarthrosis, pseudoarthrosis, spinal cord stimulator, pacemaker, defibrillator]

second-block-early:
  terms: [
    block ... sooner, block ... earlier than, block ... expedited, expedite ... block,
    MBB ... sooner, MBB ... earlier than, expedite ... MBB, cannot wait ... weeks,
  ]
  near: [
    medial branch block, medial branch nerve block, MBB, LMBB, facet block, facet joint block,
    facet injection, facet joint injection, diagnostic block, confirmatory block, first block,
    second block,
  ]

same-facet-pain:
  site: low_back
  terms: [
    same pain, same location, same distribution, same character, pain ... identical,
    identical ... pain, repeat ... MBB, repeat ... medial branch block, repeat diagnostic block,
  ]

# Exclusions

spinal-or-systemic-infection:
  past: false
  terms: [
    discitis, diskitis, spondylodiscitis, vertebral osteomyelitis, spinal osteomyelitis,
    epidural abscess, paraspinal abscess, psoas abscess, spinal infection, septic facet, bacteremia,
    sepsis, septicemia, endocarditis, systemic infection, positive blood culture,
    blood culture ... positive, blood culture ... grew,
  ]
  except_terms: [endocarditis prophylaxis, sepsis screen, sepsis screening]

cord-or-cauda-compression:
  past: false
  terms: [
    cauda equina syndrome, cauda equina compression, compression of ... cauda equina,
    compressing ... cauda equina, conus medullaris syndrome, conus compression,
    compression of ... conus, cord compression, compression of ... spinal cord,
    compressing ... spinal cord, compressive myelopathy,
  ]
  except_terms: [
    red flags for cauda equina syndrome, red flags of cauda equina syndrome,
    discussed signs ... cauda equina syndrome, reviewed signs ... cauda equina syndrome,
    cauda equina syndrome precautions,
  ]

suspected-spinal-cancer:
  past: false
  terms: [
    spinal metastasis, spinal metastases, vertebral metastasis, vertebral metastases,
    bone metastasis, bone metastases, osseous metastasis, osseous metastases, bone mets,
    metastatic disease, spinal tumor, vertebral tumor, lytic lesion, marrow-replacing lesion,
    suspicious for malignancy, concerning for malignancy, concern for malignancy,
  ]

other-cause-of-back-pain:
  site: low_back
  past: false
  terms: [
    compression fracture, burst fracture, vertebral fracture, insufficiency fracture, discitis,
    diskitis, vertebral osteomyelitis, epidural abscess, spinal tumor, vertebral tumor,
    spinal metastasis, spinal metastases, vertebral metastasis, vertebral metastases, lytic lesion,
    severe scoliosis, marked scoliosis, severe kyphosis, severe ... deformity,
  ]

anterior-lumbar-fusion:
  kind: done
  terms: [ALIF, anterior lumbar interbody fusion, anterior lumbar fusion]

isolated-neck-pain:
  site: neck
  past: false
  terms: [
    isolated ... neck pain, isolated axial, purely axial, axial neck pain only, only axial,
    neck pain only, neck pain without radiation, neck pain without radiculopathy,
  ]

myelopathy-without-symptoms:
  past: false
  terms: [
    asymptomatic ... myelopathy, myelopathy ... asymptomatic, asymptomatic ... cord compression,
    cord compression ... asymptomatic, asymptomatic cervical stenosis,
  ]

# The neck: findings

other-causes-of-arm-symptoms:
  terms: [
    other cause ... ruled out, other cause ... excluded, other source ... ruled out,
    other source ... excluded, other potential ... ruled out, other potential ... excluded,
    other etiology ... ruled out, other etiology ... excluded, ruled out other, excluded other,
    no other cause, no other source, no other explanation, no alternative cause,
    no alternative diagnosis, no alternative explanation, no ... peripheral entrapment,
    no ... entrapment neuropathy, no ... shoulder pathology, no ... plexopathy,
  ]
  opposites: [
    other ... not been ruled out, other ... not ruled out, other ... not been excluded,
    other ... not excluded, other ... not be ruled out, other ... not be excluded,
  ]
  weak_terms: [EMG ... radiculopathy, no ... carpal tunnel, no ... peripheral neuropathy]
  near: [neck, cervical, arm, radiculopathy, myelopathy, EMG]

cervical-canal-stenosis:
  site: neck
  terms: [
    central stenosis, canal stenosis, canal narrowing, narrowing of ... canal,
    central and ... stenosis, canal ... narrowed,
  ]
  weak_terms: [spinal stenosis, cervical stenosis]
  near: [MRI, MR, CT, myelogram, magnetic resonance, computed tomography, imaging]

cervical-root-stenosis:
  like: cervical-canal-stenosis
  terms: [
    foraminal stenosis, neuroforaminal stenosis, foraminal narrowing, neuroforaminal narrowing,
    narrowing of ... foramen, narrowing of ... foramina, foramen ... narrowed, recess stenosis,
    recess narrowing,
  ]

cervical-cause-of-stenosis:
  site: neck
  terms: [
    herniation, herniated, HNP, extrusion, disc osteophyte, osteophyte complex,
    disc space narrowing, disc narrowing, disc height loss, loss of disc height, facet hypertrophy,
    hypertrophic facet, synovial cyst, tumor, metastasis, metastases, post-infectious change,
    postinfectious change,
  ]
  weak_terms: [
    protrusion, osteophyte, uncovertebral hypertrophy, spondylosis, degenerative disc, DDD,
  ]

cervical-cause-of-canal-stenosis:
  site: neck
  terms: [
    short pedicle, shortened pedicle, OPLL, ossification of ... posterior longitudinal ligament,
    ossified posterior longitudinal ligament, cord compression, compression of ... cord,
    compressing ... cord, compresses ... cord,
  ]
  weak_terms: [cord flattening, myelomalacia, congenitally narrow, congenital stenosis]

cervical-translation:
  kind: value
  site: neck
  unit: mm
  between: [0, 30]
  terms: [translation, subluxation, anterolisthesis, retrolisthesis, spondylolisthesis, listhesis]

cervical-angulation:
  kind: value
  site: neck
  unit: deg
  between: [0, 90]
  terms: [angulation, angular motion, angular displacement]

myelopathy-signs:
  terms: [
    spastic gait, myelopathic gait, gait ... spastic, loss of ... dexterity,
    decreased ... dexterity, impaired ... dexterity, hand clumsiness, clumsy hands,
    clumsiness of ... hands, difficulty ... buttons, difficulty buttoning, trouble buttoning,
    difficulty ... fine motor, loss of ... fine motor, sphincter dysfunction,
    loss of ... bladder control, loss of ... bowel control,
  ]
  weak_terms: [dropping things, dropping objects, gait imbalance, unsteady gait, incontinence]

cervical-urgent-deficit:
  site: neck
  past: false
  terms: [
    progressive ... weakness, worsening ... weakness, weakness ... progressing,
    weakness ... progressed, weakness ... worsening, progressive ... deficit, worsening ... deficit,
    progression of ... deficit, progressive myelopathy, weakness ... interferes,
    weakness ... interfering, weakness ... limits, weakness ... limiting,
    loss of ... bladder control, loss of ... bowel control,
  ]

myelopathy-class:
  kind: value
  between: [0, 5]
  terms: [myelopathy class, myelopathy ... class, Ranawat, Nurick]

cervical-injury:
  site: neck
  terms: [
    fracture, fx, dislocation, jumped facet, perched facet, locked facet, ligamentous injury,
    ligamentous disruption,
  ]

cervical-instability:
  site: neck
  terms: [
    unstable, instability, destabilize, destabilizing, require stabilization,
    requires stabilization,
  ]
  except_terms: [unstable angina, gait instability, unstable gait, hemodynamically unstable]

cervical-instability-or-deficit:
  like: cervical-instability
  terms: [
    neurologic deficit, neurological deficit, motor deficit, cord injury, central cord,
    quadriparesis, tetraparesis,
  ]

cervical-instability-or-destruction:
  like: cervical-instability
  terms: [
    vertebral ... destruction, destruction of ... vertebral, bony destruction, osseous destruction,
    endplate destruction, vertebral ... collapse,
  ]

cervical-tumor:
  site: neck
  terms: [
    tumor, neoplasm, metastasis, metastases, metastatic, myeloma, plasmacytoma, chordoma,
    meningioma, schwannoma, lytic lesion,
  ]
  near: [spine, spinal, vertebra, vertebral, canal, cord, epidural, intradural]

cervical-infection:
  site: neck
  terms: [discitis, diskitis, spondylodiscitis, osteomyelitis, epidural abscess]
  near: [MRI, CT, imaging, biopsy, aspirate, culture]

cervical-deformity:
  site: neck
  terms: [
    kyphosis ... cord compression, kyphotic deformity, atlantoaxial subluxation,
    atlantoaxial instability, basilar invagination, dropped head, head drop, chin-on-chest,
    post-laminectomy kyphosis, postlaminectomy kyphosis, post-laminectomy deformity,
    post-laminectomy instability, instability after laminectomy, rheumatoid ... instability,
    spondylolisthesis ... instability, unstable ... spondylolisthesis,
  ]
  weak_terms: [kyphosis, spondylolisthesis, anterolisthesis]

cervical-nonunion:
  site: neck
  terms: [
    pseudarthrosis, pseudoarthrosis, nonunion, non-union, lack of bridging bone, failed fusion,
  ]
  opposites: [solid fusion, solidly fused, solid arthrodesis]

cervical-hardware-failure:
  site: neck
  terms: [
    hardware failure, broken screw, fractured screw, screw fracture, screw backout, screw pullout,
    broken plate, plate fracture, broken rod, rod fracture, cage migration, displaced hardware,
  ]
  opposites: [hardware ... intact]

cervical-fusion:
  kind: done
  site: neck
  terms: [ACDF, PCDF, cervical fusion, discectomy and fusion, cervical arthrodesis]

cervical-deformity-progression:
  site: neck
  terms: [
    progressive ... deformity, progressive ... kyphosis, progression of ... deformity,
    progression of ... kyphosis, worsening ... deformity, worsening ... kyphosis,
    deformity ... progressed, kyphosis ... progressed,
  ]
