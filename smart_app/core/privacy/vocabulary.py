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

TITLES = _words("dr drs mr mrs ms mx miss mister prof professor rev sir madam sra")
PARTICLES = _words("al bin bint da de del della der di dos du el ibn la le van von")

RELATIVES = _words("""wife husband spouse partner son daughter mother father brother sister aunt
    uncle cousin friend neighbor neighbour caregiver grandson granddaughter mom mum dad niece nephew
    grandmother grandfather grandma grandpa stepmother stepfather stepson stepdaughter boyfriend
    girlfriend fiance fiancee roommate coworker sons daughters children kids twins baby parents""")
POSTS = _words("""doctor doc nurse surgeon attending provider physician pcp practitioner subscriber
    guarantor guardian resident fellow scribe interpreter therapist assistant technologist tech
    radiologist anesthesiologist pharmacist dietitian manager supervisor boss teacher coach trainer
    pastor rabbi imam attorney lawyer adjuster officer witness aide coordinator worker rep insured
    claimant examinee caller author proxy kin""")
ROLES = RELATIVES | POSTS | _words("patient pt contact member client")
# In the next three lists, an underscore joins two words.
_GREETINGS = _words("dear hi hello hey thanks good_morning good_afternoon good_evening")
NAMING = _words("named name_is goes_by known_as nicknamed")
_DEALINGS = _words("""attn ask asked told thank spoke_with spoke_to spoke_w speak_with speak_to
    talked_with talked_to discussed_with d_w met_with reviewed_with consulted_with married_to in_law
    voicemail_for message_for message_with msg_with msg_for message_from signed_by referred_by
    seen_by dictated_by read_by accompanied_by represented_by""")
BEFORE_A_PERSON = RELATIVES | POSTS | _GREETINGS | _DEALINGS
# After one of these, a word that looks like a name is one.
CUES = ROLES | _GREETINGS | _words("name family called by signed per cc saw see seeing")
MODALS = _words("will may")
# What only a person does, and what only a person has after the name.
DOINGS = _words("""recommends advises referred saw sees examined operated signed dictated wrote said
    says states stated reports denies complains presents agrees agreed thinks thought feels felt
    believes wants asks asked called calls spoke told lives returns came drove drives
    brought teaches coaches works covering aware notified""")
# These need an object: "Kuhic ordered an MRI", but "Nurtec ordered today".
DOINGS_TO = _words("recommended advised ordered prescribed performed injected reviewed")
DETERMINERS = _words("a an the his her him that one two three")
CREDENTIALS = _words("""md np rn lpn aprn fnp dnp crna dpt dpm dds phd pharmd lcsw facs pta rnfa cna
    cma msw otr pac rpsgt esq""")

FACILITIES = _words("""hospital hospitals hosp clinic clinics center centre ctr cntr institute
    infirmary hospice healthcare university college school pharmacy sanatorium associates
    county township parish street avenue boulevard academy elementary montessori church synagogue
    mosque llc inc ltd corp corporation company industries reservation neighborhood""")
# These end a facility's name too, but have other uses.
FACILITY_WORDS = _words("""medical med health general gen memorial regional community children
    childrens care system group network practice office facility campus branch rehab
    rehabilitation nursing home house manor city va er heart cancer women valley""")
FACILITY_ENDINGS = _words("""medical med health general gen memorial regional children va manor city
    rehab rehabilitation road imaging high group department""")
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
    tues thurs fri christmas thanksgiving easter""")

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
    afp auth carb csi esi eval fai hcv inj nad orif pgy poc rfa rna ssi telehealth ttp visco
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
    afrezza amaryl apidra baqsimi belviq bumex cardura celestone daypro famvir gelsyn gvoke kinevac
    libre lodine lomaira lyumjev novolin pamelor pennsaid semglee shingrix soliqua toujeo vimovo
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
    r"|isone|olone|caine|codone|thiazide|semide|tidine|dronate|terol|tropium|pentin|avir|setron"
    r"|gabalin|metone|methasone|azolin|gepant|zoyl)$"
)
TAKING = _words("""taking takes take took prescribed prescribe prescribing start started starting
    continue continued continues stop stopped discontinue discontinued refill tried using dose
    initiate initiated increase decrease hold resume failed failing adjusted add added
    medication medications meds allergies""")
AFTER_A_DRUG = _words("""ordered injection injections infusion tablet tablets cream gel patch pen
    daily nightly weekly bid tid prn po dose trial therapy""")
# What a person does at a place that has a name, by the word that leads to that name.
_WORKING = _words("works worked working employed drives drove driving plays volunteers")
_LIVING = _words("lives lived living resides born raised grew moved")
_AT_SCHOOL = _words("""teaches taught coaches student studies enrolled freshman sophomore junior
    senior""")
FREQUENTING = {
    "at": _WORKING | _LIVING | _AT_SCHOOL | {"job"},
    "for": _WORKING,
    "by": _words("employed"),
    "with": _words("employed volunteers"),
    "in": _LIVING,
    "near": _LIVING,
    "to": _words("moved"),
    "from": _words("retired graduated moved originally"),
}
WHEREABOUTS = _words("""lives live living lived resides residing resident moved born native works
    admitted presented transferred referred discharged""")
CARED_FOR = _words("""seen treated admitted evaluated followed hospitalized diagnosed operated
    surgery""")
# "Seen at" one of these is a time, or no place with a name.
NO_PLACES = _words("""home bedside baseline birth age night noon midnight rest work school risk
    least best worst earliest hours days length time times intervals week weeks month months year
    years level levels stage visit onset present presentation admission discharge triage regular
    first maximum max maximal full half low higher lower standard therapeutic target goal""")

# The labels of a form's fields and of a table's columns, by their last word.
_SURE_PLACE_LABELS = _words("""employer employment company school city town county facility pharmacy
    birthplace""")
PLACE_LABELS = _SURE_PLACE_LABELS | _words("hospital clinic practice location site birth")
SURE_LABELS = _SURE_PLACE_LABELS | _words("name surname nickname signature")
LABELS = SURE_LABELS | PLACE_LABELS | ROLES | _words("by to from re attn signed first middle last")
CLOSINGS = _words("sincerely regards best thanks respectfully truly warmly cordially you")
NAMED_THINGS = _words("drug medication test procedure exam study device service dose result value")
NO_ANSWERS = _words("none no not unknown retired unemployed self student disabled n file")
ALSO_GIVEN_NAMES = _words("ada ana ed asa allegra addison")
