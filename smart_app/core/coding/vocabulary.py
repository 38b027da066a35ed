"""Clinicians' words and the code set's words, brought to the same ideas.

Each key names the ideas that its phrases stand for. A word that is not listed stands for itself.
An idea with an underscore is a disease of its own: pulmonary hypertension is not hypertension.
"""

from smart_app.core.notes.words import stems

_TWO, _ONE = "2|ii|two", "1|i|one"
_STAGES = {"1": "1|i", "2": "2|ii", "3": "3|iii", "4": "4|iv", "5": "5|v"}
_KIDNEY = "ckd|chronic-kidney-disease|chronic-renal-disease"

SAME = {
    # Bones and joints
    "degenerative arthritis": """osteoarthritis, osteoarthrosis, osteoarthritic, oa, djd, arthrosis,
        degenerative joint disease""",
    "degenerative arthritis knee": "gonarthrosis",
    "degenerative arthritis hip": "coxarthrosis",
    "rheumatoid_arthritis": "rheumatoid arthritis, ra",
    "psoriatic_arthritis": "psoriatic arthritis, arthropathic psoriasis",
    "seropositive": "with rheumatoid factor, rf positive",
    "seronegative": "without rheumatoid factor, rf negative",
    "posttraumatic": "post traumatic",
    "pain": "painful, ache, aching, hurts, soreness",
    "pain joint": "arthralgia",
    "pain lumbar": "lumbago, lbp",
    "pain neck": "cervicalgia",
    "pain back": "dorsalgia, backache",
    "pain ear": "otalgia, earache",
    "myalgia": "muscle pain|ache",
    "osteonecrosis": "avn, avascular|aseptic necrosis",
    "spondylolisthesis": "anterolisthesis, retrolisthesis",
    "lumbar": "low|lower back, l 4 l 5, l 5 s 1, l spine, lumbar spine|spinal",
    "neck": "cervical, c spine, cervical spine|spinal",
    "cervix": "cervix uteri, uterine cervix",
    "cancer cervix": "cervical cancer",
    "spine": "spinal",
    "disc": "disk, intervertebral disc",
    "disc degenerative": "ddd",
    "degenerative": "degeneration",
    "disc displacement": "herniated|bulging disc|disk, disc|disk herniation|protrusion, hnp",
    "radiculopathy": "radiculitis",
    "tear": "torn, rupture, ruptured",
    "complete": "full thickness",
    "incomplete": "partial thickness, partial",
    "rotator_cuff shoulder": "rotator cuff, supraspinatus",
    "meniscus knee": "meniscus, meniscal",
    "anterior cruciate knee": "acl, anterior cruciate",
    "medial collateral knee": "mcl",
    "fracture": "fx, fractured, broken",
    "nondisplaced": "non displaced, undisplaced",
    "distal": "lower end",
    "proximal": "upper end",
    "femur": "femoral",
    "femur_neck": "femoral neck, neck of femur|left-femur|right-femur",
    "radius": "radial",
    "tibia": "tibial",
    "humerus": "humeral",
    "sprain": "sprained",
    "strain": "strained",
    "contusion": "bruise",
    "tendinitis": "tendonitis",
    "adhesive capsulitis shoulder": "frozen shoulder",
    "lateral epicondylitis elbow": "tennis elbow, lateral epicondylitis",
    "medial epicondylitis elbow": "golfer's elbow, medial epicondylitis",
    "trochanteric hip": "trochanteric",
    "carpal_tunnel": "carpal tunnel, cts",
    "plantar_fasciitis": "plantar fasciitis, plantar fascial fibromatosis",
    "gout": "gouty",
    "foot": "feet",
    "leg": "lower extremity|limb, rle, lle, ble",
    "arm": "upper extremity|limb, rue, lue",
    # Metabolism and blood
    "diabetes": "diabetes mellitus, diabetic, dm",
    "diabetes type2": f"""t 2 dm|d, dm {_TWO}, dmii, niddm, dm t 2,
        non insulin dependent diabetes|type-2-diabetes""",
    "diabetes type1": f"t 1 dm|d, dm {_ONE}, dm t 1",
    "type2": f"type {_TWO}",
    "type1": f"type {_ONE}",
    "prediabetes": "pre diabetes|diabetic, prediabetic, borderline diabetes",
    "diabetes_insipidus": "diabetes insipidus",
    "gestational diabetes": "gdm",
    "diabetes ketoacidosis": "dka",
    "neuropathy peripheral": "polyneuropathy",
    "hyperlipidemia": "hld, dyslipidemia, hyperlipidaemia",
    "hypercholesterolemia": "high cholesterol",
    "hypertriglyceridemia": "hyperglyceridemia",
    "hypothyroidism": "hypothyroid, underactive thyroid",
    "thyrotoxicosis": "hyperthyroidism",
    "obesity": "obese",
    "morbid obesity": "severe obesity, morbidly obese",
    "class1": "class 1|i",
    "class2": "class 2|ii",
    "class3": "class 3|iii",
    "anemia": "anaemia, anemic",
    "iron deficiency anemia": "ida",
    "deficiency": "deficient",
    "vitamin_d": "vitamin|vit d",
    "vitamin_b12": "vitamin|vit b 12, b 12",
    # Heart and vessels
    "hypertension": "htn, high blood pressure, hypertensive",
    "pulmonary_hypertension": "pulmonary hypertension|htn, pulmonary arterial hypertension",
    "portal_hypertension": "portal hypertension|htn",
    "ocular_hypertension": "ocular hypertension",
    "intracranial_hypertension": "intracranial hypertension",
    "white_coat": "white coat hypertension|htn",
    "heart_failure": "heart|cardiac failure, chf, hf, congestive heart failure",
    "heart_failure systolic": "hfref, heart failure with reduced ejection-fraction|ef",
    "heart_failure diastolic": "hfpef, heart failure with preserved ejection-fraction|ef",
    "heart_failure left_heart": "left heart|ventricular failure",
    "heart_failure right_heart": "right heart|ventricular failure",
    "dilated cardiomyopathy": "dcm",
    "atrial_fibrillation": "atrial fibrillation|fib, afib, a fib, af",
    "paroxysmal atrial_fibrillation": "paf",
    "coronary_disease": """cad, coronary artery|heart disease, coronary disease|atherosclerosis,
        atherosclerotic heart disease, atherosclerotic heart disease of native coronary artery""",
    "angina": "angina pectoris",
    "heart_attack": "myocardial infarction, heart attack, mi",
    "heart_attack nstemi": "nstemi, non st elevation",
    "heart_attack stemi": "stemi, st elevation",
    "stroke": "cva, cerebral infarction, cerebrovascular accident",
    "tia": "transient ischemic attack, transient cerebral ischemic attack",
    "dvt": "deep vein|venous thrombosis",
    "pulmonary_embolism": "pulmonary embolism|embolus|emboli",
    "peripheral_vascular": "peripheral vascular|arterial|artery disease, pvd, pad",
    "aortic": "aorta",
    "insufficiency": "regurgitation",
    "syncope": "syncope and collapse, fainting, fainted, syncopal",
    "edema": "oedema",
    # Lungs, nose and throat
    "copd": "chronic obstructive pulmonary|lung disease",
    "copd exacerbation": "aecopd",
    "exacerbation": "acute exacerbation, flare, flare up",
    "obstructive sleep_apnea": "osa, osas",
    "sleep_apnea": "sleep apnea|apnoea",
    "dyspnea": "shortness|short of breath, sob, dyspnoea",
    "uri": "upper respiratory infection, upper respiratory tract infection, urti",
    "pneumonia": "pna",
    "pharyngitis": "sore throat",
    "streptococcal": "strep",
    "streptococcal pharyngitis": "strep throat",
    "sinusitis": "rhinosinusitis, sinus infection",
    "otitis_media ear": "otitis media",
    "acute otitis_media ear": "aom",
    "otitis_externa ear": "otitis externa",
    "influenza": "flu",
    "a_vaccination": "flu|influenza|covid|covid-19|pneumonia|shingles shot|vaccine|vaccination",
    "covid": "covid 19",
    "cough": "coughing",
    "hypoxia": "hypoxic, hypoxemia, hypoxemic",
    "wheezing": "wheeze",
    "cerumen ear": "cerumen, earwax, ear wax",
    "dry eye lacrimal gland": "dry eye",
    "impacted": "impaction",
    "nicotine dependence": "tobacco dependence, tobacco|nicotine use disorder",
    # Gut, kidneys and pelvis
    "gerd reflux": """gerd, gord, gastroesophageal|gastro-esophageal|acid|esophageal reflux,
        gastroesophageal|gastro-esophageal reflux disease""",
    "ibs": "irritable bowel, irritable bowel syndrome",
    "ibs diarrhea": "ibs d",
    "ibs constipation": "ibs c",
    "calculus": "stone, calculi",
    "calculus gallbladder": "gallstone, cholelithiasis, calculous",
    "calculus kidney": "nephrolithiasis",
    "ureter": "ureteral",
    "fatty liver": "hepatic steatosis, nafld, masld",
    "liver": "hepatic",
    "hepatitis_b": "hepatitis|hep b, hbv",
    "hepatitis_c": "hepatitis|hep c, hcv",
    "abdomen": "abdominal, belly, abd",
    "abdomen right_upper": "ruq, right upper quadrant",
    "abdomen left_upper": "luq, left upper quadrant",
    "abdomen right_lower": "rlq, right lower quadrant",
    "abdomen left_lower": "llq, left lower quadrant",
    "vomiting": "emesis, vomited",
    "nausea vomiting": "n/v",
    "diarrhea": "diarrhoea",
    "bleeding": "hemorrhage, bleed",
    "colon": "large intestine, colonic, sigmoid, colorectal",
    "kidney": "renal",
    "ckd": f"{_KIDNEY}, chronic renal failure|insufficiency",
    "esrd ckd": "esrd, eskd, end stage renal|kidney disease",
    "aki": "acute kidney|renal injury|failure",
    "uti": "urinary tract infection",
    "bph": "benign prostatic hyperplasia|hypertrophy, enlarged prostate",
    "hematuria": "blood in urine|the-urine|his-urine|her-urine",
    "dysuria": "burning|pain with|on urination, painful urination",
    "luts": "lower urinary tract symptoms",
    "urinary": "urine, micturition, urination",
    "pcos": "polycystic ovarian|ovary syndrome",
    "ovary": "ovarian",
    "uterus": "uterine",
    "leiomyoma uterus": "fibroid",
    "erectile_dysfunction": "erectile dysfunction, male erectile dysfunction",
    **{f"stage{n}": f"stage {ways}, stage g {n}" for n, ways in _STAGES.items()},
    **{f"ckd stage{n}": f"{_KIDNEY} {ways}|g-{n}" for n, ways in _STAGES.items()},
    **{f"stage3 stage3{x}": f"stage 3-{x}|iii{x}|g-3-{x}" for x in "ab"},
    **{f"ckd stage3 stage3{x}": f"{_KIDNEY} 3-{x}|iii{x}|g-3-{x}" for x in "ab"},
    # Mind and nerves
    "major depression": "mdd",
    "depression": "depressive",
    "another_depression": "st|segment|respiratory depression",
    "single": "single episode",
    "generalized anxiety": "gad",
    "another_thing": "cva tenderness, present illness, her 2",
    "a_questionnaire": "gad 7|2, phq 9|2",
    "ptsd": "post-traumatic|posttraumatic stress disorder",
    "adhd": "attention deficit hyperactivity disorder",
    "ocd": "obsessive compulsive disorder",
    "bipolar": "manic depression|depressive",
    "headache": "cephalgia",
    "dizziness": "giddiness, dizzy, dizziness and giddiness, lightheadedness",
    "bppv": "benign paroxysmal|positional vertigo, benign paroxysmal positional vertigo",
    "fatigue": "tiredness, fatigued",
    "multiple_sclerosis": "multiple sclerosis",
    "fever": "febrile, pyrexia",
    # Skin, and growths
    "dermatitis": "eczema",
    "zoster": "shingles, herpes zoster",
    "pruritus": "itching, itch, itchy",
    "urticaria": "hives",
    "onychomycosis": "tinea unguium",
    "cancer": "malignant neoplasm, carcinoma, adenocarcinoma, malignancy",
    "lung": "bronchus or lung, bronchus and lung, pulmonary",
    "cancer lung": "nsclc, sclc",
    "prostate": "prostatic",
    "hiv": "human immunodeficiency virus",
    "lupus": "sle, systemic lupus erythematosus, systemic lupus",
    "screening": "screen",
    "disorder": "disease, syndrome, condition",
    # Procedures
    "replacement": "arthroplasty",
    "total knee replacement": "tka, tkr",
    "total hip replacement": "tha, thr",
    "injection": "injected, inject",
    "aspiration": "aspirated, arthrocentesis",
    "laparoscopic": "lap",
    "cholecystectomy": "chole, gallbladder removal",
    "gastric bypass": "rygb, roux en y",
    "anterior neck fusion discectomy": "acdf",
    "fusion": "arthrodesis",
    "epidural injection": "esi",
    "transforaminal epidural injection": "tfesi",
    "ablation": "rfa, neurotomy, rhizotomy",
    "facet injection": "medial branch block, mbb",
    "mri": "magnetic resonance imaging",
    "low dose ct": "ldct",
    "cgm": "continuous glucose monitor|monitoring",
    "bilevel": "bipap, bpap",
    "defibrillator": "aicd",
    "ecg": "ekg, electrocardiogram",
    "xray": "x ray, radiograph",
    "intramuscular": "im",
    "ultrasound": "sonographic",
    "fluoroscopy": "fluoroscopic",
}

# These are also everyday words or other abbreviations, unless they are in capitals.
IN_CAPITALS = stems("ra af mi pad ida gad cad sob tha hf im")

# Of each line, a description and a note that name different ones are of different codes.
AXES = [
    stems(line)
    for line in (
        "acute chronic subacute",
        "type1 type2 gestational",
        "stage1 stage2 stage3 stage4 stage5 esrd",
        "stage3a stage3b",
        "class1 class2 class3",
        "mild moderate severe",
        "intermittent persistent paroxysmal permanent",
        "single recurrent",
        "primary secondary posttraumatic",
        "systolic diastolic",
        "stemi nstemi",
        "medial lateral",
        "anterior posterior",
        "upper lower middle",
        "proximal distal shaft",
        "displaced nondisplaced",
        "complete incomplete",
        "total unicompartmental revision",
        "open laparoscopic",
        "obstructive central",
        "benign malignant",
        "seropositive seronegative",
        "inattentive hyperactive combined",
        "maxillary frontal ethmoidal sphenoidal",
        "interlaminar transforaminal",
        "right_upper left_upper right_lower left_lower epigastric periumbilical generalized",
    )
]
QUALIFIERS = frozenset[str]().union(*AXES) | stems(
    "major morbid mixed intractable traumatic peripheral degenerative remission allergic"
)

ANATOMY = stems(
    """knee hip shoulder elbow wrist hand finger thumb ankle foot toe heel leg thigh arm forearm
    neck thoracic lumbar lumbosacral back spine chest abdomen pelvic head face scalp eye eyelid ear
    nose throat jaw breast lung heart liver kidney ureter bladder gallbladder colon rectum stomach
    esophagus pancreas prostate ovary uterus cervix thyroid skin brain femur femur_neck tibia fibula
    radius ulna humerus clavicle rib patella aortic mitral tricuspid carotid flank groin appendix"""
)
# A note that names one of these may mean any of the parts after it.
HOLDS = {
    "back": stems("lumbar thoracic lumbosacral spine"),
    "spine": stems("neck lumbar thoracic lumbosacral back"),
    "lumbar": stems("lumbosacral spine back"),
    "lumbosacral": stems("lumbar spine back"),
}

# A description has these, and a note need not.
UNSAID = stems(
    """a an the of in to on at by for or and as due from disease disorder syndrome condition
    unspecified specified nos region site part type joint unilateral essential episode
    organism current encounter ligament tendon muscle valve female male adult predominantly
    right left bilateral side sided uncomplicated , ; : ( )"""
)
# Alone, one of these does not speak of any one disease.
COMMONPLACE = stems(
    """pain infection injury deficiency insufficiency failure chronic abnormal loss use disc
    dependence effusion swelling stiffness stenosis tear fracture cancer sprain strain contusion
    mass cyst ulcer blood level weight body term long drug test exam examination finding symptom
    function system primary injection replacement screening urinary vitamin cell tissue low high
    dysfunction lesion obstruction wound neoplasm disturbance sleep"""
)
# These may stand beside a diagnosis without making it another.
HARMLESS = UNSAID | stems(
    """her his is are was has have had with both now currently today known stable controlled well
    poorly uncontrolled worse worsening improving improved unchanged new newly diagnosed likely
    symptomatic asymptomatic clinical radiographic significant advanced end stage grade longstanding
    long standing tricompartmental mild moderate severe chronic acute active medical occasional
    progressive persistent intermittent recurrent typical classic minimal additional continuous
    primary benign seasonal partial greater than more most affecting involving r l rt lt b >
    bilaterally annual nocturnal productive nonproductive"""
)
