id: defibrillator-ncd-20.4
title: "NCD 20.4: implantable cardioverter defibrillators"
version: 5
issuer: Centers for Medicare & Medicaid Services
source: https://www.cms.gov/medicare-coverage-database/view/ncd.aspx?ncdid=110
criteria_as_of: 2026-08-01
effective: 2023-07-31
payers: [medicare, medicare-advantage]
services:
  33249: a transvenous defibrillator
  33270: a subcutaneous defibrillator
  33262: a new generator for a defibrillator with one lead
  33263: a new generator for a defibrillator with two leads
  33264: a new generator for a defibrillator with more leads
# None is assumed: a normal ejection fraction must not fail someone who survived an arrest.
stages:
  primary: {label: Primary prevention for a low ejection fraction, codes: [33249, 33270]}
  secondary: {label: After sustained VT or an arrest in VF, codes: [33249, 33270]}
  inherited: {label: A familial or genetic disorder, codes: [33249, 33270]}
  replacement: {label: Replacing a defibrillator}
notes_within: 2 years

criteria:
  - id: arrhythmia
    label: Sustained ventricular tachycardia, or cardiac arrest from ventricular fibrillation
    place: Section B.1
    stage: secondary
    find: {notes: sustained-arrhythmia}  # no code says "sustained"
    section: diagnosis
    satisfy: The note, tracing report or electrophysiology study that records the episode.

  - id: not_reversible
    label: >-
      Its cause was not transient or reversible, nor the tachycardia part of an acute infarction
    place: Section B.1
    stage: secondary
    find: {notes: no-reversible-cause}
    section: diagnosis
    satisfy: The cardiologist's signed note on the cause.

  - id: weak_heart
    label: A low ejection fraction after an infarction, or with cardiomyopathy
    place: Sections B.2 to B.4
    stage: primary
    any:
      - id: after_infarction
        label: An earlier infarction, with an ejection fraction of 30% or less
        place: Section B.2
        all:
          - id: prior_infarction
            label: An earlier myocardial infarction
            place: Section B.2
            find:
              resource: Condition
              codes: [myocardial-infarction, old-myocardial-infarction]
              notes: myocardial-infarction
              ever: true
            section: diagnosis
            sentence: The chart records {name}[ ({code})].
            satisfy: A diagnosis or a signed note of the infarction, if there was one.
          - id: lvef_30
            label: Ejection fraction of 30% or less
            place: Section B.2
            find:
              resource: Observation
              codes: [ejection-fraction, ejection-fraction-by-imaging]
              notes: ejection-fraction
              pick: latest
              field: value
              at_most: 30 %
              plausible: [5 %, 90 %]
            sentence: Left ventricular ejection fraction was {value} {when}.
            satisfy: >-
              The latest study's report. If its range straddles the limit, ask for one figure.
      - id: with_cardiomyopathy
        label: Dilated cardiomyopathy in class II or III, with an ejection fraction of 35% or less
        place: Sections B.3 and B.4
        all:
          - id: lvef_35
            label: Ejection fraction of 35% or less
            place: Sections B.3 and B.4
            find:
              resource: Observation
              codes: [ejection-fraction, ejection-fraction-by-imaging]
              notes: ejection-fraction
              pick: latest
              field: value
              at_most: 35 %
              plausible: [5 %, 90 %]
            sentence: The latest ejection fraction, {value} {when}, is not above 35%.
            satisfy: >-
              The latest study's report. If its range straddles the limit, ask for one figure.
          - id: nyha_2_or_3
            label: NYHA class II or III
            place: Sections B.3 and B.4
            find:
              resource: Observation
              codes: nyha-class
              notes: nyha-class
              pick: latest
              field: value
              one_of: [nyha-2, nyha-3]
              contradicted_by: [nyha-1, nyha-4]
              at_least: 2
              at_most: 3
            sentence: The NYHA class was {value} {when}.
            satisfy: A signed note that gives the current class.
          - id: cardiomyopathy
            label: Ischemic, or non-ischemic after three months of optimal therapy
            place: Sections B.3 and B.4
            any:
              - id: ischemic
                label: Severe ischemic dilated cardiomyopathy
                place: Section B.3
                find: {resource: Condition, codes: ischemic-cardiomyopathy, notes: ischemic-cardiomyopathy}
                section: diagnosis
                sentence: The patient has an active diagnosis of {name}[ ({code})].
                satisfy: The diagnosis, on the problem list or in a signed note.
              - id: treated_nonischemic
                label: Non-ischemic, after three months of optimal therapy
                place: Section B.4
                all:
                  - id: nonischemic
                    label: Severe non-ischemic dilated cardiomyopathy
                    place: Section B.4
                    find: {resource: Condition, codes: dilated-cardiomyopathy, notes: nonischemic-cardiomyopathy}
                    section: diagnosis
                    sentence: The patient has an active diagnosis of {name}[ ({code})].
                    satisfy: The diagnosis, on the problem list or in a signed note.
                  - id: optimal_therapy
                    label: Optimal medical therapy for at least three months
                    place: Section B.4
                    find: {notes: optimal-heart-therapy, lasting: 3 months}
                    section: treatment
                    satisfy: A signed note that gives the therapy and how long it has gone on.
          - id: no_sustained_arrhythmia
            label: No sustained ventricular tachycardia or arrest in ventricular fibrillation
            place: Sections B.3 and B.4
            missing: review
            absent: {notes: sustained-arrhythmia}
            sentence: >-
              No sustained ventricular tachycardia or arrest was found in the notes searched.
            satisfy: If there was one, ask under the stage for sustained VT or an arrest.

  - id: not_class_4
    label: Not in NYHA class IV
    place: Sections B.2 to B.4
    stage: primary
    absent:
      resource: Observation
      codes: nyha-class
      notes: nyha-class
      pick: latest
      stale_after: 6 months
      field: value
      one_of: nyha-4
      contradicted_by: [nyha-1, nyha-2, nyha-3]
      at_least: 4
    sentence: No current NYHA class IV was found in the records searched.
    satisfy: Record the current class, if it has changed.

  - id: waits
    label: The waiting periods are over
    place: Sections B.2 to B.4
    stage: primary
    unless:
      id: needs_pacemaker
      label: The patient also meets Medicare's criteria for a pacemaker
      place: Section B, exceptions to waiting periods
      find: {notes: pacemaker-indication}
      satisfy: A signed note that gives the indication for pacing.
    all:
      - id: infarction_wait
        label: No myocardial infarction in the last 40 days
        place: Sections B.2 to B.4
        absent:
          resource: Condition
          codes: myocardial-infarction
          notes: recent-infarction
          ever: true
          within: 40 days
        sentence: No myocardial infarction in the last 40 days was found in the records searched.
        satisfy: Book the implant for more than 40 days after the infarction.
      - id: old_infarction_dated
        label: No entry for an old infarction may stand for a recent one
        place: Sections B.2 to B.4
        missing: review
        absent: {resource: Condition, codes: old-myocardial-infarction, ever: true, within: 40 days}
        sentence: >-
          No entry for an old infarction dated in those 40 days was found in the records searched.
        satisfy: Check when the infarction was, and set the entry aside if it was earlier.
      - id: revascularization_wait
        label: No bypass surgery or coronary intervention in the last 3 months
        place: Sections B.2 to B.4
        absent:
          resource: Procedure
          codes: coronary-revascularization
          notes: recent-revascularization
          within: 3 months
        sentence: >-
          No bypass surgery or coronary intervention in the last 3 months was found in the
          records searched.
        satisfy: Book the implant for more than 3 months after the procedure.

  - id: no_revascularization
    label: Not a candidate for coronary revascularization
    place: Sections B.2 to B.4
    stage: primary
    find: {notes: no-revascularization}
    satisfy: The cardiologist's signed note that says so.

  - id: inherited_disorder
    label: A familial or genetic disorder with a high risk of sustained VT or VF
    place: Section B.5
    stage: inherited
    # The code for long QT syndrome also stands for the kind that drugs cause.
    find: {resource: Condition, codes: hypertrophic-cardiomyopathy, notes: inherited-arrhythmia-risk}
    section: diagnosis
    sentence: The patient has an active diagnosis of {name}[ ({code})].
    satisfy: A signed note of the disorder, such as long QT syndrome or hypertrophic cardiomyopathy.

  - id: shared_decision
    label: A shared-decision visit with an evidence-based decision tool
    place: Sections B.2 to B.5
    stage: [primary, inherited]
    find: {notes: defibrillator-decision}
    section: treatment
    satisfy: A signed note of the visit that names the decision tool.

  - id: worn_out
    label: The battery is at its end or its replacement indicator, or the device or a lead is faulty
    place: Section B.6
    stage: replacement
    find: {notes: defibrillator-worn-out}
    satisfy: The report of the device check.

  - id: stable
    label: Clinically stable
    place: Section B, additional criteria
    find: {notes: clinically-stable}
    attest: true
    satisfy: A recent signed note that says so, or the clinician's attestation.

  - id: lvef_method
    label: The ejection fraction was measured by echo, nuclear imaging, MRI or angiography
    place: Section B, additional criteria
    find: {resource: Observation, codes: ejection-fraction-by-imaging, notes: ejection-fraction-method}
    sentence: The ejection fraction was measured by {name} {when}.
    satisfy: The report of the study.

  - id: no_brain_damage
    label: No significant, irreversible brain damage
    place: Section B, additional criteria
    absent: {notes: irreversible-brain-damage}
    sentence: No significant, irreversible brain damage was found in the notes searched.
    satisfy: Dismiss the passage if the damage is slight or may recover.

  - id: no_terminal_disease
    label: No other disease that makes survival for a year unlikely
    place: Section B, additional criteria
    absent: {notes: short-life-expectancy}
    sentence: >-
      No other disease with an expected survival under a year was found in the notes searched.
    satisfy: Dismiss the passage if it is about the heart, or the outlook is longer.

  - id: no_uncontrolled_rate
    label: No supraventricular tachycardia with a poorly controlled rate
    place: Section B, additional criteria
    absent: {notes: uncontrolled-heart-rate, stale_after: 3 months}
    sentence: >-
      No poorly controlled supraventricular tachycardia was found in the recent notes searched.
    satisfy: Dismiss the passage if the rate is now controlled.

  - id: no_coded_cautions
    label: No diagnosis that suggests shock, brain damage or a short survival
    place: Section B, additional criteria
    missing: review
    absent: {resource: Condition, codes: defibrillator-cautions}
    sentence: >-
      No active diagnosis of shock, anoxic brain damage, severe dementia, metastatic cancer or
      chronic liver failure was found in the records searched.
    satisfy: Ask the clinician whether it rules the implant out, and set the entry aside if not.

---
chart:
  order: {stage: primary}
  infarction: {Condition: icd10cm I21.09, when: 41 days ago}
  lvef: {Observation: loinc 79991-6, value: 30 %}
  consult:
    note: >-
      He is not a candidate for revascularization. We used the Colorado ICD decision aid today.
    confirm: [no_revascularization, shared_decision]
  exam: {note: Clinically stable., confirm: stable}
cases:
  - {name: "LVEF 30%, infarction 41 days ago", expect: ready}
  - name: infarction 39 days ago
    with: {infarction: {when: 39 days ago}}
    expect: {decision: not_met, infarction_wait: not_met, ready_on: in 2 days}
  - name: infarction 39 days ago, and a pacemaker is needed
    with:
      infarction: {when: 39 days ago}
      pacing: {note: Complete heart block is an indication for permanent pacing., confirm: needs_pacemaker}
    expect: ready
  - name: NYHA IV
    with: {nyha: {Observation: loinc 88020-3, value: snomed 422293003}}
    expect: {decision: not_met, not_class_4: not_met}
  - name: NYHA IV in a note, not yet confirmed
    with: {nyha: {note: NYHA class IV symptoms.}}
    expect: {decision: review, not_class_4: unknown}
  - name: LVEF 30-35%
    with: {lvef: {value: 30-35 %}}
    expect: {decision: review, lvef_30: unknown}
  - name: LVEF 30-35% with ischemic cardiomyopathy in class II
    with:
      lvef: {value: 30-35 %}
      heart: {Condition: icd10cm I25.5}
      nyha: {note: NYHA class II., confirm: nyha_2_or_3}
    expect: ready
  - name: LVEF 36%
    with: {lvef: {value: 36 %}}
    expect: {decision: not_met, lvef_35: not_met}
  - name: LVEF written as 0.25 in a report
    without: [lvef]
    with: {echo: {note: Echocardiogram showed an LVEF of 0.25., confirm: [lvef_30, lvef_method]}}
    expect: ready
  - name: a newer LVEF has recovered
    with: {newer: {Observation: loinc 10230-1, value: 45 %, when: 2 days ago}}
    expect: not_met
  - name: a stent two months ago
    with: {stent: {Procedure: snomed 415070008, when: 2 months ago}}
    expect: {decision: not_met, revascularization_wait: not_met}
  - name: an old infarction and bypass in a note hold nothing
    with: {history: {note: "CAD s/p CABG, history of MI. Nonsustained VT on Holter."}}
    expect: ready
  - name: non-ischemic, after four months of therapy
    without: [infarction]
    with:
      heart: {Condition: icd10cm I42.0}
      nyha: {Observation: loinc 88020-3, value: loinc LA28406-9}
      drugs: {note: On GDMT for 4 months., confirm: optimal_therapy}
    expect: ready
  - name: non-ischemic, after six weeks of therapy
    without: [infarction]
    with:
      heart: {Condition: icd10cm I42.0}
      nyha: {Observation: loinc 88020-3, value: loinc LA28406-9}
      drugs: {note: On GDMT for 6 weeks.}
    expect: {decision: review, optimal_therapy: unknown}
  - name: an arrest needs no low LVEF, wait or decision tool
    without: [consult]
    with:
      order: {stage: secondary}
      lvef: {value: 55 %}
      arrest:
        note: Resuscitated from VF arrest. No reversible cause was found.
        confirm: [arrhythmia, not_reversible]
    expect: ready
  - name: hypertrophic cardiomyopathy
    with:
      order: {stage: inherited}
      lvef: {value: 65 %}
      heart: {Condition: icd10cm I42.2}
      consult: {confirm: shared_decision}
    expect: ready
  - name: a new generator needs no wait
    without: [consult]
    with:
      order: {code: 33263, stage: replacement}
      infarction: {when: 10 days ago}
      check: {note: ICD generator has reached ERI., confirm: worn_out}
    expect: ready
  - {name: metastatic cancer, with: {cancer: {Condition: icd10cm C78.7}}, expect: review}
  - name: a short survival, confirmed
    with:
      outlook: {note: Life expectancy is less than 6 months from pancreatic cancer., confirm: no_terminal_disease}
    expect: not_met
