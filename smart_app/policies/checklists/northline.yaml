# An example. This payer is invented.
payer: Northline
illustrative: true
codes: [47562, 47563]
items:
  - require: cbc
  - require: culture-report
  - require: fitness-certificate
    within: 14 days
  - leave_out: conflicting-culture-report
