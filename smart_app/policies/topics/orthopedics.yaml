# The rarer reasons for and against a joint replacement, and what the stricter contractors ask for.
# The common ones are in joints.yaml. No clinician has reviewed these lists.

# Indications

knee-osteoarthritis:
  site: knee
  terms: [osteoarthritis, osteoarthrosis, OA, DJD, degenerative joint disease, gonarthrosis,
          degenerative arthritis, post-traumatic arthritis]
  near: [knee, gonarthrosis]

fracture-at-knee:
  site: knee
  past: false
  terms: [
    distal femur fracture, distal femoral fracture, distal femur fx, fracture of ... distal femur,
    supracondylar femur fracture, femoral condyle fracture, fracture of ... femoral condyle,
    proximal tibia fracture, proximal tibial fracture, proximal tibia fx, plateau fracture,
    plateau fx, fracture of ... proximal tibia, fracture of ... tibial plateau,
  ]
  not_near: [healed]

fracture-at-hip:
  site: hip
  past: false
  terms: [
    femoral neck fracture, femoral neck fx, fracture of ... femoral neck, neck of femur fracture,
    subcapital fracture, transcervical fracture, basicervical fracture, intracapsular fracture,
    acetabular fracture, acetabulum fracture, acetabular fx, fracture of ... acetabulum,
  ]
  weak_terms: [hip fracture, hip fx]
  not_near: [healed, FRAX, fracture risk]

displaced-femoral-neck-fracture:
  site: hip
  past: false
  terms: [displaced ... femoral neck, displaced ... subcapital, displaced ... transcervical,
          Garden III, Garden IV]
  not_near: [non-displaced, nondisplaced, undisplaced]

bone-cancer:
  past: false
  terms: [osteosarcoma, chondrosarcoma, sarcoma, malignancy, malignant, metastasis, metastases,
          metastatic, myeloma]

knee-cancer:
  like: bone-cancer
  site: knee
  near: [knee, distal femur, distal femoral, proximal tibia, proximal tibial]

hip-cancer:
  like: bone-cancer
  site: hip
  near: [hip, acetabulum, acetabular, proximal femur, femoral head, femoral neck, ilium]

knee-tumor:
  like: knee-cancer
  terms: [tumor, tumour, neoplasm, PVNS, villonodular synovitis]

bone-necrosis:
  terms: [avascular necrosis, aseptic necrosis, osteonecrosis, AVN]
  not_near: [jaw]

knee-necrosis:
  like: bone-necrosis
  site: knee
  terms: [SONK, SPONK]
  near: [knee, condyle, plateau]

hip-necrosis:
  like: bone-necrosis
  site: hip
  near: [hip, femoral head]

failed-knee-surgery:
  site: knee
  terms: [
    failed ... osteotomy, failure of ... osteotomy, failed HTO, failed ... unicompartmental,
    failure of ... unicompartmental, failed ... UKA, failed ... partial knee,
    failure of ... partial knee, UKA ... loosening, loosening of ... UKA,
    loosening of ... unicompartmental,
  ]
  weak_terms: [osteotomy, HTO, UKA]

failed-knee-replacement:
  like: failed-knee-surgery
  terms: [failed ... TKA, failed ... knee replacement, failed ... arthroplasty, aseptic loosening,
          component ... loosening, loosening of ... component, periprosthetic fracture,
          polyethylene wear, arthrofibrosis]

failed-hip-fracture-care:
  site: hip
  terms: [nonunion, non-union, malunion, mal-union, malunited, failed ... fixation, failed ORIF,
          failed ... pinning, failure of ... fixation, hardware failure, screw cutout]
  near: [hip, acetabulum, acetabular, proximal femur, femoral neck, intertrochanteric]

resistant-inflammatory-arthritis:
  kind: failed_treatment
  any_side: true
  terms: [
    DMARD, biologic, TNF inhibitor, methotrexate, MTX, leflunomide, Arava, sulfasalazine,
    hydroxychloroquine, Plaquenil, adalimumab, Humira, etanercept, Enbrel, infliximab, Remicade,
    abatacept, Orencia, tocilizumab, Actemra, rituximab, tofacitinib, Xeljanz, upadacitinib, Rinvoq,
  ]
  near: [rheumatoid, RA, psoriatic arthritis, PsA, inflammatory arthritis, spondylitis, synovitis]

rheumatic-knee-damage:
  site: knee
  terms: [rheumatoid ... destruction, rheumatoid ... deformity, rheumatoid ... erosion,
          erosive ... arthritis, erosive change, rheumatoid change, ankylosis]
  near: [knee]

# Scales and imaging

knee-pain-score:
  kind: value
  site: knee
  out_of: 10
  between: [0, 10]
  terms: [pain, NRS, NPRS, VAS]
  near: [knee]

knee-pain-scale:
  site: knee
  terms: [KOOS pain, WOMAC pain, Knee Society pain, visual analog scale, VAS]

knee-function-scale:
  site: knee
  terms: [
    KOOS, KOOS JR, KOOSJR, WOMAC, Oxford knee, OKS, Knee Society, KSS, HSS knee, Insall score, LEFS,
    Lower Extremity Functional Scale, PROMIS, EQ-5D, EuroQol, timed up and go, TUG,
    chair stand test, stair climb test, six minute walk, 6MWT, meter walk test,
  ]

knee-disability:
  site: knee
  terms: [
    difficulty walking, difficulty ambulating, difficulty ... stairs, difficulty ... ADL,
    difficulty ... daily activities, trouble walking, trouble ... stairs, unable to walk,
    unable to climb, cannot walk, cannot climb, can no longer, can only walk, can barely walk,
    limits ... walking, limits ... activities, limiting ... activities, limits ... ADL,
    limiting ... ADL, interferes with, interfering with, needs help with, functional limitation,
    functional disability, functional impairment, loss of function, disabling, debilitating,
  ]
  weak_terms: [knee pain]
  near: [knee]

knee-mri-or-ct:
  like: knee-imaging
  near: [MRI, MR, magnetic resonance, CT, computed tomography]
  not_near: [X-ray, XR, radiograph, film]

# A finding is no rationale by itself: the surgeon must have drawn the conclusion.
knee-care-ruled-out:
  like: knee-care-unsuitable
  except_terms: [bone on bone, severe ... deformity, fixed ... deformity, marked ... deformity,
                 severe varus, severe valgus]

# Risks that are to be lowered first

surgical-risk-counseling:
  kind: done
  any_side: true
  terms: [counseled, counselled, counseling, counselling, advised, educated, discussed ... risk,
          risk ... discussed, reviewed ... risk, risk ... reviewed, explained ... risk]

smoking-risk-counseling:
  like: surgical-risk-counseling
  near: [smoking, tobacco, nicotine, cigarette, cessation]

diabetes-risk-counseling:
  like: surgical-risk-counseling
  near: [diabetes, diabetic, DM, T2DM, A1c, HbA1c, glucose, glycemic, blood sugar]

obesity-risk-counseling:
  like: surgical-risk-counseling
  near: [obesity, obese, BMI, weight loss, weight reduction, lose weight]

# Contraindications. Weak muscles are usual beside a painful joint, so only their failure is listed.

neuropathic-arthritis:
  terms: [Charcot joint, Charcot knee, Charcot hip, Charcot arthropathy, neuroarthropathy,
          neuropathic arthritis, neuropathic arthropathy, neuropathic joint, neurotrophic arthritis]
  not_near: [foot, midfoot, ankle]

joint-relative-contraindication:
  like: neuropathic-arthritis
  past: false
  terms: [rapidly destructive, rapid ... bone destruction, rapid ... bone loss, rapid osteolysis,
          rapidly progressive osteoarthritis, rapidly progressive OA]

knee-relative-contraindication:
  like: joint-relative-contraindication
  site: knee
  terms: [
    extensor mechanism insufficiency, extensor mechanism disruption, extensor mechanism deficiency,
    extensor mechanism rupture, incompetent extensor mechanism, quadriceps insufficiency,
    insufficiency of ... extensor mechanism, insufficiency of ... quadriceps, quadriceps paralysis,
    quadriceps tendon rupture, quad tendon rupture, patellar tendon rupture,
  ]

hip-relative-contraindication:
  like: joint-relative-contraindication
  site: hip
  terms: [abductor insufficiency, abductor deficiency, abductor paralysis, abductor avulsion,
          absent abductor, insufficiency of ... abductor, abductor tendon rupture]

reason-to-operate-anyway:
  any_side: true
  terms: [benefit ... outweigh, proceed ... despite, despite ... proceed, despite ... recommend,
          recommend ... despite, rationale for ... surgery, rationale for proceeding]

paralysis-or-immature-skeleton:
  any_side: true
  past: false
  terms: [quadriplegia, quadriplegic, tetraplegia, tetraplegic, skeletally immature,
          skeletal immaturity, open physes, open growth plate, permanent ... weakness,
          irreversible ... weakness]
