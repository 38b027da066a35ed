"""What coders know of particular codes that their descriptions do not say.

A key is the start of a code. Semicolons part the wordings, which are read as descriptions are.
"""

from collections.abc import Mapping

ALSO_CALLED = {
    "E11.9": "type 2 diabetes without complications",
    "E11.22": "type 2 diabetes with CKD",
    "E11.51": "type 2 diabetes with peripheral vascular disease",
    "E11.319": "type 2 diabetes with retinopathy without macular edema",
    "E66.01": "morbid obesity",
    "E78.00": "hypercholesterolemia",
    "E78.1": "hypertriglyceridemia",
    "E05.90": "hyperthyroidism",
    "E06.3": "Hashimoto",
    "E53.8": "vitamin B12 deficiency",
    "F17.210": "cigarette nicotine dependence; nicotine dependence with cigarettes",
    "F32.A": "depression",
    "G43.909": "migraine",
    "G44.209": "tension headache",
    "G47.00": "insomnia",
    "G56.0": "carpal tunnel syndrome",
    "G62.9": "neuropathy",
    "H25.1": "nuclear cataract; nuclear sclerosis",
    "H66.9": "otitis media",
    "I11.0": "hypertension with heart failure",
    "I12.9": "hypertension with CKD",
    "I21.4": "NSTEMI",
    "I21.9": "myocardial infarction",
    "I25.2": "history of myocardial infarction",
    "I26.99": "pulmonary embolism",
    "I34.0": "mitral regurgitation",
    "I35.0": "aortic stenosis",
    "I48.19": "persistent atrial fibrillation",
    "I82.40": "DVT",
    "J00": "common cold",
    "J02.9": "pharyngitis",
    "J06.9": "upper respiratory infection",
    "J11.1": "influenza",
    "J30.2": "seasonal allergic rhinitis; seasonal allergies",
    "K35.80": "acute appendicitis",
    "K40.90": "inguinal hernia without obstruction or gangrene",
    "K44.9": "hiatal hernia",
    "K57.30": "diverticulosis without bleeding",
    "K57.32": "diverticulitis of colon without perforation or abscess",
    "K57.92": "diverticulitis without perforation or abscess",
    "K76.0": "fatty liver",
    "L70.0": "acne",
    "L40.0": "plaque psoriasis",
    "M47.816": "lumbar spondylosis without myelopathy or radiculopathy; lumbar facet arthropathy",
    "M51.16": "lumbar disc herniation with radiculopathy",
    "M51.26": "lumbar disc herniation without radiculopathy",
    "M54.50": "low back pain",
    "M65.3": "trigger finger",
    "M75.4": "shoulder impingement; subacromial impingement",
    "M81.0": "osteoporosis without fracture",
    "N39.3": "stress incontinence",
    "R00.2": "palpitations",
    "R03.0": "elevated blood pressure without hypertension",
    "R06.02": "shortness of breath",
    "R21": "rash",
    "R53.83": "fatigue",
    "R63.4": "unintentional weight loss",
    "S39.012": "lumbar strain",
    "S52.50": "distal radius fracture",
    "S83.24": "medial meniscus tear",
    "S83.28": "lateral meniscus tear",
    "S83.51": "ACL tear",
    "Z00.00": "annual physical; annual exam; wellness exam; wellness visit; routine physical",
    "Z12.11": "screening colonoscopy",
    "Z12.31": "screening mammogram",
    "Z72.0": "smoker; smokes",
    "Z79.01": "warfarin; apixaban; rivaroxaban; Eliquis; Xarelto; Coumadin",
    "Z79.4": "insulin; glargine; Lantus; lispro",
    "Z79.82": "aspirin",
    "Z79.84": "metformin; glipizide; glimepiride; empagliflozin; sitagliptin",
    "Z87.891": "history of smoker; history of smoking; history of tobacco",
    "Z95.0": "pacemaker",
    "Z95.1": "history of CABG",
    "Z96.64": "history of hip replacement",
    "Z96.65": "history of knee replacement",
}

# These point to a diagnosis, but no coder may take them for it. Commas part the phrases.
_WORN = "bone on bone, degenerative change|disease, joint space narrowing, kellgren, wear and tear"
MAY_MEAN = {
    **dict.fromkeys(("M16", "M17", "M19"), _WORN),
    "E16.2": "low blood-sugar|sugar|glucose",
    "E78": "elevated|high lipid|ldl|triglyceride",
    "F17": "smoker, smokes, smoking, ppd",
    "F32": "depressed, low mood",
    "F41": "anxious, panic",
    "H10": "pink eye, pinkeye",
    "H66": "ear infection",
    "H93.1": "ringing",
    "M48.0": "canal narrowing, narrowing of the canal|spinal-canal",
    "N30": "bladder infection, uti",
    "R35.1": "up to void|urinate",
}

# What a disease is of, in a coder's words and a patient's, where its description may not say.
_ORGANS = {
    "D5 D6": "blood count, hemoglobin, iron",
    "E0": "thyroid, goiter",
    "E08 E09 E1": "sugar, glucose, glycemic",
    "E66": "overweight, excess weight, adiposity",
    "E78": "cholesterol, lipid, triglyceride",
    "F10": "alcohol, drinking, etoh",
    "F17": "tobacco, cigarette",
    "F3": "mood, sad, sadness",
    "F4": "nerves, nervous, worry, worries",
    "F01 F02 F03 G30 G31": "memory, cognitive, forgetful",
    "G40": "seizure, fit, convulsion",
    "G47": "sleep, asleep, sleeping",
    "G5 G6 M54.1 M54.3 M54.4": "nerve",
    "G45 I6": "brain, cerebral",
    "H0 H1 H2 H3 H4 H5": "eye, vision",
    "H6 H7 H8 H9": "ear, hearing",
    "I1": "blood pressure, bp",
    "I2 I3 I4 I5": "heart, cardiac, coronary, ventricle",
    "I26 I80 I82": "clot, thrombus, vein",
    "I7": "artery, circulation",
    "J0 J3": "nose, nasal, sinus, throat, tonsil",
    "J1 J2 J4 J8 J9": "lung, chest, airway, bronchial",
    "K2 K30": "stomach, esophagus, acid",
    "K35 K36 K37": "appendix",
    "K5": "bowel, colon, gut",
    "K7": "liver, hepatic",
    "K80 K81 K82 K83": "gallbladder, biliary",
    "L": "skin",
    "M50 M51": "disc, disk",
    "M80 M81 M85": "bone density|loss|mass, brittle|thin|weak|soft bone, of the bone",
    "N0 N1 N2": "kidney, renal",
    "N3": "bladder, urine, urinary",
    "N40 N41 N42": "prostate",
}
ORGANS = {start: words for starts, words in _ORGANS.items() for start in starts.split()}

# With one of these, the disease has another code.
_OF_DIABETES = """neuropathy retinopathy nephropathy ckd ulcer hyperglycemia hypoglycemia
    ketoacidosis gastroparesis angiopathy complication"""
COMPLICATIONS = dict.fromkeys(("E08.9", "E09.9", "E10.9", "E11.9", "E13.9"), _OF_DIABETES)
FINER = {
    "D64.9": "deficiency hemolytic aplastic pernicious ckd sickle",
    "E03.9": "postsurgical congenital hashimoto postoperative",
    "E11.40": "peripheral autonomic",
    "E66.9": "morbid class1 class2 class3",
    "E78.5": "mixed familial",
    "F32": "recurrent bipolar postpartum",
    "F32.9": "recurrent bipolar mild moderate severe remission",
    "F32.A": "major bipolar recurrent postpartum",
    "F33.9": "mild moderate severe remission",
    "F41.9": "generalized social",
    "G43.909": "aura intractable chronic migrainosus",
    "G47.30": "obstructive central",
    "G62.9": "diabetes alcoholic",
    "I10": "secondary renovascular gestational",
    "I12.9": "stage5 esrd heart_failure",
    "I48.91": "paroxysmal persistent permanent chronic",
    "I50.20": "acute chronic diastolic",
    "I50.21": "chronic diastolic",
    "I50.22": "acute diastolic exacerbation",
    "I50.30": "acute chronic systolic",
    "I50.31": "chronic systolic",
    "I50.32": "acute systolic exacerbation",
    "I50.9": "systolic diastolic",
    "I21.9": "stemi nstemi",
    "J01.90": "maxillary frontal ethmoidal sphenoidal recurrent",
    "J02.9": "streptococcal chronic",
    "J18.9": "aspiration bacterial viral pneumococcal covid",
    "J44.9": "exacerbation",
    "J45.20": "exacerbation asthmaticus",
    "J45.30": "exacerbation asthmaticus",
    "J45.40": "exacerbation asthmaticus",
    "J45.50": "exacerbation asthmaticus",
    "J45.901": "intermittent persistent",
    "J45.909": "intermittent persistent exacerbation asthmaticus",
    "M16.1": "secondary posttraumatic dysplasia",
    "M17.1": "secondary posttraumatic",
    "M17.0": "secondary posttraumatic",
    "M19.90": "knee hip shoulder hand wrist ankle foot elbow spine",
    "M54.50": "sciatica vertebrogenic",
    "M54.9": "lumbar thoracic",
    "N18.30": "stage3a stage3b",
    "N18.9": "stage1 stage2 stage3 stage4 stage5 esrd",
    "R05.9": "acute chronic subacute",
    "R10.9": "right_upper left_upper right_lower left_lower epigastric periumbilical generalized",
    "R11.10": "nausea",
    "R52": "joint knee hip shoulder back lumbar neck chest abdomen ear foot hand leg arm",
    "R11.0": "vomiting",
    "R51.9": "tension migraine cluster",
    "20610": "ultrasound",
    "27447": "revision",
    "27130": "revision",
    "47562": "cholangiogram cholangiography",
}

# "With" joins these to a condition named anywhere in the note.
LINKED = ("E08", "E09", "E10", "E11", "E13", "I11", "I12", "I13")
# By a diabetes code's fourth character: the codes that, beside diabetes, may amount to it.
WITH_DIABETES = {
    "2": ("N0", "N1", "I12", "I13", "R80"),
    "3": ("H2", "H3"),
    "4": ("G5", "G6", "G90", "K318"),
    "5": ("I7", "I96"),
    "6": ("L97", "L98", "M146", "M86", "R73", "E16"),
}
# These have a code for both sides, which replaces the two for one side.
HAVE_BILATERAL = ("M16", "M17", "M18", "H", "G56", "G57")
OF_A_JOINT = ("M16", "M17")  # a replacement ends these
# "A history of" one of these usually means that the patient still has it.
LASTING = tuple(
    """B20 E03 E06 E1 E66 E78 F17 F2 F3 F4 F9 G20 G30 G35 G40 G43 G47 H40 I10 I11 I12 I13 I25 I48
    I50 I73 J30 J43 J44 J45 K21 K50 K51 K58 K74 L40 M05 M06 M1 M32 M47 M48 M79.7 M81 N18 N40
    R73.03""".split()
)

# In words of our own. A code that is not here is read by its label.
PROCEDURES = {
    "20610": "knee injection; shoulder injection; hip injection; subacromial injection; "
    "knee aspiration; shoulder aspiration; hip aspiration",
    "20611": "ultrasound knee injection; ultrasound shoulder injection; ultrasound hip injection",
    "22551": "anterior cervical fusion with discectomy",
    "22600": "posterior cervical fusion",
    "27130": "total hip replacement",
    "27447": "total knee replacement",
    "33249": "transvenous defibrillator; transvenous ICD",
    "33270": "subcutaneous defibrillator; subcutaneous ICD",
    "43644": "laparoscopic gastric bypass",
    "43770": "laparoscopic gastric band",
    "43775": "laparoscopic sleeve gastrectomy",
    "47562": "laparoscopic cholecystectomy",
    "47563": "laparoscopic cholecystectomy with cholangiogram; "
    "laparoscopic cholecystectomy with cholangiography",
    "62323": "lumbar interlaminar epidural; caudal epidural",
    "64483": "lumbar transforaminal epidural; lumbar transforaminal injection",
    "64490": "cervical facet injection; thoracic facet injection",
    "64493": "lumbar facet injection",
    "64582": "hypoglossal stimulator; hypoglossal stimulation",
    "64635": "lumbar ablation",
    "71271": "low dose CT; lung screening CT",
    "72148": "lumbar MRI without contrast",
    "72149": "lumbar MRI with contrast",
    "77003": "fluoroscopy guidance",
    "93000": "ECG",
    "96372": "intramuscular injection; subcutaneous injection",
    "E0470": "bilevel",
    "E0601": "CPAP",
    "E1390": "oxygen concentrator",
    "E2103": "Dexcom; Libre; non-adjunctive CGM",
}
# These are billed with the visit at which they are done, so a plan to do one is not enough.
DONE_AT_THE_VISIT = ("20610", "20611", "77003", "93000", "96372")


def entry_for(code: str, table: Mapping[str, str]) -> str:
    starts = (code[:length] for length in range(len(code), 0, -1))
    return next((table[start] for start in starts if start in table), "")
