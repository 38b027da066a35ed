# What the patients' files have in common. Each of them is read as if it followed this one.
# Everyone and everything here is made up.
#
# A patient's file holds:
#   scenario        its line in the sandbox's patient list
#   resources       FHIR resources by name; the id becomes <patient>-<name>. One named `patient`
#                   is the Patient of a small chart that has no Synthea history
#   trends          LOINC code: [first, last], to redraw Synthea's readings along that line
#   absent_patient  in place of a Synthea chart: a Patient that is listed, but never served
#
# Beyond plain FHIR, a resource may use:
#   day(-5)         the date five days before the anchor
#   $name           a reference to the patient, to a resource by name, or to one under `clinic`
#   amends: <code>  set these fields on Synthea's resource with that code, and add no new one
#   prose           a note's text, which becomes its attachment
#   html            a Binary's content, as markup
#   fax             a Binary's content, as a TIFF file in this folder

# A chart gets the specialist, and whichever of the others it refers to.
clinic:
  specialist:
    resourceType: Practitioner
    active: true
    name: [{given: [Dana], family: Whitlock}]
    qualification: [{code: {text: Prior-authorization specialist}}]
  orthopedist:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Miriam], family: Okafor, suffix: [MD]}]
    identifier: [{system: &npi "http://hl7.org/fhir/sid/us-npi", value: "1999999018"}]
  radiologist:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Anders], family: Lindqvist, suffix: [MD]}]
    identifier: [{system: *npi, value: "1999999026"}]
  therapist:
    resourceType: Practitioner
    active: true
    name: [{given: [Joelle], family: Baptiste, suffix: [DPT]}]
    identifier: [{system: *npi, value: "1999999034"}]
  anesthesiologist:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Kenji], family: Morrow, suffix: [MD]}]
    identifier: [{system: *npi, value: "1999999042"}]
  bariatric_surgeon:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Tomas], family: Ferreira, suffix: [MD]}]
    identifier: [{system: *npi, value: "1999999059"}]
  dietitian:
    resourceType: Practitioner
    active: true
    name: [{given: [Hannah], family: Sobol, suffix: [RD]}]
    identifier: [{system: *npi, value: "1999999067"}]
  endocrinologist:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Leela], family: Varadan, suffix: [MD]}]
    identifier: [{system: *npi, value: "1999999075"}]
  internist:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Ruth], family: Adeyemi, suffix: [MD]}]
    identifier: [{system: *npi, value: "1999999083"}]
  pain_physician:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Samir], family: Haddad, suffix: [MD]}]
    identifier: [{system: *npi, value: "1999999091"}]
  pulmonologist:
    resourceType: Practitioner
    active: true
    name: [{prefix: [Dr.], given: [Ingrid], family: Castellano, suffix: [MD]}]
    identifier: [{system: *npi, value: "1999999109"}]
  commercial_payer: &payer
    resourceType: Organization
    active: true
    type: [{coding: [{system: "http://terminology.hl7.org/CodeSystem/organization-type", code: pay}]}]
    name: Example Commercial Health
  advantage_payer: {<<: *payer, name: Example Medicare Advantage}
  medicare: {<<: *payer, name: Medicare}
  lakeshore: {<<: *payer, name: Lakeshore Mutual}

# These reach a chart only where a patient's file names them.
shapes:
  systems:
    - &cpt http://www.ama-assn.org/go/cpt
    - &hcpcs https://www.cms.gov/Medicare/Coding/HCPCSReleaseCodeSets
    - &icd10 http://hl7.org/fhir/sid/icd-10-cm
    - &loinc http://loinc.org
    - &rxnorm http://www.nlm.nih.gov/research/umls/rxnorm
    - &snomed http://snomed.info/sct
    - &ucum http://unitsofmeasure.org
    - &category http://terminology.hl7.org/CodeSystem/observation-category

  coverage:
    - &coverage
      resourceType: Coverage
      status: active
      subscriber: {reference: $patient}
      beneficiary: {reference: $patient}
      relationship:
        coding: [{system: "http://terminology.hl7.org/CodeSystem/subscriber-relationship", code: self}]
      period: {start: day(-280)}
    - &plan {coding: [{system: "http://terminology.hl7.org/CodeSystem/coverage-class", code: plan}]}
    - &commercial
      <<: *coverage
      payor: [{reference: $commercial_payer, display: Example Commercial Health}]
      class: [{type: *plan, value: PPO, name: PPO}]
    - &medicare_advantage
      <<: *coverage
      payor: [{reference: $advantage_payer, display: Example Medicare Advantage}]
      class: [{type: *plan, value: MA-PPO, name: MA-PPO}]
    - &medicare
      <<: *coverage
      payor: [{reference: $medicare, display: Medicare}]
      class: [{type: *plan, value: Medicare Part B, name: Medicare Part B}]
    - &lakeshore
      <<: *coverage
      payor: [{reference: $lakeshore, display: Lakeshore Mutual}]
      class: [{type: *plan, value: Harbor Select, name: Harbor Select}]

  any_service:
    - &patient {resourceType: Patient, active: true}
    - &washington [{city: Spokane, state: WA, postalCode: "99201", country: US}]
    - &order
      resourceType: ServiceRequest
      status: active
      intent: order
      subject: {reference: $patient}
      authoredOn: day(-4)
    - &condition
      resourceType: Condition
      subject: {reference: $patient}
      clinicalStatus:
        coding: [{system: "http://terminology.hl7.org/CodeSystem/condition-clinical", code: active}]
      verificationStatus:
        coding: [{system: "http://terminology.hl7.org/CodeSystem/condition-ver-status", code: confirmed}]
      category:
        - coding: [{system: "http://terminology.hl7.org/CodeSystem/condition-category", code: problem-list-item}]
    - &report
      resourceType: DiagnosticReport
      status: final
      subject: {reference: $patient}
      category: [{coding: [{system: "http://terminology.hl7.org/CodeSystem/v2-0074", code: RAD}]}]
      performer: [{reference: $radiologist}]
    - &imaging [{system: *loinc, code: 18748-4, display: Diagnostic imaging study}]
    - &observation {resourceType: Observation, status: final, subject: {reference: $patient}}
    - &smoking_status
      <<: *observation
      category: [{coding: [{system: *category, code: social-history}]}]
      code: {coding: [{system: *loinc, code: 72166-2, display: Tobacco smoking status}]}
    - &daily_smoker {coding: [{system: *snomed, code: "449868002", display: Smokes tobacco daily}]}
    - &office_visit
      resourceType: Encounter
      status: finished
      class: {system: "http://terminology.hl7.org/CodeSystem/v3-ActCode", code: AMB, display: ambulatory}
      subject: {reference: $patient}
    - &progress_note
      resourceType: DocumentReference
      status: current
      docStatus: final
      subject: {reference: $patient}
      type: {coding: [{system: *loinc, code: 11506-3, display: Progress note}]}
      category:
        - coding:
            - system: http://hl7.org/fhir/us/core/CodeSystem/us-core-documentreference-category
              code: clinical-note
    - &consult_note
      <<: *progress_note
      type: {coding: [{system: *loinc, code: 11488-4, display: Consult note}]}

  knee:
    - &right {coding: [{system: *snomed, code: "6757004", display: Structure of right knee region}], text: Right knee}
    - &left {coding: [{system: *snomed, code: "82169009", display: Structure of left knee region}], text: Left knee}
    - &severe {coding: [{system: *snomed, code: "24484000", display: Severe}], text: Severe}
    - &knee_arthritis {system: *snomed, code: "239873007", display: Osteoarthritis of knee}
    - &right_knee_arthritis
      <<: *condition
      bodySite: [*right]
      code:
        text: Primary osteoarthritis of the right knee
        coding:
          - {system: *icd10, code: M17.11, display: "Unilateral primary osteoarthritis, right knee"}
          - *knee_arthritis
    - &left_knee_arthritis
      <<: *condition
      bodySite: [*left]
      code:
        text: Primary osteoarthritis of the left knee
        coding:
          - {system: *icd10, code: M17.12, display: "Unilateral primary osteoarthritis, left knee"}
          - *knee_arthritis
    # CPT's descriptors are licensed, so an order has the bare code and words of our own.
    - &knee_order
      <<: *order
      code: {coding: [{system: *cpt, code: "27447"}], text: Total knee replacement}
      occurrenceDateTime: day(+24)
      requester: {reference: $orthopedist}
    - &right_knee_order {<<: *knee_order, bodySite: [*right], reasonReference: [{reference: $right_knee}]}
    - &left_knee_order {<<: *knee_order, bodySite: [*left], reasonReference: [{reference: $left_knee}]}
    - &films {<<: *report, code: {coding: *imaging, text: "Knee X-ray, weight-bearing"}}
    - &knee_films {<<: *films, result: [{reference: $grade}]}
    - &knee_grade
      <<: *observation
      category: [{coding: [{system: *category, code: imaging}]}]
      code:
        coding: [{system: "https://chartproof.example/codes", code: kellgren-lawrence}]
        text: Kellgren-Lawrence grade
      performer: [{reference: $radiologist}]
    - &physical_therapy
      resourceType: Procedure
      status: completed
      subject: {reference: $patient}
      code: {coding: [{system: *snomed, code: "91251008", display: Physical therapy procedure}], text: Physical therapy}
      performer: [{actor: {reference: $therapist}}]
      outcome: {coding: [{system: *snomed, code: "385671000", display: Unsuccessful}], text: Unsuccessful}
    - &failed_drug
      resourceType: MedicationRequest
      status: completed
      statusReason: {coding: [{system: *snomed, code: "58848006", display: Lack of drug action}], text: Lack of drug action}
      intent: order
      subject: {reference: $patient}
      requester: {reference: $orthopedist}
    - &koos
      <<: *observation
      category: [{coding: [{system: *category, code: survey}]}]
      code: {coding: [{system: *loinc, code: 82332-8, display: "Total interval score [KOOSJR]"}], text: KOOS JR score}
      bodySite: *right
    - &points {unit: "{score}", system: *ucum, code: "{score}"}
    # All that the commercial payer asks for, beyond the diagnosis.
    - &right_knee_workup
      films:
        <<: *knee_films
        effectiveDateTime: day(-33)
        conclusion: >-
          Right knee, standing AP, lateral and sunrise views. Bone-on-bone loss of the medial joint
          space with subchondral sclerosis and large marginal osteophytes. Varus alignment. No
          fracture. Kellgren-Lawrence grade 4.
      grade: {<<: *knee_grade, bodySite: *right, effectiveDateTime: day(-33), valueInteger: 4}
      therapy:
        <<: *physical_therapy
        bodySite: [*right]
        reasonReference: [{reference: $right_knee}]
        performedPeriod: {start: day(-160), end: day(-48)}
      nsaid:
        <<: *failed_drug
        reasonReference: [{reference: $right_knee}]
        authoredOn: day(-170)
        medicationCodeableConcept:
          text: Meloxicam 15 mg tablet
          coding:
            - {system: *rxnorm, code: "152695", display: meloxicam 15 MG Oral Tablet}
            - {system: *rxnorm, code: "41493", display: meloxicam}
        dosageInstruction: [{text: One tablet daily with food for 90 days}]
      koos_1: {<<: *koos, effectiveDateTime: day(-410), valueQuantity: {<<: *points, value: 63.8}}
      koos_2: {<<: *koos, effectiveDateTime: day(-260), valueQuantity: {<<: *points, value: 54.8}}
      koos_3: {<<: *koos, effectiveDateTime: day(-160), valueQuantity: {<<: *points, value: 52.5}}
      koos_4: {<<: *koos, effectiveDateTime: day(-12), valueQuantity: {<<: *points, value: 36.9}}
      therapy_note:
        <<: *progress_note
        description: Physical therapy discharge summary
        author: [{reference: $therapist}]
        date: day(-48)T19:00:00Z
        prose: |
          PT DISCHARGE SUMMARY, day(-48)
          Dx: R knee OA. Start of care day(-160); 16 wks, attended 29 of 32 visits.
          Tx: quad and hip abductor strengthening, ROM, gait training w/ cane, HEP (adherent).
          Status: R knee AROM 8-105 deg (eval 5-110). Quad 4/5. Pain 7/10 on stairs, as at eval.
          Goals not met. Plateaued with no lasting benefit. D/C to HEP, f/u with ortho.

  bariatric:
    - &obesity
      <<: *condition
      amends: "162864005"
      code:
        text: Morbid obesity
        coding:
          - {system: *icd10, code: E66.01, display: Morbid (severe) obesity due to excess calories}
          - {system: *snomed, code: "162864005", display: Body mass index 30+ - obesity (finding)}
    - &bypass_order
      <<: *order
      code: {coding: [{system: *cpt, code: "43644"}], text: Laparoscopic gastric bypass}
      requester: {reference: $bariatric_surgeon}
      reasonReference: [{reference: $obesity}]
    - &vital_sign {<<: *observation, category: [{coding: [{system: *category, code: vital-signs}]}]}
    - &weight {<<: *vital_sign, code: {coding: [{system: *loinc, code: 29463-7, display: Body weight}], text: Body weight}}
    - &kg {unit: kg, system: *ucum, code: kg}
    - &bmi {<<: *vital_sign, code: {coding: [{system: *loinc, code: 39156-5, display: "Body mass index (BMI) [Ratio]"}], text: Body mass index}}
    - &kg_m2 {unit: kg/m2, system: *ucum, code: kg/m2}

  diabetes:
    - &type_2_diabetes
      text: Type 2 diabetes mellitus
      coding:
        - {system: *icd10, code: E11.65, display: Type 2 diabetes mellitus with hyperglycemia}
        - {system: *snomed, code: "44054006", display: Diabetes mellitus type 2 (disorder)}
    - &diabetes {<<: *condition, amends: "44054006", code: *type_2_diabetes}
    - &monitor_order
      <<: *order
      resourceType: DeviceRequest
      codeCodeableConcept:
        coding: [{system: *hcpcs, code: E2103}]
        text: Continuous glucose monitor
      occurrenceDateTime: day(+17)
      requester: {reference: $endocrinologist}
      reasonReference: [{reference: $diabetes}]
    - &diabetes_visit
      <<: *office_visit
      type:
        - coding: [{system: *snomed, code: "390906007", display: Follow-up encounter}]
          text: Diabetes follow-up visit
      participant: [{individual: {reference: $endocrinologist}}]
      reasonCode: [*type_2_diabetes]
      reasonReference: [{reference: $diabetes}]
    - &diabetes_visit_note
      <<: *progress_note
      description: Endocrinology follow-up
      author: [{reference: $endocrinologist}]
      context: {encounter: [{reference: $visit}]}
