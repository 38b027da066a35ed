# An example. This payer is invented.
payer: Meridian
illustrative: true
codes: [47562, 47563]
items:
  - procedure_name: Laparoscopic cholecystectomy
    codes: [47562]
    policy_says: A package may go by any name that makes clinical sense.
  - require: ultrasound-on-letterhead
  - leave_out: conflicting-culture-report
