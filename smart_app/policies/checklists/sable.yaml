# An example. This payer is invented.
payer: Sable
illustrative: true
codes: [47562, 47563]
items:
  - require: photo-identity
  - require: policy-e-card
  - require: cbc
