# How long a payer has to decide, and a clinic to appeal. State law or a contract may be shorter:
# to change any of it, copy this file to plan-types.yaml in Chartproof's home folder.
# A case takes the first type that fits its coverage, or else the last.
plan_types:
  medicare-advantage:
    title: Medicare Advantage
    payers: [medicare-advantage, example-medicare-advantage]
    words: [medicare advantage, part c, mapd]
    decision_days: 7
    expedited_hours: 72
    appeal_within_days: 65
    appeal_decision_days: 30
  medicaid:
    title: Medicaid or CHIP
    words: [medicaid, medi-cal, chip]
    decision_days: 7
    expedited_hours: 72
    appeal_within_days: 60
    appeal_decision_days: 30
  original-medicare:  # a non-affirmation is resubmitted, so there is no time to appeal
    title: Original Medicare
    payers: [medicare]
    decision_days: 7
    expedited_hours: 72
  employer:
    title: Employer plan
    decision_days: 15
    expedited_hours: 72
    appeal_within_days: 180
    appeal_decision_days: 30
  unknown:
    title: Not known, so the shortest limits
    decision_days: 7
    expedited_hours: 72
    appeal_within_days: 60
    appeal_decision_days: 30
