# An example. This payer is invented.
payer: Harbour
illustrative: true
codes: [47562, 47563]
items:
  - require: signed-consent
  - require: itemised-estimate
