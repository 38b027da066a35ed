id: epidural-l39240
title: "LCD L39240: epidural steroid injections, lumbar and sacral"
version: 15
issuer: Noridian Healthcare Solutions
source: https://www.cms.gov/medicare-coverage-database/view/lcd.aspx?lcdid=39240&ver=15
criteria_as_of: 2026-08-01
effective: 2026-04-16
payers: [medicare, medicare-advantage]
states: [WA, AK, AS, AZ, CA, GU, HI, ID, MP, MT, ND, NV, OR, SD, UT, WY]
# The determination also covers the neck and upper back. Its evidence and limits go by region, and
# only the low back is written here.
services:
  62323: a lumbar interlaminar or caudal epidural injection
  64483: a lumbar transforaminal epidural injection
  64484: a lumbar transforaminal epidural injection at a second level
# An order for axial or widespread pain fits none of these (limitation 5).
diagnoses: [lumbar-radiculopathy, neurogenic-claudication, sciatica, post-laminectomy-syndrome,
            herpes-zoster]
stages:
  first: {label: First injection}
  repeat: {label: Repeat injection}
  prolonged: {label: Injections continued beyond 12 months}
usual_stage: first
notes_within: 2 years

blocks:
  - id: zoster
    label: Pain from acute herpes zoster
    place: Covered indication 1, first requirement
    find: {notes: acute-zoster-pain}
    section: diagnosis
    satisfy: A signed note that gives the onset of the rash and the dermatome that hurts.

  - id: benefit
    label: The last injection helped by half or more
    place: Covered indication 6
    all:
      - id: relief_or_function
        label: Less pain for 3 months, or better function
        place: Covered indication 6
        any:
          - id: relief
            label: At least 50% less pain for 3 months or more
            place: Covered indication 6
            find: {notes: epidural-relief, at_least: 50 %, lasting: 3 months}
            section: treatment
            satisfy: A signed note that gives the percent of relief and how long it lasted.
          - id: better_function
            label: At least 50% better at painful movements and daily activities
            place: Covered indication 6
            find: {notes: epidural-function, at_least: 50 %}
            section: treatment
            satisfy: A signed note that gives the percent by which function improved.
      - id: same_scale
        label: The same scale was used before and after the injection
        place: Covered indication 1, second requirement, and covered indication 6
        any:
          - id: scores_compared
            label: A note compares the two scores on one scale
            place: Covered indication 6
            find: {notes: back-scores-compared}
            satisfy: A signed note that gives the baseline and the follow-up score on one scale.
          - id: pain_scores
            label: Pain was scored from 0 to 10 before and after
            place: Covered indication 6
            all:
              - id: pain_before
                label: A pain score before the last injection
                place: Covered indication 6
                find:
                  resource: Observation
                  codes: pain-score
                  about: low-back
                  notes: back-pain-score
                  field: value
                  at_least: 0
                  before: last_injection
                sentence: Before the injection, pain in {reason} was rated {value} {when}.
                satisfy: The pain score from before the last injection.
              - id: pain_after
                label: A pain score after the last injection
                place: Covered indication 6
                find:
                  resource: Observation
                  codes: pain-score
                  about: low-back
                  notes: back-pain-score
                  field: value
                  at_least: 0
                  after: last_injection
                  wait: 1 day
                sentence: After the injection, pain in {reason} was rated {value} {when}.
                satisfy: A pain score from a follow-up visit.
          - id: oswestry_scores
            label: The Oswestry index was scored before and after
            place: Covered indication 6
            all:
              - id: oswestry_before
                label: An Oswestry score before the last injection
                place: Covered indication 6
                find:
                  resource: Observation
                  codes: oswestry
                  notes: oswestry
                  field: value
                  at_least: [0, 0 %]
                  before: last_injection
                sentence: Before the injection, the {name} was {value} {when}.
                satisfy: The Oswestry score from before the last injection.
              - id: oswestry_after
                label: An Oswestry score after the last injection
                place: Covered indication 6
                find:
                  resource: Observation
                  codes: oswestry
                  notes: oswestry
                  field: value
                  at_least: [0, 0 %]
                  after: last_injection
                  wait: 1 day
                sentence: After the injection, the {name} was {value} {when}.
                satisfy: An Oswestry score from a follow-up visit.

criteria:
  - id: indication
    label: A covered cause of pain
    place: Covered indication 1, first requirement
    any:
      - id: nerve_root
        label: Nerve-root pain, with imaging that explains it
        place: Covered indication 1, first requirement
        all:
          - id: radicular_pain
            label: Radiculopathy, radicular pain or neurogenic claudication
            place: Covered indication 1, first requirement
            find:
              resource: Condition
              codes: [lumbar-radiculopathy, neurogenic-claudication, sciatica]
              notes: lumbar-radicular-pain
            section: diagnosis
            sentence: The patient has an active diagnosis of {name}[ ({code})].
            satisfy: A signed history and examination that find nerve-root pain.
          - id: imaging
            label: Imaging shows a herniation, spur or stenosis that fits the symptoms
            place: Covered indication 1, first requirement
            find: {notes: lumbar-root-imaging}
            satisfy: The MRI or CT report, with a finding at the level and side of the symptoms.
      - id: after_surgery
        label: Post-laminectomy syndrome, with imaging that supports it
        place: Covered indication 1, first requirement
        all:
          - id: post_laminectomy
            label: Post-laminectomy syndrome
            place: Covered indication 1, first requirement
            find:
              resource: Condition
              codes: post-laminectomy-syndrome
              notes: lumbar-post-laminectomy
            section: diagnosis
            sentence: The patient has an active diagnosis of {name}[ ({code})].
            satisfy: A signed note that gives the operation and the pain that followed it.
          - id: imaging_after_surgery
            label: Imaging of the operated low back fits the symptoms
            place: Covered indication 1, first requirement
            find: {notes: lumbar-surgery-imaging}
            satisfy: The report of an MRI or CT made since the operation.
      - use: zoster

  - id: daily_life
    label: The pain greatly affects quality of life or function
    place: Covered indication 1, second requirement
    find: {notes: back-daily-life}
    satisfy: A signed note that says what the pain keeps the patient from doing.

  - id: baseline
    label: A baseline score on a pain or function scale
    place: Covered indication 1, second requirement
    any:
      - id: pain_score
        label: A pain score for the low back or leg
        place: Covered indication 1, second requirement
        find:
          resource: Observation
          codes: pain-score
          about: low-back
          notes: back-pain-score
          field: value
          above: 0
          at_most: 10
        sentence: Pain in {reason} was rated {value} on a scale of 0 to 10 {when}.
        satisfy: A pain score, with the name of its scale.
      - id: disability_score
        label: A disability score
        place: Covered indication 1, second requirement
        find:
          resource: Observation
          codes: oswestry
          notes: back-disability-score
          field: value
          above: [0, 0 %]
        sentence: The {name} was {value} {when}.
        satisfy: A score on a scale such as the Oswestry index.

  - id: conservative_care
    label: Conservative care came first
    place: Covered indication 1, third requirement
    any:
      - id: four_weeks
        label: Four weeks of pain, and conservative care failed
        place: Covered indication 1, third requirement
        all:
          - id: pain_duration
            label: Pain for 4 weeks or more
            place: Covered indication 1, third requirement
            find:
              resource: Condition
              codes: [lumbar-radiculopathy, neurogenic-claudication, sciatica, low-back-pain,
                      post-laminectomy-syndrome]
              notes: back-or-leg-pain
              lasting: 4 weeks
            section: diagnosis
            sentence: The patient's {name} began {when}.
            satisfy: A signed note that says how long the pain has lasted.
          - id: failed_care
            label: Four weeks of conservative care failed
            place: Covered indication 1, third requirement
            find: {notes: back-failed-care, lasting: 4 weeks}
            unless:
              id: care_not_tolerated
              label: The patient cannot tolerate conservative care
              place: Covered indication 1, third requirement
              find: {notes: back-care-not-tolerated}
              section: treatment
              satisfy: A signed note that says what could not be tolerated, and why.
            section: treatment
            satisfy: >-
              A signed note that gives the care tried, its length and its result. The policy
              means a drug together with a therapy or home exercise.
      - id: refractory_zoster
        label: Acute zoster that conservative care has not helped
        place: Covered indication 1, third requirement
        all:
          - use: zoster
          - id: zoster_care
            label: Treatment of the zoster pain failed
            place: Covered indication 1, third requirement
            find: {notes: zoster-failed-care}
            section: treatment
            satisfy: A signed note that gives the drugs tried and their result.

  # Keeps a repeat from passing as a first injection, which is the stage assumed.
  - id: no_earlier_injection
    label: No injection in this region in the past 12 months
    place: Covered indication 6
    stage: first
    missing: review
    absent:
      resource: Procedure
      codes: lumbar-epidural-injection
      notes: earlier-lumbar-epidural
      within: 12 months
    section: treatment
    sentence: >-
      No lumbar or sacral epidural injection in the past 12 months was found in the records
      searched.
    satisfy: Set the stage to a repeat injection.

  - id: last_injection
    label: The last injection was 14 days ago or more
    place: Covered indication 6
    stage: [repeat, prolonged]
    find:
      resource: Procedure
      codes: lumbar-epidural-injection
      notes: lumbar-epidural-injection
      pick: latest
      wait: 14 days
    section: treatment
    sentence: The patient last had {name} {when}.
    satisfy: The dated record of the last injection, at least 14 days before this one.

  - id: reason_to_repeat
    label: The last injection helped, or the next one will differ
    place: Covered indication 6
    stage: repeat
    any:
      - use: benefit
      - id: second_attempt
        label: The first injection failed, and the second will differ
        place: Covered indication 6
        all:
          - id: first_failed
            label: The first injection did not help enough
            place: Covered indication 6
            find: {notes: epidural-failed}
            section: treatment
            satisfy: A signed note that gives the result of the first injection.
          - id: changed_plan
            label: A different approach, level or drug, with the reason
            place: Covered indication 6
            find: {notes: epidural-changed}
            section: treatment
            satisfy: A signed note that says what will change, and why.
          - id: only_one_earlier
            label: This is only the second injection
            place: Covered indication 6
            absent:
              resource: Procedure
              codes: lumbar-epidural-injection
              notes: lumbar-epidural-injection
              within: 3 months
              allowed_days: 1
            section: treatment
            sentence: >-
              No second lumbar or sacral epidural injection in the past 3 months was found in the
              records searched.
            satisfy: After a second injection, the chart must show that it helped.

  - id: reason_to_continue
    label: Grounds for going on beyond 12 months
    place: Limitation 13
    stage: prolonged
    all:
      - use: benefit
      - id: rationale
        label: A reason to continue, such as high surgical risk
        place: Limitation 13
        find: {notes: epidural-reason-to-continue}
        section: treatment
        satisfy: A signed note that says why injections should continue.
      - id: primary_care_told
        label: The primary care provider was told of the continued steroid use
        place: Limitation 13
        find: {notes: primary-care-told}
        section: treatment
        satisfy: The letter or note that told the primary care provider.

  # The request itself is the fourth. Injections given elsewhere are seen only if a note has them.
  - id: frequency
    label: At most 4 treatment days in this region in 12 months
    place: Limitation 6
    absent:
      resource: Procedure
      codes: lumbar-epidural-injection
      notes: lumbar-epidural-injection
      within: 12 months
      allowed_days: 3
    section: treatment
    sentence: >-
      In the records searched, the number of days with a lumbar or sacral epidural injection in
      the past 12 months is {count}.
    satisfy: A date of service on which at most 3 earlier treatment days lie within 12 months.

  - id: no_infection
    label: No spinal or serious systemic infection
    place: Limitation 14
    absent:
      resource: Condition
      codes: [spinal-infection, systemic-infection]
      notes: spinal-or-systemic-infection
      stale_after: 3 months
    sentence: No active spinal infection, sepsis or bacteremia was found in the records searched.
    satisfy: A record that the infection is over.

  - id: no_compression
    label: No compression of the cord, conus or cauda equina
    place: Limitation 14
    absent:
      resource: Condition
      codes: cord-or-cauda-compression
      notes: cord-or-cauda-compression
      stale_after: 1 year
    sentence: >-
      No compression of the spinal cord, conus or cauda equina was found in the records searched.
    satisfy: A record that the compression is relieved.

  # Whether a cancer is a major risk to the spine is a clinician's call.
  - id: no_cancer
    label: No suspected cancer, or major risk of it
    place: Limitation 14
    missing: review
    absent:
      resource: Condition
      codes: cancer-that-may-spread
      notes: suspected-spinal-cancer
      stale_after: 1 year
    sentence: >-
      No active cancer that may spread, and no suspicion of cancer in the spine, was found in the
      records searched.
    satisfy: A clinician's reason why cancer is not a concern here, given in dismissing the entry.

  # These rule the injection out only if they are what it is for.
  - id: no_uncovered_pain
    label: The injection is not for widespread or complex regional pain
    place: Limitation 5
    missing: advisory
    absent: {resource: Condition, codes: [widespread-pain, complex-regional-pain]}
    sentence: >-
      No diagnosis of fibromyalgia, central pain or complex regional pain was found in the records
      searched.
    satisfy: Check that the note makes nerve-root pain the target of the injection.

  - id: exercise_program
    label: Conservative care goes on, with rehabilitation or home exercise
    place: Covered indications 8 and 9
    missing: advisory
    find: {notes: back-exercise-program}
    section: treatment
    satisfy: A signed note that names the patient's current program.

  - id: technique
    label: The planned injection is within the limits on technique
    place: Covered indications 2 to 5 and 7, and limitations 1 to 4 and 7 to 12
    missing: advisory
    attest: true
    satisfy: >-
      Check the plan: CT or fluoroscopy with contrast; one region; two transforaminal levels or one
      interlaminar or caudal level at most; no other block, routine sedation, biologic or fixed
      series; at most 80 mg of triamcinolone, 12 mg of betamethasone or 15 mg of dexamethasone.
---
chart:
  order: {code: 64483, stage: repeat}
  diagnosis: {Condition: icd10cm M54.16, when: 14 months ago}
  mri:
    note: "MRI lumbar spine: L4-5 disc herniation compressing the right L5 nerve root."
    when: 13 months ago
    confirm: imaging
  function:
    note: "Low back and leg pain interferes with sleep and housework."
    confirm: daily_life
  score: {Observation: loinc 97909-6, value: 48 %, when: 1 year ago}
  care:
    note: "Her sciatica has not improved after 6 weeks of physical therapy and naproxen."
    confirm: failed_care
  last: {Procedure: cpt 64483, when: 4 months ago}
  second_level: {Procedure: cpt 64484, when: 4 months ago}
  earlier: {Procedure: cpt 62323, when: 7 months ago}
  earliest: {Procedure: cpt 62323, when: 10 months ago}
  response: {note: "The last lumbar ESI gave 50% relief for 3 months.", confirm: relief}
  follow_up: {Observation: loinc 97909-6, value: 22 %, when: 2 months ago}
cases:
  - name: a first injection
    without: [last, second_level, earlier, earliest, response, follow_up]
    with: {order: {stage: first}}
    expect: ready
  - name: a diagnosis is not an MRI
    without: [mri]
    expect: {decision: review, imaging: unknown}
  - name: a pain score in a note
    without: [score, last, second_level, earlier, earliest, response, follow_up]
    with:
      order: {stage: first}
      rating: {note: "Low back pain is 7/10 on the NRS.", confirm: pain_score}
    expect: ready
  - name: a pain score that names no part of the body
    without: [last, second_level, earlier, earliest, response, follow_up]
    with: {order: {stage: first}, score: {Observation: loinc 72514-3, value: 7}}
    expect: {decision: review, baseline: unknown}
  - name: pain for 28 days
    with: {diagnosis: {when: 28 days ago}}
    expect: {pain_duration: met}
  - name: pain for 27 days
    with: {diagnosis: {when: 27 days ago}}
    expect: {decision: review, pain_duration: unknown}
  - name: three weeks of care
    with: {care: {note: "Sciatica is no better after 3 weeks of PT.", confirm: failed_care}}
    expect: {decision: review, failed_care: unknown}
  - name: care that cannot be tolerated
    with:
      care:
        note: "She is unable to tolerate physical therapy because of her sciatica."
        confirm: care_not_tolerated
    expect: {decision: ready, failed_care: not_applicable}
  - name: post-laminectomy syndrome
    with:
      diagnosis: {Condition: icd10cm M96.1}
      mri: {note: "Lumbar MRI shows epidural fibrosis at L5-S1.", confirm: imaging_after_surgery}
    expect: {decision: ready, after_surgery: met}
  - name: acute zoster needs no wait
    without: [diagnosis, mri, last, second_level, earlier, earliest, response, follow_up]
    with:
      order: {stage: first}
      care:
        note: "Acute herpes zoster in the left L2 dermatome. No relief with valacyclovir or Lyrica."
        confirm: [zoster, zoster_care]
    expect: {decision: ready, refractory_zoster: met}
  - name: a repeat that is called a first injection
    without: [response]
    with: {order: {stage: first}}
    expect: {decision: review, no_earlier_injection: not_met}
  - name: three earlier days in 12 months, one of them with two levels
    expect: {decision: ready, frequency: met}
  - name: four earlier days in the same region
    with: {fourth: {Procedure: cpt 64483, when: 360 days ago}}
    expect: {decision: not_met, frequency: not_met}
  - name: the fourth was in the neck
    with: {fourth: {Procedure: cpt 62321, when: 11 months ago}}
    expect: ready
  - name: the fourth was 13 months ago
    with: {fourth: {Procedure: cpt 64483, when: 13 months ago}}
    expect: ready
  - name: the fourth was given elsewhere
    with:
      fourth:
        note: "She had a lumbar ESI at another clinic on {ago: 11 months}."
        confirm: frequency
    expect: {decision: not_met, frequency: not_met}
  - name: baseline and follow-up on different scales
    with:
      follow_up: {Observation: loinc 72514-3, value: 3, site: snomed 122496007, when: 2 months ago}
    expect: {decision: review, relief: met, same_scale: unknown}
  - name: both scores in one note
    with:
      follow_up: {note: "Back pain fell from 8/10 to 3/10 on the NRS.", confirm: scores_compared}
    expect: ready
  - name: relief for only two months
    with: {response: {note: "The last lumbar ESI gave 70% relief for 2 months."}}
    expect: {decision: review, relief: unknown}
  - name: better function
    with:
      response:
        note: "She reports 60% improvement in ADLs since the lumbar epidural."
        confirm: better_function
    expect: ready
  - name: a different second injection after 14 days
    without: [second_level, earlier, earliest, follow_up]
    with:
      last: {Procedure: cpt 62323, when: 14 days ago}
      response:
        note: >-
          No relief from the lumbar interlaminar ESI. Will use a different approach, transforaminal,
          to reach the L5 root.
        when: 2 days ago
        confirm: [first_failed, changed_plan]
    expect: {decision: ready, second_attempt: met}
  - name: a second injection after 12 days
    without: [second_level, earlier, earliest, follow_up]
    with:
      last: {Procedure: cpt 62323, when: 12 days ago}
      response:
        note: >-
          No relief from the lumbar interlaminar ESI. Will use a different approach, transforaminal,
          to reach the L5 root.
        when: 2 days ago
        confirm: [first_failed, changed_plan]
    expect: {decision: not_met, last_injection: not_met, ready_on: in 2 days}
  - name: beyond 12 months
    with:
      order: {stage: prolonged}
      grounds:
        note: "She is a poor surgical candidate. Her PCP was notified of the ongoing steroid use."
        confirm: [rationale, primary_care_told]
    expect: ready
  - name: beyond 12 months with no grounds
    with: {order: {stage: prolonged}}
    expect: {decision: review, rationale: unknown}
  - name: cauda equina syndrome
    with: {cauda: {Condition: icd10cm G83.4}}
    expect: {decision: not_met, no_compression: not_met}
  - name: a note that suggests infection
    with: {scan: {note: "Endplate edema at L4-5 is concerning for discitis."}}
    expect: {decision: review, no_infection: unknown}
  - name: denials and warnings are no exclusion
    without: [last, second_level, earlier, earliest, response, follow_up]
    with:
      order: {stage: first}
      consent:
        note: >-
          No signs of cauda equina syndrome or systemic infection. Risks include bleeding, epidural
          abscess and nerve injury. Plan: right L5 TFESI.
    expect: ready
  - name: active cancer goes to a person
    with: {cancer: {Condition: icd10cm C61}}
    expect: {decision: review, no_cancer: not_met}
