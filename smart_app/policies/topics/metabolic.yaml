bmi: {kind: value, unit: kg/m2, terms: [BMI, body mass index]}
failed-weight-loss: {kind: failed_treatment, terms: [diet, phentermine]}
obesity-comorbidity: {terms: [hypertension, sleep apnea]}
diabetes: {terms: [diabetes]}
on-insulin: {kind: current_treatment, terms: [insulin]}
diabetes-treatment-changes: {kind: done, terms: [dose reduced]}
severe-hypoglycemia: {terms: [severe hypoglycemia]}
glucose: {kind: value, unit: mg/dL, terms: [glucose]}
