# What to look for in notes before a knee or hip replacement. No clinician has reviewed these lists.

# Imaging. The knee and the hip differ only in how much narrowing is enough.

joint-imaging:
  terms: [
    osteophyte, osteophytosis, osteophytic, bone spur, bony spur, spur, spurring, lipping,
    subchondral cyst, subchondral cystic, subcortical cyst, geode, cyst formation, cystic change,
    subchondral sclerosis, sclerosis, sclerotic, eburnation, subluxation, subluxed, subluxated,
    effacement of ... space, joint space ... effaced, no cartilage space, no cartilage left,
    bone touching bone,
    avascular necrosis, aseptic necrosis, osteonecrosis, AVN,
    bone on bone, bone to bone, bone against bone,
    complete loss of ... space, complete joint space loss, obliteration of ... space,
    joint space ... obliterated, joint space obliteration, joint space collapse,
    collapse of ... joint space, joint space ... gone, JS collapse,
    no joint space remaining, no joint space left, no remaining joint space,
  ]
  weak_terms: [
    degenerative change, arthritic change, degenerative joint disease, cartilage loss,
    chondral loss, shows ... arthritis, shows ... osteoarthritis, demonstrates ... arthritis,
    demonstrates ... osteoarthritis, reveals ... arthritis, reveals ... osteoarthritis,
  ]
  opposites: [
    joint space ... preserved, joint space ... maintained, joint space ... normal,
    joint space ... intact, preserved ... joint space, maintained joint space, normal joint space,
    preservation of ... joint space,
  ]
  except_terms: [
    multiple sclerosis, lateral sclerosis, systemic sclerosis, tuberous sclerosis,
    nuclear sclerosis, aortic sclerosis, aortic valve sclerosis, heel spur, spur of the moment,
    subluxation episode, episode of subluxation, subluxation event, after ... subluxation,
    disc space narrowing, foraminal narrowing, canal narrowing, luminal narrowing,
  ]

knee-imaging:
  like: joint-imaging
  site: knee
  terms: [
    narrowing, JSN, joint space ... narrowed, joint space ... narrow, narrowed ... space,
    narrow joint space, compartment ... narrowed, narrowed ... compartment, joint space loss,
    loss of ... joint space, loss of ... space, joint space ... reduced, joint space ... decreased,
    joint space ... diminished, reduced ... joint space, decreased ... joint space,
    diminished ... joint space, reduction ... joint space, compartment collapse,
  ]

hip-imaging:
  like: joint-imaging
  site: hip
  terms: [
    severe ... narrowing, severe ... JSN, severely narrowed, marked ... narrowing,
    markedly narrowed, advanced ... narrowing, narrowing ... severe, severe ... joint space loss,
    severe loss of ... space, marked ... joint space loss, advanced ... joint space loss,
    femoral head collapse, collapse of ... femoral head,
  ]
  weak_terms: [narrowing, narrowed, JSN, joint space loss, loss of ... joint space]

kellgren-lawrence:
  kind: value
  site: knee
  between: [0, 4]
  terms: [Kellgren-Lawrence, Kellgren and Lawrence, Kellgren, KL, K-L, K and L, KLG]

hip-kellgren-lawrence:
  like: kellgren-lawrence
  site: hip

# Symptoms

joint-pain-or-disability:
  terms: [
    pain, painful, killing, throbs, throbbing, agony, ache, aching, hurts, hurting, arthralgia,
    limp, limping, antalgic, difficulty walking, difficulty ambulating, difficulty ... stairs,
    difficulty standing, difficulty rising, difficulty getting, difficulty ... ADL,
    difficulty ... daily activities, difficulty ... shoes, difficulty ... socks, trouble walking,
    trouble ... stairs, unable to walk, unable to climb, unable to stand, unable to kneel,
    unable to work, cannot walk, cannot climb, cannot stand, cannot kneel, can no longer,
    can only walk, can barely walk, limits ... walking, limits ... activities,
    limiting ... activities, limits ... ADL, limiting ... ADL, interferes with, interfering with,
    limited mobility, functional limitation, functional disability, functional impairment,
    functional decline, loss of function, disabling, debilitating,
  ]
  weak_terms: [sore, soreness, discomfort, stiffness]
  opposites: [
    pain free, painless, pain ... resolved, pain ... gone, pain 0/10,
    resolution of ... pain, knee ... asymptomatic, hip ... asymptomatic,
  ]
  except_terms: [
    pain medication, pain medicine, pain pill, pain reliever, pain management, pain clinic,
    pain control, pain scale, as needed for pain, prn pain, prn for pain, muscle pain, body ache,
    # One movement or place that does not hurt says nothing of the rest.
    no pain with, no pain to, no pain on, no pain at, no night pain, radiating pain,
  ]

knee-pain-or-disability:
  like: joint-pain-or-disability
  site: knee
  terms: [gonalgia]
  near: [knee, gonalgia]

hip-pain-or-disability:
  like: joint-pain-or-disability
  site: hip
  terms: [coxalgia]
  near: [hip, groin, coxalgia]

# Care short of surgery

joint-failed-care:
  kind: failed_treatment
  terms: [
    conservative, conservative care, conservative treatment, conservative therapy, conservatively,
    nonoperative, non-operative, non-op, nonsurgical, non-surgical, medical management,
    # Drugs
    NSAID, anti-inflammatory, antiinflammatory, nonsteroidal, non-steroidal, COX-2, analgesic,
    pain medication, pain medicine, pain med, pain pill, pain reliever, painkiller, pain killer,
    over-the-counter medication, OTC medication, OTC med, oral medication,
    ibuprofen, Advil, Motrin, Duexis, naproxen, Aleve, Naprosyn, Anaprox, Vimovo, meloxicam, Mobic,
    celecoxib, Celebrex, diclofenac, Voltaren, Pennsaid, Arthrotec, Flector, etodolac, Lodine,
    nabumetone, Relafen, indomethacin, Indocin, ketorolac, Toradol, piroxicam, Feldene, sulindac,
    oxaprozin, Daypro, ketoprofen, salsalate, acetaminophen, paracetamol, Tylenol, APAP,
    tramadol, Ultram, Ultracet, duloxetine, Cymbalta, hydrocodone, Norco, Vicodin, oxycodone,
    Percocet, codeine, opioid, narcotic, capsaicin, lidocaine patch,
    # Exercise and therapy
    physical therapy, physiotherapy, physio, PT, P.T., therapy, rehab, rehabilitation,
    exercise program, home exercise, exercises, HEP, strengthening, stretching, water aerobics,
    activity modification, modified ... activities, modifying ... activities,
    # Devices and weight
    cane, walker, crutch, rollator, walking stick, assistive device, walking aid, brace, bracing,
    unloader, knee sleeve, orthotic, orthosis, weight loss, weight reduction, losing weight,
    # Injections
    injection, inj, injected, shot, cortisone, corticosteroid, steroid, CSI, Kenalog, triamcinolone,
    Zilretta, Depo-Medrol, methylprednisolone, Celestone, betamethasone,
    viscosupplementation, viscosupplement, visco, hyaluronic acid, hyaluronate, hyaluronan,
    Synvisc, Euflexxa, Orthovisc, Monovisc, Supartz, Hyalgan, Durolane, Gel-One, Gelsyn, Hymovis,
    GenVisc, TriVisc, PRP, platelet-rich plasma,
  ]
  failures: [no ... gains, minimal gains, out of ... options]
  except_terms: [
    pelvic floor therapy, pelvic floor PT, pelvic floor physical therapy, vestibular therapy,
    vestibular rehab, cognitive therapy, talk therapy, group therapy, couples therapy,
    lymphedema therapy, antidepressant therapy, Botox injection, Kegel exercises,
    breathing exercises, drug rehab, alcohol rehab, stroke rehab, testosterone injection,
    flu shot, covid shot, allergy shot, B12 injection, B12 shot, insulin injection, hep B, hep C,
    injection site, contrast injection, conjunctival injection, steroid inhaler, inhaled steroid,
    nasal steroid, steroid cream, hormone therapy, replacement therapy, radiation therapy,
    speech therapy, behavioral therapy, oxygen therapy, antibiotic therapy, statin therapy,
    insulin therapy, CPAP therapy, anticoagulation therapy, cardiac rehab, pulmonary rehab,
    exercise tolerance, exercise stress, unintentional weight loss, unexplained weight loss,
    Dr Walker, Mr Walker, Mrs Walker, Ms Walker,
  ]
  not_near: [chills, night sweats]  # weight loss as a symptom

knee-failed-care:
  like: joint-failed-care
  site: knee

hip-failed-care:
  like: joint-failed-care
  site: hip

joint-care-unsuitable:
  terms: [
    bone on bone, severe ... deformity, fixed ... deformity, marked ... deformity,
    conservative ... not appropriate, conservative ... inappropriate,
    conservative ... not indicated, conservative ... contraindicated, conservative ... futile,
    conservative ... unlikely to, conservative ... would not, conservative ... not an option,
    nonoperative ... not appropriate, nonoperative ... futile, nonoperative ... unlikely to,
    nonsurgical ... not appropriate, nonsurgical ... unlikely to,
    not ... candidate for ... conservative, not ... candidate for ... therapy,
    not ... candidate for ... injection, not ... candidate for ... NSAID,
    therapy ... contraindicated, therapy ... not appropriate, therapy ... unlikely to,
    therapy ... would not, PT ... contraindicated, PT ... unlikely to, PT ... would not,
    unlikely to benefit from ... therapy, unlikely to benefit from ... conservative,
    unable to participate in ... therapy, cannot participate in ... therapy,
    unable to participate in ... PT, too painful ... therapy,
    NSAID ... contraindicated, anti-inflammatory ... contraindicated, contraindication to NSAID,
    cannot take NSAID, cannot take anti-inflammatory, unable to take NSAID,
    unable to take anti-inflammatory, injection ... contraindicated,
  ]

knee-care-unsuitable:
  like: joint-care-unsuitable
  site: knee
  terms: [severe varus, severe valgus]

hip-care-unsuitable:
  like: joint-care-unsuitable
  site: hip
  terms: [femoral head collapse, collapse of ... femoral head, protrusio]

# Exclusions

joint-infection:
  past: false
  any_side: true  # an infection in the blood or in any joint puts a new joint at risk
  terms: [
    septic arthritis, septic joint, septic knee, septic hip, septic right, septic left,
    infectious arthritis, pyogenic arthritis, bacterial arthritis, pyarthrosis, joint infection,
    knee infection, hip infection, infected knee, infected hip, infected joint,
    infected right knee, infected left knee, infected right hip, infected left hip,
    knee is infected, hip is infected, joint is infected, infection of ... knee,
    infection of ... hip, infection in ... knee, infection in ... hip, infection in ... joint,
    periprosthetic infection, PJI, osteomyelitis, aspirate grew, synovial fluid ... grew,
    bacteremia, bacteraemia, bacteremic, septicemia, sepsis, bloodstream infection, endocarditis,
    systemic infection, active infection, positive blood culture, blood culture ... positive,
    blood culture ... grew, blood culture ... growing,
  ]
  except_terms: [endocarditis prophylaxis, sepsis screen, sepsis screening]

urinary-or-dental-infection:
  past: false
  any_side: true
  terms: [
    urinary tract infection, UTI, urinary infection, urine infection, bladder infection,
    kidney infection, cystitis, pyelonephritis, urosepsis, acute prostatitis,
    urine culture ... positive, positive urine culture, urine culture ... grew,
    urine culture ... growing, dental infection, dental abscess, tooth abscess, tooth infection,
    abscessed tooth, abscessed molar, infected tooth, infected teeth, infected molar,
    tooth is infected, periapical abscess, periodontal abscess, periodontal infection,
    gum infection, odontogenic infection, pericoronitis,
  ]
  weak_terms: [bacteriuria, pyuria, periodontitis]
  except_terms: [interstitial cystitis, radiation cystitis, UTI prophylaxis, UTI prevention]

skin-infection:
  site: leg
  past: false
  terms: [
    cellulitis, erysipelas, impetigo, skin infection, soft tissue infection, wound infection,
    surgical site infection, infected wound, infected ulcer, infected abrasion, wound ... infected,
    open wound, open sore, open ulcer, open area, draining wound, draining sinus, draining ulcer,
    sinus tract, nonhealing wound, non-healing wound, wound dehiscence, skin breakdown,
    ulcer, ulceration, abscess, furuncle, carbuncle, folliculitis, purulent drainage, pus,
  ]
  opposites: [skin intact, skin is intact]
  except_terms: [
    peptic ulcer, gastric ulcer, stomach ulcer, duodenal ulcer, bleeding ulcer, GI ulcer,
    corneal ulcer, aphthous ulcer, mouth ulcer, oral ulcer, ulcer disease, dental abscess,
    tooth abscess, periapical abscess, periodontal abscess, peritonsillar abscess,
  ]
  not_near: [NSAID, endoscopy, EGD, omeprazole, pantoprazole]

progressive-neurological-disease:
  any_side: true
  terms: [
    progressive neurological, progressive neurologic, progressive neuromuscular,
    neurodegenerative disease, neurodegenerative disorder, amyotrophic lateral sclerosis, ALS,
    Lou Gehrig, motor neuron disease, motor neurone disease, primary lateral sclerosis,
    progressive multiple sclerosis, progressive MS, PPMS, SPMS, Huntington disease,
    Huntington chorea, progressive supranuclear palsy, multiple system atrophy,
    corticobasal degeneration, Creutzfeldt-Jakob, spinocerebellar ataxia, Friedreich ataxia,
    rapidly progressive ... dementia, rapidly progressive ... neuropathy,
    rapidly progressive ... Parkinson, rapidly progressive ... myelopathy,
  ]
  # These may be slow or stable, and the policies exclude only rapid progress.
  weak_terms: [multiple sclerosis, Parkinson, muscular dystrophy, Guillain-Barre]
  except_terms: [ALS ambulance, ALS unit, ALS transport, Wolff-Parkinson]
