# A rules server's names for our payers and policies. These suit clinical-rules-mcp-server, whose
# payers are invented. $CHARTPROOF_HOME/rules-server.yaml, where there is one, takes this file's place.
payers:
  example-commercial: {payer_id: PAYER_COMMERCIAL_A, plan_type: PPO}
  example-medicare-advantage: {payer_id: PAYER_MEDICARE_ADV_B, plan_type: MA-PPO}

# One of its criteria is one of ours if it holds every word of one list, and no other number.
policies:
  example-commercial-knee:
    diagnosis_group: knee_osteoarthritis
    criteria:
      imaging: [[radiographic, osteoarthritis]]
      conservative_care: [[12, week, conservative], [conservative, history], [physical therapy, notes]]
      medication_failed: [[failure, analgesic]]
      function: [[functional, assessment]]
  example-medicare-advantage-knee:
    diagnosis_group: knee_osteoarthritis
    criteria:
      imaging: [[radiographic, osteoarthritis]]
      conservative_care: [[24, week, conservative], [conservative, history]]
      therapy_failed: [[failure, physical therapy], [physical therapy, notes]]
      medication_failed: [[failure, pharmacologic]]
      surgical_risk: [[surgical risk]]
