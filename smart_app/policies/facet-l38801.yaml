id: facet-l38801
title: "LCD L38801: facet joint blocks and ablation, lumbar and sacral"
version: 23
issuer: Noridian Healthcare Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=38801&ver=23
criteria_as_of: 2026-08-01
effective: 2026-04-16
payers: [medicare, medicare-advantage]
states: [WA, AK, AS, AZ, CA, GU, HI, ID, MP, MT, ND, NV, OR, SD, UT, WY]
# The determination also covers the neck and upper back. Its evidence and limits go by region, and
# only the low back is written here.
services:
  64493: a lumbar facet injection or medial branch block
  64494: a lumbar facet injection or medial branch block at a second level
  64635: a lumbar facet nerve ablation
  64636: a lumbar facet nerve ablation at a further level
diagnoses: [lumbar-spondylosis, low-back-pain, synovial-cyst]
# One code serves every kind of injection, so such a request must name its stage.
stages:
  first_block: {label: First diagnostic block, codes: [64493, 64494]}
  second_block: {label: Second diagnostic block, codes: [64493, 64494]}
  therapeutic: {label: First therapeutic injection, codes: [64493, 64494]}
  repeat_therapeutic: {label: Repeat therapeutic injection, codes: [64493, 64494]}
  cyst: {label: Cyst aspiration or rupture, codes: [64493, 64494]}
  repeat_cyst: {label: Repeat cyst aspiration or rupture, codes: [64493, 64494]}
  first_ablation: {label: First ablation, codes: [64635, 64636]}
  repeat_ablation: {label: Repeat ablation, codes: [64635, 64636]}
usual_stage: first_ablation

blocks:
  - id: cyst_imaging
    label: Imaging shows a facet cyst that presses on a nerve root
    place: Section D, and general criterion 3
    find: {notes: facet-cyst-on-root}
    satisfy: The MRI, CT or myelogram report that shows the cyst and the root.

criteria:
  - id: axial_pain
    label: The low back pain is mainly axial
    place: General criterion 1
    find: {notes: axial-back-pain}
    section: diagnosis
    satisfy: A signed note that says where the pain is, and whether it spreads to the legs.

  # The determination says "moderate to severe" and gives no number. 4 is the usual reading.
  - id: pain_score
    label: Moderate to severe pain at baseline (4 or more out of 10)
    place: General criterion 1 and its footnote
    find:
      resource: Observation
      codes: pain-score
      about: low-back
      notes: back-pain-score
      field: value
      at_least: 4
      at_most: 10
    sentence: Pain in {reason} was rated {value} on a scale of 0 to 10 {when}.
    satisfy: A baseline pain score for the low back, with the name of its scale.

  - id: disability_score
    label: A baseline disability score that shows lost function
    place: General criterion 1 and its footnote
    find:
      resource: Observation
      codes: oswestry
      notes: back-disability-score
      field: value
      above: [0, 0 %]
    sentence: The {name} was {value} {when}.
    satisfy: A baseline score on a scale such as the Oswestry index.

  - id: pain_duration
    label: Pain for 3 months or more
    place: General criterion 2
    find: {resource: Condition, codes: low-back-pain, notes: back-pain, lasting: 3 months}
    section: diagnosis
    sentence: The patient's {name} began {when}.
    satisfy: A signed note that says how long the pain has lasted.

  - id: failed_care
    label: Conservative care failed
    place: General criterion 2
    find: {notes: back-failed-care}
    section: treatment
    satisfy: A signed note that gives the drugs or therapy tried, and their result.

  # A diagnosis does not say whether it has been treated, so a person decides.
  - id: no_radiculopathy
    label: No untreated radiculopathy or neurogenic claudication
    place: General criterion 3
    missing: review
    absent:
      resource: Condition
      codes: [lumbar-radiculopathy, neurogenic-claudication, sciatica]
      notes: lumbar-radicular-pain
      stale_after: 1 year
    unless: {use: cyst_imaging}
    sentence: No active radiculopathy or neurogenic claudication was found in the records searched.
    satisfy: If it has been treated, dismiss the entry and say how.

  # Nor does a diagnosis say whether it explains this pain.
  - id: no_other_cause
    label: No fracture, tumor, infection or marked deformity that explains the pain
    place: General criterion 4
    missing: review
    absent:
      resource: Condition
      codes: [vertebral-fracture, spinal-tumor, spinal-infection]
      notes: other-cause-of-back-pain
      stale_after: 1 year
    sentence: >-
      No active fracture, tumor, infection or marked deformity of the low back was found in the
      records searched.
    satisfy: If a clinician finds that it does not explain the pain, dismiss it with that reason.

  - id: no_anterior_fusion
    label: No earlier anterior lumbar interbody fusion
    place: Limitations, services denied
    absent: {resource: Procedure, codes: anterior-lumbar-fusion, notes: anterior-lumbar-fusion}
    sentence: No anterior lumbar interbody fusion was found in the records searched.
    satisfy: Facet procedures are not covered after this operation.

  # These rule the procedure out only if they are what it is for.
  - id: no_widespread_pain
    label: The procedure is not for generalized or centralized pain
    place: Limitations
    missing: advisory
    absent: {resource: Condition, codes: widespread-pain}
    sentence: No diagnosis of fibromyalgia or central pain was found in the records searched.
    satisfy: Check that the note makes facet pain the target of the procedure.

  - id: ablation_intended
    label: Ablation is the goal if the blocks work
    place: Section A
    stage: [first_block, second_block]
    missing: advisory
    find: {notes: ablation-intended}
    section: treatment
    satisfy: A signed plan that names ablation as the next step.

  # A procedure code gives no level, so a person compares the sites.
  - id: not_ablated_before
    label: This site has not been ablated before
    place: Section C, and limitations, services denied
    stage: [first_block, second_block, first_ablation]
    missing: review
    absent: {resource: Procedure, codes: lumbar-facet-ablation, notes: earlier-lumbar-ablation}
    unless:
      id: new_site
      label: The request is for another level or side, or retests after two years or more
      place: Limitations
      attest: true
      satisfy: A clinician's statement of the site ablated before and the site to be treated now.
    section: treatment
    sentence: No earlier lumbar or sacral facet ablation was found in the records searched.
    satisfy: >-
      For the same site, set the stage to a repeat ablation. For another site, a clinician can
      attest to that.

  - id: first_block_relief
    label: The first block, at the same level, gave at least 80% relief
    place: Section A
    stage: second_block
    find: {notes: facet-block-relief, at_least: 80 %, pick: latest}
    section: treatment
    satisfy: A signed note that gives the percent of relief after the first block.

  - id: two_weeks_apart
    label: The first block was 2 weeks ago or more
    place: Section A
    stage: second_block
    find:
      resource: Procedure
      codes: lumbar-facet-injection
      notes: lumbar-facet-block
      pick: latest
      wait: 2 weeks
    unless:
      id: reason_for_haste
      label: A recorded reason for an earlier second block
      place: Section A
      find: {notes: second-block-early}
      section: treatment
      satisfy: A signed note that says why the second block cannot wait.
    section: treatment
    sentence: The patient last had {name} {when}.
    satisfy: The dated record of the first block, at least 2 weeks before this one.

  - id: diagnostic_blocks
    label: Two diagnostic blocks confirmed the source of the pain
    place: Sections B and C
    stage: [therapeutic, repeat_therapeutic, first_ablation]
    all:
      # Two notes may tell of one block, so the blocks are counted apart from their results.
      - id: two_blocks
        label: Blocks on two different days
        place: Sections B and C
        find:
          resource: Procedure
          codes: lumbar-facet-injection
          notes: lumbar-facet-block
          on_days: 2
        section: treatment
        sentence: The patient had {name} {when}.
        satisfy: The dated records of both blocks. An ablation needs medial branch blocks.
      - id: block_relief
        label: Each block gave at least 80% relief
        place: Sections B and C
        find: {notes: facet-block-relief, at_least: 80 %, pick: every, on_days: 2}
        section: treatment
        satisfy: For each block, a signed note that gives its date and the percent of relief.

  - id: ablation_unsuitable
    label: A recorded reason why ablation is unsuitable
    place: Section B
    stage: [therapeutic, repeat_therapeutic]
    find: {notes: ablation-unsuitable}
    section: treatment
    satisfy: A signed note that says why, such as a pseudarthrosis or an implanted device.

  - id: injection_benefit
    label: The last therapeutic injection at this site helped by half or more
    place: Section B
    stage: repeat_therapeutic
    any:
      - id: injection_relief
        label: At least 50% less pain for 3 months or more
        place: Section B
        find: {notes: facet-block-relief, at_least: 50 %, lasting: 3 months}
        section: treatment
        satisfy: A signed note that gives the percent of relief and how long it lasted.
      - id: injection_function
        label: At least 50% better function, on the scale used at baseline
        place: Section B
        find: {notes: facet-block-function, at_least: 50 %}
        section: treatment
        satisfy: A signed note that gives the scale and the percent by which function improved.

  - id: ablation_benefit
    label: The last ablation at this site helped by half or more
    place: Section C
    stage: repeat_ablation
    any:
      - id: ablation_relief
        label: At least 50% less pain for 6 months or more
        place: Section C
        find: {notes: ablation-relief, at_least: 50 %, lasting: 6 months}
        section: treatment
        satisfy: A signed note that gives the percent of relief and how long it lasted.
      - id: ablation_function
        label: At least 50% better function, on the scale used at baseline
        place: Section C
        find: {notes: ablation-function, at_least: 50 %}
        section: treatment
        satisfy: A signed note that gives the scale and the percent by which function improved.

  - id: recent_ablation
    label: The last ablation was within 2 years
    place: Limitations
    stage: repeat_ablation
    find:
      resource: Procedure
      codes: lumbar-facet-ablation
      notes: lumbar-facet-ablation
      within: 2 years
    unless:
      id: source_certain
      label: The source of the pain is not in doubt, or the blocks were repeated
      place: Limitations
      find: {notes: same-facet-pain}
      satisfy: A signed note that finds the pain the same as before, or reports new blocks.
    section: treatment
    sentence: The patient had {name} {when}.
    satisfy: >-
      The dated record of the last ablation. After 2 years, a note that finds the pain the same as
      before, or new diagnostic blocks.

  - id: symptomatic_cyst
    label: A facet cyst causes symptoms
    place: Section D
    stage: [cyst, repeat_cyst]
    all:
      - use: cyst_imaging
      - id: cyst_symptoms
        label: Symptoms and signs that fit the cyst
        place: Section D
        find: {notes: lumbar-radicular-pain}
        section: diagnosis
        satisfy: A signed note that ties the symptoms and the examination to the cyst.

  - id: cyst_repeat
    label: One repeat for a cyst, if the first treatment helped
    place: Section D, frequency limitation
    stage: repeat_cyst
    all:
      - id: cyst_relief
        label: At least 50% less pain for 3 months or more
        place: Section D, frequency limitation
        find: {notes: cyst-relief, at_least: 50 %, lasting: 3 months}
        section: treatment
        satisfy: A signed note that gives the percent of relief and how long it lasted.
      - id: cyst_treated_once
        label: This cyst was treated only once before
        place: Section D, frequency limitation
        absent: {notes: facet-cyst-treatment, allowed_days: 1}
        section: treatment
        sentence: No second earlier treatment of the cyst was confirmed in the records searched.
        satisfy: A third treatment of one cyst is not covered.

  # Diagnostic and therapeutic days have a limit of 4 each, and share their codes. Only the claims
  # tell them apart, so a fifth day of either kind goes to a person.
  - id: injection_frequency
    label: At most 4 days of this kind of injection in this region in 12 months
    place: Sections A and B, frequency limitations
    stage: [first_block, second_block, therapeutic, repeat_therapeutic]
    any:
      - id: few_injections
        label: At most 3 earlier days with an injection of either kind
        place: Sections A and B, frequency limitations
        absent:
          resource: Procedure
          codes: lumbar-facet-injection
          notes: lumbar-facet-block
          within: 12 months
          allowed_days: 3
        section: treatment
        sentence: >-
          In the records searched, the number of days with a lumbar or sacral facet injection in
          the past 12 months is {count}.
        satisfy: A date of service on which at most 3 earlier days lie within 12 months.
      - id: few_of_this_kind
        label: At most 3 of the earlier days were of the kind now requested
        place: Sections A and B, frequency limitations
        attest: true
        satisfy: A clinician's statement of which days were diagnostic and which therapeutic.

  - id: ablation_frequency
    label: At most 2 ablation days in this region in 12 months
    place: Section C, frequency limitation
    only_for: [64635, 64636]
    absent:
      resource: Procedure
      codes: lumbar-facet-ablation
      notes: lumbar-facet-ablation
      within: 12 months
      allowed_days: 1
    section: treatment
    sentence: >-
      In the records searched, the number of days with a lumbar or sacral facet ablation in the
      past 12 months is {count}.
    satisfy: A date of service on which at most 1 earlier ablation day lies within 12 months.

  - id: technique
    label: The planned procedure is within the limits on technique
    place: Limitations
    missing: advisory
    attest: true
    satisfy: >-
      Check the plan: CT or fluoroscopy; one region and at most two levels; no sedation for an
      injection, and none for an ablation without a medical reason; ablation by heat at 80 °C or
      more; no biologic, prolotherapy or implant. A diagnostic block into the joint needs a reason
      why the medial branch cannot be blocked.
---
chart:
  order: {code: 64635, stage: first_ablation}
  diagnosis: {Condition: icd10cm M54.50, when: 1 year ago}
  visit:
    note: "Axial low back pain, rated 7/10. She has failed PT, meloxicam and chiropractic care."
    when: 3 months ago
    confirm: [axial_pain, pain_score, failed_care]
  disability: {Observation: loinc 97909-6, value: 44 %, when: 3 months ago}
  block_1: {Procedure: cpt 64493, when: 8 weeks ago}
  result_1:
    note: "The first lumbar medial branch block gave 80% relief."
    when: 7 weeks ago
    confirm: block_relief
  block_2: {Procedure: cpt 64493, when: 4 weeks ago}
  result_2:
    note: "She had 85% relief after the second L4-5 MBB, and we will proceed with RFA."
    when: 3 weeks ago
    confirm: block_relief
cases:
  - {name: blocks at 80% and 85%, expect: ready}
  - name: blocks at 90% and 70%
    with:
      result_1: {note: "The first lumbar medial branch block gave 90% relief."}
      result_2: {note: "The second lumbar medial branch block gave 70% relief."}
    expect: {decision: not_met, block_relief: not_met}
  - name: good relief, with no figure
    with: {result_2: {note: "The second lumbar medial branch block gave good relief.", confirm: []}}
    expect: {decision: review, block_relief: unknown}
  - name: a range across the limit
    with: {result_2: {note: "The second lumbar medial branch block gave 70-80% relief."}}
    expect: {decision: review, block_relief: unknown}
  - name: two notes about one block
    without: [block_2]
    expect: {decision: review, two_blocks: unknown}
  - name: blocks in the neck
    with: {block_1: {Procedure: cpt 64490}, block_2: {Procedure: cpt 64490}}
    expect: {decision: review, two_blocks: unknown}
  - name: pain for two months
    with: {diagnosis: {when: 2 months ago}}
    expect: {decision: review, pain_duration: unknown}
  - name: no disability score
    without: [disability]
    expect: {decision: review, disability_score: unknown}
  - name: radiculopathy goes to a person
    with: {root: {Condition: icd10cm M54.16}}
    expect: {decision: review, no_radiculopathy: not_met}
  - name: radiculopathy that has been treated
    with: {root: {Condition: icd10cm M54.16, dismiss: no_radiculopathy}}
    expect: ready
  - name: a fracture in a report
    with: {scan: {note: "MRI lumbar spine: acute L2 compression fracture."}}
    expect: {decision: review, no_other_cause: unknown}
  - name: denials are no exclusion
    with:
      exam:
        note: >-
          Lumbar spondylosis without myelopathy or radiculopathy. Denies radicular symptoms. No
          compression fracture on X-ray.
    expect: ready
  - name: after an anterior fusion
    with: {fusion: {Procedure: cpt 22558, when: 3 years ago}}
    expect: {decision: not_met, no_anterior_fusion: not_met}
  - name: a first ablation after an earlier one
    with: {ablation: {Procedure: cpt 64635, when: 2 weeks ago}}
    expect: {decision: review, not_ablated_before: not_met}
  - name: a first ablation of the other side
    with: {ablation: {Procedure: cpt 64635, when: 2 weeks ago}, attest: [new_site]}
    expect: ready
  - name: a first block
    without: [block_1, result_1, block_2, result_2]
    with: {order: {code: 64493, stage: first_block}}
    expect: ready
  - name: a second block after 14 days
    without: [block_2, result_2]
    with:
      order: {code: 64493, stage: second_block}
      block_1: {when: 14 days ago}
      result_1: {when: 10 days ago, confirm: first_block_relief}
    expect: ready
  - name: a second block after 13 days
    without: [block_2, result_2]
    with:
      order: {code: 64493, stage: second_block}
      block_1: {when: 13 days ago}
      result_1: {when: 10 days ago, confirm: first_block_relief}
    expect: {decision: not_met, two_weeks_apart: not_met, ready_on: in 1 day}
  - name: an early second block with a reason
    without: [block_2, result_2]
    with:
      order: {code: 64493, stage: second_block}
      block_1: {when: 13 days ago}
      result_1: {when: 10 days ago, confirm: first_block_relief}
      haste:
        note: "The second block is needed sooner, while her warfarin is interrupted."
        confirm: reason_for_haste
    expect: ready
  - name: a second block after 79% relief
    without: [block_2, result_2]
    with:
      order: {code: 64493, stage: second_block}
      block_1: {when: 14 days ago}
      result_1:
        note: "Lumbar MBB gave 79% relief."
        when: 10 days ago
        confirm: first_block_relief
    expect: {decision: not_met, first_block_relief: not_met}
  - name: a therapeutic injection with no reason against ablation
    with: {order: {code: 64493, stage: therapeutic}}
    expect: {decision: review, ablation_unsuitable: unknown}
  - name: a therapeutic injection
    with:
      order: {code: 64493, stage: therapeutic}
      reason:
        note: "She is not a candidate for RFA because of her spinal cord stimulator."
        confirm: ablation_unsuitable
    expect: ready
  - name: a repeat therapeutic injection
    with:
      order: {code: 64493, stage: repeat_therapeutic}
      reason:
        note: "She is not a candidate for RFA because of her spinal cord stimulator."
        confirm: ablation_unsuitable
      injection: {Procedure: cpt 64493, when: 6 months ago}
      response:
        note: "The last lumbar facet injection gave 60% relief for 4 months."
        when: 2 months ago
        confirm: injection_relief
    expect: ready
  - name: four earlier injection days of both kinds
    with:
      order: {code: 64493, stage: repeat_therapeutic}
      reason:
        note: "She is not a candidate for RFA because of her spinal cord stimulator."
        confirm: ablation_unsuitable
      injection: {Procedure: cpt 64493, when: 6 months ago}
      response:
        note: "The last lumbar facet injection gave 60% relief for 4 months."
        when: 2 months ago
        confirm: injection_relief
      fourth: {Procedure: cpt 64493, when: 10 months ago}
    expect: {decision: review, few_injections: not_met, injection_frequency: unknown}
  - name: a repeat ablation
    without: [block_1, result_1, block_2, result_2]
    with:
      order: {stage: repeat_ablation}
      ablation: {Procedure: cpt 64635, when: 8 months ago}
      response: {note: "Lumbar RFA gave 50% relief for 6 months.", confirm: ablation_relief}
    expect: ready
  - name: a repeat ablation after five months of relief
    without: [block_1, result_1, block_2, result_2]
    with:
      order: {stage: repeat_ablation}
      ablation: {Procedure: cpt 64635, when: 8 months ago}
      response: {note: "Lumbar RFA gave 80% relief for 5 months.", confirm: ablation_relief}
    expect: {decision: review, ablation_relief: unknown}
  - name: a third ablation day in 12 months
    without: [block_1, result_1, block_2, result_2]
    with:
      order: {stage: repeat_ablation}
      ablation: {Procedure: cpt 64635, when: 8 months ago}
      response: {note: "Lumbar RFA gave 50% relief for 6 months.", confirm: ablation_relief}
      other_side: {Procedure: cpt 64635, when: 9 months ago}
    expect: {decision: not_met, ablation_frequency: not_met}
  - name: a repeat ablation after three years
    without: [block_1, result_1, block_2, result_2]
    with:
      order: {stage: repeat_ablation}
      ablation: {Procedure: cpt 64635, when: 3 years ago}
      response: {note: "Lumbar RFA gave 50% relief for 6 months.", confirm: ablation_relief}
    expect: {decision: review, recent_ablation: unknown}
  - name: the same pain after three years
    without: [block_1, result_1, block_2, result_2]
    with:
      order: {stage: repeat_ablation}
      ablation: {Procedure: cpt 64635, when: 3 years ago}
      response: {note: "Lumbar RFA gave 50% relief for 6 months.", confirm: ablation_relief}
      pain: {note: "Her low back pain is back in the same location.", confirm: source_certain}
    expect: ready
  - name: a cyst that causes radiculopathy
    without: [block_1, result_1, block_2, result_2]
    with:
      order: {code: 64493, stage: cyst}
      scan:
        note: "MRI shows an L4-5 synovial cyst compressing the L5 root. She has L5 radiculopathy."
        confirm: [cyst_imaging, cyst_symptoms]
    expect: {decision: ready, no_radiculopathy: not_applicable}
  - name: a cyst treated again
    without: [block_1, result_1, block_2, result_2]
    with:
      order: {code: 64493, stage: repeat_cyst}
      scan:
        note: "MRI shows an L4-5 synovial cyst compressing the L5 root. She has L5 radiculopathy."
        confirm: [cyst_imaging, cyst_symptoms]
      response: {note: "The L4-5 cyst rupture gave 75% relief for 5 months.", confirm: cyst_relief}
    expect: ready
