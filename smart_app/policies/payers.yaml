# Whose rules a plan follows. A plan is recognized only by its payer's whole name; for any other,
# a person chooses from this list and the clinic's answer is remembered.
- id: medicare
  title: Original Medicare
  names:
    - Medicare
    - Original Medicare
    - Traditional Medicare
    - Medicare Part A
    - Medicare Part B
    - Medicare Part A and B
    - Medicare Part A & B
    - Medicare Part A/B
    - Medicare A and B
    - Medicare A & B
    - Medicare B
    - Centers for Medicare & Medicaid Services (CMS)
    - Medicare FFS
    - Medicare Fee-for-Service
    - CMS
    - Centers for Medicare & Medicaid Services
    - Centers for Medicare and Medicaid Services
  # 11 to 119 are the managed-care codes of the Source of Payment Typology.
  except_plans: [advantage, part c, part d, ma, mapd, hmo, ppo, pos, snp, dsnp, pffs, replacement,
                 supplement, medigap, medicaid, managed, dental, vision, drug, drugpol,
                 11, 111, 112, 113, 119]

- id: medicare-advantage
  title: A Medicare Advantage plan, judged by Original Medicare's rules
  notice: >-
    These are Original Medicare's criteria, which a Medicare Advantage plan must follow.
    The plan may ask for more documents.

- id: example-commercial
  title: Example Commercial Health (illustrative)
  illustrative: true
  names: [Example Commercial Health]

- id: example-medicare-advantage
  title: Example Medicare Advantage (illustrative)
  illustrative: true
  names: [Example Medicare Advantage]

- id: meridian
  title: Meridian (illustrative)
  illustrative: true
  names: [Meridian, Meridian (illustrative)]

- id: northline
  title: Northline (illustrative)
  illustrative: true
  names: [Northline, Northline (illustrative)]

- id: harbour
  title: Harbour (illustrative)
  illustrative: true
  names: [Harbour, Harbour (illustrative)]

- id: sable
  title: Sable (illustrative)
  illustrative: true
  names: [Sable, Sable (illustrative)]

- id: other
  title: Another payer, with rules of its own
