# What to look for in notes before gallbladder surgery. No clinician has reviewed these lists.

biliary-pain:
  any_side: true
  terms: [
    biliary colic, biliary pain, gallbladder attack, gallbladder pain, RUQ ... pain, pain ... RUQ,
    right upper quadrant ... pain, pain ... right upper quadrant, symptomatic cholelithiasis,
    symptomatic gallstone, postprandial ... pain, pain ... fatty meal, pain ... fatty food,
  ]
  weak_terms: [epigastric pain, upper abdominal pain]
  opposites: [asymptomatic cholelithiasis, asymptomatic gallstone]

gallstones-on-imaging:
  any_side: true
  terms: [gallstone, gall stone, cholelithiasis, cholecystolithiasis, sludge, microlithiasis,
          gallbladder ... stone, gallbladder ... calculi, gallbladder ... calculus,
          stone ... gallbladder, calculi ... gallbladder, shadowing stone, shadowing calculi]
  near: [ultrasound, US, U/S, sonogram, sonographic, CT, MRI, MRCP, imaging, shadowing, echogenic]

no-gallstones-on-imaging:
  like: gallstones-on-imaging
  kind: no_finding
  opposites: [acalculous]

gallbladder-signs:
  any_side: true
  terms: [Murphy sign, Murphy's sign, positive Murphy, RUQ ... tenderness, RUQ ... TTP, RUQ mass,
          right upper quadrant ... tenderness, tender ... RUQ, tenderness ... RUQ, TTP ... RUQ,
          tender ... right upper quadrant, tenderness ... right upper quadrant, RUQ guarding]

abdominal-symptom:
  like: biliary-pain
  terms: [abdominal pain, nausea, vomiting, emesis, anorexia]

inflamed-gallbladder:
  any_side: true
  terms: [acute cholecystitis, pericholecystic, wall thickening, thickened ... wall,
          wall ... thickened, sonographic Murphy, cystic duct obstruction,
          nonvisualization of ... gallbladder, non-visualization of ... gallbladder]
  near: [ultrasound, US, U/S, sonographic, CT, MRI, MRCP, HIDA, cholescintigraphy]
  not_near: [bladder, bowel, colon, sigmoid, bronchial, ventricular, esophageal, gastric]

thick-wall-with-fluid:
  any_side: true
  terms: [thickening ... pericholecystic, thickened ... pericholecystic,
          pericholecystic ... thickening, pericholecystic ... thickened]
  weak_terms: [pericholecystic fluid]

gallbladder-not-seen:
  any_side: true
  terms: [nonvisualization of ... gallbladder, non-visualization of ... gallbladder,
          nonfilling of ... gallbladder, gallbladder ... not visualized, gallbladder ... not seen]
  near: [HIDA, cholescintigraphy, hepatobiliary]

gallbladder-drain-considered:
  kind: done
  any_side: true
  terms: [discussed ... cholecystostomy, cholecystostomy ... discussed,
          considered ... cholecystostomy, cholecystostomy ... considered, discussed ... drain]
  weak_terms: [cholecystostomy, perc chole]

gallstone-complication:
  any_side: true
  terms: [gallstone pancreatitis, biliary pancreatitis, choledocholithiasis, CBD stone,
          duct stone, stone in ... CBD, stone in ... bile duct, calculus in ... bile duct]
  not_near: [salivary, submandibular, parotid]

gallbladder-ejection-fraction:
  kind: value
  any_side: true
  unit: "%"
  between: [0, 100]
  terms: [ejection fraction, EF, GBEF]
  near: [gallbladder, GBEF, HIDA, CCK, Kinevac, sincalide, cholescintigraphy]
  not_near: [LVEF, echo, echocardiogram, ventricle, ventricular]

gallbladder-polyp-size:
  kind: value
  any_side: true
  unit: mm
  other_units: [cm]
  terms: [polyp, polypoid lesion]
  near: [gallbladder]
  not_near: [colon, colonoscopy, rectal, nasal, endometrial]

gallstone-size:
  kind: value
  any_side: true
  unit: cm
  other_units: [mm]
  terms: [gallstone, stone, calculus]
  near: [gallbladder, gallstone, cholelithiasis]
  not_near: [kidney, renal, ureter, ureteral]

porcelain-gallbladder:
  any_side: true
  terms: [porcelain gallbladder, calcified gallbladder wall, gallbladder wall calcification,
          calcification of ... gallbladder wall]

measured-temperature:
  kind: value
  any_side: true
  unit: °F
  other_units: [°C]
  between: [86, 113]  # so that a bare 38.9 is not taken for a low reading
  terms: [temperature, temp, Tmax, fever, febrile]

high-white-count:
  any_side: true
  past: false
  terms: [leukocytosis, leucocytosis, elevated WBC, elevated white, WBC ... elevated,
          white ... count ... elevated]
