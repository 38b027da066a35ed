// The two criteria of bariatric-ncd-100.1 that coded records can prove.
// bariatric.elm.json is this file as cql-to-elm 3.10.0 translates it: keep the two in step.
library Bariatric version '1'
using FHIR version '4.0.1'

valueset "BMI": 'bmi'
valueset "Diabetes": 'type-2-diabetes'
valueset "Comorbidities": 'obesity-comorbidities'

parameter "Day" DateTime

context Patient

define "Latest BMI":
  Last(
    [Observation: "BMI"] O
      where O.status.value in { 'final', 'amended', 'corrected' }
        and (O.effective as FHIR.dateTime).value same day or before "Day"
      sort by (effective as FHIR.dateTime).value
  )

// An old value that falls short settles nothing.
define bmi:
  case
    when ("Latest BMI".value as FHIR.Quantity).value.value >= 35 then true
    when ("Latest BMI".effective as FHIR.dateTime).value same day or after "Day" - 3 years then false
    else null
  end

define comorbidity:
  exists (
    ([Condition: "Diabetes"] union [Condition: "Comorbidities"]) C
      where exists (C.clinicalStatus.coding S where S.code.value = 'active')
        and exists (C.verificationStatus.coding S where S.code.value = 'confirmed')
        and (C.onset as FHIR.dateTime).value same day or before "Day"
  )
