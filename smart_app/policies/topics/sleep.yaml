# What to look for in notes on sleep apnea. No clinician has reviewed these lists.

# The index without treatment. One scored by the 3% rule is another number.
apnea-index:
  kind: value
  any_side: true
  unit: /h
  between: [0, 200]
  terms: [
    AHI, pAHI, apnea-hypopnea index, apnoea-hypopnoea index, RDI, respiratory disturbance index,
    REI, respiratory event index, AHI 4%, AHI (4%), pAHI 4%,
  ]
  except_terms: [
    AHI 3%, AHI (3%), pAHI 3%, 3% AHI, supine AHI, REM AHI, NREM AHI, central AHI, residual AHI,
    of the total AHI, of total AHI, of the AHI,
  ]
  not_near: [on CPAP, on PAP, on APAP, on BiPAP, despite CPAP, with CPAP, cmH2O, cm H2O, download]

apnea-index-on-cpap:
  kind: value
  any_side: true
  unit: /h
  between: [0, 200]
  terms: [
    residual AHI, AHI ... despite CPAP, AHI ... despite PAP, AHI ... while on CPAP,
    AHI on CPAP, on CPAP ... AHI, despite CPAP ... AHI, CPAP download ... AHI,
  ]
  weak_terms: [AHI ... CPAP, AHI ... APAP]  # "OSA (AHI 42) on CPAP" gives the untreated index
  not_near: [without CPAP, off CPAP, before CPAP]

four-percent-rule:
  any_side: true
  terms: [
    4% desaturation, 4% oxygen desaturation, 4% or greater, 4% or more, 4% rule, 4% criteria, 4% criterion, 4% scoring, 4% drop, 4% decrease,
    desaturation of 4%, desaturation of at least 4%, AHI 4%, AHI (4%), pAHI 4%, 4% AHI, rule 1B, CMS criteria, CMS scoring,
    Medicare criteria, Medicare scoring,
  ]
  near: [hypopnea, hypopnoea, AHI, pAHI, RDI, REI]

sleep-time:
  like: recording-time
  terms: [total sleep time, diagnostic sleep time, TST]

respiratory-events:
  kind: value
  any_side: true
  between: [0, 2000]
  terms: [total events, total respiratory events, number of events, apneas and hypopneas]

sleep-apnea-evaluation:
  any_side: true
  terms: [
    Epworth, ESS, STOP-BANG, STOPBANG, snoring, snores, witnessed apnea, gasping ... sleep,
    daytime sleepiness, sleep consultation, sleep evaluation, evaluation of ... sleep apnea,
  ]

sleep-apnea-symptoms:
  any_side: true
  terms: [
    daytime sleepiness, daytime somnolence, hypersomnolence, hypersomnia, EDS, insomnia,
    impaired cognition, cognitive impairment, mood disorder, depression, depressive disorder,
    bipolar disorder, hypertension, HTN, high blood pressure, ischemic heart disease,
    coronary artery disease, CAD, myocardial infarction, stroke, CVA,
  ]
  weak_terms: [fatigue, sleepy, poor concentration, memory loss]
  except_terms: [
    pulmonary hypertension, portal hypertension, ocular hypertension, white coat hypertension,
    pre-hypertension, ST depression, respiratory depression, depression screening,
    depression screen, stroke volume, heat stroke,
  ]

pap-instruction:
  kind: done
  any_side: true
  terms: [instructed, instruction, educated, education, trained]
  near: [CPAP, APAP, BiPAP, PAP device]

pap-started:
  any_side: true
  terms: [
    started ... CPAP, started ... APAP, started ... BiPAP, started ... PAP, began ... CPAP,
    CPAP ... started, APAP ... started, BiPAP ... started, CPAP ... set up, CPAP ... setup,
    CPAP since, APAP since, BiPAP since, setup date, therapy start date,
  ]
  near: [CPAP, APAP, BiPAP, PAP, AirSense, DreamStation]

pap-benefit:
  any_side: true
  terms: [
    sleepiness ... improved, symptoms ... improved, sleep ... improved, snoring ... improved,
    fatigue ... improved, improved ... sleepiness, improvement in ... sleepiness,
    improvement in ... symptoms, more rested, more refreshed, more alert, sleeping better,
    benefiting from, benefitting from, benefits from, benefit from,
  ]
  near: [CPAP, APAP, BiPAP, PAP, AirSense, DreamStation]

# Either the nights or their share.
pap-adherence:
  kind: value
  any_side: true
  unit: days
  other_units: ["%"]
  between: [0, 30]
  terms: [4 hours, 4 hrs, four hours, 4 hours ... night on, 4 hours or more on, compliance, adherence]
  near: [CPAP, APAP, BiPAP, PAP, AirSense, AirView, DreamStation]
  except_terms: ["< 4 hours", less than 4 hours, under 4 hours]
  not_near: [a week, per week]

pap-in-use:
  kind: current_treatment
  any_side: true
  terms: [CPAP, APAP, BiPAP, BPAP, auto-PAP, PAP therapy, positive airway pressure]

cpap-failed:
  kind: failed_treatment
  any_side: true
  terms: [CPAP, APAP, auto-PAP, PAP therapy, continuous positive airway pressure]

cpap-intolerance:
  any_side: true
  terms: [
    CPAP intolerance, CPAP intolerant, PAP intolerance, PAP intolerant, intolerant ... CPAP,
    intolerance ... CPAP, unable to tolerate ... CPAP, not tolerate ... CPAP,
    cannot tolerate ... CPAP, returned CPAP, returned the CPAP, returned her CPAP,
    returned his CPAP, CPAP ... returned, CPAP ... less than 4 hours, CPAP ... under 4 hours,
  ]

pap-lost-or-ruined:
  any_side: true
  terms: [
    CPAP ... stolen, CPAP ... lost, CPAP ... destroyed, CPAP ... beyond repair, lost ... CPAP,
    BiPAP ... stolen, BiPAP ... lost, BiPAP ... destroyed, machine ... stolen,
  ]
  not_near: [weight, pounds, lbs]

polysomnography:
  kind: done
  any_side: true
  terms: [
    polysomnography, polysomnogram, PSG, NPSG, in-lab ... study, split-night, titration study,
    attended sleep study,
  ]

stimulator-consultation:
  any_side: true
  terms: [consultation, consult, evaluation, evaluated, here to discuss, presents to discuss]
  near: [Inspire, Genio, hypoglossal, HGNS, HNS, upper airway stimulation]

stimulator-decision:
  kind: done
  any_side: true
  terms: [shared decision, SDM]
  near: [CPAP, PAP, Inspire, Genio, hypoglossal, HGNS, HNS, upper airway stimulation]

central-apnea-share:
  kind: value
  any_side: true
  unit: "%"
  between: [0, 100]
  terms: [
    central and mixed, mixed and central, central + mixed, central/mixed, central or mixed,
    central plus mixed,
  ]

no-concentric-collapse:
  kind: no_finding
  any_side: true
  terms: [concentric collapse, concentric ... collapse, circumferential ... collapse, CCC]
  except_terms: [partial concentric collapse]
  near: [DISE, sleep endoscopy, velum, VOTE, soft palate]

no-obstructing-anatomy:
  kind: no_finding
  any_side: true
  terms: [
    tonsillar hypertrophy, enlarged tonsils, tonsils 3+, tonsils are 3+, tonsils 4+, tonsils are 4+, 3+ tonsils,
    4+ tonsils, tonsils ... grade 3, tonsils ... grade 4, tonsil size 3, tonsil size 4,
    "tonsils: 3+", "tonsils: 4+",
    anatomical findings, anatomic findings, anatomic contraindication, anatomical contraindication,
  ]
  opposites: [
    tonsils 1+, tonsils are 1+, tonsils 2+, tonsils are 2+, 1+ tonsils, 2+ tonsils, tonsils ... grade 1,
    tonsils ... grade 2, tonsil size 1, tonsil size 2, tonsils ... surgically absent,
    "tonsils: 1+", "tonsils: 2+",
  ]

nerve-or-muscle-disease:
  any_side: true
  terms: [
    neuromuscular disease, neuromuscular disorder, amyotrophic lateral sclerosis,
    motor neuron disease, myasthenia, muscular dystrophy, myotonic dystrophy, post-polio,
    hypoglossal ... palsy, hypoglossal ... paralysis, XII palsy, tongue paralysis, bulbar palsy,
    vocal cord paralysis, vocal fold paralysis,
  ]

severe-heart-or-lung-disease:
  any_side: true
  terms: [
    severe COPD, severe emphysema, severe chronic obstructive, end-stage COPD,
    severe obstructive lung, severe restrictive, severe pulmonary fibrosis, GOLD 3, GOLD 4,
    GOLD III, GOLD IV, severe pulmonary hypertension, moderate pulmonary hypertension,
    severe pulmonary arterial hypertension, moderate pulmonary arterial hypertension, severe PAH,
    moderate PAH, severe aortic stenosis, severe aortic regurgitation, severe mitral,
    severe tricuspid, severe valvular, severe MR, severe TR,
  ]

# One high reading, or a drug that is still being adjusted, is not this.
resistant-hypertension:
  any_side: true
  terms: [
    resistant hypertension, refractory hypertension, resistant HTN,
    uncontrolled hypertension ... despite, uncontrolled HTN ... despite,
    hypertension ... uncontrolled despite, blood pressure ... uncontrolled despite,
  ]

other-stimulator-barriers:
  any_side: true
  terms: [
    narcolepsy, severe insomnia, REM sleep behavior disorder, severe restless legs,
    active psychosis, serious mental illness, severe dementia, is pregnant, currently pregnant,
    weeks pregnant, planning ... pregnancy, plans to become pregnant, trying to conceive,
    unable to operate ... remote, requires ... serial MRI, needs ... regular MRI,
    deep brain stimulator, vagus nerve stimulator,
  ]
