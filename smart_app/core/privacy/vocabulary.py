"""Words that the dictionary alone would misjudge. None of them is a person or a hospital."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


GRAMMAR = _words("""a about above after again against ago all along already also although am among
    an and another any are around as at back be because been before being below between both but by
    can could did do does done down during each either every for from had has have having he her
    here hers him his how i if in including into is it its just last like me more most my near
    neither next no none nor not now of off on once one only or other our out over per please
    prior regarding same several she should similar since so some still such than that the their
    them then there these they this those though three through to today tomorrow too two under until
    up upon us versus very via vs was we were what when where whether which while who whom whose why
    with within without would yes yesterday yet you your
    admitted aged called diagnosed discharged evaluated followed named presented presenting presents
    referred seen transferred treated visited""")

TITLES = _words("dr drs mr mrs ms mx miss prof professor rev sir madam sra")
PARTICLES = _words("al bin bint da de del della der di dos du el ibn la le van von")

# After one of these, a word that is not an ordinary one is a name.
INTRODUCTIONS = _words("""named called name patient pt by doctor nurse surgeon attending provider
    physician signed dear hi hello thanks wife husband spouse partner son daughter mother father
    brother sister aunt uncle cousin friend neighbor caregiver grandson granddaughter
    subscriber guarantor guardian contact resident fellow scribe interpreter therapist""")
RELATIVES = _words("""wife husband spouse partner son daughter mother father brother sister aunt
    uncle cousin friend neighbor caregiver grandson granddaughter""")
# What only a person does, and what only a person has after the name.
DOINGS = _words("""recommends advises referred saw sees examined operated signed dictated wrote said
    says states stated reports denies complains presents agrees agreed thinks thought feels felt
    believes wants asks asked called calls spoke told lives returns came""")
# These need an object: "Kuhic ordered an MRI", but "Nurtec ordered today".
DOINGS_TO = _words("recommended advised ordered prescribed performed injected reviewed gave")
DETERMINERS = _words("a an the his her him that one two three")
CREDENTIALS = _words("md np rn lpn aprn fnp dnp crna dpt dpm dds phd pharmd lcsw facs")
# After these, a word that no dictionary has is a person.
DEALINGS = _words("per cc attn saw see ask asked told thank")
DEALINGS_WITH = _words("discussed spoke speak talked met reviewed consulted consult up appointment")

FACILITIES = _words("""hospital hospitals hosp clinic clinics center centre ctr cntr institute
    infirmary hospice healthcare university college school pharmacy sanatorium associates
    county township parish street avenue boulevard""")
# These end a facility's name too, but have other uses.
FACILITY_WORDS = _words("""medical med health general gen memorial regional community children
    childrens care system group network practice office facility campus branch rehab
    rehabilitation nursing home house manor city va er heart cancer women valley""")
FACILITY_ENDINGS = _words("""medical med health general gen memorial regional children va manor city
    rehab rehabilitation""")
# "The pain clinic" and "an outside hospital" are kinds of place, and name none.
KINDS_OF_FACILITY = _words("""outpatient inpatient outside local nearby rural urban primary urgent
    emergency specialty specialist pain sleep wound spine sports medicine eye dental fracture
    infusion dialysis surgery surgical ambulatory trauma burn transplant imaging therapy physical
    occupational mental behavioral public overall good poor past high middle elementary walk day
    weight loss management failure diabetes anticoagulation stroke memory tertiary teaching acute
    care medical med health heart cancer rehab rehabilitation nursing home skilled bariatric
    orthopedic orthopaedic pediatric psychiatric vascular cardiac pulmonary renal bone joint
    preferred return follow call previous recent current different lipid""")
SAINTS = _words("st ste saint mt mount ft fort")
PLACE_STARTS = _words("""new north south east west northern southern eastern western upper lower
    port lake san santa los las el palo grand little long salt mass memorial""")
PLACE_ENDS = _words("""city beach springs falls park heights hills hill valley island bay rapids
    creek village harbor lake grove ridge rock road st ave bluff bluffs junction oaks mills
    ferry haven meadows""")
STATES = _words("""al ak az ar ca co ct dc de fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt
    ne nv nh nj nm ny nc nd oh ok or pa pr ri sc sd tn tx ut vt va wa wv wi wy nyc""")

# A name before one of these is an eponym: Lachman test, Lyme disease.
EPONYM_HEADS = _words("""disease diseases syndrome sign signs test tests testing maneuver reflex
    score scores scale criteria criterion classification class grade grading stage staging index
    fracture palsy lymphoma sarcoma tumor ulcer cyst neuroma node nodes nodule nodules tendon
    tendinitis tendonitis ligament procedure operation repair osteotomy fundoplication catheter
    esophagus thyroiditis contracture deformity lesion phenomenon triad angle view position
    questionnaire inventory rule rules equation formula protocol virus fever encephalopathy
    aphasia ataxia anemia dementia chorea dystrophy disorder malformation aneurysm hernia
    diverticulum monitor stain smear risk coma sleepiness diet trial study guidelines wort brace
    splint boot collar drain tube valve block bodies cell cells tear tenosynovitis murmur
    exercises depression anxiety assessment cognitive disability angina infection type model
    calculator drains""")
# Eponyms that stand alone, unless a title or a given name goes with them.
EPONYMS = _words("""achilles addison alzheimer apgar apley asperger babinski bankart barre barrett
    bouchard broca charcot chiari cobb colles coombs crohn cushing danlos doppler duchenne
    dupuytren ehlers epley epworth eustachian fallopian finkelstein foley gleason graves guillain
    hashimoto heberden hodgkin holter homan homans huntington kaposi kegel kellgren lachman lasegue
    lisfranc lyme mallampati marfan mcburney mcmurray meniere mohs neer nissen oswestry paget pap
    parkinson pugh phalen quervain raynaud romberg roux schlatter sjogren spurling tinel tourette
    trendelenburg valsalva walker wernicke whipple willebrand""")

CALENDAR = _words("""january february march april june july august september october november
    december jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday
    friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays sundays
    christmas thanksgiving easter""")

CLINICAL = _words("""left right bilateral
    african american americans asian caucasian hispanic latino latina english
    spanish french chinese european mediterranean ashkenazi jewish pacific medicare medicaid
    aaos abd abg ac acc ace acei acl acog acr acs ada adhd adl adls af afib aha ahi aids aki als alt
    ama ana ap apap arb arbs asa ascvd ast bid bipap bmi bmp bnp bp bph bpm brca bun cabg cad cbc
    cbt cc cdc cgm chf ckd cm cmp cms copd covid cpap cpt crp csf ct cta cv cva cvd cxr dexa dka dm
    dmard dmards dme doac doacs dob dpt dvt dx dxa ecg echo ecog ed eeg ef egd egfr ehr ekg emg emr
    ent er esr esrd fda fev fhir fu fvc fx gad gcs gerd gfr gi glp gu hba hcl hcpcs hdl heent hf
    hfpef hfref hgb hiv hld hmo hpi hpv hr htn hx ibd ibs icd icu id ii iii im inr iv jnc jvd kg kl
    koos lcd lcl ldl lft lfts llq loinc luq lvef mcg mcl md meds mg mgmt mi ml mmhg mmol mmse moca
    mra mri mrn mrsa msk ncd nccn neuro nicu nih nihss nkda np npi npo nsaid nsaids nsclc nstemi
    nyha oa ob ortho osa ot otc pa pacu pcl pci pcos pcp pe peds perrla pet pft phq pmh po post ppi
    ppo pre preop postop prn psa psych pt pts ptsd qd qhs qid ra rbc rec recs rlq rn rom ros ruq rx
    sglt si sle slr snf snomed snri sob spo ssn ssri ssris stemi sx tb tens tha thr tia tid tka tkr
    afebrile rollator integumentary creatinine rales rhonchi titer pedis hallux dorsalis
    digitorum hg mmr xray xrays kdigo uptodate
    tmj tnf tsh tx ua uri uspstf uti vas vasc vte wbc wnl womac yo yr yrs
    abilify actos adderall advair advil aldactone aleve allegra ambien amoxil aricept ativan
    augmentin bactrim basaglar benadryl bengay biktarvy biofreeze botox breo brilinta byetta
    cardizem celebrex celexa cialis cipro claritin colace concerta coreg cosentyx coumadin cozaar
    aimovig ajovy cimzia creon emgality entyvio evenity forteo journavx leqembi nurtec orencia
    qulipta simponi supartz taltz tremfya tymlos ubrelvy
    crestor cymbalta decadron depakote depo dexcom diflucan dilantin dilaudid diovan dulcolax
    dupixent durolane effexor eliquis enbrel entresto epipen euflexxa excedrin farxiga flagyl
    flexeril flomax flonase flovent fosamax glucophage haldol herceptin humalog humira humulin
    hyalgan imitrex imodium invokana januvia jardiance keflex kenalog keppra keytruda klonopin
    lamictal lantus lasix levaquin levemir lexapro lidoderm lipitor lopressor lovenox lyrica
    macrobid marcaine medrol metamucil miralax mobic monovisc motrin mounjaro mucinex namenda
    naprosyn narcan neurontin nexium norco norvasc novolog ocrevus opdivo orthovisc otezla
    oxycontin ozempic paxil paxlovid pepcid percocet plaquenil plavix pradaxa pravachol prevacid
    prilosec prinivil proair prolia protonix prozac reglan remicade repatha rinvoq risperdal ritalin
    rituxan robaxin robitussin rocephin rybelsus saxenda seroquel sinemet singulair skyrizi spiriva
    stelara suboxone sudafed symbicort synthroid synvisc tamiflu tegretol topamax toprol toradol
    trelegy tresiba trulicity tums tylenol ultram valium valtrex ventolin viagra vicodin victoza
    voltaren vyvanse wegovy wellbutrin xanax xarelto xeljanz zanaflex zantac zepbound zestril zetia
    zilretta zithromax zocor zofran zoloft zosyn zyprexa zyrtec""")

# The parts of medical words, and the stems of drugs' generic names.
CLINICAL_PART = re.compile(
    r"^(?:non|hyper|hypo|peri|intra|inter|retro|supra|infra|neuro|cardio|osteo|immuno|hemato"
    r"|chondro|cortico|radio|gastro|myo|arthro)[a-z]{5}"
    r"|..(?:graphic|ness|plasty|tripsy|oid|platin|azol"
    r"|itis|ectomy|otomy|ostomy|oscopy|oplasty|opathy|algia|a?emia|ology|ologic|ography|ogram"
    r"|genic|megaly|plegia|pnea|uria|edema|esis|osis|ives?|ations?|ities|ally|ized|olol|pril"
    r"|sartan|statin|dipine|azole|mycin|cillin|cycline|oxacin|mab|tinib|formin|gliptin|flozin"
    r"|glutide|patide|xaban|gatran|parin|oxetine|azepam|zolam|triptan|profen|fenac|oxicam|coxib"
    r"|isone|olone|caine|codone|thiazide|semide|tidine|dronate|terol|tropium|pentin|avir|setron)$"
)
TAKING = _words("""taking takes take took prescribed prescribe prescribing start started starting
    continue continued continues stop stopped discontinue discontinued refill tried using dose
    initiate initiated increase decrease hold resume""")
WHEREABOUTS = _words("""lives live living lived resides residing resident moved born native works
    admitted presented transferred referred discharged""")
CARED_FOR = _words("seen treated admitted evaluated followed hospitalized diagnosed operated")
# "Seen at" one of these is a time, or no place with a name.
NO_PLACES = _words("""home bedside baseline birth age night noon midnight rest work school risk
    least
    length time times intervals week weeks month months year years level levels stage visit onset
    present presentation admission discharge triage regular first maximum max maximal full half low
    higher lower standard therapeutic target goal""")
ALSO_GIVEN_NAMES = _words("ada ana ed asa allegra addison")
