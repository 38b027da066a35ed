scenario: An order and a coverage whose patient is missing from the EHR.
absent_patient: {name: [{given: [Walter], family: Nyberg}], birthDate: day(-23200)}
resources:
  order: {<<: *knee_order, bodySite: [*right]}
  coverage: {<<: *commercial, subscriberId: ECH60948871}
